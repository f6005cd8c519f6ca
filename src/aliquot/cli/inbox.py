"""The inbox."""

from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.common import Newest, connect
from aliquot.model.api.notifications import Preferences

app = typer.Typer()


@app.command("list")
def list_inbox(
    all_: Annotated[bool, typer.Option("--all", help="Those that you have read too.")] = False,
    limit: Newest = 50,
) -> None:
    """List what the platform has told you, newest first."""
    with connect() as client:
        output.listing(
            client.notifications.list(unread=not all_, limit=limit),
            {
                "ID": lambda notice: notice.id,
                "WHEN": lambda notice: text.moment(notice.at),
                "TITLE": lambda notice: notice.title,
                "TEXT": lambda notice: " ".join(notice.text.split()),
            },
            "Nothing here." if all_ else "Nothing unread.",
        )


@app.command()
def read(ids: Annotated[list[str] | None, typer.Argument(metavar="[ID]...")] = None) -> None:
    """Mark these as read, or all."""
    with connect() as client:
        unread = client.notifications.mark_read(ids or None)
    output.result(unread, f"{unread.count} left unread.")


@app.command()
def preferences(
    mail: Annotated[list[str] | None, typer.Option(metavar="TOPIC", help="Mail it to me.")] = None,
    no_mail: Annotated[list[str] | None, typer.Option(metavar="TOPIC", help="Do not.")] = None,
) -> None:
    """Show or choose which topics are mailed to you. The inbox gets all."""
    wanted = dict.fromkeys(mail or (), True) | dict.fromkeys(no_mail or (), False)
    with connect() as client:
        inbox = client.notifications
        _print_preferences(inbox.set_mail(**wanted) if wanted else inbox.preferences())


def _print_preferences(known: Preferences) -> None:
    output.result(known)
    rows = [(one.topic, text.yes(one.mail), one.description) for one in known.topics]
    output.table(["TOPIC", "MAIL", "WHEN"], rows)
    if not known.mail_is_configured:
        output.note("No mail is sent until a platform admin runs `aliquot mail set`.")
