"""Feeds a trace to the scheduler, and records where and when each task ran."""

import heapq
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple

from aliquot.model.errors import InvalidError, TooLargeError
from aliquot.replay.scenario import Scenario, tenant_of
from aliquot.replay.terms import Terms, id_of, node_of
from aliquot.replay.trace import Machine, Task, Trace
from aliquot.scheduler.core import Scheduler
from aliquot.scheduler.values import Booking, Earmark, Request
from aliquot.tables.rows import quoted

MAX_REPEATS = 1_000_000
_NEVER = 2**62


class Place(NamedTuple):
    machine: int
    cards: tuple[int, ...]


@dataclass(slots=True)
class Stay:
    """Where and when a task ran, with a place for each member. Without a queue, times are 0."""

    places: tuple[Place, ...]
    queued_at: int
    started_at: int
    ended_at: int
    preempted: bool = False


@dataclass(slots=True)
class Outcome:
    """Tasks and machines are named by their place in the lists."""

    trace: Trace
    scenario: Scenario
    machines: list[Machine]
    tasks: list[Task]
    """The trace's, as the scenario changed and repeated them."""
    stays: dict[int, list[Stay]] = field(default_factory=dict)
    """In order of admission. A task has one more for each time that it was preempted."""
    never_fit: list[int] = field(default_factory=list)
    over_limit: list[int] = field(default_factory=list)
    seats_at_start: dict[str, int] = field(default_factory=dict)
    """For each reservation, the seats that it had when it began."""


def simulate(trace: Trace, scenario: Scenario) -> Outcome:
    replay = _Replay(trace, scenario)
    if trace.timed:
        replay.run_queue()
    else:
        replay.place_in_order()
    return replay.outcome


