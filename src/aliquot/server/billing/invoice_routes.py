from decimal import Decimal
from typing import Annotated

from fastapi import Query, Response
from sqlalchemy import select

from aliquot.model.api.common import Page, Ref
from aliquot.model.api.invoices import (
    CreditNoteCreate,
    Document,
    Invoice,
    InvoiceState,
    Payment,
    PaymentCreate,
)
from aliquot.model.errors import NotFoundError
from aliquot.model.money import format_money, parse_money
from aliquot.server.billing import invoices
from aliquot.server.billing.balances import OWED, state_at
from aliquot.server.billing.payments import payment_view, record_payment
from aliquot.server.billing.suspension import lift_if_paid_up
from aliquot.server.billing.tables import InvoiceRow, LetterheadRow, PaymentRow
from aliquot.server.branding.brand import Brand
from aliquot.server.db.database import Database
from aliquot.server.db.transaction import Transaction
from aliquot.server.tenancy.tree import find_organization, label_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.downloads import CSV, PDF, download
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router
from aliquot.tables.writer import Cell, write_table

router = Router("invoices")

_HEADINGS = (
    "number", "issued_on", "seller", "buyer", "kind", "description", "region", "since", "until",
    "card_hours", "credits", "amount", "currency",
)  # fmt: skip


@router.get("/invoices", Permission.VIEW_BILLING)
def list_invoices(
    tx: Transaction,
    caller: Caller,
    paging: Paging,
    organization: Ref | None = None,
    state: Annotated[InvoiceState | None, Query()] = None,
) -> Page[Invoice]:
    """With credit notes, newest first."""
    query = select(InvoiceRow)
    if organization or not caller.is_platform_admin:
        found = find_organization(tx, caller, organization or caller.organization_id)
        query = query.where(InvoiceRow.organization_id == found.id)
    if state:
        query = query.where(state_at(tx.now) == state)
    rows, cursor = paging.rows(tx, query, InvoiceRow.issued_at, InvoiceRow.number, descending=True)
    return Page(items=_views(tx, list(rows)), next_cursor=cursor)


@router.get("/invoices/{invoice}", Permission.VIEW_BILLING)
def get_invoice(tx: Transaction, caller: Caller, invoice: Ref) -> Invoice:
    return _views(tx, [_find(tx, caller, invoice)])[0]


@router.get("/invoices/{invoice}/pdf", Permission.VIEW_BILLING, file_type=PDF)
def get_invoice_pdf(database: Database, caller: Caller, invoice: Ref) -> Response:
    # ReportLab is large, and most servers are never asked for a PDF.
    from aliquot.server.billing.pdf import render_pdf

    with database.read() as tx:
        row = _find(tx, caller, invoice)
        head = tx.get(LetterheadRow, row.letterhead_id)
        document, brand = row.document, Brand(head.name, head.color, head.logo_png)
    font = database.context.settings.invoice_font
    return download(render_pdf(document, brand, [font] if font else []), PDF, document.number)


@router.get("/invoices/{invoice}/csv", Permission.VIEW_BILLING, file_type=CSV)
def get_invoice_csv(database: Database, caller: Caller, invoice: Ref) -> Response:
    """A row for each charge, tax and line of use. The amounts add up to its total."""
    with database.read() as tx:
        document = _find(tx, caller, invoice).document
    return download(_csv(document), CSV, document.number)


@router.post("/invoices/{invoice}/credit-notes", Permission.MANAGE_BILLING, status=201)
def create_credit_note(
    tx: Transaction, caller: Caller, invoice: Ref, body: CreditNoteCreate
) -> Invoice:
    """The only way to correct an invoice. It moves no credits."""
    row = _find(tx, caller, invoice)
    amount = None if body.amount is None else parse_money(body.amount, row.currency)
    note = invoices.credit(tx, row, amount, body.reason)
    lift_if_paid_up(tx, row.organization_id)
    return _views(tx, [note])[0]


@router.post("/invoices/{invoice}/payments", Permission.RECORD_PAYMENTS, status=201)
def create_payment(tx: Transaction, caller: Caller, invoice: Ref, body: PaymentCreate) -> Payment:
    """However often and however late it is repeated, the answer is the first payment."""
    row = _find(tx, caller, invoice)
    return payment_view(record_payment(tx, row, body), row.currency)


def _find(tx: Transaction, caller: Caller, number: str) -> InvoiceRow:
    row = tx.find(InvoiceRow, number.upper())
    if row and (caller.is_platform_admin or row.organization_id == caller.organization_id):
        return row
    raise NotFoundError(f"There is no invoice {number!r}.")


def _views(tx: Transaction, rows: list[InvoiceRow]) -> list[Invoice]:
    numbers = [row.number for row in rows]
    standing = select(InvoiceRow.number, state_at(tx.now), OWED)
    found = tx.db.execute(standing.where(InvoiceRow.number.in_(numbers)))
    states = {number: (state, int(owed)) for number, state, owed in found}
    payments = sorted(tx.all(PaymentRow, PaymentRow.invoice.in_(numbers)), key=lambda row: row.id)
    notes = tx.all(InvoiceRow, InvoiceRow.corrects.in_(numbers))
    return [
        Invoice(
            **dict(row.document),
            organization=label_of(tx, row.organization_id),
            state=states[row.number][0],
            owed=format_money(states[row.number][1], row.currency),
            payments=[payment_view(p, row.currency) for p in payments if p.invoice == row.number],
            credit_notes=sorted(note.number for note in notes if note.corrects == row.number),
        )
        for row in rows
    ]


def _csv(document: Document) -> bytes:
    always: dict[str, Cell] = {
        "number": document.number,
        "issued_on": str(document.issued_on),
        "seller": document.seller.name,
        "buyer": document.buyer.name,
        "currency": document.currency,
    }
    rows: list[dict[str, Cell]] = [
        {
            "kind": line.kind,
            "description": line.description,
            "since": str(line.since),
            "until": str(line.until),
            "credits": Decimal(line.credits),
            "amount": Decimal(line.amount),
        }
        for line in document.lines
    ]
    rows += [
        {"kind": "tax", "description": f"{tax.name} {tax.percent}%", "amount": Decimal(tax.amount)}
        for tax in document.taxes
    ]
    rows += [
        {
            "kind": "usage",
            "description": line.offering,
            "region": line.region,
            "card_hours": Decimal(line.card_hours),
            "credits": 0 - Decimal(line.credits),
        }
        for line in document.usage
    ]
    return write_table(_HEADINGS, ([*map((always | row).get, _HEADINGS)] for row in rows))
