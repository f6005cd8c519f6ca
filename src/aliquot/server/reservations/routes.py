from collections.abc import Mapping

from sqlalchemy import select

from aliquot.model.api.common import Page, Ref
from aliquot.model.api.reservations import Reservation, ReservationCreate
from aliquot.model.clock import to_datetime
from aliquot.model.errors import InvalidError
from aliquot.model.quantities import format_cores, format_cpu, format_size
from aliquot.model.recurrence import local_time
from aliquot.server.catalog.tables import OfferingRow
from aliquot.server.db.named import get_named, matching
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import ClusterRow, NodePoolRow
from aliquot.server.reservations import booking
from aliquot.server.reservations.seats import seat_of
from aliquot.server.reservations.tables import ReservationRow
from aliquot.server.sessions.tables import Size
from aliquot.server.tenancy.tree import label_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("reservations")


@router.get("/reservations", Permission.VIEW)
def list_reservations(tx: Transaction, caller: Caller, paging: Paging) -> Page[Reservation]:
    """Those of the groups that the caller is in or administers."""
    theirs = [
        row.id
        for row in tx.peek_all(ReservationRow)
        if row.group_id in caller.group_ids or caller.administers(row.organization_id, row.group_id)
    ]
    held = tx.hooks.seats_held(tx) if theirs else {}
    query = select(ReservationRow).where(ReservationRow.id.in_(theirs))
    return paging.page(tx, query, lambda tx, row: _view(tx, row, held), ReservationRow.name)


@router.post("/reservations", Permission.MANAGE_FLEET, status=201)
def create_reservation(tx: Transaction, caller: Caller, body: ReservationCreate) -> Reservation:
    """From now on, only spot work and work that ends in time may have its seats."""
    return _view(tx, booking.create(tx, caller, body), {})


@router.delete("/reservations/{reservation}", Permission.MANAGE_FLEET)
def delete_reservation(tx: Transaction, reservation: Ref) -> None:
    """What runs on its seats carries on."""
    booking.delete(tx, get_named(tx, ReservationRow, reservation))


def _view(tx: Transaction, row: ReservationRow, held: Mapping[str, int]) -> Reservation:
    begins, ends = row.span_at(tx.now)
    seats_held, message = _standing(tx, row, held) if ends > tx.now else (0, None)
    pool = matching(tx.peek_all(NodePoolRow), row.node_pool_id or "")
    last = row.starts.at(row.times - 1) if row.times and row.times > 1 else None
    return Reservation(
        id=row.id,
        name=row.name,
        group=label_of(tx, row.group_id),
        cluster=tx.peek(ClusterRow, row.cluster_id).name,
        node_pool=pool.name if pool else None,
        seats=row.seats,
        seats_held=seats_held,
        preset=row.size.preset,
        seat=_in_words(tx, row.size),
        state="ended" if ends <= tx.now else "open" if begins <= tx.now else "upcoming",
        starts_at=to_datetime(begins),
        ends_at=to_datetime(ends),
        weekly=row.times != 1,
        last_day=local_time(last, row.starts.zone).date() if last else None,
        time_zone=row.starts.zone,
        message=message,
    )


def _standing(
    tx: Transaction, row: ReservationRow, held: Mapping[str, int]
) -> tuple[int | None, str | None]:
    try:
        seat_of(tx, row)
    except InvalidError as error:
        return 0, error.message
    seats = held.get(row.id)
    if seats is None or seats == row.seats:
        return seats, None
    return seats, (
        f"It holds {seats} of its {row.seats} seats. The rest are taken by other reservations or "
        "by work that may still run then, or their nodes take no work. It gets them as they free."
    )


def _in_words(tx: Transaction, size: Size) -> str:
    parts = [
        size.preset,
        size.vram_mib and f"{format_size(size.vram_mib)} of VRAM",
        size.cores and f"{format_cores(size.cores)} of the cores",
        (size.gpus > 1 and f"{size.gpus} cards") or None,
        size.cpu_milli and format_cpu(size.cpu_milli),
        size.memory_mib and f"{format_size(size.memory_mib)} of memory",
        size.offering_id and f"on {tx.peek(OfferingRow, size.offering_id).name}",
    ]
    return ", ".join(str(part) for part in parts if part) or str(size.tier)
