"""A run: preparing its containers, keeping its members together, and saying how it stands."""

import asyncio
import contextlib
import logging

from aiodocker import DockerError

from aliquot.model.clock import system_clock
from aliquot.model.errors import AliquotError
from aliquot.model.quantities import format_duration
from aliquot.model.sync import EndCause, MemberReport, RunReport
from aliquot.runtimes.containers import place_at
from aliquot.runtimes.docker.engine import (
    FAILURES,
    LIBPOD,
    container_name,
    ignoring_absence,
    is_refusal,
)
from aliquot.runtimes.docker.homes import prepare_home
from aliquot.runtimes.docker.host import Host
from aliquot.runtimes.docker.planning import for_libpod, plan_container
from aliquot.runtimes.docker.records import Ending, RunRecord
from aliquot.runtimes.docker.watching import WatchedMember
from aliquot.runtimes.logfiles import finish_log

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1


class Run:
    def __init__(self, host: Host, record: RunRecord) -> None:
        self.spec = record.spec
        self.members = [WatchedMember(host, record, m, self._save) for m in self.spec.members]
        self._host = host
        self._record = record
        self._waits_for: str | None = None
        self._running_ms = 0
        self._pulling: asyncio.Task[str] | None = None
        self._tasks: list[asyncio.Task[None]] = []

    @property
    def has_ended(self) -> bool:
        return all(member.record.ending for member in self.members)

    def begin(self) -> None:
        """Takes it on from wherever it stands."""
        if not self.has_ended:
            self._tasks = [asyncio.create_task(job) for job in (self._live(), self._keep_time())]

    def stop(self, failure: str | None = None) -> None:
        if self._record.stop_at is None and not self.has_ended:
            self._record.stop_at, self._record.failure = system_clock(), failure
            self._save()
            if self._pulling:
                self._pulling.cancel()
            for member in self.members:
                member.stop()

    def end(self, cause: EndCause, message: str | None, at: int | None = None) -> None:
        """For a run of which nothing runs."""
        for member in self.members:
            if member.record.ending is None:
                self._end(member, Ending(at=at or system_clock(), cause=cause, message=message))

    def observe(self) -> RunReport:
        records = [member.record for member in self.members]
        endings = sorted((r.ending for r in records if r.ending), key=lambda ending: ending.at)
        starts = [r.running_since for r in records if r.running_since is not None]
        ran = len(starts) == len(records)
        if ran and self.has_ended:
            self._running_ms = max(0, endings[-1].at - max(starts))
        elif ran:
            self._running_ms = max(self._running_ms, system_clock() - max(starts))
        report = RunReport(
            id=self.spec.id,
            state="ended" if self.has_ended else "running" if ran else "starting",
            running_ms=self._running_ms,
            message=None if ran else self._waits_for,
            members=[
                MemberReport(rank=r.rank, exit_code=r.ending.exit_code if r.ending else None)
                for r in records
            ],
            holds=self.spec.members,
            session_id=self.spec.session_id,
            session_name=self.spec.session_name,
            user_name=self.spec.user_name,
            address=place_at(self._record.addresses[0]).peer if self._record.addresses else None,
        )
        if self.has_ended:
            deciding = next((ending for ending in endings if ending.is_failure), endings[0])
            report.cause, report.message = deciding.cause, deciding.message
            if deciding.is_failure and deciding.cause not in ("stopped", "start_failed"):
                report.failed_member = next(r.rank for r in records if r.ending is deciding)
        return report

    async def remove(self) -> None:
        """Everything of it that the engine has."""
        for member in self.members:
            with ignoring_absence():
                await self._host.engine.container(member.id).delete(force=True, v=True)
        await self._host.networks.remove(self.spec)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _live(self) -> None:
        while not self.has_ended:
            try:
                if self._record.subnet is None:
                    await self._prepare()
                else:
                    async with asyncio.TaskGroup() as watches:
                        for member in self.members:
                            watches.create_task(self._watch(member))
            except Exception:  # giving up would leave containers that nobody watches
                log.exception("Run %s met a fault, and is taken up again", self.spec.id)
                await asyncio.sleep(5 * _RETRY_SECONDS)
        self._tasks[1].cancel()

    async def _keep_time(self) -> None:
        deadline_ms = self.spec.start_deadline_ms
        await asyncio.sleep(max(0, self._record.asked_at + deadline_ms - system_clock()) / 1000)
        if self._record.subnet:  # after an absence, it may be running without our knowing yet
            await asyncio.sleep(5 * _RETRY_SECONDS)
        if self.observe().state == "starting":
            doing = f" {self._waits_for}" if self._waits_for else ""
            self.stop(f"It did not start within {format_duration(deadline_ms)}.{doing}")

    async def _watch(self, member: WatchedMember) -> None:
        if member.record.ending is None:
            self._end(member, await member.watch())
        if member.record.ending and member.record.ending.is_failure:
            self.stop()  # the other members cannot go on without it

    async def _prepare(self) -> None:
        if self._record.stop_at is not None:
            self.end("start_failed" if self._record.failure else "stopped", self._record.failure)
            return
        try:
            if image_id := await self._image():
                await self._create(image_id)
        except AliquotError as error:
            self.end("start_failed", error.message)
        except FAILURES as error:
            if isinstance(error, DockerError) and is_refusal(error):
                cause = error.message.strip().rstrip(".")[-300:]
                self.end("start_failed", f"Its container cannot be made: {cause}.")
            else:
                self._say("Waiting for the container engine, which does not answer.")
                await asyncio.sleep(_RETRY_SECONDS)

    async def _image(self) -> str | None:
        """None if a stop has cut the pull short."""
        image = self.spec.image or self._host.settings.default_image
        obtaining = self._host.images.obtain(image, self.spec.registry, self._say)
        pulling = self._pulling = asyncio.create_task(obtaining)
        try:
            await asyncio.wait([pulling])
        finally:
            pulling.cancel()
        return None if pulling.cancelled() else pulling.result()

    async def _create(self, image_id: str) -> None:
        host = self._host
        self._say(None)
        await self.remove()  # what an interrupted attempt has left, none of which ever ran
        subnet, addresses = await host.networks.join(self.spec)
        for member, spec in zip(self.members, self.spec.members, strict=True):
            folder = host.layout.member(member.id)
            try:
                binds = await asyncio.to_thread(prepare_home, self.spec, folder, host.volumes)
            except OSError as error:
                raise AliquotError(f"Its home cannot be prepared: {error.strerror}.") from error
            plan = plan_container(
                self.spec,
                spec,
                image_id=image_id,
                addresses=addresses,
                binds=binds,
                card_indexes=host.card_indexes,
                engine=host.facts,
                settings=host.settings,
            )
            name = container_name(member.id)
            if host.facts.is_podman and plan["HostConfig"]["DeviceRequests"]:
                await host.engine.call(
                    "POST", f"{LIBPOD}/containers/create", for_libpod(name, plan)
                )
            else:
                await host.engine.api.containers.create(plan, name=name)
        self._record.subnet, self._record.addresses = subnet, addresses
        self.spec.registry = None
        try:
            self._record.save(host.layout)
        except OSError as error:
            raise AliquotError(f"Its start cannot be recorded: {error.strerror}.") from error

    def _say(self, waits_for: str | None) -> None:
        self._waits_for = waits_for
        self._host.changed()

    def _end(self, member: WatchedMember, ending: Ending) -> None:
        member.record.ending = ending
        self._save()
        with contextlib.suppress(OSError):
            finish_log(self._host.layout.log(member.id))

    def _save(self) -> None:
        # On a full disk it is still known until a restart, which learns it from the engine again.
        with contextlib.suppress(OSError):
            self._record.save(self._host.layout)
        self._host.changed()
