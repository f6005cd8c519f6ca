"""The order of waiting requests: priority, then fair share down the tenancy tree, then age."""

from bisect import bisect_left, insort
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from heapq import merge
from itertools import count, zip_longest

from aliquot.model.clock import MINUTE
from aliquot.scheduler.accounts import Account, Accounts
from aliquot.scheduler.classes import RequestClass
from aliquot.scheduler.values import Request

RESORT_INTERVAL = 5 * MINUTE
"""Use fades slowly, so tenants whose work has not changed are sorted only this often."""

Age = tuple[int, int]
"""When a request first queued, and its turn among those of the same moment."""


@dataclass(slots=True, eq=False)
class Entry:
    request: Request
    request_class: RequestClass
    age: Age


class _Branch:
    """The requests of a priority, an organization, a group, a user, or one class of a user's."""

    __slots__ = ("account", "ages", "bits", "children", "classes", "order", "parent", "place")

    def __init__(self, parent: "_Branch | None", account: Account | None) -> None:
        self.parent = parent
        self.account = account
        self.ages: list[Age] = []
        self.classes: dict[RequestClass, int] = {}
        self.bits = 0
        self.children: dict[Hashable, _Branch] = {}
        self.order: list[tuple[float, Age, _Branch]] = []
        self.place: tuple[float, Age] | None = None

    def take_place(self, standing: float) -> None:
        """Move to the right place among its siblings, or out if it is empty."""
        place = (standing, self.ages[0]) if self.ages else None
        if self.parent is None or place == self.place:
            return
        order = self.parent.order
        if self.place is not None:
            del order[bisect_left(order, self.place)]
        if place is not None:
            order.insert(bisect_left(order, place), (*place, self))
        self.place = place

    def open_bits(self, bits: int) -> int:
        if self.account is None:
            return bits & next(iter(self.classes)).bits
        bits &= self.bits
        return bits & ~self.account.stopped if bits and self.account.stopped else bits


