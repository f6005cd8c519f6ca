"""A member's output: from the kubelet while its pod exists, and from an `AliquotLog` afterwards."""

import asyncio
import base64
import contextlib
import json
import zlib
from collections.abc import AsyncGenerator

import aiohttp

from aliquot.runtimes.kubernetes import names
from aliquot.runtimes.kubernetes.api import Api, ApiError

# Together, and in base64, they stay under the 1 MiB or so that one object can have.
HEAD_BYTES = 128 * 1024
TAIL_BYTES = 512 * 1024

_OVERHEAD_BYTES = 2**14
"""Counted for each log on top of its bytes, so that empty ones cannot pile up for ever."""
_SIZE = f"{names.GROUP}/bytes"
_METADATA_ONLY = {"Accept": "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"}
_KUBELET_EXCUSE = b"unable to retrieve container logs for "

Part = tuple[int, bytes]
"""Bytes, and their offset in the whole output."""


async def live_log(
    api: Api, namespace: str, pod: str, *, follow: bool
) -> AsyncGenerator[Part, None]:
    query = {"container": names.CONTAINER, "follow": json.dumps(follow)}
    timeout = aiohttp.ClientTimeout(connect=10, sock_read=None if follow else 30)
    address = f"{names.path('pods', namespace, pod)}/log"
    offset = 0
    async with api.request("GET", address, query=query, timeout=timeout) as reply:
        async for data in reply.content.iter_any():
            if not offset and data.startswith(_KUBELET_EXCUSE):  # it comes with status 200
                raise ApiError("The node no longer has this log.", 404)
            yield offset, data
            offset += len(data)


class Excerpt:
    """The beginning and the end of an output of any length."""

    def __init__(self) -> None:
        self.length = 0
        self._head = bytearray()
        self._tail = bytearray()

    async def read(self, api: Api, namespace: str, pod: str, *, follow: bool = False) -> None:
        """What has been read before is passed over, so this may be repeated."""
        async with contextlib.aclosing(live_log(api, namespace, pod, follow=follow)) as parts:
            async for offset, data in parts:
                self._add(data[self.length - offset :])

    def _add(self, data: bytes) -> None:
        room = HEAD_BYTES - len(self._head)
        self._head += data[:room]
        self._tail += data[room:]
        del self._tail[:-TAIL_BYTES]
        self.length += len(data)

    def parts(self) -> list[Part]:
        parts = [(0, bytes(self._head)), (self.length - len(self._tail), bytes(self._tail))]
        return [part for part in parts if part[1]]

    def last_line(self) -> str:
        end = (self._head + self._tail)[-300:]
        return end.decode(errors="replace").strip().rpartition("\n")[2]


async def saved_log(api: Api, namespace: str, pod: str) -> list[Part] | None:
    saved = await api.get(names.path("aliquotlogs", namespace, pod))
    if saved is None:
        return None
    return [
        (part["offset"], zlib.decompress(base64.b64decode(part["data"])))
        for part in saved.get("parts", [])
    ]


class Archive:
    """Saved logs live in the chart's namespace. Past the limit, the oldest are deleted."""

    def __init__(self, api: Api, namespace: str, limit_bytes: int) -> None:
        self._api = api
        self._namespace = namespace
        self._limit_bytes = limit_bytes
        self._sizes: dict[str, int] = {}
        self._total = 0
        self._pruning = asyncio.Lock()

    async def open(self) -> None:
        found = []
        async for page in self._api.pages(self._path(), {}, _METADATA_ONLY):
            found += [item["metadata"] for item in page["items"] or []]
        for metadata in sorted(found, key=lambda metadata: metadata["creationTimestamp"]):
            self._count(metadata["name"], int(metadata.get("annotations", {}).get(_SIZE, 0)))

    async def save(self, pod: str, parts: list[Part]) -> None:
        """The first one saved stands."""
        packed = [(at, base64.b64encode(zlib.compress(data)).decode()) for at, data in parts]
        size = sum(len(data) for _, data in packed)
        body = {
            "apiVersion": names.API_VERSION,
            "kind": "AliquotLog",
            "metadata": {"name": pod, "annotations": {_SIZE: str(size)}},
            "parts": [{"offset": at, "data": data} for at, data in packed],
        }
        await self._api.create(self._path(), body)
        self._count(pod, size)
        async with self._pruning:
            while self._total > self._limit_bytes and len(self._sizes) > 1:
                oldest = next(iter(self._sizes))
                await self._api.delete(self._path(oldest))
                self._total -= self._sizes.pop(oldest)

    def _count(self, name: str, size: int) -> None:
        if name not in self._sizes:
            self._sizes[name] = size + _OVERHEAD_BYTES
            self._total += self._sizes[name]

    def _path(self, name: str | None = None) -> str:
        return names.path("aliquotlogs", self._namespace, name)
