"""Volumes and storage pools."""

import time
from collections.abc import Callable
from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.common import (
    AllUsers,
    InCluster,
    InWorkspace,
    MakeDefault,
    Name,
    OwnedBy,
    clearable,
    completing,
    connect,
)
from aliquot.client import ConflictError, Volume

_LOOK_SECONDS = 10
_POLL_SECONDS = 0.2

volume_app = typer.Typer()
pool_app = typer.Typer()

VolumeName = Annotated[
    str,
    typer.Argument(
        metavar="VOLUME",
        help="A volume's name or id.",
        autocompletion=completing(lambda client: client.volumes.list()),
    ),
]
Size = Annotated[str, typer.Option("--size", metavar="SIZE", help="In all, such as 10GiB.")]
Capacity = Annotated[
    str | None, typer.Option(metavar="SIZE", help="The most that volumes may book, or none.")
]
Tenant = Annotated[
    str | None, typer.Option(metavar="ORG[/GROUP]", help="The only one who may use it, or none.")
]


@volume_app.command("create")
def create_volume(
    name: Name,
    size: Size,
    pool: Annotated[str | None, typer.Option(metavar="NAME", help="In this storage pool.")] = None,
    cluster: InCluster = None,
    workspace: InWorkspace = None,
) -> None:
    """Make a volume; --volume NAME mounts it at ~/NAME."""
    with connect() as client:
        made = client.volumes.create(name, size, pool=pool, cluster=cluster, workspace=workspace)
    output.result(made, f"Created volume {made.name} of {text.size(made.size_mib)}.")


@volume_app.command("list")
def list_volumes(
    deleted: Annotated[
        bool, typer.Option("--deleted", help="Those that can still be restored.")
    ] = False,
    all_users: AllUsers = False,
    user: OwnedBy = None,
    workspace: InWorkspace = None,
) -> None:
    """List your volumes, and those of your groups."""
    with connect() as client:
        volumes = client.volumes.list(
            owner=user, all_users=all_users, deleted=deleted, workspace=workspace
        )
    columns: dict[str, Callable[[Volume], object]] = {
        "NAME": lambda volume: volume.name,
        "ID": lambda volume: volume.id,
        "OWNER": lambda volume: volume.owner or volume.group,
        "SIZE": lambda volume: text.size(volume.size_mib or None),
        "USED": lambda volume: text.size(volume.used_mib),
        "CLUSTER": lambda volume: volume.cluster,
        "STATE": _state,
    }
    if not all_users:
        del columns["OWNER"]
    output.listing(volumes, columns, "No volumes.")


@volume_app.command("show")
def show_volume(volume: VolumeName) -> None:
    """Show one volume."""
    with connect() as client:
        found = client.volumes.get(volume)
    output.details(
        found,
        {
            "Name": found.name,
            "Id": found.id,
            "State": _state(found),
            "Why": found.message,
            "Owner": found.owner,
            "Group": found.group,
            "Workspace": found.workspace,
            "Source": found.source,
            "Size": text.size(found.size_mib or None),
            "Used": text.size(found.used_mib),
            "Pool": f"{found.pool} in {found.cluster}",
            "Used by": ", ".join(found.used_by),
            "Created": text.moment(found.created_at),
            "Kept until": text.moment(found.restorable_until),
        },
    )


@volume_app.command()
def grow(volume: VolumeName, size: Size) -> None:
    """Make a volume larger."""
    with connect() as client:
        grown = client.volumes.grow(volume, size)
    output.result(grown, f"Volume {grown.name} has {text.size(grown.size_mib)}.")


@volume_app.command()
def share(
    volume: VolumeName,
    group: Annotated[str, typer.Option(metavar="ORG/GROUP", help="One of your groups.")],
    write: Annotated[bool, typer.Option("--write", help="Let its members write too.")] = False,
) -> None:
    """Let a group mount a volume of yours, read-only unless --write."""
    with connect() as client:
        shared = client.volumes.share(volume, group, read_only=not write)
    can = "read" if shared.read_only else "read and write"
    output.result(shared, f"Members of {shared.group} can {can} it with --volume {shared.name}.")


@volume_app.command()
def move(
    volume: VolumeName,
    workspace: Annotated[str, typer.Option(metavar="NAME", help="Or none.")],
) -> None:
    """List a volume in another workspace. Its files stay where they are."""
    with connect() as client:
        moved = client.volumes.move(volume, None if workspace == "none" else workspace)
    output.result(moved, f"Volume {moved.name} is in {moved.workspace or 'no workspace'}.")


