"""Random histories with gangs, spot work and earmarks, judged by the reference."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from aliquot.model.clock import HOUR, MINUTE
from aliquot.scheduler.core import Scheduler
from aliquot.scheduler.values import Earmark, Request, Shape, Tenant
from tests.scheduler.builders import fleet, node, part, request, spot, tenant, whole
from tests.scheduler.reference import NODE_NAMES, World, random_node, random_request, random_shape


class Fleet:
    """Carries out the scheduler's decisions, and checks each one against the reference."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.scheduler, self.world = Scheduler(), World()
        self.shapes = [random_shape(self.rng) for _ in range(8)]
        self.requests, self.queued, self.stopping = {}, set(), set()
        self.causes = Counter()
        self.now = 0
        for name in NODE_NAMES[:4]:
            self.put_node(name)

    def put_node(self, name):
        self.world.nodes[name] = random_node(self.rng, name)
        self.scheduler.put_node(self.world.nodes[name])

    def submit(self, asked):
        self.requests[asked.id] = asked
        self.queued.add(asked.id)
        self.scheduler.enqueue(asked)

    def submit_any(self, odds_of_spot):
        asked = random_request(self.rng, f"r{len(self.requests)}", self.shapes, self.now)
        self.submit(replace(asked, spot=self.rng.random() < odds_of_spot, quotas=()))

    def plan(self):
        bookings = self.scheduler.plan(self.now)
        for booking in bookings:
            self.queued.remove(booking.id)
            self.world.admit(self.requests[booking.id], booking)
        preemptions = self.scheduler.take_preemptions()
        for victim, cause in preemptions:
            assert self.requests[victim].spot
            assert not self.requests[cause].spot
            assert victim not in self.stopping
            self.stopping.add(victim)
        self.causes.update({cause for _, cause in preemptions})
        assert self.scheduler.booking_ids() == set(self.world.bookings)
        return bookings, preemptions

    def end(self, name):
        del self.world.bookings[name]
        self.scheduler.release(name, self.now)
        if name in self.stopping:
            self.stopping.remove(name)
            self.submit(self.requests[name])

    def end_any(self):
        if self.world.bookings:
            self.end(self.rng.choice(sorted(self.world.bookings)))

    def settle(self):
        """Lets victims go until there are none. Returns what started."""
        started = self.plan()[0]
        for _ in range(len(self.requests)):
            if not self.stopping:
                return started
            for name in sorted(self.stopping):
                self.end(name)
            started += self.plan()[0]
        pytest.fail("Preemption went on and on.")


@pytest.mark.parametrize("seed", range(25))
def test_no_gang_is_ever_partly_placed_and_preemption_never_loops(seed):
    """The reference refuses a booking that lacks a member, or that a victim is still under."""
    it = Fleet(seed)
    for _ in range(70):
        roll = it.rng.random()
        if roll < 0.6:
            it.submit_any(odds_of_spot=0.6)
        elif roll < 0.8 and it.stopping:
            it.end(it.rng.choice(sorted(it.stopping)))
        else:
            it.end_any()
        it.plan()
    it.settle()
    assert set(it.causes.values()) <= {1}
    assert not it.queued & set(it.causes)
    assert it.plan() == ([], [])
    assert not any(it.world.could_start(it.requests[n]) for n in it.queued if it.requests[n].spot)


@pytest.mark.parametrize("seed", range(25))
def test_every_victim_was_needed_and_spot_work_keeps_no_guaranteed_work_out(seed):
    it = Fleet(seed)
    for step in range(15):
        for _ in range(3):
            it.submit_any(odds_of_spot=1)
        it.end_any()
        it.plan()
        asked = replace(random_request(it.rng, f"sure{step}", it.shapes, 0), quotas=())
        before, firm = World(), World()
        before.nodes = firm.nodes = it.world.nodes
        before.bookings = dict(it.world.bookings)
        firm.bookings = {name: b for name, b in before.bookings.items() if not b.spot}
        it.submit(asked)
        bookings, preemptions = it.plan()
        booking = next((b for b in bookings + it.settle() if b.id == asked.id), None)
        assert bool(booking) == bool(firm.could_start(asked))
        if not booking:
            assert not preemptions
            it.scheduler.withdraw(asked.id)
            it.queued.remove(asked.id)
        elif preemptions:
            assert not before.fits(asked, booking.option)
            victims = {victim for victim, _ in preemptions}
            for spared in victims:
                world = World()
                world.nodes = before.nodes
                gone = victims - {spared}
                world.bookings = {n: b for n, b in before.bookings.items() if n not in gone}
                with pytest.raises(AssertionError):
                    world.admit(asked, booking)


