"""Waiting for a session while showing, on standard error, what it waits for."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from aliquot.cli import output, text
from aliquot.client import Client, Session, UnavailableError

Show = Callable[[list[str]], None]


@contextmanager
def attached(client: Client, session: Session) -> Iterator[Client]:
    """A client that outlasts a restart of the server. Leaving early says what is left behind."""
    advice = (
        f"{session.name} carries on: see it with `aliquot show {session.name}`, "
        f"and end it with `aliquot stop {session.name}`."
    )
    try:
        with Client(client.credentials) as patient:
            yield patient
    except (KeyboardInterrupt, BrokenPipeError):
        if sys.stderr.isatty():
            output.note("")
        output.note(advice)
        raise
    except UnavailableError as error:
        raise UnavailableError(f"{error.message} {advice}", error.code) from error


def wait_for(client: Client, session: Session, arrived: Callable[[Session], bool]) -> Session:
    """Returns the session once it has `arrived` or terminated."""
    if arrived(session) or session.state == "terminated":
        return session
    live = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
    with _spinner() if live else _plain_lines() as show:
        for current in client.sessions.watch(session):
            if arrived(current) or current.state == "terminated":
                break
            show(_describe(current))
    return current


def _describe(session: Session) -> list[str]:
    if session.wait:
        reason, *rest = text.waiting(session.wait)
        return [f"{session.name} is queued. {reason}", *rest]
    return [f"{session.name}: {text.sentence(session.message or session.state)}"]


@contextmanager
def _plain_lines() -> Iterator[Show]:
    shown: list[str] = []

    def show(lines: list[str]) -> None:
        for line in lines:
            if line not in shown:
                output.note(line)
        shown[:] = lines

    yield show


@contextmanager
def _spinner() -> Iterator[Show]:
    from rich.console import Console
    from rich.text import Text

    with Console(stderr=True).status("", refresh_per_second=8) as status:
        yield lambda lines: status.update(Text("\n".join(map(output.safe, lines))))
