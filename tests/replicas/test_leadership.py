import pytest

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
