"""Looking at the outbox, sending again, and forgetting what is old."""

from sqlalchemy import func, select, update

from aliquot.model.api.notifications import Delivery
from aliquot.model.clock import DAY, to_datetime
from aliquot.model.errors import ConflictError
from aliquot.server.db.changes import Kind
from aliquot.server.db.pruning import Batch
from aliquot.server.db.transaction import Transaction
from aliquot.server.notices.outbox import MAIL, TRIED_FOR_MS
from aliquot.server.notices.tables import (
    FAILED,
    SENT,
    WAITING,
    InboxRow,
    NoticeRow,
    OutboxRow,
    SaidRow,
)
from aliquot.server.notifications.tables import WebhookRow

TEST = "test.sent"
INBOX_SIZE = 1000

_KEPT_MS = {SENT: 7 * DAY, FAILED: 30 * DAY}
_NOTICES_KEPT_MS = 90 * DAY
_KEYS_KEPT_MS = 400 * DAY


def view(tx: Transaction, row: OutboxRow) -> Delivery:
    webhook = None if row.channel == MAIL else tx.peek(WebhookRow, row.channel)
    return Delivery(
        id=row.id,
        webhook_id=webhook.id if webhook else None,
        recipient=webhook.name if webhook else row.recipient,
        kind=row.kind,
        title=row.title,
        state=row.state,
        attempts=row.attempts,
        error=row.error,
        created_at=to_datetime(row.created_at),
        next_attempt_at=to_datetime(row.due_at) if row.state == WAITING else None,
    )


def retry(tx: Transaction, row: OutboxRow) -> None:
    if row.state == SENT:
        raise ConflictError("That message has been sent.", "already_sent")
    row.state, row.due_at, row.expires_at = WAITING, tx.now, tx.now + TRIED_FOR_MS
    tx.changed(Kind.OUTBOX, row.id)


def try_now(tx: Transaction, channel: str) -> None:
    """Its settings have changed, so what it has been refusing may get through."""
    held_up = (OutboxRow.state == WAITING, OutboxRow.error.is_not(None))
    tx.db.execute(
        update(OutboxRow).where(*held_up, OutboxRow.channel == channel).values(due_at=tx.now)
    )
    tx.changed(Kind.OUTBOX, channel)


def forget_old_notices(batch: Batch) -> None:
    tx = batch.tx
    for state, kept_ms in _KEPT_MS.items():
        old = (OutboxRow.state == state, OutboxRow.due_at < tx.now - kept_ms)
        batch.delete(OutboxRow, *old)
    batch.delete(SaidRow, SaidRow.at < tx.now - _KEYS_KEPT_MS)

    expired = select(NoticeRow.id).where(NoticeRow.at < tx.now - _NOTICES_KEPT_MS)
    batch.delete(InboxRow, InboxRow.notice_id.in_(expired))
    full = select(InboxRow.user_id).group_by(InboxRow.user_id).having(func.count() > INBOX_SIZE)
    for user_id in tx.db.scalars(full).all():
        theirs = InboxRow.user_id == user_id
        newest = select(InboxRow.id).where(theirs).order_by(InboxRow.id.desc())
        last_kept = tx.db.scalar(newest.offset(INBOX_SIZE - 1).limit(1))
        batch.delete(InboxRow, theirs, InboxRow.id < last_kept)
    is_in_an_inbox = select(InboxRow.id).where(InboxRow.notice_id == NoticeRow.id).exists()
    batch.delete(NoticeRow, NoticeRow.unrouted.is_(None), ~is_in_an_inbox)
