"""The SMTP server that mail is handed to."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from aliquot.model.api.notifications import MailServer, MailServerUpdate
from aliquot.model.errors import ConflictError, InvalidError
from aliquot.server.audit import log as audit
from aliquot.server.branding.brand import current_brand
from aliquot.server.db.transaction import Transaction
from aliquot.server.notices import outbox
from aliquot.server.notices.outbox import MAIL, Item, Letter
from aliquot.server.notices.tables import MailServerRow, OutboxRow
from aliquot.server.notifications import deliveries

if TYPE_CHECKING:
    from aliquot.server.notifications.smtp import MailSender

_PORTS = {"starttls": 587, "tls": 465, "none": 25}


def current(tx: Transaction) -> MailServer | None:
    rows = tx.peek_all(MailServerRow)
    return MailServer.model_validate(rows[0], from_attributes=True) if rows else None


def configure(tx: Transaction, asked: MailServerUpdate) -> None:
    row = tx.find(MailServerRow, MAIL) or tx.add(MailServerRow(id=MAIL))
    login = (
        asked.host,
        asked.port or _PORTS[asked.security],
        asked.security,
        asked.username or None,
    )
    if not (asked.username or "").isascii() or not (asked.password or "").isascii():
        raise InvalidError("The mail server's user name and password must be ASCII.")
    if not asked.username:
        if asked.password:
            raise InvalidError("A password needs a user name.")
        row.sealed_password = None
    elif asked.password:
        row.sealed_password = tx.context.keyring.seal(asked.password.encode())
    elif login != (row.host, row.port, row.security, row.username):
        # Or the stored one could be read, by having it sent to another server.
        raise InvalidError(f"Give the password of {asked.username} at {asked.host}.")
    row.host, row.port, row.security, row.username = login
    row.sender = asked.sender
    deliveries.try_now(tx, MAIL)
    audit.record(tx, "mail_server.set", row.host, MAIL, **asked.model_dump(exclude={"password"}))


def remove(tx: Transaction) -> None:
    if row := tx.find(MailServerRow, MAIL):
        tx.delete(row)
        audit.record(tx, "mail_server.delete", row.host, MAIL)


def send_test(tx: Transaction, address: str) -> OutboxRow:
    if not outbox.mail_is_configured(tx):
        raise ConflictError("Mail is not set up: run `aliquot mail set` first.", "no_mail_server")
    item = Item(
        title=f"A test from {current_brand(tx).name}",
        text=f"Mail works. {tx.actor} asked for this test.",
        url=outbox.public_url(tx),
    )
    audit.record(tx, "mail_server.test", address, MAIL)
    content = Letter(items=[item]).model_dump_json()
    return outbox.enqueue(tx, MAIL, address, deliveries.TEST, item.title, content)


def sender_for(tx: Transaction, mails: Sequence[OutboxRow]) -> MailSender | None:
    # Imported here, since many installations never send a mail.
    from aliquot.server.notifications.smtp import MailSender

    if (server := current(tx)) is None:
        return None
    sealed = tx.peek(MailServerRow, MAIL).sealed_password
    return MailSender(
        server,
        password=tx.context.keyring.unseal(sealed).decode() if sealed else "",
        brand=current_brand(tx),
        public_url=outbox.public_url(tx),
        addresses={mail.id: mail.recipient for mail in mails},
        clock=tx.context.clock,
    )
