"""`aliquot join`: this machine as a cluster of a server that runs elsewhere."""

import asyncio
import contextlib
import hashlib
import shlex
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import uvloop
from pydantic import ValidationError

from aliquot.client import Credentials
from aliquot.client._authority import is_trusted
from aliquot.client._http import is_loopback
from aliquot.client.discovery import xdg_dir
from aliquot.local import banner, hosts, programs
from aliquot.local.certificates import RENEWAL_CHECK_SECONDS, Authority
from aliquot.local.children import Child
from aliquot.local.directory import DataDirectory, Remembered
from aliquot.local.ending import ending_signal, is_set_within
from aliquot.local.network import Network, NetworkFlags, open_gateway_network
from aliquot.model.errors import (
    AliquotError,
    ConflictError,
    InvalidError,
    UnauthenticatedError,
    UnavailableError,
)
from aliquot.model.files import write_private
from aliquot.model.message import Message
from aliquot.model.sync import DESIRED_PATH
from aliquot.operator.joining import join
from aliquot.operator.settings import OperatorSettings
from aliquot.uplink.connection import HttpTransport

_POLL_SECONDS = 0.1
_JOIN_SECONDS = 60
_CHECK_SECONDS = 5
_RESETS = {"simulate_gpus": "none", "cards": "all"}
_ALTERNATIVES = {"session_domain": "session_ports", "session_ports": "session_domain"}


class Membership(Remembered):
    """Every flag is remembered: serving others is what this machine is for."""

    server_url: str
    server_ca: str | None = None
    token_digest: str | None = None
    """Of the token that it joined with, which a service's settings may go on giving."""
    trust_users: bool = False
    listen: str | None = None
    public_url: str | None = None
    tls_cert: Path | None = None
    tls_key: Path | None = None
    tls_ca: Path | None = None
    session_domain: str | None = None
    session_ports: str | None = None
    given_ssh_port: int | None = None


class Joined(Message):
    """What `join --json` prints."""

    server_url: str
    gateway_url: str
    ssh_port: int
    data_dir: Path
    session_domain: str | None
    session_ports: tuple[int, int] | None
    ca_file: Path | None


@dataclass(frozen=True)
class JoinFlags:
    server_url: str
    server_ca: str | None
    token: str | None
    given: Mapping[str, object]
    """Fields of `Membership`, as typed. None means not given."""


class JoinedDirectory(DataDirectory):
    def __init__(self, path: Path | None) -> None:
        default = xdg_dir("XDG_DATA_HOME", ".local/share").with_name("aliquot-cluster")
        super().__init__(path or default, "join")
        self.server_ca_file = self.path / "server-ca.pem"

    def is_joined(self) -> bool:
        return self._remembered_file.exists()

    def membership(self) -> Membership | None:
        if DataDirectory(self.path).recall():
            raise ConflictError(f"{self.path} belongs to `aliquot up`: give another --data-dir.")
        return self.recall_as(Membership)


ShowReady = Callable[[Joined, list[str]], None]
Note = Callable[[str], None]


def run_join(directory: JoinedDirectory, flags: JoinFlags, show: ShowReady, note: Note) -> None:
    """Returns once a signal has ended it."""
    directory.refuse_if_running()
    before = directory.membership()
    chosen = _choose(flags, before, directory)
    digest = flags.token and hashlib.sha256(flags.token.encode()).hexdigest()
    token = None if digest == chosen.token_digest else flags.token
    if token is None and chosen.token_digest is None:
        raise InvalidError("Give --token: `aliquot cluster add NAME` on the server prints one.")
    runtime = programs.runtime_settings(directory, chosen, trust_users=chosen.trust_users)
    programs.check_runtime(runtime)
    if token and not is_trusted(Credentials(chosen.server_url, ca=chosen.server_ca)):
        raise UnavailableError(
            f"The certificate of {chosen.server_url} is from another CA, or for another name."
        )

    with contextlib.ExitStack() as held:
        network = open_gateway_network(_network_flags(chosen), chosen, held)
        held.enter_context(directory.locked())
        if chosen.server_ca:
            write_private(directory.server_ca_file, chosen.server_ca)
        if network.session_ports and chosen.session_ports is None:
            chosen.first_session_port = network.session_ports[0]
        chosen.ssh_port = network.ssh_port
        machine = _Machine(directory, chosen, network, runtime)
        uvloop.run(machine.introduce(token, note))
        chosen.token_digest = digest or chosen.token_digest
        directory.remember(chosen)
        uvloop.run(machine.run(show))
    note("Aliquot has stopped here. Sessions keep running: `aliquot join` takes over again.")


