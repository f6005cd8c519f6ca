"""One tenant's flood does not starve another. These go by order, never by time."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial

import pytest

from aliquot.server.db.database import WORKERS
from aliquot.server.db.turns import OrderedLock, Party, Threads
from aliquot.server.identity import sign_in
from tests.support.waiting import wait_until
from tests.support.world import World


def test_tenants_take_turns_and_so_do_the_members_of_each():
    threads, go, order = Threads("test", 1), threading.Event(), []
    threads.submit(go.wait, Party("x", "0"))
    for name in ["a1", "a1", "a1", "a2", "a3", "b1", "b1"]:
        threads.submit(partial(order.append, name), Party(*name))
    threads.submit(partial(order.append, "gone"), Party("c", "1")).cancel()
    go.set()
    threads.shutdown()
    assert order == ["a1", "b1", "a2", "b1", "a3", "a1", "a1"]


def test_a_lock_goes_to_whoever_asked_first_and_not_back_to_its_holder():
    lock, order = OrderedLock(), []

    def take(name):
        with lock:
            order.append(name)

    with ThreadPoolExecutor(3) as pool:
        with lock:
            for number in range(3):
                pool.submit(take, number)
                wait_until(lambda asked=number + 2: len(lock._waiting) == asked)
        take("holder")
    assert order == [0, 1, 2, "holder"]


@pytest.fixture
def flooded(tmp_path):
    with World(tmp_path) as world:
        world.flooders = [world.user(f"user{number}", "loud/all") for number in range(6)]
        world.quiet = world.user("ada")
        for client in (*world.flooders, world.quiet):
            client.secrets.list()
        yield world


def waiting_in(line):
    members = list(line._tenants.values())
    return sum(len(items) for some in members for items in list(some.values()))


@contextmanager
def writer_busy(world):
    go = threading.Event()
    with ThreadPoolExecutor(40) as pool:
        world.server.database.writer.submit(go.wait)
        try:
            yield pool
        finally:
            go.set()


def test_an_organization_of_many_users_cannot_take_every_thread(flooded):
    database, go = flooded.server.database, threading.Event()
    loud = flooded.sql("SELECT organization_id, id FROM users WHERE email LIKE '%@loud.test'")
    stuck = [database.workers.submit(go.wait, Party(*user)) for user in loud * 5]
    try:
        assert flooded.quiet.secrets.list() == []
        flooded.cluster.exchange()
        with ThreadPoolExecutor(1) as pool:
            behind = pool.submit(flooded.flooders[0].secrets.list)
            wait_until(lambda: waiting_in(database.workers._line) == len(stuck) - 4 + 1)
            go.set()
            assert behind.result() == []
    finally:
        go.set()


def test_probes_and_the_sign_in_page_pass_the_passwords_of_their_own_address(flooded):
    line, wrong = flooded.server.database.workers._line, {"email": "a@b.test", "password": "x"}
    with ThreadPoolExecutor(3) as pool, sign_in._hashing, sign_in._hashing:
        for _ in range(3):
            pool.submit(flooded.api, "POST", "/sign-in", None, json=wrong)
        wait_until(lambda: waiting_in(line) == 1)
        for path in ("/healthz", "/api/v1/sign-in/options"):
            assert flooded.request("GET", path, None).status_code == 200


def test_a_write_and_a_clusters_report_pass_a_flood_of_writes(flooded):
    line = flooded.server.database.writer._line
    with writer_busy(flooded) as pool:
        for number in range(30):
            pool.submit(flooded.flooders[number % 6].secrets.set, f"S{number}", "x")
        wait_until(lambda: waiting_in(line) == 30)
        pool.submit(flooded.quiet.secrets.set, "QUIET", "x")
        wait_until(lambda: waiting_in(line) == 31)
        pool.submit(flooded.cluster.report, heartbeat=True)
        wait_until(lambda: waiting_in(line) == 32)
        order = list(line._tenants)
    actors = flooded.sql("SELECT actor FROM audit WHERE action = 'secret.set' ORDER BY id")
    assert (len(actors), actors.index((flooded.quiet.email,))) == (31, 1)
    assert [tenant[:3] for tenant in order] == ["org", "org", "clu"]


@pytest.mark.parametrize("spoiler", [{}, {"gpus": 3}])
def test_a_submission_passes_a_flood_of_them_even_if_one_is_refused(flooded, spoiler):
    line = flooded.server.app.state.batcher._line
    with writer_busy(flooded) as pool:
        pool.submit(flooded.flooders[0].sessions.start, **spoiler)
        wait_until(lambda: waiting_in(line) == 1)
        for number in range(30):
            pool.submit(flooded.flooders[number % 6].sessions.start)
        wait_until(lambda: waiting_in(line) == 31)
        quiet = pool.submit(flooded.quiet.sessions.start)
        wait_until(lambda: waiting_in(line) == 32)
    ids = flooded.sql("SELECT id FROM sessions ORDER BY serial")
    assert (len(ids), ids.index((quiet.result().id,))) == (32 - len(spoiler), 1 - len(spoiler))


def test_a_flood_in_the_queue_does_not_keep_the_next_cards_from_another_tenant(flooded):
    for number in range(60):
        flooded.flooders[number % 6].sessions.run(["train"], gpus=1)
    flooded.settle()
    flooded.advance(60_000)
    theirs = [flooded.quiet.sessions.run(["train"], gpus=1) for _ in range(2)]
    flooded.cluster.end(flooded.admin.sessions.list(all_users=True, state="running")[0])
    assert [flooded.get(job).state for job in theirs] == ["running", "queued"]


def test_the_scheduler_goes_on_while_every_worker_holds_a_connection(world):
    """They may all be waiting for it, as they do while it loads a large fleet."""
    session = world.user("ada").sessions.start(preset="S")
    with ExitStack() as workers:
        for _ in range(WORKERS):
            workers.enter_context(world.server.database.read())
        world.schedule()
    assert world.get(session).state != "queued"
