"""Room that an admin books for a group."""

from typing import Annotated
from zoneinfo import ZoneInfo

import typer

from aliquot.cli import output
from aliquot.cli.common import InCluster, Name, TimeZone, connect
from aliquot.cli.options import size_options, with_options
from aliquot.client import Reservation
from aliquot.client._sessions import SizeOptions
from aliquot.model.clock import SECOND
from aliquot.model.quantities import format_duration

app = typer.Typer()


@app.command("list")
def list_reservations() -> None:
    """List the room that is booked for your groups."""
    with connect() as client:
        found = client.reservations.list()
    output.listing(
        found,
        {
            "NAME": lambda it: it.name,
            "GROUP": lambda it: it.group,
            "SEAT": lambda it: it.seat,
            "SEATS": lambda it: it.seats,
            "HELD": lambda it: it.seats_held,
            "STATE": lambda it: it.state,
            "WHEN": _when,
        },
        "No reservations.",
    )
    for reservation in found:
        if reservation.message:
            output.note(f"{reservation.name}: {reservation.message}")


@app.command()
@with_options(size_options)
def create(
    options: SizeOptions,
    name: Name,
    group: Annotated[str, typer.Option(metavar="ORG/GROUP", help="Whose members get the seats.")],
    seats: Annotated[int, typer.Option(metavar="N", help="How many sessions of this size.")],
    start: Annotated[str, typer.Option(metavar="TIME", help="Such as 2027-01-11T09:00.")],
    duration: Annotated[str, typer.Option("--for", metavar="DURATION", help="Such as 2h.")],
    time_zone: TimeZone = None,
    weekly: Annotated[bool, typer.Option("--weekly", help="At that time every week.")] = False,
    last_day: Annotated[str | None, typer.Option(metavar="DATE", help="Of a weekly one.")] = None,
    cluster: InCluster = None,
    node_pool: Annotated[str | None, typer.Option(metavar="NAME", help="On its nodes.")] = None,
) -> None:
    """Book seats for a group. Until then, only spot work or work that ends in time gets them."""
    with connect() as client:
        made = client.reservations.create(
            name,
            group=group,
            seats=seats,
            starts_at=start,
            duration=duration,
            time_zone=time_zone,
            weekly=weekly,
            last_day=last_day,
            cluster=cluster,
            node_pool=node_pool,
            **options,
        )
        made = next((it for it in client.reservations.list() if it.id == made.id), made)
    output.result(made, f"Booked {made.seats} × {made.seat} for {made.group}: {_when(made)}.")
    if made.message:
        output.note(made.message)


@app.command()
def delete(name: Name) -> None:
    """Cancel a reservation. What runs on its seats carries on."""
    with connect() as client:
        client.reservations.delete(name)
    output.done(f"Deleted reservation {name}.")


def _when(it: Reservation) -> str:
    begins = it.starts_at.astimezone(ZoneInfo(it.time_zone))
    lasts = format_duration(round((it.ends_at - it.starts_at).total_seconds()) * SECOND)
    again = f", weekly until {it.last_day}" if it.last_day else ", weekly" * it.weekly
    return f"{begins:%a %Y-%m-%d %H:%M} {it.time_zone} for {lasts}{again}"
