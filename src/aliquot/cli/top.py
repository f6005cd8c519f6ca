"""What is held and what is used, now."""

import contextlib
import io
import shutil
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

import typer

from aliquot.cli import output
from aliquot.cli.common import connect
from aliquot.cli.figures import Where, filter_from, shown
from aliquot.client import Client, InvalidError, UnavailableError
from aliquot.model.api.monitoring import LatestSamples, MetricInfo

_REFRESH_SECONDS = 5
_FLEET_ROWS = 8
_OVERVIEW = ["offering", "card", "group", "session"]
_ENTER, _HOME, _LEAVE = "\x1b[?1049h\x1b[?25l", "\x1b[H\x1b[J", "\x1b[?25h\x1b[?1049l"

# The labels, and then the metrics by heading. The first metric is the order.
_VIEWS: dict[str, tuple[str, dict[str, str]]] = {
    "session": (
        "session user node",
        {
            "CARDS HELD": "session_cards_held",
            "USED": "session_cards_used",
            "VRAM HELD": "session_vram_held",
            "VRAM USED": "session_vram_used",
            "CPU": "session_cpu",
            "MEMORY": "session_memory",
            "CREDITS": "session_spend",
        },
    ),
    "card": (
        "node card offering",
        {
            "BOOKED": "card_booked",
            "BUSY": "card_utilization",
            "VRAM BOOKED": "card_vram_booked",
            "VRAM USED": "card_vram_used",
            "TEMP": "card_temperature",
            "POWER": "card_power",
            "ERRORS": "card_errors",
            "FAILING": "card_fault",
        },
    ),
    "node": (
        "node cluster",
        {"CPU": "node_cpu", "MEMORY": "node_memory", "DISK": "node_disk", "UP": "node_up"},
    ),
    "volume": (
        "volume user group",
        {"FULL": "volume_full", "USED": "volume_used"},
    ),
    "group": (
        "group",
        {
            "CARDS HELD": "group_cards_held",
            "USED": "group_cards_used",
            "IDLE": "group_cards_idle",
            "SESSIONS": "group_sessions",
            "QUEUED": "queue_depth",
            "LONGEST WAIT": "queue_wait",
            "CREDITS": "group_spend",
        },
    ),
    "offering": (
        "offering cluster",
        {
            "HEALTHY": "fleet_cards",
            "FAILING": "fleet_cards_failing",
            "BOOKED": "fleet_cards_booked",
            "USED": "fleet_cards_used",
            "POWER": "fleet_power",
        },
    ),
}


def top(
    what: Annotated[
        str | None,
        typer.Argument(metavar="[KIND]", help="Only sessions, cards, nodes, groups, volumes..."),
    ] = None,
    where: Where = None,
    sort: Annotated[str | None, typer.Option(metavar="METRIC", help="Highest first.")] = None,
    limit: Annotated[int, typer.Option(metavar="N", min=1, max=10_000, help="Of rows.")] = 100,
    once: Annotated[bool, typer.Option("--once", help="Print once, as into a pipe.")] = False,
) -> None:
    """Watch what is held beside what is used. A dash is something that was not measured."""
    wanted = filter_from(where)
    with connect() as client:
        metrics = client.metrics.list()
        kinds = _kinds(metrics, what, wanted, sort)
        simulated = [each.name for each in client.offerings.list() if each.simulated]

        def look() -> dict[str, LatestSamples]:
            return {
                kind: _latest(client, kind, wanted, sort, limit, is_last=kind == kinds[-1])
                for kind in kinds
            }

        if output.wants_json():
            output.print_json(look())
        elif once or not sys.stdout.isatty():
            _print(look(), metrics, simulated)
        else:
            with contextlib.suppress(KeyboardInterrupt), _whole_screen():
                while True:
                    page = io.StringIO()
                    with contextlib.redirect_stdout(page):
                        try:
                            _print(look(), metrics, simulated)
                        except UnavailableError as error:
                            output.say(error.message)
                    _draw(page.getvalue())
                    time.sleep(_REFRESH_SECONDS)


def _kinds(
    metrics: Sequence[MetricInfo], what: str | None, wanted: Mapping[str, str], sort: str | None
) -> list[str]:
    if what:
        return [what.lower().replace("-", "_").removesuffix("s")]
    if sort:
        return [next((metric.kind for metric in metrics if metric.name == sort), "session")]
    fitting = {metric.kind for metric in metrics if wanted.keys() <= set(metric.labels)}
    if kinds := [kind for kind in _OVERVIEW if kind in fitting]:
        return kinds
    raise InvalidError(f"Say what to show that has the labels {', '.join(wanted)}.")


def _latest(
    client: Client,
    kind: str,
    wanted: Mapping[str, str],
    sort: str | None,
    limit: int,
    is_last: bool,
) -> LatestSamples:
    sort = sort or (next(iter(_VIEWS[kind][1].values())) if kind in _VIEWS else None)
    rows = limit if is_last else min(limit, _FLEET_ROWS)
    return client.metrics.latest(kind, where=wanted, sort=sort, limit=rows)


def _print(
    found: Mapping[str, LatestSamples], metrics: Sequence[MetricInfo], simulated: Sequence[str]
) -> None:
    if simulated:
        output.say(f"Simulated, with figures that follow CPU and memory: {', '.join(simulated)}.")
    units = {metric.name: metric.unit for metric in metrics}
    for number, (kind, samples) in enumerate(found.items()):
        own = [metric for metric in metrics if metric.kind == kind]
        labels, columns = _VIEWS.get(kind) or (
            " ".join(own[0].labels),
            {metric.title.upper(): metric.name for metric in own},
        )
        if number or simulated:
            output.say()
        rows = [
            [sample.labels.get(label) for label in labels.split()]
            + [shown(sample.values.get(name), units.get(name)) for name in columns.values()]
            for sample in samples.items
        ]
        if rows:
            output.table([*labels.upper().split(), *columns], rows)
        else:
            output.say(f"No {kind.replace('_', ' ')} is being measured.")
        if more := samples.total - len(rows):
            output.say(f"And {more:,} more.")


@contextlib.contextmanager
def _whole_screen() -> Iterator[None]:
    print(_ENTER, end="", flush=True)
    try:
        yield
    finally:
        print(_LEAVE, end="", flush=True)


def _draw(page: str) -> None:
    from rich.cells import set_cell_size

    width, height = shutil.get_terminal_size()
    lines = [f"aliquot top, {time.strftime('%H:%M:%S')}. Ctrl-C leaves.", "", *page.splitlines()]
    fitted = (set_cell_size(line, width).rstrip() for line in lines[:height])
    print(_HOME + "\n".join(fitted), end="", flush=True)
