"""People who make their own accounts, and approving them."""

from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.common import connect
from aliquot.client import InvalidError
from aliquot.model.api.accounts import Invitation, SignUpSettings

app = typer.Typer()

Email = Annotated[str, typer.Argument(metavar="EMAIL")]


@app.command("open")
def open_sign_up(
    group: Annotated[str | None, typer.Option(metavar="ORG/GROUP", help="They join it.")] = None,
    own_org: Annotated[
        bool, typer.Option("--own-org", help="Each gets an organization of their own.")
    ] = False,
    domains: Annotated[
        list[str] | None,
        typer.Option("--domain", metavar="DOMAIN", help="Only addresses there. Repeatable."),
    ] = None,
) -> None:
    """Let people make an account, with no sessions or storage until approved or funded."""
    if bool(group) == own_org:
        raise InvalidError("Say where they land: with --group, or with --own-org.")
    with connect() as client:
        _print_settings(
            client.sign_ups.configure(
                "group" if group else "organization", group=group, domains=domains or ()
            )
        )


@app.command("close")
def close_sign_up() -> None:
    """Take no more sign-ups."""
    with connect() as client:
        _print_settings(client.sign_ups.configure("off"))


@app.command("show")
def show_sign_up() -> None:
    """Show who can sign up."""
    with connect() as client:
        _print_settings(client.sign_ups.settings())


@app.command("list")
def list_sign_ups() -> None:
    """List those who wait for approval."""
    with connect() as client:
        output.listing(
            client.sign_ups.list(),
            {
                "EMAIL": lambda one: one.email,
                "NAME": lambda one: one.name,
                "JOINS": lambda one: one.joins,
                "CONFIRMED": lambda one: text.yes(one.confirmed),
                "AGE": lambda one: text.age(one.created_at),
            },
            "Nobody is waiting.",
        )


@app.command()
def approve(email: Email) -> None:
    """Let someone have sessions and volumes."""
    with connect() as client:
        print_invitation(client.sign_ups.approve(email), "is approved")


@app.command()
def decline(email: Email) -> None:
    """Turn someone down. An account that they have made is disabled."""
    with connect() as client:
        client.sign_ups.decline(email)
    output.done(f"Declined {email}.")


def print_invitation(invitation: Invitation, outcome: str) -> None:
    told = ", and is told by mail" * invitation.mailed
    output.result(invitation, invitation.sign_in_link or f"{invitation.email} {outcome}{told}.")
    if invitation.sign_in_link:
        output.note(f"Pass this link on to {invitation.email}. It works once, within seven days.")


def _print_settings(settings: SignUpSettings) -> None:
    who = f"People at {' or '.join(settings.domains)}" if settings.domains else "Anyone"
    where = settings.group or "an organization of their own"
    is_off = settings.mode == "off"
    output.result(settings, "Sign-up is off." if is_off else f"{who} can sign up, into {where}.")
