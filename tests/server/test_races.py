"""Starts that are really simultaneous, with the scheduler loop running."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

from aliquot.model.clock import MINUTE
from aliquot.model.errors import ConflictError


def at_once(world, calls):
    """What each call returned, or None if it met a conflict."""
    together = threading.Barrier(len(calls))

    def make(call):
        together.wait()
        try:
            return call()
        except ConflictError:
            return None

    with world.scheduler_thread(), ThreadPoolExecutor(len(calls)) as pool:
        results = list(pool.map(make, calls))
    world.settle()
    return results


def running(world):
    return world.admin.sessions.list(all_users=True, state="running")


def test_simultaneous_starts_against_one_wallet_admit_only_what_it_can_hold(world):
    ada = world.user("ada", credits="0.1875")
    at_once(world, [partial(ada.sessions.start, preset="S")] * 16)
    assert len(running(world)) == 3
    assert [session.wait.reason for session in ada.sessions.queue()] == ["no_credits"] * 13
    assert (ada.credits.wallet().available, ada.credits.wallet().held) == ("0", "0.1875")


def test_simultaneous_starts_against_one_quota_admit_only_what_it_allows(world):
    clients = [world.user("ada"), world.user("bob", "acme/speech")]
    world.admin.policies.set("acme", total_sessions=5)
    at_once(world, [partial(client.sessions.start, preset="S") for client in clients] * 8)
    assert len(running(world)) == 5
    assert [session.wait.reason for session in world.admin.sessions.queue()] == ["over_quota"] * 11


def test_simultaneous_starts_against_one_card_admit_only_what_fits(world):
    world.cluster.nodes["node-1"].cards.pop()
    world.settle()
    clients = [world.user("ada"), world.user("eve", "rival/lab")]
    at_once(world, [partial(client.sessions.start, vram="12GiB") for client in clients] * 8)
    assert len(running(world)) == 3
    assert world.admin.nodes.get("node-1").cards[0].vram_used_mib == 36 * 1024


def test_of_three_users_who_ask_for_a_whole_card_at_once_two_get_one_each(world):
    clients = [world.user(name) for name in ("ada", "bob", "cyd")]
    at_once(world, [partial(client.sessions.start, gpus=1) for client in clients])
    first, second = running(world)
    assert first.cards != second.cards
    assert len(world.admin.sessions.queue()) == 1


def test_a_reclaim_that_races_with_starts_takes_nothing_that_they_hold(world):
    ada = world.user("ada", credits=1)
    start = partial(ada.sessions.start, preset="L")
    reclaim = partial(world.admin.credits.reclaim, "0.25", ada.email)
    reclaims = at_once(world, [start, reclaim] * 6)[1::2]
    assert len(running(world)) + sum(reply is not None for reply in reclaims) == 4


def test_simultaneous_requests_share_neither_a_name_nor_the_last_volume_space(world):
    ada, bob = world.user("ada"), world.user("bob")
    world.admin.policies.set(bob.email, max_volume="3GiB")
    starts = [partial(ada.sessions.start, name="only")] * 8
    volumes = [partial(bob.volumes.create, f"data-{n}", "1GiB") for n in range(8)]
    at_once(world, starts + volumes)
    assert (len(ada.sessions.list()), len(bob.volumes.list())) == (1, 3)


def test_a_second_server_on_the_database_cannot_make_it_admit_too_much(world):
    ada = world.user("ada")
    with closing(world.new_server()) as other, ThreadPoolExecutor(1) as pool:
        stepping = pool.submit(lambda: [other.dispatcher.step(world.now) for _ in range(20)])
        at_once(world, [partial(ada.sessions.start, preset="XL")] * 12)
        stepping.result()
    world.advance(MINUTE)
    assert len(running(world)) == 4
