"""What is still owed on an invoice. It is never stored, since an invoice never changes."""

from sqlalchemy import ColumnElement, case, func, select
from sqlalchemy.orm import aliased

from aliquot.model.api.invoices import InvoiceState
from aliquot.server.billing.tables import INVOICE, InvoiceRow, PaymentRow
from aliquot.server.db.transaction import Transaction

_NOTE = aliased(InvoiceRow)
_CREDITED = select(func.coalesce(func.sum(_NOTE.total), 0)).where(
    _NOTE.corrects == InvoiceRow.number
)
_PAID = select(func.coalesce(func.sum(PaymentRow.amount), 0)).where(
    PaymentRow.invoice == InvoiceRow.number
)

OWED = case(
    (
        InvoiceRow.kind == INVOICE,
        InvoiceRow.total + _CREDITED.scalar_subquery() - _PAID.scalar_subquery(),
    ),
    else_=0,
)


def owed_on(tx: Transaction, invoice: InvoiceRow) -> int:
    return int(tx.db.scalar(select(OWED).where(InvoiceRow.number == invoice.number)) or 0)


def state_at(now: int) -> ColumnElement[InvoiceState]:
    return case(
        (OWED == 0, "settled"),
        (OWED < 0, "overpaid"),
        (InvoiceRow.overdue_at <= now, "overdue"),
        else_="open",
    )