@pytest.mark.parametrize("seed", range(15))
def test_nothing_is_overbooked_while_nodes_change_and_requests_go_in_mid_preemption(seed):
    it = Fleet(seed)
    for step in range(70):
        roll, it.now = it.rng.random(), it.now + MINUTE
        if roll < 0.1:
            it.put_node(it.rng.choice(NODE_NAMES))
        elif roll < 0.2 and it.queued:
            name = it.rng.choice(sorted(it.queued))
            it.queued.remove(name)
            it.scheduler.withdraw(name)
        elif roll < 0.27:
            shape = replace(it.rng.choice(it.shapes), members=1)
            begins = it.now + it.rng.choice([0, 10 * MINUTE, 2 * HOUR])
            booked = Earmark(str(step), "org0", "group0", shape, 2, begins, begins + 15 * MINUTE)
            it.scheduler.put_earmark(booked)
        elif roll < 0.45:
            it.end_any()
        else:
            it.submit_any(odds_of_spot=0.5)
        it.plan()
        for name in sorted(it.queued)[:3]:
            assert it.scheduler.explain(name, it.now).message


@pytest.mark.parametrize("seed", range(15))
def test_gangs_that_each_want_most_of_the_fleet_never_deadlock(seed):
    """Something runs for as long as anything waits, and in the end all have run."""
    rng = random.Random(seed)
    scheduler = fleet(*(node(f"n{n}", 2) for n in range(4)))
    waiting, running = {}, []
    for step in range(200):
        if step < 40:
            owner, cards = tenant(f"user{rng.randrange(4)}"), rng.choice([1, 2])
            members = rng.randint(1, 8 // cards)
            gang = request(str(step), whole(cards), members=members, by=owner, at=step)
            waiting[gang.id] = gang = spot(gang) if rng.random() < 0.3 else gang
            scheduler.enqueue(replace(gang, priority=rng.choice([0, 0, 1])))
        if running and rng.random() < 0.6:
            scheduler.release(running.pop(rng.randrange(len(running))), step)
        for booking in scheduler.plan(step):
            assert len(set(booking.placements)) == waiting.pop(booking.id).shape.members
            running.append(booking.id)
        assert running or not waiting
    assert not waiting


@pytest.mark.parametrize("seed", range(15))
def test_every_seat_that_was_held_is_there_when_its_time_comes(seed):
    it, begins = Fleet(seed), 6 * HOUR
    seat = replace(part(0, model="A"), vram_mib=250, cores=2500, cpu_milli=500, memory_mib=500)
    for number in range(2):
        times = begins + number * HOUR, begins + (2 * number + 2) * HOUR
        it.scheduler.put_earmark(
            Earmark(f"c{number}", "uni", f"c{number}", Shape((seat,)), 5, *times)
        )
    it.plan()
    seats = it.scheduler.seats_held(0)
    for it.now in range(0, begins + 2 * HOUR, 15 * MINUTE):
        for name, booking in list(it.world.bookings.items()):
            if booking.ends_by is not None and booking.ends_by <= it.now:
                it.end(name)
        group = {begins: "c0", begins + HOUR: "c1"}.get(it.now)
        for n in range(seats.get(group, 0)):
            it.submit(
                Request(f"{group}-{n}", Shape((seat,)), it.now, Tenant("uni", group, f"s{n}"))
            )
        for _ in range(2):
            it.submit_any(odds_of_spot=0.3)
        it.settle()
        assert not [name for name in it.queued if name.startswith("c")]
        it.end_any()
