"""The rules of fitting, written the slow and obvious way, and random fleets to try them on."""

from dataclasses import replace
from itertools import combinations

from aliquot.model.clock import HOUR
from aliquot.model.quantities import WHOLE_CARD
from aliquot.scheduler.values import (
    FOREIGN_VRAM_TOLERANCE,
    MINIMUM_HOLD_MINUTES,
    Amounts,
    Card,
    Node,
    Option,
    Placement,
    Quota,
    Request,
    Shape,
    Tenant,
    Together,
)

TENANTS = [Tenant(f"org{n % 2}", f"group{n % 4}", f"user{n}") for n in range(6)]
NODE_NAMES = [f"node{n}" for n in range(5)]


class World:
    def __init__(self):
        self.nodes = {}
        self.bookings = {}
        self.funds = {}

    def without_foreign_use(self):
        """The same nodes, with nothing at all on their cards."""
        bare = World()
        for node in self.nodes.values():
            cards = [Card(c.id, c.model, c.vram_mib, c.max_slices, c.healthy) for c in node.cards]
            bare.nodes[node.id] = replace(node, cards=tuple(cards))
        return bare

    def members(self):
        return [
            (b.tenant, b.option, place) for b in self.bookings.values() for place in b.placements
        ]

    def takes(self, request, option, placement, members):
        """Whether one more member may go there, beside these."""
        node, shape = self.nodes.get(placement.node), request.shape
        here = [member for member in members if member[2].node == placement.node]
        return (
            node is not None
            and node.schedulable
            and node.cuda >= option.min_cuda
            and (shape.clusters is None or node.cluster in shape.clusters)
            and (shape.pools is None or node.pool in shape.pools)
            and (shape.nodes is None or node.id in shape.nodes)
            and node.id not in shape.avoid_nodes
            and sum(o.cpu_milli for _, o, _ in here) + option.cpu_milli <= node.cpu_milli
            and sum(o.memory_mib for _, o, _ in here) + option.memory_mib <= node.memory_mib
            and option.cards
            == len(placement.cards)
            == sum(
                card.id in placement.cards and _card_takes(node, card, request, option, here)
                for card in node.cards
            )
        )

    def permits(self, request, option):
        asked = option.amounts(request.shape.members)
        for quota in request.quotas:
            held = [
                booking.option.amounts(len(booking.placements))
                for booking in self.bookings.values()
                if quota.scope in booking.tenant
            ]
            for field in Amounts._fields:
                limit, more = getattr(quota, field), getattr(asked, field)
                if (
                    more
                    and limit is not None
                    and sum(getattr(h, field) for h in held) + more > limit
                ):
                    return False
        funds = self.funds.get(request.tenant.user)
        return funds is None or funds >= option.price_per_hour * MINIMUM_HOLD_MINUTES // 60

    def fits(self, request, option, closed=(), *, idle=False):
        """Whether any assignment of all members to nodes and cards exists."""
        members = [] if idle else self.members()
        for site in {_site(node, request) for node in self.nodes.values()}:
            places = [
                Placement(node.id, tuple(card.id for card in cards))
                for node in self.nodes.values()
                if _site(node, request) == site and node.id not in closed
                for cards in combinations(node.cards, option.cards)
            ]
            if self._search(request, option, places, members, request.shape.members):
                return True
        return False

    def could_start(self, request, closed=()):
        options = request.shape.options
        return [o for o in options if self.permits(request, o) and self.fits(request, o, closed)]

    def admit(self, request, booking):
        """Check a booking against every rule, and record it."""
        assert booking.option in request.shape.options
        assert self.permits(request, booking.option)
        assert len(booking.placements) == request.shape.members
        assert len({_site(self.nodes[place.node], request) for place in booking.placements}) == 1
        members = self.members()
        for placement in booking.placements:
            assert self.takes(request, booking.option, placement, members)
            members.append((request.tenant, booking.option, placement))
        self.bookings[booking.id] = booking
        if (funds := self.funds.get(request.tenant.user)) is not None:
            self.funds[request.tenant.user] = max(funds - booking.option.price_per_hour, 0)

    def _search(self, request, option, places, members, missing):
        return not missing or any(
            self.takes(request, option, place, members)
            and self._search(
                request,
                option,
                places[index:],
                [*members, (request.tenant, option, place)],
                missing - 1,
            )
            for index, place in enumerate(places)
        )


def _site(node, request):
    together = request.shape.together
    return node.cluster, (node.rack or node.id) if together and together.required else None


