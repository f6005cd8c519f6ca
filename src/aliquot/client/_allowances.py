"""Allowances, requests for credits, and their expiry."""

from __future__ import annotations

import builtins
from datetime import date, datetime

from aliquot.client._http import Namespace, Query, path
from aliquot.client._values import Amount, Clear, body, decimal
from aliquot.model.api.allowances import (
    Allowance,
    AllowanceCreate,
    AllowanceMode,
    AllowanceUpdate,
    Approval,
    CreditRequest,
    CreditRequestCreate,
    Decline,
    Expiry,
    ExpiryCreate,
    Renewal,
)
from aliquot.model.recurrence import Every


class Allowances(Namespace):
    """An allowance is named by its id."""

    def list(self, *, target: str | None = None, mine: bool = False) -> builtins.list[Allowance]:
        query: Query = {"target": target, "mine": mine}
        return self._http.list(Allowance, "/credits/allowances", query)

    def create(
        self,
        amount: Amount,
        target: str,
        *,
        each: bool = False,
        mode: AllowanceMode = "top_up",
        every: Every = "month",
        starts_at: datetime | str | None = None,
        last_day: date | str | None = None,
        time_zone: str | None = None,
        group: str | None = None,
        through: bool = False,
        note: str | None = None,
    ) -> Allowance:
        """With `each`, it goes to each member of the group, or each group of the organization.

        `starts_at` has no zone of its own: it is read by the clocks of `time_zone`, by default UTC.
        """
        request = body(
            AllowanceCreate,
            amount=decimal(amount),
            target=target,
            each=each,
            mode=mode,
            every=every,
            starts_at=starts_at,
            last_day=last_day,
            time_zone=time_zone,
            group=group,
            through=through,
            note=note,
        )
        return self._http.post(Allowance, "/credits/allowances", request)

    def update(
        self,
        allowance: str,
        *,
        amount: Amount | None = None,
        mode: AllowanceMode | None = None,
        last_day: date | str | Clear | None = None,
        note: str | None = None,
    ) -> Allowance:
        request = body(
            AllowanceUpdate, amount=decimal(amount), mode=mode, last_day=last_day, note=note
        )
        return self._http.call(
            "PATCH", Allowance, path("credits", "allowances", allowance), request
        )

    def delete(self, allowance: str) -> None:
        self._http.send("DELETE", path("credits", "allowances", allowance))

    def renewals(self, allowance: str, *, limit: int | None = None) -> builtins.list[Renewal]:
        """Newest first."""
        route = path("credits", "allowances", allowance, "renewals")
        return self._http.list(Renewal, route, limit=limit)


class CreditRequests(Namespace):
    def list(self, *, state: str | None = None, mine: bool = False) -> builtins.list[CreditRequest]:
        """Newest first."""
        query: Query = {"state": state, "mine": mine}
        return self._http.list(CreditRequest, "/credits/requests", query)

    def create(
        self,
        amount: Amount,
        reason: str | None = None,
        *,
        target: str | None = None,
        group: str | None = None,
    ) -> CreditRequest:
        """Asks the level above your wallet, or above a `target` that you administer."""
        request = body(
            CreditRequestCreate, amount=decimal(amount), reason=reason, target=target, group=group
        )
        return self._http.post(CreditRequest, "/credits/requests", request)

    def approve(
        self,
        credit_request: str,
        amount: Amount | None = None,
        *,
        through: bool = False,
        answer: str | None = None,
    ) -> CreditRequest:
        approval = body(Approval, amount=decimal(amount), through=through, answer=answer)
        route = path("credits", "requests", credit_request, "approve")
        return self._http.post(CreditRequest, route, approval)

    def decline(self, credit_request: str, answer: str | None = None) -> CreditRequest:
        route = path("credits", "requests", credit_request, "decline")
        return self._http.post(CreditRequest, route, body(Decline, answer=answer))

    def withdraw(self, credit_request: str) -> CreditRequest:
        return self._http.post(
            CreditRequest, path("credits", "requests", credit_request, "withdraw")
        )


class Expiries(Namespace):
    def list(self, *, mine: bool = False) -> builtins.list[Expiry]:
        return self._http.list(Expiry, "/credits/expiries", {"mine": mine})

    def create(
        self,
        pool: str,
        last_day: date | str,
        *,
        time_zone: str | None = None,
        note: str | None = None,
    ) -> Expiry:
        """After that day, what the group or organization passed down and nobody spent returns."""
        request = body(ExpiryCreate, pool=pool, last_day=last_day, time_zone=time_zone, note=note)
        return self._http.post(Expiry, "/credits/expiries", request)

    def delete(self, expiry: str) -> None:
        self._http.send("DELETE", path("credits", "expiries", expiry))
