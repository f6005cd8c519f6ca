"""Turning notices into mails and webhook calls."""

import json
from collections import defaultdict
from collections.abc import Mapping

from sqlalchemy import select

from aliquot.model.api.notifications import topic_of
from aliquot.model.clock import MINUTE, to_datetime
from aliquot.model.ids import is_id
from aliquot.server.db.transaction import Transaction, chunks
from aliquot.server.identity.tables import UserRow
from aliquot.server.notices import outbox
from aliquot.server.notices.outbox import MAIL, PLATFORM, Item, Letter
from aliquot.server.notices.tables import NoticeRow, OutboxRow
from aliquot.server.notifications.tables import MutedTopicRow, WebhookRow
from aliquot.server.tenancy.tables import GroupRow

BATCH = 200
MAX_ITEMS = 20

# The least time between two mails on one topic to one person. What comes between is gathered.
_SPACING_MS = {"job": 5 * MINUTE, "session": 5 * MINUTE}
_USUAL_SPACING_MS = MINUTE

UNROUTED = NoticeRow.unrouted.is_not(None)


def route_notices(tx: Transaction) -> bool:
    """One batch. Returns whether more may be waiting."""
    query = select(NoticeRow).where(UNROUTED).order_by(NoticeRow.unrouted).limit(BATCH)
    notices = tx.db.scalars(query).all()
    webhooks: dict[str, list[WebhookRow]] = defaultdict(list)
    for webhook in tx.peek_all(WebhookRow):
        if webhook.enabled:
            webhooks[webhook.owner_id].append(webhook)
    users = tx.load(UserRow, [id_ for notice in notices for id_ in notice.user_ids])
    mails: dict[tuple[str, str], list[NoticeRow]] = defaultdict(list)
    for notice in notices:
        notice.unrouted, topic = None, topic_of(notice.kind)
        readers = [id_ for id_ in notice.user_ids if id_ in users and not users[id_].disabled]
        for reader in readers:
            if not users[reader].is_service:
                mails[reader, topic].append(notice)
        for owner in (*readers, *_tenants_above(tx, notice.tenant_id)) if webhooks else ():
            for webhook in webhooks.get(owner, ()):
                if topic in webhook.topics or not webhook.topics:
                    call(tx, webhook, notice.kind, _item(tx, notice), notice.at, notice.data)
    if outbox.mail_is_configured(tx):
        muted = {
            (row.user_id, row.topic)
            for ids in chunks(users)
            for row in tx.all(MutedTopicRow, MutedTopicRow.user_id.in_(ids))
        }
        for (reader, topic), theirs in mails.items():
            if (reader, topic) not in muted:
                _gather(tx, users[reader].email, topic, [_item(tx, notice) for notice in theirs])
    return len(notices) == BATCH


def call(
    tx: Transaction,
    webhook: WebhookRow,
    kind: str,
    item: Item,
    at: int,
    data: Mapping[str, str | int],
) -> OutboxRow:
    event = {
        "type": kind,
        "timestamp": to_datetime(at).isoformat(),
        "data": {**data, "title": item.title, "text": item.text, "url": item.url},
    }
    return outbox.enqueue(tx, webhook.id, webhook.id, kind, item.title, json.dumps(event))


def _tenants_above(tx: Transaction, tenant_id: str | None) -> list[str]:
    """Itself too."""
    if tenant_id is None:
        return []
    group = tx.find(GroupRow, tenant_id) if is_id(tenant_id, "grp") else None
    return list(dict.fromkeys([tenant_id, group.organization_id if group else PLATFORM, PLATFORM]))


def _item(tx: Transaction, notice: NoticeRow) -> Item:
    url = notice.link and outbox.public_url(tx, notice.link)
    return Item(title=notice.title, text=notice.text, url=url, url_label=notice.link_label)


def _gather(tx: Transaction, address: str, topic: str, items: list[Item]) -> None:
    theirs = select(OutboxRow).where(OutboxRow.recipient == address, OutboxRow.kind == topic)
    row = tx.db.scalars(theirs.order_by(OutboxRow.serial.desc()).limit(1)).first()
    if row and row.gathers:
        letter = Letter.model_validate_json(outbox.content_of(tx, row))
    else:
        earliest = min(row.due_at, tx.now) + _SPACING_MS.get(topic, _USUAL_SPACING_MS) if row else 0
        letter = Letter(items=[], is_optional=True)
        row = outbox.enqueue(tx, MAIL, address, topic, "", "")
        row.gathers, row.due_at = True, max(tx.now, earliest)
    room = MAX_ITEMS - len(letter.items)
    letter.items += items[:room]
    letter.left_out += len(items[room:])
    row.title = letter.subject
    row.sealed = tx.context.keyring.seal(letter.model_dump_json().encode())
