"""How far a node's pool oversells and lends, as far as its cluster lets it."""

from collections.abc import Iterable
from typing import NamedTuple

from aliquot.model.api.sessions import Oversold
from aliquot.model.quantities import WHOLE_CARD
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import NodePoolRow, NodeRow


class Overselling(NamedTuple):
    core_ratio: float = 1.0
    lends: bool = False

    @property
    def cores(self) -> int:
        """What the slices on one card may add up to."""
        return round(WHOLE_CARD * self.core_ratio)


def overselling_of(tx: Transaction, node: NodeRow) -> Overselling:
    pool = tx.peek(NodePoolRow, node.pool_id) if node.pool_id else None
    if pool is None or (pool.core_ratio == 1 and not pool.lend_unused):
        return Overselling()
    # HAMi counts cores too, and would refuse what goes past its own scaling.
    most = min((card.core_scaling for card in node.report.cards if card.core_scaling), default=None)
    if most is None:
        return Overselling(pool.core_ratio, pool.lend_unused)
    return Overselling(min(pool.core_ratio, most), pool.lend_unused and most > pool.core_ratio)


def oversold_on(tx: Transaction, nodes: Iterable[NodeRow]) -> Oversold | None:
    """What a user is told of the most oversold of these nodes."""
    terms = max((overselling_of(tx, node) for node in nodes), default=Overselling())
    if terms == Overselling():
        return None
    return Oversold(core_ratio=terms.core_ratio, lend_unused=terms.lends)
