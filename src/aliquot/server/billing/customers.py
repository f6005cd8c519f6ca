"""Who sells and who buys, and the terms on which an organization may use the platform."""

from aliquot.model.api.billing import BillingSettings, Party, Tax
from aliquot.model.errors import ConflictError
from aliquot.server.billing.tables import ChargeRow, CustomerRow, PlanRow, SellerRow
from aliquot.server.branding.brand import current_brand
from aliquot.server.db.transaction import Transaction, cached
from aliquot.server.hooks import Contract
from aliquot.server.notices import outbox
from aliquot.server.notices.kinds import NoticeKind
from aliquot.server.tenancy.admins import admins_of
from aliquot.server.tenancy.tree import label_of


def settings_of(tx: Transaction) -> BillingSettings:
    stored = (row.settings for row in tx.peek_all(SellerRow))
    return next(stored, None) or BillingSettings(seller=Party(name=""))


def seller_of(tx: Transaction) -> Party:
    seller = settings_of(tx).seller
    return seller.model_copy(update={"name": seller.name or current_brand(tx).name})


def customer_of(tx: Transaction, organization_id: str) -> CustomerRow:
    customer = tx.find(CustomerRow, organization_id)
    if customer is None:
        customer = CustomerRow(
            id=organization_id,
            buyer=Party(name=""),
            tax_note="",
            suspended_for_debt=False,
            pardoned_at=0,
        )
        if tx.writes:
            tx.add(customer)
    return customer


def buyer_of(tx: Transaction, customer: CustomerRow) -> Party:
    buyer = customer.buyer
    return buyer.model_copy(update={"name": buyer.name or label_of(tx, customer.id)})


def own_taxes(customer: CustomerRow) -> list[Tax] | None:
    return None if customer.taxes is None else [Tax(**tax) for tax in customer.taxes]


def serves_itself(tx: Transaction, customer: CustomerRow) -> bool:
    own = customer.self_service
    return settings_of(tx).self_service if own is None else own


@cached
def contract_of(tx: Transaction, organization_id: str) -> Contract:
    customer = next(iter(tx.copies_with(CustomerRow, id=organization_id)), None)
    plan = tx.peek(PlanRow, customer.plan_id) if customer and customer.plan_id else None
    offering_ids = plan.offering_ids if plan else settings_of(tx).offerings_without_plan
    return Contract(
        plan=plan.name if plan else None,
        limits=plan.limits if plan else {},
        offering_ids=None if offering_ids is None else frozenset(offering_ids),
        suspension=customer.suspension if customer else None,
    )


def tell_admins(
    tx: Transaction,
    organization_id: str,
    kind: NoticeKind,
    title: str,
    text: str,
    invoice: str | None = None,
) -> None:
    outbox.notify(
        tx,
        admins_of(tx, organization_id),
        kind,
        title,
        text,
        link=f"/billing/invoices/{invoice}" if invoice else "/billing",
        tenant_id=organization_id,
        data={"invoice": invoice} if invoice else None,
    )


def forget_tenant(tx: Transaction, tenant_id: str) -> None:
    if tx.first(ChargeRow, ChargeRow.organization_id == tenant_id):
        raise ConflictError(
            f"{label_of(tx, tenant_id)} has been charged, and bills are kept for good; it can be "
            "renamed but not deleted.",
            "has_history",
        )
    if customer := tx.find(CustomerRow, tenant_id):
        tx.delete(customer)
