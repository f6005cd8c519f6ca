"""The store of metrics beside a plain list of every sample, and its size over a long time."""

from collections import defaultdict
from random import Random
from statistics import fmean

import pytest
from sqlalchemy import func, select

from aliquot.model.clock import DAY, HOUR, MINUTE, SECOND
from aliquot.server.monitoring.store import Sample
from aliquot.server.monitoring.store_tables import TIERS, frames, subjects
from tests.support.world import World

PACE = TIERS[0].step


def a_session(number, cpus):
    labels = {"session": f"s{number}", "organization_id": "org"}
    return Sample(labels, {} if cpus is None else {"session_cpu": cpus})


def stored(world, query):
    with world.server.monitor.store.annex.read() as connection:
        return connection.scalar(query)


def test_every_tier_agrees_with_the_samples_while_sessions_come_and_go(world):
    random, alive, serial, taken = Random(7), set(), 0, []
    for _ in range(120):
        world.now += random.choice([10 * SECOND] * 6 + [MINUTE, 7 * MINUTE, 50 * MINUTE])
        alive = {number for number in alive if random.random() > 0.2}
        if serial < 50 and random.random() < 0.45:
            alive.add(serial := serial + 1)
        cpus = {number: random.choice([None, 0, random.uniform(0, 64)]) for number in alive}
        samples = [a_session(*each) for each in cpus.items()]
        world.server.monitor.store.add(world.now, {"session": samples}, PACE)
        taken += [(world.now, *each) for each in cpus.items() if each[1] is not None]
        if random.random() < 0.03:
            world.restart_server()

    steps = set()
    for last in ("1h", "6h", "2d", "31d"):
        for peak, fold in ((False, fmean), (True, max)):
            options = {"by": "session", "combine": "mean", "limit": 50, "peak": peak}
            chart = world.admin.metrics.query("session_cpu", last=last, **options)
            expected = defaultdict(list)
            for at, number, value in taken:
                if (step := at // SECOND - at // SECOND % chart.step_seconds) >= chart.times[0]:
                    expected[f"s{number}", step].append(value)
            found = {
                (line.name, at): value
                for line in chart.lines
                for at, value in zip(chart.times, line.values, strict=True)
                if value is not None
            }
            assert found == pytest.approx({k: fold(v) for k, v in expected.items()}, rel=5e-4)
            steps.add(chart.step_seconds)
    assert len(steps) == 4
    assert stored(world, select(func.max(subjects.c.slot))) < serial / 2


def test_history_stops_growing_once_the_oldest_tier_is_full(tmp_path):
    with World(tmp_path, nodes=[]) as world:
        sizes = []
        for number in range(60):
            world.now += 20 * DAY
            samples = {"session": [a_session(number, 1)]}
            world.server.monitor.store.add(world.now, samples, PACE)
            sizes.append(
                [stored(world, select(func.count()).select_from(t)) for t in (frames, subjects)]
            )
        assert sizes[5][0] < sizes[25][0]
        assert sizes[25:] == [sizes[25]] * 35


def test_past_its_limit_the_oldest_history_goes_early(tmp_path):
    random = Random(1)
    with World(tmp_path, nodes=[], max_metrics_mib=1) as world:
        for _ in range(100):
            world.now += HOUR
            names = ("node_up", "node_cpu", "node_memory", "node_disk")
            nodes = [
                Sample({"node": str(number)}, {name: random.random() for name in names})
                for number in range(512)
            ]
            world.server.monitor.store.add(world.now, {"node": nodes}, PACE)
        assert 2**19 < stored(world, select(func.sum(func.length(frames.c.data)))) < 2**20
        (line,) = world.admin.metrics.query("node_cpu", last="99h").lines
        assert (line.values[0], None in line.values[-24:]) == (None, False)
