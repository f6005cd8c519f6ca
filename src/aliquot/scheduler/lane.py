"""A fleet and the queue for it. Guaranteed work has one lane, and spot work another."""

from collections.abc import Sequence

from aliquot.scheduler.accounts import Accounts
from aliquot.scheduler.admission import MOST_RESERVATIONS, Admission
from aliquot.scheduler.classes import Bits, Classes
from aliquot.scheduler.earmarks import Earmarks
from aliquot.scheduler.fleet import Fleet
from aliquot.scheduler.guests import Guests
from aliquot.scheduler.mix import Mix
from aliquot.scheduler.needs import Need
from aliquot.scheduler.outlook import Outlook
from aliquot.scheduler.placing import Placer
from aliquot.scheduler.preemption import GuaranteedPlacer
from aliquot.scheduler.queue import Queue
from aliquot.scheduler.scoring import Packing, Scorer
from aliquot.scheduler.values import Request


class Lane:
    def __init__(
        self,
        fleet: Fleet,
        accounts: Accounts,
        bits: Bits,
        packing: Packing,
        *,
        strict: bool,
        preempts_on: Fleet | None,
    ) -> None:
        self.fleet = fleet
        self.mix = Mix()
        self.scorer = Scorer(fleet, self.mix, packing)
        self.placer = (
            GuaranteedPlacer(fleet, self.scorer, preempts_on)
            if preempts_on
            else Placer(fleet, self.scorer)
        )
        self.earmarks = Earmarks(fleet)
        self.classes = Classes(fleet, bits)
        self.queue = Queue(accounts, strict=strict)
        parts = self.earmarks, self.placer, accounts, self.classes, self.queue
        self.guests = Guests(*parts)
        # Nodes kept empty for spot work would be idle, and could be taken from it at any time.
        self.admission = Admission(fleet, *parts, MOST_RESERVATIONS if preempts_on else 0)
        self.outlook = Outlook(fleet, *parts, self.admission, self.guests)

    def advance(self, now: int) -> None:
        self.queue.advance(now)
        self.fleet.advance(now)
        self.earmarks.advance(now)
        if self.queue.entries:
            self.scorer.follow_mix()

    def enqueue(self, request: Request, turn: int | None = None) -> None:
        turn = request.serial if turn is None else turn
        needs = self.classes.needs(request)
        request_class = self.classes.join(request, needs)
        old = self.queue.entries.get(request.id)
        overdue = old in self.queue.overdue
        if old:
            self.withdraw(request.id)
        else:
            self.learn(request, needs)
        entry = self.queue.add(request, request_class, old.age[1] if old else turn)
        if overdue:
            self.queue.overdue.append(entry)

    def withdraw(self, request_id: str) -> None:
        if entry := self.queue.entries.get(request_id):
            self.queue.remove(entry)
            self.classes.leave(entry.request_class)

    def reclassify(self) -> None:
        for entry in list(self.queue.entries.values()):
            self.enqueue(entry.request)

    def learn(self, request: Request, needs: Sequence[Need]) -> None:
        self.mix.learn(request.id, tuple((need.size, need.reach.models) for need in needs))
