"""A member's output on disk: bounded, with its beginning and its end kept.

A log is a folder of segments, each named after the offset of its first byte. Only the standard
library is used, since supervisors write these.
"""

import contextlib
import os
import shutil
from collections.abc import Container
from pathlib import Path

SEGMENT_BYTES = 4 * 2**20
_TAIL_SEGMENTS = 3
_READ_BYTES = 2**18
_FINISHED = "finished"

# Counted for each log on top of its bytes, so that empty ones cannot pile up for ever.
_OVERHEAD_BYTES = 2**14


class LogWriter:
    def __init__(self, folder: Path) -> None:
        """Carries on a log that has been begun."""
        self._folder = folder
        self._offset = 0
        self._segment: int | None = None
        self._room = 0
        for start in _segments(folder)[-1:]:
            self._segment = os.open(folder / str(start), os.O_WRONLY | os.O_APPEND)
            size = os.fstat(self._segment).st_size
            self._offset, self._room = start + size, max(0, SEGMENT_BYTES - size)

    @property
    def offset(self) -> int:
        return self._offset

    def close(self) -> None:
        if self._segment is not None:
            os.close(self._segment)
            self._segment = None

    def write(self, data: bytes) -> None:
        """What a full disk will not take is dropped, and leaves a gap in the offsets."""
        end = self._offset + len(data)
        try:
            while data:
                if self._segment is None or not self._room:
                    self._segment = self._next_segment()
                written = os.write(self._segment, data[: self._room])
                self._offset += written
                self._room -= written
                data = data[written:]
        except OSError:
            self._offset, self._room = end, 0

    def _next_segment(self) -> int:
        self.close()
        for start in _segments(self._folder)[1 : 1 - _TAIL_SEGMENTS]:
            (self._folder / str(start)).unlink()
        self._room = SEGMENT_BYTES
        return os.open(self._folder / str(self._offset), os.O_WRONLY | os.O_CREAT, 0o600)


def finish_log(folder: Path) -> None:
    """Tell followers that nothing more will come."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _FINISHED).touch()


def is_finished(folder: Path) -> bool:
    return (folder / _FINISHED).exists()


def read_log(folder: Path, offset: int) -> tuple[int, bytes]:
    """The next bytes at or after `offset`, and where they begin. Empty at the end."""
    starts = _segments(folder)
    first = max((start for start in starts if start <= offset), default=0)
    for start in starts:
        if start >= first:
            with contextlib.suppress(FileNotFoundError), (folder / str(start)).open("rb") as file:
                position = max(offset, start)
                file.seek(min(position - start, SEGMENT_BYTES))
                if data := file.read(_READ_BYTES):
                    return position, data
    return offset, b""


def prune_logs(root: Path, limit_bytes: int, keep: Container[str]) -> None:
    """`root` has a folder for each run. Delete the oldest until the rest fit the limit."""
    logs = []
    for run in root.iterdir():
        with contextlib.suppress(FileNotFoundError):
            files = [file.stat() for file in run.glob("*/*")]
            size = _OVERHEAD_BYTES + sum(file.st_size for file in files)
            logs.append((max((file.st_mtime for file in files), default=0), size, run))
    excess = sum(size for _, size, _ in logs) - limit_bytes
    for _, size, run in sorted(logs):
        if excess > 0 and run.name not in keep:
            shutil.rmtree(run, ignore_errors=True)
            excess -= size


def _segments(folder: Path) -> list[int]:
    try:
        return sorted(int(file.name) for file in folder.iterdir() if file.name.isdecimal())
    except FileNotFoundError:
        return []
