"""What the commands that reach into a session share."""

import contextlib
from typing import Annotated

import typer

from aliquot.cli import text
from aliquot.cli.common import can_prompt
from aliquot.cli.progress import attached, wait_for
from aliquot.client import AliquotError, Client, ConflictError, Session

Member = Annotated[
    int, typer.Option("--member", min=0, metavar="RANK", help="Which member, if it has several.")
]
Resume = Annotated[bool, typer.Option("--resume", help="If it is paused, resume it unasked.")]


def after_run(client: Client, session: Session) -> Session:
    """A run ends a moment before the server hears of it."""
    with contextlib.suppress(AliquotError):
        changes = client.sessions.watch(session, timeout="3s")
        return next(now for now in changes if now.state not in ("starting", "running"))
    return session


def running(client: Client, ref: str, resume: bool) -> Session:
    """The session, once it runs. A paused one is resumed if the user says so."""
    session = client.sessions.get(ref)
    if session.state in ("pausing", "paused"):
        question = f"{session.name} is paused. Resume it?"
        if not (resume or (can_prompt() and typer.confirm(question, default=True, err=True))):
            raise ConflictError(
                f"{session.name} is paused: add --resume, or run `aliquot resume {session.name}`.",
                "not_running",
            )
        session = client.sessions.resume(client.sessions.wait(session, "paused"))
    elif not (resume and session.state in ("queued", "starting")):
        if session.state != "running":
            raise ConflictError(f"{session.name} is {session.state}, not running.", "not_running")
        return session
    with attached(client, session) as patient:
        session = wait_for(patient, session, lambda now: now.state in ("running", "paused"))
    if session.state != "running":
        raise AliquotError(text.outcome(session), session.reason)
    return session
