"""Work that must not grow with the number of other people, counted in SQLite's own steps."""

from collections import Counter

import pytest
from sqlalchemy import event

from aliquot.model.clock import MINUTE, SECOND
from aliquot.server.dispatch import operators
from tests.support.world import World, a_node

STRANGERS = 120
PAGE = "limit=3"
LISTS = ("sessions?all_users=true&", "sessions?all_users=true&terminated=true&", "queue?")
LISTS += ("volumes?all_users=true&", "users?", "audit?")
CALLS = [
    *(("member", path) for path in ("me", "wallet", "sessions", "volumes", "apps")),
    *(("member", path) for path in ("wallet/statement", "metrics/latest", "availability")),
    *((role, path + PAGE) for role in ("group", "organization", "platform") for path in LISTS),
    *((role, f"credits/wallets?{PAGE}") for role in ("group", "organization")),
]
LOOPS = ("heartbeat", "sample", "fleet map")


def enrol(world, group, count):
    people = [world.user(f"user{number}", group) for number in range(count)]
    for person in people:
        person.sessions.start(gpus=0, cpu_milli=100, memory_mib=100)
    world.settle()
    return people


def counting(world):
    """Returns what runs a function, with nothing cached, and counts its statements and steps."""
    counts = Counter()

    def before_statement(connection, *_):
        counts["statements"] += 1
        raw = connection.connection.dbapi_connection
        raw.set_progress_handler(lambda: counts.update(["steps"]), 1)

    def work_of(function):
        with world.server.database.write() as tx:
            tx.unsettle()
        counts.clear()
        function()
        return counts.copy()

    for engines in (world.server.database.engines, world.server.monitor.store.annex._engines):
        for engine in (engines.reader, engines.writer):
            event.listen(engine, "before_cursor_execute", before_statement)
    return work_of


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    """By call or loop: before and after another organization has come."""
    with World(tmp_path_factory.mktemp("growth"), nodes=[a_node()]) as world:
        member = enrol(world, "acme/vision", 5)[0]
        session = member.sessions.list()[0]
        keys = {"member": member, "platform": world.admin}
        keys |= {it: world.user(it, role=f"{it}_admin") for it in ("group", "organization")}
        chart = {"queries": [{"metric": "session_cpu", "where": {"session": session.id}}]}

        def asking(role, path, method="GET", **parts):
            return lambda: world.api(method, f"/{path}", keys[role], **parts).raise_for_status()

        functions = {
            "heartbeat": lambda: world.cluster.report(heartbeat=True),
            "sample": lambda: world.server.monitor.step(world.now),
            "fleet map": asking("platform", "fleet/map"),
            **{f"{role} {path}": asking(role, path) for role, path in CALLS},
            **{f"{role} chart": asking(role, "metrics/query", "POST", json=chart) for role in keys},
        }

        def measure():
            world.restart_server()
            world.schedule()
            world.now += 10 * SECOND
            world.server.monitor.step(world.now)
            world.now += 10 * SECOND
            work_of = counting(world)
            counted = {name: work_of(function) for name, function in functions.items()}
            world.restart_server()
            return counted

        before = measure()
        enrol(world, "other/lab", STRANGERS)
        after = measure()
    return {name: (before[name], after[name]) for name in functions}


def test_no_call_or_loop_makes_a_query_for_each_person(work):
    grown = {
        name: after["statements"] - before["statements"] for name, (before, after) in work.items()
    }
    assert {name: more for name, more in grown.items() if more > 10} == {}


def test_no_call_reads_through_what_other_people_have(work):
    grown = {name: after["steps"] - before["steps"] for name, (before, after) in work.items()}
    # Passing over a row takes three steps at the least.
    assert {name for name, more in grown.items() if more >= 3 * STRANGERS} == set(LOOPS), grown


def test_a_heartbeat_in_parts_reaches_every_run_under_its_own_rules(world, monkeypatch):
    monkeypatch.setattr(operators, "MEASURES_AT_ONCE", 2)
    groups = ("acme/vision", "acme/vision", "acme/speech", "acme/speech", "other/lab")
    people = [world.user(f"user{number}", group) for number, group in enumerate(groups)]
    for target, timeout in (("acme", "4m"), ("acme/speech", "8m"), (people[3].email, "2m")):
        world.admin.policies.set(target, idle_timeout=timeout)
    sessions = [world.start(person, preset="S") for person in people]
    for session in sessions:
        world.cluster.set_activity(session)

    world.advance(10 * MINUTE, every=30 * SECOND)

    assert [world.get(it).running_seconds for it in sessions] == [240, 240, 480, 120, 600]


def test_the_rest_of_a_heartbeat_gives_way_to_a_newer_one(world, monkeypatch):
    monkeypatch.setattr(operators, "MEASURES_AT_ONCE", 1)
    ada, write = world.user("ada"), operators.write
    sessions = [world.start(ada), world.start(ada)]
    older = world.cluster.next_report(heartbeat=True)
    for session in sessions:
        world.cluster.set_activity(session)
    world.now += MINUTE
    newer = world.cluster.next_report(heartbeat=True)

    async def overtaken(database, function):
        monkeypatch.setattr(operators, "write", write)
        stored = await write(database, function)
        await operators.store_report(database, world.cluster.operator_key, newer)
        return stored

    monkeypatch.setattr(operators, "write", overtaken)
    world.cluster.send(older)

    assert [world.get(it).usage.idle_seconds for it in sessions] == [60, 60]
