"""Options that cost more in some clusters than in others."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from aliquot.scheduler.values import Option
from aliquot.server.catalog.rates import rate_in
from aliquot.server.catalog.tables import OfferingRow
from aliquot.server.db.named import peek_named
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.inventory import NodeKind
from aliquot.server.fleet.tables import ClusterRow
from aliquot.server.sessions.sizes import card_option
from aliquot.server.sessions.tables import Needs


def priced_by_region(
    tx: Transaction, needs: Needs, options: Sequence[Option], kinds: Sequence[NodeKind]
) -> list[Option]:
    """Cheapest first. An option becomes one for each rate that its offering has on these nodes."""
    priced: list[Option] = []
    for option in options:
        offering = peek_named(tx, OfferingRow, option.model) if option.model else None
        if offering is None or not offering.region_rates:
            priced.append(option)
            continue
        clusters: dict[int, set[str]] = defaultdict(set)
        for kind in kinds:
            if offering.id in kind.capability.cards:
                region = tx.peek(ClusterRow, kind.cluster_id).region
                clusters[rate_in(offering, region)].add(kind.cluster_id)
        priced += [
            replace(
                option,
                price_per_hour=card_option(needs, offering, rate).price_per_hour,
                clusters=frozenset(ids),
            )
            for rate, ids in clusters.items()
        ]
    return sorted(priced, key=lambda option: (option.price_per_hour, option.model or ""))
