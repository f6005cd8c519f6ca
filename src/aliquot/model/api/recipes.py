"""Versioned templates of a session."""

import re
from datetime import datetime
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from aliquot.model.api.common import Argument, Name, Ref
from aliquot.model.api.sessions import SessionCreate
from aliquot.model.errors import InvalidError
from aliquot.model.message import Input, Message

BUILT_IN = "built-in"
"""The publisher of the recipes that come with Aliquot."""

Description = Annotated[Argument, Field(max_length=2000)]


class RecipeRef(NamedTuple):
    publisher: str | None
    name: str
    version: int | None


def parse_reference(text: str) -> RecipeRef:
    found = re.fullmatch(r"(?:([^@]+)/)?([^/@]+)(?:@(?:v?([1-9][0-9]{0,8})|latest))?", text)
    if not found:
        raise InvalidError(f"{text!r} names no recipe: write NAME, NAME@2 or ORG/GROUP/NAME@2.")
    return RecipeRef(found[1], found[2], int(found[3]) if found[3] else None)


class RecipeParameter(Message):
    name: str
    description: Description = ""
    default: Argument | None = None
    """With none, a value must be given."""
    choices: list[Argument] = []


class RecipeHeading(Message):
    """What a recipe says about itself."""

    name: Name | None = None
    description: Description = ""
    kind: Literal["interactive", "job", "endpoint"] | None = None
    parameters: list[RecipeParameter] = []


class Recipe(Message):
    """One version. It never changes once published."""

    name: str
    publisher: str
    """`built-in`, `platform`, `ORG` or `ORG/GROUP`."""
    version: int
    latest_version: int
    reference: str
    """`PUBLISHER/NAME@VERSION`, which means this version and no other."""
    description: str
    kind: str | None
    """`interactive`, `job` or `endpoint`. Null suits both of the first two."""
    parameters: list[RecipeParameter]
    text: str
    """The YAML, as published."""
    can_edit: bool
    published_by: str | None
    published_at: datetime | None


class RecipePublish(Input):
    text: Annotated[str, Field(max_length=300_000)]
    publisher: Ref
    """`platform`, `ORG` or `ORG/GROUP`."""
    name: Name | None = None
    """By default, the one in the text."""


class RecipeUse(Input):
    recipe: Ref
    """`[PUBLISHER/]NAME[@VERSION]`."""
    parameters: Annotated[dict[Ref, Argument], Field(max_length=100)] = {}
    overrides: SessionCreate | None = None
    """The fields that it sets win over the recipe's."""


class FilledRecipe(Message):
    source: str
    """The version that was used, as `PUBLISHER/NAME@VERSION`, or the file."""
    session: dict[str, Any]
    """A body for `POST /sessions`."""
