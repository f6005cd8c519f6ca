"""Shares a gang's members out among nodes: all of them in one cluster, or none."""

from collections import Counter
from collections.abc import Mapping

from aliquot.scheduler.cards import closeness, fill
from aliquot.scheduler.fleet import Fleet, Site
from aliquot.scheduler.needs import Need
from aliquot.scheduler.values import Placement

SPARE_NODES = 64
"""How many nodes beyond those it needs a request compares by how their cards are joined."""


def place_gang(fleet: Fleet, need: Need, hosts: Mapping[str, int]) -> list[Placement]:
    """`hosts` has the nodes with room, best first, and the members that each could take."""
    nodes = _nodes_together(fleet, need, hosts)
    if not nodes:
        return []
    placements: list[Placement] = []
    for node_id, members in _share_out(fleet, need, nodes, hosts).items():
        placements += fill(fleet, need, node_id, fleet.load_of(node_id), members)
    return placements


def _nodes_together(fleet: Fleet, need: Need, hosts: Mapping[str, int]) -> list[str]:
    """Nodes that hold the gang between them, in the order in which to fill them."""
    sites: dict[Site, list[str]] = {}
    room: Counter[Site] = Counter()
    for node_id, members in hosts.items():
        site = fleet.site_of(node_id, need.shape.together)
        sites.setdefault(site, []).append(node_id)
        room[site] += members
    if enough := [site for site in sites if room[site] >= need.members]:
        # The tightest rack leaves the roomier ones for larger gangs.
        site = min(enough, key=room.__getitem__) if need.shape.together else enough[0]
        return _joined_first(fleet, need, sites[site], hosts)
    if need.shape.together is None or need.shape.together.required:
        return []
    taken: dict[str, list[Site]] = {}
    gathered: Counter[str] = Counter()
    for site, members in room.most_common():
        if gathered[site.cluster] < need.members:
            taken.setdefault(site.cluster, []).append(site)
            gathered[site.cluster] += members
    complete = [some for cluster, some in taken.items() if gathered[cluster] >= need.members]
    return [node_id for site in min(complete, key=len, default=[]) for node_id in sites[site]]


def _joined_first(
    fleet: Fleet, need: Need, nodes: list[str], hosts: Mapping[str, int]
) -> list[str]:
    if need.size.cards < 2 or not fleet.wiring:
        return nodes

    def worst(node_id: str) -> int:
        members = min(hosts[node_id], need.members)
        placements = fill(fleet, need, node_id, fleet.load_of(node_id), members)
        return min(closeness(fleet, placement) for placement in placements)

    compared = need.members + SPARE_NODES
    return sorted(nodes[:compared], key=worst, reverse=True) + nodes[compared:]


def _share_out(
    fleet: Fleet, need: Need, nodes: list[str], hosts: Mapping[str, int]
) -> Counter[str]:
    """Each node is filled before the next. One that spreads takes a member in each round."""
    shares: Counter[str] = Counter()
    missing = need.members
    while missing:
        for node_id in nodes:
            left = min(hosts[node_id] - shares[node_id], missing)
            if more := min(left, 1) if fleet.nodes[node_id].spread else left:
                shares[node_id] += more
                missing -= more
            if not missing:
                break
    return shares
