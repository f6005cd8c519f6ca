"""What is free on one node, and exactly what fits there."""

from collections.abc import Callable, Sequence
from operator import add, sub
from typing import NamedTuple, Self

from aliquot.model.quantities import WHOLE_CARD
from aliquot.scheduler.needs import Reach, Size
from aliquot.scheduler.values import FOREIGN_VRAM_TOLERANCE, Card, Node, Option

NOBODY = 0
"""The owner of a card that any organization may join."""
SEVERAL = -1
"""The owner of a card that was shared before its pool kept organizations apart."""

PLENTY = 2**20
"""How many fit where nothing limits them."""


class Hardware(NamedTuple):
    """Everything about a room that decides who may use it."""

    cluster: str
    pool: str | None
    cuda: int
    model: str | None
    spread: bool
    main: bool
    """A node has a room for each card model. Work without cards goes to its main one."""

    def serves(self, reach: Reach) -> bool:
        return (
            (self.model is not None if reach.needs_cards else self.main)
            and (reach.models is None or self.model in reach.models)
            and self.cuda >= reach.min_cuda
            and (reach.clusters is None or self.cluster in reach.clusters)
            and (reach.pools is None or self.pool in reach.pools)
        )


class CardRoom(NamedTuple):
    """What is free on a healthy card. They sort fullest first."""

    share: int
    """The scarcer of VRAM and cores. `WHOLE_CARD` only if the card can be given whole."""
    vram_mib: int
    cores: int
    slices: int
    total_vram_mib: int
    owner: int

    def slots(self, size: Size, organization: int) -> int:
        """How many members of this size could have a part of the card."""
        if size.exclusive:
            return int(self.share == WHOLE_CARD and self.total_vram_mib >= size.vram_mib)
        if (
            self.vram_mib < size.vram_mib
            or self.cores < size.cores
            or self.slices <= 0
            or self.owner not in (NOBODY, organization)
        ):
            return 0
        return min(self.slices, times(self.vram_mib, size.vram_mib), times(self.cores, size.cores))


class Room(NamedTuple):
    """A node's free CPU and memory, with its cards of one model. Equal rooms are scored once."""

    hardware: int
    cpu_milli: int
    memory_mib: int
    cards: tuple[CardRoom, ...]
    idle_row: int = 0
    """Where the table of idle rooms has this one without its bookings."""
    settled: int = 0
    """The node's stage in `Settling`."""

    def fits(self, size: Size, organization: int) -> bool:
        """Whether `hosts` is above zero, but quicker."""
        cpu_milli, memory_mib, missing, _, cores, exclusive = size
        if self.cpu_milli < cpu_milli or self.memory_mib < memory_mib:
            return False
        for card in reversed(self.cards):
            if not missing or (exclusive and card.share < WHOLE_CARD):
                break
            if (exclusive or card.cores >= cores) and card.slots(size, organization):
                missing -= 1
        return not missing

    def hosts(self, size: Size, organization: int) -> int:
        """How many members of this size fit together."""
        if not self.fits(size, organization):
            return 0
        most = min(times(self.cpu_milli, size.cpu_milli), times(self.memory_mib, size.memory_mib))
        slots = sorted([card.slots(size, organization) for card in self.cards])
        # A member's cards are distinct, so the roomiest cards serve each member only once.
        for roomiest in range(size.cards):
            most = min(most, sum(slots[: len(slots) - roomiest]) // (size.cards - roomiest))
        return most


class CardUse(NamedTuple):
    vram_mib: int = 0
    cores: int = 0
    exclusive: int = 0
    organizations: tuple[int, ...] = ()
    """One entry for each member on the card."""


UNUSED = CardUse()


class Load:
    """What is booked on one node. It does not depend on the node being known."""

    __slots__ = ("cards", "cpu_milli", "memory_mib")

    def __init__(self) -> None:
        self.cpu_milli = 0
        self.memory_mib = 0
        self.cards: dict[str, CardUse] = {}

    def copy(self) -> Self:
        other = type(self)()
        other.cpu_milli, other.memory_mib = self.cpu_milli, self.memory_mib
        other.cards = dict(self.cards)
        return other

    def change(self, option: Option, cards: Sequence[str], organization: int, sign: int) -> None:
        """Add a member (`sign` 1) or take it away (-1)."""
        self.cpu_milli += sign * option.cpu_milli
        self.memory_mib += sign * option.memory_mib
        for card_id in cards:
            use = self.cards.pop(card_id, UNUSED)
            organizations = list(use.organizations)
            if sign > 0:
                organizations.append(organization)
            else:
                organizations.remove(organization)
            if organizations:
                self.cards[card_id] = CardUse(
                    use.vram_mib + sign * option.vram_mib,
                    use.cores + sign * option.cores,
                    use.exclusive + sign * option.exclusive,
                    tuple(organizations),
                )

    def plus(self, other: "Load") -> "Load":
        return self._merged(other, add, add)

    def at_least(self, other: "Load") -> "Load":
        """The greater of the two in every respect."""
        return self._merged(other, max, lambda own, theirs: own + theirs[len(own) :])

    def above(self, lesser: "Load") -> "Load":
        return self._merged(lesser, sub, lambda own, theirs: own[len(theirs) :])

    def _merged(
        self,
        other: "Load",
        amount: Callable[[int, int], int],
        members: Callable[[tuple[int, ...], tuple[int, ...]], tuple[int, ...]],
    ) -> "Load":
        merged = Load()
        merged.cpu_milli = amount(self.cpu_milli, other.cpu_milli)
        merged.memory_mib = amount(self.memory_mib, other.memory_mib)
        for card_id in self.cards.keys() | other.cards.keys():
            own, theirs = self.cards.get(card_id, UNUSED), other.cards.get(card_id, UNUSED)
            merged.cards[card_id] = CardUse(
                amount(own.vram_mib, theirs.vram_mib),
                amount(own.cores, theirs.cores),
                amount(own.exclusive, theirs.exclusive),
                members(own.organizations, theirs.organizations),
            )
        return merged


def cores_of(node: Node) -> int:
    """What the slices on one of its cards may add up to."""
    return round(WHOLE_CARD * node.core_ratio)


def card_room(node: Node, card: Card, use: CardUse) -> CardRoom:
    if use.exclusive:
        return CardRoom(0, 0, 0, 0, card.vram_mib, NOBODY)
    vram_mib = card.vram_mib - card.foreign_vram_mib - use.vram_mib
    cores = cores_of(node) - card.foreign_cores - use.cores
    tenants = len(use.organizations) + card.foreign_slices
    slices = max(card.max_slices - tenants, 0) if card.max_slices > 1 else 0
    tolerated = card.foreign_vram_mib <= FOREIGN_VRAM_TOLERANCE * card.vram_mib
    if not tenants and not card.foreign_cores and tolerated:
        share = WHOLE_CARD
    elif slices:
        share = max(min(vram_mib * WHOLE_CARD // max(card.vram_mib, 1), cores, WHOLE_CARD - 1), 0)
    else:
        share = 0
    owner = NOBODY
    if node.separate_organizations and use.organizations:
        owner = use.organizations[0] if len(set(use.organizations)) == 1 else SEVERAL
    return CardRoom(share, vram_mib, cores, slices, card.vram_mib, owner)


def times(free: int, each: int) -> int:
    if free < each:
        return 0
    return min(free // each, PLENTY) if each > 0 else PLENTY
