"""`logs`: a session's output."""

import contextlib
import sys
from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.access import after_run
from aliquot.cli.common import SessionArgument, connect
from aliquot.cli.progress import relayed_warnings, wait_for
from aliquot.client import InvalidError


def logs(
    session: SessionArgument,
    follow: Annotated[
        bool, typer.Option("--follow", "-f", help="Keep printing until the run ends.")
    ] = False,
    run: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="An earlier run; the first is 1.")
    ] = None,
    member: Annotated[
        int | None, typer.Option(min=0, metavar="RANK", help="Only this member's, unlabelled.")
    ] = None,
) -> None:
    """Print a session's output, also after it has ended."""
    with connect() as client:
        found = client.sessions.get(session)
        if member is not None and member >= found.members:  # the gateway knows only while it runs
            raise InvalidError(f"There is no member {member}: the last is {found.members - 1}.")
        if follow and found.state == "queued" and run is None:
            found = wait_for(client, found, lambda now: now.state != "queued")
        streams = client.sessions.streams(found)
        if member is None:
            parts = streams.all_logs(found.members, follow=follow, run=run)
        else:
            parts = streams.logs(follow=follow, run=run, member=member)
        if output.wants_json():
            output.print_json({"log": b"".join(parts).decode(errors="replace")})
            return
        with relayed_warnings(client, found) if follow else contextlib.nullcontext():
            for part in parts:
                sys.stdout.buffer.write(part)
                sys.stdout.buffer.flush()
        if run is None:
            found = after_run(client, found) if follow else found
            for warning in () if follow else found.warnings:
                output.note(f"Warning for {found.name}: {warning}")
            # A log cannot say that Aliquot has cut it short.
            if found.reason not in (None, "completed", "failed", "stopped", "requested"):
                output.note(text.outcome(found))
