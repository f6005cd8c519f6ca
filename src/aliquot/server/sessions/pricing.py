"""Which options an organization may buy, and what they cost in each cluster."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from aliquot.model.errors import ForbiddenError, InvalidError
from aliquot.scheduler.values import Option
from aliquot.server.catalog.rates import rate_in
from aliquot.server.catalog.tables import OfferingRow
from aliquot.server.db.named import peek_named
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.inventory import NodeKind
from aliquot.server.fleet.tables import ClusterRow
from aliquot.server.sessions.sizes import card_option
from aliquot.server.sessions.tables import Needs
from aliquot.server.tenancy.tree import label_of


def require_not_suspended(tx: Transaction, organization_id: str) -> None:
    if reason := tx.hooks.contract(tx, organization_id).suspension:
        raise ForbiddenError(f"{label_of(tx, organization_id)} is suspended: {reason}", "suspended")


def in_plan(tx: Transaction, organization_id: str, options: Sequence[Option]) -> Sequence[Option]:
    contract = tx.hooks.contract(tx, organization_id)
    if contract.offering_ids is None:
        return options
    names = sorted(tx.peek(OfferingRow, id_).name for id_ in contract.offering_ids)
    if allowed := [option for option in options if option.model in (None, *names)]:
        return allowed
    wanted = " or ".join(sorted({option.model or "" for option in options}))
    cause = f"The plan {contract.plan} does not include {wanted}"
    if contract.plan is None:
        cause = f"{label_of(tx, organization_id)} has no plan, and {wanted} needs one"
    raise InvalidError(f"{cause}; you can use {', '.join(names) or 'only CPUs'}.", "not_in_plan")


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


def at_spot_prices(tx: Transaction, options: Sequence[Option]) -> list[Option]:
    """Cheapest first."""
    priced = [
        replace(it, price_per_hour=int(it.price_per_hour * _spot_factor(tx, it))) for it in options
    ]
    return sorted(priced, key=lambda option: (option.price_per_hour, option.model or ""))


def _spot_factor(tx: Transaction, option: Option) -> Fraction:
    if option.model is None:
        return Fraction(1)
    return Fraction(str(peek_named(tx, OfferingRow, option.model).spot_factor))
