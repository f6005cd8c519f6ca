"""The operator's side of the process runtime."""

import asyncio
import contextlib
import os
import subprocess
import time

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
from aliquot.runtimes.cards.simulated import split_into_nodes
from aliquot.runtimes.folders import STORAGE_CLASS, FolderVolumes
from aliquot.runtimes.interface import Inventory, Member, Sample
from aliquot.runtimes.layout import Layout
from aliquot.runtimes.logfiles import finish_log, prune_logs
from aliquot.runtimes.process.planning import Planner, free_port
from aliquot.runtimes.process.runs import Run
from aliquot.runtimes.process.supervisor.records import Cause
from aliquot.runtimes.sampling import Sampler, Usage, tenants_of
from aliquot.runtimes.settings import RuntimeSettings
from aliquot.runtimes.slices import find_enforcement

_PRUNE_EVERY_SECONDS = 60
_RECHECK_SECONDS = 0.05


class ProcessRuntime:
    def __init__(self, settings: RuntimeSettings) -> None:
        self._settings = settings
        self._cards = open_cards(settings)
        self._card_indexes = {card.uuid: card.index for card in self._cards.report({})}
        self._layout = Layout(settings.state_dir)
        self._layout.create()
        self._volumes = FolderVolumes(self._layout)
        self._planner = Planner(settings, self._layout, self._volumes)
        self._runs = {run.spec.id: run for run in Run.load_all(self._layout)}
        self._launchers: list[subprocess.Popen[bytes]] = []
        self._sampler = Sampler(self._cards)
        self._gauges = Gauges(self._cards, settings.state_dir)
        self._nodes: list[NodeReport] = []
        self._prune_at = 0.0
        self._pruning: asyncio.Future[None] | None = None
        self._changed = asyncio.Event()
        with contextlib.suppress(FileExistsError):
            os.mkfifo(self._layout.doorbell, 0o600)
        # Open for writing too, or it would read as ended whenever no supervisor has it open.
        self._doorbell = os.open(self._layout.doorbell, os.O_RDWR | os.O_NONBLOCK)
        self._loop = asyncio.get_running_loop()
        self._loop.add_reader(self._doorbell, self._answer_doorbell)
        for run in self._runs.values():
            run.observe()

    async def inventory(self) -> Inventory:
        tenants = {} if self._cards.simulated else tenants_of(self._usages())
        node = await asyncio.to_thread(describe_node, self._settings, self._cards, tenants)
        self._card_indexes = {card.uuid: card.index for card in node.cards}
        facts = ClusterFacts(
            runtime="process",
            enforcement=find_enforcement(self._settings),
            admins_only=not self._settings.trust_users,
            storage_classes=[STORAGE_CLASS],
        )
        if self._settings.simulate_nodes and self._settings.simulate_gpus:
            self._nodes = split_into_nodes(node, self._settings.simulate_gpus)
        else:
            self._nodes = [node]
        return Inventory(facts, self._nodes)

    async def start(self, spec: RunSpec) -> None:
        if spec.id in self._runs:
            return
        neighbours = self._live_specs()
        promised = {port for run in self._live() for port in run.ports}
        ports: list[int] = []
        for _ in range(2 * len(spec.members)):
            ports.append(free_port(promised))
            promised.add(ports[-1])
        obstacle = self._obstacle(spec)
        run = self._runs[spec.id] = Run.create(self._layout, spec, ports)
        if obstacle is None:
            try:
                self._launch(run, neighbours)
            except AliquotError as error:
                obstacle = "start_failed", error.message
            except OSError as error:
                obstacle = "start_failed", f"Its home cannot be prepared: {error}."
        if obstacle:
            for member in run.members:
                member.end(*obstacle)
        self._changed.set()

    async def stop(self, run_id: str) -> None:
        if run := self._runs.get(run_id):
            run.stop()
        else:  # someone may be waiting to follow the log of a run that will now never begin
            finish_log(self._layout.log(Member(run_id)))

    async def observe(self) -> list[RunReport]:
        self._launchers = [launcher for launcher in self._launchers if launcher.poll() is None]
        reports = [run.observe() for run in self._runs.values()]
        # Neither a launcher's exit nor a leftover's rings the doorbell.
        if self._launchers or any(m.has_leftovers for run in self._live() for m in run.members):
            self._loop.call_later(_RECHECK_SECONDS, self._changed.set)
        return reports

    async def sample(self) -> dict[str, Sample]:
        return await self._sampler.sample(self._usages())

    async def readings(self) -> list[NodeReading]:
        return await asyncio.to_thread(self._gauges.read, self._nodes)

    async def forget(self, run_id: str) -> None:
        run = self._runs.get(run_id)
        if run is None or not run.has_ended:
            return
        self._volumes.discard(self._layout.run(run_id))
        del self._runs[run_id]
        with contextlib.suppress(OSError, AliquotError):  # the next start there tidies it too
            self._planner.tidy_home(run.spec, self._live_specs())
        for mount in run.spec.mounts:
            self._volumes.touch(mount.volume_id)
        if time.monotonic() >= self._prune_at:
            self._prune_at = time.monotonic() + _PRUNE_EVERY_SECONDS
            limit = parse_size(self._settings.log_retention) * MIB
            self._pruning = self._loop.run_in_executor(
                None, prune_logs, self._layout.logs, limit, self._runs
            )

    async def sync_volume(self, volume: DesiredVolume) -> VolumeReport:
        mounts = (mount for spec in self._live_specs() for mount in spec.mounts)
        in_use = any(mount.volume_id == volume.id for mount in mounts)
        return await self._volumes.sync(volume, in_use=in_use)

    async def list_volumes(self) -> list[FoundVolume]:
        return self._volumes.found()

    async def wait_for_change(self) -> None:
        await self._changed.wait()
        self._changed.clear()

    async def close(self) -> None:
        if self._loop.remove_reader(self._doorbell):
            os.close(self._doorbell)
            await self._volumes.close()
            for launcher in self._launchers:
                await asyncio.to_thread(launcher.wait)
            if self._pruning:
                await self._pruning
            self._cards.close()

    def _obstacle(self, spec: RunSpec) -> tuple[Cause, str] | None:
        if self._layout.log(Member(spec.id)).exists():
            return "lost", "It has been begun or stopped before, and a run starts only once."
        if spec.image:
            return "start_failed", f"The process runtime cannot run images such as {spec.image}."
        for member in spec.members:
            if missing := set(member.cards) - set(self._card_indexes):
                return "refused", f"This machine no longer has the card {min(missing)}."
        return None

    def _launch(self, run: Run, neighbours: list[RunSpec]) -> None:
        places = run.places
        plans = [
            self._planner.plan(
                run.spec,
                member,
                places=places,
                card_indexes=self._card_indexes,
                neighbours=neighbours,
            )
            for member in run.spec.members
        ]
        for member, plan in zip(run.members, plans, strict=True):
            try:
                self._launchers.append(run.launch(member, plan))
            except OSError as error:
                member.end("start_failed", f"It cannot be started: {error.strerror}.")
        for mount in run.spec.mounts:
            self._volumes.touch(mount.volume_id)

    def _live(self) -> list[Run]:
        return [run for run in self._runs.values() if not run.has_ended]

    def _live_specs(self) -> list[RunSpec]:
        return [run.spec for run in self._live()]

    def _usages(self) -> list[Usage]:
        usages = []
        for run in self._live():
            members = [member.usage() for member in run.members]
            processes = [process for found, _ in members for process in found]
            usages.append(Usage(run.spec, processes, sum(used or 0 for _, used in members)))
        return usages

    def _answer_doorbell(self) -> None:
        with contextlib.suppress(BlockingIOError):
            os.read(self._doorbell, 2**16)
        self._changed.set()