def _card_takes(node, card, request, option, here):
    on_card = [(tenant, other) for tenant, other, place in here if card.id in place.cards]
    if not card.healthy or card.model != option.model:
        return False
    if option.exclusive:
        return (
            not (on_card or card.foreign_slices or card.foreign_cores)
            and card.foreign_vram_mib <= FOREIGN_VRAM_TOLERANCE * card.vram_mib
            and option.vram_mib <= card.vram_mib
        )
    strangers = any(tenant.organization != request.tenant.organization for tenant, _ in on_card)
    options = [option, *(other for _, other in on_card)]
    return (
        card.max_slices > 1
        and not (node.separate_organizations and strangers)
        and not any(other.exclusive for other in options)
        and card.foreign_slices + len(options) <= card.max_slices
        and card.foreign_vram_mib + sum(other.vram_mib for other in options) <= card.vram_mib
        and card.foreign_cores + sum(other.cores for other in options)
        <= WHOLE_CARD * node.core_ratio
    )


def _sometimes(rng, odds, value, otherwise):
    return value if rng.random() < odds else otherwise


def random_node(rng, name):
    main, wired = rng.choice("AB"), rng.random() < 0.3
    cards = tuple(
        Card(
            f"card{index}",
            _sometimes(rng, 0.15, rng.choice("AB"), main),
            _sometimes(rng, 0.1, 600, 1000),
            max_slices=rng.choice([1, 2, 3, 16, 16, 16]),
            healthy=rng.random() > 0.1,
            foreign_vram_mib=_sometimes(rng, 0.15, rng.choice([20, 400]), 0),
            foreign_cores=_sometimes(rng, 0.05, 3000, 0),
            foreign_slices=_sometimes(rng, 0.05, 1, 0),
            nvlink=rng.choice([None, 0, 1]) if wired else None,
            numa=index % 2 if wired else None,
        )
        for index in range(rng.choice([0, 1, 2, 3, 4, 4]))
    )
    return Node(
        name,
        rng.choice([4000, 8000, 16_000]),
        rng.choice([8000, 16_000]),
        cards,
        cluster=_sometimes(rng, 0.25, "far", "near"),
        pool=_sometimes(rng, 0.25, "pool", None),
        cuda=rng.choice([11_080, 12_040]),
        schedulable=rng.random() > 0.1,
        spread=rng.random() < 0.2,
        separate_organizations=rng.random() < 0.2,
        rack=rng.choice([None, "left", "left", "right"]),
        core_ratio=_sometimes(rng, 0.2, 1.5, 1.0),
    )


def random_shape(rng):
    cards, exclusive = rng.choice([0, 1, 1, 1, 1, 2, 3]), rng.random() < 0.35
    sizes = {"vram_mib": rng.choice([0, 100, 250, 500, 700]), "cores": rng.choice([0, 2500, 6000])}
    cpu, memory = rng.choice([0, 500, 1000, 3000]), rng.choice([500, 1000, 4000])
    options = tuple(
        Option(
            _sometimes(rng, 0.2, 2000, cpu),
            memory,
            cards,
            model,
            **sizes,
            exclusive=exclusive,
            min_cuda=_sometimes(rng, 0.1, 12_000, 0),
            price_per_hour=rng.choice([0, 600, 600, 1200]),
        )
        for model in rng.sample("AB", rng.choice([1, 2, 2]))
    )
    return Shape(
        options if cards else (Option(cpu, memory),),
        members=rng.choice([1, 1, 1, 1, 2, 3]),
        clusters=_sometimes(rng, 0.1, frozenset(["near"]), None),
        pools=_sometimes(rng, 0.2, frozenset([rng.choice([None, "pool"])]), None),
        nodes=_sometimes(rng, 0.1, frozenset(rng.sample(NODE_NAMES, 2)), None),
        avoid_nodes=_sometimes(rng, 0.1, frozenset(rng.sample(NODE_NAMES, 1)), frozenset()),
        together=_sometimes(rng, 0.4, Together("rack", required=rng.random() < 0.6), None),
    )


def random_request(rng, name, shapes, now):
    tenant = rng.choice(TENANTS)
    quotas = [
        Quota(tenant.user, "you", sessions=2),
        Quota(tenant.group, "the group", vram_mib=1500, cpu_milli=9000),
        Quota(tenant.organization, "the organization", cores=40_000, memory_mib=20_000),
    ]
    return Request(
        name,
        rng.choice(shapes),
        now,
        tenant,
        priority=_sometimes(rng, 0.15, 1, 0),
        max_runtime_ms=rng.choice([None, HOUR, 5 * HOUR]),
        quotas=tuple(quota for quota in quotas if rng.random() < 0.25),
    )
