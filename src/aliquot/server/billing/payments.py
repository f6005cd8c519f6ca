"""Recording that money has moved. Its reference makes a payment count exactly once."""

from sqlalchemy import func, select

from aliquot.model.api.invoices import Payment, PaymentCreate
from aliquot.model.clock import to_datetime
from aliquot.model.errors import ConflictError, InvalidError
from aliquot.model.money import format_money, parse_money
from aliquot.server.audit import log as audit
from aliquot.server.billing.balances import owed_on
from aliquot.server.billing.invoices import require_invoice
from aliquot.server.billing.suspension import lift_if_paid_up
from aliquot.server.billing.tables import InvoiceRow, PaymentRow
from aliquot.server.db.transaction import Transaction


def record_payment(tx: Transaction, invoice: InvoiceRow, told: PaymentCreate) -> PaymentRow:
    require_invoice(invoice)
    currency = invoice.currency
    if told.currency not in (None, currency):
        raise InvalidError(f"{invoice.number} is in {currency}, not {told.currency}.")
    if not (size := parse_money(told.amount, currency)):
        raise InvalidError("The amount must be more than 0.")
    amount = -size if told.paid_back else size
    if earlier := tx.first(PaymentRow, PaymentRow.reference == told.reference):
        if (earlier.invoice, earlier.amount) == (invoice.number, amount):
            return earlier
        raise ConflictError(
            f"The reference {told.reference!r} belongs to another payment, on {earlier.invoice}.",
            "reference_taken",
        )
    most = _paid_on(tx, invoice) if told.paid_back else max(0, owed_on(tx, invoice))
    if size > most:
        what = "has been paid" if told.paid_back else "is owed"
        raise ConflictError(
            f"{format_money(most, currency)} {currency} {what} on {invoice.number}, which is less "
            f"than {format_money(size, currency)}.",
            "more_than_paid" if told.paid_back else "more_than_owed",
        )
    row = tx.add(
        PaymentRow(
            reference=told.reference,
            invoice=invoice.number,
            amount=amount,
            note=told.note,
            at=tx.now,
            actor=tx.actor,
        )
    )
    subject = (invoice.number, invoice.number, invoice.organization_id)
    money = f"{format_money(amount, currency)} {currency}"
    audit.record(tx, "payment.record", *subject, reference=row.reference, amount=money)
    lift_if_paid_up(tx, invoice.organization_id)
    return row


def payment_view(row: PaymentRow, currency: str) -> Payment:
    return Payment(
        reference=row.reference,
        invoice=row.invoice,
        amount=format_money(row.amount, currency),
        currency=currency,
        note=row.note,
        recorded_at=to_datetime(row.at),
        recorded_by=row.actor,
    )


def _paid_on(tx: Transaction, invoice: InvoiceRow) -> int:
    paid = select(func.sum(PaymentRow.amount)).where(PaymentRow.invoice == invoice.number)
    return int(tx.db.scalar(paid) or 0)
