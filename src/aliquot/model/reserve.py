"""Disk space that is set aside in a file, and given up piece by piece once the disk is full.

Freeing space takes a little: stopping a session or entering it is written to the database.
"""

import contextlib
import errno
import logging
import os
import threading
from pathlib import Path

from aliquot.model.errors import DiskFullError

log = logging.getLogger(__name__)

RESERVE_BYTES = 64 * 2**20
_PIECE_BYTES = 4 * 2**20
_ROOM_BYTES = 2**20
"""With less than this free, the disk counts as full."""


class Reserve:
    """It does nothing in a folder in which it has never been created."""

    def __init__(self, folder: Path, write_ahead_log: Path | None = None) -> None:
        """SQLite's log is lengthened by half of each piece, which no session can then take."""
        self._write_ahead_log = write_ahead_log
        self._folder = folder
        self._file = folder / "reserve"
        self._lock = threading.Lock()

    def create(self) -> None:
        self._file.touch(0o600)
        self.make_room(urgent=True)

    def make_room(self, *, urgent: bool = False) -> bool:
        """Call it before writing. Returns whether the disk has room without the reserve.

        A session may take each piece as it is given up, so half is kept for what is `urgent`.
        """
        with self._lock:
            try:
                size, disk = self._file.stat().st_size, os.statvfs(self._folder)
                free = disk.f_bavail * disk.f_frsize
                if size >= RESERVE_BYTES and free >= _ROOM_BYTES:
                    return True
                with self._file.open("r+b") as file:
                    kept = 0 if urgent else RESERVE_BYTES // 2
                    return self._adjust(file.fileno(), size, free, kept) >= RESERVE_BYTES
            except OSError:  # there is none, or it cannot be had here: the write itself will tell
                return True

    def require_room(self) -> None:
        if not self.make_room():
            raise self.refusal()

    def refusal(self) -> DiskFullError:
        return DiskFullError(
            f"The disk that holds {self._folder} is full: delete files or volumes, or ask an "
            "admin for more space."
        )

    def _adjust(self, descriptor: int, size: int, free: int, kept: int) -> int:
        if free >= _ROOM_BYTES:
            missing = RESERVE_BYTES - size
            if free >= missing + _ROOM_BYTES and _grows(descriptor, size, missing):
                return RESERVE_BYTES
        # Root may write to a disk on which others have no room, so it is asked, not just counted.
        elif _grows(descriptor, size, _ROOM_BYTES):
            os.ftruncate(descriptor, size)
        elif size > kept:
            size = max(kept, size - _PIECE_BYTES)
            os.ftruncate(descriptor, size)
            self._lengthen_log()
            log.error(
                "The disk of %s is full; %d MiB are left in reserve", self._folder, size >> 20
            )
        return size

    def _lengthen_log(self) -> None:
        # SQLite ignores what follows its last frame, and has no lock there for a close to drop.
        if self._write_ahead_log:
            with contextlib.suppress(OSError), self._write_ahead_log.open("r+b") as file:
                os.posix_fallocate(file.fileno(), file.seek(0, os.SEEK_END), _PIECE_BYTES // 2)


def is_disk_full(error: OSError) -> bool:
    return error.errno in (errno.ENOSPC, errno.EDQUOT)


def _grows(descriptor: int, size: int, by: int) -> bool:
    try:
        os.posix_fallocate(descriptor, size, by)
    except OSError as error:
        with contextlib.suppress(OSError):
            os.ftruncate(descriptor, size)
        if not is_disk_full(error):
            raise
        return False
    return True
