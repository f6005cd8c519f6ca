from typing import Any

from sqlalchemy import JSON, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from aliquot.model.api.billing import BillingSettings, Party
from aliquot.model.api.invoices import Document
from aliquot.server.db.base import Base, Id, JsonOf, Serial, Settled, references
from aliquot.server.db.named import Named
from aliquot.server.sessions.usage import Labelled, Measured

INVOICE = "invoice"
CREDIT_NOTE = "credit_note"


class SellerRow(Settled):
    """The single row of billing settings. They name offerings by id."""

    __tablename__ = "billing_settings"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    settings: Mapped[BillingSettings] = mapped_column(JsonOf(BillingSettings))


class Product(Named):
    __abstract__ = True

    price: Mapped[int]
    currency: Mapped[str]
    credits: Mapped[int]
    on_sale: Mapped[bool]


class PlanRow(Product):
    __tablename__ = "plans"
    __table_args__ = (UniqueConstraint("name"),)
    noun = "plan"

    description: Mapped[str]
    offering_ids: Mapped[list[str] | None] = mapped_column(JSON)
    limits: Mapped[dict[str, Any]]


class PackRow(Product):
    __tablename__ = "packs"
    __table_args__ = (UniqueConstraint("name"),)
    noun = "pack"


class CustomerRow(Settled):
    """An organization's billing account and subscription. Its id is the organization's."""

    __tablename__ = "customers"

    id: Mapped[str] = mapped_column(references("organizations.id"), primary_key=True)
    buyer: Mapped[Party] = mapped_column(JsonOf(Party))
    taxes: Mapped[list[dict[str, str]] | None] = mapped_column(JSON)
    tax_note: Mapped[str]
    self_service: Mapped[bool | None]
    currency: Mapped[str | None]
    """Of what it last bought."""

    plan_id: Mapped[str | None] = mapped_column(references("plans.id"))
    next_plan_id: Mapped[str | None] = mapped_column(references("plans.id"))
    """What it has from `renews_at` on: the same plan, another, or none."""
    renews_at: Mapped[int | None]
    month_price: Mapped[int | None]
    """With `month_credits`, the plan's terms as this month was charged. None if it was not."""
    month_credits: Mapped[int | None]

    suspension: Mapped[str | None]
    suspended_for_debt: Mapped[bool]
    pardoned_at: Mapped[int]
    """When an admin last lifted a suspension. Debts that were late by then cause no other."""


class ChargeRow(Base):
    __tablename__ = "charges"

    id: Mapped[Serial]
    organization_id: Mapped[str] = mapped_column(references("organizations.id"), index=True)
    kind: Mapped[str]
    description: Mapped[str]
    since: Mapped[int]
    until: Mapped[int]
    currency: Mapped[str]
    amount: Mapped[int]
    credits: Mapped[int]
    invoice: Mapped[str | None] = mapped_column(references("invoices.number"), index=True)

    @property
    def ledger_note(self) -> str:
        return f"{self.description} (charge {self.id})"


class InvoiceRow(Base):
    """An invoice or a credit note."""

    __tablename__ = "invoices"
    __table_args__ = (
        UniqueConstraint("kind", "serial"),
        UniqueConstraint("organization_id", "invoiced_month"),
    )

    number: Mapped[Id]
    kind: Mapped[str]
    serial: Mapped[int]
    organization_id: Mapped[str] = mapped_column(references("organizations.id"))
    invoiced_month: Mapped[int | None]
    """A credit note has none, so there can be several."""
    corrects: Mapped[str | None] = mapped_column(index=True)
    issued_at: Mapped[int]
    overdue_at: Mapped[int | None]
    currency: Mapped[str]
    subtotal: Mapped[int]
    total: Mapped[int]
    document: Mapped[Document] = mapped_column(JsonOf(Document))
    letterhead_id: Mapped[str] = mapped_column(references("letterheads.id"))


class SkippedNumbersRow(Base):
    """Serials that may have been issued after a backup which was then restored."""

    __tablename__ = "skipped_numbers"

    kind: Mapped[str] = mapped_column(primary_key=True)
    first: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    last: Mapped[int]


class LetterheadRow(Base):
    """The branding that invoices were issued under. Its id is a digest of the rest."""

    __tablename__ = "letterheads"

    id: Mapped[Id]
    name: Mapped[str]
    color: Mapped[str]
    logo_png: Mapped[bytes | None]


class PaymentRow(Base):
    __tablename__ = "payments"
    __table_args__ = (UniqueConstraint("reference"),)

    id: Mapped[Serial]
    reference: Mapped[str]
    invoice: Mapped[str] = mapped_column(references("invoices.number"), index=True)
    amount: Mapped[int]
    note: Mapped[str]
    at: Mapped[int]
    actor: Mapped[str]


class SeriesRow(Labelled, Base):
    """One combination of labels. With no user, it stands for all users together."""

    __tablename__ = "usage_series"

    id: Mapped[Id]


class TotalRow(Measured, Base):
    """All of a series' use up to the end of one day on which it had some."""

    __tablename__ = "usage_totals"

    series_id: Mapped[Id]
    day: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
