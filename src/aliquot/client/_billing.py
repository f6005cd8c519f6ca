"""Plans, credit packs, and organizations' billing accounts."""

from __future__ import annotations

import builtins
from collections.abc import Mapping, Sequence
from typing import Any

from aliquot.client._http import Namespace, path
from aliquot.client._policies import limit_fields
from aliquot.client._values import Amount, Clear, body, decimal
from aliquot.model.api.billing import (
    BillingAccount,
    BillingAccountUpdate,
    BillingSettings,
    BillingSettingsUpdate,
    Cancel,
    Pack,
    PackCreate,
    PackUpdate,
    Plan,
    PlanCreate,
    PlanUpdate,
    Proration,
    Purchase,
    Subscribe,
    Suspend,
)

Taxes = Mapping[str, Amount]
"""Percentages by name, such as `{"VAT": 19}`."""


class Plans(Namespace):
    """A `policy` has limits as `policies.set` takes them: `{"max_vram": "80GiB"}`. None unsets."""

    def list(self) -> builtins.list[Plan]:
        return self._http.list(Plan, "/plans")

    def create(
        self,
        name: str,
        *,
        price: Amount,
        currency: str,
        credits: Amount | None = None,  # noqa: A002
        description: str | None = None,
        offerings: Sequence[str] | None = None,
        policy: Mapping[str, Any] | None = None,
        on_sale: bool | None = None,
    ) -> Plan:
        request = body(
            PlanCreate,
            name=name,
            price=decimal(price),
            currency=currency,
            credits=decimal(credits),
            description=description,
            offerings=offerings,
            policy=policy and limit_fields(policy),
            on_sale=on_sale,
        )
        return self._http.post(Plan, "/plans", request)

    def update(
        self,
        plan: str,
        *,
        name: str | None = None,
        price: Amount | None = None,
        credits: Amount | None = None,  # noqa: A002
        description: str | None = None,
        offerings: Sequence[str] | Clear | None = None,
        policy: Mapping[str, Any] | None = None,
        on_sale: bool | None = None,
    ) -> Plan:
        """Subscribers get a new price or amount of credits from their next month."""
        request = body(
            PlanUpdate,
            name=name,
            price=decimal(price),
            credits=decimal(credits),
            description=description,
            offerings=offerings,
            policy=policy and limit_fields(policy),
            on_sale=on_sale,
        )
        return self._http.call("PATCH", Plan, path("plans", plan), request)

    def delete(self, plan: str) -> None:
        self._http.send("DELETE", path("plans", plan))


class Packs(Namespace):
    def list(self) -> builtins.list[Pack]:
        return self._http.list(Pack, "/packs")

    def create(
        self,
        name: str,
        *,
        credits: Amount,  # noqa: A002
        price: Amount,
        currency: str,
        on_sale: bool | None = None,
    ) -> Pack:
        request = body(
            PackCreate,
            name=name,
            credits=decimal(credits),
            price=decimal(price),
            currency=currency,
            on_sale=on_sale,
        )
        return self._http.post(Pack, "/packs", request)

    def update(
        self,
        pack: str,
        *,
        name: str | None = None,
        credits: Amount | None = None,  # noqa: A002
        price: Amount | None = None,
        on_sale: bool | None = None,
    ) -> Pack:
        request = body(
            PackUpdate, name=name, credits=decimal(credits), price=decimal(price), on_sale=on_sale
        )
        return self._http.call("PATCH", Pack, path("packs", pack), request)

    def delete(self, pack: str) -> None:
        self._http.send("DELETE", path("packs", pack))


class Billing(Namespace):
    def accounts(self) -> list[BillingAccount]:
        return self._http.list(BillingAccount, "/billing/accounts")

    def account(self, organization: str) -> BillingAccount:
        return self._http.get(BillingAccount, _account(organization))

    def update_account(
        self,
        organization: str,
        *,
        name: str | None = None,
        address: Sequence[str] | None = None,
        tax_id: str | None = None,
        taxes: Taxes | Clear | None = None,
        tax_note: str | None = None,
        self_service: bool | Clear | None = None,
    ) -> BillingAccount:
        """Only a platform admin can set the last three."""
        request = body(
            BillingAccountUpdate,
            name=name,
            address=address,
            tax_id=tax_id,
            taxes=_taxes(taxes),
            tax_note=tax_note,
            self_service=self_service,
        )
        return self._http.call("PATCH", BillingAccount, _account(organization), request)

    def proration(self, organization: str, plan: str) -> Proration:
        """What `subscribe` would charge today."""
        return self._http.get(Proration, _account(organization, "proration"), {"plan": plan})

    def subscribe(
        self, organization: str, plan: str, *, at_month_end: bool = False
    ) -> BillingAccount:
        """Begins or changes the plan. Naming the present one withdraws a cancellation."""
        request = body(Subscribe, plan=plan, at_month_end=at_month_end)
        return self._http.post(BillingAccount, _account(organization, "subscribe"), request)

    def cancel(self, organization: str, *, now: bool = False) -> BillingAccount:
        request = body(Cancel, now=now)
        return self._http.post(BillingAccount, _account(organization, "cancel"), request)

    def buy(self, organization: str, pack: str, *, quantity: int = 1) -> BillingAccount:
        request = body(Purchase, pack=pack, quantity=quantity)
        return self._http.post(BillingAccount, _account(organization, "purchases"), request)

    def suspend(self, organization: str, reason: str) -> BillingAccount:
        request = body(Suspend, reason=reason)
        return self._http.call("PUT", BillingAccount, _account(organization, "suspension"), request)

    def unsuspend(self, organization: str) -> BillingAccount:
        return self._http.call("DELETE", BillingAccount, _account(organization, "suspension"))

    def settings(self) -> BillingSettings:
        return self._http.get(BillingSettings, "/billing/settings")

    def update_settings(
        self,
        *,
        name: str | None = None,
        address: Sequence[str] | None = None,
        tax_id: str | None = None,
        taxes: Taxes | None = None,
        payment_days: int | None = None,
        payment_instructions: str | None = None,
        suspend_after_days: int | Clear | None = None,
        self_service: bool | None = None,
        offerings_without_plan: Sequence[str] | Clear | None = None,
    ) -> BillingSettings:
        """The first three are the seller's."""
        request = body(
            BillingSettingsUpdate,
            name=name,
            address=address,
            tax_id=tax_id,
            taxes=_taxes(taxes),
            payment_days=payment_days,
            payment_instructions=payment_instructions,
            suspend_after_days=suspend_after_days,
            self_service=self_service,
            offerings_without_plan=offerings_without_plan,
        )
        return self._http.call("PATCH", BillingSettings, "/billing/settings", request)


def _account(organization: str, *rest: str) -> str:
    return path("billing", "accounts", organization, *rest)


def _taxes(taxes: Taxes | Clear | None) -> object:
    if not isinstance(taxes, Mapping):
        return taxes
    return [{"name": name, "percent": decimal(percent)} for name, percent in taxes.items()]
