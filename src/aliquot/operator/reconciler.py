"""The operator's decisions. It never sleeps and has no clock, so a simulation can drive it."""

from prometheus_client import Gauge

from aliquot.model.clock import SECOND
from aliquot.model.sync import REPORT_PATH, Desired, Receipt
from aliquot.model.telemetry import REGISTRY
from aliquot.operator.activity import Activity
from aliquot.operator.attempts import Attempts, Task
from aliquot.operator.outbox import Outbox
from aliquot.operator.runs import Runs
from aliquot.operator.volumes import Volumes
from aliquot.runtimes.interface import Runtime
from aliquot.uplink.connection import Transport

_INVENTORY_EVERY_MS = 5 * SECOND

_RUNS = Gauge("aliquot_operator_runs", "Runs that it looks after.", registry=REGISTRY)
_CARDS = Gauge("aliquot_operator_cards", "Cards in its last inventory.", registry=REGISTRY)


def heartbeat_ms(runs: int) -> int:
    """About a hundred measures a second at most, yet well within the server's patience."""
    return min(max(SECOND, runs * 10), 20 * SECOND) if runs else 15 * SECOND


class Reconciler:
    """`accept`, `step` and `report` may interleave, but none may overlap itself.

    `now` is in milliseconds, on any clock that never goes back.
    """

    def __init__(self, runtime: Runtime, transport: Transport, stream: str) -> None:
        self._runtime = runtime
        self._transport = transport
        self._attempts = Attempts()
        self._outbox = Outbox(stream)
        self._volumes = Volumes(runtime, self._outbox, self._attempts)
        self._runs = Runs(runtime, self._outbox, self._volumes, self._attempts)
        self._activity = Activity()
        self._inbox: list[Desired] = []
        self._epoch: str | None = None
        self._position = 0
        self._taking_inventory = Task("Taking the inventory")
        self._sampling = Task("Sampling the runs")
        self._simulated_cards: set[str] | None = None
        """None until there has been an inventory."""
        self._last_heartbeat: int | None = None

    def accept(self, desired: Desired) -> None:
        """The next `step` acts on it."""
        self._inbox.append(desired)

    async def step(self, now: int) -> int:
        """Does what is due, and returns when to step again if nothing happens before."""
        while self._inbox:
            self._apply(self._inbox.pop(0), now)
        deadlines = [
            await self._take_inventory(now),
            await self._volumes.step(now),
            await self._runs.step(now),
        ]
        if self._simulated_cards is not None and self._runs.is_current:
            self._outbox.is_complete = True
            deadlines.append(await self._beat(self._simulated_cards, now))
        _RUNS.set(len(self._runs))
        return min(deadline for deadline in deadlines if deadline is not None)

    def has_news(self) -> bool:
        return self._outbox.has_news()

    async def report(self, now: int) -> bool:
        """Sends one report, and says whether its receipt has left work for `step`.

        If this raises, nothing is lost: call it again.
        """
        report = self._outbox.compose()
        reply = await self._transport.call("POST", REPORT_PATH, report)
        receipt = Receipt.model_validate_json(reply)
        ended = self._outbox.confirm(report, receipt)
        for outcome in ended:
            self._runs.acknowledge(outcome, receipt, now)
        return bool(ended)

    def _apply(self, desired: Desired, now: int) -> None:
        if desired.epoch == self._epoch:
            if desired.position < self._position:
                return
        elif not desired.full:
            return
        elif self._epoch is not None:
            self._outbox.start_over()  # restored from a backup, it may have forgotten anything
        self._epoch, self._position = desired.epoch, desired.position
        self._volumes.accept(desired)
        self._runs.accept(desired, now)

    async def _take_inventory(self, now: int) -> int:
        task = self._taking_inventory
        if task.due <= now and (
            inventory := await self._attempts.make(task, self._runtime.inventory, now)
        ):
            self._outbox.put_inventory(inventory.facts, inventory.nodes)
            cards = (card for node in inventory.nodes for card in node.cards)
            self._simulated_cards = {card.uuid for card in cards if card.simulated}
            _CARDS.set(sum(len(node.cards) for node in inventory.nodes))
            task.due = now + _INVENTORY_EVERY_MS
        return task.due

    async def _beat(self, simulated_cards: set[str], now: int) -> int:
        interval = heartbeat_ms(len(self._runs))
        if self._last_heartbeat is None or now >= self._last_heartbeat + interval:
            self._last_heartbeat = now
            samples = await self._attempts.make(self._sampling, self._runtime.sample, now)
            self._outbox.put_heartbeat(
                self._activity.measure(self._runs.running(), samples or {}, simulated_cards, now)
            )
        return self._last_heartbeat + interval
