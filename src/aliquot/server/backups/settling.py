"""Making a backup's state safe to serve, although the world has moved on without it.

Where it is not known whether something has happened since, it is taken to have happened.
"""

from sqlalchemy import delete, func, select, update

from aliquot.model.clock import DAY, next_month_start
from aliquot.model.message import Message
from aliquot.server.backups.since import Since
from aliquot.server.billing.chores import open_month
from aliquot.server.billing.invoices import last_serial, number_of
from aliquot.server.billing.tables import (
    CREDIT_NOTE,
    INVOICE,
    CustomerRow,
    PackRow,
    PlanRow,
    SkippedNumbersRow,
)
from aliquot.server.db.changes import Head
from aliquot.server.db.leadership import LeaseRow, ReplicaRow
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import ClusterRow, ContactRow, StrayRow
from aliquot.server.identity.tables import UserRow
from aliquot.server.jobs import arrays
from aliquot.server.jobs.cron import times_after
from aliquot.server.jobs.tables import WAITING, ArrayRow, ScheduleRow
from aliquot.server.sessions import control
from aliquot.server.sessions.outcomes import MAY_HAVE_RUN, RESTORED
from aliquot.server.sessions.tables import QUEUED, REPLICA, RunRow, SessionRow
from aliquot.server.storage.tables import VolumeRow

_SPARE_NUMBERS = 1000
_SHORTEST_MONTH_MS = 28 * DAY


class Settlement(Message):
    paused_sessions: list[str]
    halted_arrays: list[str]
    spared_volumes: list[str]
    later_volumes: dict[str, str]
    """By id, the name and owner of each that is known to have been made since."""
    clusters_to_rejoin: list[str]
    """Those whose keys are known to have changed since."""
    next_numbers: list[str]
    """Of the next invoice and credit note, where numbers are skipped."""


def settle(tx: Transaction, since: Since | None) -> Settlement:
    _begin_epoch(tx)
    _doubt_runs(tx, since)
    _skip_past_firings(tx, since)
    return Settlement(
        halted_arrays=_halt_arrays(tx, since),
        paused_sessions=_pause_queued(tx, since),
        later_volumes=_later_volumes(tx, since),
        spared_volumes=_spare_volumes(tx, since),
        clusters_to_rejoin=sorted(
            cluster.name
            for cluster in tx.all(ClusterRow)
            if since and since.clusters.get(cluster.id) not in (None, cluster.operator_digest)
        ),
        next_numbers=_skip_numbers(tx, since),
    )


def _begin_epoch(tx: Transaction) -> None:
    tx.db.execute(update(Head).values(epoch=tx.new_id("epo")))
    tx.db.execute(delete(ReplicaRow))
    tx.db.execute(update(LeaseRow).values(holder=None))
    tx.db.execute(update(StrayRow).values(stopping=False))
    # Nothing is placed on a cluster until a full report has shown what runs there.
    tx.db.execute(update(ContactRow).values(stream=""))
    for cluster in tx.all(ClusterRow):
        cluster.reachable = False


def _doubt_runs(tx: Transaction, since: Since | None) -> None:
    """An operator starts no run that it has `seen`: what it does not have, it reports as lost."""
    for run in tx.all(RunRow, ~RunRow.confirmed):
        if since and run.id in since.runs:
            run.seen |= since.runs[run.id]
        else:
            run.seen = run.restored = True


def _pause_queued(tx: Transaction, since: Since | None) -> list[str]:
    sessions = [
        session
        for session in tx.all(SessionRow, SessionRow.state == QUEUED, SessionRow.kind != REPLICA)
        if not (since and since.queued.get(session.id) == session.runs)
    ]
    for session in sessions:
        control.pause(tx, session, RESTORED, MAY_HAVE_RUN)
    return sorted(session.id for session in sessions)


def _halt_arrays(tx: Transaction, since: Since | None) -> list[str]:
    unmade = tx.all(ArrayRow, ArrayRow.ended_at.is_(None), ArrayRow.made < ArrayRow.total)
    halted = [a for a in unmade if not (since and since.arrays.get(a.id) == a.made)]
    message = "A restore ended it, since its other jobs may have run after the backup."
    for array in halted:
        if array.state == WAITING:
            arrays.stop_array(tx, array, message)
        else:
            array.message = array.message or message
            arrays.take_stock(tx, array)
    return sorted(array.id for array in halted)


def _skip_past_firings(tx: Transaction, since: Since | None) -> None:
    for schedule in tx.all(ScheduleRow, ScheduleRow.next_at <= tx.now):
        if not (since and since.schedules.get(schedule.id) == schedule.next_at):
            schedule.last_due_at = tx.now
            schedule.next_at = next(times_after(schedule.cron, schedule.time_zone, tx.now), None)


def _later_volumes(tx: Transaction, since: Since | None) -> dict[str, str]:
    """Their clusters know only their ids, which is too little to give them back by."""
    known = set(tx.db.scalars(select(VolumeRow.id)))
    volumes = sorted(since.volumes.items()) if since else []
    return {id_: described for id_, described in volumes if id_ not in known}


def _spare_volumes(tx: Transaction, since: Since | None) -> list[str]:
    """A volume that was deleted in the backup may have been restored, and be in use."""
    spared = []
    for volume in tx.all(VolumeRow, VolumeRow.deleted_at.is_not(None)):
        # A purge that had begun cannot have been undone, but is not ours to go on with.
        if volume.purging:
            tx.delete(volume)  # whatever is left of its data becomes a stray
        elif not (since and since.deletions.get(volume.id) == volume.deleted_at):
            volume.spared = True
            spared.append(volume.id)
    anew = tx.now + tx.context.settings.removed_volume_days * DAY
    keepers = select(VolumeRow.owner_id).where(VolumeRow.deleted_at.is_(None))
    for user in tx.all(UserRow, UserRow.volumes_kept_until < anew, UserRow.id.in_(keepers)):
        user.volumes_kept_until = anew
    return sorted(spared)


def _skip_numbers(tx: Transaction, since: Since | None) -> list[str]:
    numbers = []
    for kind in (INVOICE, CREDIT_NOTE):
        last = last_serial(tx, kind)
        if since:
            used = max(since.issued.get(kind, 0), since.skipped.get(kind, 0))
        else:
            used = _beyond_any_issued(tx, kind, last)
        if used > last:
            tx.add(SkippedNumbersRow(kind=kind, first=last + 1, last=used))
            numbers.append(number_of(kind, used + 1))
    return numbers


def _beyond_any_issued(tx: Transaction, kind: str, last: int) -> int:
    """Invoices are issued only when a month ends, at most one to each customer."""
    sells = any(tx.first(table) for table in (CustomerRow, PlanRow, PackRow))
    overdue_ms = tx.now - next_month_start(open_month(tx))
    months = 1 + overdue_ms // _SHORTEST_MONTH_MS if sells and overdue_ms >= 0 else 0
    if not (months or (kind == CREDIT_NOTE and last_serial(tx, INVOICE))):
        return last
    customers = tx.db.scalar(select(func.count()).select_from(CustomerRow)) or 0
    return ((last + 2 * customers * months) // _SPARE_NUMBERS + 2) * _SPARE_NUMBERS
