"""Issuing invoices and credit notes. One writer at a time means that numbers have no gaps."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import func, select

from aliquot.model.api.billing import Charge
from aliquot.model.api.invoices import Document, TaxLine, UsageLine
from aliquot.model.clock import DAY, next_month_start
from aliquot.model.errors import ConflictError, InvalidError
from aliquot.model.money import format_money, parse_percentage, tax_on
from aliquot.model.quantities import format_credits
from aliquot.server.audit import log as audit
from aliquot.server.billing.calendar import date_of, day_start, month_name
from aliquot.server.billing.charges import charge_view
from aliquot.server.billing.customers import (
    buyer_of,
    own_taxes,
    seller_of,
    settings_of,
    tell_admins,
)
from aliquot.server.billing.naming import format_hours, names_of
from aliquot.server.billing.tables import (
    CREDIT_NOTE,
    INVOICE,
    ChargeRow,
    CustomerRow,
    InvoiceRow,
    LetterheadRow,
    SkippedNumbersRow,
)
from aliquot.server.billing.totals import Selection, Totals
from aliquot.server.branding.brand import current_brand
from aliquot.server.db.transaction import Transaction
from aliquot.server.sessions.usage import Use

_PREFIXES = {INVOICE: "INV", CREDIT_NOTE: "CN"}

Used = dict[tuple[str, str], Use]
"""By offering and region."""


def invoice_month(tx: Transaction, month: int) -> None:
    """For each organization that has ever bought something, and has charges or use in it."""
    end = next_month_start(month)
    used: dict[str, Used] = defaultdict(dict)
    totals = Totals(tx, Selection(), ("organization_id", "offering_id", "region"))
    for (organization_id, offering_id, region), use in totals.between(month, end).items():
        used[organization_id][offering_id, region] = use
    charged: dict[str, list[ChargeRow]] = defaultdict(list)
    due = tx.all(ChargeRow, ChargeRow.invoice.is_(None), ChargeRow.since < end)
    for charge in sorted(due, key=lambda charge: charge.id):
        charged[charge.organization_id].append(charge)
    buyers = select(ChargeRow.organization_id).where(ChargeRow.since < end)
    customers = tx.all(CustomerRow, CustomerRow.id.in_(buyers))
    for customer in sorted(customers, key=lambda customer: customer.id):
        if charged[customer.id] or used[customer.id]:
            _invoice(tx, customer, month, charged[customer.id], used[customer.id])


def credit(tx: Transaction, invoice: InvoiceRow, amount: int | None, reason: str) -> InvoiceRow:
    """Gives back money at the invoice's own tax rates. It moves no credits."""
    require_invoice(invoice)
    original, currency = invoice.document, invoice.currency
    earlier = tx.all(InvoiceRow, InvoiceRow.corrects == invoice.number)
    left = invoice.subtotal + sum(note.subtotal for note in earlier)
    if amount == 0:
        raise InvalidError("The amount must be more than 0.")
    amount = amount or left
    if not 0 < amount <= left:
        raise ConflictError(
            f"{invoice.number} has {format_money(left, currency)} {currency} left to credit, "
            "before tax.",
            "more_than_invoiced",
        )
    # By the tax on what remains, so that notes for all of an invoice return exactly its tax.
    rates = [parse_percentage(tax.percent) for tax in original.taxes]
    taxes = [
        (tax.name, tax.percent, tax_on(left - amount, rate) - tax_on(left, rate))
        for tax, rate in zip(original.taxes, rates, strict=True)
    ]
    line = Charge(
        kind="credit",
        description=reason,
        since=date_of(tx.now),
        until=date_of(tx.now + DAY),
        amount=format_money(-amount, currency),
        credits="0",
    )
    row = InvoiceRow(
        kind=CREDIT_NOTE,
        organization_id=invoice.organization_id,
        corrects=invoice.number,
        currency=currency,
        subtotal=-amount,
    )
    parts = {"month": original.month, "buyer": original.buyer, "lines": [line], "notes": []}
    _issue(tx, row, taxes, due_on=None, usage=[], credits_used="0", **parts)
    text = (
        f"It takes {format_money(-row.total, currency)} {currency} off {invoice.number}: {reason}"
    )
    tell_admins(
        tx,
        row.organization_id,
        "billing.credit_note",
        f"Credit note {row.number}",
        text,
        row.number,
    )
    return row


