"""The audit log."""

from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.common import Newest, Since, Until, connect, parse_time


def audit(
    search: Annotated[str | None, typer.Argument(metavar="TEXT", help="Anywhere in it.")] = None,
    actor: Annotated[str | None, typer.Option(metavar="EMAIL", help="Done by this user.")] = None,
    action: Annotated[
        str | None, typer.Option(metavar="PREFIX", help="Such as session or user.create.")
    ] = None,
    target: Annotated[str | None, typer.Option(metavar="NAME", help="Done to this.")] = None,
    since: Since = None,
    until: Until = None,
    limit: Newest = None,
) -> None:
    """Search the audit log, newest first. --json adds each entry's details."""
    with connect() as client:
        entries = client.audit.list(
            search,
            actor=actor,
            action=action,
            target=target,
            since=parse_time(since),
            until=parse_time(until),
            limit=limit,
        )
    output.listing(
        entries,
        {
            "TIME": lambda entry: text.moment(entry.at),
            "ACTOR": lambda entry: entry.actor,
            "ACTION": lambda entry: entry.action,
            "TARGET": lambda entry: entry.target,
        },
        "No entries match.",
    )
