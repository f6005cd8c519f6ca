"""Each user's inbox, and which of its topics they want mailed too."""

from sqlalchemy import func, select, update

from aliquot.model.api.common import Page
from aliquot.model.api.notifications import (
    TOPICS,
    MarkRead,
    Notification,
    Preferences,
    PreferencesUpdate,
    TopicPreference,
    Unread,
)
from aliquot.model.clock import to_datetime
from aliquot.server.audit import log as audit
from aliquot.server.db.changes import Kind
from aliquot.server.db.transaction import Transaction
from aliquot.server.notices.outbox import mail_is_configured
from aliquot.server.notices.tables import InboxRow, NoticeRow
from aliquot.server.notifications.tables import MutedTopicRow
from aliquot.server.tenancy.tree import target_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("notifications")


@router.get("/notifications", Permission.VIEW)
def list_notifications(
    tx: Transaction, caller: Caller, paging: Paging, unread: bool = False
) -> Page[Notification]:
    """The caller's own, newest first."""
    query = select(InboxRow).where(InboxRow.user_id == caller.user_id)
    if unread:
        query = query.where(~InboxRow.is_read)
    rows, cursor = paging.rows(tx, query, InboxRow.id, descending=True)
    notices = tx.load(NoticeRow, [row.notice_id for row in rows])
    items = [_view(notices[row.notice_id], row.is_read) for row in rows]
    return Page(items=items, next_cursor=cursor)


@router.get("/notifications/unread", Permission.VIEW)
def count_unread_notifications(tx: Transaction, caller: Caller) -> Unread:
    unread = select(func.count()).where(InboxRow.user_id == caller.user_id, ~InboxRow.is_read)
    return Unread(count=tx.db.scalar(unread) or 0)


@router.post("/notifications/read", Permission.USE)
def mark_notifications_read(
    tx: Transaction, caller: Caller, body: MarkRead | None = None
) -> Unread:
    marking = update(InboxRow).where(InboxRow.user_id == caller.user_id, ~InboxRow.is_read)
    if body and body.ids is not None:
        marking = marking.where(InboxRow.notice_id.in_(body.ids))
    tx.db.execute(marking.values(is_read=True))
    tx.changed(Kind.INBOX, caller.user_id)
    return count_unread_notifications(tx, caller)


@router.get("/notifications/preferences", Permission.VIEW)
def get_notification_preferences(tx: Transaction, caller: Caller) -> Preferences:
    muted = {row.topic for row in tx.all(MutedTopicRow, MutedTopicRow.user_id == caller.user_id)}
    return Preferences(
        mail_is_configured=mail_is_configured(tx),
        topics=[
            TopicPreference(topic=topic, description=about, mail=topic not in muted)
            for topic, about in TOPICS.items()
            if topic != "alert" or caller.is_platform_admin
        ],
    )


@router.patch("/notifications/preferences", Permission.ACCOUNT)
def update_notification_preferences(
    tx: Transaction, caller: Caller, body: PreferencesUpdate
) -> Preferences:
    for topic, is_wanted in body.mail.items():
        muted = tx.find(MutedTopicRow, (caller.user_id, topic))
        if muted and is_wanted:
            tx.delete(muted)
        elif not muted and not is_wanted:
            tx.add(MutedTopicRow(user_id=caller.user_id, topic=topic))
    subject = target_of(tx, caller.user_id).audit_subject
    audit.record(tx, "user.set_notifications", *subject, mail=body.mail)
    return get_notification_preferences(tx, caller)


def _view(notice: NoticeRow, is_read: bool) -> Notification:
    return Notification(
        id=notice.id,
        at=to_datetime(notice.at),
        kind=notice.kind,
        title=notice.title,
        text=notice.text,
        link=notice.link,
        link_label=notice.link_label,
        read=is_read,
    )
