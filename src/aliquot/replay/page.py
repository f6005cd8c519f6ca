"""A report as one HTML page that needs no other file and runs no script."""

from collections.abc import Callable
from html import escape

from aliquot.model.clock import DAY, HOUR, MINUTE, SECOND
from aliquot.replay.charts import bar_chart, line_chart
from aliquot.replay.figures import Figures, duration, headline, runs_of, tables_of, wait_classes
from aliquot.replay.measure import Curve, Measured

_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Aliquot replay</title>
<style>
:root { color-scheme: light dark; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 56rem; margin: 2rem auto; padding: 0 1rem; }
h1 { margin-bottom: 0; }
h2 { margin-top: 2.5rem; border-bottom: 1px solid #8884; }
figure { margin: 1.5rem 0; }
figcaption, caption { font-weight: 600; text-align: left; margin-bottom: .4rem; }
figcaption span { font-weight: 400; margin-left: 1.2rem; }
figcaption i { display: inline-block; width: .8em; height: .8em; margin-right: .4em;
  background: currentColor; }
.s0 { color: #2f7ed8; }
.s1 { color: #e07b16; }
svg text { fill: currentColor; font-size: 13px; }
rect { fill: currentColor; }
polyline { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; }
.grid { stroke: #8884; }
.tables { display: flex; flex-wrap: wrap; gap: 1.5rem 3rem; align-items: start; overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; min-width: 20rem; }
td, th { text-align: right; padding: .1rem 0 .1rem 1rem; border-bottom: 1px solid #8882;
  font-weight: 400; white-space: nowrap; }
th[scope=row] { text-align: left; padding-left: 0; white-space: pre-wrap; overflow-wrap: anywhere; }
th[scope=col], li { opacity: .75; }
</style>
"""
_STRANDED = (
    "A free share of a card is stranded for a request that could not use it. The figure is the "
    "mean over the trace's requests for cards."
)
_UNITS = (("days", DAY), ("hours", HOUR), ("minutes", MINUTE))


def render_page(run: Measured, baseline: Measured | None) -> str:
    result = run.result
    runs = dict(zip(runs_of(result), filter(None, (baseline, run)), strict=True))
    if result.span_seconds is None:
        x_label, x_scale = "cards asked for, in percent of the fleet", 1.0
    else:
        span = result.span_seconds * SECOND
        unit, length = next((it for it in _UNITS if span >= 3 * it[1]), ("seconds", SECOND))
        x_label, x_scale = f"{unit} since the first request", SECOND / length

    def lines(title: str, curve: Callable[[Measured], Curve], y_unit: str = "%") -> str:
        series = {label: [(x * x_scale, y) for x, y in curve(it)] for label, it in runs.items()}
        return line_chart(title, series, x_label, y_unit)

    wastes = {label: it.result.waste for label, it in runs.items()}
    causes = {
        "fragments": {label: it.fragments_percent for label, it in wastes.items()},
        "lack of CPU": {label: it.cpu_percent for label, it in wastes.items()},
        "lack of memory": {label: it.memory_percent for label, it in wastes.items()},
        "card model": {label: it.model_percent for label, it in wastes.items()},
    }
    requests, allocation, waste, *waits = tables_of(result)
    parts = [
        f"<h1>Aliquot replay</h1><p>{escape(headline(result))}</p>",
        "<h2>Allocation</h2>",
        _tables([requests, allocation]),
        lines("Cards allocated", lambda it: it.allocated),
        f"<h2>Waste</h2><p>{_STRANDED}</p>",
        _tables([waste]),
        lines("Cards stranded", lambda it: it.stranded),
        bar_chart("Stranded by", causes, lambda value: f"{value:.2f}%"),
    ]
    if waits:
        parts += ["<h2>Waits</h2>", lines("Requests waiting", lambda it: it.waiting, "")]
    for figures, classes in zip(waits, wait_classes(result).values(), strict=True):
        means = {
            name: {label: it.mean_seconds for label, it in by_run.items()}
            for name, by_run in classes.items()
        }
        parts += [bar_chart(f"{figures.title}: mean", means, duration), _tables([figures])]
    if result.notes:
        notes = "".join(f"<li>{escape(note)}</li>" for note in result.notes)
        parts.append(f"<h2>Notes</h2><ul>{notes}</ul>")
    return _HEAD + "<main>\n" + "\n".join(parts) + "\n</main>\n</html>\n"


def _tables(tables: list[Figures]) -> str:
    return f'<div class="tables">{"".join(map(_table, tables))}</div>'


def _table(figures: Figures) -> str:
    headings = "".join(f'<th scope="col">{escape(text)}</th>' for text in figures.headings)
    rows = [f"<tr><td></td>{headings}</tr>"] if any(figures.headings) else []
    for label, *cells in figures.rows:
        values = "".join(f"<td>{escape(cell)}</td>" for cell in cells)
        rows.append(f'<tr><th scope="row">{escape(label)}</th>{values}</tr>')
    return f"<table><caption>{escape(figures.title)}</caption>{''.join(rows)}</table>"
