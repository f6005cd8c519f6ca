"""Making and cancelling reservations."""

from aliquot.model.api.reservations import ReservationCreate
from aliquot.model.clock import DAY, MINUTE, SECOND
from aliquot.model.errors import InvalidError
from aliquot.model.recurrence import Recurrence, end_of_day
from aliquot.server.audit import log as audit
from aliquot.server.db.named import peek_named, require_free_name
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.inventory import node_kinds
from aliquot.server.fleet.tables import ClusterRow, NodePoolRow
from aliquot.server.reservations.seats import kinds_for, seat_of
from aliquot.server.reservations.tables import ReservationRow
from aliquot.server.sessions.feasibility import NEVER_FITS
from aliquot.server.sessions.gangs import most_in_a_cluster
from aliquot.server.sessions.sizes import size_from
from aliquot.server.tenancy.tree import find_group
from aliquot.server.web.caller import Caller
from aliquot.server.web.counts import require_fewer

MAX_RESERVATIONS = 1000


def create(tx: Transaction, caller: Caller, asked: ReservationCreate) -> ReservationRow:
    others = tx.peek_all(ReservationRow)
    require_free_name(others, asked.name)
    require_fewer(
        len(others), MAX_RESERVATIONS, "reservations", "The platform", "delete ended ones"
    )
    group = find_group(tx, caller, asked.group)
    starts = Recurrence(every="week", first=asked.starts_at, zone=asked.time_zone)
    row = ReservationRow(
        id=tx.new_id("rsv"),
        name=asked.name,
        group_id=group.id,
        organization_id=group.organization_id,
        cluster_id=_cluster_id(tx, asked.cluster),
        node_pool_id=asked.node_pool and peek_named(tx, NodePoolRow, asked.node_pool).id,
        size=size_from(tx, asked),
        seats=asked.seats,
        starts=starts,
        times=_times(asked, starts),
        duration_ms=asked.duration_seconds * SECOND,
    )
    if row.duration_ms < MINUTE:
        raise InvalidError("A reservation lasts at least a minute.")
    if asked.weekly and row.duration_ms > 7 * DAY:
        raise InvalidError("A weekly reservation lasts at most 7d.")
    if row.span_at(tx.now)[1] <= tx.now:
        raise InvalidError("That time has passed: check its date and time zone.")
    _require_room(tx, row)
    _record(
        tx,
        row,
        "create",
        seats=row.seats,
        starts_at=asked.starts_at.isoformat(),
        weekly=asked.weekly,
    )
    return tx.add(row)


def delete(tx: Transaction, row: ReservationRow) -> None:
    """What runs on its seats carries on."""
    tx.delete(row)
    _record(tx, row, "delete")


def forget(tx: Transaction, group_or_cluster_id: str) -> None:
    for row in tx.all(ReservationRow):
        if group_or_cluster_id in (row.group_id, row.cluster_id):
            delete(tx, row)
    tx.db.flush()


def _cluster_id(tx: Transaction, ref: str | None) -> str:
    if ref:
        return peek_named(tx, ClusterRow, ref).id
    with_nodes = {kind.cluster_id for kind in node_kinds(tx)}
    if len(with_nodes) > 1:
        raise InvalidError("Name the cluster: the one that holds the group's volumes.")
    if not with_nodes:
        raise InvalidError("No cluster has reported a node yet.", NEVER_FITS)
    return with_nodes.pop()


def _times(asked: ReservationCreate, starts: Recurrence) -> int | None:
    if asked.last_day is None:
        return None if asked.weekly else 1
    if not asked.weekly:
        raise InvalidError("Only a weekly reservation has a last day.")
    if asked.last_day < asked.starts_at.date():
        raise InvalidError("Its last day is before its start.")
    return starts.number_at(end_of_day(asked.last_day, starts.zone) - 1) + 1


def _require_room(tx: Transaction, row: ReservationRow) -> None:
    kinds = kinds_for(tx, row)
    most = sum(most_in_a_cluster(tx, option, kinds) for option in seat_of(tx, row).options)
    if most < row.seats:
        raise InvalidError(
            f"It needs {row.seats} seats of this size, but its group's nodes hold {most}.",
            NEVER_FITS,
        )


def _record(tx: Transaction, row: ReservationRow, action: str, **details: object) -> None:
    subject = row.name, row.id, row.organization_id, row.group_id
    audit.record(tx, f"reservation.{action}", *subject, **details)