def require_invoice(row: InvoiceRow) -> None:
    if row.kind != INVOICE:
        raise InvalidError(f"{row.number} is a credit note: name its invoice, {row.corrects}.")


def last_serial(tx: Transaction, kind: str) -> int:
    issued = select(func.max(InvoiceRow.serial)).where(InvoiceRow.kind == kind)
    skipped = select(func.max(SkippedNumbersRow.last)).where(SkippedNumbersRow.kind == kind)
    return max(tx.db.scalar(issued) or 0, tx.db.scalar(skipped) or 0)


def number_of(kind: str, serial: int) -> str:
    return f"{_PREFIXES[kind]}-{serial:06d}"


def _invoice(
    tx: Transaction, customer: CustomerRow, month: int, charges: list[ChargeRow], used: Used
) -> None:
    settings = settings_of(tx)
    due_at = day_start(tx.now) + settings.payment_days * DAY
    row = InvoiceRow(
        kind=INVOICE,
        organization_id=customer.id,
        invoiced_month=month,
        overdue_at=due_at + DAY,
        currency=charges[0].currency if charges else customer.currency,
        subtotal=sum(charge.amount for charge in charges),
    )
    own, buyer = own_taxes(customer), buyer_of(tx, customer)
    taxes = [
        (tax.name, tax.percent, tax_on(row.subtotal, parse_percentage(tax.percent)))
        for tax in (settings.taxes if own is None else own)
    ]
    offerings = names_of(tx, "offering_id", (offering_id for offering_id, _ in used))
    usage = [
        UsageLine(
            offering=offerings[offering_id],
            region=region,
            card_hours=format_hours(use.card_ms),
            credits=format_credits(use.cost),
        )
        for (offering_id, region), use in used.items()
        if offering_id or use.cost
    ]
    _issue(
        tx,
        row,
        taxes,
        month=month_name(month),
        due_on=date_of(due_at),
        buyer=buyer,
        lines=[charge_view(charge) for charge in charges],
        usage=sorted(usage, key=lambda line: (line.offering, line.region)),
        credits_used=format_credits(sum(use.cost for use in used.values())),
        notes=[note for note in (customer.tax_note, settings.payment_instructions) if note],
    )
    for charge in charges:
        charge.invoice = row.number
    due = f"{row.document.total} {row.currency} is due by {date_of(due_at)}"
    text = (
        f"It is for {buyer.name} and {month_name(month)}. {due if row.total else 'Nothing is due'}."
    )
    tell_admins(tx, customer.id, "billing.invoice", f"Invoice {row.number}", text, row.number)


def _issue(
    tx: Transaction, row: InvoiceRow, taxes: Sequence[tuple[str, str, int]], **parts: Any
) -> None:
    row.serial = last_serial(tx, row.kind) + 1
    row.number = number_of(row.kind, row.serial)
    row.issued_at, row.letterhead_id = tx.now, _letterhead_id(tx)
    row.total = row.subtotal + sum(amount for *_, amount in taxes)
    row.document = Document.model_validate(
        {
            "number": row.number,
            "kind": row.kind,
            "corrects": row.corrects,
            "issued_on": date_of(tx.now),
            "seller": seller_of(tx),
            "currency": row.currency,
            "subtotal": format_money(row.subtotal, row.currency),
            "taxes": [
                TaxLine(name=name, percent=percent, amount=format_money(amount, row.currency))
                for name, percent, amount in taxes
            ],
            "total": format_money(row.total, row.currency),
            **parts,
        }
    )
    tx.add(row)
    subject = (row.number, row.number, row.organization_id)
    audit.record(tx, f"{row.kind}.issue", *subject, total=f"{row.document.total} {row.currency}")


def _letterhead_id(tx: Transaction) -> str:
    brand = current_brand(tx)
    content = f"{brand.name}\n{brand.color}\n".encode() + (brand.logo_png or b"")
    id_ = hashlib.sha256(content).hexdigest()
    if tx.find(LetterheadRow, id_) is None:
        tx.add(LetterheadRow(id=id_, name=brand.name, color=brand.color, logo_png=brand.logo_png))
    return id_
