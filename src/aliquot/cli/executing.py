"""`exec` and `shell`: a command inside a session."""

import contextlib
import io
import os
import shutil
import signal
import sys
from collections.abc import Iterator, Sequence
from typing import Annotated, NoReturn

import typer

from aliquot.cli import output, text
from aliquot.cli.access import Member, after_run
from aliquot.cli.common import SessionArgument, connect
from aliquot.cli.options import ends_with_session_and_command
from aliquot.cli.progress import relayed_warnings
from aliquot.client import AliquotError, Client, InvalidError, Session

Variables = Annotated[
    list[str] | None, typer.Option("--env", "-e", metavar="K=V", help="Set a variable.")
]
# Not a login shell: /etc/profile would replace the session's PATH.
SHELL = ("sh", "-c", 'exec "$(command -v bash || echo sh)" "$@"', "sh")
_SIGNALLED = 128


def _explain_interruption(client: Client, session: Session, code: int) -> None:
    """Says so if a command has ended because its session did."""
    with contextlib.suppress(AliquotError):
        session = client.sessions.get(session)
        if session.warnings and code > _SIGNALLED:
            session = after_run(client, session)
        if session.state != "running":
            output.note(text.outcome(session))


@ends_with_session_and_command
def exec_(
    session: SessionArgument,
    command: Annotated[list[str], typer.Argument(metavar="-- COMMAND...", show_default=False)],
    tty: Annotated[
        bool | None,
        typer.Option(
            "--tty/--no-tty", "-t/-T", help="Give it a terminal. By default, if this is one."
        ),
    ] = None,
    env: Variables = None,
    member: Member = 0,
    # Input is always forwarded, but fingers type `-it`.
    _interactive: Annotated[bool, typer.Option("--interactive", "-i", hidden=True)] = False,
) -> None:
    """Run a command in a session, with this standard input, and exit with its exit code."""
    execute(session, command, tty, env, member)


def shell(session: SessionArgument, env: Variables = None, member: Member = 0) -> None:
    """Open a shell in a session."""
    execute(session, SHELL, None, env, member)


def execute(
    session: str,
    argv: Sequence[str],
    tty: bool | None = None,
    pairs: list[str] | None = None,
    member: int = 0,
) -> NoReturn:
    env = {}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        env[name] = value
        if not equals:
            raise InvalidError(f"{pair!r} has no value: write it as NAME=VALUE.")
    if tty is None:
        tty = os.isatty(0) and os.isatty(1) and not output.wants_json()
    if tty:
        env.setdefault("TERM", os.environ.get("TERM", "xterm"))
    captured = (io.BytesIO(), io.BytesIO()) if output.wants_json() else (None, None)
    with connect() as client:
        found = client.sessions.get(session)
        streams = client.sessions.streams(found)
        with contextlib.ExitStack() as at_a_terminal:
            if tty and os.isatty(0):
                at_a_terminal.enter_context(_raw_keyboard())
                at_a_terminal.enter_context(relayed_warnings(client, found, raw=True))
            code = streams.exec(
                argv,
                stdin=sys.stdin.buffer if sys.stdin else b"",
                stdout=captured[0],
                stderr=captured[1],
                terminal=_terminal_size if tty else None,
                env=env,
                member=member,
            )
        if tty or code > _SIGNALLED:
            _explain_interruption(client, found, code)
    if captured[0] is not None:
        stdout, stderr = (stream.getvalue().decode(errors="replace") for stream in captured)
        output.print_json({"exit_code": code, "stdout": stdout, "stderr": stderr})
    raise typer.Exit(code)


def _terminal_size() -> tuple[int, int]:
    for descriptor in (0, 1):
        with contextlib.suppress(OSError):
            columns, rows = os.get_terminal_size(descriptor)
            if columns and rows:
                return columns, rows
    return shutil.get_terminal_size()


@contextlib.contextmanager
def _raw_keyboard() -> Iterator[None]:
    """Every key goes to the session, Ctrl-C included."""
    import termios
    import tty

    settings = termios.tcgetattr(0)
    on_term = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    tty.setraw(0, termios.TCSADRAIN)  # what was typed ahead is kept
    try:
        yield
    finally:
        termios.tcsetattr(0, termios.TCSADRAIN, settings)
        signal.signal(signal.SIGTERM, on_term)
