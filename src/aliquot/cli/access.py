"""Reaching into a session: its log, a command, a shell, its files and its web app."""

import contextlib
import io
import os
import re
import shutil
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, NoReturn

import typer

from aliquot.cli import output, text
from aliquot.cli.browser import open_browser
from aliquot.cli.common import SessionArgument, can_prompt, connect
from aliquot.cli.options import ends_with_session_and_command
from aliquot.cli.progress import attached, relayed_warnings, wait_for
from aliquot.client import AliquotError, Client, ConflictError, InvalidError, Session
from aliquot.model.ids import is_id

Member = Annotated[
    int, typer.Option("--member", min=0, metavar="RANK", help="Which member, if it has several.")
]
Variables = Annotated[
    list[str] | None, typer.Option("--env", "-e", metavar="K=V", help="Set a variable.")
]
Resume = Annotated[bool, typer.Option("--resume", help="If it is paused, resume it unasked.")]

# Not a login shell: /etc/profile would replace the session's PATH.
SHELL = ("sh", "-c", 'exec "$(command -v bash || echo sh)" "$@"', "sh")
_SIGNALLED = 128
_IN_SESSION = re.compile(r"([A-Za-z0-9][A-Za-z0-9._-]*):(.*)", re.DOTALL)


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
            found = _after_run(client, found) if follow else found
            for warning in () if follow else found.warnings:
                output.note(f"Warning for {found.name}: {warning}")
            # A log cannot say that Aliquot has cut it short.
            if found.reason not in (None, "completed", "failed", "stopped", "requested"):
                output.note(text.outcome(found))


def _after_run(client: Client, session: Session) -> Session:
    """A run ends a moment before the server hears of it."""
    with contextlib.suppress(AliquotError):
        changes = client.sessions.watch(session, timeout="3s")
        return next(now for now in changes if now.state not in ("starting", "running"))
    return session


def _explain_interruption(client: Client, session: Session, code: int) -> None:
    """Says so if a command has ended because its session did."""
    with contextlib.suppress(AliquotError):
        session = client.sessions.get(session)
        if session.warnings and code > _SIGNALLED:
            session = _after_run(client, session)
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


def cp(
    source: Annotated[str, typer.Argument(metavar="SOURCE", help="PATH or SESSION:PATH.")],
    destination: Annotated[
        str, typer.Argument(metavar="DESTINATION", help="SESSION:PATH or PATH.")
    ],
    member: Member = 0,
    # Folders are always copied whole, but fingers type `-r`.
    _recursive: Annotated[bool, typer.Option("--recursive", "-r", hidden=True)] = False,
) -> None:
    """Copy a file or folder into or out of a session, where paths start from $HOME.

    If DESTINATION is a folder, SOURCE goes inside it; otherwise the copy takes its name.
    FOLDER/. copies a folder's contents.
    """
    outward, inward = _IN_SESSION.fullmatch(source), _IN_SESSION.fullmatch(destination)
    with connect() as client, _progress() as progress:
        if inward and not outward:
            streams = client.sessions.streams(inward[1])
            streams.upload(source, inward[2], member=member, progress=progress)
        elif outward and not inward:
            streams = client.sessions.streams(outward[1])
            streams.download(outward[2], destination, member=member, progress=progress)
        else:
            raise InvalidError(
                "Exactly one side must be SESSION:PATH (write ./ before a local name with a colon)."
            )
    output.result({"source": source, "destination": destination})


@contextlib.contextmanager
def _progress() -> Iterator[Callable[[int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import DownloadColumn, Progress, SpinnerColumn, TransferSpeedColumn

    columns = (SpinnerColumn(), DownloadColumn(binary_units=True), TransferSpeedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as display:
        task = display.add_task("", total=None)
        yield lambda done: display.update(task, completed=done)


def open_(
    session: SessionArgument,
    only_print: Annotated[
        bool, typer.Option("--print", help="Print the link instead of opening it.")
    ] = False,
    tunnel: Annotated[
        bool, typer.Option("--tunnel", help="Serve it on this machine's localhost until Ctrl-C.")
    ] = False,
    local_port: Annotated[
        int | None,
        typer.Option(min=1, max=65535, metavar="N", help="The tunnel's port. By default, any."),
    ] = None,
    app: Annotated[
        str | None, typer.Option(metavar="NAME", help="vscode, tensorboard, or another app.")
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(min=1, max=65535, metavar="N", help="What listens on this port of it."),
    ] = None,
    resume: Resume = False,
) -> None:
    """Open a session or one of its apps in the browser, or print a link that signs one in."""
    if app and port:
        raise InvalidError("Give --app or --port, not both.")
    with connect() as client:
        # Someone else's session cannot be looked at, though an app of it may be shared.
        shared = app and is_id(session) and session not in (it.id for it in client.sessions.list())
        found = session if shared else running(client, session, resume)
        if port:
            named = (it.name for it in client.apps.list(found) if it.port == port)
            app = next(named, str(port))
        streams = client.sessions.streams(found)
        if not (tunnel or local_port):
            _show(streams.link(app), only_print)
            return
        served = streams.tunnel(local_port or 0, app=app)
        with served, contextlib.suppress(KeyboardInterrupt):
            _show(served.link(), only_print)
            output.note(f"Serving {session} at {served.url} until you press Ctrl-C.")
            threading.Event().wait()


def console(
    only_print: Annotated[
        bool, typer.Option("--print", help="Print the link instead of opening it.")
    ] = False,
) -> None:
    """Open the web console as you, with a link that works once, within ten minutes."""
    with connect() as client:
        _show(client.console_link(), only_print)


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


def _show(link: str, only_print: bool) -> None:
    if only_print or output.wants_json() or not open_browser(link):
        output.result({"link": link}, link)
        sys.stdout.flush()
    else:
        output.note("Opened in your browser. If nothing appeared, use --print to get the link.")
