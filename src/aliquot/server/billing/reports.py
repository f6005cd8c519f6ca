"""A period's use as a table, and as curves to plot."""

from functools import reduce
from itertools import pairwise

from aliquot.model.api.reports import (
    Dimension,
    ReportCurve,
    ReportRow,
    Step,
    UsageReport,
    UsageSums,
)
from aliquot.model.clock import DAY, next_month_start
from aliquot.model.quantities import format_credits
from aliquot.server.billing.calendar import date_of, start_of
from aliquot.server.billing.naming import format_hours, names_of
from aliquot.server.billing.rollups import minus, plus
from aliquot.server.billing.totals import Selection, Totals
from aliquot.server.db.transaction import Transaction
from aliquot.server.sessions.usage import Use

_MOST_CURVES = 7
_PLOTTED = ("cost", "card_ms")
_LONGEST_DAYS: dict[Step, int] = {"day": 62, "week": 26 * 7, "month": 5 * 366}


def report(
    tx: Transaction, selection: Selection, by: Dimension, since: int, until: int, plot: bool
) -> UsageReport:
    label = by if by == "region" else f"{by}_id"
    found = Totals(tx, selection, [label]).between(since, until)
    used = {id_: use for (id_,), use in found.items()}
    names = names_of(tx, label, used)
    ranked = sorted(used, key=lambda id_: (-used[id_].cost, -used[id_].card_ms, names[id_]))
    days = (until - since) // DAY
    step: Step = next((step for step, most in _LONGEST_DAYS.items() if days <= most), "year")
    edges = _edges(since, until, step) if plot else []
    return UsageReport(
        by=by,
        since=date_of(since),
        until=date_of(until),
        total=UsageSums(**_figures(reduce(plus, used.values(), Use()))),
        rows=[ReportRow(id=id_, name=names[id_], **_figures(used[id_])) for id_ in ranked],
        step=step,
        starts=[date_of(edge) for edge in edges[:-1]],
        curves=_curves(tx, selection, label, ranked, names, edges) if plot and used else [],
    )


def _figures(use: Use) -> dict[str, str]:
    return {
        "credits": format_credits(use.cost),
        "refunded": format_credits(use.refunded),
        "written_off": format_credits(use.written_off),
        "hours": format_hours(use.running_ms),
        "card_hours": format_hours(use.card_ms),
    }


def _edges(since: int, until: int, step: Step) -> list[int]:
    edges = [since]
    while (at := edges[-1]) < until:
        day = date_of(at)
        following = {
            "day": at + DAY,
            "week": at + (7 - day.weekday()) * DAY,
            "month": next_month_start(at),
            "year": start_of(day.replace(day.year + 1, 1, 1)),
        }
        edges.append(min(until, following[step]))
    return edges


def _curves(
    tx: Transaction,
    selection: Selection,
    label: str,
    ranked: list[str],
    names: dict[str, str],
    edges: list[int],
) -> list[ReportCurve]:
    shown = ranked[:_MOST_CURVES]
    totals = Totals(tx, selection.narrowed(label, shown), [label], _PLOTTED)
    at_edges = [totals.before(edge) for edge in edges]
    curves = [_curve(id_, names[id_], [each[id_,] for each in at_edges]) for id_ in shown]
    if len(ranked) > len(shown):
        overall = Totals(tx, selection, [], _PLOTTED)
        rest = [
            reduce(minus, each.values(), overall.before(edge)[()])
            for edge, each in zip(edges, at_edges, strict=True)
        ]
        curves.append(_curve(None, "Others", rest))
    return curves


def _curve(id_: str | None, name: str, totals: list[Use]) -> ReportCurve:
    steps = [minus(after, before) for before, after in pairwise(totals)]
    return ReportCurve(
        id=id_,
        name=name,
        credits=[format_credits(use.cost) for use in steps],
        card_hours=[format_hours(use.card_ms) for use in steps],
    )
