"""The scheduler as its callers see it: tell it what changed, then ask for a plan."""

from collections.abc import Sequence
from typing import Literal

from aliquot.model.quantities import WHOLE_CARD
from aliquot.scheduler.accounts import Accounts, occupancy_of
from aliquot.scheduler.admission import Admission
from aliquot.scheduler.classes import Classes
from aliquot.scheduler.fleet import Fleet
from aliquot.scheduler.mix import Mix
from aliquot.scheduler.needs import Need, size_of
from aliquot.scheduler.outlook import Outlook
from aliquot.scheduler.placing import Placer
from aliquot.scheduler.queue import Queue
from aliquot.scheduler.scoring import Packing, Scorer
from aliquot.scheduler.values import Booking, Node, Request, Tenant, Waiting

Order = Literal["fair", "first-come"]


class Scheduler:
    """Stateful and incremental, for one thread. It reads no clock: callers say what time it is."""

    def __init__(self, *, packing: Packing = "learned", order: Order = "fair") -> None:
        self._fleet = Fleet()
        self._mix = Mix()
        self._accounts = Accounts()
        self._scorer = Scorer(self._fleet, self._mix, packing)
        self._placer = Placer(self._fleet, self._scorer)
        self._classes = Classes(self._fleet)
        self._queue = Queue(self._accounts, strict=order == "first-come")
        parts = self._fleet, self._placer, self._accounts, self._classes, self._queue
        self._admission = Admission(*parts)
        self._outlook = Outlook(*parts, self._admission)
        self._unfinished_at: int | None = None

    def put_node(self, node: Node) -> None:
        """Add a node or update it. What is booked on it stays."""
        if self._fleet.nodes.get(node.id) == node:
            return
        self._outlook.forget()
        separated = self._fleet.separates_organizations
        self._fleet.put_node(node)
        if self._fleet.separates_organizations and not separated:
            # From now on a request's organization is part of its class.
            for entry in list(self._queue.entries.values()):
                self.enqueue(entry.request)

    def remove_node(self, node_id: str) -> None:
        if node_id in self._fleet.nodes:
            self._fleet.remove_node(node_id)
            self._outlook.forget()

    def set_weight(self, scope_id: str, weight: float) -> None:
        account = self._accounts[scope_id]
        account.weight = weight
        self._queue.resort(account)
        self._outlook.forget()

    def set_funds(self, user_id: str, micro_credits: int | None) -> None:
        """None, as at first, is unlimited."""
        account = self._accounts[user_id]
        if account.funds != micro_credits:
            account.funds, account.stopped = micro_credits, 0
            self._outlook.forget()

    def enqueue(self, request: Request) -> None:
        """Queue a request, or replace the one with its id. One that is booked stays booked."""
        if request.id in self._fleet.bookings:
            return
        self._outlook.forget()
        needs = self._classes.needs(request)
        request_class = self._classes.join(request, needs)
        old = self._queue.entries.get(request.id)
        overdue = old in self._queue.overdue
        if old:
            self.withdraw(request.id)
        else:
            self._learn(request, needs)
        entry = self._queue.add(request, request_class, old.age[1] if old else None)
        if overdue:
            self._queue.overdue.append(entry)

    def withdraw(self, request_id: str) -> None:
        if entry := self._queue.entries.get(request_id):
            self._queue.remove(entry)
            self._classes.leave(entry.request_class)
            self._outlook.forget()

    def book(self, booking: Booking) -> None:
        """Adopt what runs, whether or not it fits, in place of anything with its id."""
        old = self._fleet.bookings.get(booking.id)
        if old == booking:
            return
        if old:
            self._fleet.remove(old)
            self._accounts.end(old, old.started_at)
            self._resort(old.tenant)
        elif booking.id not in self._queue.entries:
            # Which other models it would have taken is not known, so it is tied to none.
            share = min(occupancy_of(booking, self._fleet.card_vram(booking)), WHOLE_CARD)
            size = size_of(booking.option)._replace(vram_mib=0, cores=share)
            self._mix.learn(booking.id, ((size, None),))
        self._hold(booking)
        self._admission.reconsider(placement.node for placement in booking.placements)

    def release(self, booking_id: str, now: int) -> None:
        if booking := self._fleet.bookings.get(booking_id):
            self._fleet.remove(booking)
            self._accounts.end(booking, now)
            self._queue.advance(now)
            self._resort(booking.tenant)

    def remember_use(self, booking: Booking, ended_at: int) -> None:
        """Count a run that has ended towards fair share."""
        self._accounts.remember(booking, self._fleet.card_vram(booking), ended_at)
        self._resort(booking.tenant)

    def booking_ids(self) -> set[str]:
        return set(self._fleet.bookings)

    def plan(self, now: int, limit: int = 500) -> list[Booking]:
        """Admit and book up to `limit` queued requests."""
        self._outlook.forget()
        self._queue.advance(now)
        self._fleet.advance(now)
        if self._queue.entries:
            self._scorer.follow_mix()
        bookings: list[Booking] = []
        self._unfinished_at = None
        for entry, choice in self._admission.admit(now):
            if len(bookings) >= limit:
                self._unfinished_at = now
                break
            bookings.append(self._admit(choice.booking(entry.request, now)))
        return bookings

    def next_deadline(self) -> int | None:
        """When to plan again if nothing happens: at once after a plan cut short, else never."""
        return self._unfinished_at

    def place_now(self, request: Request, now: int) -> Booking | None:
        """Book a request if it fits, without regard to the queue."""
        if request.id in self._fleet.bookings:
            return self._fleet.bookings[request.id]
        needs = self._classes.needs(request)
        self._learn(request, needs)
        self._fleet.advance(now)
        self._scorer.follow_mix()
        choice = self._placer.choose(self._accounts.permitted(request, needs))
        return self._admit(choice.booking(request, now)) if choice else None

    def explain(self, request_id: str, now: int) -> Waiting | None:
        """Why a request still waits after the last plan. None if it is not queued."""
        entry = self._queue.entries.get(request_id)
        if entry is None:
            return None
        outcome = self.preview(entry.request, now)
        if isinstance(outcome, Waiting):
            return outcome
        position = self._queue.count_ahead(entry.request) + 1
        return Waiting("behind_others", "fits, and starts when its turn comes", position, now)

    def preview(self, request: Request, now: int) -> Booking | Waiting:
        """What would become of a request after the last plan. Nothing is changed or learned."""
        return self._outlook.of(request, now)

    def room_for(self, request: Request, now: int) -> int:
        """How many like it fit now, off the nodes reserved ahead of it. Quota and funds aside."""
        return self._outlook.room_for(request, now)

    def count_reservations_before(self, position: int) -> int:
        """Requests that are alike fit in the same places as long as this is the same."""
        return len(self._outlook.reservations_before(position - 1))

    def _learn(self, request: Request, needs: Sequence[Need]) -> None:
        self._mix.learn(request.id, tuple((need.size, need.reach.models) for need in needs))

    def _admit(self, booking: Booking) -> Booking:
        self._hold(booking)
        self._accounts.pay(booking)
        return booking

    def _hold(self, booking: Booking) -> None:
        self.withdraw(booking.id)
        self._fleet.add(booking)
        self._accounts.start(booking, self._fleet.card_vram(booking))
        self._resort(booking.tenant)

    def _resort(self, tenant: Tenant) -> None:
        """Follow a change in what a tenant holds or has used."""
        self._outlook.forget()
        if self._queue.entries:
            for account in self._accounts.of(tenant):
                self._queue.resort(account)
