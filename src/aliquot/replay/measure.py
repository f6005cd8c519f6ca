"""From where and when tasks ran to allocation, waste and waits."""

import math
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from aliquot.model.clock import SECOND
from aliquot.replay.books import Books
from aliquot.replay.results import Allocation, Counts, Fleet, Result, Waste
from aliquot.replay.simulate import Outcome, Stay
from aliquot.replay.trace import CARD_MILLI, Need
from aliquot.replay.waits import reservations_of, waits_of
from aliquot.tables.rows import quoted

_CURVE_POINTS = 240

Curve = list[tuple[float, float]]


@dataclass(frozen=True, slots=True)
class Measured:
    """Curves run over seconds from the first arrival or, with no queue, percent asked for."""

    result: Result
    allocated: Curve
    stranded: Curve
    waiting: Curve


def measure(outcome: Outcome) -> Measured:
    refused = set(outcome.never_fit)
    needs = (task.need for at, task in enumerate(outcome.tasks) if at not in refused)
    books = Books(outcome.machines, needs)
    return (_over_time if outcome.trace.timed else _as_it_fills)(outcome, books)


def _as_it_fills(outcome: Outcome, books: Books) -> Measured:
    tasks = outcome.tasks
    capacity = _capacity(outcome)
    allocated: Curve = [(0, 0)]
    stranded: Curve = [(0, _percent(books.stranded().sum(), capacity))]
    asked = at_100 = at_130 = 0
    for index, task in enumerate(tasks):
        for stay in outcome.stays.get(index, ()):
            books.hold(task.need, stay)
        # The experiment counts the request that crosses 130%, but not the one that crosses 100%.
        if 10 * asked < 13 * capacity:
            at_130 = books.card_milli
        asked += task.need.total_milli
        if asked <= capacity:
            at_100 = books.card_milli
        if index % math.ceil(len(tasks) / _CURVE_POINTS) == 0 or index == len(tasks) - 1:
            allocated.append((_percent(asked, capacity), _percent(books.card_milli, capacity)))
            stranded.append((_percent(asked, capacity), _percent(books.stranded().sum(), capacity)))

    result = _result(outcome, _snapshot(books), books.card_milli)
    result.allocation.asked_percent = _percent(asked, capacity)
    if 0 < capacity <= asked:
        result.allocation.at_100_percent = _percent(at_100, capacity)
    if 0 < 13 * capacity <= 10 * asked:
        result.allocation.at_130_percent = _percent(at_130, capacity)
    return Measured(result, allocated, stranded, [])


def _over_time(outcome: Outcome, books: Books) -> Measured:
    tasks, capacity = outcome.tasks, _capacity(outcome)
    events: list[tuple[int, int, Need, Stay]] = []
    for index, stays in outcome.stays.items():
        for stay in stays:
            changes = (stay.queued_at, 0), (stay.started_at, 1), (stay.ended_at, -1)
            events += [(time, sign, tasks[index].need, stay) for time, sign in changes]
    if window := outcome.scenario.span_of(outcome.trace):
        events = [(min(max(event[0], window[0]), window[1]), *event[1:]) for event in events]
    times, snapshots, queue = [], [], []
    waiting = 0
    for time, together in groupby(sorted(events, key=itemgetter(0)), key=itemgetter(0)):
        for _, sign, need, stay in together:
            waiting += (sign == 0) - (sign == 1)
            if sign:
                books.hold(need, stay, sign)
        times.append(time)
        snapshots.append(_snapshot(books))
        queue.append(waiting)
    if window:
        # Before the first event and after the last, the fleet is empty.
        times = [window[0], *times, window[1]]
        snapshots, queue = [_snapshot(books), *snapshots, _snapshot(books)], [0, *queue, 0]
    if len(times) < 2:
        result = _result(outcome, _snapshot(books), 0)
        result.span_seconds, result.waits = 0, waits_of(outcome)
        return Measured(result, [], [], [])

    # Each snapshot holds until the next.
    seconds = (np.array(times) - times[0]) / SECOND
    lengths, span = np.diff(seconds), float(seconds[-1])
    held, queued = np.array(snapshots[:-1]), np.array(queue[:-1], dtype=np.float64)
    result = _result(outcome, lengths @ held / span, held[:, 0].max())
    result.span_seconds, result.waits = span, waits_of(outcome)
    if (busy := lengths * (queued > 0)).any():
        free = busy @ (capacity - held[:, 0]) / busy.sum()
        result.waste.free_while_waiting_percent = _percent(free, capacity)

    def curve(values: NDArray[np.float64]) -> Curve:
        edges = np.linspace(0, span, _CURVE_POINTS + 1)
        area = np.interp(edges, seconds, np.concatenate([[0], np.cumsum(values * lengths)]))
        middles, means = (edges[:-1] + edges[1:]) / 2, np.diff(area) / np.diff(edges)
        return list(zip(middles.tolist(), means.tolist(), strict=True))

    percent = 100 / max(capacity, 1)
    stranded = held[:, 3:].sum(axis=1)
    return Measured(result, curve(held[:, 0] * percent), curve(stranded * percent), curve(queued))


