"""The one way to tell people something. Nothing leaves unless the transaction commits."""

from collections.abc import Iterable, Mapping

from sqlalchemy import select

from aliquot.model.clock import HOUR
from aliquot.model.message import Message
from aliquot.server.db.changes import Kind
from aliquot.server.db.transaction import Transaction
from aliquot.server.notices.kinds import NoticeKind
from aliquot.server.notices.tables import (
    WAITING,
    InboxRow,
    MailServerRow,
    NoticeRow,
    OutboxRow,
    SaidRow,
)

MAIL = "mail"
PLATFORM = "platform"
TRIED_FOR_MS = 72 * HOUR

_MAX_TITLE = 200
_MAX_TEXT = 4000


class Item(Message):
    title: str
    text: str
    url: str | None = None
    url_label: str | None = None


class Letter(Message):
    """What a mail says: one thing, or several that came close together."""

    items: list[Item]
    left_out: int = 0
    is_optional: bool = False
    """Its reader can turn such mail off."""

    @property
    def subject(self) -> str:
        others = len(self.items) + self.left_out - 1
        return self.items[0].title + (f", and {others} more" if others else "")


def notify(
    tx: Transaction,
    user_ids: Iterable[str],
    kind: NoticeKind,
    title: str,
    text: str,
    *,
    link: str | None = None,
    link_label: str | None = None,
    key: str | None = None,
    tenant_id: str | None = None,
    data: Mapping[str, str | int] | None = None,
) -> bool:
    """Put a notice in these users' inboxes, from where it goes on by mail and to webhooks.

    `kind` is `TOPIC.EVENT`, and people choose by topic what they hear. `link` is a path of the
    console, and holds no secret. Nobody is told twice under one `key`. With `tenant_id` (a group,
    an organization or `PLATFORM`), the webhooks of that tenant and of those above it hear too,
    and find `data` in the body. Returns False if it had all been said before.
    """
    readers = list(dict.fromkeys(user_ids))
    if key is not None:
        unaware = _not_yet_told(tx, key, [*readers, tenant_id] if tenant_id else readers)
        readers = [reader for reader in readers if reader in unaware]
        tenant_id = tenant_id if tenant_id in unaware else None
    if not readers and not tenant_id:
        return False
    id_ = tx.new_id("ntc")
    tx.changed(Kind.OUTBOX, id_)
    tx.append(
        NoticeRow,
        id=id_,
        at=tx.now,
        kind=kind,
        title=_one_line(title),
        text=_shortened(text, _MAX_TEXT),
        link=link,
        link_label=link_label,
        user_ids=readers,
        tenant_id=tenant_id,
        data=dict(data or {}),
        unrouted=tx.position,
    )
    for reader in readers:
        tx.append(InboxRow, user_id=reader, notice_id=id_, is_read=False)
        tx.changed(Kind.INBOX, reader)
    return True


def mail(
    tx: Transaction,
    address: str,
    kind: str,
    title: str,
    text: str,
    *,
    url: str | None = None,
    url_label: str | None = None,
    expires_at: int | None = None,
) -> bool:
    """Mail an address, whatever its owner prefers. Returns False if mail is not set up.

    `text` and `url` may be secret: they are sealed until sent, and go nowhere else. Admins see
    the `title`. Past `expires_at`, as when its link has lapsed, the mail is no longer tried.
    """
    if not mail_is_configured(tx):
        return False
    item = Item(title=_one_line(title), text=text, url=url, url_label=url_label)
    row = enqueue(tx, MAIL, address, kind, item.title, Letter(items=[item]).model_dump_json())
    row.expires_at = min(row.expires_at, expires_at or row.expires_at)
    return True


def mail_is_configured(tx: Transaction) -> bool:
    return bool(tx.peek_all(MailServerRow))


def public_url(tx: Transaction, path: str = "") -> str:
    """Where people's browsers find this path of the console."""
    return tx.context.settings.public_url.rstrip("/") + path


def enqueue(
    tx: Transaction, channel: str, recipient: str, kind: str, title: str, content: str
) -> OutboxRow:
    id_ = tx.new_id("msg")
    tx.changed(Kind.OUTBOX, id_)
    return tx.add(
        OutboxRow(
            id=id_,
            serial=tx.position,
            channel=channel,
            recipient=recipient,
            kind=kind,
            title=title,
            sealed=tx.context.keyring.seal(content.encode()),
            gathers=False,
            state=WAITING,
            created_at=tx.now,
            due_at=tx.now,
            expires_at=tx.now + TRIED_FOR_MS,
            attempts=0,
            error=None,
        )
    )


def content_of(tx: Transaction, row: OutboxRow) -> bytes:
    return tx.context.keyring.unseal(row.sealed) if row.sealed else b""


def _not_yet_told(tx: Transaction, key: str, ids: list[str]) -> set[str]:
    unaware = set(ids).difference(tx.db.scalars(select(SaidRow.user_id).where(SaidRow.key == key)))
    for id_ in unaware:
        tx.add(SaidRow(key=key, user_id=id_, at=tx.now))
    return unaware


def _one_line(title: str) -> str:
    return _shortened(" ".join(title.split()), _MAX_TITLE)


def _shortened(text: str, limit: int) -> str:
    text = text.replace("\0", "")
    return text if len(text) <= limit else text[: limit - 1] + "…"
