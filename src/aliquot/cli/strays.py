"""Runs and volumes that a cluster has and the server does not know."""

from typing import Annotated

import typer

from aliquot.cli import output
from aliquot.cli.common import connect

app = typer.Typer()

Id = Annotated[str, typer.Argument(metavar="ID", help="As `stray list` shows it.")]


@app.command("list")
def list_strays(
    cluster: Annotated[str | None, typer.Option(metavar="NAME", help="Only this one's.")] = None,
) -> None:
    """List them. A restore leaves those that were made after the backup."""
    with connect() as client:
        output.listing(
            client.strays.list(cluster=cluster),
            {
                "ID": lambda stray: stray.id,
                "KIND": lambda stray: stray.kind + " (stopping)" * stray.stopping,
                "CLUSTER": lambda stray: stray.cluster,
                "SESSION": lambda stray: stray.session_name,
                "USER": lambda stray: stray.user_name,
                "NODES": lambda stray: ", ".join(stray.nodes),
            },
            "No strays.",
        )


@app.command()
def stop(run: Id) -> None:
    """End a stray run, with SIGTERM and its grace period."""
    with connect() as client:
        stray = client.strays.stop(run)
    output.result(stray, f"{stray.cluster} has been told to stop {stray.id}.")


@app.command()
def adopt(
    volume: Id,
    owner: Annotated[str, typer.Option(metavar="EMAIL", help="Who gets it.")],
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="What to call it.")],
    size: Annotated[
        str | None, typer.Option("--size", metavar="SIZE", help="[its claim's, or a home's]")
    ] = None,
) -> None:
    """Give a stray volume, with its files, to a user."""
    with connect() as client:
        adopted = client.strays.adopt(volume, owner=owner, name=name, size=size)
    output.result(adopted, f"{adopted.id} is now the volume {adopted.name} of {owner}.")
