"""Queued requests that differ only in owner and age form a class, which is judged once.

Each need of each class has one bit, so that a set of them is an integer.
"""

from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass, field

from aliquot.scheduler.accounts import Account, limits_of
from aliquot.scheduler.fleet import Fleet
from aliquot.scheduler.needs import Need, needs_of
from aliquot.scheduler.values import Request

MOST_HOPES = 32
"""Past this many nodes it is quicker to search the whole fleet."""


@dataclass(slots=True, eq=False)
class Want:
    """One need of one class, and what is known about where it fits."""

    need: Need
    index: int
    max_runtime_ms: int | None
    organization: int
    hardware: set[int] = field(default_factory=set)
    """The hardware that is within its reach."""
    hopes: set[str] | None = None
    """It fits on no node but these. None if that is not known."""
    missing: int = 0
    """A gang is short of room for at least this many members."""

    @property
    def bit(self) -> int:
        return 1 << self.index


@dataclass(slots=True, eq=False)
class RequestClass:
    key: Hashable
    wants: list[Want]
    first_index: int
    requests: int = 0
    stopped_by: set[Account] = field(default_factory=set)

    @property
    def bits(self) -> int:
        return ((1 << len(self.wants)) - 1) << self.first_index


class Bits:
    """Hands out runs of bits. Both lanes draw on one, as both mark the same accounts."""

    def __init__(self) -> None:
        self._vacant: dict[int, list[int]] = {}
        self._next_index = 0

    def take(self, count: int) -> int:
        if vacant := self._vacant.get(count):
            return vacant.pop()
        self._next_index += count
        return self._next_index - count

    def give_back(self, first_index: int, count: int) -> None:
        self._vacant.setdefault(count, []).append(first_index)


class Classes:
    def __init__(self, fleet: Fleet, bits: Bits) -> None:
        self._fleet = fleet
        self._bits = bits
        self._classes: dict[Hashable, RequestClass] = {}
        self._wants: dict[int, Want] = {}
        self._layout_version = -1
        self.all = 0
        self.awake = 0
        """The wants that may fit somewhere."""
        self.impossible = 0
        """The wants found not to fit even on an idle fleet."""
        self.users_of: list[int] = []
        """For each hardware, the wants that may use it."""

    def needs(self, request: Request) -> tuple[Need, ...]:
        separate = self._fleet.separates_organizations
        return needs_of(request.shape, request.tenant.organization if separate else None)

    def join(self, request: Request, needs: tuple[Need, ...]) -> RequestClass:
        # With limits named by level, one policy for a thousand users is still one class.
        organization, group, user = request.tenant
        limits = [
            (
                quota.scope == organization,
                quota.scope == group,
                quota.scope == user,
                limits_of(quota),
            )
            for quota in request.quotas
        ]
        key = (needs, request.max_runtime_ms, *limits)
        found = self._classes.get(key) or self._create(key, needs, request.max_runtime_ms)
        found.requests += 1
        return found

    def leave(self, left: RequestClass) -> None:
        left.requests -= 1
        if left.requests:
            return
        del self._classes[left.key]
        for want in left.wants:
            del self._wants[want.index]
        self._bits.give_back(left.first_index, len(left.wants))
        others = ~left.bits
        self.all &= others
        self.awake &= others
        self.impossible &= others
        self.users_of = [bits & others for bits in self.users_of]
        for account in left.stopped_by:
            account.stopped &= others

    def among(self, bits: int) -> Iterator[Want]:
        digits = bin(bits)[:1:-1]
        index = digits.find("1")
        while index >= 0:
            yield self._wants[index]
            index = digits.find("1", index + 1)

    def wake(self, freed: Collection[str]) -> None:
        """Give hope to the wants that fit on nodes with new room."""
        fleet = self._fleet
        if self._layout_version != fleet.layout_version:
            self._layout_version = fleet.layout_version
            self.impossible = 0
            added = range(len(self.users_of), len(fleet.hardware))
            self.users_of += [0] * len(added)
            for want in self._wants.values() if added else ():
                self._find_hardware(want, added)
        if len(freed) > MOST_HOPES:
            for want in self._wants.values():
                want.hopes, want.missing = None, 0
            self.awake = self.all
            return
        for node_id in freed:
            for room in fleet.rooms_now(node_id):
                for want in self.among(self.users_of[room.hardware]):
                    size = want.need.size
                    if want.missing > 0:
                        want.missing -= room.hosts(size, want.organization)
                        if want.missing <= 0:
                            self.awake |= want.bit
                    elif want.hopes is not None and room.fits(size, want.organization):
                        want.hopes.add(node_id)
                        if len(want.hopes) > MOST_HOPES:
                            want.hopes = None
                        self.awake |= want.bit

    def may_fit(self, want: Want, closed: set[str]) -> bool:
        """False if it is known not to fit off the closed nodes."""
        if want.hopes is None:
            return want.missing <= 0
        need, table = want.need, self._fleet.rooms
        for node_id in want.hopes - closed:
            for row in table.rows_of.get(node_id, ()):
                room = table.rooms[row]
                fits = room.hardware in want.hardware and room.fits(need.size, want.organization)
                if fits and need.allows_node(node_id):
                    return True
            want.hopes.remove(node_id)
        if not want.hopes:
            self.awake &= ~want.bit
        return False

    def found_no_room(self, want: Want, closed: Collection[str]) -> None:
        """Remember that it fits nowhere off the closed nodes."""
        need, fleet = want.need, self._fleet
        if need.members == 1:
            want.hopes = set(closed)
        else:
            want.missing = need.members - int(fleet.hosts_by_site(fleet.rooms, need).max())
        if not want.hopes and (need.members == 1 or want.missing > 0):
            self.awake &= ~want.bit

    def _find_hardware(self, want: Want, among: range) -> None:
        for hardware in among:
            if self._fleet.hardware[hardware].serves(want.need.reach):
                want.hardware.add(hardware)
                self.users_of[hardware] |= want.bit

    def _create(
        self, key: Hashable, needs: tuple[Need, ...], max_runtime_ms: int | None
    ) -> RequestClass:
        first = self._bits.take(len(needs))
        wants = [
            Want(need, first + rank, max_runtime_ms, self._fleet.code_of(need.organization))
            for rank, need in enumerate(needs)
        ]
        created = self._classes[key] = RequestClass(key, wants, first)
        self.all |= created.bits
        self.awake |= created.bits
        for want in wants:
            self._wants[want.index] = want
            self._find_hardware(want, range(len(self.users_of)))
        return created
