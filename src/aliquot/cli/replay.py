"""Replaying a trace, and exporting the platform's history as one."""

import shlex
from pathlib import Path
from typing import Annotated, Any

import typer

from aliquot.cli import output
from aliquot.cli.common import Since, Until, connect, parse_time
from aliquot.model.errors import ConflictError, InvalidError, NotFoundError
from aliquot.model.files import write_private
from aliquot.model.quantities import parse_cpu, parse_duration, parse_size
from aliquot.replay.history import nodes_table, requests_table
from aliquot.replay.reading import read_trace
from aliquot.replay.scenario import Order, Packing, Scenario, UserLimits
from aliquot.replay.trace import CARD_MILLI, MAX_AMOUNT

history_app = typer.Typer()

MAX_BACKLOG = 100_000


def _option(metavar: str, text: str) -> Any:
    return typer.Option(metavar=metavar, help=text)


def replay(
    nodes: Annotated[Path, _option("FILE", "The fleet: sn, cpu_milli, memory_mib, gpu, model.")],
    requests: Annotated[
        Path,
        _option(
            "FILE",
            "The requests: name, cpu_milli, memory_mib, num_gpu, gpu_milli, creation_time, "
            "deletion_time.",
        ),
    ],
    reservations: Annotated[
        Path | None,
        _option(
            "FILE", "Room booked for groups: a seat's size, group, seats, start_time, end_time."
        ),
    ] = None,
    between: Annotated[
        tuple[str, str] | None,
        _option("FROM TO", "Measure only this part, in time from the first arrival: 7d 14d."),
    ] = None,
    grace: Annotated[str, _option("DURATION", "How long preempted work takes to stop.")] = "30s",
    no_queue: Annotated[
        bool,
        typer.Option(
            "--no-queue", help="Take requests in file order, for ever, and drop what does not fit."
        ),
    ] = False,
    placements: Annotated[Path | None, _option("OUT.csv", "Write where each one went.")] = None,
    report: Annotated[Path | None, _option("OUT.html", "Write a page of plots.")] = None,
    compare: Annotated[
        bool, typer.Option("--compare", help="Also run without the what-ifs, and show both.")
    ] = False,
    packing: Annotated[Packing, typer.Option(help="What if: how nodes are chosen.")] = "learned",
    order: Annotated[Order, typer.Option(help="What if: how the queue is served.")] = "fair",
    add_nodes: Annotated[
        list[str] | None, _option("NxMODEL", "What if: N more nodes like this model's or node.")
    ] = None,
    weight: Annotated[
        list[str] | None, _option("TENANT=W", "What if: a weight in fair share; 1 by default.")
    ] = None,
    max_sessions: Annotated[int | None, _option("N", "What if: a user's sessions at once.")] = None,
    max_cards: Annotated[
        float | None, _option("N", "What if: a user's cards, such as 2.5.")
    ] = None,
    max_cpu: Annotated[str | None, _option("N", "What if: a user's CPUs at once.")] = None,
    max_memory: Annotated[str | None, _option("SIZE", "What if: a user's memory at once.")] = None,
    max_runtime: Annotated[str | None, _option("DURATION", "What if: a cap on every run.")] = None,
    spot: Annotated[
        bool, typer.Option("--spot", help="What if: requests whose qos is BE run as spot.")
    ] = False,
    spot_backlog: Annotated[
        int, _option("N", "What if: spot requests are repeated so that N always wait.")
    ] = 0,
) -> None:
    """Run the scheduler over a trace in virtual time, and report allocation, waste and waits.

    It needs no server. The files are CSV, XLSX or ODS; `aliquot history export` writes both.
    """
    from aliquot.replay.figures import headline, tables_of
    from aliquot.replay.measure import measure
    from aliquot.replay.page import render_page
    from aliquot.replay.placements import placements_table
    from aliquot.replay.simulate import simulate

    scenario = Scenario(
        packing,
        order,
        tuple(add_nodes or ()),
        tuple(weight or ()),
        _limits(max_sessions, max_cards, max_cpu, max_memory),
        None if max_runtime is None else parse_duration(max_runtime),
        spot,
        spot_backlog,
        parse_duration(grace),
        (parse_duration(between[0]), parse_duration(between[1])) if between else None,
    )
    _check_options(scenario, no_queue=no_queue, compare=compare)
    if no_queue and (reservations or between or spot or spot_backlog):
        raise InvalidError("Reservations, spot and --between mean nothing with --no-queue.")
    inputs = [path for path in (nodes, requests, reservations) if path]
    _check_outputs(inputs, [path for path in (placements, report) if path])

    trace = read_trace(nodes, requests, reservations, timed=not no_queue)
    outcome = simulate(trace, scenario)
    run = measure(outcome)
    baseline = measure(simulate(trace, scenario.unchanged())) if compare else None
    run.result.baseline = baseline.result if baseline else None
    if placements:
        placements.write_bytes(placements_table(outcome))
    if report:
        report.write_text(render_page(run, baseline), encoding="utf-8")

    for note in run.result.notes:
        output.note(note)
    output.result(run.result, headline(run.result))
    for figures in tables_of(run.result):
        output.say()
        rows = ([f"  {label}", *cells] for label, *cells in figures.rows)
        output.table([figures.title, *figures.headings], rows)


