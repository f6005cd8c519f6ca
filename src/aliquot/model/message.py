"""Bases of everything that crosses the network."""

from pydantic import BaseModel, ConfigDict

from aliquot.model.field_docs import describe_fields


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
