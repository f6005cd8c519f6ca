"""An offering that costs more in one region than in another."""

from aliquot.client import CLEAR
from aliquot.model.clock import HOUR
from tests.support.world import a_node


def test_work_goes_to_the_cheapest_region_with_room_and_pays_that_regions_rate(world):
    world.add_cluster("oslo", [a_node("oslo-1", cards=1)])
    world.admin.clusters.update("oslo", region="North")
    world.admin.offerings.update("A100", rate=3)
    offering = world.admin.offerings.set_region_rate("A100", "north", 2)
    assert (offering.rate, offering.region_rates) == ("3", {"north": "2"})

    first, second = (world.start(world.user(name), gpus=1) for name in ("ada", "bob"))
    assert [(each.cluster, each.price_per_hour) for each in (first, second)] == [
        ("oslo", "2"),
        ("main", "3"),
    ]

    world.admin.offerings.set_region_rate("A100", "NORTH", CLEAR)
    world.advance(HOUR)
    assert world.get(first).cost == "2"
    history = [(change.region, change.rate) for change in world.admin.offerings.rates("A100")]
    assert history == [("north", None), ("north", "2"), (None, "3"), (None, "1")]
