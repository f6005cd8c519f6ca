"""Copies a container's output from the engine's log into ours, which outlives the container."""

import asyncio
import contextlib
import struct
from collections.abc import AsyncGenerator, Callable
from pathlib import Path

from aliquot.runtimes.docker.engine import Engine, container_name
from aliquot.runtimes.interface import Member
from aliquot.runtimes.logfiles import SEGMENT_BYTES, LogWriter, read_log

ENGINE_LOG_BYTES = 64 * 2**20
"""Past this the engine drops the beginning."""

BEGAN = b"aliquot: the command begins\n"
"""What the container prints once its command has been found. It is not kept."""

FRAME = struct.Struct(">BxxxL")
"""Before each piece of a container's output: its stream and its length."""

_LANDMARK_BYTES = 2048


class Output:
    def __init__(
        self, engine: Engine, member: Member, folder: Path, on_begin: Callable[[], None]
    ) -> None:
        self._engine = engine
        self._resource = f"containers/{container_name(member)}/logs"
        self._folder = folder
        self._on_begin = on_begin
        folder.mkdir(parents=True, exist_ok=True)
        self._writer = LogWriter(folder)

    async def follow(self) -> None:
        """Until the container ends. Podman may leave out the end, which `catch_up` then gets."""
        if not self._writer.offset or await self.catch_up():
            await self._append_unseen(follow=1)
        else:
            async for data in self._read(follow=1, tail=0):
                self._writer.write(data)

    async def catch_up(self) -> bool:
        """Returns whether the engine's log still has its beginning."""
        if await self._append_unseen():
            return True
        recent = bytearray()
        async for data in self._read():
            recent += data
            del recent[: -2 * SEGMENT_BYTES]
        landmark = self.last(_LANDMARK_BYTES)
        if (found := recent.rfind(landmark)) >= 0:
            del recent[: found + len(landmark)]
        elif recent:
            self._writer.write(b"\n[aliquot: a part of the log was not kept]\n")
        self._writer.write(bytes(recent))
        return False

    def last(self, count: int) -> bytes:
        offset, found = max(0, self._writer.offset - count), b""
        while data := read_log(self._folder, offset + len(found))[1]:
            found += data
            if len(found) >= count:
                break
        return found

    def close(self) -> None:
        self._writer.close()

    async def _append_unseen(self, **query: int) -> bool:
        """False, with nothing written, if the engine's log does not begin with what ours holds."""
        head = read_log(self._folder, 0)[1]
        position, has_begun = 0, False
        async with contextlib.aclosing(self._read(**query)) as pieces:
            async for data in pieces:
                # The loader or the shell may have warned of something first.
                if not has_begun and BEGAN in data:
                    data, has_begun = data.replace(BEGAN, b"", 1), True
                if not data.startswith(head[position : position + len(data)]):
                    return False
                self._writer.write(data[max(0, self._writer.offset - position) :])
                position += len(data)
                if has_begun or position > _LANDMARK_BYTES:  # no failed start says so much
                    self._on_begin()
        return position >= self._writer.offset

    async def _read(self, **query: int) -> AsyncGenerator[bytes, None]:
        async with self._engine.stream(self._resource, stdout=1, stderr=1, **query) as stream:
            pending = bytearray()
            async for received in stream.iter_any():
                pending += received
                yield b"".join(data for _, data in take_frames(pending))
                await asyncio.sleep(0)  # a torrent of output must not starve the other runs


def take_frames(pending: bytearray) -> list[tuple[int, bytes]]:
    """Removes the whole frames from its start."""
    frames, start = [], 0
    while len(pending) - start >= FRAME.size:
        stream, length = FRAME.unpack_from(pending, start)
        end = start + FRAME.size + length
        if end > len(pending):
            break
        frames.append((stream, bytes(pending[start + FRAME.size : end])))
        start = end
    del pending[:start]
    return frames
