"""Bases of everything that crosses the network."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict

from aliquot.model.field_docs import describe_fields


def _storable(text: str) -> str:
    return text.replace("\0", "").encode(errors="replace").decode()


Storable = Annotated[str, AfterValidator(_storable)]
"""A cluster's text, less what no database takes. Refusing it would hold up all else it reports."""


class Message(BaseModel):
    """Read leniently: a newer peer may add fields."""

    # Schemas are built on first use, which keeps the CLI's start quick.
    model_config = ConfigDict(
        defer_build=True,
        json_schema_extra=describe_fields,
        json_schema_serialization_defaults_required=True,
    )


class Input(Message):
    """Written by users, so a misspelt field is refused rather than ignored."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)
