"""Random histories on small, odd fleets, judged by the reference."""

import random
from dataclasses import replace

import pytest

from aliquot.model.clock import HOUR, MINUTE
from aliquot.scheduler import classes, scoring, table
from aliquot.scheduler.core import Scheduler
from aliquot.scheduler.reservations import closed_nodes
from aliquot.scheduler.values import Booking, Waiting
from tests.scheduler.builders import fleet, node, part, request, running, tenant, whole
from tests.scheduler.reference import (
    NODE_NAMES,
    TENANTS,
    World,
    random_node,
    random_request,
    random_shape,
)

SEEDS = range(40)


@pytest.fixture(autouse=True)
def _tiny_caches(monkeypatch):
    """So that five nodes reach the evictions that otherwise take thousands."""
    monkeypatch.setattr(table, "SPARE_ROWS", 3)
    monkeypatch.setattr(scoring, "CACHED_NEEDS", 6)
    monkeypatch.setattr(classes, "MOST_HOPES", 2)


class History:
    def __init__(self, seed, **settings):
        self.rng = random.Random(seed)
        self.scheduler = Scheduler(**settings)
        self.world = World()
        self.shapes = [random_shape(self.rng) for _ in range(10)]
        self.queued = {}
        self.now = 0
        for name in NODE_NAMES[:4]:
            self.put_node(name)

    def put_node(self, name):
        self.world.nodes[name] = random_node(self.rng, name)
        self.scheduler.put_node(self.world.nodes[name])

    def new_request(self):
        return random_request(self.rng, f"request{self.rng.random()}", self.shapes, self.now)

    def disturb(self):
        """Anything that can happen, other than an arrival."""
        rng, world, scheduler = self.rng, self.world, self.scheduler
        self.now += rng.choice([0, MINUTE, HOUR])
        roll = rng.random()
        if roll < 0.55 and world.bookings:
            scheduler.release(world.bookings.pop(rng.choice(list(world.bookings))).id, self.now)
        elif roll < 0.65:
            self.put_node(rng.choice(NODE_NAMES))
        elif roll < 0.67:
            name = rng.choice(NODE_NAMES)
            world.nodes.pop(name, None)
            scheduler.remove_node(name)
        elif roll < 0.75:
            user = rng.choice(TENANTS).user
            world.funds[user] = rng.choice([0, 60, 700, 100_000])
            scheduler.set_funds(user, world.funds[user])
        elif roll < 0.8:
            scheduler.set_weight(rng.choice(rng.choice(TENANTS)), rng.choice([0.5, 1, 4]))
        elif roll < 0.85 and world.bookings:
            moved = replace(rng.choice(list(world.bookings.values())), ends_by=self.now + HOUR)
            world.bookings[moved.id] = moved
            scheduler.book(moved)
        elif roll < 0.9 and self.queued:
            name = rng.choice(list(self.queued))
            self.queued[name] = replace(self.new_request(), id=name)
            scheduler.enqueue(self.queued[name])
        elif self.queued:
            scheduler.withdraw(self.queued.pop(rng.choice(list(self.queued))).id)

    def step(self):
        self.disturb()
        if self.rng.random() < 0.6:
            arrival = self.new_request()
            self.queued[arrival.id] = arrival
            self.scheduler.enqueue(arrival)
        bookings = self.scheduler.plan(self.now)
        for booking in bookings:
            self.world.admit(self.queued.pop(booking.id), booking)
        return bookings


