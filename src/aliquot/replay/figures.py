"""The tables of a report, which the terminal and the page both show."""

from collections.abc import Callable
from dataclasses import dataclass

from aliquot.model.clock import SECOND
from aliquot.model.quantities import format_duration
from aliquot.replay.results import Result, WaitReport, Waits
from aliquot.replay.waits import SIZES

TENANTS_SHOWN = 12


@dataclass(frozen=True, slots=True)
class Figures:
    title: str
    headings: list[str]
    """One for each column after the first, which holds the labels."""
    rows: list[list[str]]


def runs_of(result: Result) -> dict[str, Result]:
    """Each run by its label."""
    return {"unchanged": result.baseline, "what if": result} if result.baseline else {"": result}


def headline(result: Result) -> str:
    text = (
        f"{_counted(result.requests.total, 'request')} on {_counted(result.fleet.nodes, 'node')} "
        f"with {_counted(result.fleet.cards, 'card')}"
    )
    text += ", with no queue." if result.span_seconds is None else "."
    return text + (f" What if: {'; '.join(result.changes)}." if result.changes else "")


def tables_of(result: Result) -> list[Figures]:
    runs = runs_of(result)
    when = "at the end" if result.span_seconds is None else "mean over time"

    def table(title: str, rows: dict[str, Callable[[Result], str]]) -> Figures:
        cells = [[label, *map(cell, runs.values())] for label, cell in rows.items()]
        return Figures(title, list(runs), [row for row in cells if any(row[1:])])

    return [
        table(
            "Requests",
            {
                "started": lambda it: f"{it.requests.started:,}",
                "dropped for lack of room": lambda it: _if_any(it.requests.dropped),
                "fit on no node": lambda it: _if_any(it.requests.never_fit),
                "larger than a user's limit": lambda it: _if_any(it.requests.over_limit),
                "cut short by a runtime cap": lambda it: _if_any(it.requests.cut_short),
                "preemptions": lambda it: _if_any(it.requests.preemptions),
                "time covered": lambda it: duration(it.span_seconds),
            },
        ),
        table(
            f"Allocation, {when}",
            {
                "cards": lambda it: _percent(it.allocation.cards_percent),
                "  asked for in all": lambda it: _percent(it.allocation.asked_percent),
                "  once 100% was asked for": lambda it: _percent(it.allocation.at_100_percent),
                "  once 130% was asked for": lambda it: _percent(it.allocation.at_130_percent),
                "  at the peak": lambda it: _percent(
                    None if it.span_seconds is None else it.allocation.peak_cards_percent
                ),
                "CPU": lambda it: _percent(it.allocation.cpu_percent),
                "memory": lambda it: _percent(it.allocation.memory_percent),
            },
        ),
        table(
            f"Waste of cards, {when}",
            {
                "free": lambda it: _percent(it.waste.free_percent),
                "free while requests waited": lambda it: _percent(
                    it.waste.free_while_waiting_percent
                ),
                "stranded": lambda it: _percent(it.waste.stranded_percent),
                "  in fragments": lambda it: _percent(it.waste.fragments_percent),
                "  by lack of CPU": lambda it: _percent(it.waste.cpu_percent),
                "  by lack of memory": lambda it: _percent(it.waste.memory_percent),
                "  by card model": lambda it: _percent(it.waste.model_percent),
            },
        ),
        *([_reservations_table(result)] if result.reservations else []),
        *(_waits_table(title, classes) for title, classes in wait_classes(result).items()),
    ]


def wait_classes(result: Result) -> dict[str, dict[str, dict[str, Waits]]]:
    """Waits by title, class and run. Of many tenants, those who waited longest."""
    reports = {label: run.waits for label, run in runs_of(result).items() if run.waits}

    def gather(part: Callable[[WaitReport], dict[str, Waits]]) -> dict[str, dict[str, Waits]]:
        classes: dict[str, dict[str, Waits]] = {}
        for label, report in reports.items():
            for name, waits in part(report).items():
                classes.setdefault(name, {})[label] = waits
        return classes

    if not reports:
        return {}
    sizes = gather(lambda it: {"all": it.all, **{SIZES[k]: v for k, v in it.by_size.items()}})
    titled = {"Waits by size": sizes}
    for level, tenants in (
        ("class", gather(lambda it: it.by_class)),
        ("organization", gather(lambda it: it.by_organization)),
        ("group", gather(lambda it: it.by_group)),
        ("user", gather(lambda it: it.by_user)),
    ):
        ranked = sorted(
            tenants.items(), key=lambda item: -max(it.mean_seconds for it in item[1].values())
        )
        cut = f" (longest {TENANTS_SHOWN} of {len(ranked):,})" if ranked[TENANTS_SHOWN:] else ""
        if len(ranked) > 1:
            titled[f"Waits by {level}{cut}"] = dict(ranked[:TENANTS_SHOWN])
    return titled


def duration(seconds: float | None) -> str:
    return "" if seconds is None else format_duration(round(seconds) * SECOND)


def _reservations_table(result: Result) -> Figures:
    rows = [
        [
            name,
            f"{it.seats:,}",
            f"{it.seats_at_start:,}",
            f"{it.waits.count if it.waits else 0:,}",
            duration(it.waits.max_seconds if it.waits else None),
        ]
        for name, it in result.reservations.items()
    ]
    return Figures("Reservations", ["seats", "held at the start", "started", "longest wait"], rows)


def _waits_table(title: str, classes: dict[str, dict[str, Waits]]) -> Figures:
    compared = any(label for runs in classes.values() for label in runs)
    rows = [
        [
            "" if position else name,
            *[label] * compared,
            f"{it.count:,}",
            *map(duration, (it.mean_seconds, it.median_seconds, it.p99_seconds, it.max_seconds)),
        ]
        for name, runs in classes.items()
        for position, (label, it) in enumerate(runs.items())
    ]
    return Figures(title, [*[""] * compared, "count", "mean", "median", "p99", "longest"], rows)


def _percent(value: float | None) -> str:
    return "" if value is None else f"{value:.2f}%"


def _if_any(count: int) -> str:
    return f"{count:,}" if count else ""


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
