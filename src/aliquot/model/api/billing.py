"""Plans, credit packs, and what an organization has bought."""

from datetime import date, datetime
from typing import Annotated

from pydantic import AfterValidator, Field

from aliquot.model.api.common import Credits, Name, Ref, Text
from aliquot.model.api.policies import Limits, PolicyValue
from aliquot.model.message import Input, Message
from aliquot.model.money import format_percentage, parse_currency, parse_percentage

Money = Annotated[str, Field(max_length=40)]
"""A decimal string, in whole units of the currency."""
Currency = Annotated[str, Field(max_length=10), AfterValidator(parse_currency)]
Percentage = Annotated[
    str, Field(max_length=20), AfterValidator(lambda t: format_percentage(parse_percentage(t)))
]
Address = Annotated[list[Text], Field(max_length=8)]
Offerings = Annotated[list[Ref], Field(max_length=200)]
Days = Annotated[int, Field(ge=0, le=365)]


class Plan(Message):
    id: str
    name: str
    description: str
    price: str
    """For a calendar month, before tax."""
    currency: str
    credits: str
    """Given to the organization each month."""
    offerings: list[str] | None
    """Those that its subscribers can use. Null is all."""
    policy: dict[str, PolicyValue]
    on_sale: bool
    """If not, only a platform admin can put an organization on it."""


class PlanCreate(Input):
    name: Name
    price: Money
    currency: Currency
    credits: Credits = "0"
    description: Text = ""
    offerings: Offerings | None = None
    policy: Limits | None = None
    on_sale: bool = True


class PlanUpdate(Input):
    """Subscribers get a new price or amount of credits from their next month, the rest at once."""

    name: Name | None = None
    price: Money | None = None
    credits: Credits | None = None
    description: Text | None = None
    offerings: Offerings | None = None
    """Null opens all."""
    policy: Limits | None = None
    """Only the fields that it has are changed."""
    on_sale: bool | None = None


class Pack(Message):
    id: str
    name: str
    credits: str
    price: str
    currency: str
    on_sale: bool


class PackCreate(Input):
    name: Name
    credits: Credits
    price: Money
    currency: Currency
    on_sale: bool = True


class PackUpdate(Input):
    name: Name | None = None
    credits: Credits | None = None
    price: Money | None = None
    on_sale: bool | None = None


class Tax(Message):
    name: str
    percent: str


class TaxSet(Input):
    name: Annotated[Text, Field(min_length=1)]
    percent: Percentage


Taxes = Annotated[list[TaxSet], Field(max_length=5)]


class Party(Message):
    name: str
    address: list[str] = []
    tax_id: str = ""


class BillingSettings(Message):
    seller: Party
    taxes: list[Tax] = []
    """For organizations that have none of their own."""
    payment_days: int = 30
    payment_instructions: str = ""
    suspend_after_days: int | None = None
    """Counted from an unpaid invoice's due date. Null is never."""
    self_service: bool = True
    """Whether an organization's own admins can subscribe and buy packs."""
    offerings_without_plan: list[str] | None = None
    """What an organization with no plan can use. Null is all."""


class BillingSettingsUpdate(Input):
    name: Text | None = None
    """The seller's, as are `address` and `tax_id`. If it is empty, invoices have the brand's."""
    address: Address | None = None
    tax_id: Text | None = None
    taxes: Taxes | None = None
    payment_days: Days | None = None
    payment_instructions: Text | None = None
    suspend_after_days: Days | None = None
    self_service: bool | None = None
    offerings_without_plan: Offerings | None = None


class Charge(Message):
    """One line of an invoice."""

    kind: str
    """`plan`, `pack` or `credit`."""
    description: str
    since: date
    until: date
    """The first day that it does not cover."""
    amount: str
    credits: str
    """What the organization was given for it, or gave back."""


class BillingAccount(Message):
    organization: str
    state: str
    """`no_plan`, `active`, `cancelling` or `suspended`."""
    plan: str | None
    next_plan: str | None
    """The one that it changes to at `renews_at`."""
    cancelled: bool
    """Whether the plan ends at `renews_at`."""
    renews_at: datetime | None
    suspension: str | None
    """The reason."""
    currency: str | None
    buyer: Party
    taxes: list[Tax] | None
    """Null means those of the billing settings."""
    tax_note: str
    can_buy: bool
    """Whether its own admins can subscribe and buy packs."""
    charges: list[Charge]
    """Those that are not on an invoice yet."""
    owed: dict[str, str]
    """On issued invoices, by currency."""


class BillingAccountUpdate(Input):
    """Only a platform admin can set `taxes`, `tax_note` and `self_service`."""

    name: Text | None = None
    """As invoices should have it, if not the organization's."""
    address: Address | None = None
    tax_id: Text | None = None
    taxes: Taxes | None = None
    """Null goes back to the billing settings, as for `self_service`."""
    tax_note: Text | None = None
    self_service: bool | None = None


class Subscribe(Input):
    plan: Ref
    at_month_end: bool = False
    """If not, the change is made today and prorated."""


class Proration(Message):
    currency: str
    charges: list[Charge]
    amount: str
    credits: str


class Cancel(Input):
    now: bool = False
    """If not, the plan lasts until the month ends."""


class Purchase(Input):
    pack: Ref
    quantity: Annotated[int, Field(ge=1, le=1000)] = 1


class Suspend(Input):
    reason: Annotated[Text, Field(min_length=1)]
    """The organization's members see it."""
