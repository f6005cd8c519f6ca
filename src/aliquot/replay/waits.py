"""How long tasks waited."""

import math
import statistics
from collections import defaultdict
from collections.abc import Callable

from aliquot.model.clock import SECOND
from aliquot.replay.results import Booked, WaitReport, Waits
from aliquot.replay.simulate import Outcome
from aliquot.replay.trace import CARD_MILLI, Need, Task

SIZES = {
    "no_card": "no card",
    "slice": "part of a card",
    "one_card": "1 card",
    "two_or_three_cards": "2 or 3 cards",
    "four_or_more_cards": "4 or more cards",
}


def size_of(need: Need) -> str:
    if need.cards >= 2:
        return "four_or_more_cards" if need.cards >= 4 else "two_or_three_cards"
    if not need.cards:
        return "no_card"
    return "one_card" if need.card_milli == CARD_MILLI else "slice"


def reservations_of(outcome: Outcome) -> dict[str, Booked]:
    report = {}
    for booked in outcome.trace.reservations:
        waits = [
            (first.started_at - max(first.queued_at, booked.starts_at)) / SECOND
            for index, (first, *_) in outcome.stays.items()
            if outcome.tasks[index].owner[:2] == booked.owner[:2] and not outcome.tasks[index].spot
            if first.started_at >= booked.starts_at and first.queued_at < booked.ends_at
        ]
        report[booked.name] = Booked(
            seats=booked.seats,
            seats_at_start=outcome.seats_at_start.get(booked.name, 0),
            waits=_summary(waits) if waits else None,
        )
    return report


def waits_of(outcome: Outcome) -> WaitReport | None:
    tasks = outcome.tasks
    window = outcome.scenario.span_of(outcome.trace)
    waits = [
        (tasks[index], sum(stay.started_at - stay.queued_at for stay in stays) / SECOND)
        for index, stays in outcome.stays.items()
        if window is None or window[0] <= tasks[index].arrives_at <= window[1]
    ]
    if not waits:
        return None

    def by(key: Callable[[Task], str]) -> dict[str, Waits]:
        classes = defaultdict(list)
        for task, wait in waits:
            classes[key(task)].append(wait)
        return {name: _summary(classes[name]) for name in sorted(classes) if name}

    by_size = by(lambda task: size_of(task.need))
    return WaitReport(
        all=_summary([wait for _, wait in waits]),
        by_size={size: by_size[size] for size in SIZES if size in by_size},
        by_class=by(lambda task: "spot" if task.spot else "guaranteed"),
        by_organization=by(lambda task: task.owner.organization),
        by_group=by(lambda task: task.owner.group and task.owner.group_path),
        by_user=by(lambda task: task.owner.user),
    )


def _summary(seconds: list[float]) -> Waits:
    ordered = sorted(seconds)
    return Waits(
        count=len(ordered),
        mean_seconds=round(statistics.fmean(ordered), 3),
        median_seconds=round(statistics.median(ordered), 3),
        p99_seconds=ordered[math.ceil(len(ordered) * 99 / 100) - 1],
        max_seconds=ordered[-1],
    )
