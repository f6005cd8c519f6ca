"""Feeds a trace to the scheduler, and records where and when each task ran."""

import heapq
from collections import deque
from dataclasses import dataclass, field
from functools import cache

from aliquot.model.quantities import WHOLE_CARD
from aliquot.replay.scenario import Scenario, tenant_of
from aliquot.replay.trace import CARD_MILLI, Machine, Need, Owner, Task, Trace
from aliquot.scheduler.core import Scheduler
from aliquot.scheduler.values import Booking, Card, Node, Option, Quota, Request, Shape, Tenant

# A trace asks for the same part of a card's VRAM and cores, so any size in whole thousandths is
# exact for every model.
_VRAM_A_MILLI = 80
_CORES_A_MILLI = WHOLE_CARD // CARD_MILLI


@dataclass(frozen=True, slots=True)
class Stay:
    """Where and when a task ran. Without a queue, both times are 0."""

    machine: int
    cards: tuple[int, ...]
    started_at: int
    ended_at: int


@dataclass(slots=True)
class Outcome:
    """Tasks and machines are named by their place in the lists."""

    trace: Trace
    scenario: Scenario
    machines: list[Machine]
    stays: dict[int, Stay] = field(default_factory=dict)
    """In order of admission."""
    never_fit: list[int] = field(default_factory=list)
    over_limit: list[int] = field(default_factory=list)


def simulate(trace: Trace, scenario: Scenario) -> Outcome:
    replay = _Replay(trace, scenario)
    if trace.timed:
        replay.run_queue()
    else:
        replay.place_in_order()
    return replay.outcome


class _Replay:
    def __init__(self, trace: Trace, scenario: Scenario) -> None:
        self.tasks = trace.tasks
        self.scenario = scenario
        self.machines = scenario.fleet(trace)
        self.outcome = Outcome(trace, scenario, self.machines)
        self.kinds = list(
            {(it.model, it.cards, it.cpu_milli, it.memory_mib): it for it in self.machines}.values()
        )
        self.shape_of = cache(self._shape_of)
        self.account_of = cache(self._account_of)
        self.scheduler = Scheduler(packing=scenario.packing, order=scenario.order)
        for index, machine in enumerate(self.machines):
            self.scheduler.put_node(_node(index, machine))
        for scope, weight in scenario.weight_by_scope(trace).items():
            self.scheduler.set_weight(scope, weight)

    def place_in_order(self) -> None:
        for index in range(len(self.tasks)):
            request = self._request(index)
            if request and (booking := self.scheduler.place_now(request, 0)):
                self._record(booking, 0)

    def run_queue(self) -> None:
        tasks, scheduler = self.tasks, self.scheduler
        arrivals = deque(sorted(range(len(tasks)), key=lambda index: tasks[index].arrives_at))
        ends: list[tuple[int, str]] = []
        now = tasks[arrivals[0]].arrives_at
        while True:
            while ends and ends[0][0] <= now:
                scheduler.release(heapq.heappop(ends)[1], now)
            while arrivals and tasks[arrivals[0]].arrives_at <= now:
                if request := self._request(arrivals.popleft()):
                    scheduler.enqueue(request)
            for booking in scheduler.plan(now, limit=len(tasks)):
                heapq.heappush(ends, (self._record(booking, now).ended_at, booking.id))

            upcoming = [tasks[arrivals[0]].arrives_at] if arrivals else []
            upcoming += [ends[0][0]] if ends else []
            if not upcoming:
                return
            deadline = scheduler.next_deadline()
            if deadline is not None and deadline > now:
                upcoming.append(deadline)
            now = min(upcoming)

    def _request(self, index: int) -> Request | None:
        """None for what the live platform would refuse at once."""
        task = self.tasks[index]
        shape = self.shape_of(task.need)
        if shape is None:
            self.outcome.never_fit.append(index)
            return None
        if not self.scenario.limits.allow(task.need):
            self.outcome.over_limit.append(index)
            return None
        tenant, quotas = self.account_of(task.owner)
        return Request(
            _id(index), shape, task.arrives_at, tenant, task.priority, self._cap(task), quotas
        )

    def _record(self, booking: Booking, now: int) -> Stay:
        task = self.tasks[int(booking.id)]
        (placement,) = booking.placements
        cards = tuple(sorted(int(card.partition("/")[2]) for card in placement.cards))
        lasts = min(task.lasts_ms, self._cap(task) or task.lasts_ms)
        stay = Stay(int(placement.node), cards, now, now + lasts)
        self.outcome.stays[int(booking.id)] = stay
        return stay

    def _cap(self, task: Task) -> int | None:
        return min(filter(None, (task.max_runtime_ms, self.scenario.max_runtime_ms)), default=None)

    def _shape_of(self, need: Need) -> Shape | None:
        """None if the need would not fit on any node even if that were empty."""
        models = {
            kind.model
            for kind in self.kinds
            if need.accepts(kind.model)
            and need.cards <= kind.cards
            and need.cpu_milli <= kind.cpu_milli
            and need.memory_mib <= kind.memory_mib
        }
        if not models:
            return None
        if not need.cards:
            allowed = (_id(at) for at, it in enumerate(self.machines) if need.accepts(it.model))
            nodes = frozenset(allowed) if need.models else None
            return Shape((Option(need.cpu_milli, need.memory_mib),), nodes=nodes)
        accepted = {kind.model for kind in self.kinds if kind.cards and need.accepts(kind.model)}
        return Shape(
            tuple(
                Option(
                    need.cpu_milli,
                    need.memory_mib,
                    need.cards,
                    model,
                    vram_mib=need.card_milli * _VRAM_A_MILLI,
                    cores=need.card_milli * _CORES_A_MILLI,
                    exclusive=need.card_milli == CARD_MILLI,
                )
                for model in sorted(accepted)
            )
        )

    def _account_of(self, owner: Owner) -> tuple[Tenant, tuple[Quota, ...]]:
        tenant, limits = tenant_of(owner), self.scenario.limits
        if not limits.any():
            return tenant, ()
        quota = Quota(
            tenant.user,
            "the user",
            sessions=limits.sessions,
            cores=None if limits.card_milli is None else limits.card_milli * _CORES_A_MILLI,
            cpu_milli=limits.cpu_milli,
            memory_mib=limits.memory_mib,
        )
        return tenant, (quota,)


def _id(index: int) -> str:
    """Ids sort in file order, so that names never decide a tie."""
    return f"{index:07d}"


def _node(index: int, machine: Machine) -> Node:
    cards = tuple(
        Card(f"{_id(index)}/{at:02d}", machine.model, CARD_MILLI * _VRAM_A_MILLI, CARD_MILLI)
        for at in range(machine.cards)
    )
    return Node(_id(index), machine.cpu_milli, machine.memory_mib, cards)
