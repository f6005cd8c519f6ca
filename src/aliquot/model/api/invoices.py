"""Invoices, credit notes and payments."""

from datetime import date, datetime
from typing import Annotated, Literal

from pydantic import Field

from aliquot.model.api.billing import Charge, Currency, Money, Party
from aliquot.model.api.common import Text
from aliquot.model.message import Input, Message

InvoiceState = Literal["open", "overdue", "settled", "overpaid"]


class TaxLine(Message):
    name: str
    percent: str
    amount: str


class UsageLine(Message):
    offering: str
    region: str
    card_hours: str
    credits: str


class Document(Message):
    """All that an invoice or credit note says. None of it changes once it is issued."""

    number: str
    kind: str
    """`invoice` or `credit_note`."""
    corrects: str | None
    """A credit note's invoice."""
    month: str
    """Such as `2027-03`."""
    issued_on: date
    due_on: date | None
    seller: Party
    buyer: Party
    currency: str
    lines: list[Charge]
    subtotal: str
    """Negative on a credit note, as are its other amounts."""
    taxes: list[TaxLine]
    total: str
    usage: list[UsageLine]
    """The credits that were spent in the month. They were paid for when they were bought."""
    credits_used: str
    notes: list[str]


class Payment(Message):
    reference: str
    invoice: str
    amount: str
    """Negative for money that was paid back."""
    currency: str
    note: str
    recorded_at: datetime
    recorded_by: str


class Invoice(Document):
    """The document, and what has happened since it was issued."""

    organization: str
    state: str
    """`open`, `overdue`, `settled` or `overpaid`."""
    owed: str
    payments: list[Payment]
    credit_notes: list[str]


class CreditNoteCreate(Input):
    reason: Annotated[Text, Field(min_length=1)]
    amount: Money | None = None
    """Before tax. By default, all that has not been credited."""


class PaymentCreate(Input):
    reference: Annotated[Text, Field(min_length=1)]
    """The bank's or payment system's own id. Sending one again records nothing more."""
    amount: Money
    currency: Currency | None = None
    """If it is given, it must be the invoice's."""
    paid_back: bool = False
    """The money went the other way: a refund, a chargeback, or a payment recorded by mistake."""
    note: Text = ""
