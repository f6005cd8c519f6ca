"""What many commands need: the client, and arguments that name things."""

import sys
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta
from typing import Annotated, Protocol

import typer

from aliquot.client import CLEAR, AliquotError, Client, Credentials, InvalidError
from aliquot.client._values import Clear
from aliquot.model.quantities import parse_duration

# Long enough to hide a blip, short enough that a wrong address is no wait.
_RETRY_SECONDS = 2
_COMPLETION_SECONDS = 2


class _Named(Protocol):
    name: str


def connect(credentials: Credentials | None = None) -> Client:
    return Client(credentials, retry_seconds=_RETRY_SECONDS)


def can_prompt() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def completing(fetch: Callable[[Client], Iterable[_Named]]) -> Callable[[str], list[str]]:
    """Shell completion of names that the server knows. It stays silent on any failure."""

    def complete(incomplete: str) -> list[str]:
        try:
            with Client(timeout=_COMPLETION_SECONDS, retry_seconds=0) as client:
                return [item.name for item in fetch(client) if item.name.startswith(incomplete)]
        except AliquotError:
            return []

    return complete


def clearable(text: str | None) -> str | Clear | None:
    """An option whose value `none` removes the setting."""
    return CLEAR if text == "none" else text


def parse_time(text: str | None) -> datetime | None:
    """A date or time, local unless it names a zone, or a duration that means so long ago."""
    if text is None:
        return None
    try:
        try:
            return datetime.fromisoformat(text).astimezone(UTC)
        except ValueError:
            return datetime.now(UTC) - timedelta(milliseconds=parse_duration(text))
    except (ValueError, OverflowError):
        raise InvalidError(
            f"{text!r} is not a time: write it like 2027-01-31, 2027-01-31T14:00 or 2h (ago)."
        ) from None


complete_session = completing(lambda client: client.sessions.list())

SessionArgument = Annotated[
    str,
    typer.Argument(
        metavar="SESSION", help="A session's name or id.", autocompletion=complete_session
    ),
]
Since = Annotated[
    str | None, typer.Option(metavar="TIME", help="From this date, time, or long ago (2h).")
]
Until = Annotated[
    str | None, typer.Option(metavar="TIME", help="Up to this date, time, or long ago.")
]
TimeZone = Annotated[
    str | None, typer.Option(metavar="ZONE", help="Such as Europe/Berlin; by default, UTC.")
]
Description = Annotated[str | None, typer.Option(metavar="TEXT", help="What it is for.")]
Newest = Annotated[int | None, typer.Option(metavar="N", help="Only the newest N.")]
AllUsers = Annotated[
    bool, typer.Option("--all-users", help="Those of everyone whom you administer.")
]
OwnedBy = Annotated[str | None, typer.Option(metavar="EMAIL", help="Those of this user.")]
NoWait = Annotated[bool, typer.Option("--no-wait", help="Return without waiting for it.")]
Name = Annotated[str, typer.Argument(metavar="NAME")]
MakeDefault = Annotated[bool, typer.Option("--default", help="Make it the default.")]
InWorkspace = Annotated[
    str | None, typer.Option("--workspace", metavar="NAME", help="In this workspace.")
]
InCluster = Annotated[
    str | None, typer.Option("--cluster", metavar="NAME", help="In this cluster.")
]
