"""Kubernetes' ways of writing amounts and times."""

import math
import re
from datetime import datetime
from decimal import Decimal

from aliquot.model.clock import from_datetime
from aliquot.model.quantities import MIB
from aliquot.runtimes.kubernetes.names import Object

_SUFFIXES = {
    **{
        unit: Decimal(1000) ** power
        for power, unit in enumerate(["n", "u", "m", "", *"kMGTPE"], -3)
    },
    **{f"{unit}i": Decimal(1024) ** power for power, unit in enumerate("KMGTPE", 1)},
}
_QUANTITY = re.compile(
    r"([+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]{1,3})?)([a-zA-Z]*)"
)


def quantity(text: str | int | None) -> Decimal:
    """From `250m`, `8k`, `16Gi` or `1e3`, which the API server has validated. None is 0."""
    match = _QUANTITY.fullmatch(str(text or 0))
    if match is None or match[2] not in _SUFFIXES:
        raise ValueError(f"{text!r} is not a quantity")
    return Decimal(match[1]) * _SUFFIXES[match[2]]


def milli(text: str | None) -> int:
    return math.ceil(quantity(text) * 1000)


def mib(text: str | None) -> int:
    return int(quantity(text) / MIB)


def moment(text: str | None) -> int | None:
    """A container that never started has 1970 for a time, which is none."""
    return (from_datetime(datetime.fromisoformat(text)) or None) if text else None


def condition(item: Object, kind: str) -> Object:
    conditions = item.get("status", {}).get("conditions") or []
    return next((each for each in conditions if each["type"] == kind), {})
