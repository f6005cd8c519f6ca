"""Allowances, and the expiry of credits."""

from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.common import Newest, TimeZone, clearable, connect
from aliquot.client import Allowance, Expiry
from aliquot.model.api.allowances import AllowanceMode
from aliquot.model.recurrence import Every

app = typer.Typer()
expiry_app = typer.Typer(help="Take back unspent credits at the end of a term.")

Id = Annotated[str, typer.Argument(metavar="ID")]
Note = Annotated[str | None, typer.Option(metavar="TEXT", help="Shown in statements.")]


@app.command()
def create(
    amount: Annotated[str, typer.Argument(metavar="AMOUNT", help="Credits for each wallet.")],
    to: Annotated[str, typer.Option(metavar="TARGET", help="ORG, ORG/GROUP or EMAIL.")],
    each: Annotated[
        bool, typer.Option("--each", help="To each member of the group, or group of the ORG.")
    ] = False,
    every: Annotated[Every, typer.Option(help="How often.")] = "month",
    mode: Annotated[
        AllowanceMode, typer.Option(help="Top each wallet up to AMOUNT, or add all of it.")
    ] = "top_up",
    start: Annotated[
        str | None,
        typer.Option(
            metavar="TIME", help="Such as 2027-02-01 or 2027-02-01T09:00. Default: today."
        ),
    ] = None,
    last_day: Annotated[str | None, typer.Option(metavar="DATE", help="It ends with it.")] = None,
    time_zone: TimeZone = None,
    group: Annotated[
        str | None,
        typer.Option(metavar="ORG/GROUP", help="For a user in several groups: which one's pool."),
    ] = None,
    through: Annotated[
        bool, typer.Option("--through", help="Pay it from the highest level that you administer.")
    ] = False,
    note: Note = None,
) -> None:
    """Give credits every day, week or month, from the level above."""
    with connect() as client:
        made = client.allowances.create(
            amount,
            to,
            each=each,
            mode=mode,
            every=every,
            starts_at=start,
            last_day=last_day,
            time_zone=time_zone,
            group=group,
            through=through,
            note=note,
        )
    _report(made)


@app.command("list")
def list_allowances(
    target: Annotated[str | None, typer.Option("--to", metavar="TARGET")] = None,
) -> None:
    """List the allowances that you get or administer."""
    with connect() as client:
        allowances = client.allowances.list(target=target)
    output.listing(
        allowances,
        {
            "ID": lambda it: it.id,
            "TO": _receivers,
            "GIVES": _terms,
            "FROM": lambda it: it.source,
            "NEXT": lambda it: text.moment(it.next_at),
            "STATE": lambda it: f"{it.state}: {it.message}" if it.message else it.state,
        },
        "No allowances.",
    )


@app.command()
def update(
    allowance: Id,
    amount: Annotated[str | None, typer.Option(metavar="N")] = None,
    mode: Annotated[AllowanceMode | None, typer.Option()] = None,
    last_day: Annotated[str | None, typer.Option(metavar="DATE", help="Or none.")] = None,
    note: Note = None,
) -> None:
    """Change an allowance from its next renewal on."""
    with connect() as client:
        _report(
            client.allowances.update(
                allowance, amount=amount, mode=mode, last_day=clearable(last_day), note=note
            )
        )


@app.command()
def delete(allowance: Id) -> None:
    """End an allowance. What it has given stays."""
    with connect() as client:
        client.allowances.delete(allowance)
    output.done(f"Deleted the allowance {allowance}.")


@app.command()
def renewals(allowance: Id, limit: Newest = None) -> None:
    """List what an allowance has paid, and what it could not."""
    with connect() as client:
        output.listing(
            client.allowances.renewals(allowance, limit=limit),
            {
                "DUE": lambda it: text.moment(it.due_at),
                "STATE": lambda it: it.state,
                "CREDITS": lambda it: it.amount,
                "WALLETS": lambda it: it.receivers,
                "SHORT BY": lambda it: None if it.shortfall == "0" else it.shortfall,
            },
            "None has been due yet.",
        )


@expiry_app.command("create")
def create_expiry(
    pool: Annotated[str, typer.Argument(metavar="POOL", help="ORG or ORG/GROUP.")],
    last_day: Annotated[
        str, typer.Option(metavar="DATE", help="The last day on which they can be used.")
    ],
    time_zone: TimeZone = None,
    note: Note = None,
) -> None:
    """Have what POOL has passed down, and nobody has spent, return to it after a day."""
    with connect() as client:
        made = client.expiries.create(pool, last_day, time_zone=time_zone, note=note)
    output.result(made, f"Unspent credits return to {made.pool} after {_day(made)}.")


@expiry_app.command("list")
def list_expiries() -> None:
    """List when credits expire, and what came back."""
    with connect() as client:
        output.listing(
            client.expiries.list(),
            {
                "ID": lambda it: it.id,
                "POOL": lambda it: it.pool,
                "LAST DAY": _day,
                "RETURNED": lambda it: it.returned,
            },
            "No credits expire.",
        )


@expiry_app.command("delete")
def delete_expiry(expiry: Id) -> None:
    """Call off an expiry that lies ahead."""
    with connect() as client:
        client.expiries.delete(expiry)
    output.done(f"Called off the expiry {expiry}.")


def _day(expiry: Expiry) -> str:
    return f"{expiry.last_day} ({expiry.time_zone})"


def _receivers(allowance: Allowance) -> str:
    kind = "member" if "/" in allowance.target else "group"
    return f"each {kind} of {allowance.target}" if allowance.each else allowance.target


def _terms(allowance: Allowance) -> str:
    until = f" until {allowance.last_day}" if allowance.last_day else ""
    up_to = "up to " * (allowance.mode == "top_up")
    return f"{up_to}{text.count(allowance.amount, 'credit')} a {allowance.every}{until}"


def _report(allowance: Allowance) -> None:
    lines = [f"{allowance.id} gives {_receivers(allowance)} {_terms(allowance)}."]
    if (latest := allowance.latest) and latest.state == "paid":
        paid = f"{text.count(latest.amount, 'credit')} to {text.count(latest.receivers, 'wallet')}"
        lines.append(f"For this {allowance.every} it has paid {paid}.")
    if allowance.message:
        lines.append(f"{allowance.message} It is paid as soon as that pool can cover it.")
    elif allowance.next_at:
        lines.append(f"It renews at {text.moment(allowance.next_at)}.")
    output.result(allowance, *lines)
