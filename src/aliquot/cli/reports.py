"""Use and cost over a period."""

from datetime import date, datetime, timedelta
from typing import Annotated

import typer

from aliquot.cli import output
from aliquot.cli.common import connect
from aliquot.cli.invoices import save
from aliquot.client import InvalidError, UsageSums
from aliquot.client._invoices import Filters
from aliquot.model.api.reports import Dimension


def report(
    by: Annotated[Dimension, typer.Option(help="What each row is.")] = "group",
    month: Annotated[
        str | None, typer.Option(metavar="YYYY-MM", help="By default, this month.")
    ] = None,
    since: Annotated[str | None, typer.Option(metavar="DATE", help="The first UTC day.")] = None,
    until: Annotated[
        str | None, typer.Option(metavar="DATE", help="The first day to leave out.")
    ] = None,
    organization: Annotated[str | None, typer.Option("--org", metavar="ORG")] = None,
    group: Annotated[str | None, typer.Option(metavar="ORG/GROUP")] = None,
    user: Annotated[str | None, typer.Option(metavar="EMAIL")] = None,
    workspace: Annotated[str | None, typer.Option(metavar="NAME")] = None,
    offering: Annotated[str | None, typer.Option(metavar="NAME")] = None,
    region: Annotated[str | None, typer.Option(metavar="NAME")] = None,
    csv: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Save it in detail, with FOCUS columns; - prints it."),
    ] = None,
    monthly: Annotated[
        bool, typer.Option("--monthly", help="In the CSV, a row a month instead of a day.")
    ] = False,
) -> None:
    """Show your use and cost, and that of all whom you administer."""
    if month and (since or until):
        raise InvalidError("Give --month, or --since and --until, but not both.")
    first, end = _month(month) if month else (_day(since), _day(until))
    filters = Filters(
        since=first,
        until=end,
        organization=organization,
        group=group,
        user=user,
        workspace=workspace,
        offering=offering,
        region=region,
    )
    with connect() as client:
        if csv:
            save(client.reports.focus(step="month" if monthly else "day", **filters), csv)
            return
        found = client.reports.usage(by, **filters)
    period = f"from {found.since} to {found.until - timedelta(days=1)} (UTC)"
    output.result(found, f"Use {period}:" if found.rows else f"Nothing was used {period}.")
    if found.rows:
        output.table(
            [by.upper(), "CREDITS", "CARD HOURS", "HOURS", "WRITTEN OFF"],
            [
                *(_cells(row.name or "(none)", row) for row in found.rows),
                _cells("Total", found.total),
            ],
        )


def _cells(name: str, usage: UsageSums) -> list[str]:
    hours = (f"{float(value):.2f}" for value in (usage.card_hours, usage.hours))
    return [name, usage.credits, *hours, usage.written_off]


def _day(text: str | None) -> date | None:
    try:
        return None if text is None else date.fromisoformat(text)
    except ValueError:
        raise InvalidError(f"{text!r} is not a date: write it like 2027-01-31.") from None


def _month(text: str) -> tuple[date, date]:
    try:
        first = datetime.strptime(text, "%Y-%m").date()  # noqa: DTZ007
        return first, (first + timedelta(days=31)).replace(day=1)
    except (ValueError, OverflowError):
        raise InvalidError(f"{text!r} is not a month: write it like 2027-01.") from None