@history_app.command("export")
def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="It is made if need be.")],
    since: Since = None,
    until: Until = None,
    force: Annotated[bool, typer.Option("--force", help="Replace an earlier export.")] = False,
) -> None:
    """Write the fleet and its past runs as nodes.csv and requests.csv, for `aliquot replay`."""
    nodes_path, requests_path = folder / "nodes.csv", folder / "requests.csv"
    if folder.exists() and not folder.is_dir():
        raise InvalidError(f"{folder} is a file; name a folder.")
    for path in (nodes_path, requests_path):
        if path.exists() and not force:
            raise ConflictError(f"{path} exists; name another folder, or pass --force.")
    with connect() as client:
        runs = client.history.runs(since=parse_time(since), until=parse_time(until))
        nodes = client.history.nodes()
    if not runs:
        when = "in that time" if since or until else "yet"
        raise NotFoundError(f"No session has run {when}, so there is nothing to export.")
    write_private(requests_path, requests_table(runs))
    write_private(nodes_path, nodes_table(nodes))
    output.result(
        {
            "nodes": len(nodes),
            "requests": len(runs),
            "nodes_file": str(nodes_path),
            "requests_file": str(requests_path),
        },
        f"Wrote {nodes_path} (nodes: {len(nodes):,}) and {requests_path} (runs: {len(runs):,}).",
        "Replay them with: "
        + shlex.join(
            ["aliquot", "replay", "--nodes", str(nodes_path), "--requests", str(requests_path)]
        ),
    )


def _limits(
    sessions: int | None, cards: float | None, cpu: str | None, memory: str | None
) -> UserLimits:
    cpu_milli = None if cpu is None else parse_cpu(cpu)
    memory_mib = None if memory is None else parse_size(memory)
    given = {"sessions": sessions, "cards": cards, "cpu": cpu_milli, "memory": memory_mib}
    for name, value in given.items():
        if value is not None and not 0 <= value <= MAX_AMOUNT:
            raise InvalidError(f"--max-{name} is negative or too large.")
    card_milli = None if cards is None else round(cards * CARD_MILLI)
    return UserLimits(sessions, card_milli, cpu_milli, memory_mib)


def _check_options(scenario: Scenario, *, no_queue: bool, compare: bool) -> None:
    if scenario.max_runtime_ms == 0:
        raise InvalidError("--max-runtime must be longer than 0s.")
    if not 0 <= scenario.spot_backlog <= MAX_BACKLOG:
        raise InvalidError(f"--spot-backlog must be from 0 to {MAX_BACKLOG:,}.")
    if scenario.window and scenario.window[0] >= scenario.window[1]:
        raise InvalidError("--between needs a start before its end, like 7d 14d.")
    if compare and not scenario.changes():
        raise InvalidError("--compare needs a what-if, such as --add-nodes or --packing best-fit.")
    if no_queue and (scenario.order != "fair" or scenario.weights or scenario.max_runtime_ms):
        raise InvalidError("--order, --weight and --max-runtime mean nothing with --no-queue.")
    if scenario.weights and scenario.order != "fair":
        raise InvalidError("--weight means nothing with --order first-come.")


def _check_outputs(inputs: list[Path], outputs: list[Path]) -> None:
    """Before the run, which may be long."""
    taken = {path.resolve() for path in inputs}
    for path in outputs:
        if path.resolve() in taken:
            raise InvalidError(f"{path} is already an input or an output; name another file.")
        if path.is_dir():
            raise InvalidError(f"{path} is a folder; name a file.")
        if not path.parent.is_dir():
            raise InvalidError(f"{path} cannot be written: there is no folder {path.parent}.")
        taken.add(path.resolve())
