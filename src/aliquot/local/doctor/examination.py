"""Works out what is installed here, and so which checks apply."""

import asyncio
import contextlib
import os
from pathlib import Path

from aliquot.client import Credentials
from aliquot.client.credentials import find_credentials, normal_url, read_ca
from aliquot.client.discovery import default_data_dir
from aliquot.local import programs
from aliquot.local.directory import DataDirectory, Remembered
from aliquot.local.doctor import machine
from aliquot.local.doctor.findings import Finding
from aliquot.local.doctor.server import check_server
from aliquot.local.joining import JoinedDirectory, Membership
from aliquot.local.network import DEFAULT_GATEWAY_PORT, DEFAULT_PORT
from aliquot.model.errors import InvalidError, UnavailableError


def examine(
    data_dir: Path | None, runtime: str | None, server: str | None, *, kubernetes: bool
) -> list[Finding]:
    directory, remembered = _find_installation(data_dir)
    if kubernetes or runtime == "kubernetes":
        from aliquot.local.doctor.cluster import check_cluster

        findings = asyncio.run(check_cluster())
    else:
        if runtime not in (None, "process", "docker"):
            raise InvalidError(f"--runtime is process or docker, not {runtime!r}.")
        remembered.runtime = runtime or remembered.runtime
        findings = _check_machine(directory, remembered)
    if credentials := _find_server(server, remembered):
        findings += check_server(credentials)
    return findings


def _check_machine(directory: DataDirectory, remembered: Remembered) -> list[Finding]:
    settings = programs.read_settings(
        programs.runtime_settings(directory, remembered, trust_users=False)
    )
    findings, cards = machine.check_cards(settings)
    if settings.runtime == "docker":
        from aliquot.local.doctor.engine import check_engine

        findings += asyncio.run(check_engine(cards))
    if isinstance(remembered, Membership):
        wanted = [remembered.port or DEFAULT_GATEWAY_PORT]
    else:
        wanted = [remembered.port or DEFAULT_PORT]
    return [*findings, machine.check_ports(directory, wanted), machine.check_disk(directory.path)]


def _find_installation(data_dir: Path | None) -> tuple[DataDirectory, Remembered]:
    own, joined = DataDirectory(data_dir or default_data_dir()), JoinedDirectory(data_dir)
    if remembered := own.recall():
        return own, remembered
    if membership := joined.membership():
        return joined, membership
    return own, Remembered(runtime=os.environ.get("ALIQUOT_RUNTIME") or "process")


def _find_server(named: str | None, remembered: Remembered) -> Credentials | None:
    url = normal_url(named) if named else None
    if isinstance(remembered, Membership) and url in (None, remembered.server_url):
        return Credentials(remembered.server_url, ca=remembered.server_ca)
    if url is None and (uplink := os.environ.get("ALIQUOT_SERVER_URL")):
        return Credentials(normal_url(uplink), ca=read_ca(os.environ.get("ALIQUOT_SERVER_CA")))
    with contextlib.suppress(UnavailableError):  # there is none yet
        return find_credentials(url)
    return None
