"""A plan is charged for the rest of the calendar month, by the day. Leaving it gives that back."""

from aliquot.model.clock import DAY, next_month_start
from aliquot.model.errors import ConflictError
from aliquot.model.quantities import MAX_CREDITS, MICRO
from aliquot.server.audit import log as audit
from aliquot.server.billing import charges
from aliquot.server.billing.calendar import day_start, month_start
from aliquot.server.billing.tables import ChargeRow, CustomerRow, PlanRow
from aliquot.server.credits.allocation import issued
from aliquot.server.db.changes import EVERYONE, Kind
from aliquot.server.db.transaction import Transaction
from aliquot.server.tenancy.tree import label_of, target_of


def proration(tx: Transaction, customer: CustomerRow, plan: PlanRow) -> list[ChargeRow]:
    """What it would be charged for having `plan` from today."""
    charges.require_can_buy(tx, customer, plan)
    if plan.id == customer.plan_id:
        return []
    today = day_start(tx.now)
    return [*_unused(tx, customer, today), _rest_of_month(customer, plan, today)]


def subscribe(tx: Transaction, customer: CustomerRow, plan: PlanRow, at_month_end: bool) -> None:
    """Asking for the present plan withdraws a change or a cancellation that is waiting."""
    due = proration(tx, customer, plan)
    if at_month_end:
        _require_plan(tx, customer)
    elif due:
        charges.make(tx, customer, due)
        _enter(tx, customer, plan, tx.now)
    customer.next_plan_id = plan.id
    _record(tx, customer, "set", plan=plan.name, at_month_end=at_month_end)


def cancel(tx: Transaction, customer: CustomerRow, now: bool) -> None:
    _require_plan(tx, customer)
    if now:
        charges.make(tx, customer, _unused(tx, customer, day_start(tx.now) + DAY))
        _enter(tx, customer, None, tx.now)
    customer.next_plan_id = None
    _record(tx, customer, "cancel", at_month_end=not now)


def renew(tx: Transaction, customer: CustomerRow) -> None:
    """For each month that has begun since it last was, however long the server was away."""
    while (month := customer.renews_at) is not None and month <= tx.now:
        plan = tx.get(PlanRow, customer.next_plan_id) if customer.next_plan_id else None
        if plan and plan.credits and issued(tx) + plan.credits > MAX_CREDITS * MICRO:
            raise ConflictError(
                f"The plan of {label_of(tx, customer.id)} cannot be renewed: the platform has "
                "issued all the credits that it can, so reclaim some."
            )
        _enter(tx, customer, plan, month)
        if customer.suspension:
            customer.month_price = customer.month_credits = None
        elif plan:
            charges.make(tx, customer, [_rest_of_month(customer, plan, month)])
        _record(tx, customer, "renew" if plan else "end", plan=plan and plan.name)


def take_up_again(tx: Transaction, customer: CustomerRow) -> None:
    """A month that began during a suspension is charged from the day that it is lifted."""
    if customer.plan_id and customer.month_price is None:
        plan = tx.get(PlanRow, customer.plan_id)
        charges.make(tx, customer, [_rest_of_month(customer, plan, day_start(tx.now))])
        _enter(tx, customer, plan, tx.now)


def _enter(tx: Transaction, customer: CustomerRow, plan: PlanRow | None, at: int) -> None:
    customer.plan_id = plan.id if plan else None
    customer.renews_at = next_month_start(at) if plan else None
    customer.month_price = plan.price if plan else None
    customer.month_credits = plan.credits if plan else None
    tx.changed(Kind.RULES, EVERYONE)


def _rest_of_month(customer: CustomerRow, plan: PlanRow, since: int) -> ChargeRow:
    return _prorated(customer, f"Plan {plan.name}", plan.currency, plan.price, plan.credits, since)


def _unused(tx: Transaction, customer: CustomerRow, since: int) -> list[ChargeRow]:
    price, credits_ = customer.month_price, customer.month_credits
    if price is None or credits_ is None or since == customer.renews_at:
        return []
    plan = tx.get(PlanRow, customer.plan_id)
    charge = _prorated(customer, f"Unused plan {plan.name}", plan.currency, price, credits_, since)
    charge.amount, charge.credits = -charge.amount, -charge.credits
    return [charge]


def _prorated(
    customer: CustomerRow, what: str, currency: str, price: int, credits_: int, since: int
) -> ChargeRow:
    until = next_month_start(since)
    days, of = (until - since) // DAY, (until - month_start(since)) // DAY
    return ChargeRow(
        organization_id=customer.id,
        kind="plan",
        description=what if days == of else f"{what}, {days} of {of} days",
        since=since,
        until=until,
        currency=currency,
        amount=price * days // of,
        credits=credits_ * days // of,
    )


def _require_plan(tx: Transaction, customer: CustomerRow) -> None:
    if customer.plan_id is None:
        raise ConflictError(f"{label_of(tx, customer.id)} has no plan.", "no_plan")


def _record(tx: Transaction, customer: CustomerRow, action: str, **details: object) -> None:
    audit.record(tx, f"subscription.{action}", *target_of(tx, customer.id).audit_subject, **details)
