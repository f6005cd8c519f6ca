"""Wallets, and moving credits down and up the tenancy tree."""

from collections.abc import Mapping
from datetime import datetime

from aliquot.client._http import Namespace, Query
from aliquot.client._values import Amount, body, decimal
from aliquot.model.api.common import Page
from aliquot.model.api.credits import Allocation, Allocations, LedgerEntry, Wallet, WriteOff


class Credits(Namespace):
    """A wallet's owner is `ORG`, `ORG/GROUP` or an e-mail address; by default, you."""

    def wallet(self, owner: str | None = None) -> Wallet:
        return self._http.get(Wallet, "/wallet", {"owner": owner})

    def wallets(
        self, *, organization: str | None = None, group: str | None = None, level: str | None = None
    ) -> list[Wallet]:
        """Of all that you administer. A `level` is "organization", "group" or "user"."""
        query: Query = {"organization": organization, "group": group, "level": level}
        return self._http.list(Wallet, "/credits/wallets", query)

    def statement(
        self,
        owner: str | None = None,
        *,
        since: datetime | None = None,
        until: datetime | None = None,
        limit: int | None = None,
    ) -> list[LedgerEntry]:
        """Newest first."""
        return self._http.list(
            LedgerEntry,
            "/wallet/statement",
            {"owner": owner, "since": since, "until": until},
            limit,
        )

    def allocate(
        self,
        amount: Amount,
        target: str,
        *,
        group: str | None = None,
        through: bool = False,
        note: str | None = None,
    ) -> Wallet:
        """Moves credits to `target` from the level above it, and returns the target's wallet.

        With `through`, they come down from the highest level that you administer.
        """
        request = body(
            Allocation,
            amount=decimal(amount),
            target=target,
            group=group,
            through=through,
            note=note,
        )
        return self._http.post(Wallet, "/credits/allocations", request)

    def reclaim(
        self,
        amount: Amount,
        target: str,
        *,
        group: str | None = None,
        through: bool = False,
        note: str | None = None,
    ) -> Wallet:
        """Moves credits from `target` back to the level above it."""
        request = body(
            Allocation,
            amount=decimal(amount),
            target=target,
            group=group,
            through=through,
            note=note,
        )
        return self._http.post(Wallet, "/credits/reclaims", request)

    def allocate_many(
        self,
        amounts: Mapping[str, Amount],
        *,
        group: str | None = None,
        through: bool = False,
        note: str | None = None,
    ) -> list[Wallet]:
        """`allocate` for each target and its amount: all of them, or none."""
        return self._bulk("allocations", amounts, group=group, through=through, note=note)

    def reclaim_many(
        self,
        amounts: Mapping[str, Amount],
        *,
        group: str | None = None,
        through: bool = False,
        note: str | None = None,
    ) -> list[Wallet]:
        """`reclaim` for each target and its amount: all of them, or none."""
        return self._bulk("reclaims", amounts, group=group, through=through, note=note)

    def write_offs(self) -> list[WriteOff]:
        return self._http.list(WriteOff, "/credits/write-offs")

    def _bulk(self, route: str, amounts: Mapping[str, Amount], **shared: object) -> list[Wallet]:
        allocations = [
            body(Allocation, amount=decimal(amount), target=target, **shared)
            for target, amount in amounts.items()
        ]
        request = body(Allocations, allocations=allocations)
        return self._http.post(Page[Wallet], f"/credits/{route}/bulk", request).items
