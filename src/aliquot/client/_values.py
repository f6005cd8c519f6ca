"""Turning what callers write, such as "10GiB" or "30m", into request bodies."""

import math
from collections.abc import Callable
from datetime import timedelta
from decimal import Decimal
from enum import Enum
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import PydanticSerializationError

from aliquot.model.clock import SECOND
from aliquot.model.errors import AliquotError, InvalidError
from aliquot.model.message import Input
from aliquot.model.quantities import (
    format_cpu,
    format_duration,
    format_size,
    parse_cpu,
    parse_duration,
    parse_size,
)

Size = str
"""With a unit, such as "10GiB"."""
Duration = str | timedelta
Cpus = str | int | float
Amount = str | int | Decimal
"""Credits. Never a float, which cannot hold most decimals."""

Body = TypeVar("Body", bound=Input)
T = TypeVar("T")


class Clear(Enum):
    CLEAR = "clear"


CLEAR = Clear.CLEAR
"""In an update, removes a value. `None` leaves it as it is."""


def body(kind: type[Body], /, **fields: Any) -> Body:
    """Leaves out what is `None`, and refuses bad values here as the server would."""
    given = {
        name: None if value is CLEAR else value
        for name, value in fields.items()
        if value is not None
    }
    try:
        built = kind.model_validate(given)
        built.model_dump_json()
    except ValidationError as error:
        # Not chained: the error quotes its input, which may be a password.
        raise explain(error) from None
    except PydanticSerializationError:
        raise InvalidError("The request holds text that is not valid UTF-8.") from None
    return built


# People type these with units, and have never seen the API's.
_WRITTEN: dict[str, Callable[[int], str]] = {
    "mib": format_size,
    "milli": format_cpu,
    "seconds": lambda seconds: format_duration(seconds * SECOND),
    "percent": "{:g}%".format,
}


def explain(error: ValidationError) -> AliquotError:
    """The first fault, in one sentence."""
    fault = error.errors()[0]
    if isinstance(cause := fault.get("ctx", {}).get("error"), AliquotError):
        return cause
    field = str(fault["loc"][0]) if fault["loc"] else "request"
    if fault["type"] == "string_unicode":
        return InvalidError(f"The value of {field} is not valid UTF-8.")
    name, _, unit = field.rpartition("_")
    for bound, side in (("ge", "least"), ("le", "most")):
        if unit in _WRITTEN and (limit := fault.get("ctx", {}).get(bound)) is not None:
            name = name.replace("_", "-")
            return InvalidError(f"The value of {name} should be at {side} {_WRITTEN[unit](limit)}.")
    rule = fault["msg"].removeprefix("Value error, ").rstrip(".")
    for subject in ("Input ", "String ", "List ", "Dictionary ", "Value "):
        if rule.startswith(subject + "should"):
            return InvalidError(f"The value of {field} {rule.removeprefix(subject)}.")
    return InvalidError(f"The value of {field} is not valid: {rule[:1].lower()}{rule[1:]}.")


def _unless_absent(convert: Callable[[Any], T]) -> Callable[[object], T | Clear | None]:
    return lambda value: value if value is None or isinstance(value, Clear) else convert(value)


@_unless_absent
def mebibytes(size: Size) -> int:
    return parse_size(str(size))


@_unless_absent
def milli_cpus(cpus: Cpus) -> int:
    return parse_cpu(str(cpus))


@_unless_absent
def seconds(duration: Duration) -> int:
    return math.ceil(length_of(duration))


@_unless_absent
def decimal(amount: Amount) -> str:
    if isinstance(amount, float):
        raise InvalidError(f'Give credits as a string or Decimal, such as "{amount}", not a float.')
    return f"{amount:f}" if isinstance(amount, Decimal) else str(amount)


def length_of(duration: Duration) -> float:
    """In seconds."""
    if isinstance(duration, timedelta):
        return duration.total_seconds()
    return parse_duration(str(duration)) / SECOND
