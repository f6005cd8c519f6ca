"""Compares sessions with their holds, bills and bookings, and with what operators see running."""

from collections import Counter, defaultdict
from operator import add

from sqlalchemy import func, select

from aliquot.model.api.fleet import CheckResult
from aliquot.model.quantities import cost_of, format_credits
from aliquot.scheduler.values import Amounts
from aliquot.server.credits.check import unmatched_holds
from aliquot.server.credits.tables import EntryRow, HoldRow
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.check import check_nodes
from aliquot.server.fleet.overselling import Overselling
from aliquot.server.fleet.tables import BookingRow, ClusterRow, ContactRow
from aliquot.server.sessions.tables import (
    PAUSED,
    QUEUED,
    RUNNING,
    UNFINISHED,
    RunRow,
    SessionRow,
    TallyRow,
)
from aliquot.server.tenancy.tree import label_of


def check_holds(tx: Transaction) -> CheckResult:
    holds = {hold.session_id: hold for hold in tx.all(HoldRow)}
    examined, problems = len(holds), unmatched_holds(tx)
    for session in tx.all(SessionRow, SessionRow.state.in_(UNFINISHED), SessionRow.runs > 0):
        hold = holds.pop(session.id, None)
        if hold is None:
            problems.append(f"{session.id} has no hold")
        elif hold.resting != (session.state in (QUEUED, PAUSED)):
            problems.append(f"the hold of {session.id} does not match its state, {session.state}")
    problems += [f"{id_} has ended or never run, but has a hold" for id_ in holds]
    return CheckResult(name="holds", examined=examined, problems=problems)


def check_bills(tx: Transaction) -> CheckResult:
    charged: Counter[str | None] = Counter()
    sums = select(EntryRow.run_id, EntryRow.kind, func.sum(EntryRow.amount))
    sums = sums.where(EntryRow.run_id.is_not(None)).group_by(EntryRow.run_id, EntryRow.kind)
    for run_id, kind, total in tx.db.execute(sums):
        charged[run_id] += int(total) if kind == "charge" else -int(total)
    runs = tx.db.execute(
        select(
            RunRow.id,
            RunRow.live,
            RunRow.price_per_hour,
            RunRow.running_ms,
            RunRow.paid,
            RunRow.written_off,
        )
    ).all()
    problems = []
    for id_, live, price, running_ms, paid, written_off in runs:
        total, settled = cost_of(price, running_ms), paid + written_off
        if charged[id_] != paid:
            problems.append(
                f"the ledger charged {format_credits(charged[id_])} for {id_}, "
                f"not {format_credits(paid)}"
            )
        if settled > total or (settled < total and not live):
            problems.append(
                f"{id_} cost {format_credits(total)}, but {format_credits(settled)} was settled"
            )
    return CheckResult(name="bills", examined=len(runs), problems=problems)


def check_capacity(tx: Transaction) -> CheckResult:
    sold_on = defaultdict(list)
    oversold = select(BookingRow.node_id, RunRow.oversold).where(
        BookingRow.run_id == RunRow.id, RunRow.oversold.is_not(None)
    )
    for node_id, terms in tx.db.execute(oversold):
        if terms:
            sold_on[node_id].append(Overselling(terms.core_ratio, terms.lend_unused))
    return check_nodes(tx, sold_on)


def check_quotas(tx: Transaction) -> CheckResult:
    expected: dict[str, Amounts] = defaultdict(Amounts)
    for run in tx.all(RunRow, RunRow.live.is_(True)):
        for scope_id in run.tenant:
            expected[scope_id] = Amounts(*map(add, expected[scope_id], run.amounts))
    tallies = {tally.id: tally.amounts for tally in tx.all(TallyRow)}
    problems = [
        f"what {label_of(tx, id_)} uses of their quota differs from their live runs"
        for id_ in sorted({*expected, *tallies})
        if expected[id_] != tallies.get(id_, Amounts())
    ]
    return CheckResult(name="quotas", examined=len(tallies), problems=problems)


def check_runs(tx: Transaction) -> CheckResult:
    runs = {run.id: run for run in tx.all(RunRow, RunRow.live.is_(True))}
    booked = Counter(row.run_id for row in tx.all(BookingRow, BookingRow.stray_in.is_(None)))
    problems = [
        f"{id_} has {booked[id_]} bookings for {members} live members"
        for id_ in sorted({*runs, *booked})
        if booked[id_] != (members := len(runs[id_].spec.members) if id_ in runs else 0)
    ]
    on_hardware = set(UNFINISHED) - {QUEUED, PAUSED}
    sessions = {s.run_id or s.id: s for s in tx.all(SessionRow, SessionRow.state.in_(on_hardware))}
    problems += [
        f"{s.id} is {s.state} with no live run" for id_, s in sessions.items() if id_ not in runs
    ]
    problems += [f"{id_} is live, but its session is not" for id_ in runs.keys() - sessions.keys()]

    heartbeats = {contact.cluster_id: contact.measured_at for contact in tx.all(ContactRow)}
    for id_, run in runs.items():
        beat, session = heartbeats.get(run.cluster_id, 0), sessions.get(id_)
        if session and session.state == RUNNING and (run.measured_at or 0) < beat:
            problems.append(f"{session.id} should be running, but its operator does not see it")
    for cluster in tx.all(ClusterRow):
        if cluster.id in heartbeats and not cluster.reachable:
            problems.append(
                f"the cluster {cluster.name} is silent, so what runs there is not known"
            )
    strays = {row.run_id for row in tx.all(BookingRow, BookingRow.stray_in.is_not(None))}
    problems += [f"{id_} is running, but no session accounts for it" for id_ in sorted(strays)]
    return CheckResult(name="runs", examined=len(runs) + len(strays), problems=problems)
