"""Seats a group's requests on the room booked for it, ahead of the queue."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from aliquot.scheduler.accounts import Accounts
from aliquot.scheduler.classes import Classes
from aliquot.scheduler.earmarks import HANDOVER, Earmarks
from aliquot.scheduler.placing import Choice, Placer
from aliquot.scheduler.queue import Entry, Queue
from aliquot.scheduler.seats import Seating
from aliquot.scheduler.values import Request


class Guests:
    def __init__(
        self, earmarks: Earmarks, placer: Placer, accounts: Accounts, classes: Classes, queue: Queue
    ) -> None:
        self._earmarks = earmarks
        self._placer = placer
        self._accounts = accounts
        self._classes = classes
        self._queue = queue

    def admit(self, now: int) -> Iterator[tuple[Entry, Choice]]:
        """The caller books each before asking for the next."""
        for one in [one for one in self._earmarks.seatings if one.covers(now)]:
            earmark = one.earmark
            too_large: set[Hashable] = set()
            for entry in list(self._queue.of_group(earmark.organization, earmark.group)):
                request = entry.request
                permitted = self._accounts.permitted(request, self._classes.needs(request))
                kind = (*permitted, request.max_runtime_ms)
                if kind in too_large:
                    continue
                if choice := self._seat(one, request, now):
                    yield entry, choice
                else:
                    too_large.add(kind)

    def choose(self, request: Request, now: int) -> Choice | None:
        for one in self._earmarks.seatings:
            is_open = one.earmark.group == request.tenant.group and one.covers(now)
            if is_open and (choice := self._seat(one, request, now)):
                return choice
        return None

    def opens_at(self, request: Request, now: int) -> int | None:
        """When the next earmark of its group begins that would take it."""
        for one in self._earmarks.seatings:
            earmark = one.earmark
            is_ahead = earmark.group == request.tenant.group and earmark.starts_at > now
            if is_ahead and self._seat(one, request, earmark.starts_at):
                return earmark.starts_at
        return None

    def _seat(self, one: Seating, request: Request, now: int) -> Choice | None:
        nodes = frozenset(one.benches)
        shape = replace(request.shape, nodes=nodes & (request.shape.nodes or nodes))
        needs = self._accounts.permitted(
            request, self._classes.needs(replace(request, shape=shape))
        )
        needs = [need for need in needs if need.reach.needs_cards == one.needs[0].reach.needs_cards]
        self._earmarks.look(now, request.max_runtime_ms, one)
        if choice := self._placer.choose(needs):
            return choice
        # The same cards may be booked for another group later, and it can stay only until then.
        later = (
            other.earmark.starts_at - HANDOVER
            for other in self._earmarks.seatings
            if other.earmark.starts_at >= one.earmark.ends_at
            and not nodes.isdisjoint(other.benches)
        )
        until = next(later, now)
        if until <= now:
            return None
        self._earmarks.look(now, until - now, one)
        choice = self._placer.choose(needs)
        return choice._replace(until=until) if choice else None
