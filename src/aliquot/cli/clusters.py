"""Clusters: adding them, their credentials, and giving them up."""

from typing import Annotated

import typer

from aliquot.cli import output
from aliquot.cli.common import Name, connect
from aliquot.client import JoinableCluster

app = typer.Typer()

Region = Annotated[str | None, typer.Option(metavar="NAME", help="Where it is.")]


@app.command("list")
def list_clusters() -> None:
    """List clusters, and what enforces slices in each."""
    with connect() as client:
        output.listing(
            client.clusters.list(),
            {
                "NAME": lambda cluster: cluster.name,
                "REGION": lambda cluster: cluster.region,
                "STATE": lambda cluster: cluster.state,
                "RUNTIME": lambda cluster: cluster.runtime,
                "SLICES": lambda cluster: (
                    "unenforced" if cluster.enforcement == "none" else cluster.enforcement
                ),
                "OPEN TO": lambda cluster: "platform admins" if cluster.admins_only else "all",
            },
            "No clusters.",
        )


@app.command()
def add(
    name: Name,
    region: Region = None,
    gateway_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where users will reach its gateway.")
    ] = None,
) -> None:
    """Add a cluster, and print the command that joins it."""
    with connect() as client:
        made = client.clusters.create(name, region=region, gateway_url=gateway_url)
    _print_commands(made, f"To join {made.name}, run one of these within a day.")


@app.command()
def rotate(name: Name) -> None:
    """Print a new join command. Once it has run, the cluster's old keys are void."""
    with connect() as client:
        cluster = client.clusters.rotate(name)
    _print_commands(cluster, f"To give {cluster.name} new keys, run one of these within a day.")


@app.command()
def revoke(name: Name) -> None:
    """Void a cluster's keys now. Its sessions run on; `rotate` lets it back in."""
    with connect() as client:
        cluster = client.clusters.revoke(name)
    output.result(cluster, f"{cluster.name} is locked out until `cluster rotate {cluster.name}`.")


@app.command()
def remove(name: Name) -> None:
    """Forget a cluster that has never had a session or a volume."""
    with connect() as client:
        client.clusters.delete(name)
    output.done(f"Removed cluster {name}.")


@app.command("update")
def update_cluster(name: Name, region: Region = None) -> None:
    """Change a cluster's region."""
    with connect() as client:
        changed = client.clusters.update(name, region=region)
    output.result(changed, f"Cluster {changed.name} is in {changed.region}.")


@app.command("write-off")
def write_off(name: Name) -> None:
    """Give up the runs of an unreachable cluster, which frees their holds."""
    with connect() as client:
        cluster = client.clusters.write_off(name)
    output.result(cluster, f"The runs of {cluster.name} are written off.")


def _helm_notes(cluster: JoinableCluster) -> list[str]:
    """What the command lacks. A cluster that has joined keeps the values that it was given."""
    notes = []
    if "GATEWAY.EXAMPLE.ORG" in cluster.helm_command:
        notes.append("Replace GATEWAY.EXAMPLE.ORG with the address at which users will reach it.")
    if cluster.runtime is None:
        notes.append("Add --set image.repository=YOUR_IMAGE, since no image is published.")
        notes.append("Add a way in for users, such as --set gateway.ingress.enabled=true.")
    return notes


def _print_commands(cluster: JoinableCluster, heading: str) -> None:
    needs_ca = "ca.pem" in cluster.helm_command
    where = " (save this server's /ca.pem in the current folder first)" if needs_ca else ""
    output.result(
        cluster,
        heading,
        f"On Kubernetes{where}:",
        f"  {cluster.helm_command}",
        *_helm_notes(cluster),
        "On a plain machine:",
        f"  {cluster.join_command}",
    )
