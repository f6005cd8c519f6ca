"""The operator's side of the docker runtime."""

import asyncio
import contextlib
import json
import logging
from typing import Self

from aliquot.model.clock import system_clock
from aliquot.model.errors import AliquotError
from aliquot.model.quantities import MIB, parse_size
from aliquot.model.readings import NodeReading
from aliquot.model.sync import (
    ClusterFacts,
    DesiredVolume,
    FoundVolume,
    NodeReport,
    RunReport,
    RunSpec,
    VolumeReport,
)
from aliquot.runtimes.cards.gauges import Gauges
from aliquot.runtimes.cards.machine import describe_node, open_cards
from aliquot.runtimes.docker.engine import FAILURES, RUN_LABEL, Engine, EngineFacts
from aliquot.runtimes.docker.homes import tidy_home
from aliquot.runtimes.docker.host import Host
from aliquot.runtimes.docker.images import Images
from aliquot.runtimes.docker.networks import Networks
from aliquot.runtimes.docker.records import MemberRecord, RunRecord, load_records
from aliquot.runtimes.docker.runs import Run
from aliquot.runtimes.docker.usage import processes_by_container
from aliquot.runtimes.folders import STORAGE_CLASS, FolderVolumes
from aliquot.runtimes.interface import Inventory, Member, Sample
from aliquot.runtimes.layout import Layout
from aliquot.runtimes.logfiles import finish_log, prune_logs
from aliquot.runtimes.process.runs import boot_id
from aliquot.runtimes.sampling import Sampler, Usage, tenants_of
from aliquot.runtimes.settings import RuntimeSettings
from aliquot.runtimes.slices import find_enforcement

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1
_TICK_SECONDS = 5
_CHORES_EVERY_TICKS = 12
_EVENTS = json.dumps({"type": ["container"], "label": [RUN_LABEL]})


