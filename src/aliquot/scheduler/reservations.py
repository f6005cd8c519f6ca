"""The nodes that are kept for a blocked request, and when they are sure to be ready."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from aliquot.model.quantities import WHOLE_CARD
from aliquot.scheduler.fleet import Fleet, Site
from aliquot.scheduler.needs import Need
from aliquot.scheduler.rooms import Load
from aliquot.scheduler.table import TOTAL_VRAM, Array
from aliquot.scheduler.values import Request

EQUALLY_NEAR = 8
"""How many nodes that are equally near are compared by their runtime caps."""
SLOWER = 3.0
"""A node counts as this many times as far for each stage that its work has settled."""
MOST_MOVES = 16
"""After this many moves a reservation stays, so that it cannot chase nearer nodes for ever."""


@dataclass(frozen=True, slots=True)
class Reservation:
    request: Request
    need: Need
    nodes: tuple[str, ...]
    ready_by: int | None
    """When runtime caps will have made room, if they are known."""
    moves: int = 0

    def admits(self, ends_by: int | None) -> bool:
        return ends_by is not None and self.ready_by is not None and ends_by <= self.ready_by


def closed_nodes(reservations: Iterable[Reservation], now: int, runtime: int | None) -> set[str]:
    """The nodes that work with this runtime cap must stay off."""
    ends_by = None if runtime is None else now + runtime
    return {node for held in reservations if not held.admits(ends_by) for node in held.nodes}


def reserve(
    fleet: Fleet,
    request: Request,
    needs: Sequence[Need],
    hardware: Array,
    taken: Collection[str],
    previous: Reservation | None,
) -> Reservation | None:
    """The nodes nearest to fitting a request, on the given hardware and not taken by another.

    It leaves its previous nodes only for ones that are ready sooner, or else nearer.
    """
    found = []
    if previous and previous.need in needs and _still_serves(fleet, previous, taken):
        ready = ready_by(fleet, previous.need, previous.nodes)
        found.append(replace(previous, request=request, ready_by=ready[0] if ready else None))
        if previous.moves >= MOST_MOVES:
            return found[0]
    nearest = [near for need in needs if (near := _nearest(fleet, need, hardware, taken))]
    if nearest:
        _, need, nodes = min(nearest, key=lambda near: near[0])
        ready = ready_by(fleet, need, nodes)
        if need.members == 1:
            nodes = [ready[1] if ready else nodes[0]]
        moves = previous.moves + 1 if previous else 0
        found.append(Reservation(request, need, tuple(nodes), ready[0] if ready else None, moves))
    if len(found) < 2:
        return found[0] if found else None
    return min(found, key=lambda held: (held.ready_by or np.inf, _distance_of(fleet, held)))


def ready_by(fleet: Fleet, need: Need, nodes: Collection[str]) -> tuple[int, str] | None:
    """When runtime caps make room for all members on these nodes, and the last node to do so."""
    ends = sorted(
        (booking.ends_by, node_id, booking.id)
        for node_id in nodes
        for booking in fleet.bookings_on.get(node_id, {}).values()
        if booking.ends_by is not None
    )
    if not ends:
        return None
    hosts = {node_id: fleet.hosts(need, fleet.rooms_now(node_id)) for node_id in nodes}
    total = sum(hosts.values())
    loads: dict[str, Load] = {}
    for ends_by, node_id, booking_id in ends:
        if node_id not in loads:
            loads[node_id] = fleet.load_of(node_id).copy()
        fleet.apply(loads[node_id], node_id, fleet.bookings[booking_id], -1)
        total -= hosts[node_id]
        hosts[node_id] = fleet.hosts(need, fleet.rooms_under(node_id, loads[node_id]))
        total += hosts[node_id]
        if total >= need.members:
            return ends_by, node_id
    return None


def _nearest(
    fleet: Fleet, need: Need, hardware: Array, taken: Collection[str]
) -> tuple[float, Need, list[str]] | None:
    """For a gang, the nodes it would fill; else some nodes that are equally near."""
    table = fleet.rooms
    counts = table.open_counts(need, taken)
    idle_hosts = np.minimum(fleet.idle_hosts(need), need.members) * hardware[fleet.idle.hardware]
    hosts = idle_hosts.take(table.idle_row)
    rows = ((counts > 0) & (hosts > 0)).nonzero()[0]
    if not len(rows):
        return None
    distances = _distances(fleet, need, rows, hosts[rows])
    if need.members == 1:
        least = float(distances.min())
        near = rows[distances <= least][:EQUALLY_NEAR].tolist()
        nodes = (node for row in near for node in table.open_nodes(row, need, taken))
        return least, need, list(islice(nodes, EQUALLY_NEAR))
    chosen: dict[Site, list[str]] = {}
    gathered: Counter[Site] = Counter()
    totals: dict[Site, float] = {}
    for index in np.argsort(distances, kind="stable").tolist():
        each = int(hosts[rows[index]])
        for node_id in table.open_nodes(rows[index], need, taken):
            site = fleet.site_of(node_id, need.must_share)
            if gathered[site] < need.members:
                chosen.setdefault(site, []).append(node_id)
                gathered[site] += each
                totals[site] = totals.get(site, 0.0) + float(distances[index]) * each
            elif not need.must_share:
                break
    enough = [site for site in chosen if gathered[site] >= need.members]
    best = min(enough, key=totals.__getitem__, default=None)
    return (totals[best], need, chosen[best]) if best else None


def _distances(fleet: Fleet, need: Need, rows: Array, members: Array) -> Array:
    """About how many cards' worth of work must end, for each member that a room is to host."""
    table, idle, size = fleet.rooms, fleet.idle, need.size
    idle_rows = table.idle_row[rows]
    cards = np.maximum(idle.free_share / WHOLE_CARD, 1)
    cpu = (members * size.cpu_milli - table.cpu_milli[rows]) * (
        cards / np.maximum(idle.cpu_milli, 1)
    )[idle_rows]
    memory = (members * size.memory_mib - table.memory_mib[rows]) * (
        cards / np.maximum(idle.memory_mib, 1)
    )[idle_rows]
    short = np.maximum(np.maximum(cpu, memory), 0)
    if size.cards:
        vram = np.maximum(idle.cards[TOTAL_VRAM, : len(idle)].max(axis=1), 1)
        share = np.maximum(size.cores, size.vram_mib * WHOLE_CARD // vram)[idle_rows]
        if size.exclusive and size.cards * need.members > 1:
            gap = members * size.cards - table.whole_cards[rows]
        elif size.exclusive:
            gap = 1 - table.largest_share[rows] / WHOLE_CARD
        elif size.cards * need.members == 1:
            gap = (share - table.largest_share[rows]) / WHOLE_CARD
        else:
            gap = (members * size.cards * share - table.free_share[rows]) / WHOLE_CARD
        short = np.maximum(short, gap)
    # Among equals, the emptier node has less that must end.
    booked = 1 - table.free_share[rows] / (cards * WHOLE_CARD)[idle_rows]
    distances: Array = (short + booked / 100) * SLOWER ** table.settled[rows] / members
    return distances


def _rows_of(fleet: Fleet, held: Reservation) -> tuple[Array, Array]:
    """The rows of a reservation's nodes that serve it, and the members each could host."""
    table = fleet.rooms
    rows = np.array([row for node in held.nodes for row in table.rows_of.get(node, ())], np.int64)
    hosts = np.minimum(fleet.idle_hosts(held.need)[table.idle_row[rows]], held.need.members)
    return rows[hosts > 0], hosts[hosts > 0]


def _still_serves(fleet: Fleet, held: Reservation, taken: Collection[str]) -> bool:
    _, hosts = _rows_of(fleet, held)
    nodes = [node for node in held.nodes if node in fleet.nodes]
    return (
        hosts.sum() >= held.need.members
        and len({fleet.site_of(node, held.need.must_share) for node in nodes}) == 1
        and not any(node in taken for node in held.nodes)
    )


def _distance_of(fleet: Fleet, held: Reservation) -> float:
    rows, hosts = _rows_of(fleet, held)
    return float(_distances(fleet, held.need, rows, hosts) @ hosts)
