import pytest

from aliquot.server.db.replicas import BEAT_MS, DEAD_AFTER_MS, Replica
from tests.support.world import World


@pytest.fixture
def world(tmp_path):
    with World(tmp_path / "world", "postgresql") as made:
        yield made


def test_a_server_that_wrongly_believes_it_leads_admits_nothing(world):
    leadership = world.server.database.leadership
    leadership.is_contested, leadership.epoch = True, 0
    world.sql("UPDATE lease SET epoch = 1")
    session = world.admin.sessions.start(preset="L")

    world.server.dispatcher.step(world.now)
    assert world.sql("SELECT id FROM runs") == []

    leadership.epoch = 1
    world.settle()
    assert world.get(session).state == "running"


def test_a_server_that_was_frozen_inside_a_beat_takes_no_other_for_dead(world):
    world.sql("INSERT INTO replicas (id, beat) VALUES ('srv-other', 1)")
    world.sql("UPDATE lease SET holder = 'srv-other'")
    replica, began = Replica(world.server.database), world.now
    try:
        world.now += 2 * DEAD_AFTER_MS
        replica.step(began)
        replica.step(world.now)
        assert world.sql("SELECT holder FROM lease") == [("srv-other",)]

        world.now += DEAD_AFTER_MS + BEAT_MS
        replica.step(world.now)
        assert world.server.database.leadership.is_presumed
    finally:
        replica.leave()
