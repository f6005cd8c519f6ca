"""The connection to Docker or Podman, and what we need to know about the one that answers."""

import asyncio
import contextlib
import os
import re
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import aiodocker
import aiohttp
from aiodocker.containers import DockerContainer

from aliquot.model.errors import InvalidError, UnavailableError
from aliquot.runtimes.interface import Member

API_VERSION = "v1.44"
"""The newest that we speak. An older engine is spoken to in its own."""

LIBPOD = "/v4.0.0/libpod"
"""Podman's own API, for the little that its copy of Docker's leaves out."""

RUN_LABEL = "dev.aliquot.run"

FAILURES = (aiodocker.DockerError, aiohttp.ClientError, asyncio.IncompleteReadError, OSError)
"""What any call may raise."""

_SOCKETS = (Path("/run/docker.sock"), Path("/run/podman/podman.sock"))
_CANNOT_CONNECT = 900  # aiodocker's status for it
_CALL_TIMEOUT = aiohttp.ClientTimeout(total=120)

Json = dict[str, Any]


@dataclass(frozen=True)
class EngineFacts:
    name: str
    version: str
    has_selinux: bool
    limits_memory: bool
    cdi_devices: frozenset[str]
    """Those that Docker has found. Podman does not say."""

    @property
    def is_podman(self) -> bool:
        return self.name == "Podman"

    @property
    def major_version(self) -> int:
        return _numbers(self.version)[0]


class Engine:
    def __init__(self) -> None:
        self.socket = find_socket()
        # No limit: every log and event stream holds a connection.
        connector = aiohttp.UnixConnector(str(self.socket), limit=0)
        self._http = aiohttp.ClientSession(connector=connector)
        self.api = aiodocker.Docker(
            "unix://localhost", connector, self._http, _CALL_TIMEOUT, api_version=API_VERSION
        )

    async def introduce(self) -> EngineFacts:
        """Comes before other calls. Refuses an engine that is missing or cannot serve."""
        try:
            async with asyncio.timeout(30):
                version = await self.call("GET", "/version")
                self.api.api_version = min(API_VERSION, f"v{version['ApiVersion']}", key=_numbers)
                info = await self.api.system.info()
        except (*FAILURES, KeyError, ValueError) as error:
            raise UnavailableError(self._why_silent(), "no_engine") from error
        security = " ".join(info.get("SecurityOptions") or [])
        parts = " ".join(part["Name"] for part in version.get("Components") or [])
        facts = EngineFacts(
            name="Podman" if "Podman" in parts else "Docker",
            version=version["Version"],
            has_selinux="name=selinux" in security,
            limits_memory=bool(info.get("MemoryLimit")),
            cdi_devices=frozenset(found["ID"] for found in info.get("DiscoveredDevices") or []),
        )
        if "name=rootless" in security or "name=userns" in security:
            raise InvalidError(
                f"The {facts.name} at {self.socket} is rootless or remaps users, so sessions could "
                "not use their volumes: set DOCKER_HOST to one that runs as root."
            )
        if facts.major_version < (oldest := 4 if facts.is_podman else 20):
            raise InvalidError(
                f"{facts.name} {facts.version} is too old: install {oldest} or later."
            )
        return facts

    def container(self, member: Member) -> DockerContainer:
        return self.api.containers.container(container_name(member))

    async def inspect(self, member: Member) -> Json | None:
        with ignoring_absence():
            return await self.container(member).show()
        return None

    def path(self, resource: str) -> str:
        return f"/{self.api.api_version}/{resource}"

    async def call(self, method: str, path: str, body: Json | None = None) -> Any:
        async with self._request(method, path, json=body, timeout=_CALL_TIMEOUT) as reply:
            return await reply.json(content_type=None)

    @contextlib.asynccontextmanager
    async def stream(
        self, resource: str, **query: str | int
    ) -> AsyncIterator[aiohttp.StreamReader]:
        """A reply's raw bytes, which aiodocker would decode as text."""
        endless = aiohttp.ClientTimeout()
        async with self._request(
            "GET", self.path(resource), params=query, timeout=endless
        ) as reply:
            yield reply.content

    async def close(self) -> None:
        await self.api.close()
        await self._http.close()

    @contextlib.asynccontextmanager
    async def _request(
        self, method: str, path: str, **options: Any
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        async with self._http.request(method, f"http://localhost{path}", **options) as reply:
            if not reply.ok:
                said = await reply.text(errors="replace")
                with contextlib.suppress(ValueError, KeyError, TypeError):
                    said = (await reply.json(content_type=None))["message"]
                raise aiodocker.DockerError(reply.status, said)
            yield reply

    def _why_silent(self) -> str:
        if os.path.lexists(self.socket) and not os.access(self.socket, os.W_OK):
            return f"This account may not use {self.socket}: run as root, or join its group."
        return (
            f"No container engine answers at {self.socket}: start Docker or Podman's socket, "
            "or set DOCKER_HOST."
        )


async def ask_engine() -> EngineFacts:
    engine = Engine()
    try:
        return await engine.introduce()
    finally:
        await engine.close()


def find_socket() -> Path:
    if named := os.environ.get("DOCKER_HOST"):
        if not named.startswith("unix:///"):
            raise InvalidError(
                "DOCKER_HOST must be a socket of this machine, such as unix:///run/docker.sock."
            )
        return Path(named.removeprefix("unix://"))
    return next(filter(os.path.lexists, _SOCKETS), _SOCKETS[0])


def container_name(member: Member) -> str:
    return f"aliquot-{member.run_id}-{member.rank}"


def is_refusal(error: BaseException) -> bool:
    """Whether the engine said no, as opposed to saying nothing."""
    return isinstance(error, aiodocker.DockerError) and error.status != _CANNOT_CONNECT


@contextlib.contextmanager
def ignoring_absence() -> Iterator[None]:
    try:
        yield
    except aiodocker.DockerError as error:
        if error.status != 404:
            raise


def _numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)] or [0]
