"""The scheduler as its callers see it: tell it what changed, then ask for a plan."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import Literal

from aliquot.model.quantities import WHOLE_CARD
from aliquot.scheduler.accounts import Accounts, occupancy_of
from aliquot.scheduler.books import CLAIM_PATIENCE, Books, Claim
from aliquot.scheduler.classes import Bits
from aliquot.scheduler.explaining import explain_preempting
from aliquot.scheduler.fleet import Fleet
from aliquot.scheduler.lane import Lane
from aliquot.scheduler.needs import size_of
from aliquot.scheduler.placing import Choice
from aliquot.scheduler.queue import Entry
from aliquot.scheduler.scoring import Packing
from aliquot.scheduler.spot import SharedFleet
from aliquot.scheduler.values import (
    Booking,
    Earmark,
    Node,
    Preemption,
    Request,
    Use,
    Waiting,
)

Order = Literal["fair", "first-come"]


class Scheduler:
    """Stateful and incremental, for one thread. It reads no clock: callers say what time it is."""

    def __init__(self, *, packing: Packing = "learned", order: Order = "fair") -> None:
        self._fleet = Fleet()
        self._shared = SharedFleet(self._fleet)
        self._accounts = Accounts()
        parts, strict = (self._accounts, Bits(), packing), order == "first-come"
        self._guaranteed = Lane(self._fleet, *parts, strict=strict, preempts_on=self._shared.fleet)
        self._spot = Lane(self._shared.fleet, *parts, strict=strict, preempts_on=None)
        self._lanes = self._guaranteed, self._spot
        self._books = Books(self._guaranteed, self._spot, self._shared, self._accounts)
        self._claims = self._books.claims
        self._unfinished_at: int | None = None

    def put_node(self, node: Node) -> None:
        """Add a node or update it. What is booked on it stays."""
        if self._fleet.nodes.get(node.id) == node:
            return
        # Their victims are leaving already, so those that still fit get the same room again.
        self._books.requeue_claims_on(node.id)
        separated = self._fleet.separates_organizations
        self._fleet.put_node(node)
        self._shared.put_node(node)
        self._guaranteed.earmarks.touch([node.id])
        if self._fleet.separates_organizations and not separated:
            # From now on a request's organization is part of its class.
            for lane in self._lanes:
                lane.reclassify()
        self._books.forget()

    def remove_node(self, node_id: str) -> None:
        if node_id in self._fleet.nodes:
            self._books.requeue_claims_on(node_id)
            for lane in self._lanes:
                lane.fleet.remove_node(node_id)
            self._guaranteed.earmarks.touch([node_id])
            self._books.forget()

    def put_earmark(self, earmark: Earmark) -> None:
        """Add one or update it. The next plan finds its seats, and one after its end drops it."""
        self._guaranteed.earmarks.put(earmark)
        self._books.forget()

    def remove_earmark(self, earmark_id: str) -> None:
        self._guaranteed.earmarks.remove(earmark_id)
        self._books.forget()

    def seats_held(self, now: int) -> dict[str, int]:
        """For each earmark, the seats that are sure to be free when it begins."""
        self._guaranteed.earmarks.advance(now)
        self._books.forget()
        return {one.earmark.id: one.seats for one in self._guaranteed.earmarks.seatings}

    def set_weight(self, scope_id: str, weight: float) -> None:
        account = self._accounts[scope_id]
        account.weight = weight
        for lane in self._lanes:
            lane.queue.resort(account)
        self._books.forget()

    def set_funds(self, user_id: str, micro_credits: int | None) -> None:
        """None, as at first, is unlimited."""
        account = self._accounts[user_id]
        theirs = [c for c in self._claims.values() if c.entry.request.tenant.user == user_id]
        if account.funds != micro_credits or theirs:
            account.funds, account.stopped = micro_credits, 0
            self._books.forget()
        for claim in theirs:
            claim.paid = 0
            if self._accounts.can_pay(user_id, claim.choice.need):
                claim.paid = self._accounts.pay(self._fleet.bookings[claim.entry.request.id])
            else:
                self._books.requeue(claim)

    def report_use(self, booking_id: str, use: Use | None, now: int) -> None:
        """What guaranteed work was just measured to use; None if the measurement failed."""
        if booking := self._fleet.bookings.get(booking_id):
            self._shared.measure(booking, use, now)
            self._spot.outlook.forget()

    def review_loan(self, borrower: Booking) -> None:
        """For adopted spot work that began on a loan: the next plan ends it if that is over."""
        self._shared.review(placement.node for placement in borrower.placements)

    def enqueue(self, request: Request) -> None:
        """Queue a request, or replace the one with its id. One that is booked stays booked."""
        if (claim := self._claims.get(request.id)) and claim.entry.request != request:
            self._books.requeue(claim)
        if self._books.find(request.id) is None:
            (self._guaranteed if request.spot else self._spot).withdraw(request.id)
            self._lane_for(request).enqueue(request)
            self._books.forget()

    def withdraw(self, request_id: str) -> None:
        if claim := self._claims.get(request_id):
            self._books.requeue(claim)
        for lane in self._lanes:
            lane.withdraw(request_id)
        self._books.forget()

    def book(self, booking: Booking) -> None:
        """Adopt what runs, whether or not it fits, in place of anything with its id."""
        if claim := self._claims.get(booking.id):
            self._books.requeue(claim)
        old, lane = self._books.find(booking.id), self._lane_for(booking)
        if old == booking:
            return
        if old:
            self._books.drop(old, old.started_at)
        elif booking.id not in lane.queue.entries:
            # Which other models it would have taken is not known, so it is tied to none.
            share = min(occupancy_of(booking, self._fleet.card_vram(booking)), WHOLE_CARD)
            size = size_of(booking.option)._replace(vram_mib=0, cores=share)
            lane.mix.learn(booking.id, ((size, None),))
        self._books.hold(booking)
        self._guaranteed.admission.reconsider(placement.node for placement in booking.placements)
        if not booking.leaving:
            for waiting in [c for c in self._claims.values() if booking.id in c.waits_for]:
                self._books.requeue(waiting)

    def release(self, booking_id: str, now: int) -> None:
        if booking_id not in self._claims and (booking := self._books.find(booking_id)):
            for lane in self._lanes:
                lane.queue.advance(now)
            self._books.drop(booking, now)
            for claim in self._claims.values():
                claim.waits_for.discard(booking_id)

    def remember_use(self, booking: Booking, ended_at: int) -> None:
        """Count a run that has ended towards fair share."""
        self._accounts.remember(booking, self._fleet.card_vram(booking), ended_at)
        self._books.resort(booking.tenant)

    def booking_ids(self) -> set[str]:
        return {*self._fleet.bookings, *self._shared.fleet.bookings} - self._claims.keys()

    def plan(self, now: int, limit: int = 500) -> list[Booking]:
        """Admit and book up to `limit` queued requests. Ask `take_preemptions` afterwards."""
        self._books.forget()
        for claim in list(self._claims.values()):
            if claim.waits_for and now - claim.since >= CLAIM_PATIENCE:
                self._books.requeue(claim)
        for lane in self._lanes:
            lane.advance(now)
        if limit:
            self._shared.recall_loans()
        bookings: list[Booking] = []
        self._unfinished_at = None
        for entry, choice in self._admissions(now):
            if len(bookings) >= limit:
                self._unfinished_at = now
                break
            if entry.request.id in self._claims:
                self._books.give_up(self._claims[entry.request.id])
            booking = choice.booking(entry.request, now)
            self._books.hold(booking)
            paid = self._accounts.pay(booking)
            if choice.waits_for:
                self._shared.preempt(choice.waits_for, booking.id)
                self._claims[booking.id] = Claim(entry, choice, now, set(choice.waits_for), paid)
            else:
                bookings.append(booking)
        return bookings

    def take_preemptions(self) -> list[Preemption]:
        """The spot work to stop, each named once. Release it when gone, and queue it again."""
        taken, self._shared.preemptions = self._shared.preemptions, []
        return taken

    def next_deadline(self) -> int | None:
        """When to plan again if nothing happens: at once if cut short, or for an earmark."""
        if self._unfinished_at is not None:
            return self._unfinished_at
        return self._guaranteed.earmarks.next_change()

    def place_now(self, request: Request, now: int) -> Booking | None:
        """Book a request if it fits, without regard to the queue and without preempting."""
        if booking := self._books.find(request.id):
            return booking
        lane = self._lane_for(request)
        needs = lane.classes.needs(request)
        lane.learn(request, needs)
        lane.fleet.advance(now)
        lane.scorer.follow_mix()
        lane.earmarks.look(now, request.max_runtime_ms)
        choice = lane.placer.choose(self._accounts.permitted(request, needs))
        if choice is None or choice.waits_for:
            return None
        booking = choice.booking(request, now)
        self._books.hold(booking)
        self._accounts.pay(booking)
        return booking

    def explain(self, request_id: str, now: int) -> Waiting | None:
        """Why a request still waits after the last plan. None if it is not queued."""
        if claim := self._claims.get(request_id):
            return explain_preempting(len(claim.waits_for))
        for lane in self._lanes:
            if entry := lane.queue.entries.get(request_id):
                return self._in_one_queue(entry.request, lane.outlook.explain(entry.request, now))
        return None

    def preview(self, request: Request, now: int) -> Booking | Waiting:
        """What would become of a request after the last plan. Nothing is changed or learned."""
        outcome = self._lane_for(request).outlook.of(request, now)
        return self._in_one_queue(request, outcome) if isinstance(outcome, Waiting) else outcome

    def room_for(self, request: Request, now: int) -> int:
        """How many like it fit now, off the nodes reserved ahead of it. Quota and funds aside."""
        return self._lane_for(request).outlook.room_for(request, now)

    def count_reservations_before(self, position: int) -> int:
        """Requests that are alike fit in the same places as long as this is the same."""
        return len(self._guaranteed.outlook.reservations_before(position - 1))

    def _admissions(self, now: int) -> Iterator[tuple[Entry, Choice]]:
        ready = [claim for claim in self._claims.values() if not claim.waits_for]
        return chain(
            ((claim.entry, claim.choice._replace(waits_for=frozenset())) for claim in ready),
            self._guaranteed.guests.admit(now),
            self._guaranteed.admission.admit(now),
            self._spot.admission.admit(now) if self._spot.queue.entries else (),
        )

    def _in_one_queue(self, request: Request, waiting: Waiting) -> Waiting:
        """Spot work stands behind all guaranteed work."""
        if not (request.spot and waiting.position):
            return waiting
        return replace(waiting, position=waiting.position + len(self._guaranteed.queue.entries))

    def _lane_for(self, work: Request | Booking) -> Lane:
        if not work.spot:
            return self._guaranteed
        self._shared.open()
        return self._spot
