"""Charging an organization for something, and giving it the credits that come with that."""

from collections.abc import Sequence
from typing import Literal, cast

from aliquot.model.api.billing import Charge
from aliquot.model.clock import DAY
from aliquot.model.errors import ConflictError, ForbiddenError
from aliquot.model.money import MAX_UNITS, decimals_of, format_money
from aliquot.model.quantities import format_credits
from aliquot.server.audit import log as audit
from aliquot.server.billing.calendar import date_of, day_start
from aliquot.server.billing.tables import ChargeRow, CustomerRow, PackRow, Product
from aliquot.server.credits import allocation
from aliquot.server.credits.ledger import account_of
from aliquot.server.db.transaction import Transaction
from aliquot.server.tenancy.tree import PLATFORM, label_of, target_of

_MAX_LINES = 500


def uninvoiced(tx: Transaction, organization_id: str) -> list[ChargeRow]:
    theirs = ChargeRow.organization_id == organization_id
    return sorted(tx.all(ChargeRow, theirs, ChargeRow.invoice.is_(None)), key=lambda row: row.id)


def require_can_buy(
    tx: Transaction, customer: CustomerRow, product: Product, quantity: int = 1
) -> None:
    name = label_of(tx, customer.id)
    if customer.suspension:
        raise ForbiddenError(f"{name} is suspended, so it cannot buy anything.", "suspended")
    waiting = uninvoiced(tx, customer.id)
    if customer.currency != product.currency and (customer.plan_id or waiting):
        raise ConflictError(
            f"The {product.noun} {product.name} is priced in {product.currency}, but {name} is "
            f"billed in {customer.currency} until it has no plan and all its charges are invoiced.",
            "other_currency",
        )
    total = sum(charge.amount for charge in waiting) + product.price * quantity
    if len(waiting) >= _MAX_LINES or total > MAX_UNITS * 10 ** decimals_of(product.currency):
        raise ConflictError(
            f"{name} can buy no more this month: an invoice holds at most {_MAX_LINES} lines and "
            f"{MAX_UNITS:,} {product.currency}.",
            "invoice_full",
        )


def require_credits_to_return(tx: Transaction, charges: Sequence[ChargeRow]) -> None:
    returned = -sum(charge.credits for charge in charges)
    if returned > 0 and (pool := account_of(tx, charges[0].organization_id)).available < returned:
        raise ConflictError(
            f"That takes back {format_credits(returned)} of this month's credits, but "
            f"{label_of(tx, pool.id)} has only {format_credits(pool.available)}: reclaim the rest "
            "from its groups, or let it take effect at the month's end.",
            "insufficient_credits",
        )


def make(tx: Transaction, customer: CustomerRow, charges: Sequence[ChargeRow]) -> None:
    require_credits_to_return(tx, charges)
    for charge in charges:
        customer.currency = charge.currency
        tx.add(charge)
        tx.db.flush()
    # What is given comes first, so that it can cover what is taken back.
    for charge in sorted(charges, key=lambda charge: -charge.credits):
        move = allocation.allocate_along if charge.credits > 0 else allocation.reclaim_along
        if charge.credits:
            move(tx, [PLATFORM, customer.id], abs(charge.credits), charge.ledger_note)


def buy_pack(tx: Transaction, customer: CustomerRow, pack: PackRow, quantity: int) -> None:
    require_can_buy(tx, customer, pack, quantity)
    today = day_start(tx.now)
    charge = ChargeRow(
        organization_id=customer.id,
        kind="pack",
        description=f"Credit pack {pack.name}" + (f" × {quantity}" if quantity > 1 else ""),
        since=today,
        until=today + DAY,
        currency=pack.currency,
        amount=pack.price * quantity,
        credits=pack.credits * quantity,
    )
    make(tx, customer, [charge])
    subject = target_of(tx, customer.id).audit_subject
    audit.record(tx, "pack.buy", *subject, pack=pack.name, quantity=quantity)


def charge_view(row: ChargeRow) -> Charge:
    return Charge(
        kind=cast(Literal["plan", "pack"], row.kind),
        description=row.description,
        since=date_of(row.since),
        until=date_of(row.until),
        amount=format_money(row.amount, row.currency),
        credits=format_credits(row.credits),
    )
