"""The scheduler loop: catch up, plan, commit. It also answers why a request waits."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from aliquot.model.clock import SECOND
from aliquot.scheduler.values import Booking
from aliquot.server.db.changes import Kind
from aliquot.server.db.database import Database
from aliquot.server.db.transaction import Transaction
from aliquot.server.dispatch import loans
from aliquot.server.dispatch.snapshot import Snapshot
from aliquot.server.sessions.admission import admit
from aliquot.server.sessions.control import preempt
from aliquot.server.sessions.tables import SessionRow

log = logging.getLogger(__name__)

BATCH = 200

# What an admission changes that the scheduler has itself accounted for.
_FORESEEN = (Kind.SESSION, Kind.RUN, Kind.WALLET)


class Dispatcher:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._snapshot = Snapshot()
        # Held from planning to commit, so that nobody sees bookings that may yet be undone.
        self._lock = threading.Lock()

    def step(self, now: int) -> int | None:
        """Admit one batch. Returns when to step again, even if nothing changes meanwhile."""
        snapshot, leadership = self._snapshot, self._database.leadership
        with self._lock:
            try:
                with self._database.read() as tx:
                    snapshot.catch_up(tx)
                    snapshot.follow_reservations(tx, now)
                    planned_at, lends = tx.head.position, bool(loans.lending_pools(tx))
                if not leadership.is_presumed:
                    # Planning for none still settles the reservations that explanations show.
                    snapshot.scheduler.plan(now, 0)
                    return None
                plan = snapshot.scheduler.plan(now, BATCH)
                preemptions = snapshot.scheduler.take_preemptions()
                deadline = snapshot.scheduler.next_deadline()
                if lends and (deadline is None or deadline > now + loans.LOOK_EVERY_MS):
                    deadline = now + loans.LOOK_EVERY_MS
                if not (plan or preemptions):
                    return deadline
                with self._database.write() as tx:
                    leads = leadership.is_confirmed(tx)
                    admitted = admit(tx, plan) if leads else set()
                    preempt(tx, preemptions if leads else ())
                snapshot.note_admissions(tx, admitted)
                self._undo([booking for booking in plan if booking.id not in admitted])
                if preemptions and not leads:
                    snapshot.invalidate()
            except BaseException:
                snapshot.invalidate()
                raise
        if not leads:
            return now + SECOND
        if plan and not admitted and tx.position == planned_at:
            log.error("The database refused a plan made from its own state: reloading")
            snapshot.invalidate()
            return now + SECOND
        as_planned = len(admitted) == len(plan) and all(c.kind in _FORESEEN for c in tx.changes)
        return deadline if as_planned else now

    @contextmanager
    def snapshot(self, tx: Transaction) -> Iterator[Snapshot]:
        """The scheduler, at least as far on as the read transaction `tx`."""
        with self._lock:
            self._snapshot.catch_up(tx)
            yield self._snapshot

    def seats_held(self, tx: Transaction) -> dict[str, int]:
        with self.snapshot(tx) as snapshot:
            snapshot.follow_reservations(tx, tx.now)
            return snapshot.scheduler.seats_held(tx.now)

    def _undo(self, refused: list[Booking]) -> None:
        if refused:
            with self._database.read() as tx:
                self._snapshot.catch_up(tx)
                sessions = tx.load(SessionRow, [booking.id for booking in refused])
                self._snapshot.refresh_sessions(tx, sessions.values())
                self._snapshot.refresh_funds(tx, {booking.tenant.user for booking in refused})
