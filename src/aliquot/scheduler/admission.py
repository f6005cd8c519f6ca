"""One walk down the queue: admit what fits, and reserve for what is first to be blocked."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np

from aliquot.scheduler.accounts import Accounts
from aliquot.scheduler.classes import Classes, Want
from aliquot.scheduler.earmarks import Earmarks
from aliquot.scheduler.fleet import Fleet
from aliquot.scheduler.placing import Choice, Placer
from aliquot.scheduler.queue import Entry, Queue
from aliquot.scheduler.reservations import Reservation, closed_nodes, reserve
from aliquot.scheduler.table import Array

PATIENCE = 20
"""After this many younger requests have passed it, the oldest goes first within its priority."""
MOST_RESERVATIONS = 32


@dataclass(slots=True)
class _Walk:
    now: int
    bits: int
    """The wants that are still worth a look."""
    unclaimed: Array
    """For each hardware, whether no blocked request so far could use it."""
    previous: dict[str, Reservation]
    changed: set[str]
    """The nodes whose bookings differ from when the previous reservations were made."""
    reserving: int
    closed: dict[int | None, set[str]] = field(default_factory=dict)
    sifted: bool = False


class Admission:
    def __init__(
        self,
        fleet: Fleet,
        earmarks: Earmarks,
        placer: Placer,
        accounts: Accounts,
        classes: Classes,
        queue: Queue,
        most_reservations: int,
    ) -> None:
        self._fleet = fleet
        self._earmarks = earmarks
        self._most_reservations = most_reservations
        self._placer = placer
        self._accounts = accounts
        self._classes = classes
        self._queue = queue
        self._passed: dict[int, Counter[int]] = defaultdict(Counter)
        """By priority and hardware, the admissions that have passed an older request."""
        self._layout_version = -1
        self.reservations: list[Reservation] = []

    def admit(self, now: int) -> Iterator[tuple[Entry, Choice]]:
        """The requests that start, in order. The caller books each before asking for the next."""
        walk = self._begin(now)
        while entry := self._queue.first(walk.bits):
            wants = self._permitted(entry)
            if not any(walk.bits >> want.index & 1 for want in wants):
                continue
            choice = self._place(walk, wants)
            if choice:
                yield entry, choice
                walk.sifted = False
                walk.changed.update(placement.node for placement in choice.placements)
                if self._promote_passed(entry, choice) or self._holder_is_stopped():
                    walk = self._begin(now)
            elif self._block(walk, entry, wants) and self._queue.strict:
                return

    def reconsider(self, nodes: Iterable[str]) -> None:
        """Have the next walk look again at reservations of these nodes."""
        reserved = closed_nodes(self.reservations, 0, None)
        self._fleet.freed.update(reserved.intersection(nodes))

    def _begin(self, now: int) -> _Walk:
        fleet, classes = self._fleet, self._classes
        freed, fleet.freed = fleet.freed, set()
        self._earmarks.look_past()
        classes.wake(freed)
        previous = {held.request.id: held for held in self.reservations}
        if self._layout_version != fleet.layout_version:
            self._layout_version = fleet.layout_version
            freed.update(node for held in self.reservations for node in held.nodes)
        self.reservations = []
        unclaimed = np.ones(len(fleet.hardware), bool)
        bits = classes.all & ~classes.impossible
        return _Walk(now, bits, unclaimed, previous, freed, self._most_reservations)

    def _permitted(self, entry: Entry) -> list[Want]:
        """Its wants that quotas and funds allow. The others are marked, to be skipped next time."""
        wants = []
        for want in entry.request_class.wants:
            if stop := self._accounts.stop(entry.request, want.need):
                stop.account.stopped |= want.bit
                entry.request_class.stopped_by.add(stop.account)
            else:
                wants.append(want)
        return wants

    def _closed(self, walk: _Walk, want: Want) -> set[str]:
        """The nodes that it must stay off. From here on the fleet shows what it may have."""
        runtime = want.max_runtime_ms
        self._earmarks.look(walk.now, runtime)
        if runtime not in walk.closed:
            walk.closed[runtime] = closed_nodes(self.reservations, walk.now, runtime)
        return walk.closed[runtime]

    def _place(self, walk: _Walk, wants: list[Want]) -> Choice | None:
        closed = self._closed(walk, wants[0])
        hopeful = [want for want in wants if self._classes.may_fit(want, closed)]
        choice = self._placer.choose([want.need for want in hopeful], closed)
        for want in hopeful:
            if choice is None or want.need.price_per_hour < choice.option.price_per_hour:
                self._classes.found_no_room(want, closed)
        return choice

    def _block(self, walk: _Walk, entry: Entry, wants: list[Want]) -> bool:
        """Set aside a request that does not fit. False if it never could."""
        possible = []
        for want in wants:
            walk.bits &= ~want.bit
            if self._fleet.could_ever_fit(want.need):
                possible.append(want)
            else:
                self._classes.impossible |= want.bit
        if possible and not self._queue.strict:
            self._reserve(walk, entry, possible)
            self._sift(walk)
        return bool(possible)

    def _reserve(self, walk: _Walk, entry: Entry, wants: list[Want]) -> None:
        fleet, request = self._fleet, entry.request
        needs = [want.need for want in wants]
        usable = np.zeros(len(fleet.hardware), bool)
        for need in needs:
            usable[fleet.idle.hardware[fleet.idle_hosts(need) > 0]] = True
        usable &= walk.unclaimed
        if not walk.reserving or not usable.any():
            return
        walk.reserving -= 1
        taken = closed_nodes(self.reservations, walk.now, None) | self._earmarks.barred(needs[0])
        held = walk.previous.get(request.id)
        nodes = filter(needs[0].allows_node, walk.changed)
        stirred = (room.hardware for node in nodes for room in fleet.rooms_now(node))
        if (
            held is None
            or held.request is not request
            or held.need not in needs
            or any(node in taken or node in walk.changed for node in held.nodes)
            or any(usable[hardware] for hardware in stirred)
        ):
            held = reserve(fleet, request, needs, usable, taken, held)
        if held:
            self.reservations.append(held)
            walk.closed.clear()
            walk.sifted = False
            if request.shape.nodes is None:
                walk.unclaimed &= ~usable

    def _sift(self, walk: _Walk) -> None:
        """Drop at one stroke the wants that can neither start nor reserve."""
        if walk.sifted:
            return
        walk.sifted = True
        classes = self._classes
        keep = 0
        if walk.reserving:
            for hardware in walk.unclaimed.nonzero()[0].tolist():
                keep |= classes.users_of[hardware]
        for want in classes.among(walk.bits & classes.awake & ~keep):
            if classes.may_fit(want, self._closed(walk, want)):
                keep |= want.bit
        walk.bits &= keep

    def _promote_passed(self, admitted: Entry, choice: Choice) -> bool:
        """Count an admission against the oldest that could use its node. True if one is due."""
        queue, priority = self._queue, admitted.request.priority
        if self._queue.strict:
            return False
        if not queue.has_older(admitted):
            self._passed.pop(priority, None)
            return False
        passed, promoted = self._passed[priority], False
        for room in self._fleet.rooms_now(choice.placements[0].node):
            passed[room.hardware] += 1
            if passed[room.hardware] < PATIENCE:
                continue
            del passed[room.hardware]
            users = self._classes.users_of[room.hardware] & ~self._classes.impossible
            oldest = queue.oldest(users, priority)
            if oldest and oldest.age < admitted.age and oldest not in queue.overdue:
                queue.promote(oldest, ~self._classes.impossible)
                promoted = True
        return promoted

    def _holder_is_stopped(self) -> bool:
        """Whether an admission has used up the quota or funds of a request that reserves."""
        return any(self._accounts.stop(held.request, held.need) for held in self.reservations)
