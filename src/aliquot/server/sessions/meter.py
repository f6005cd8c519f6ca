"""At each heartbeat: keep holds topped up, and warn and then pause for credits or idleness."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, cast

from sqlalchemy import Table, bindparam, select, update

from aliquot.model.clock import HOUR, MINUTE, SECOND, to_datetime
from aliquot.model.quantities import cost_of, format_duration
from aliquot.model.sync import Measure
from aliquot.server.credits import holds
from aliquot.server.credits.tables import AccountRow, HoldRow
from aliquot.server.db.transaction import Transaction, chunks
from aliquot.server.policies.resolution import Rules, RulesOf, rules_on
from aliquot.server.sessions.billing import post_cost, unposted
from aliquot.server.sessions.control import ONLY_VOLUMES_SURVIVE, pause, stop
from aliquot.server.sessions.history import warn, withdraw_warning
from aliquot.server.sessions.idle_clocks import carried_over
from aliquot.server.sessions.peaks import peaks_after
from aliquot.server.sessions.tables import BROWSE, REPLICA, RUNNING, RunRow, SessionRow

TOP_UP_BELOW_MS = 30 * MINUTE
CREDIT_WARNING_MS = 10 * MINUTE
BROWSING_UNUSED_MS = 10 * MINUTE
_LONGEST_NOTICE_MS = 10 * MINUTE
_SHORTEST_CAP_NOTICE_MS = 30 * SECOND

_RUNS = cast(Table, RunRow.__table__)
_STORE = update(_RUNS).where(_RUNS.c.id == bindparam("run"))

# Plain columns, since a heartbeat may carry thousands of runs and few need anything done.
_GLANCE = (
    select(
        RunRow.id,
        RunRow.session_id,
        RunRow.organization_id,
        RunRow.group_id,
        RunRow.owner_id,
        RunRow.price_per_hour,
        RunRow.running_ms,
        RunRow.max_runtime_ms,
        RunRow.typed_at,
        RunRow.peaks,
        RunRow.paid + RunRow.written_off + HoldRow.amount,
        SessionRow.kind,
        SessionRow.state,
        SessionRow.warnings,
    )
    .join(SessionRow, SessionRow.id == RunRow.session_id)
    .join(HoldRow, HoldRow.session_id == RunRow.session_id)
    .where(RunRow.id.in_(bindparam("ids", expanding=True)))
    .where(RunRow.live.is_(True), RunRow.cluster_id == bindparam("cluster"))
)


class _Glance(NamedTuple):
    id: str
    session_id: str
    organization_id: str
    group_id: str
    owner_id: str
    price_per_hour: int
    running_ms: int
    max_runtime_ms: int | None
    typed_at: int | None
    peaks: list[int] | None
    covered: int
    kind: str
    state: str
    warnings: dict[str, str]


def store_measures(tx: Transaction, cluster_id: str, measures: Sequence[Measure]) -> None:
    by_run = carried_over(tx, measures)
    glances = [
        _Glance._make(row)
        for ids in chunks(by_run)
        for row in tx.db.execute(_GLANCE, {"ids": ids, "cluster": cluster_id})
    ]
    if not glances:
        return
    tx.db.connection().execute(
        _STORE,
        [
            {
                "run": row.id,
                "running_ms": max(row.running_ms, by_run[row.id].running_ms),
                "measure": by_run[row.id],
                "measured_at": tx.now,
                "peaks": peaks_after(row.peaks, by_run[row.id], row.running_ms),
            }
            for row in glances
        ],
    )
    tx.db.expire_all()
    rules_of = idle_rules(tx)
    due = [row for row in glances if _needs_review(tx, row, by_run[row.id], rules_of)]
    runs = tx.load(RunRow, [row.id for row in due])
    sessions = tx.load(SessionRow, [row.session_id for row in due])
    tx.load(HoldRow, sessions, by="session_id")
    tx.load(AccountRow, [row.owner_id for row in due])
    for run in runs.values():
        session = sessions[run.session_id]
        if session.state != RUNNING:  # it is slow to stop, and has outrun its hold
            post_cost(tx, run)
        if session.kind == BROWSE:
            stop(tx, session, "idle", "Stopped because its files are no longer being browsed.")
        review_idleness = partial(_review_idleness, rules=rules_of(*run.tenant))
        for review in (_review_credits, _review_runtime, review_idleness):
            if session.state == RUNNING:
                review(tx, session, run)


def note_typing(tx: Transaction, cluster_id: str, run_ids: Sequence[str]) -> None:
    for ids in chunks(run_ids):
        typed_in = update(_RUNS).where(_RUNS.c.id.in_(ids), _RUNS.c.cluster_id == cluster_id)
        tx.db.connection().execute(typed_in.values(typed_at=tx.now))


def idle_rules(tx: Transaction) -> RulesOf:
    return rules_on(tx, "idle_timeout_seconds", "cpu_counts_as_activity")


def idle_ms(measure: Measure | None, typed_at: int | None, rules: Rules, now: int) -> int | None:
    """None if some kind of activity that counts was not measured."""
    if measure is None:
        return None
    spans = [measure.card_idle_ms]
    if rules.fields["cpu_counts_as_activity"].value:
        spans.append(measure.cpu_idle_ms)
    if typed_at is not None:
        spans.append(max(0, now - typed_at))
    return None if None in spans else min(span or 0 for span in spans)


def _notice_ms(limit_ms: int) -> int:
    return min(_LONGEST_NOTICE_MS, limit_ms // 4)


def _ahead(tx: Transaction, span_ms: int) -> str:
    """With the time of day, since a warning may be read long after it was written."""
    span_ms = max(0, span_ms)
    return f"in {format_duration(span_ms)} (at {to_datetime(tx.now + span_ms):%H:%M:%S} UTC)"


def _is_near(elapsed_ms: int | None, limit_ms: int | None) -> bool:
    if elapsed_ms is None or limit_ms is None:
        return False
    return elapsed_ms >= limit_ms - _notice_ms(limit_ms)


def _is_near_cap(running_ms: int, cap_ms: int | None) -> bool:
    """The operator does not wait for the warning, so some heartbeat must fall inside the notice."""
    return cap_ms is not None and running_ms >= cap_ms - max(
        _notice_ms(cap_ms), _SHORTEST_CAP_NOTICE_MS
    )


def _idle_timeout_ms(kind: str, rules: Rules) -> int | None:
    seconds = rules.limit("idle_timeout_seconds")
    return None if kind in ("job", REPLICA) or seconds is None else seconds * SECOND


def _is_unused(tx: Transaction, running_ms: int, used_at: int | None) -> bool:
    return min(running_ms, tx.now - (used_at or 0)) >= BROWSING_UNUSED_MS


def _needs_review(tx: Transaction, row: _Glance, measure: Measure, rules_of: RulesOf) -> bool:
    if row.state != RUNNING:
        return cost_of(row.price_per_hour, measure.running_ms) > row.covered
    if row.kind == BROWSE:
        return _is_unused(tx, measure.running_ms, row.typed_at)
    rules = rules_of(row.organization_id, row.group_id, row.owner_id)
    return (
        bool(row.warnings)
        or cost_of(row.price_per_hour, measure.running_ms + TOP_UP_BELOW_MS) > row.covered
        or _is_near_cap(measure.running_ms, row.max_runtime_ms)
        or _is_near(
            idle_ms(measure, row.typed_at, rules, tx.now), _idle_timeout_ms(row.kind, rules)
        )
    )


def _review_credits(tx: Transaction, session: SessionRow, run: RunRow) -> None:
    price = run.price_per_hour
    if not price:
        return
    hold = tx.get(HoldRow, session.id)
    is_low = hold.amount - unposted(run) < cost_of(price, TOP_UP_BELOW_MS)
    if is_low and (unposted(run) >= hold.amount or holds.can_cover(tx, run.owner_id, 1)):
        post_cost(tx, run)
        holds.fill(tx, hold, price)
    left_ms = (hold.amount - unposted(run)) * HOUR // price
    if left_ms > CREDIT_WARNING_MS:
        withdraw_warning(tx, session, "out_of_credits")
        return
    warn(
        tx,
        session,
        "out_of_credits",
        f"Your credits run out {_ahead(tx, left_ms)}, and this session is then paused. "
        + ONLY_VOLUMES_SURVIVE,
    )
    if hold.amount <= unposted(run):
        pause(tx, session, "out_of_credits", "Paused because its owner's credits ran out.")


def _review_runtime(tx: Transaction, session: SessionRow, run: RunRow) -> None:
    """Only the warning: the operator enforces the cap, so that it holds without the server."""
    cap = run.max_runtime_ms
    if cap and _is_near_cap(run.running_ms, cap):
        fate = "stopped." if session.kind == "job" else f"paused. {ONLY_VOLUMES_SURVIVE}"
        when = _ahead(tx, cap - run.running_ms)
        message = f"It reaches its runtime cap of {format_duration(cap)} {when}, and is then "
        warn(tx, session, "runtime_cap", message + fate)


def _review_idleness(tx: Transaction, session: SessionRow, run: RunRow, rules: Rules) -> None:
    timeout, idle = (
        _idle_timeout_ms(session.kind, rules),
        idle_ms(run.measure, run.typed_at, rules, tx.now),
    )
    if timeout is None or idle is None or not _is_near(idle, timeout):
        run.idle_warned_at = None
        withdraw_warning(tx, session, "idle")
        return
    notice = _notice_ms(timeout)
    if run.idle_warned_at is None:
        run.idle_warned_at = tx.now
        message = (
            f"It has been idle for {format_duration(idle)}, and is paused "
            f"{_ahead(tx, notice)} unless it is used. {ONLY_VOLUMES_SURVIVE}"
        )
        warn(tx, session, "idle", message)
    # The owner gets the whole notice, even if the server was away while the session sat idle.
    elif idle >= timeout and tx.now >= run.idle_warned_at + notice:
        pause(tx, session, "idle", f"Paused after being idle for {format_duration(idle)}.")
