"""Many jobs from one command, each with an index."""

import shlex
from contextlib import suppress
from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.common import AllUsers, NoWait, completing, connect
from aliquot.client import Array, Client, InvalidError, NotFoundError
from aliquot.client._sessions import SessionOptions

app = typer.Typer()

Indexes = Annotated[
    str | None,
    typer.Option(
        "--array", metavar="INDEXES", help="A job for each of, say, 0-99, in $ALIQUOT_ARRAY_INDEX."
    ),
]
Parallel = Annotated[
    int | None, typer.Option(metavar="N", help="At most so many of the array at once (100).")
]
Name = Annotated[
    str,
    typer.Argument(metavar="ARRAY", autocompletion=completing(lambda client: client.arrays.list())),
]


def run_array(
    client: Client,
    indexes: str,
    parallel: int | None,
    command: list[str] | None,
    options: SessionOptions,
    detach: bool,
) -> None:
    indexes, percent, limit = indexes.partition("%")  # as Slurm's users write it
    if percent and (parallel is not None or not limit.strip().isdecimal()):
        raise InvalidError("Give the limit once, as in --array 0-99%10 or --parallel 10.")
    parallel = int(limit[:20]) if percent else parallel
    array = client.arrays.create(indexes, command, parallel=parallel, **options)
    at_once = f", at most {array.parallel} at once" if array.parallel < array.total else ""
    made = f"{array.name} ({array.id}) has {array.total} job{'s' * (array.total > 1)}{at_once}"
    if detach:
        output.result(array, f"{made}: `aliquot array wait {array.name}` follows it.")
    else:
        output.note(f"{made}. `aliquot logs {array.name}.INDEX` has each one's output.")
        _follow(client, array)


def is_array(client: Client, ref: str) -> bool:
    """A session that has not ended comes before an array of the same name."""
    with suppress(NotFoundError):
        if client.sessions.get(ref).state != "terminated":
            return False
    with suppress(NotFoundError):
        return bool(client.arrays.get(ref))
    return False


@app.command("list")
def list_arrays(
    ended: Annotated[bool, typer.Option("--all", "-a", help="Also those that have ended.")] = False,
    all_users: AllUsers = False,
) -> None:
    """List your arrays. `run --array` makes one."""
    with connect() as client:
        output.listing(
            client.arrays.list(ended=ended, all_users=all_users),
            {
                "NAME": lambda array: array.name,
                "ID": lambda array: array.id,
                **({"OWNER": lambda array: array.owner} if all_users else {}),
                "STATE": lambda array: array.state,
                "JOBS": lambda array: array.total,
                "UNFINISHED": lambda array: array.unfinished,
                "SUCCEEDED": lambda array: array.succeeded,
                "FAILED": lambda array: array.failed,
                "COST": lambda array: array.cost,
            },
            "No arrays." if ended else "No unfinished arrays: --all shows the others.",
        )


@app.command()
def show(array: Name) -> None:
    """Show how far an array has come, and which indexes failed."""
    with connect() as client:
        found = client.arrays.get(array)
    output.details(
        found,
        {
            "Name": f"{found.name} ({found.id})",
            "State": f"{found.state}. {found.message}",
            "Command": shlex.join(found.command),
            "Indexes": f"{found.indexes}, at most {found.parallel} at once",
            "Failed": found.failed_indexes,
            "Cost": found.cost,
            "Created": text.moment(found.created_at),
        },
    )


@app.command()
def jobs(array: Name) -> None:
    """List the jobs that an array has made so far."""
    with connect() as client:
        output.listing(
            client.arrays.jobs(array),
            {
                "NAME": lambda job: job.name,
                "STATE": lambda job: job.state,
                "REASON": lambda job: job.reason,
                "EXIT": lambda job: job.exit_code,
                "RUNS": lambda job: job.runs,
                "COST": lambda job: job.cost,
            },
            "It has made no job yet.",
        )


@app.command()
def wait(array: Name) -> None:
    """Follow an array to its end. Exits with 0 only if every job succeeded."""
    with connect() as client:
        _follow(client, client.arrays.get(array))


@app.command()
def resume(array: Name) -> None:
    """Resume an array's paused jobs, as after `aliquot down`."""
    with connect() as client:
        found = client.arrays.resume(array)
    output.result(found, f"No job of {found.name} is paused now. {found.message}")


@app.command()
def stop(array: Name, no_wait: NoWait = False) -> None:
    """Stop an array's jobs, and make no more."""
    with connect() as client:
        found = client.arrays.stop(array)
        found = found if no_wait else client.arrays.wait(found)
    output.result(found, f"{found.name} is {found.state}. {found.message}")


def _follow(client: Client, array: Array) -> None:
    name, told = array.name, ""
    try:
        with Client(client.credentials) as patient:  # it outlasts a restart of the server
            for now in patient.arrays.watch(array):
                if now.message != told and (now.unfinished or now.state == "waiting"):
                    output.note(told := now.message)
    except KeyboardInterrupt:
        output.note(f"{name} carries on: end it with `aliquot array stop {name}`.")
        raise
    output.result(now, f"{name} has {now.state}. {now.message}")
    if now.state == "failed" and now.failed_indexes:
        output.note(f"To run the failed ones again, give --array {now.failed_indexes}.")
    raise typer.Exit(0 if now.state == "completed" else 1)
