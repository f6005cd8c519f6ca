"""Volumes as folders of this machine."""

import asyncio
import contextlib
import logging
import os
import shutil
import stat
import threading
import time
import uuid
from pathlib import Path

from aliquot.model.ids import is_id
from aliquot.model.quantities import MIB
from aliquot.model.sync import DesiredVolume, FoundVolume, Mount, VolumeReport
from aliquot.runtimes.layout import Layout, child_of

log = logging.getLogger(__name__)

STORAGE_CLASS = "local"

_MEASURE_EVERY_SECONDS = 10
_MEASURING_SHARE = 0.005
"""Of the time, at most, goes to measuring any one volume."""
_PATIENCE_SECONDS = 0.05


class FolderVolumes:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._used_mib: dict[str, int] = {}
        self._measure_at: dict[str, float] = {}
        self._measuring: dict[str, asyncio.Future[None]] = {}
        self._one_at_a_time = asyncio.Semaphore()
        self._closed = False
        for leftover in layout.trash.iterdir():
            _delete_in_background(leftover)

    def path(self, mount: Mount) -> Path:
        layout = self._layout
        return child_of(layout.sources if mount.source else layout.volumes, mount.volume_id)

    def is_volume(self, path: Path) -> bool:
        return path.parent in (self._layout.volumes, self._layout.sources)

    async def sync(self, volume: DesiredVolume, *, in_use: bool) -> VolumeReport:
        folder = child_of(self._layout.volumes, volume.id)
        link = child_of(self._layout.sources, volume.id)
        try:
            if volume.want == "deleted":
                if in_use:
                    return VolumeReport(id=volume.id, state="pending", message="A run uses it.")
                link.unlink(missing_ok=True)
                self.discard(folder)
                self._used_mib.pop(volume.id, None)
                self._measure_at.pop(volume.id, None)
                return VolumeReport(id=volume.id, state="deleted")
            if volume.source:
                problem = await asyncio.to_thread(self._register, link, Path(volume.source))
                return VolumeReport(
                    id=volume.id, state="failed" if problem else "ready", message=problem
                )
            folder.mkdir(mode=0o700, exist_ok=True)
        except OSError as error:
            message = f"Its folder cannot be made or removed: {error.strerror}."
            return VolumeReport(id=volume.id, state="failed", message=message)
        await self._measure_if_due(folder, in_use)
        return VolumeReport(id=volume.id, state="ready", used_mib=self._used_mib.get(volume.id))

    def found(self) -> list[FoundVolume]:
        names = (folder.name for folder in self._layout.volumes.iterdir())
        return [FoundVolume(id=name) for name in names if is_id(name, "vol")]

    def discard(self, folder: Path) -> None:
        """Gone at once, however large. Links inside it are never followed."""
        doomed = self._layout.trash / uuid.uuid4().hex
        try:
            folder.rename(doomed)
        except FileNotFoundError:
            return
        _delete_in_background(doomed)

    async def close(self) -> None:
        self._closed = True
        await asyncio.gather(*self._measuring.values())

    def _register(self, link: Path, source: Path) -> str | None:
        if not source.is_absolute() or not source.is_dir():
            return f"There is no folder {source} on this machine."
        real, state = source.resolve(), self._layout.root
        if real.is_relative_to(state) or state.is_relative_to(real):
            return f"{source} overlaps Aliquot's own data in {state}."
        if not os.access(real, os.R_OK | os.X_OK):
            return f"Aliquot is not allowed to read {source}."
        if not link.is_symlink():
            link.symlink_to(source)
        return None

    async def _measure_if_due(self, folder: Path, in_use: bool) -> None:
        name = folder.name
        due = self._measure_at.get(name, 0)
        if name not in self._measuring and time.monotonic() >= due:
            self._measuring[name] = asyncio.ensure_future(self._measure(folder, in_use))
            # A small volume's answer is worth waiting for; a large one's goes in a later report.
            await asyncio.wait([self._measuring[name]], timeout=_PATIENCE_SECONDS)

    def touch(self, volume_id: str) -> None:
        """A run has begun or ceased to use it, so its size is worth measuring again."""
        self._measure_at.pop(volume_id, None)

    async def _measure(self, folder: Path, in_use: bool) -> None:
        try:
            async with self._one_at_a_time:
                began = time.monotonic()
                self._used_mib[folder.name] = await asyncio.to_thread(self._size_mib, folder)
            now = time.monotonic()
            pause = max(_MEASURE_EVERY_SECONDS, (now - began) / _MEASURING_SHARE)
            self._measure_at[folder.name] = now + pause * (1 if in_use else 10)
        finally:
            del self._measuring[folder.name]

    def _size_mib(self, folder: Path) -> int:
        blocks = 0
        linked: set[int] = set()
        folders = [str(folder)]
        while folders and not self._closed:
            with contextlib.suppress(OSError), os.scandir(folders.pop()) as entries:
                for entry in entries:
                    with contextlib.suppress(OSError):
                        found = entry.stat(follow_symlinks=False)
                        if stat.S_ISDIR(found.st_mode):
                            folders.append(entry.path)
                        elif found.st_nlink > 1:
                            if found.st_ino in linked:
                                continue
                            linked.add(found.st_ino)
                        blocks += found.st_blocks
        return blocks * 512 // MIB


def _delete_in_background(folder: Path) -> None:
    # An exit may cut this short; the next start empties the trash.
    threading.Thread(target=delete_tree, args=[folder], daemon=True).start()


def delete_tree(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    if not folder.exists():
        return
    # Some tools, such as Go's module cache, leave folders that their owner may not write.
    for parent, names, _ in os.walk(folder):
        for path in (Path(parent), *(Path(parent, name) for name in names)):
            if not path.is_symlink():
                with contextlib.suppress(OSError):
                    path.chmod(0o700)
    try:
        shutil.rmtree(folder)
    except OSError as error:
        log.warning("Cannot delete %s: %s", folder, error)
