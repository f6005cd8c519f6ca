"""Stopping an organization's sessions, by an admin's choice or because it does not pay."""

from aliquot.model.clock import DAY
from aliquot.model.money import format_money
from aliquot.server.audit import log as audit
from aliquot.server.billing import subscriptions
from aliquot.server.billing.balances import OWED, owed_on
from aliquot.server.billing.customers import customer_of, settings_of, tell_admins
from aliquot.server.billing.tables import CustomerRow, InvoiceRow
from aliquot.server.db.changes import EVERYONE, Kind
from aliquot.server.db.transaction import Transaction
from aliquot.server.sessions.control import pause
from aliquot.server.sessions.tables import RUNNING, UNFINISHED, SessionRow
from aliquot.server.tenancy.tree import target_of


def suspend(tx: Transaction, customer: CustomerRow, reason: str, for_debt: bool = False) -> None:
    organization = target_of(tx, customer.id)
    was_active = customer.suspension is None
    customer.suspension, customer.suspended_for_debt = reason, for_debt
    theirs = (SessionRow.state.in_(UNFINISHED), SessionRow.organization_id == customer.id)
    for session in tx.all(SessionRow, *theirs, SessionRow.want == RUNNING):
        pause(tx, session, "suspended", f"Paused because {organization.label} is suspended.")
    tx.changed(Kind.RULES, EVERYONE)
    audit.record(tx, "organization.suspend", *organization.audit_subject, reason=reason)
    if was_active:
        text = f"{reason}\n\nIts sessions are paused, and none can start. Its volumes are kept."
        tell_admins(
            tx, customer.id, "billing.suspended", f"{organization.label} is suspended", text
        )


def lift(tx: Transaction, customer: CustomerRow) -> None:
    if customer.suspension is None:
        return
    organization = target_of(tx, customer.id)
    subscriptions.renew(tx, customer)
    customer.suspension, customer.suspended_for_debt = None, False
    subscriptions.take_up_again(tx, customer)
    tx.changed(Kind.RULES, EVERYONE)
    audit.record(tx, "organization.unsuspend", *organization.audit_subject)
    title = f"{organization.label} is no longer suspended"
    tell_admins(tx, customer.id, "billing.unsuspended", title, "Its sessions can be resumed.")


def chase_debts(tx: Transaction, last_chased_on: int) -> None:
    for invoice in tx.all(InvoiceRow, InvoiceRow.overdue_at <= tx.now, OWED > 0):
        if (invoice.overdue_at or 0) > last_chased_on:
            owed = f"{format_money(owed_on(tx, invoice), invoice.currency)} {invoice.currency}"
            text = f"{owed} of it is unpaid, and was due on {invoice.document.due_on}."
            title = f"Invoice {invoice.number} is overdue"
            tell_admins(tx, invoice.organization_id, "billing.overdue", title, text, invoice.number)
        customer = customer_of(tx, invoice.organization_id)
        if customer.suspension is None and _is_too_late(tx, customer, invoice):
            suspend(tx, customer, f"Invoice {invoice.number} has not been paid.", for_debt=True)


def lift_if_paid_up(tx: Transaction, organization_id: str) -> None:
    customer = customer_of(tx, organization_id)
    if customer.suspended_for_debt:
        unpaid = tx.all(InvoiceRow, InvoiceRow.organization_id == customer.id, OWED > 0)
        if not any(_is_too_late(tx, customer, invoice) for invoice in unpaid):
            lift(tx, customer)


def _is_too_late(tx: Transaction, customer: CustomerRow, invoice: InvoiceRow) -> bool:
    days = settings_of(tx).suspend_after_days
    if days is None or invoice.overdue_at is None:
        return False
    return customer.pardoned_at < invoice.overdue_at + days * DAY <= tx.now
