"""Web apps of a session, each with an address of its own."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from aliquot.model.api.common import Text
from aliquot.model.message import Input, Message

MAX_APPS = 10

AppKind = Literal["vscode", "tensorboard", "port"]
Sharing = Literal["private", "group", "public"]


class AppUpdate(Input):
    """What is left out stays as it is.

    The names `vscode` and `tensorboard`, and a number (a port), need neither kind nor port.
    """

    kind: AppKind | None = None
    port: Annotated[int, Field(ge=1, le=65_535)] | None = None
    folder: Text | None = None
    """What VS Code opens or TensorBoard reads, from `$HOME`. By default, the session's own."""
    sharing: Sharing | None = None
    """With the session's group, or with anyone. A new app is private, and VS Code always is."""


class App(Message):
    id: str
    name: str
    kind: str
    port: int | None
    folder: str | None
    sharing: str
    """What is in force."""
    clamped_from: str | None
    """`public`, while policy does not allow that."""
    url: str | None
    """Only a public app needs no ticket. Null until it has been opened, if ports are scarce."""
    session_id: str
    session_name: str
    session_state: str
    owner: str
    group: str
    created_at: datetime
