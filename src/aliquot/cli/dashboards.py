"""Dashboards: drawn in the terminal, and kept in files."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer
from pydantic import TypeAdapter, ValidationError

from aliquot.cli import output, text
from aliquot.cli.common import Name, clearable, completing, connect
from aliquot.cli.figures import Last, Where, filter_from, newest, print_chart, shown
from aliquot.client import AliquotError, Client, InvalidError, UnauthenticatedError
from aliquot.model.api.dashboards import DashboardWidget, Widget
from aliquot.model.quantities import MIB

app = typer.Typer()

Ref = Annotated[
    str,
    typer.Argument(
        metavar="DASHBOARD", autocompletion=completing(lambda client: client.dashboards.list())
    ),
]
File = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Take the widgets from what `show --json` printed."),
]
Share = Annotated[
    str | None, typer.Option(metavar="WITH", help="ORG, ORG/GROUP, `platform` or `none`.")
]


@app.command("list")
def list_dashboards() -> None:
    """List the ready dashboards, yours, and those shared with you."""
    with connect() as client:
        output.listing(
            client.dashboards.list(),
            {
                "NAME": lambda board: board.name,
                "ID": lambda board: board.id,
                "OWNER": lambda board: board.owner,
                "SHARED WITH": lambda board: board.shared_with,
                "WIDGETS": lambda board: len(board.widgets),
            },
            "No dashboards.",
        )


@app.command()
def show(dashboard: Ref, where: Where = None, last: Last = "1h") -> None:
    """Draw a dashboard. With --json, print its definition."""
    wanted = filter_from(where)
    with connect() as client:
        board = client.dashboards.get(dashboard)
        output.result(board, board.name)
        for number, widget in enumerate([] if output.wants_json() else board.widgets):
            if not number or widget.kind != "number" or board.widgets[number - 1].kind != "number":
                output.say()
            try:
                _draw(client, widget, wanted, last)
            except AliquotError as error:
                if isinstance(error, UnauthenticatedError) or error.code == "invalid":
                    raise
                output.say(f"{widget.title}: {error.message}")


@app.command()
def create(
    name: Name,
    file: File = None,
    copy: Annotated[
        str | None, typer.Option(metavar="DASHBOARD", help="Take the widgets from this one.")
    ] = None,
    share: Share = None,
) -> None:
    """Make a dashboard."""
    if file and copy:
        raise InvalidError("Give either --file or --copy, not both.")
    with connect() as client:
        widgets = client.dashboards.get(copy).widgets if copy else _widgets_in(file) or []
        board = client.dashboards.create(
            name, widgets, shared_with=None if share == "none" else share
        )
    output.result(board, f"Made {board.name}: {client.url}/dashboards/{board.id}")


@app.command()
def update(
    dashboard: Ref,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="Rename it.")] = None,
    file: File = None,
    share: Share = None,
) -> None:
    """Rename or share a dashboard, or replace its widgets."""
    with connect() as client:
        board = client.dashboards.update(
            dashboard, name=name, widgets=_widgets_in(file), shared_with=clearable(share)
        )
    output.result(board, f"Updated {board.name}.")


@app.command()
def delete(dashboard: Ref) -> None:
    """Remove a dashboard."""
    with connect() as client:
        client.dashboards.delete(dashboard)
    output.done(f"Deleted dashboard {dashboard}.")


def _draw(client: Client, widget: DashboardWidget, wanted: Mapping[str, str], last: str) -> None:
    chart = client.dashboards.chart(widget, where=wanted, last=last)
    if widget.kind == "number":
        values = [shown(newest(line.values), line.unit or widget.unit) for line in chart.lines]
        output.say(f"{widget.title}: {', '.join(values) or '-'}")
    else:
        output.say(widget.title)
        print_chart(chart, widget.unit)


def _widgets_in(file: Path | None) -> list[Widget] | None:
    from aliquot.tables.encoding import decode

    if file is None:
        return None
    with file.open("rb") as opened:
        data = opened.read(MIB + 1)
    if len(data) > MIB:
        raise InvalidError(f"{file} is over 1 MiB, so it cannot be a dashboard.")
    try:
        content = json.loads(decode(data, str(file), save_as="UTF-8")[0])
    except json.JSONDecodeError as error:
        raise InvalidError(
            f"{file}, line {error.lineno}: this is not JSON ({error.msg})."
        ) from None
    except RecursionError:
        raise InvalidError(f"{file} is nested too deeply to be a dashboard.") from None
    widgets = content.get("widgets") if isinstance(content, dict) else content
    if not isinstance(widgets, list):
        raise InvalidError(f"{file} has no list of `widgets`, as `dashboard show --json` prints.")
    try:
        return TypeAdapter(list[Widget]).validate_python(widgets)
    except ValidationError as error:
        fault = error.errors()[0]
        index, *inside = fault["loc"]
        place = ", ".join([str(file), f"widget {int(index) + 1}", *map(str, inside)])
        cause = fault["msg"].removeprefix("Value error, ")
        raise InvalidError(f"{place}: {text.sentence(cause)}") from None
