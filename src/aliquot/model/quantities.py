"""Sizes, durations, credits and shares: read as people type them, and written back."""

import math
import re
from decimal import Decimal
from fractions import Fraction

from aliquot.model.clock import DAY, HOUR, MINUTE, SECOND
from aliquot.model.errors import InvalidError

MICRO = 1_000_000
"""Micro-credits in a credit."""

MAX_CREDITS = 10**12
"""The most that one amount, or the platform in all, can hold: it must fit 64 bits as micros."""

WHOLE_CARD = 10_000
"""A card's cores are counted in ten-thousandths, so that a sixteenth is a whole number."""

MIB = 2**20

_NUMBER = r"(\d{1,18}(?:\.\d{0,18})?|\.\d{1,18})"
_DURATION_PART = re.compile(_NUMBER + r"\s*([a-z]+)\s*", re.ASCII)
_DURATION_UNITS = {
    name: length
    for length, names in {
        SECOND: "s sec secs second seconds",
        MINUTE: "m min mins minute minutes",
        HOUR: "h hr hrs hour hours",
        DAY: "d day days",
        7 * DAY: "w week weeks",
    }.items()
    for name in names.split()
}


def parse_size(text: str) -> int:
    """MiB, rounded up. `Gi` and `GiB` are powers of 1024; `G` and `GB` are powers of 1000."""
    match = re.fullmatch(_NUMBER + r"\s*(?:([kmgtp])(i?)b?)?", text.strip().lower(), re.ASCII)
    if not match:
        raise InvalidError(f"{text!r} is not a size: write it like 10GiB or 512MiB.")
    number, unit, binary = match.groups()
    if unit is None:
        raise InvalidError(f"The size {text!r} has no unit: write {number}GiB or {number}MiB.")
    unit_bytes: int = (1024 if binary else 1000) ** ("kmgtp".index(unit) + 1)
    return math.ceil(Fraction(Decimal(number)) * unit_bytes / MIB)


def format_size(mib: int) -> str:
    for unit, size in (("TiB", 1024**2), ("GiB", 1024)):
        if mib >= size:
            return f"{_trimmed(mib / size, 2)} {unit}"
    return f"{mib} MiB"


def parse_duration(text: str) -> int:
    """Milliseconds, from `90s`, `30m`, `1h30m` or `2d`."""
    cleaned = text.strip().lower()
    if re.fullmatch(_NUMBER, cleaned):
        raise InvalidError(f"The duration {text!r} has no unit: write {cleaned}s or {cleaned}m.")
    parts = _DURATION_PART.findall(cleaned)
    unknown = any(unit not in _DURATION_UNITS for _, unit in parts)
    if not parts or unknown or _DURATION_PART.sub("", cleaned):
        raise InvalidError(f"{text!r} is not a duration: write it like 90s, 30m, 1h30m or 2d.")
    return math.ceil(sum(Decimal(number) * _DURATION_UNITS[unit] for number, unit in parts))


def format_duration(millis: int) -> str:
    """The two largest units, such as `1h30m`."""
    parts: list[str] = []
    for unit, length in (("d", DAY), ("h", HOUR), ("m", MINUTE), ("s", SECOND)):
        count, millis = divmod(millis, length)
        if count or parts:
            parts.append(f"{count}{unit}" if count else "")
    return "".join(parts[:2]) or "0s"


def parse_credits(text: str) -> int:
    """Micro-credits, from a decimal string that is not negative."""
    if not re.fullmatch(_NUMBER, text.strip(), re.ASCII):
        raise InvalidError(f"{text!r} is not an amount of credits: write it like 100 or 2.5.")
    micros = Fraction(Decimal(text.strip())) * MICRO
    if micros.denominator != 1:
        raise InvalidError(f"{text!r} has more than six decimal places.")
    if micros > MAX_CREDITS * MICRO:
        raise InvalidError(f"{text!r} is more than the limit of {MAX_CREDITS:,} credits.")
    return int(micros)


def format_credits(micros: int) -> str:
    whole, fraction = divmod(abs(micros), MICRO)
    return f"{'-' * (micros < 0)}{whole}.{fraction:06d}".rstrip("0").rstrip(".")


def parse_cpu(text: str) -> int:
    """Thousandths of a CPU, from `2`, `0.5` or `500m`."""
    match = re.fullmatch(_NUMBER + r"\s*(m?)", text.strip(), re.ASCII)
    if not match:
        raise InvalidError(f"{text!r} is not a number of CPUs: write it like 2, 0.5 or 500m.")
    return math.ceil(Decimal(match[1]) * (1 if match[2] else 1000))


def format_cpu(milli: int) -> str:
    return f"{_trimmed(milli / 1000, 3)} CPU"


def cores_from_percent(percent: float) -> int:
    return round(percent * WHOLE_CARD / 100)


def cores_to_percent(cores: int) -> float:
    return cores * 100 / WHOLE_CARD


def format_cores(cores: int) -> str:
    return f"{_trimmed(cores_to_percent(cores), 2)}%"


def parse_cuda(text: str) -> int:
    """CUDA's own encoding: `12.4` is 12040."""
    match = re.fullmatch(r"(\d{1,2})(?:\.(\d{1,2}))?(?:\.\d+)?", text.strip(), re.ASCII)
    if not match:
        raise InvalidError(f"{text!r} is not a CUDA version: write it like 12.4.")
    return int(match[1]) * 1000 + int(match[2] or 0) * 10


def format_cuda(version: int) -> str:
    return f"{version // 1000}.{version % 1000 // 10}"


def cost_of(price_per_hour: int, running_ms: int) -> int:
    """A run's total. It depends on the whole time alone, so postings cannot change it."""
    return price_per_hour * running_ms // HOUR


def _trimmed(number: float, places: int) -> str:
    return f"{number:.{places}f}".rstrip("0").rstrip(".")
