"""A server with no node of its own still warns of its disk."""

from aliquot.model.clock import MINUTE
from tests.support.monitoring import sample


def test_a_lone_server_watches_the_disk_under_its_database(world, tmp_path):
    world.server.own_disk.folder = tmp_path
    world.admin.alert_rules.update("server-disk-filling", threshold=0)
    for _ in range(3):
        sample(world, after=MINUTE)
        world.server.watch.step(world.now)
    (alert,) = world.admin.alerts.list()
    assert (alert.rule, alert.state) == ("server-disk-filling", "firing")
    assert str(tmp_path) in alert.summary
