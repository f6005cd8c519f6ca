"""Waiting for a session while showing, on standard error, what it waits for."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

from aliquot.cli import output, text
from aliquot.client import AliquotError, Client, Session, UnavailableError

Show = Callable[[list[str]], None]


def attached(client: Client, session: Session) -> AbstractContextManager[Client]:
    return patiently(
        client,
        f"{session.name} carries on: see it with `aliquot show {session.name}`, "
        f"and end it with `aliquot stop {session.name}`.",
    )


@contextmanager
def patiently(client: Client, advice: str) -> Iterator[Client]:
    """A client that outlasts a restart of the server. Leaving early says what is left behind."""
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
    with showing_progress() as show:
        for current in client.sessions.watch(session):
            if arrived(current) or current.state == "terminated":
                break
            show(_describe(current))
    return current


def showing_progress() -> AbstractContextManager[Show]:
    is_live = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
    return _spinner() if is_live else _plain_lines()


@contextmanager
def relayed_warnings(client: Client, session: Session, raw: bool = False) -> Iterator[None]:
    """Prints each of the session's warnings as it comes. `raw` is for a terminal in raw mode."""
    over = threading.Event()
    printing = threading.Lock()

    def relay() -> None:
        told: list[str] = []
        # What goes wrong is for the main thread to report.
        with suppress(AliquotError), Client(client.credentials) as patient:
            for now in patient.sessions.watch(session):
                with printing:
                    if over.is_set():
                        return
                    for warning in now.warnings:
                        if warning not in told:
                            line = output.safe(f"Warning for {now.name}: {warning}")
                            sys.stderr.write(f"\r\n\a{line}\r\n" if raw else f"{line}\n")
                            sys.stderr.flush()
                told = now.warnings

    threading.Thread(target=relay, daemon=True).start()
    try:
        yield
    finally:
        with printing:
            over.set()


def _describe(session: Session) -> list[str]:
    if session.wait and session.wait.reason == "behind_others":  # it fits, so this is brief
        return [f"{session.name} is queued."]
    if session.wait:
        reason, *rest = text.waiting(session.wait, session.name)
        return [f"{session.name} is queued. {reason}", *rest]
    if session.state in ("pausing", "terminating"):
        return [f"{session.name} is {session.state}: waiting for its processes to end."]
    if not session.message:
        return [f"{session.name} is {session.state}."]
    return [f"{session.name}: {text.sentence(session.message)}"]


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
