"""Plans and credit packs: finding, checking and showing them."""

from typing import Any, TypeVar

from aliquot.model.api.billing import Pack, Plan
from aliquot.model.api.policies import Limits
from aliquot.model.errors import InvalidError
from aliquot.model.money import format_money
from aliquot.model.quantities import MICRO, format_credits, parse_credits
from aliquot.server.billing.customers import contract_of
from aliquot.server.billing.tables import PackRow, PlanRow, Product
from aliquot.server.catalog.tables import OfferingRow
from aliquot.server.db.named import choose, peek_named
from aliquot.server.db.transaction import Transaction
from aliquot.server.web.caller import Caller

P = TypeVar("P", bound=Product)

# Far below what the platform can issue in all, so that renewals do not run into that.
_MAX_CREDITS = 10**9


def visible(tx: Transaction, caller: Caller, table: type[P]) -> list[P]:
    """What is on sale, and the plan that the caller's organization has."""
    own = contract_of(tx, caller.organization_id).plan if table is PlanRow else None
    rows = tx.peek_all(table)
    return [row for row in rows if row.on_sale or caller.is_platform_admin or row.name == own]


def find_product(tx: Transaction, caller: Caller, table: type[P], ref: str) -> P:
    return choose(table, visible(tx, caller, table), ref)


def credits_in(text: str) -> int:
    if (amount := parse_credits(text)) > _MAX_CREDITS * MICRO:
        raise InvalidError(f"A plan or pack can have at most {_MAX_CREDITS:,} credits.")
    return amount


def offering_ids(tx: Transaction, refs: list[str] | None) -> list[str] | None:
    return None if refs is None else sorted({peek_named(tx, OfferingRow, ref).id for ref in refs})


def offering_names(tx: Transaction, ids: list[str] | None) -> list[str] | None:
    return None if ids is None else sorted(tx.peek(OfferingRow, id_).name for id_ in ids)


def changed_limits(limits: dict[str, Any], change: Limits | None) -> dict[str, Any]:
    merged = limits | (change.model_dump(exclude_unset=True) if change else {})
    if merged.get("node_pools") is not None:
        raise InvalidError("A node pool belongs to one tenant: grant it in that tenant's policy.")
    return {field: value for field, value in merged.items() if value is not None}


def plan_view(tx: Transaction, row: PlanRow) -> Plan:
    return Plan(
        **_priced(row),
        description=row.description,
        offerings=offering_names(tx, row.offering_ids),
        policy=row.limits,
    )


def pack_view(_tx: Transaction, row: PackRow) -> Pack:
    return Pack(**_priced(row))


def _priced(row: Product) -> dict[str, Any]:
    return {
        "id": row.id,
        "name": row.name,
        "price": format_money(row.price, row.currency),
        "currency": row.currency,
        "credits": format_credits(row.credits),
        "on_sale": row.on_sale,
    }
