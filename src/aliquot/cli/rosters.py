"""Importing and exporting a roster, and removing people."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.common import TimeZone, connect
from aliquot.client import InvalidError, Roster
from aliquot.model.api.rosters import MAX_ROSTER_BYTES

app = typer.Typer()


@app.command("import")
def import_users(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="CSV, TSV or XLSX; - is standard input.")
    ],
    group: Annotated[str, typer.Option(metavar="ORG/GROUP", help="For rows that name none.")],
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only show what would change.")
    ] = False,
    amount: Annotated[
        str | None, typer.Option("--credits", metavar="N", help="For rows that give none.")
    ] = None,
    last_day: Annotated[
        str | None, typer.Option(metavar="DATE", help="Of membership, for rows that give none.")
    ] = None,
    time_zone: TimeZone = None,
    ignore: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN", help="name, group, role, credits or expires."),
    ] = None,
    create_groups: Annotated[
        bool, typer.Option("--create-groups", help="Make the groups that do not exist.")
    ] = False,
    remove_missing: Annotated[
        bool, typer.Option("--remove-missing", help="Members whom it does not list leave.")
    ] = False,
    links: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Save here the sign-in links that were not mailed."),
    ] = None,
) -> None:
    """Add the people in a file: all of them, or none. Repeating it changes nothing."""
    source = sys.stdin.buffer.read(MAX_ROSTER_BYTES + 1) if file == "-" else file
    if links and not dry_run:
        _require_writable(links)
    with connect() as client:

        def load(dry_run: bool) -> Roster:
            return client.rosters.load(
                source,
                group,
                dry_run=dry_run,
                credits=amount,
                last_day=last_day,
                time_zone=time_zone,
                ignore=[column.lower() for column in ignore or ()],
                create_groups=create_groups,
                remove_missing=remove_missing,
            )

        try:
            roster = load(dry_run)
        except InvalidError as error:
            # Only a preview has room to name every bad row.
            if error.code != "bad_roster" or not (roster := load(True)).problems:
                raise
    _report(roster, links)


@app.command()
def export(
    group: Annotated[str, typer.Option(metavar="ORG/GROUP", help="Whose people.")],
    time_zone: TimeZone = None,
) -> None:
    """Print a group's people as CSV, to edit and import again."""
    with connect() as client:
        csv = client.rosters.export(group, time_zone=time_zone)
    if output.wants_json():
        output.print_json({"csv": csv})
    else:
        sys.stdout.buffer.write(csv.encode())


@app.command()
def remove(
    email: Annotated[str, typer.Argument(metavar="EMAIL")],
    keep_volumes: Annotated[
        str | None, typer.Option(metavar="DURATION", help="By default, as the server is set: 30d.")
    ] = None,
) -> None:
    """Stop a user's sessions, return their credits, and in time delete their volumes."""
    with connect() as client:
        gone = client.users.remove(email, keep_volumes=keep_volumes)
    output.result(
        gone,
        f"Removed {gone.email}: stopped {text.count(gone.stopped_sessions, 'session')} and "
        f"returned {text.count(gone.returned, 'credit')}.",
        f"Their volumes ({gone.volumes}) are kept until {text.moment(gone.volumes_kept_until)}. "
        "`aliquot user enable` lets them back in.",
    )


def _require_writable(path: Path) -> None:
    """Beforehand, since the links cannot be had again."""
    if path.exists() or not os.access(path.parent, os.W_OK):
        raise InvalidError(f"{path} exists or cannot be written: name a new file for the links.")


def _report(roster: Roster, links: Path | None) -> None:
    if roster.links_csv and links:
        links.touch(0o600, exist_ok=False)
        links.write_bytes(roster.links_csv.encode())
    for note in roster.notes:
        output.note(note)
    output.result(roster)
    if roster.problems:
        for problem in roster.problems:
            output.note(problem.message)
        raise InvalidError(
            f"Nothing was imported, because of {text.count(len(roster.problems), 'problem')}."
        )
    _show_rows(roster)
    if roster.new_groups:
        output.say(f"New groups: {', '.join(roster.new_groups)}.")
    if not roster.applied:
        output.say(f"Would import: {roster.summary}. Nothing was changed.")
        return
    output.say(f"Imported: {roster.summary}.")
    if roster.mailed:
        output.say(f"{text.count(roster.mailed, 'invitation')} will be mailed.")
    if roster.links_csv and links:
        output.say(f"Their one-time sign-in links are in {links}.")
    elif roster.links_csv and not output.wants_json():
        output.say(
            "No mail is set up, so pass on these one-time sign-in links (--links saves them):"
        )
        for line in roster.links_csv.removeprefix("\ufeff").splitlines():
            output.say(line)


def _show_rows(roster: Roster) -> None:
    """A preview shows what would change; an import, only what it passed over."""
    shown = [
        row
        for row in roster.rows
        if row.action == "skip" or not (roster.applied or (row.action == "keep" and not row.remark))
    ]
    if shown:
        headings = (
            "LINE",
            "ACTION",
            "EMAIL",
            "NAME",
            "GROUP",
            "ROLE",
            "CREDITS",
            "LAST DAY",
            "REMARK",
        )
        output.table(
            headings,
            (
                (
                    it.line,
                    it.action,
                    it.email,
                    it.name,
                    it.group,
                    it.role,
                    it.credits,
                    it.last_day,
                    it.remark,
                )
                for it in shown
            ),
        )
