"""Keeps both lanes and the accounts in step as room is held, claimed and given back."""

from dataclasses import dataclass

from aliquot.model.clock import MINUTE
from aliquot.scheduler.accounts import Accounts
from aliquot.scheduler.lane import Lane
from aliquot.scheduler.placing import Choice
from aliquot.scheduler.queue import Entry
from aliquot.scheduler.spot import SharedFleet
from aliquot.scheduler.values import Booking, Tenant

CLAIM_PATIENCE = 10 * MINUTE
"""A request whose victims have not gone by then looks for a place again."""


@dataclass(slots=True)
class Claim:
    """A request that holds its room, while the spot work on it stops."""

    entry: Entry
    choice: Choice
    since: int
    waits_for: set[str]
    paid: int


class Books:
    def __init__(
        self, guaranteed: Lane, spot: Lane, shared: SharedFleet, accounts: Accounts
    ) -> None:
        self.claims: dict[str, Claim] = {}
        self._guaranteed = guaranteed
        self._lanes = guaranteed, spot
        self._fleet = guaranteed.fleet
        self._shared = shared
        self._accounts = accounts

    def find(self, id_: str) -> Booking | None:
        return self._fleet.bookings.get(id_) or self._shared.fleet.bookings.get(id_)

    def hold(self, booking: Booking) -> None:
        for lane in self._lanes:
            lane.withdraw(booking.id)
        if not booking.spot:
            self._fleet.add(booking)
            self._guaranteed.earmarks.touch(placement.node for placement in booking.placements)
        self._shared.put(booking)
        self._accounts.start(booking, self._fleet.card_vram(booking))
        self.resort(booking.tenant)

    def drop(self, booking: Booking, at: int) -> None:
        if not booking.spot:
            self._fleet.remove(booking)
            self._guaranteed.earmarks.touch(placement.node for placement in booking.placements)
        self._shared.remove(booking.id)
        self._accounts.end(booking, at)
        self.resort(booking.tenant)

    def give_up(self, claim: Claim) -> None:
        booking = self._fleet.bookings[claim.entry.request.id]
        del self.claims[booking.id]
        self.drop(booking, booking.started_at)
        self._accounts.refund(booking, claim.paid)

    def requeue(self, claim: Claim) -> None:
        """It goes first within its priority, so that the room it asked for stays its own."""
        self.give_up(claim)
        lane, request = self._guaranteed, claim.entry.request
        lane.enqueue(request, claim.entry.age[1])
        lane.queue.overdue.insert(0, lane.queue.entries[request.id])

    def requeue_claims_on(self, node_id: str) -> None:
        here = self._fleet.bookings_on.get(node_id, {})
        for claim in reversed([claim for id_, claim in self.claims.items() if id_ in here]):
            self.requeue(claim)

    def resort(self, tenant: Tenant) -> None:
        """Follow a change in what a tenant holds or has used."""
        for lane in self._lanes:
            lane.outlook.forget()
            if lane.queue.entries:
                for account in self._accounts.of(tenant):
                    lane.queue.resort(account)

    def forget(self) -> None:
        for lane in self._lanes:
            lane.outlook.forget()
