"""Starting and resuming a session, and asking what a start would get."""

from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.common import NoWait, SessionArgument, connect
from aliquot.cli.options import ends_with_command, session_options, size_options, with_options
from aliquot.cli.progress import attached, wait_for
from aliquot.cli.recipes import recipe_options
from aliquot.client import AliquotError, Client, Quote, Session, TicketRequest
from aliquot.client._sessions import SessionOptions, SizeOptions

DryRun = Annotated[
    bool, typer.Option("--dry-run", help="Only show price, placement and wait; start nothing.")
]


@ends_with_command
@with_options(recipe_options, size_options, session_options)
def start(
    options: SessionOptions,
    command: Annotated[
        list[str] | None, typer.Argument(metavar="-- CMD", help="By default, JupyterLab.")
    ] = None,
    no_wait: NoWait = False,
    dry_run: DryRun = False,
) -> None:
    """Start an interactive session, wait until it runs, and print its link and price."""
    with connect() as client:
        if dry_run:
            print_quote(client.sessions.quote(command or None, **options))
        else:
            bring_up(client, client.sessions.start(command or None, **options), no_wait)


@with_options(size_options)
def resume(options: SizeOptions, session: SessionArgument, no_wait: NoWait = False) -> None:
    """Run a paused session's command again, at its old size or a new one."""
    with connect() as client:
        bring_up(client, client.sessions.resume(session, **options), no_wait)


def print_quote(quote: Quote) -> None:
    output.details(
        quote,
        {
            "Gets": text.holding(quote),
            "Price": text.price(quote.price_per_hour),
            "Wallet": _lasts(quote.wallet_seconds),
            "Placed": text.placement(quote),
            "Starts": "now" if quote.starts_now else "after a wait",
        },
    )
    for line in text.waiting(quote.wait) if quote.wait else ():
        output.say(line)


def bring_up(client: Client, session: Session, no_wait: bool) -> None:
    if no_wait:
        output.result(session, f"{session.name} ({session.id}) is {session.state}.")
        return
    with attached(client, session) as patient:
        session = wait_for(patient, session, lambda now: now.state in ("running", "paused"))
    if session.state != "running":
        output.result(session)
        ran = session.reason in ("completed", "failed")
        hint = f" `aliquot logs {session.name}` has its output." if ran else ""
        raise AliquotError(text.outcome(session) + hint, session.reason)
    if output.wants_json():
        output.print_json(session)
    else:
        _print_running(client, session)
    for warning in session.warnings:
        output.note(f"Warning: {warning}")


def _print_running(client: Client, session: Session) -> None:
    output.say(f"{session.name} ({session.id}) is running.")
    fields = {"Gets": text.holding(session), "Price": text.price(session.price_per_hour)}
    try:
        fields["Wallet"] = _lasts(client.credits.wallet().seconds_left)
        apps = client.apps.list(session.id) if session.command else []
        for app in apps:
            ticket = client.sessions.ticket(session, TicketRequest(purpose="open", app=app.name))
            fields["Link" if len(apps) == 1 else f"Link to {app.name}"] = ticket.link or ""
        if session.kind == "interactive" and not apps:
            ticket = client.sessions.ticket(session, TicketRequest(purpose="open"))
            fields["Link"] = ticket.link or ""
    except AliquotError as error:
        # The session runs and costs, so the command has succeeded whatever this is.
        output.note(error.message)
    output.details(session, fields)
    again = "open" if session.kind == "interactive" else "logs -f"
    output.note(f"Later: `aliquot {again} {session.name}`, `aliquot stop {session.name}`.")


def _lasts(seconds: int | None) -> str:
    return "" if seconds is None else f"lasts {text.duration(seconds)}"
