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

# Plain columns: as objects, a large fleet's rows take seconds and hundreds of megabytes.
_HOLDS = select(HoldRow.session_id, HoldRow.resting)
_UNFINISHED = select(SessionRow.id, SessionRow.state, SessionRow.run_id).where(
    SessionRow.state.in_(UNFINISHED)
)
_LIVE = RunRow.live.is_(True)


def check_holds(tx: Transaction) -> CheckResult:
    holds = {hold.session_id: hold.resting for hold in tx.db.execute(_HOLDS)}
    examined, problems = len(holds), unmatched_holds(tx)
    for id_, state, _ in tx.db.execute(_UNFINISHED.where(SessionRow.runs > 0)):
        resting = holds.pop(id_, None)
        if resting is None:
            problems.append(f"{id_} has no hold")
        elif resting != (state in (QUEUED, PAUSED)):
            problems.append(f"the hold of {id_} does not match its state, {state}")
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
    sizes = (RunRow.vram_mib, RunRow.cores, RunRow.cpu_milli, RunRow.memory_mib)
    live = select(RunRow.organization_id, RunRow.group_id, RunRow.owner_id, *sizes).where(_LIVE)
    for run in tx.db.execute(live):
        for scope_id in run[:3]:
            expected[scope_id] = Amounts(*map(add, expected[scope_id], (1, *run[3:])))
    counted = select(TallyRow.id, *(getattr(TallyRow, field) for field in Amounts._fields))
    tallies = {id_: Amounts(*amounts) for id_, *amounts in tx.db.execute(counted)}
    problems = [
        f"what {label_of(tx, id_)} uses of their quota differs from their live runs"
        for id_ in sorted({*expected, *tallies})
        if expected[id_] != tallies.get(id_, Amounts())
    ]
    return CheckResult(name="quotas", examined=len(tallies), problems=problems)


def check_runs(tx: Transaction) -> CheckResult:
    live = select(RunRow.id, RunRow.cluster_id, RunRow.measured_at).where(_LIVE)
    runs = {run.id: run for run in tx.db.execute(live)}
    specs = select(RunRow.id, RunRow.spec).where(_LIVE).execution_options(yield_per=500)
    members = Counter({id_: len(spec.members) for id_, spec in tx.db.execute(specs)})
    bookings = select(BookingRow.run_id)
    booked = Counter(tx.db.scalars(bookings.where(BookingRow.stray_in.is_(None))))
    problems = [
        f"{id_} has {booked[id_]} bookings for {members[id_]} live members"
        for id_ in sorted({*runs, *booked})
        if booked[id_] != members[id_]
    ]
    on_hardware = _UNFINISHED.where(SessionRow.state.not_in((QUEUED, PAUSED)))
    sessions = {s.run_id or s.id: s for s in tx.db.execute(on_hardware)}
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
    strays = set(tx.db.scalars(bookings.where(BookingRow.stray_in.is_not(None))))
    problems += [f"{id_} is running, but no session accounts for it" for id_ in sorted(strays)]
    return CheckResult(name="runs", examined=len(runs) + len(strays), problems=problems)
