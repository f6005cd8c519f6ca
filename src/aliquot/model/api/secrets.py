"""Values that a user's sessions get as variables, and that nobody can read back."""

from datetime import datetime
from typing import Annotated

from pydantic import AfterValidator, Field

from aliquot.model.environment import check_user_environment
from aliquot.model.errors import InvalidError
from aliquot.model.message import Input, Message

MAX_SECRETS = 100
MAX_VALUE_BYTES = 64 * 1024


def check_secret_name(name: str) -> str:
    # What was typed may be NAME=VALUE, which a refusal must not repeat.
    if "=" in name:
        raise InvalidError("A secret's name cannot hold `=`: its value is given apart from it.")
    check_user_environment({name: ""})
    return name


def _fits_a_variable(value: str) -> str:
    if "\0" in value:
        raise InvalidError("A secret cannot hold a NUL character: encode it, as base64 say.")
    if len(value.encode()) > MAX_VALUE_BYTES:
        raise InvalidError(f"A secret holds at most {MAX_VALUE_BYTES // 1024} KiB.")
    return value


SecretName = Annotated[str, Field(max_length=300), AfterValidator(check_secret_name)]


class Secret(Message):
    name: str
    updated_at: datetime


class SecretValue(Input):
    value: Annotated[
        str,
        Field(min_length=1, max_length=2 * MAX_VALUE_BYTES, repr=False),
        AfterValidator(_fits_a_variable),
    ]