class Queue:
    def __init__(self, accounts: Accounts, *, strict: bool) -> None:
        self.strict = strict
        """Whether age alone decides, and nothing passes a blocked request."""
        self.entries: dict[str, Entry] = {}
        self.overdue: list[Entry] = []
        """Passed over so often that they now go first within their priority."""
        self._accounts = accounts
        self._by_age: dict[Age, Entry] = {}
        self._levels: dict[int, _Branch] = {}
        self._branches_of: dict[Account, set[_Branch]] = {}
        self._turns = count()
        self._now = 0
        self._sorted_at = 0

    def add(self, request: Request, request_class: RequestClass, turn: int | None = None) -> Entry:
        age = (request.queued_at, next(self._turns) if turn is None else turn)
        entry = self.entries[request.id] = self._by_age[age] = Entry(request, request_class, age)
        if request.priority not in self._levels:
            self._levels[request.priority] = _Branch(None, None)
            self._levels = dict(sorted(self._levels.items(), reverse=True))
        branch = self._levels[request.priority]
        insort(branch.ages, age)
        for key in (*request.tenant, request_class):
            branch = branch.children.get(key) or self._grow(branch, key)
            insort(branch.ages, age)
            if request_class not in branch.classes:
                branch.classes[request_class] = 0
                if branch.account:
                    branch.bits |= request_class.bits
            branch.classes[request_class] += 1
            branch.take_place(branch.place[0] if branch.place else self._standing(branch.account))
        return entry

    def remove(self, entry: Entry) -> None:
        request, request_class = entry.request, entry.request_class
        del self.entries[request.id], self._by_age[entry.age]
        if entry in self.overdue:
            self.overdue.remove(entry)
        parent = self._levels[request.priority]
        del parent.ages[bisect_left(parent.ages, entry.age)]
        if not parent.ages:
            del self._levels[request.priority]
        for key in (*request.tenant, request_class):
            branch = parent.children[key]
            del branch.ages[bisect_left(branch.ages, entry.age)]
            branch.classes[request_class] -= 1
            if not branch.classes[request_class]:
                del branch.classes[request_class]
                branch.bits &= ~request_class.bits
            branch.take_place(branch.place[0] if branch.place else 0.0)
            if not branch.ages:
                del parent.children[key]
                if branch.account:
                    self._branches_of[branch.account].remove(branch)
            parent = branch

    def advance(self, now: int) -> None:
        self._now = max(self._now, now)
        if self._now - self._sorted_at >= RESORT_INTERVAL:
            self._sorted_at = self._now
            self._branches_of = {a: found for a, found in self._branches_of.items() if found}
            for account in self._branches_of:
                self.resort(account)

    def resort(self, account: Account) -> None:
        """Call when an account's use or weight has changed."""
        for branch in self._branches_of.get(account, ()):
            branch.take_place(self._standing(account))

    def first(self, bits: int) -> Entry | None:
        """The first request with one of these wants that no account is known to stop."""
        if self.strict:
            return self.oldest(bits)
        for priority, level in self._levels.items():
            for entry in self.overdue:
                if entry.request.priority == priority and self._is_open(entry, bits):
                    return entry
            if age := _first_in(level, bits):
                return self._by_age[age]
        return None

    def oldest(self, bits: int, priority: int | None = None) -> Entry | None:
        """Like `first`, but by age alone."""
        best: Age | None = None
        for level_priority, level in self._levels.items():
            if priority in (None, level_priority):
                best = _oldest_in(level, bits, best)
        return self._by_age[best] if best else None

    def promote(self, entry: Entry, possible: int) -> None:
        """Make it overdue. Those that quotas, funds or the fleet now rule out lose that place."""
        self.overdue = [*(other for other in self.overdue if self._is_open(other, possible)), entry]

    def has_older(self, entry: Entry) -> bool:
        level = self._levels.get(entry.request.priority)
        return level is not None and level.ages[0] < entry.age

    def in_order(self) -> Iterator[Entry]:
        """Every request, as they would start if nobody's use changed."""
        if self.strict:
            ages = merge(*(level.ages for level in self._levels.values()))
            yield from (self._by_age[age] for age in ages)
            return
        for priority, level in self._levels.items():
            yield from (entry for entry in self.overdue if entry.request.priority == priority)
            for _, _, organization in level.order:
                for _, _, group in organization.order:
                    for _, _, user in group.order:
                        entries = (self._by_age[age] for age in user.ages)
                        yield from (entry for entry in entries if entry not in self.overdue)

    def of_group(self, organization: str, group: str) -> Iterator[Entry]:
        """One group's requests: by priority, then each user's oldest, then their next."""
        for level in self._levels.values():
            above = level.children.get(organization)
            branch = above.children.get(group) if above else None
            users = [user.ages for _, _, user in branch.order] if branch else []
            for ages in zip_longest(*users):
                yield from (self._by_age[age] for age in ages if age)

    def count_ahead(self, request: Request) -> int:
        """How many come before a request, queued or not, in the order of `in_order`."""
        if self.strict:
            age = self._age_of(request)
            return sum(bisect_left(level.ages, age) for level in self._levels.values())
        ahead = sum(len(b.ages) for level, b in self._levels.items() if level > request.priority)
        overdue = [e.request for e in self.overdue if e.request.priority == request.priority]
        for rank, other in enumerate(overdue):
            if other.id == request.id:
                return ahead + rank
        rank = self._rank(request)
        return ahead + rank + sum(self._rank(other) >= rank for other in overdue)

    def _rank(self, request: Request) -> int:
        age = self._age_of(request)
        branch, rank = self._levels.get(request.priority), 0
        for scope in request.tenant:
            if branch is None:
                return rank
            child = branch.children.get(scope)
            place = child.place if child else None
            index = bisect_left(branch.order, place or (self._standing(self._accounts[scope]), age))
            rank += sum([len(sibling.ages) for _, _, sibling in branch.order[:index]])
            branch = child
        return rank + (bisect_left(branch.ages, age) if branch else 0)

    def _age_of(self, request: Request) -> Age:
        entry = self.entries.get(request.id)
        return entry.age if entry else (max(request.queued_at, self._now), 2**62)

    def _is_open(self, entry: Entry, bits: int) -> bool:
        bits &= entry.request_class.bits
        for account in self._accounts.of(entry.request.tenant):
            bits &= ~account.stopped
        return bool(bits)

    def _standing(self, account: Account | None) -> float:
        return account.standing(self._now) if account else 0.0

    def _grow(self, parent: _Branch, key: Hashable) -> _Branch:
        account = self._accounts[key] if isinstance(key, str) else None
        branch = parent.children[key] = _Branch(parent, account)
        if account:
            self._branches_of.setdefault(account, set()).add(branch)
        return branch


def _first_in(branch: _Branch, bits: int) -> Age | None:
    for _, age, child in branch.order:
        if open_bits := child.open_bits(bits):
            found = _first_in(child, open_bits) if child.account else age
            if found:
                return found
    return None


def _oldest_in(branch: _Branch, bits: int, best: Age | None) -> Age | None:
    for _, age, child in branch.order:
        if (best is None or age < best) and (open_bits := child.open_bits(bits)):
            best = _oldest_in(child, open_bits, best) if child.account else age
    return best