class DockerRuntime:
    @classmethod
    async def open(cls, settings: RuntimeSettings) -> Self:
        engine = Engine()
        try:
            runtime = cls(settings, engine, await engine.introduce())
            await runtime._host.networks.fence()
        except BaseException:
            await engine.close()
            raise
        runtime._begin()
        return runtime

    def __init__(self, settings: RuntimeSettings, engine: Engine, facts: EngineFacts) -> None:
        self._cards = open_cards(settings)
        self._sampler = Sampler(self._cards)
        self._gauges = Gauges(self._cards, settings.state_dir)
        self._nodes: list[NodeReport] = []
        self._changed = asyncio.Event()
        self._layout = layout = Layout(settings.state_dir)
        layout.create()
        self._heartbeat = layout.root / "watched"
        """Touched while runs are watched: what is lost unseen is billed no further."""
        self._host = Host(
            settings=settings,
            layout=layout,
            engine=engine,
            facts=facts,
            images=Images(engine, layout.root / "private-images"),
            networks=Networks(engine, facts, settings),
            volumes=FolderVolumes(layout),
            card_indexes={card.uuid: card.index for card in self._cards.report({})},
            changed=self._changed.set,
            watched_until=0,
        )
        with contextlib.suppress(FileNotFoundError):
            self._host.watched_until = self._heartbeat.stat().st_mtime_ns // 1_000_000
        self._fault: str | None = None
        self._tasks: list[asyncio.Task[None]] = []
        self._runs: dict[str, Run] = {}
        for record in load_records(layout):
            run = self._runs[record.spec.id] = Run(self._host, record)
            if record.subnet:
                self._host.networks.adopt(record.spec, record.subnet, record.addresses)
                if record.boot_id != boot_id():
                    run.end("lost", "The machine restarted.", self._host.watched_until or 1)
            record.boot_id = boot_id()

    async def inventory(self) -> Inventory:
        settings = self._host.settings
        tenants = {} if self._cards.simulated else tenants_of(await self._usages())
        node = await asyncio.to_thread(describe_node, settings, self._cards, tenants)
        node.fault = self._fault
        self._host.card_indexes = {card.uuid: card.index for card in node.cards}
        facts = ClusterFacts(
            runtime="docker",
            enforcement=find_enforcement(settings),
            runs_images=True,
            storage_classes=[STORAGE_CLASS],
        )
        self._nodes = [node]
        return Inventory(facts, self._nodes)

    async def start(self, spec: RunSpec) -> None:
        if spec.id in self._runs:
            return
        members = [MemberRecord(rank=member.rank) for member in spec.members]
        record = RunRecord(
            spec=spec.model_copy(), members=members, boot_id=boot_id(), asked_at=system_clock()
        )
        record.save(self._layout)
        run = self._runs[spec.id] = Run(self._host, record)
        cards = {uuid for member in spec.members for uuid in member.cards}
        if self._layout.log(Member(spec.id)).exists():
            run.end("lost", "It has been begun or stopped before, and a run starts only once.")
        elif missing := cards - set(self._host.card_indexes):
            run.end("refused", f"This machine no longer has the card {min(missing)}.")
        run.begin()
        for mount in spec.mounts:
            self._host.volumes.touch(mount.volume_id)

    async def stop(self, run_id: str) -> None:
        if run := self._runs.get(run_id):
            run.stop()
        else:  # someone may be waiting to follow the log of a run that will now never begin
            finish_log(self._layout.log(Member(run_id)))

    async def observe(self) -> list[RunReport]:
        return [run.observe() for run in self._runs.values()]

    async def sample(self) -> dict[str, Sample]:
        return await self._sampler.sample(await self._usages())

    async def readings(self) -> list[NodeReading]:
        return await asyncio.to_thread(self._gauges.read, self._nodes)

    async def forget(self, run_id: str) -> None:
        run = self._runs.get(run_id)
        if run is None or not run.has_ended:
            return
        await run.close()
        await run.remove()
        volumes = self._host.volumes
        volumes.discard(self._layout.run(run_id))
        self._runs.pop(run_id, None)
        tidy_home(run.spec, [other.spec for other in self._live()], volumes)
        for mount in run.spec.mounts:
            volumes.touch(mount.volume_id)

    async def sync_volume(self, volume: DesiredVolume) -> VolumeReport:
        in_use = any(m.volume_id == volume.id for run in self._live() for m in run.spec.mounts)
        return await self._host.volumes.sync(volume, in_use=in_use)

    async def list_volumes(self) -> list[FoundVolume]:
        return self._host.volumes.found()

    async def wait_for_change(self) -> None:
        await self._changed.wait()
        self._changed.clear()

    async def close(self) -> None:
        tasks, self._tasks = self._tasks, []
        if tasks:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await asyncio.gather(*(run.close() for run in self._runs.values()))
            self._beat()
            await self._host.volumes.close()
            await self._host.engine.close()
            self._cards.close()

    def _begin(self) -> None:
        self._tasks = [asyncio.create_task(job) for job in (self._follow_events(), self._tick())]
        for run in self._runs.values():
            run.begin()

    def _live(self) -> list[Run]:
        return [run for run in self._runs.values() if not run.has_ended]

    async def _usages(self) -> list[Usage]:
        if not self._live():
            return []
        found = await asyncio.to_thread(processes_by_container)
        usages = []
        for run in self._live():
            processes = [p for m in run.members for p in found.get(m.container_id or "", [])]
            usages.append(Usage.of(run.spec, processes))
        return usages

    async def _follow_events(self) -> None:
        while True:
            with contextlib.suppress(*FAILURES, ValueError):
                async with self._host.engine.stream("events", filters=_EVENTS) as lines:
                    self._fault = None
                    for run in self._live():  # for what happened before we listened
                        for member in run.members:
                            member.notice()
                    async for line in lines:
                        self._dispatch(json.loads(line))
            await asyncio.sleep(_RETRY_SECONDS)
            try:
                await self._host.engine.introduce()
            except AliquotError as error:
                self._fault = error.message

    def _dispatch(self, event: dict[str, object]) -> None:
        match event:
            case {"Action": str(action), "Actor": {"ID": container_id, "Attributes": dict(labels)}}:
                run = self._runs.get(labels.get(RUN_LABEL, ""))
                for member in run.members if run and not action.startswith("exec") else []:
                    if member.container_id == container_id:
                        member.notice(action)

    async def _tick(self) -> None:
        while True:
            for _ in range(_CHORES_EVERY_TICKS):
                await asyncio.sleep(_TICK_SECONDS)
                self._beat()
            limit = parse_size(self._host.settings.log_retention) * MIB
            try:
                await asyncio.to_thread(prune_logs, self._layout.logs, limit, self._runs)
                if self._live():
                    await self._host.networks.fence()
            except (AliquotError, *FAILURES) as error:
                log.error("%s", error)

    def _beat(self) -> None:
        if self._fault is None and self._live():
            self._host.watched_until = system_clock()
            with contextlib.suppress(OSError):
                self._heartbeat.touch()