class _Machine:
    def __init__(
        self,
        directory: JoinedDirectory,
        chosen: Membership,
        network: Network,
        runtime: Mapping[str, object],
    ) -> None:
        self._directory = directory
        self._chosen = chosen
        self._network = network
        self._shared = {**runtime, "server_ca": chosen.server_ca and directory.server_ca_file}
        self._certificate = network.given_certificate
        self._authority: Authority | None = None
        if network.uses_tls and self._certificate is None:
            self._authority = Authority(directory.tls, datetime.now(UTC))
            self._authority.renew(network.certified_hosts(), datetime.now(UTC))
            self._certificate = self._authority.certificate

    async def introduce(self, token: str | None, note: Note) -> None:
        """Done here rather than by the operator, so that a refusal is one sentence."""
        try:
            settings = OperatorSettings(
                server_url=self._chosen.server_url,
                join_token=token,
                **self._shared,  # type: ignore[arg-type]
            )
        except ValidationError as error:
            first = error.errors()[0]
            raise InvalidError(f"ALIQUOT_{str(first['loc'][0]).upper()}: {first['msg']}.") from None
        key_file = settings.operator_key_file
        server = HttpTransport(
            settings.server_url, lambda: _read_key(key_file), settings.server_ca, settings.identity
        )
        async with contextlib.AsyncExitStack() as stack:
            stack.push_async_callback(server.close)
            if token:
                try:
                    await asyncio.wait_for(join(settings, server), _JOIN_SECONDS)
                except TimeoutError:
                    raise UnavailableError(f"{settings.server_url} does not answer.") from None
                return
            try:
                await asyncio.wait_for(server.call("GET", DESIRED_PATH, wait=0), _CHECK_SECONDS)
            except UnauthenticatedError:
                raise UnauthenticatedError(
                    "The server no longer knows this machine: give --token, with the one that "
                    "`aliquot cluster rotate NAME` prints there."
                ) from None
            except (AliquotError, TimeoutError):
                note(f"{settings.server_url} does not answer just now, and will be tried again.")

    async def run(self, show: ShowReady) -> None:
        ending = ending_signal()
        url, network = self._chosen.server_url, self._network
        ca_file = self._authority.ca_file if self._authority else self._chosen.tls_ca
        operator = Child("operator", {**self._shared, "server_url": url, "join_token": None})
        settings = {**self._shared, "tls_ca": ca_file}
        gateway = programs.gateway(network, self._certificate, url, settings)
        async with operator, gateway:
            while not await _is_listening(network):
                operator.check_starts()
                gateway.check_starts()
                if await is_set_within(ending, _POLL_SECONDS):
                    return
            show(*self._describe(ca_file))
            while not await is_set_within(ending, RENEWAL_CHECK_SECONDS):
                now = datetime.now(UTC)
                if self._authority and self._authority.nears_expiry(now):
                    self._authority.renew(network.certified_hosts(), now)
                    await gateway.end_process()

    def _describe(self, ca_file: Path | None) -> tuple[Joined, list[str]]:
        chosen, network = self._chosen, self._network
        facts = {"Runtime": chosen.runtime, "Gateway": network.gateway_url}
        if chosen.runtime == "process" and not chosen.trust_users:
            facts["Users"] = (
                "only platform admins, unless you give --runtime docker or --trust-users"
            )
        if network.uses_tls:
            facts |= banner.reach(network, None)
        if ca_file:
            facts["Browsers"] = f"must import {ca_file}, or use `aliquot open --tunnel`"
        facts["Data"] = str(self._directory.path)
        again = "aliquot join"
        if self._directory.path != JoinedDirectory(None).path:
            again += f" --data-dir {shlex.quote(str(self._directory.path))}"
        lines = [f"This machine has joined {chosen.server_url}", ""]
        lines += [f"  {label:<12}{text}" for label, text in facts.items()]
        lines += ["", f"Ctrl-C leaves sessions running; `{again}` takes over again."]
        joined = Joined(
            server_url=chosen.server_url,
            gateway_url=network.gateway_url,
            ssh_port=network.ssh_port,
            data_dir=self._directory.path,
            session_domain=network.session_domain,
            session_ports=network.session_ports,
            ca_file=ca_file,
        )
        return joined, lines


def _read_key(file: Path) -> str:
    return file.read_text().strip() if file.exists() else ""


async def _is_listening(network: Network) -> bool:
    try:
        address = hosts.reachable_host(network.listen)
        _, writer = await asyncio.open_connection(address, network.gateway_port)
    except OSError:
        return False
    writer.close()
    return True


def _choose(flags: JoinFlags, before: Membership | None, directory: DataDirectory) -> Membership:
    if before and before.server_url != flags.server_url and flags.token:
        raise ConflictError(
            f"{directory.path} has joined {before.server_url}: give another --data-dir, or no "
            "token if the server has only moved."
        )
    changes: dict[str, object] = {"server_url": flags.server_url, "server_ca": flags.server_ca}
    given = {name: value for name, value in flags.given.items() if value is not None}
    changes |= {other: None for name, other in _ALTERNATIVES.items() if name in given}
    for name, value in given.items():
        is_reset = str(value).strip().lower() in ("", _RESETS.get(name, "default"))
        changes[name] = None if is_reset and name != "runtime" else value
        if isinstance(value, Path) and not is_reset:
            changes[name] = value.expanduser().absolute()
    return (before or Membership(server_url=flags.server_url)).model_copy(update=changes)


def _network_flags(chosen: Membership) -> NetworkFlags:
    everywhere = None if is_loopback(chosen.server_url) else "0.0.0.0"
    return NetworkFlags(
        port=chosen.port,
        listen=chosen.listen or everywhere,
        public_url=chosen.public_url,
        tls_cert=chosen.tls_cert,
        tls_key=chosen.tls_key,
        session_domain=chosen.session_domain,
        session_ports=chosen.session_ports,
        ssh_port=chosen.given_ssh_port,
    )
