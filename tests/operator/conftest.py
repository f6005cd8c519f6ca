"""A reconciler on the real process runtime, with the clock and the server's words in our hands."""

from collections import Counter

import pytest

from aliquot.model.errors import UnavailableError
from aliquot.model.sync import Desired, DesiredRun, Receipt
from aliquot.operator.reconciler import Reconciler
from tests.support.runtimes import process_harness
from tests.support.waiting import eventually


class UnreliableRuntime:
    """Fails as many of each call as `failures` says, and leaves runtime caps to the operator."""

    def __init__(self, harness):
        self._harness = harness
        self.failures = Counter()
        self.calls = Counter()

    def __getattr__(self, name):
        async def call(*arguments):
            self.calls[name] += 1
            if self.failures[name] > 0:
                self.failures[name] -= 1
                raise OSError(f"{name} is out of order")
            if name == "start":
                arguments = [arguments[0].model_copy(update={"max_runtime_ms": None})]
            return await getattr(self._harness.runtime, name)(*arguments)

        return call


class Inbox:
    """The server's end of the reports. `fates` says what becomes of the next ones."""

    def __init__(self):
        self.epoch, self.position = "first", 0
        self.fates = []
        self.reports = []
        self.runs = {}
        self.volumes = {}

    async def call(self, method, path, body=None, **query):
        fate = self.fates.pop(0) if self.fates else "stored"
        if callable(fate):
            await fate()
        if fate == "lost":
            raise UnavailableError("The report was lost.")
        if fate != "not followed":
            self.reports.append(body)
            self.runs |= {run.id: run for run in body.runs}
            self.volumes |= {volume.id: volume for volume in body.volumes}
            self.position += 1
        if fate == "receipt lost":
            raise UnavailableError("The receipt was lost.")
        stored = fate != "not followed"
        return Receipt(stored=stored, epoch=self.epoch, position=self.position).model_dump_json()


class Cluster:
    def __init__(self, harness):
        self.harness = harness
        self.runtime = UnreliableRuntime(harness)
        self.server = Inbox()
        self.now = 0
        self.restart()

    def restart(self):
        self.operator = Reconciler(self.runtime, self.server, stream=f"stream-{self.now}")
        self.operator.accept(Desired(epoch=self.server.epoch, position=0, full=True))

    def desire(self, *specs, want="running", seen=False, full=False, **fields):
        self.server.position += 1
        desired = Desired(
            epoch=self.server.epoch,
            position=self.server.position,
            full=full,
            runs=[DesiredRun(spec=spec, want=want, seen=seen) for spec in specs],
            **fields,
        )
        self.operator.accept(desired)
        return desired

    async def turn(self, advance=0):
        """One step and one report. Returns the step's deadline."""
        self.now += advance
        deadline = await self.operator.step(self.now)
        if self.operator.has_news():
            try:
                await self.operator.report(self.now)
            except UnavailableError:
                return deadline
        return deadline

    async def until(self, spec, state):
        """The run's report, once the server has heard that it is in this state."""

        async def heard():
            await self.turn(100)
            report = self.server.runs.get(spec.id)
            return report if report and report.state == state else None

        return await eventually(heard, f"the server to hear {state}")


@pytest.fixture
async def cluster(tmp_path):
    async with process_harness(tmp_path / "state") as harness:
        yield Cluster(harness)
