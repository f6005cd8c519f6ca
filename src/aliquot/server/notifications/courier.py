"""Empties the outbox. Each receiver is served by itself, so a slow one holds up no other.

A message is marked as sent only after it was taken, so a crash may repeat one but loses none.
"""

import logging
import threading
from contextlib import closing
from typing import NamedTuple, Protocol

from sqlalchemy import func, select, update

from aliquot.model.clock import MINUTE, SECOND
from aliquot.server.audit import log as audit
from aliquot.server.db.changes import Kind
from aliquot.server.db.database import Database
from aliquot.server.db.transaction import Transaction
from aliquot.server.notices import outbox
from aliquot.server.notices.outbox import MAIL
from aliquot.server.notices.tables import FAILED, SENT, WAITING, NoticeRow, OutboxRow
from aliquot.server.notifications import mail_server, webhooks
from aliquot.server.notifications.failures import (
    GoneError,
    ReceiverDownError,
    RejectedError,
    UndeliveredError,
)
from aliquot.server.notifications.routing import UNROUTED, route_notices
from aliquot.server.notifications.tables import WebhookRow

log = logging.getLogger(__name__)

MAX_WEBHOOKS_AT_ONCE = 16
FIRST_RETRY_MS = 5 * SECOND
LONGEST_RETRY_MS = 30 * MINUTE

_BATCH = 50
_LOOK_AGAIN_MS = MINUTE
_CLOSING_SECONDS = 2
# Under load, notices then share a transaction instead of each taking the writer's turn.
_BETWEEN_STEPS_MS = 250


class Sender(Protocol):
    def send(self, id_: str, content: bytes) -> None: ...
    def close(self) -> None: ...


class _Parcel(NamedTuple):
    id: str
    content: bytes


class Courier:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._rounds: dict[str, threading.Thread] = {}
        """By channel."""
        self._rests_until = 0
        self._closing = False

    def step(self, now: int) -> int:
        if not self._database.leadership.is_presumed:
            return now + _LOOK_AGAIN_MS
        if 0 < self._rests_until - now <= _BETWEEN_STEPS_MS:
            return self._rests_until
        self._rounds = {name: run for name, run in self._rounds.items() if run.is_alive()}
        with self._database.read() as tx:
            is_due = tx.first(NoticeRow, UNROUTED) or self._due_channels(tx)
            next_due = self._next_due(tx)
        if not is_due:
            # A round's last commit wakes us a moment before its thread has ended.
            return min(next_due, now + SECOND) if self._rounds else next_due
        self._rests_until = now + _BETWEEN_STEPS_MS
        with self._database.write() as tx:
            if not self._database.leadership.is_confirmed(tx):
                return now + SECOND
            route_notices(tx)
            rounds = {channel: _load(tx, channel) for channel in self._due_channels(tx)}
        for channel, (sender, parcels) in rounds.items():
            if sender:
                thread = threading.Thread(target=self._deliver, args=(sender, parcels), daemon=True)
                self._rounds[channel] = thread
                thread.start()
        return self._rests_until

    def wait(self, seconds: float | None = None) -> None:
        """For the rounds that are under way."""
        for thread in self._rounds.values():
            thread.join(seconds and seconds / len(self._rounds))

    def close(self) -> None:
        self._closing = True
        self.wait(_CLOSING_SECONDS)

    def _due_channels(self, tx: Transaction) -> list[str]:
        """Mail always has a place, however many webhooks hang."""
        due = select(OutboxRow.channel).where(
            OutboxRow.state == WAITING, OutboxRow.due_at <= tx.now
        )
        due = due.group_by(OutboxRow.channel).order_by(func.min(OutboxRow.due_at))
        idle = [channel for channel in tx.db.scalars(due) if channel not in self._rounds]
        room = MAX_WEBHOOKS_AT_ONCE - len(self._rounds.keys() - {MAIL})
        return [c for c in idle if c == MAIL] + [c for c in idle if c != MAIL][:room]

    def _next_due(self, tx: Transaction) -> int:
        later = (OutboxRow.state == WAITING, OutboxRow.due_at > tx.now)
        due_at = tx.db.scalar(select(func.min(OutboxRow.due_at)).where(*later))
        return min(due_at or tx.now + _LOOK_AGAIN_MS, tx.now + _LOOK_AGAIN_MS)

    def _deliver(self, sender: Sender, parcels: list[_Parcel]) -> None:
        try:
            with closing(sender):
                for parcel in parcels:
                    if self._closing or not self._database.leadership.is_presumed:
                        return
                    failure = _attempt(sender, parcel)
                    with self._database.write() as tx:
                        _record(tx, parcel.id, failure)
                    if isinstance(failure, ReceiverDownError | GoneError):
                        return
        except Exception:
            log.exception("A delivery could not be recorded, and will be repeated")


def _load(tx: Transaction, channel: str) -> tuple[Sender | None, list[_Parcel]]:
    waiting = select(OutboxRow).where(OutboxRow.recipient == channel, OutboxRow.state == WAITING)
    if channel == MAIL:  # a webhook's calls go in order instead, due or not
        waiting = select(OutboxRow).where(
            OutboxRow.state == WAITING, OutboxRow.due_at <= tx.now, OutboxRow.channel == MAIL
        )
    rows = tx.db.scalars(waiting.order_by(OutboxRow.serial).limit(_BATCH)).all()
    sender: Sender | None = (
        mail_server.sender_for(tx, rows) if channel == MAIL else webhooks.sender_for(tx, channel)
    )
    for row in rows:
        row.gathers = False
        if sender is None:
            _fail(tx, row, "Mail is not set up." if channel == MAIL else "It is turned off.")
        elif tx.now >= row.expires_at:
            _fail(tx, row, row.error or "Its time passed before it could be sent.")
    parcels = [_Parcel(row.id, outbox.content_of(tx, row)) for row in rows if row.state == WAITING]
    return sender, parcels


def _attempt(sender: Sender, parcel: _Parcel) -> UndeliveredError | None:
    try:
        sender.send(*parcel)
    except UndeliveredError as failure:
        return failure
    except Exception:
        log.exception("Sending %s failed", parcel.id)
        return RejectedError("The server failed on this message; its log says why.")
    return None


def _record(tx: Transaction, id_: str, failure: UndeliveredError | None) -> None:
    row = tx.find(OutboxRow, id_)
    if row is None:  # its webhook has just been deleted
        return
    row.attempts += 1
    tx.changed(Kind.OUTBOX, id_)
    if failure is None:
        row.state, row.sealed, row.error, row.due_at = SENT, None, None, tx.now
        return
    log.warning("%s to %s was not taken: %s", id_, row.channel, failure)
    row.error = str(failure)
    row.due_at = tx.now + min(FIRST_RETRY_MS << min(row.attempts - 1, 20), LONGEST_RETRY_MS)
    if isinstance(failure, ReceiverDownError):
        behind = update(OutboxRow).where(
            OutboxRow.state == WAITING,
            OutboxRow.due_at < row.due_at,
            OutboxRow.channel == row.channel,
        )
        tx.db.execute(behind.values(due_at=row.due_at, error=row.error))
    if isinstance(failure, RejectedError):
        _fail(tx, row, row.error)
    if isinstance(failure, GoneError) and (webhook := tx.find(WebhookRow, row.channel)):
        webhook.enabled = False
        audit.record(tx, "webhook.gone", *webhooks.audit_subject(tx, webhook))


def _fail(tx: Transaction, row: OutboxRow, error: str) -> None:
    row.state, row.error, row.due_at = FAILED, error, tx.now
    tx.changed(Kind.OUTBOX, row.id)