class _Replay:
    def __init__(self, trace: Trace, scenario: Scenario) -> None:
        self.trace = trace
        self.scenario = scenario
        self.tasks = [
            replace(task, spot=True) if task.best_effort and scenario.best_effort_as_spot else task
            for task in trace.tasks
        ]
        machines = scenario.fleet(trace)
        self.outcome = Outcome(trace, scenario, machines, self.tasks)
        self.terms = Terms(machines, scenario.limits)
        self.scheduler = Scheduler(packing=scenario.packing, order=scenario.order)
        self.ends: list[tuple[int, int, int]] = []
        """When, which task, and which of its stays."""
        self.running: set[int] = set()
        self.waiting_spot = 0
        for index, machine in enumerate(machines):
            self.scheduler.put_node(node_of(index, machine))
        for scope, weight in scenario.weight_by_scope(trace).items():
            self.scheduler.set_weight(scope, weight)
        for booked in trace.reservations:
            if (shape := self.terms.shape_of(booked.need)) is None:
                raise InvalidError(f"A seat of {quoted(booked.name)} fits on no node.")
            organization, group, _ = tenant_of(booked.owner)
            times = booked.starts_at, booked.ends_at
            earmark = Earmark(booked.name, organization, group, shape, booked.seats, *times)
            self.scheduler.put_earmark(earmark)

    def place_in_order(self) -> None:
        for index in range(len(self.tasks)):
            request = self._request(index)
            if request and (booking := self.scheduler.place_now(request, 0)):
                self._start(booking, 0)

    def run_queue(self) -> None:
        tasks, scheduler, backlog = self.tasks, self.scheduler, self.scenario.spot_backlog
        times = [task.arrives_at for task in tasks]
        now = min(times)
        repeat_from, repeat_until = self.scenario.span_of(self.trace) or (now, max(times))
        repeats = self._repeats() if backlog else iter(())
        arrivals = deque(sorted(range(len(tasks)), key=lambda index: tasks[index].arrives_at))
        while now < _NEVER:
            while self.ends and self.ends[0][0] <= now:
                self._end(*heapq.heappop(self.ends)[1:])
            while arrivals and tasks[arrivals[0]].arrives_at <= now:
                self._enqueue(arrivals.popleft())
            self._plan(now)
            while repeat_from <= now <= repeat_until and self.waiting_spot < backlog:
                for _ in range(backlog - self.waiting_spot):
                    tasks.append(replace(next(repeats), arrives_at=now))
                    self._enqueue(len(tasks) - 1)
                self._plan(now)
            now = min(
                tasks[arrivals[0]].arrives_at if arrivals else _NEVER,
                self.ends[0][0] if self.ends else _NEVER,
                repeat_from if backlog and now < repeat_from else _NEVER,
                scheduler.next_deadline() or _NEVER,
            )

    def _repeats(self) -> Iterator[Task]:
        """Takes the spot tasks that can start out of the trace, to come round again and again."""
        spot = list(filter(self._is_repeated, self.tasks))
        if not spot:
            raise InvalidError("--spot-backlog needs spot requests: add --spot, or a column spot.")
        self.tasks[:] = [task for task in self.tasks if not self._is_repeated(task)]

        def copy(number: int) -> Task:
            if number == MAX_REPEATS:
                raise TooLargeError(
                    f"--spot-backlog takes more than {MAX_REPEATS:,} requests; narrow --between."
                )
            turn, task = number // len(spot), spot[number % len(spot)]
            return replace(task, name=f"{task.name}#{turn + 1}") if turn else task

        return map(copy, count())

    def _plan(self, now: int) -> None:
        for booking in self.scheduler.plan(now, limit=len(self.tasks) + 1):
            self._start(booking, now)
        for preemption in self.scheduler.take_preemptions():
            index = int(preemption.victim)
            stays = self.outcome.stays[index]
            if now + self.scenario.grace_ms < stays[-1].ended_at:
                stays[-1].ended_at, stays[-1].preempted = now + self.scenario.grace_ms, True
                heapq.heappush(self.ends, (stays[-1].ended_at, index, len(stays)))
        for booked in self.trace.reservations:
            if booked.starts_at <= now and booked.name not in self.outcome.seats_at_start:
                held = self.scheduler.seats_held(now).get(booked.name, 0)
                self.outcome.seats_at_start[booked.name] = held

    def _enqueue(self, index: int) -> None:
        if request := self._request(index):
            self.scheduler.enqueue(request)
            self.waiting_spot += request.spot

    def _start(self, booking: Booking, now: int) -> None:
        index = int(booking.id)
        task, earlier = self.tasks[index], self.outcome.stays.setdefault(index, [])
        places = tuple(
            Place(int(node), tuple(sorted(int(card.partition("/")[2]) for card in cards)))
            for node, cards in booking.placements
        )
        # What was done before a preemption is kept, as by a checkpoint.
        left = task.lasts_ms - sum(stay.ended_at - stay.started_at for stay in earlier)
        ends_at = min(now + left, _NEVER if booking.ends_by is None else booking.ends_by)
        earlier.append(
            Stay(places, earlier[-1].ended_at if earlier else task.arrives_at, now, ends_at)
        )
        heapq.heappush(self.ends, (ends_at, index, len(earlier)))
        self.running.add(index)
        self.waiting_spot -= task.spot

    def _end(self, index: int, number: int) -> None:
        stays = self.outcome.stays[index]
        if index in self.running and number == len(stays):
            self.running.remove(index)
            self.scheduler.release(id_of(index), stays[-1].ended_at)
            if stays[-1].preempted:
                self._enqueue(index)

    def _is_repeated(self, task: Task) -> bool:
        need = task.need
        return task.spot and bool(self.terms.shape_of(need)) and self.scenario.limits.allow(need)

    def _request(self, index: int) -> Request | None:
        task = self.tasks[index]
        shape = self.terms.shape_of(task.need)
        if shape is None or not self.scenario.limits.allow(task.need):
            (self.outcome.over_limit if shape else self.outcome.never_fit).append(index)
            return None
        tenant, quotas = self.terms.account_of(task.owner)
        cap = min(filter(None, (task.max_runtime_ms, self.scenario.max_runtime_ms)), default=None)
        return Request(
            id_of(index),
            shape,
            task.arrives_at,
            tenant,
            task.priority,
            cap,
            quotas,
            task.spot,
            index,
        )
