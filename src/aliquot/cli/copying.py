"""`cp`: files into and out of a session."""

import contextlib
import re
import sys
from collections.abc import Callable, Iterator
from typing import Annotated

import typer

from aliquot.cli import output
from aliquot.cli.access import Member
from aliquot.cli.common import connect
from aliquot.client import InvalidError

_IN_SESSION = re.compile(r"([A-Za-z0-9][A-Za-z0-9._-]*):(.*)", re.DOTALL)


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