def _snapshot(books: Books) -> NDArray[np.float64]:
    return np.array([books.card_milli, books.cpu_milli, books.memory_mib, *books.stranded()])


def _result(outcome: Outcome, snapshot: NDArray[np.float64], peak: float) -> Result:
    tasks, machines, capacity = outcome.tasks, outcome.machines, _capacity(outcome)
    cards, cpu, memory, *stranded = snapshot.tolist()
    by_model, by_fragments, by_cpu, by_memory = (_percent(part, capacity) for part in stranded)
    never_fit, over_limit = len(outcome.never_fit), len(outcome.over_limit)
    return Result(
        changes=outcome.scenario.changes(),
        fleet=Fleet(nodes=len(machines), cards=capacity // CARD_MILLI),
        requests=Counts(
            total=len(tasks),
            started=len(outcome.stays),
            dropped=len(tasks) - len(outcome.stays) - never_fit - over_limit,
            never_fit=never_fit,
            over_limit=over_limit,
            cut_short=sum(
                sum(stay.ended_at - stay.started_at for stay in stays) < tasks[index].lasts_ms
                for index, stays in outcome.stays.items()
            ),
            preemptions=sum(stay.preempted for stays in outcome.stays.values() for stay in stays),
        ),
        allocation=Allocation(
            cards_percent=_percent(cards, capacity),
            cpu_percent=_percent(cpu, sum(machine.cpu_milli for machine in machines)),
            memory_percent=_percent(memory, sum(machine.memory_mib for machine in machines)),
            peak_cards_percent=_percent(peak, capacity),
        ),
        waste=Waste(
            free_percent=_percent(capacity - cards, capacity),
            stranded_percent=_percent(sum(stranded), capacity),
            model_percent=by_model,
            fragments_percent=by_fragments,
            cpu_percent=by_cpu,
            memory_percent=by_memory,
        ),
        reservations=reservations_of(outcome),
        notes=_notes(outcome),
    )


def _notes(outcome: Outcome) -> list[str]:
    tasks, notes = outcome.tasks, list(outcome.trace.notes)
    for indices, why in (
        (outcome.never_fit, "fit on no node, even an empty one"),
        (outcome.over_limit, "are larger than a limit on their user"),
    ):
        if indices:
            names = ", ".join(quoted(tasks[index].name) for index in indices[:3])
            more = f" and {len(indices) - 3:,} more" if indices[3:] else ""
            notes.append(f"Left out requests that {why}: {names}{more}.")
    asked = {model for task in tasks for model in task.need.models}
    if absent := sorted(asked - {machine.model for machine in outcome.machines}):
        notes.append(
            f"Requests name models that no node has: {', '.join(map(quoted, absent[:8]))}."
        )
    if outcome.scenario.limits.any() and not all(task.owner.user for task in tasks):
        notes.append("Requests that name no user share one user's limits.")
    return notes


def _capacity(outcome: Outcome) -> int:
    return CARD_MILLI * sum(machine.cards for machine in outcome.machines)


def _percent(part: float, whole: float) -> float:
    return round(100 * float(part) / whole, 2) if whole else 0.0