@pytest.mark.parametrize("packing", ["learned", "best-fit"])
@pytest.mark.parametrize("seed", SEEDS)
def test_what_fits_is_placed_at_its_lowest_price_and_nothing_is_overbooked(seed, packing):
    history = History(seed, packing=packing)
    for _ in range(50):
        history.disturb()
        arrival = history.new_request()
        prices = [option.price_per_hour for option in history.world.could_start(arrival)]
        booking = history.scheduler.place_now(arrival, history.now)
        assert bool(booking) == bool(prices)
        if booking:
            assert booking.option.price_per_hour == min(prices)
            history.world.admit(arrival, booking)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_plan_breaks_no_rule_and_leaves_only_what_cannot_start(seed):
    history = History(seed)
    for _ in range(60):
        history.step()
        reservations = history.scheduler._guaranteed.admission.reservations
        assert history.scheduler.booking_ids() == set(history.world.bookings)
        for held in reservations:
            assert history.world.permits(held.request, held.need.options[0])
        for waiting in history.queued.values():
            others = [held for held in reservations if held.request.id != waiting.id]
            closed = closed_nodes(others, history.now, waiting.max_runtime_ms)
            assert not history.world.could_start(waiting, closed)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_waiting_request_has_a_true_reason_and_a_place_of_its_own(seed):
    history = History(seed)
    world = history.world
    for step in range(45):
        history.step()
        if step % 3:
            continue
        answers = {name: history.scheduler.explain(name, history.now) for name in history.queued}
        positions = sorted(answer.position for answer in answers.values())
        assert positions == list(range(1, len(answers) + 1))
        for name, answer in answers.items():
            waiting = history.queued[name]
            possible = [o for o in waiting.shape.options if world.fits(waiting, o, idle=True)]
            bare = world.without_foreign_use()
            possible = possible or [o for o in waiting.shape.options if bare.fits(waiting, o)]
            if not possible:
                assert answer.reason == "no_node"
            elif not any(world.permits(waiting, option) for option in possible):
                assert answer.reason in ("over_quota", "no_credits")
            elif world.could_start(waiting):
                assert answer.reason in ("reserved", "behind_others")
            else:
                assert answer.reason == "no_capacity"
            assert answer.estimated_start_at is None or answer.estimated_start_at >= history.now


@pytest.mark.parametrize("seed", SEEDS[:20])
def test_previews_change_no_later_decision(seed):
    plain, watched = History(seed), History(seed)
    rng = random.Random(seed)
    for step in range(50):
        asked = random_request(rng, f"preview{step}", watched.shapes, watched.now)
        outcome = watched.scheduler.preview(asked, watched.now)
        if isinstance(outcome, Booking):
            assert outcome.option in watched.world.could_start(asked)
        else:
            assert isinstance(outcome, Waiting)
        assert plain.step() == watched.step()


@pytest.mark.parametrize("seed", SEEDS[:10])
def test_a_placement_does_not_depend_on_what_arrives_later(seed):
    def first_placements(later_seed):
        history = History(seed)
        arrivals = [history.new_request() for _ in range(25)]
        history.rng.seed(later_seed)
        history.shapes = [random_shape(history.rng) for _ in range(5)]
        arrivals += [history.new_request() for _ in range(25)]
        return [history.scheduler.place_now(arrival, 0) for arrival in arrivals][:25]

    assert first_placements(1) == first_placements(2)


@pytest.mark.parametrize("capped", [False, True])
@pytest.mark.parametrize(("cards", "members"), [(1, 1), (4, 1), (2, 5)])
@pytest.mark.parametrize("seed", SEEDS[:3])
def test_no_stream_of_small_requests_starves_a_large_one(seed, cards, members, capped):
    """Its owner is last in fair share, and the small ones always outnumber the room."""
    rng = random.Random(seed)
    scheduler = fleet(*(node(f"node{n}", 4) for n in range(3)))
    scheduler.remember_use(running("past", whole(64), "node0", by=tenant("heavy")), 100 * HOUR)
    ends, lengths, waiting = {}, {}, 0
    for minute in range(120):
        now = 100 * HOUR + minute * MINUTE
        for name in [name for name, end in ends.items() if end <= now]:
            scheduler.release(name, now)
            del ends[name]
        if minute == 20:
            large = request("large", whole(cards), members=members, by=tenant("heavy"), at=now)
            scheduler.enqueue(large)
        while waiting < (60 if minute == 0 else 8):
            name, length = f"small{len(lengths)}", rng.randint(1, 12) * MINUTE
            lengths[name], waiting = length, waiting + 1
            owner, cap = tenant(f"user{rng.randrange(30)}"), length if capped else None
            scheduler.enqueue(request(name, part(0.25), by=owner, at=now, cap=cap))
        for booking in scheduler.plan(now):
            if booking.id == "large":
                return
            ends[booking.id], waiting = now + lengths[booking.id], waiting - 1
    pytest.fail("The large request never started.")
