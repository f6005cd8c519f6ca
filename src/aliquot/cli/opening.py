"""`open` and `console`: links that sign a browser in."""

import contextlib
import sys
import threading
from typing import Annotated

import typer

from aliquot.cli import output
from aliquot.cli.access import Resume, running
from aliquot.cli.browser import open_browser
from aliquot.cli.common import SessionArgument, connect
from aliquot.client import InvalidError
from aliquot.model.ids import is_id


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


def _show(link: str, only_print: bool) -> None:
    if only_print or output.wants_json() or not open_browser(link):
        output.result({"link": link}, link)
        sys.stdout.flush()
    else:
        output.note("Opened in your browser. If nothing appeared, use --print to get the link.")