@volume_app.command()
def unshare(volume: VolumeName) -> None:
    """Make a shared volume yours alone again."""
    with connect() as client:
        private = client.volumes.unshare(volume)
    output.result(private, f"Volume {private.name} is no longer shared.")


@volume_app.command()
def copy(
    volume: VolumeName,
    name: Name,
    cluster: InCluster = None,
    pool: Annotated[str | None, typer.Option(metavar="NAME", help="In this storage pool.")] = None,
    size: Annotated[
        str | None, typer.Option("--size", metavar="SIZE", help="If not the same.")
    ] = None,
) -> None:
    """Copy a volume into a new one, also in another cluster. The files pass through here."""
    output.note(f"Copying {volume} with two CPU-only jobs; `aliquot ps` shows them.")
    with connect() as client:
        made = client.volumes.copy(volume, name, cluster=cluster, pool=pool, size=size)
    output.result(made, f"Copied to volume {made.name} in {made.cluster}.")


@volume_app.command("delete")
def delete_volume(volume: VolumeName) -> None:
    """Delete a volume that no session uses; it can be restored for a time."""
    with connect() as client:
        gone = client.volumes.delete(volume)
    output.result(gone, f"Deleted volume {gone.name}.")
    if until := text.moment(gone.restorable_until):
        output.say(f"Until {until}, `aliquot volume restore {gone.id}` undoes it.")


@volume_app.command()
def restore(
    volume: Annotated[str, typer.Argument(metavar="VOLUME", help="From `volume list --deleted`.")],
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="If its name has been taken.")
    ] = None,
) -> None:
    """Bring back a deleted volume."""
    with connect() as client:
        back = client.volumes.restore(volume, name=name)
    output.result(back, f"Restored volume {back.name}.")


@volume_app.command()
def register(
    name: Name,
    source: Annotated[
        str,
        typer.Argument(metavar="SOURCE", help="An absolute folder, claim:NAME or nfs://HOST/PATH."),
    ],
    group: Annotated[str, typer.Option(metavar="ORG/GROUP", help="Whose members may read it.")],
    cluster: InCluster = None,
) -> None:
    """Offer existing data to a group, read-only and never copied."""
    with connect() as client:
        made = client.volumes.register(name, source, group=group, cluster=cluster)
        deadline = time.monotonic() + _LOOK_SECONDS
        while made.state == "pending" and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)
            made = client.volumes.get(made.id)
    if made.state == "failed":
        raise ConflictError(f"{made.name} is registered, but cannot be used yet. {made.message}")
    when = "" if made.state == "ready" else ", once its cluster has found it"
    output.result(made, f"Members of {made.group} can read it with --volume {made.name}{when}.")


@pool_app.command("list")
def list_pools() -> None:
    """List storage pools."""
    with connect() as client:
        output.listing(
            client.storage_pools.list(),
            {
                "NAME": lambda pool: pool.name,
                "CLUSTER": lambda pool: pool.cluster,
                "CLASS": lambda pool: pool.storage_class,
                "BOOKED": lambda pool: text.size(pool.booked_mib),
                "CAPACITY": lambda pool: text.size(pool.capacity_mib) or "unlimited",
                "OPEN TO": lambda pool: pool.tenant or "all",
                "DEFAULT": lambda pool: "yes" if pool.default else None,
            },
            "No storage pools.",
        )


@pool_app.command("create")
def create_pool(
    name: Name,
    cluster: InCluster = None,
    storage_class: Annotated[
        str | None, typer.Option(metavar="NAME", help="One that the cluster offers.")
    ] = None,
    capacity: Capacity = None,
    tenant: Tenant = None,
    default: MakeDefault = False,
) -> None:
    """Add a storage pool."""
    with connect() as client:
        made = client.storage_pools.create(
            name,
            cluster=cluster,
            storage_class=storage_class,
            capacity=capacity,
            tenant=tenant,
            default=default,
        )
    output.result(made, f"Created storage pool {made.name} in {made.cluster}.")


@pool_app.command("update")
def update_pool(
    name: Name, capacity: Capacity = None, tenant: Tenant = None, default: MakeDefault = False
) -> None:
    """Change a storage pool."""
    with connect() as client:
        changed = client.storage_pools.update(
            name, capacity=clearable(capacity), tenant=clearable(tenant), default=default
        )
    output.result(changed, f"Updated storage pool {changed.name}.")


@pool_app.command("delete")
def delete_pool(name: Name) -> None:
    """Remove a storage pool that holds no volume."""
    with connect() as client:
        client.storage_pools.delete(name)
    output.done(f"Deleted storage pool {name}.")


def _state(volume: Volume) -> str:
    labels = {"in use": bool(volume.used_by), "read-only": volume.read_only}
    return text.labelled(volume.state, **labels)
