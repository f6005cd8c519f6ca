"""What would become of a request: where it would go, or why it waits and for how long."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import islice

from aliquot.model.clock import MINUTE
from aliquot.model.quantities import format_duration
from aliquot.scheduler.accounts import Accounts
from aliquot.scheduler.admission import Admission
from aliquot.scheduler.classes import Classes
from aliquot.scheduler.earmarks import HANDOVER, Earmarks
from aliquot.scheduler.explaining import explain_no_node, explain_no_room, explain_stop
from aliquot.scheduler.fleet import Fleet
from aliquot.scheduler.forecast import MOST_REQUESTS, Forecast
from aliquot.scheduler.guests import Guests
from aliquot.scheduler.needs import Need
from aliquot.scheduler.placing import Placer
from aliquot.scheduler.queue import Queue
from aliquot.scheduler.reservations import Reservation, closed_nodes
from aliquot.scheduler.values import Booking, Request, Waiting


class Outlook:
    def __init__(
        self,
        fleet: Fleet,
        earmarks: Earmarks,
        placer: Placer,
        accounts: Accounts,
        classes: Classes,
        queue: Queue,
        admission: Admission,
        guests: Guests,
    ) -> None:
        self._fleet = fleet
        self._earmarks = earmarks
        self._guests = guests
        self._placer = placer
        self._accounts = accounts
        self._classes = classes
        self._queue = queue
        self._admission = admission
        self._forecast: Forecast | None = None
        self._shortfalls: dict[Hashable, str] = {}
        self._places: dict[str, int] = {}

    def forget(self) -> None:
        """Call on any change. Until then, answers for one page of requests share their work."""
        self._forecast = None
        self._shortfalls.clear()
        self._places.clear()

    def of(self, request: Request, now: int) -> Booking | Waiting:
        ahead = self._queue.count_ahead(request)
        outcome = self._outcome(request, ahead, now)
        if isinstance(outcome, Booking):
            return outcome
        waits_for_room = outcome.reason in ("no_capacity", "reserved")
        start = self._start_of(request, ahead, now) if waits_for_room else None
        if waits_for_room or outcome.reason == "booked":
            opens = self._guests.opens_at(request, now)
            if opens is not None and (start is None or opens <= start):
                message = (
                    f"{outcome.message}; the seats of its group open in {_minutes(opens - now)}"
                )
                outcome, start = Waiting("booked", message), opens
        return replace(outcome, position=ahead + 1, estimated_start_at=start)

    def explain(self, queued: Request, now: int) -> Waiting:
        outcome = self.of(queued, now)
        if isinstance(outcome, Waiting):
            return outcome
        position = self._queue.count_ahead(queued) + 1
        return Waiting("behind_others", "fits, and starts when its turn comes", position, now)

    def room_for(self, request: Request, now: int) -> int:
        fleet, reservations = (
            self._fleet,
            self.reservations_before(self._queue.count_ahead(request)),
        )
        closed = closed_nodes(reservations, now, request.max_runtime_ms)
        self._earmarks.look(now, request.max_runtime_ms)
        return max(
            int((fleet.hosts_by_site(fleet.rooms, need, closed) // need.members).sum())
            for need in self._classes.needs(request)
        )

    def _outcome(self, request: Request, ahead: int, now: int) -> Booking | Waiting:
        fleet, needs = self._fleet, self._classes.needs(request)
        possible = [need for need in needs if fleet.could_ever_fit(need)] or [
            need for need in needs if fleet.hosts_by_site(fleet.bare, need).max() >= need.members
        ]
        if not possible:
            return Waiting("no_node", explain_no_node(self._fleet, needs))
        permitted = tuple(self._accounts.permitted(request, possible))
        if not permitted and (stop := self._accounts.stop(request, possible[0])):
            return explain_stop(stop, possible[0])
        if seat := self._guests.choose(request, now):
            return seat.booking(request, now)
        self._earmarks.look(now, request.max_runtime_ms)
        asked = permitted, self._earmarks.view
        if asked not in self._shortfalls and not self._placer.fits(permitted):
            self._shortfalls[asked] = explain_no_room(self._fleet, permitted)
        if asked in self._shortfalls:
            return self._explain_booked(permitted, now) or Waiting(
                "no_capacity", self._shortfalls[asked]
            )
        if self._queue.strict and ahead:
            return Waiting("behind_others", f"fits, but the queue has {ahead} before it")
        reservations = self.reservations_before(ahead)
        closed = closed_nodes(reservations, now, request.max_runtime_ms)
        if choice := self._placer.choose(permitted, closed):
            return choice.booking(request, now)
        return Waiting("reserved", self._explain_reserved(permitted, reservations, now))

    def reservations_before(self, place: int) -> list[Reservation]:
        return [
            held
            for held in self._admission.reservations
            if held.request.id in self._queue.entries and self._place_of(held.request) < place
        ]

    def _explain_booked(self, needs: Sequence[Need], now: int) -> Waiting | None:
        """None unless it would fit but for the earmarks in view."""
        earmarks = self._earmarks
        for one in reversed(earmarks.seatings[: earmarks.view[0]]):
            cap = (one.earmark.starts_at - HANDOVER - now) // MINUTE * MINUTE
            if cap > 0:
                earmarks.look(now, cap)
                hint = f"with a runtime cap of {format_duration(cap)}, or as spot, it could use it"
            else:
                earmarks.look_past()
                hint = (
                    f"for another {_minutes(one.earmark.ends_at - now)} only spot work may use it"
                )
            if self._placer.fits(needs):
                return Waiting("booked", f"fits only on room that is booked for a group; {hint}")
        return None

    def _explain_reserved(
        self, needs: Sequence[Need], reservations: Sequence[Reservation], now: int
    ) -> str:
        message = "fits only on nodes that are reserved for a request ahead of it"
        caps = {(held.ready_by - now) // MINUTE * MINUTE for held in reservations if held.ready_by}
        for cap in sorted(caps, reverse=True):
            if cap > 0 and self._placer.fits(needs, closed_nodes(reservations, now, cap)):
                return f"{message}; with a runtime cap of {format_duration(cap)} it would start now"
        return message

    def _place_of(self, request: Request) -> int:
        if request.id not in self._places:
            self._places[request.id] = self._queue.count_ahead(request)
        return self._places[request.id]

    def _start_of(self, request: Request, ahead: int, now: int) -> int | None:
        start = None
        self._earmarks.look(now, None)
        if ahead < MOST_REQUESTS and request.id not in self._queue.entries:
            start = self._play([*self._first(ahead), request]).start_of(request.id, now)
        elif ahead < MOST_REQUESTS:
            self._forecast = self._forecast or self._play(self._first(MOST_REQUESTS))
            start = self._forecast.start_of(request.id, now)
        if start is None:
            reserved = (h for h in self._admission.reservations if h.request.id == request.id)
            start = next((held.ready_by for held in reserved), None)
        return None if start is None else max(start, now)

    def _first(self, count: int) -> list[Request]:
        return [entry.request for entry in islice(self._queue.in_order(), count)]

    def _play(self, requests: list[Request]) -> Forecast:
        waiting = []
        for request in requests:
            permitted = self._accounts.permitted(request, self._classes.needs(request))
            if needs := [need for need in permitted if self._fleet.could_ever_fit(need)]:
                waiting.append((request, needs))
        return Forecast(self._fleet, waiting, self._admission.reservations)


def _minutes(span: int) -> str:
    return format_duration(-(-span // MINUTE) * MINUTE)
