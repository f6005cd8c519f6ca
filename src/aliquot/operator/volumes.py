"""Keeps the runtime's volumes as the server wants them."""

import asyncio
from dataclasses import dataclass

from aliquot.model.clock import MINUTE, SECOND
from aliquot.model.sync import Desired, DesiredVolume, Mount, VolumeReport
from aliquot.operator.attempts import Attempts, Task
from aliquot.operator.outbox import Outbox
from aliquot.runtimes.interface import Runtime

_RECHECK_MS = {"pending": SECOND, "failed": 5 * SECOND, "ready": 10 * SECOND}

# Checking for growth must not crowd out work, however many volumes there are.
_RECHECK_MS_A_VOLUME = 50

_SEEK_STRAYS_EVERY_MS = MINUTE


@dataclass
class _Volume:
    desired: DesiredVolume
    task: Task


class Volumes:
    def __init__(self, runtime: Runtime, outbox: Outbox, attempts: Attempts) -> None:
        self._runtime = runtime
        self._outbox = outbox
        self._reports = outbox.volumes
        self._attempts = attempts
        self._volumes: dict[str, _Volume] = {}
        self._seeking: Task | None = None
        """None until the server has said which volumes it knows."""

    def accept(self, desired: Desired) -> None:
        if desired.full:
            self._seeking = Task("Listing the volumes")
            for volume_id in self._volumes.keys() - {volume.id for volume in desired.volumes}:
                del self._volumes[volume_id]
                self._reports.drop(volume_id)
        for volume in desired.volumes:
            known = self._volumes.get(volume.id)
            if known is None or known.desired != volume:
                self._volumes[volume.id] = _Volume(volume, Task(f"Syncing volume {volume.id}"))

    def obstacle(self, mount: Mount) -> str | None:
        """Why a run cannot have this volume yet."""
        report = self._reports.latest.get(mount.volume_id)
        if report and report.state == "ready":
            return None
        detail = f": {report.message}" if report and report.message else "."
        return f"The volume {mount.name!r} is not ready{detail}"

    async def step(self, now: int) -> int | None:
        due = [volume for volume in self._volumes.values() if volume.task.due <= now]
        await asyncio.gather(*(self._sync(volume, now) for volume in due))
        tasks = [volume.task for volume in self._volumes.values()]
        if self._seeking:
            await self._seek_strays(self._seeking, now)
            tasks.append(self._seeking)
        return min((task.due for task in tasks), default=None)

    async def _seek_strays(self, task: Task, now: int) -> None:
        if task.due > now:
            return
        if (found := await self._attempts.make(task, self._runtime.list_volumes, now)) is not None:
            self._outbox.put_stray_volumes([v for v in found if v.id not in self._volumes])
            task.due = now + _SEEK_STRAYS_EVERY_MS

    async def _sync(self, volume: _Volume, now: int) -> None:
        desired, task = volume.desired, volume.task
        report = await self._attempts.make(task, lambda: self._runtime.sync_volume(desired), now)
        if self._volumes.get(desired.id) is not volume:
            return  # something else has been asked for meanwhile
        if report is None:
            # A failure to look at a volume says nothing against one that was fine.
            if desired.id not in self._reports.latest:
                report = VolumeReport(id=desired.id, state="pending", message=task.error)
                self._reports.put(desired.id, report)
            return
        self._reports.put(desired.id, report)
        if report.state == "deleted":
            del self._volumes[desired.id]
            return
        pause = _RECHECK_MS[report.state]
        if report.state == "ready":
            pause = max(pause, len(self._volumes) * _RECHECK_MS_A_VOLUME)
        task.due = now + pause
