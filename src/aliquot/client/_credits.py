"""Wallets, and moving credits down and up the tenancy tree."""

from datetime import datetime

from aliquot.client._http import Namespace
from aliquot.client._values import Amount, body, decimal
from aliquot.model.api.credits import Allocation, LedgerEntry, Wallet, WriteOff


class Credits(Namespace):
    """A wallet's owner is `ORG`, `ORG/GROUP` or an e-mail address; by default, you."""

    def wallet(self, owner: str | None = None) -> Wallet:
        return self._http.get(Wallet, "/wallet", {"owner": owner})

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

    def write_offs(self) -> list[WriteOff]:
        return self._http.list(WriteOff, "/credits/write-offs")
