"""Line and bar charts as inline SVG. Colours come from the page's classes `s0`, `s1`..."""

import math
from collections.abc import Callable, Mapping, Sequence
from html import escape

_WIDTH = 900
_LEFT, _RIGHT, _TOP, _BOTTOM = 56, 24, 12, 44
_LABEL_LENGTH = 30


def line_chart(
    title: str, series: Mapping[str, Sequence[tuple[float, float]]], x_label: str, y_unit: str = ""
) -> str:
    height = 270
    points = [point for line in series.values() for point in line]
    if not points:
        return ""
    x_end = max(x for x, _ in points) or 1
    y_ticks = _ticks(max(y for _, y in points))

    def across(x: float) -> float:
        return _LEFT + x / x_end * (_WIDTH - _LEFT - _RIGHT)

    def up(y: float) -> float:
        return height - _BOTTOM - y / y_ticks[-1] * (height - _BOTTOM - _TOP)

    parts = [_text(_WIDTH / 2, height - 6, x_label, "middle")]
    for y in y_ticks:
        parts.append(f'<path class="grid" d="M{_LEFT} {up(y):.1f}H{_WIDTH - _RIGHT}"/>')
        parts.append(_text(_LEFT - 8, up(y) + 4, f"{y:,g}{y_unit}", "end"))
    parts += [
        _text(across(x), height - _BOTTOM + 18, f"{x:,g}", "middle")
        for x in _ticks(x_end, 8)
        if x <= x_end
    ]
    for index, line in enumerate(series.values()):
        path = " ".join(f"{across(x):.1f},{up(y):.1f}" for x, y in line)
        parts.append(f'<polyline class="s{index}" points="{path}"/>')
    return _figure(title, list(series), height, parts)


def bar_chart(
    title: str, groups: Mapping[str, Mapping[str, float]], written: Callable[[float], str]
) -> str:
    """`groups` maps a label to the value of each series."""
    left, thickness = 230, 16
    names = list(dict.fromkeys(name for values in groups.values() for name in values))
    longest = max(value for values in groups.values() for value in values.values()) or 1
    step = thickness * len(names) + 10
    parts = []
    for row, (label, values) in enumerate(groups.items()):
        short = label if len(label) <= _LABEL_LENGTH else label[: _LABEL_LENGTH - 1] + "…"
        parts.append(_text(left - 10, row * step + step / 2, short, "end"))
        for name, value in values.items():
            index = names.index(name)
            y, length = row * step + index * thickness, value / longest * (_WIDTH - left - 90)
            parts.append(
                f'<rect class="s{index}" x="{left}" y="{y + 1}" width="{max(length, 1):.1f}" '
                f'height="{thickness - 2}"/>'
            )
            parts.append(_text(left + length + 7, y + 12, written(value), "start"))
    return _figure(title, names, step * len(groups), parts)


def _ticks(highest: float, about: int = 5) -> list[float]:
    """Round steps from zero to at least `highest`."""
    highest = round(highest, 6) or 1
    power = 10.0 ** math.floor(math.log10(highest / about))
    step = next(power * it for it in (1, 2, 5, 10) if power * it * about >= highest)
    return [step * index for index in range(math.ceil(round(highest / step, 6)) + 1)]


def _text(x: float, y: float, text: str, anchor: str) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(text)}</text>'


def _figure(title: str, names: list[str], height: int, parts: list[str]) -> str:
    legend = "".join(
        f'<span><i class="s{index}"></i>{escape(name)}</span>'
        for index, name in enumerate(names)
        if name
    )
    return (
        f"<figure><figcaption>{escape(title)}{legend}</figcaption>"
        f'<svg viewBox="0 0 {_WIDTH} {height}" role="img" aria-label="{escape(title)}">'
        f"{''.join(parts)}</svg></figure>"
    )
