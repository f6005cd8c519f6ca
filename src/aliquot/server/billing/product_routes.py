from typing import Any

from sqlalchemy import or_, select

from aliquot.model.api.billing import (
    BillingSettings,
    BillingSettingsUpdate,
    Pack,
    PackCreate,
    PackUpdate,
    Party,
    Plan,
    PlanCreate,
    PlanUpdate,
)
from aliquot.model.api.common import Page, Ref
from aliquot.model.errors import ConflictError, InvalidError
from aliquot.model.money import parse_money
from aliquot.server.audit import log as audit
from aliquot.server.billing import products
from aliquot.server.billing.customers import settings_of
from aliquot.server.billing.tables import CustomerRow, PackRow, PlanRow, Product, SellerRow
from aliquot.server.db.changes import EVERYONE, Kind
from aliquot.server.db.named import get_named, require_free_name
from aliquot.server.db.transaction import Transaction
from aliquot.server.tenancy.tree import PLATFORM, label_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("billing")


@router.get("/plans", Permission.VIEW)
def list_plans(tx: Transaction, caller: Caller, paging: Paging) -> Page[Plan]:
    ids = [row.id for row in products.visible(tx, caller, PlanRow)]
    query = select(PlanRow).where(PlanRow.id.in_(ids))
    return paging.page(tx, query, products.plan_view, PlanRow.price, PlanRow.name)


@router.post("/plans", Permission.MANAGE_BILLING, status=201)
def create_plan(tx: Transaction, body: PlanCreate) -> Plan:
    row = PlanRow(
        id=tx.new_id("pln"),
        description=body.description,
        offering_ids=products.offering_ids(tx, body.offerings),
        limits=products.changed_limits({}, body.policy),
    )
    _create(tx, row, body)
    return products.plan_view(tx, row)


@router.patch("/plans/{plan}", Permission.MANAGE_BILLING)
def update_plan(tx: Transaction, plan: Ref, body: PlanUpdate) -> Plan:
    row = get_named(tx, PlanRow, plan)
    if body.description is not None:
        row.description = body.description
    if "offerings" in body.model_fields_set:
        row.offering_ids = products.offering_ids(tx, body.offerings)
    row.limits = products.changed_limits(row.limits, body.policy)
    tx.changed(Kind.RULES, EVERYONE)
    _update(tx, row, body)
    return products.plan_view(tx, row)


@router.delete("/plans/{plan}", Permission.MANAGE_BILLING)
def delete_plan(tx: Transaction, plan: Ref) -> None:
    row = get_named(tx, PlanRow, plan)
    has_it = or_(CustomerRow.plan_id == row.id, CustomerRow.next_plan_id == row.id)
    if customer := tx.first(CustomerRow, has_it):
        raise ConflictError(
            f"{label_of(tx, customer.id)} subscribes to {row.name}: take it off sale instead.",
            "in_use",
        )
    tx.delete(row)
    audit.record(tx, "plan.delete", row.name, row.id)


@router.get("/packs", Permission.VIEW)
def list_packs(tx: Transaction, caller: Caller, paging: Paging) -> Page[Pack]:
    ids = [row.id for row in products.visible(tx, caller, PackRow)]
    query = select(PackRow).where(PackRow.id.in_(ids))
    return paging.page(tx, query, products.pack_view, PackRow.credits, PackRow.name)


@router.post("/packs", Permission.MANAGE_BILLING, status=201)
def create_pack(tx: Transaction, body: PackCreate) -> Pack:
    row = PackRow(id=tx.new_id("pak"))
    _create(tx, row, body)
    return products.pack_view(tx, _with_credits(row))


@router.patch("/packs/{pack}", Permission.MANAGE_BILLING)
def update_pack(tx: Transaction, pack: Ref, body: PackUpdate) -> Pack:
    row = get_named(tx, PackRow, pack)
    _update(tx, row, body)
    return products.pack_view(tx, _with_credits(row))


@router.delete("/packs/{pack}", Permission.MANAGE_BILLING)
def delete_pack(tx: Transaction, pack: Ref) -> None:
    row = get_named(tx, PackRow, pack)
    tx.delete(row)
    audit.record(tx, "pack.delete", row.name, row.id)


@router.get("/billing/settings", Permission.INSPECT_PLATFORM)
def get_billing_settings(tx: Transaction) -> BillingSettings:
    return _settings_view(tx, settings_of(tx))


@router.patch("/billing/settings", Permission.MANAGE_BILLING)
def update_billing_settings(tx: Transaction, body: BillingSettingsUpdate) -> BillingSettings:
    """Invoices that have been issued stay as they are."""
    old = settings_of(tx).model_dump()
    sent = body.model_dump(exclude_unset=True)
    nullable = ("suspend_after_days", "offerings_without_plan")
    changes: dict[str, Any] = {k: v for k, v in sent.items() if v is not None or k in nullable}
    if "offerings_without_plan" in changes:
        changes["offerings_without_plan"] = products.offering_ids(tx, body.offerings_without_plan)
    seller = old["seller"] | {k: v for k, v in changes.items() if k in Party.model_fields}
    row = tx.find(SellerRow, 1) or tx.add(SellerRow(id=1))
    row.settings = BillingSettings.model_validate(old | changes | {"seller": seller})
    tx.changed(Kind.RULES, EVERYONE)
    audit.record(tx, "billing.update_settings", PLATFORM, PLATFORM, **sent)
    return _settings_view(tx, row.settings)


def _settings_view(tx: Transaction, settings: BillingSettings) -> BillingSettings:
    names = products.offering_names(tx, settings.offerings_without_plan)
    return settings.model_copy(update={"offerings_without_plan": names})


def _create(tx: Transaction, row: Product, new: PlanCreate | PackCreate) -> None:
    require_free_name(tx.peek_all(type(row)), new.name)
    row.name, row.currency, row.on_sale = new.name, new.currency, new.on_sale
    row.price, row.credits = parse_money(new.price, new.currency), products.credits_in(new.credits)
    tx.add(row)
    audit.record(tx, f"{row.noun}.create", row.name, row.id, **new.model_dump(exclude_unset=True))


def _update(tx: Transaction, row: Product, change: PlanUpdate | PackUpdate) -> None:
    if change.name:
        require_free_name(tx.peek_all(type(row)), change.name, row)
        row.name = change.name
    if change.price is not None:
        row.price = parse_money(change.price, row.currency)
    if change.credits is not None:
        row.credits = products.credits_in(change.credits)
    if change.on_sale is not None:
        row.on_sale = change.on_sale
    sent = change.model_dump(exclude_unset=True)
    audit.record(tx, f"{row.noun}.update", row.name, row.id, **sent)


def _with_credits(pack: PackRow) -> PackRow:
    if not pack.credits:
        raise InvalidError("A pack must have more than 0 credits.")
    return pack
