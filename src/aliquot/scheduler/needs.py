"""A shape in the form that placement works on."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from aliquot.model.quantities import WHOLE_CARD
from aliquot.scheduler.values import Amounts, Option, Shape, Together, minimum_hold


class Size(NamedTuple):
    """What one member takes."""

    cpu_milli: int
    memory_mib: int
    cards: int
    vram_mib: int
    cores: int
    exclusive: bool

    def occupancy(self, card_vram_mib: int) -> int:
        """Its share of each of its cards, out of `WHOLE_CARD`."""
        if self.exclusive:
            return WHOLE_CARD
        return max(self.cores, self.vram_mib * WHOLE_CARD // max(card_vram_mib, 1))


class Reach(NamedTuple):
    """The hardware a member may go to. None allows any."""

    needs_cards: bool
    models: frozenset[str] | None
    min_cuda: int
    clusters: frozenset[str] | None
    pools: frozenset[str | None] | None


@dataclass(frozen=True, slots=True, eq=False)
class Need:
    """The options of a shape that differ only in their model, so that they are scored as one."""

    size: Size
    reach: Reach
    shape: Shape
    options: tuple[Option, ...]
    amounts: Amounts
    organization: str | None
    """Who asks, if that can matter: for a slice, where a pool keeps organizations apart."""

    @property
    def members(self) -> int:
        return self.shape.members

    @property
    def must_share(self) -> Together | None:
        together = self.shape.together
        return together if together and together.required and self.members > 1 else None

    @property
    def price_per_hour(self) -> int:
        return self.options[0].price_per_hour

    @property
    def minimum_funds(self) -> int:
        return minimum_hold(self.price_per_hour)

    def option_for(self, model: str | None) -> Option:
        return next((option for option in self.options if option.model == model), self.options[0])

    def allows_node(self, node_id: str) -> bool:
        shape = self.shape
        return node_id not in shape.avoid_nodes and (shape.nodes is None or node_id in shape.nodes)


def size_of(option: Option) -> Size:
    if not option.cards:
        return Size(option.cpu_milli, option.memory_mib, 0, 0, 0, False)
    return Size(
        option.cpu_milli,
        option.memory_mib,
        option.cards,
        option.vram_mib,
        option.cores,
        option.exclusive,
    )


@lru_cache(maxsize=2048)
def needs_of(shape: Shape, organization: str | None) -> tuple[Need, ...]:
    """Cheapest first."""
    alike: dict[Option, list[Option]] = {}
    for option in sorted(shape.options, key=lambda option: option.price_per_hour):
        # A gang's members must agree on the model, so its options stay apart.
        key = replace(option, model=None) if shape.members == 1 else option
        alike.setdefault(key, []).append(option)
    return tuple(_need(shape, options, organization) for options in alike.values())


def _need(shape: Shape, options: list[Option], organization: str | None) -> Need:
    first = options[0]
    any_model = not first.cards or any(option.model is None for option in options)
    models = None if any_model else frozenset(option.model or "" for option in options)
    return Need(
        size=size_of(first),
        reach=Reach(
            first.cards > 0, models, first.min_cuda, first.clusters or shape.clusters, shape.pools
        ),
        shape=shape,
        options=tuple(sorted(options, key=lambda option: option.model is not None)),
        amounts=first.amounts(shape.members),
        organization=organization if first.cards and not first.exclusive else None,
    )
