"""What a `World` has had to say, without a mail server or a webhook to receive it."""

from types import SimpleNamespace

from aliquot.server.notices import outbox
from aliquot.server.notices.tables import InboxRow, MailServerRow, NoticeRow, OutboxRow


def enable_mail(world) -> None:
    """Mail then counts as set up, and waits in the outbox."""
    with world.server.database.write() as tx:
        tx.add(
            MailServerRow(
                id=outbox.MAIL, host="127.0.0.1", port=9, security="none", sender="gpus@acme.test"
            )
        )


def waiting_mails(world) -> list[SimpleNamespace]:
    """Each has `to`, `kind`, `title`, `text` and `url`."""
    with world.server.database.read() as tx:
        return [
            SimpleNamespace(to=row.recipient, kind=row.kind, **dict(item))
            for row in tx.all(OutboxRow, OutboxRow.channel == outbox.MAIL)
            if row.sealed
            for item in outbox.Letter.model_validate_json(outbox.content_of(tx, row)).items
        ]


def notices_of(world, client) -> list[NoticeRow]:
    """Oldest first. Each has `kind`, `title`, `text` and `link`."""
    user_id = client.me().id
    with world.server.database.read() as tx:
        rows = sorted(tx.all(InboxRow, InboxRow.user_id == user_id), key=lambda row: row.id)
        return [tx.get(NoticeRow, row.notice_id) for row in rows]
