"""Invoices, payments and reports."""

from __future__ import annotations

import builtins
from datetime import date, datetime
from typing import Literal, TypedDict, Unpack

from aliquot.client._http import Namespace, Query, path
from aliquot.client._values import Amount, body, decimal
from aliquot.model.api.invoices import CreditNoteCreate, Invoice, Payment, PaymentCreate
from aliquot.model.api.reports import Dimension, UsageReport
from aliquot.model.errors import InvalidError


class Invoices(Namespace):
    """An invoice or a credit note is named by its number."""

    def list(
        self, *, organization: str | None = None, state: str | None = None
    ) -> builtins.list[Invoice]:
        """Newest first. A `state` is "open", "overdue", "settled" or "overpaid"."""
        return self._http.list(Invoice, "/invoices", {"organization": organization, "state": state})

    def get(self, invoice: str) -> Invoice:
        return self._http.get(Invoice, path("invoices", invoice))

    def pdf(self, invoice: str) -> bytes:
        return self._http.send("GET", path("invoices", invoice, "pdf"))

    def csv(self, invoice: str) -> bytes:
        return self._http.send("GET", path("invoices", invoice, "csv"))

    def credit(self, invoice: str, reason: str, *, amount: Amount | None = None) -> Invoice:
        """Issues a credit note for `amount` before tax, or for all that is left."""
        request = body(CreditNoteCreate, reason=reason, amount=decimal(amount))
        return self._http.post(Invoice, path("invoices", invoice, "credit-notes"), request)

    def record_payment(
        self,
        invoice: str,
        amount: Amount,
        reference: str,
        *,
        currency: str | None = None,
        paid_back: bool = False,
        note: str | None = None,
    ) -> Payment:
        """Repeating a `reference` records nothing more."""
        request = body(
            PaymentCreate,
            reference=reference,
            amount=decimal(amount),
            currency=currency,
            paid_back=paid_back,
            note=note,
        )
        return self._http.post(Payment, path("invoices", invoice, "payments"), request)


class Filters(TypedDict, total=False):
    since: date | str | None
    until: date | str | None
    organization: str | None
    group: str | None
    user: str | None
    workspace: str | None
    offering: str | None
    region: str | None


class Reports(Namespace):
    """Your use, and that of all you administer, from the UTC day `since` to before `until`."""

    def usage(
        self, by: Dimension = "group", *, plot: bool = False, **filters: Unpack[Filters]
    ) -> UsageReport:
        return self._http.get(
            UsageReport, "/reports/usage", {"by": by, "plot": plot, **_query(filters)}
        )

    def focus(self, *, step: Literal["day", "month"] = "day", **filters: Unpack[Filters]) -> bytes:
        """CSV with the columns of FOCUS 1.2."""
        return self._http.send("GET", "/reports/focus", query={"step": step, **_query(filters)})


def _query(filters: Filters) -> Query:
    if unknown := sorted(filters.keys() - Filters.__annotations__.keys()):
        raise TypeError(f"A report has no filter {unknown[0]!r}.")
    if any(isinstance(value, datetime) for value in filters.values()):
        raise InvalidError("A report covers whole UTC days: give dates, not times.")
    return {name: str(value) for name, value in filters.items() if value is not None}
