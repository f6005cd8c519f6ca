"""Metrics as text: values with their units, and lines as rows of bars."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.client import InvalidError
from aliquot.model.api.monitoring import Chart
from aliquot.model.quantities import MIB, format_size

_BARS = "▁▂▃▄▅▆▇█"
_SPARK_WIDTH = 30

Where = Annotated[
    list[str] | None,
    typer.Option(metavar="LABEL=VALUE", help="Only what has this label, such as node=gpu-1."),
]
Last = Annotated[str, typer.Option(metavar="DURATION", help="How far back to look.")]


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


_FORMATS: dict[str, Callable[[float], str]] = {
    "percent": "{:.0f}%".format,
    "mib": lambda mib: format_size(round(mib)),
    "bytes": lambda size: format_size(round(size / MIB)) if size >= MIB else f"{size:,.0f} B",
    "celsius": "{:.0f}°C".format,
    "watts": "{:,.0f} W".format,
    "cards": lambda cards: f"{round(cards, 2):,g}",
    "cpus": lambda cpus: f"{round(cpus, 2):,g}",
    "seconds": text.duration,
    "per_second": lambda rate: f"{_number(rate)}/s",
    "credits_per_hour": lambda price: f"{_number(price)}/h",
}


def shown(value: float | None, unit: str | None) -> str:
    return "-" if value is None else _FORMATS.get(unit or "count", _number)(value)


def newest(values: Sequence[float | None]) -> float | None:
    """The last step may have begun a moment ago, and have no sample yet."""
    return next((value for value in values[:-3:-1] if value is not None), None)


def filter_from(pairs: Sequence[str] | None) -> dict[str, str]:
    split = [pair.partition("=") for pair in pairs or ()]
    if not all(label.strip() and value.strip() for label, _, value in split):
        raise InvalidError("Write each --where as LABEL=VALUE, such as node=gpu-1.")
    return {label.strip().lower(): value for label, _, value in split}


def print_chart(chart: Chart, unit: str | None = None) -> None:
    known = [[value for value in line.values if value is not None] for line in chart.lines]
    top = max((max(values, default=0) for values in known), default=0)
    rows = [
        [
            line.name,
            _spark(line.values, top),
            *(shown(v, line.unit or unit) for v in (newest(line.values), fmean(own), max(own))),
        ]
        for line, own in zip(chart.lines, known, strict=True)
        if own
    ]
    if rows:
        output.table(["LINE", "HISTORY", "NOW", "MEAN", "HIGHEST"], rows)
    else:
        output.say("Nothing was measured in this period.")
    if chart.omitted:
        output.say(f"And {text.count(chart.omitted, 'lower line')}.")


def _spark(values: Sequence[float | None], top: float) -> str:
    """A gap is a dot."""
    width = min(_SPARK_WIDTH, len(values))
    cells = []
    for cell in range(width):
        part = values[cell * len(values) // width : (cell + 1) * len(values) // width]
        known = [value for value in part if value is not None]
        height = max(0, fmean(known)) / top if known and top > 0 else 0
        cells.append(_BARS[round(height * (len(_BARS) - 1))] if known else "·")
    return "".join(cells)
