"""From a question about one metric to lines, made only of what the caller may see."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection, or_, select

from aliquot.model.api.monitoring import Chart, ChartLine, Combine, MetricQuery
from aliquot.model.clock import HOUR
from aliquot.model.errors import TooLargeError
from aliquot.model.ids import is_id
from aliquot.server.monitoring.frames import COUNT, MEAN, PEAK, WIDTH, Frame, merge, unpack
from aliquot.server.monitoring.monitor import Monitor
from aliquot.server.monitoring.series import Family, Labels, Metric
from aliquot.server.monitoring.sight import require_labels, require_sight, visible_subjects
from aliquot.server.monitoring.slots import coarsest_tier
from aliquot.server.monitoring.store_tables import TICKS, TIERS, Tier, frames, head, subjects
from aliquot.server.web.caller import Caller

_MAX_POINTS = 800
_MAX_CELLS = 12_000_000
"""Lines times steps, before the limit on lines applies."""
_MAX_SUBJECTS = 200_000

_Floats = NDArray[np.float64]


class _Axis(NamedTuple):
    tier: Tier
    times: range
    sampled_at: int
    pace: int


class _Subject(NamedTuple):
    column: int
    steps: slice
    line: int


def chart(
    monitor: Monitor,
    caller: Caller,
    queries: Sequence[MetricQuery],
    since: int,
    until: int,
    now: int,
) -> Chart:
    asked = [(*monitor.find(query.metric), query) for query in queries]
    for family, _, query in asked:
        require_sight(caller, family)
        require_labels(family, [*query.where, *query.by])
    reach = min(coarsest_tier(family) for family, _, _ in asked)
    lines, omitted = [], 0
    with monitor.store.annex.read() as connection:
        axis = _axis(connection, since, until, now, reach)
        for family, metric, query in asked:
            names, table = _lines(connection, caller, axis, family, metric, query)
            ranked = _highest_first(table)
            omitted += max(0, len(ranked) - query.limit)
            lines += [
                _line(metric, query, names[row], table[row], alone=len(asked) == 1)
                for row in ranked[: query.limit]
            ]
    times = [at // 1000 for at in axis.times]
    return Chart(times=times, step_seconds=axis.tier.step // 1000, lines=lines, omitted=omitted)


def hours_by_group(
    monitor: Monitor, caller: Caller, name: str, since: int, now: int
) -> dict[str, float]:
    """A metric summed over the time in which it was measured, from the step that holds `since`."""
    family, _ = monitor.find(name)
    with monitor.store.annex.read() as connection:
        axis = _axis(connection, since, now, now, coarsest_tier(family))
        query = MetricQuery(metric=name, by=["group"])
        names, by_shard = _subjects(connection, caller, axis, family, query)
        hours: dict[str, float] = defaultdict(float)
        for shard, block in _read(connection, axis, name, list(by_shard)):
            amounts = block[:, MEAN].astype(np.float64) * block[:, COUNT] * axis.pace / HOUR
            for column, steps, line in by_shard[shard]:
                if not np.isnan(amounts[steps, column]).all():
                    hours[names[line]["group_id"]] += float(np.nansum(amounts[steps, column]))
    return {group_id: round(amount, 3) for group_id, amount in hours.items()}


def _axis(connection: Connection, since: int, until: int, now: int, reach: Tier) -> _Axis:
    """The finest tier that still has the whole period."""
    sampled_at, pace = connection.execute(select(head)).one()
    since, until = max(since, now - reach.kept), min(until, now)
    tier = next(
        tier
        for tier in TIERS
        if tier is reach
        or (
            tier.step >= pace
            and since >= now - tier.kept - tier.step
            and until - since <= _MAX_POINTS * tier.step
        )
    )
    return _Axis(tier, range(tier.floor(since), until + 1, tier.step), sampled_at, pace)


def _lines(
    connection: Connection,
    caller: Caller,
    axis: _Axis,
    family: Family,
    metric: Metric,
    query: MetricQuery,
) -> tuple[list[Labels], _Floats]:
    names, by_shard = _subjects(connection, caller, axis, family, query)
    if len(names) * len(axis.times) > _MAX_CELLS:
        raise TooLargeError(f"That makes {len(names):,} lines: filter, or take a shorter period.")
    combine: Combine = query.combine or metric.combine
    fold = {"max": np.fmax, "min": np.fmin}.get(combine, _add)
    table = np.full((len(names), len(axis.times)), np.nan)
    counts = np.zeros(table.shape, np.int32)
    ticks = None
    if family.is_brief and combine == "sum" and not query.peak:
        ticks = dict(_read(connection, axis, TICKS, [0])).get(0)
    for shard, block in _read(connection, axis, metric.name, list(by_shard)):
        values = block[:, PEAK if query.peak else MEAN]
        if ticks is not None:
            values = values * block[:, COUNT] / np.maximum(ticks[:, COUNT, :1], 1)
        for column, steps, line in by_shard[shard]:
            own = values[steps, column]
            table[line, steps] = fold(table[line, steps], own)
            counts[line, steps] += ~np.isnan(own)
    return names, table / np.maximum(counts, 1) if combine == "mean" else table


def _add(total: _Floats, more: Frame) -> _Floats:
    """A gap only where both are."""
    return np.where(np.isnan(total), more, np.where(np.isnan(more), total, total + more))


def _subjects(
    connection: Connection, caller: Caller, axis: _Axis, family: Family, query: MetricQuery
) -> tuple[list[Labels], Mapping[int, list[_Subject]]]:
    """The labels of each line, and by shard the subjects that go into them."""
    times, labels = axis.times, subjects.c.labels
    wanted = select(subjects.c.slot, subjects.c.since, subjects.c.until, labels).where(
        subjects.c.kind == family.kind,
        subjects.c.since < times.stop + times.step,
        or_(subjects.c.until.is_(None), subjects.c.until >= times.start),
        visible_subjects(caller, family),
        *(
            or_(labels[name].as_string() == value, labels[f"{name}_id"].as_string() == value)
            for name, value in query.where.items()
        ),
    )
    if is_id(only := query.where.get(family.kind, "")):
        wanted = wanted.where(subjects.c.id == only)
    rows = connection.execute(wanted.order_by(subjects.c.since).limit(_MAX_SUBJECTS + 1)).all()
    if len(rows) > _MAX_SUBJECTS:
        raise TooLargeError(f"That covers over {_MAX_SUBJECTS:,} {family.kind}s: filter it.")
    lines: dict[tuple[str, ...], int] = {}
    names: dict[int, Labels] = {}
    by_shard = defaultdict(list)
    shown = [key for name in query.by for key in (name, f"{name}_id")]
    for slot, since, until, own in rows:
        # By id, so that a renamed subject keeps its line and namesakes have one each.
        key = tuple(own.get(f"{name}_id") or own.get(name, "") for name in query.by)
        line = lines.setdefault(key, len(lines))
        names[line] = {name: own[name] for name in shown if name in own}
        first = max(0, (since - times.start) // times.step)
        last = None if until is None else (until - times.start) // times.step + 1
        by_shard[slot // WIDTH].append(_Subject(slot % WIDTH, slice(first, last), line))
    return list(names.values()), by_shard


def _read(
    connection: Connection, axis: _Axis, metric: str, shards: Sequence[int]
) -> Iterator[tuple[int, Frame]]:
    """Each shard's frames, one for each step. The open step is made from the finer tiers."""
    tier, times, sampled_at, _ = axis
    open_at = tier.floor(sampled_at)
    spans = [(frames.c.step == tier.step) & frames.c.at.in_(times)]
    if open_at in times:
        spans += [
            (frames.c.step == finer.step) & (frames.c.at >= coarser.floor(sampled_at))
            for finer, coarser in pairwise(TIERS[: TIERS.index(tier) + 1])
        ]
    wanted = select(frames.c.shard, frames.c.at, frames.c.data).where(
        frames.c.metric == metric, frames.c.shard.in_(shards)
    )
    rows = sorted(row for span in spans for row in connection.execute(wanted.where(span)))
    for shard, of_shard in groupby(rows, lambda row: row.shard):
        block = np.full((len(times), 3, WIDTH), np.nan, np.float32)
        for index, of_step in groupby(of_shard, lambda row: (row.at - times.start) // times.step):
            parts = [unpack(row.data) for row in of_step]
            block[index] = parts[0] if len(parts) == 1 else merge(parts)
        yield shard, block


def _highest_first(table: _Floats) -> list[int]:
    """The rows that are not all gap."""
    known = (~np.isnan(table)).sum(axis=1)
    means = np.nansum(table, axis=1) / np.maximum(known, 1)
    return [row for row in np.argsort(-means, kind="stable").tolist() if known[row]]


def _line(
    metric: Metric, query: MetricQuery, labels: Labels, row: _Floats, alone: bool
) -> ChartLine:
    words = [f"card {labels[n]}" if n == "card" else labels.get(n, "none") for n in query.by]
    title = f"{metric.title} (peak)" if query.peak else metric.title
    name = " · ".join(words if words and alone else [title, *words])
    values = [None if np.isnan(value) else float(f"{value:.6g}") for value in row.tolist()]
    return ChartLine(
        name=name, metric=metric.name, labels=dict(labels), unit=metric.unit, values=values
    )
