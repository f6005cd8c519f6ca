"""Calls to the server, and following its feeds."""

import asyncio
import logging
import ssl
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from typing import Protocol, TypeVar

import aiohttp
from prometheus_client import Counter
from pydantic import ValidationError

from aliquot.model.api.common import Problem
from aliquot.model.errors import AliquotError, UnavailableError, error_for
from aliquot.model.message import Message
from aliquot.model.sync import Feed
from aliquot.model.telemetry import REGISTRY

log = logging.getLogger(__name__)

POLL_SECONDS = 50
_CALL_SECONDS = 30

_CALLS = Counter("aliquot_uplink_calls", "Calls to the server.", ["outcome"], registry=REGISTRY)
_OK, _REFUSED, _UNREACHABLE = map(_CALLS.labels, ("ok", "refused", "unreachable"))

F = TypeVar("F", bound=Feed)


class Transport(Protocol):
    async def call(
        self, method: str, path: str, body: Message | None = None, **query: str | int
    ) -> bytes:
        """The reply's body. Any failure raises an `AliquotError`."""


class HttpTransport:
    def __init__(
        self,
        url: str,
        key: Callable[[], str],
        ca: Path | None = None,
        identity: tuple[Path, Path | None] | None = None,
    ) -> None:
        """`key` is asked at each call, so a rotated key takes effect without a restart."""
        self._url = url.rstrip("/")
        self._key = key
        tls: ssl.SSLContext | bool = True
        if ca or identity:
            tls = ssl.create_default_context(cafile=ca)
            if identity:
                tls.load_cert_chain(*identity)
        self._http = aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=tls))

    async def call(
        self, method: str, path: str, body: Message | None = None, **query: str | int
    ) -> bytes:
        try:
            async with self._http.request(
                method,
                self._url + path,
                params=query,
                data=None if body is None else body.model_dump_json(),
                headers={
                    "Authorization": f"Bearer {self._key()}",
                    "Content-Type": "application/json",
                },
                timeout=aiohttp.ClientTimeout(total=_CALL_SECONDS + int(query.get("wait", 0))),
            ) as response:
                content = await response.read()
        except (aiohttp.ClientError, OSError) as error:
            _UNREACHABLE.inc()
            cause = str(error) or type(error).__name__
            raise UnavailableError(f"Cannot reach the server at {self._url}: {cause}") from error
        (_OK if response.ok else _REFUSED).inc()
        if response.ok:
            return content
        try:
            problem = Problem.model_validate_json(content)
        except ValidationError:
            raise UnavailableError(f"{self._url} answered {response.status}.") from None
        raise error_for(response.status, problem.detail, problem.code)

    async def close(self) -> None:
        await self._http.close()


class Backoff:
    """Pauses between failed calls, and logs only the start and the end of an outage."""

    def __init__(self, what: str) -> None:
        self._what = what
        self._failures = 0

    async def failed(self, error: Exception) -> None:
        if not self._failures:
            log.warning("%s failed and will be retried: %s", self._what, error)
        self._failures += 1
        await asyncio.sleep(min(2.0, 0.05 * 2 ** min(self._failures, 8)))

    def succeeded(self) -> None:
        if self._failures:
            log.info("%s works again", self._what)
        self._failures = 0


async def follow(transport: Transport, path: str, kind: type[F]) -> AsyncIterator[F]:
    """The feed's replies in order, for ever, across outages. The first is a full one."""
    cursor: dict[str, str | int] = {}
    backoff = Backoff(f"Following {path}")
    while True:
        try:
            content = await transport.call("GET", path, None, wait=POLL_SECONDS, **cursor)
            reply = kind.model_validate_json(content)
        except (AliquotError, ValidationError) as error:
            await backoff.failed(error)
            continue
        backoff.succeeded()
        cursor = {"epoch": reply.epoch, "position": reply.position}
        yield reply
