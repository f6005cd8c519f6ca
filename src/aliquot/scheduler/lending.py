"""Lending spot work the cores and CPU that guaranteed work is measured not to use."""

from collections import deque
from dataclasses import replace

from aliquot.model.clock import MINUTE
from aliquot.model.quantities import WHOLE_CARD
from aliquot.scheduler.fleet import Fleet
from aliquot.scheduler.rooms import Load, cores_of
from aliquot.scheduler.values import Booking, Node, Use

QUIET = 10 * MINUTE
"""A booking keeps its peak of this long, and lends nothing before it has run this long."""
HEADROOM = 1.25
STEP = Use(cores=WHOLE_CARD // 20, cpu_milli=250)
"""What it keeps is rounded up to these, so that noise changes nothing."""


class Lending:
    def __init__(self) -> None:
        self._measured: dict[str, deque[tuple[int, Use]]] = {}

    def measure(self, booking: Booking, use: Use | None, now: int) -> None:
        """None, for no measurement, counts as full use."""
        if now - booking.started_at < QUIET:
            use = None
        option = booking.option
        kept = Use(option.cores, option.cpu_milli)
        if use is not None:
            kept = Use._make(
                min(asked, (int(max(used, 0) * HEADROOM) // step + 1) * step)
                for asked, used, step in zip(kept, use, STEP, strict=True)
            )
        recent = self._measured.setdefault(booking.id, deque())
        while recent and recent[0][0] <= now - QUIET:
            recent.popleft()
        if recent and recent[-1][1] == kept:
            recent.pop()
        recent.append((now, kept))

    def forget(self, booking_id: str) -> None:
        self._measured.pop(booking_id, None)

    def as_counted(self, fleet: Fleet, booking: Booking) -> Booking:
        """The booking as spot work sees it."""
        recent = self._measured.get(booking.id)
        if not recent or not all(lends(fleet, at.node) for at in booking.placements):
            return booking
        cores, cpu_milli = (max(column) for column in zip(*(use for _, use in recent), strict=True))
        return replace(booking, option=replace(booking.option, cores=cores, cpu_milli=cpu_milli))


def lends(fleet: Fleet, node_id: str) -> bool:
    return node_id in fleet.nodes and fleet.nodes[node_id].lends


def overdraft(node: Node, load: Load) -> list[int]:
    """By how much the CPU, and each card's cores, are overbooked."""
    cores = (
        load.cards[card.id].cores + card.foreign_cores - cores_of(node)
        if card.id in load.cards
        else 0
        for card in node.cards
    )
    return [max(over, 0) for over in (load.cpu_milli - node.cpu_milli, *cores)]
