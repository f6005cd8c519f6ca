"""Every card with its slices, in one answer."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import Query
from sqlalchemy import Row, bindparam, select

from aliquot.model.api.common import Ref
from aliquot.model.api.fleet_map import FleetMap
from aliquot.model.quantities import cores_to_percent
from aliquot.server.catalog.tables import OfferingRow
from aliquot.server.db.named import peek_named
from aliquot.server.db.transaction import Transaction, chunks
from aliquot.server.fleet.tables import BookingRow, ClusterRow, NodePoolRow, NodeRow
from aliquot.server.fleet.views import node_state
from aliquot.server.fleet.visibility import visible_nodes
from aliquot.server.identity.tables import UserRow
from aliquot.server.sessions.tables import RunRow, SessionRow
from aliquot.server.tenancy.tree import label_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("fleet")

_Booking = Row[*tuple[Any, ...]]

# Plain columns, and dictionaries until the end: a fleet has tens of thousands of cards and slices.
_BOOKINGS = (
    select(
        BookingRow.node_id,
        BookingRow.cpu_milli,
        BookingRow.memory_mib,
        BookingRow.cards,
        BookingRow.vram_mib,
        BookingRow.cores,
        BookingRow.exclusive,
        RunRow.cores,
        RunRow.measure,
        SessionRow.id,
        SessionRow.name,
        SessionRow.owner_id,
        SessionRow.organization_id,
        SessionRow.group_id,
        UserRow.email,
    )
    .outerjoin(RunRow, (RunRow.id == BookingRow.run_id) & BookingRow.stray_in.is_(None))
    .outerjoin(SessionRow, SessionRow.id == RunRow.session_id)
    .outerjoin(UserRow, UserRow.id == SessionRow.owner_id)
    .where(BookingRow.node_id.in_(bindparam("ids", expanding=True)))
    .order_by(RunRow.admitted_at, BookingRow.run_id, BookingRow.rank)
)


@router.get("/fleet/map", Permission.VIEW)
def get_fleet_map(
    tx: Transaction,
    caller: Caller,
    cluster: Ref | None = None,
    nodes: Annotated[str | None, Query(max_length=20_000)] = None,
) -> FleetMap:
    """`nodes` narrows it to these ids, with commas between them."""
    query = visible_nodes(tx, caller).order_by(NodeRow.name, NodeRow.id)
    if cluster:
        query = query.where(NodeRow.cluster_id == peek_named(tx, ClusterRow, cluster).id)
    if nodes is not None:
        query = query.where(NodeRow.id.in_(set(nodes.split(","))))
    rows = tx.db.scalars(query).all()
    booked: dict[str, list[_Booking]] = defaultdict(list)
    for ids in chunks(row.id for row in rows):
        for booking in tx.db.connection().execute(_BOOKINGS, {"ids": ids}).all():
            booked[booking[0]].append(booking)
    mapper = _Mapper(tx, caller)
    return FleetMap(nodes=[mapper.node(row, booked[row.id]) for row in rows])


class _Mapper:
    def __init__(self, tx: Transaction, caller: Caller) -> None:
        self._tx = tx
        self._caller = caller
        self._offerings = {row.id: row.name for row in tx.peek_all(OfferingRow)}
        self._holders: dict[tuple[str, str, str], dict[str, str]] = {}

    def node(self, row: NodeRow, bookings: Sequence[_Booking]) -> dict[str, Any]:
        tx, report = self._tx, row.report
        cpu_milli, memory_mib = report.foreign_cpu_milli, report.foreign_memory_mib
        slices = defaultdict(list)
        for _, cpu, memory, cards, *rest in bookings:
            cpu_milli, memory_mib = cpu_milli + cpu, memory_mib + memory
            for uuid in cards:
                slices[uuid].append(self._slice(*rest))
        state, message = node_state(tx, row, is_in_use=bool(bookings))
        return {
            "id": row.id,
            "name": row.name,
            "cluster": tx.peek(ClusterRow, row.cluster_id).name,
            "pool": tx.peek(NodePoolRow, row.pool_id).name if row.pool_id else None,
            "state": state,
            "message": message,
            "cpu_milli": report.cpu_milli,
            "cpu_used_milli": cpu_milli,
            "memory_mib": report.memory_mib,
            "memory_used_mib": memory_mib,
            "cards": [
                {
                    "index": card.index,
                    "offering": self._offerings.get(row.offerings.get(card.uuid, ""), ""),
                    "vram_mib": card.vram_mib,
                    "vram_foreign_mib": card.foreign_vram_mib,
                    "fault": card.fault,
                    "simulated": card.simulated,
                    "slices": slices[card.uuid],
                }
                for card in report.cards
            ],
        }

    def _slice(self, vram_mib: int, cores: int, exclusive: bool, *run: Any) -> dict[str, Any]:
        size = {
            "vram_mib": vram_mib,
            "cores_percent": cores_to_percent(cores),
            "exclusive": exclusive,
        }
        run_cores, measure, session_id, name, *tenant = run
        if not (holder := self._holder(*tenant) if session_id else None):
            return size
        percent = measure.card_percent if measure else None
        if percent is not None and run_cores:
            percent = round(percent * cores / run_cores, 1)
        session = {"session_id": session_id, "session_name": name, "card_percent": percent}
        return size | holder | session

    def _holder(
        self, owner_id: str, organization_id: str, group_id: str, email: str
    ) -> dict[str, str]:
        """Empty unless the caller may see such a session."""
        key, caller = (owner_id, organization_id, group_id), self._caller
        if key not in self._holders:
            is_visible = owner_id == caller.user_id or caller.administers(organization_id, group_id)
            self._holders[key] = (
                {"owner": email, "group": label_of(self._tx, group_id)} if is_visible else {}
            )
        return self._holders[key]
