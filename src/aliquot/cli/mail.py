"""The mail server."""

import sys
from typing import Annotated

import typer

from aliquot.cli import output
from aliquot.cli.common import can_prompt, connect
from aliquot.cli.outbox import print_outcome
from aliquot.model.api.notifications import MailSettings

app = typer.Typer()


@app.command("show")
def show_mail() -> None:
    """Show the SMTP server."""
    with connect() as client:
        _print_mail(client.mail.get())


@app.command("set")
def set_mail(
    host: Annotated[str, typer.Argument(metavar="HOST")],
    sender: Annotated[str, typer.Option("--from", metavar="EMAIL", help="Mails come from it.")],
    port: Annotated[int | None, typer.Option(help="By default 587, 465 or 25.")] = None,
    security: Annotated[str, typer.Option(metavar="starttls|tls|none")] = "starttls",
    username: Annotated[str | None, typer.Option(metavar="NAME")] = None,
) -> None:
    """Name the SMTP server. A password is asked for, or read from standard input."""
    password = None
    if username:
        asked = can_prompt() and typer.prompt("Password", hide_input=True)
        password = asked or sys.stdin.readline().rstrip("\r\n")
    with connect() as client:
        settings = client.mail.set(
            host, port=port, security=security, sender=sender, username=username, password=password
        )
    _print_mail(settings)
    output.note("Try it with `aliquot mail test`.")


@app.command("test")
def try_mail(to: Annotated[str | None, typer.Argument(metavar="[EMAIL]")] = None) -> None:
    """Send a mail, by default to yourself, and say how it fared."""
    with connect() as client:
        print_outcome(client, client.mail.test(to))


@app.command("delete")
def delete_mail() -> None:
    """Send no more mail."""
    with connect() as client:
        client.mail.delete()
    output.done("Mail is no longer set up.")


def _print_mail(settings: MailSettings) -> None:
    if (server := settings.server) is None:
        output.result(settings, "Mail is not set up: see `aliquot mail set --help`.")
        return
    output.details(
        settings,
        {
            "Server": f"{server.host}:{server.port}",
            "Security": server.security,
            "User name": server.username,
            "From": server.sender,
        },
    )
