"""What an operator's restart, or a database that was away, must not change."""

import pytest
from sqlalchemy import text

from aliquot.model.clock import MINUTE, SECOND
from aliquot.model.errors import UnavailableError
from aliquot.operator.activity import Activity
from aliquot.runtimes.interface import Sample


def watch(world, session, *cpu_milli):
    """A new operator looks once, and then once a minute. Returns the idle seconds then shown."""
    activity, run = Activity(), world.cluster.run_of(session)
    for used in (None, *cpu_milli):
        world.now += 0 if used is None else MINUTE
        samples = {run.spec.id: Sample(cpu_milli=used, card_percent=0)}
        report = world.cluster.next_report(heartbeat=True)
        report.measures = activity.measure([run.report(world.now)], samples, set(), world.now)
        assert world.cluster.send(report).stored
    return world.get(session).usage.idle_seconds


def test_a_restart_of_the_operator_neither_resets_the_idle_clock_nor_adds_to_it(world):
    session = world.start(world.user("ada"))
    assert watch(world, session, 0, 0, 0) == 180
    world.now += 20 * SECOND
    assert watch(world, session, 0, 0) == 300
    assert watch(world, session) == 300
    assert watch(world, session, 0, 1000, 0) == 60

    world.now += 5 * MINUTE  # in which it may have worked
    assert watch(world, session, 0) == 60


def test_a_cluster_is_not_called_silent_for_the_time_that_the_database_was_away(world):
    world.now += 5 * MINUTE
    database = world.server.database
    failing = "SELECT * FROM gone"
    if database.engines.is_shared:
        failing = "SELECT pg_terminate_backend(pg_backend_pid())"
    with pytest.raises(UnavailableError), database.write() as tx:
        tx.db.execute(text(failing))

    world.server.housekeeping.step(world.now)
    assert world.admin.clusters.list()[0].state == "ready"
    world.now += 2 * MINUTE
    world.server.housekeeping.step(world.now)
    assert world.admin.clusters.list()[0].state == "unreachable"
    world.cluster.report()
