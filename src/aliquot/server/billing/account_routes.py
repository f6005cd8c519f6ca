from typing import Literal

from sqlalchemy import func, select

from aliquot.model.api.billing import (
    BillingAccount,
    BillingAccountUpdate,
    Cancel,
    Party,
    Proration,
    Purchase,
    Subscribe,
    Suspend,
)
from aliquot.model.api.common import Page, Ref
from aliquot.model.clock import to_datetime
from aliquot.model.errors import ForbiddenError
from aliquot.model.money import format_money
from aliquot.model.quantities import format_credits
from aliquot.server.audit import log as audit
from aliquot.server.billing import charges, subscriptions, suspension
from aliquot.server.billing.balances import OWED
from aliquot.server.billing.customers import buyer_of, customer_of, own_taxes, serves_itself
from aliquot.server.billing.products import find_product
from aliquot.server.billing.tables import CustomerRow, InvoiceRow, PackRow, PlanRow
from aliquot.server.db.transaction import Transaction
from aliquot.server.tenancy.tables import OrganizationRow
from aliquot.server.tenancy.tree import find_organization, label_of, target_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("billing")

_ACCOUNT = "/billing/accounts/{organization}"


@router.get("/billing/accounts", Permission.VIEW_BILLING)
def list_billing_accounts(tx: Transaction, caller: Caller, paging: Paging) -> Page[BillingAccount]:
    """Every organization has one."""
    query = select(OrganizationRow.id)
    if not caller.is_platform_admin:
        query = query.where(OrganizationRow.id == caller.organization_id)
    ids, cursor = paging.rows(tx, query, OrganizationRow.name)
    tx.load(CustomerRow, ids)
    return Page(items=[_view(tx, customer_of(tx, id_)) for id_ in ids], next_cursor=cursor)


@router.get(_ACCOUNT, Permission.VIEW_BILLING)
def get_billing_account(tx: Transaction, caller: Caller, organization: Ref) -> BillingAccount:
    return _view(tx, _customer(tx, caller, organization))


@router.patch(_ACCOUNT, Permission.BUY)
def update_billing_account(
    tx: Transaction, caller: Caller, organization: Ref, body: BillingAccountUpdate
) -> BillingAccount:
    """Invoices that have been issued stay as they are."""
    customer, sent = _customer(tx, caller, organization), body.model_dump(exclude_unset=True)
    if sent.keys() - Party.model_fields.keys():
        caller.require(Permission.MANAGE_BILLING)
    named = {k: v for k, v in sent.items() if k in Party.model_fields and v is not None}
    customer.buyer = customer.buyer.model_copy(update=named)
    customer.taxes = sent.get("taxes", customer.taxes)
    customer.tax_note = sent.get("tax_note", customer.tax_note) or ""
    customer.self_service = sent.get("self_service", customer.self_service)
    audit.record(tx, "billing.update_account", *target_of(tx, customer.id).audit_subject, **sent)
    return _view(tx, customer)


@router.get(f"{_ACCOUNT}/proration", Permission.VIEW_BILLING)
def get_proration(tx: Transaction, caller: Caller, organization: Ref, plan: Ref) -> Proration:
    """What having this plan from today would add to the month's invoice. It changes nothing."""
    customer, row = _customer(tx, caller, organization), find_product(tx, caller, PlanRow, plan)
    due = subscriptions.proration(tx, customer, row)
    return Proration(
        currency=row.currency,
        charges=[charges.charge_view(charge) for charge in due],
        amount=format_money(sum(charge.amount for charge in due), row.currency),
        credits=format_credits(sum(charge.credits for charge in due)),
    )


@router.post(f"{_ACCOUNT}/subscribe", Permission.BUY)
def subscribe(
    tx: Transaction, caller: Caller, organization: Ref, body: Subscribe
) -> BillingAccount:
    """Begins or changes the plan. Naming the present one withdraws a change or a cancellation."""
    customer = _buying(tx, caller, organization)
    plan = find_product(tx, caller, PlanRow, body.plan)
    subscriptions.subscribe(tx, customer, plan, body.at_month_end)
    return _view(tx, customer)


@router.post(f"{_ACCOUNT}/cancel", Permission.BUY)
def cancel_subscription(
    tx: Transaction, caller: Caller, organization: Ref, body: Cancel
) -> BillingAccount:
    customer = _buying(tx, caller, organization)
    subscriptions.cancel(tx, customer, body.now)
    return _view(tx, customer)


@router.post(f"{_ACCOUNT}/purchases", Permission.BUY)
def buy_pack(tx: Transaction, caller: Caller, organization: Ref, body: Purchase) -> BillingAccount:
    """The credits arrive at once, and the price is on the month's invoice."""
    customer = _buying(tx, caller, organization)
    charges.buy_pack(tx, customer, find_product(tx, caller, PackRow, body.pack), body.quantity)
    return _view(tx, customer)


@router.put(f"{_ACCOUNT}/suspension", Permission.MANAGE_BILLING)
def suspend_organization(
    tx: Transaction, caller: Caller, organization: Ref, body: Suspend
) -> BillingAccount:
    """Pauses its sessions, and lets none start. Its people can still sign in."""
    customer = _customer(tx, caller, organization)
    suspension.suspend(tx, customer, body.reason)
    return _view(tx, customer)


@router.delete(f"{_ACCOUNT}/suspension", Permission.MANAGE_BILLING)
def unsuspend_organization(tx: Transaction, caller: Caller, organization: Ref) -> BillingAccount:
    customer = _customer(tx, caller, organization)
    if customer.suspension:
        suspension.lift(tx, customer)
        customer.pardoned_at = tx.now
    return _view(tx, customer)


def _customer(tx: Transaction, caller: Caller, organization: str) -> CustomerRow:
    customer = customer_of(tx, find_organization(tx, caller, organization).id)
    if tx.writes:
        subscriptions.renew(tx, customer)
    return customer


def _buying(tx: Transaction, caller: Caller, organization: str) -> CustomerRow:
    customer = _customer(tx, caller, organization)
    if not (serves_itself(tx, customer) or caller.can(Permission.MANAGE_BILLING)):
        raise ForbiddenError(
            f"Only a platform admin can change what {label_of(tx, customer.id)} buys.",
            "no_self_service",
        )
    return customer


def _view(tx: Transaction, customer: CustomerRow) -> BillingAccount:
    plan, next_plan = (
        id_ and tx.peek(PlanRow, id_).name for id_ in (customer.plan_id, customer.next_plan_id)
    )
    debts = select(InvoiceRow.currency, func.sum(OWED))
    debts = debts.where(InvoiceRow.organization_id == customer.id).group_by(InvoiceRow.currency)
    return BillingAccount(
        organization=label_of(tx, customer.id),
        state=_state(customer),
        plan=plan,
        next_plan=None if next_plan == plan else next_plan,
        cancelled=bool(plan and not next_plan),
        renews_at=to_datetime(customer.renews_at),
        suspension=customer.suspension,
        currency=customer.currency,
        buyer=buyer_of(tx, customer),
        taxes=own_taxes(customer),
        tax_note=customer.tax_note,
        can_buy=serves_itself(tx, customer),
        charges=[charges.charge_view(charge) for charge in charges.uninvoiced(tx, customer.id)],
        owed={code: format_money(int(sum_), code) for code, sum_ in tx.db.execute(debts) if sum_},
    )


def _state(customer: CustomerRow) -> Literal["no_plan", "active", "cancelling", "suspended"]:
    if customer.suspension:
        return "suspended"
    if customer.plan_id is None:
        return "no_plan"
    return "active" if customer.next_plan_id else "cancelling"
