"""A trace's nodes, needs and owners as the scheduler takes them."""

from dataclasses import replace
from functools import cache

from aliquot.model.quantities import WHOLE_CARD
from aliquot.replay.scenario import UserLimits, tenant_of
from aliquot.replay.trace import CARD_MILLI, Machine, Need, Owner
from aliquot.scheduler.values import Card, Node, Option, Quota, Shape, Tenant

# A trace asks for the same part of a card's VRAM and cores, so any size in whole thousandths is
# exact for every model.
_VRAM_A_MILLI = 80
_CORES_A_MILLI = WHOLE_CARD // CARD_MILLI


class Terms:
    def __init__(self, machines: list[Machine], limits: UserLimits) -> None:
        self._machines = machines
        self._limits = limits
        self._kinds = list(
            {(it.model, it.cards, it.cpu_milli, it.memory_mib): it for it in machines}.values()
        )
        self.shape_of = cache(self._shape_of)
        self.account_of = cache(self._account_of)

    def _shape_of(self, need: Need) -> Shape | None:
        """None if the need would not fit on any node even if that were empty."""
        models = {
            kind.model
            for kind in self._kinds
            if need.accepts(kind.model)
            and need.cards <= kind.cards
            and need.cpu_milli <= kind.cpu_milli
            and need.memory_mib <= kind.memory_mib
        }
        if not models:
            return None
        gang = Shape((), need.members, together=need.together)
        if not need.cards:
            allowed = (id_of(at) for at, it in enumerate(self._machines) if need.accepts(it.model))
            nodes = frozenset(allowed) if need.models else None
            return replace(gang, options=(Option(need.cpu_milli, need.memory_mib),), nodes=nodes)
        accepted = {kind.model for kind in self._kinds if kind.cards and need.accepts(kind.model)}
        return replace(
            gang,
            options=tuple(
                Option(
                    need.cpu_milli,
                    need.memory_mib,
                    need.cards,
                    model,
                    vram_mib=need.card_milli * _VRAM_A_MILLI,
                    cores=need.card_milli * _CORES_A_MILLI,
                    exclusive=need.card_milli == CARD_MILLI,
                )
                for model in sorted(accepted)
            ),
        )

    def _account_of(self, owner: Owner) -> tuple[Tenant, tuple[Quota, ...]]:
        tenant, limits = tenant_of(owner), self._limits
        if not limits.any():
            return tenant, ()
        quota = Quota(
            tenant.user,
            "the user",
            sessions=limits.sessions,
            cores=None if limits.card_milli is None else limits.card_milli * _CORES_A_MILLI,
            cpu_milli=limits.cpu_milli,
            memory_mib=limits.memory_mib,
        )
        return tenant, (quota,)


def id_of(index: int) -> str:
    """Ids sort in file order, so that names never decide a tie."""
    return f"{index:07d}"


def node_of(index: int, machine: Machine) -> Node:
    cards = tuple(
        Card(f"{id_of(index)}/{at:02d}", machine.model, CARD_MILLI * _VRAM_A_MILLI, CARD_MILLI)
        for at in range(machine.cards)
    )
    return Node(
        id_of(index),
        machine.cpu_milli,
        machine.memory_mib,
        cards,
        rack=machine.rack or None,
        rdma_domain=machine.rdma_domain or None,
    )
