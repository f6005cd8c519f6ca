"""The real operator as one simulated program, with its own clock and its link to the server."""

import asyncio
from functools import partial
from traceback import format_exception
from urllib.parse import urlencode

from aliquot.model import sync
from aliquot.model.clock import DAY
from aliquot.model.errors import UnavailableError
from aliquot.operator.loop import Loop
from tests.simulation.clocks import Clock, VirtualLoop
from tests.simulation.hardware import Hardware
from tests.simulation.network import Request

_CALL_SECONDS = 30


class Cluster:
    def __init__(self, dice, network, model, name: str, nodes) -> None:
        self._dice, self._network, self._model = dice, network, model
        self.name = name
        self.key = f"operator-key-of-{name}".ljust(32, "0")
        self.clock = Clock(dice.randrange(1, DAY), pace=dice.choice([1, 1, 0.9, 1.001, 1.2]))
        self.hardware = Hardware(dice, self.clock, nodes)
        self._loop = None

    @property
    def is_up(self) -> bool:
        return self._loop is not None

    def start(self) -> None:
        self._desired: list[bytes] = []
        self.hardware.doorbell = asyncio.Event()
        self._loop = VirtualLoop(self.clock, self._raised)
        self._loop.spawn(Loop(self.hardware, self).run())

    def kill(self) -> None:
        self._loop.kill()
        self._loop, self.hardware.kills_operator = None, False

    def run_due(self) -> None:
        if self.is_up:
            self._loop.run_due()
            if self.hardware.kills_operator:
                self.kill()

    async def call(self, method, path, body=None, **query) -> bytes:
        """The operator's `Transport`."""
        name = path.removeprefix(f"{sync.PREFIX}/")
        if name == "readings":  # the hardware has none, so they are not worth a step
            return b""
        replied = self._loop.create_future()
        request = Request(self.name, name, method, path, self.key, urlencode(query))
        request.answer = lambda reply: replied.done() or replied.set_result(reply)
        if body:
            request.body, request.summary = body.model_dump_json().encode(), _summary(body)
            request.committed = partial(self._model.report, self.name, body)
        self._network.send(request)
        try:
            async with asyncio.timeout(_CALL_SECONDS + query.get("wait", 0)):
                reply = await replied
        except TimeoutError:
            reply = None
        finally:
            request.answer = None
        if reply and reply.status not in (200, 503):
            self._dice.fail("errors", f"{path} answered {reply}")
        self._dice.note("reply", f"{name} {reply.status if reply else 'missing'}", self.name)
        if not reply or reply.status != 200:
            raise UnavailableError("The server cannot be reached.")
        if path != sync.DESIRED_PATH:
            return reply.body
        if self._desired and self._dice.strikes("old desired state repeated", 0.03):
            return self._dice.choice(self._desired[-5:])
        self._desired.append(reply.body)
        return reply.body

    def _raised(self, error) -> None:
        self._dice.fail("errors", "the operator raised " + "".join(format_exception(error)))


def _summary(report: sync.Report) -> str:
    runs = [f"{run.id} {run.cause or run.state} {run.running_ms}" for run in report.runs]
    beat = "" if report.measures is None else f" {len(report.measures)} measures"
    return f"#{report.sequence}{' full' * report.full}{beat} {', '.join(runs)}"
