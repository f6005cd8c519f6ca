"""The history of metrics."""

from typing import Annotated

import typer

from aliquot.cli import output
from aliquot.cli.common import Since, Until, completing, connect, parse_time
from aliquot.cli.figures import Last, Where, filter_from, print_chart

app = typer.Typer()


@app.command("list")
def list_metrics() -> None:
    """List the metrics that you can query."""
    with connect() as client:
        output.listing(
            client.metrics.list(),
            {
                "METRIC": lambda metric: metric.name,
                "UNIT": lambda metric: metric.unit,
                "LABELS": lambda metric: ", ".join(metric.labels),
                "MEANING": lambda metric: f"{metric.title}. {metric.description}",
            },
            "No metrics.",
        )


@app.command()
def query(
    metrics: Annotated[
        list[str],
        typer.Argument(
            metavar="METRIC...", autocompletion=completing(lambda client: client.metrics.list())
        ),
    ],
    where: Where = None,
    by: Annotated[
        list[str] | None, typer.Option(metavar="LABEL", help="A line for each value of this.")
    ] = None,
    combine: Annotated[
        str | None, typer.Option(metavar="HOW", help="sum, mean, max or min, within a line.")
    ] = None,
    peak: Annotated[bool, typer.Option("--peak", help="Each step's highest sample.")] = False,
    limit: Annotated[int | None, typer.Option(metavar="N", help="Of lines; 10 if not.")] = None,
    last: Last = "1h",
    since: Since = None,
    until: Until = None,
) -> None:
    """Show the history of metrics. With --json, every value."""
    with connect() as client:
        chart = client.metrics.query(
            *metrics,
            where=filter_from(where),
            by=[label.strip() for labels in by or () for label in labels.split(",")],
            combine=combine,
            peak=peak,
            limit=limit,
            last=last,
            since=parse_time(since),
            until=parse_time(until),
        )
    output.result(chart)
    print_chart(chart)


@app.command()
def promql(expression: Annotated[str, typer.Argument(metavar="QUERY")], last: Last = "1h") -> None:
    """Put a query to the platform's Prometheus."""
    with connect() as client:
        chart = client.metrics.promql(expression, last=last)
    output.result(chart)
    print_chart(chart)
