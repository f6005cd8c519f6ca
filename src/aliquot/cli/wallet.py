"""Wallets and statements, and moving credits."""

from typing import Annotated

import typer

from aliquot.cli import allowances, credit_requests, output, text
from aliquot.cli.common import Newest, SessionArgument, Since, Until, connect, parse_time
from aliquot.client import InvalidError, Wallet

credits_app = typer.Typer()
credits_app.add_typer(credit_requests.app)
credits_app.add_typer(allowances.expiry_app, name="expiry")

Owner = Annotated[
    str | None, typer.Argument(metavar="OWNER", help="ORG, ORG/GROUP or EMAIL; by default, you.")
]
Amount = Annotated[str, typer.Argument(metavar="AMOUNT", help="Credits, such as 100 or 2.5.")]
Group = Annotated[
    str | None,
    typer.Option(metavar="ORG/GROUP", help="For a user in several groups: which one's pool."),
]
Through = Annotated[
    bool, typer.Option("--through", help="Pass through every level that you administer.")
]
Note = Annotated[str | None, typer.Option(metavar="TEXT", help="Shown in statements.")]


def wallet(owner: Owner = None) -> None:
    """Show the credits that are available, held by sessions, and spent."""
    with connect() as client:
        found = client.credits.wallet(owner)
    spending = None
    if found.seconds_left is not None:
        lasts = text.duration(found.seconds_left)
        spending = f"{text.price(found.price_per_hour)}, which lasts {lasts}"
    output.details(
        found,
        {
            "Owner": found.owner,
            "Available": found.available,
            "Held": found.held,
            "Spent": found.spent,
            "Spending": spending,
        },
    )


def statement(
    owner: Owner = None,
    since: Since = None,
    until: Until = None,
    limit: Newest = None,
) -> None:
    """List a wallet's ledger entries, newest first."""
    with connect() as client:
        entries = client.credits.statement(
            owner, since=parse_time(since), until=parse_time(until), limit=limit
        )
    output.listing(
        entries,
        {
            "TIME": lambda entry: text.moment(entry.at),
            "KIND": lambda entry: entry.kind,
            "AMOUNT": lambda entry: entry.amount,
            "FOR": lambda entry: (
                (entry.session_id or f"{entry.source} > {entry.target}")
                + (f": {entry.note}" if entry.note else "")
            ),
        },
        "No entries.",
    )


@credits_app.command()
def allocate(
    amount: Amount,
    to: Annotated[str, typer.Option(metavar="TARGET", help="ORG, ORG/GROUP or EMAIL.")],
    group: Group = None,
    through: Through = False,
    note: Note = None,
) -> None:
    """Give credits from the level above the target."""
    with connect() as client:
        _report(
            "Allocated",
            amount,
            client.credits.allocate(amount, to, group=group, through=through, note=note),
        )


@credits_app.command("allocate-each")
def allocate_each(
    amount: Amount,
    group: Annotated[str, typer.Argument(metavar="ORG/GROUP")],
    through: Through = False,
    note: Note = None,
) -> None:
    """Give every member of a group the same from its pool: all of them, or none."""
    with connect() as client:
        members = [user.email for user in client.users.list(group=group) if not user.disabled]
        if not members:
            raise InvalidError(f"{group} has no members to give credits to.")
        amounts = dict.fromkeys(members, amount)
        _list(client.credits.allocate_many(amounts, group=group, through=through, note=note))


@credits_app.command("list")
def list_wallets(
    organization: Annotated[str | None, typer.Option("--org", metavar="ORG")] = None,
    group: Annotated[str | None, typer.Option(metavar="ORG/GROUP")] = None,
) -> None:
    """List the wallets of all that you administer."""
    with connect() as client:
        _list(client.credits.wallets(organization=organization, group=group))


@credits_app.command()
def reclaim(
    amount: Amount,
    source: Annotated[
        str, typer.Option("--from", metavar="TARGET", help="ORG, ORG/GROUP or EMAIL.")
    ],
    group: Group = None,
    through: Through = False,
    note: Note = None,
) -> None:
    """Take credits back to the level that gave them."""
    with connect() as client:
        _report(
            "Reclaimed",
            amount,
            client.credits.reclaim(amount, source, group=group, through=through, note=note),
        )


@credits_app.command()
def refund(
    session: SessionArgument,
    amount: Annotated[
        str | None, typer.Option(metavar="N", help="By default, all that it cost.")
    ] = None,
    note: Note = None,
) -> None:
    """Give a session's owner back what it cost."""
    with connect() as client:
        refunded = client.sessions.refund(session, amount, note=note)
    output.result(refunded, f"Refunded {refunded.owner} for {refunded.name}.")


@credits_app.command("write-offs")
def write_offs() -> None:
    """List running time that wallets could not pay for."""
    with connect() as client:
        output.listing(
            client.credits.write_offs(),
            {
                "TIME": lambda entry: text.moment(entry.at),
                "OWNER": lambda entry: entry.owner,
                "SESSION": lambda entry: entry.session_id,
                "AMOUNT": lambda entry: entry.amount,
            },
            "Nothing has been written off.",
        )


def _list(wallets: list[Wallet]) -> None:
    output.listing(
        wallets,
        {
            "OWNER": lambda wallet: wallet.owner,
            "AVAILABLE": lambda wallet: wallet.available,
            "HELD": lambda wallet: wallet.held,
            "SPENT": lambda wallet: wallet.spent,
        },
        "No wallets.",
    )


def _report(verb: str, amount: str, target: Wallet) -> None:
    output.result(
        target,
        f"{verb} {text.count(amount, 'credit')}: {target.owner} has {target.available} available.",
    )
