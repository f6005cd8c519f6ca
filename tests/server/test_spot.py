"""Spot sessions, and node pools that oversell and lend."""

from aliquot.model.clock import HOUR, MINUTE, SECOND
from tests.support.world import a_node, refused


def test_guaranteed_work_takes_the_room_once_and_the_victim_pays_only_for_its_runs(world):
    ada, eve = world.user("ada"), world.user("eve", "rival/lab")
    world.admin.offerings.update("A100", spot_factor=0.3)
    victim, later = (world.run(ada, gpus=2, spot=True) for _ in range(2))
    assert (victim.state, victim.price_per_hour, later.state) == ("running", "0.6", "queued")
    world.advance(HOUR, every=20 * MINUTE)

    sure = eve.sessions.run(["train"], gpus=1)
    world.schedule()
    assert (ada.sessions.get(victim).state, ada.sessions.get(victim).reason) == (
        "pausing",
        "preempted",
    )
    assert eve.sessions.get(sure).wait.reason == "preempting"
    world.restart_server()
    assert (world.get(sure).state, world.get(sure).price_per_hour) == ("running", "1")
    victim = world.get(victim)
    assert (victim.state, victim.reason, victim.wait.position) == ("queued", "preempted", 1)
    assert "the most free is 1" in victim.message

    world.advance(HOUR, every=20 * MINUTE)
    world.cluster.end(sure)
    assert (world.get(victim).state, world.get(later).state) == ("running", "queued")
    world.advance(30 * MINUTE)
    world.cluster.end(victim)
    victim = world.get(victim)
    assert (victim.reason, victim.runs, victim.cost) == ("completed", 2, "0.9")
    assert len(world.admin.audit.list(action="session.preempt")) == 1


def test_a_stop_in_mid_preemption_is_obeyed_on_either_side(world):
    ada = world.user("ada")
    with refused("invalid", "spot_factor"):
        world.admin.offerings.update("A100", spot_factor=1.5)
    victim = world.start(ada, gpus=2, spot=True)
    sure = ada.sessions.run(["train"], gpus=2)
    world.schedule()
    ada.sessions.stop(sure)
    assert (world.get(victim).state, world.get(victim).runs) == ("running", 2)

    sure = ada.sessions.run(["train"], gpus=2)
    world.schedule()
    ada.sessions.stop(victim)
    assert (world.get(victim).state, world.get(sure).state) == ("terminated", "running")


def test_spot_work_uses_a_pool_granted_to_others_until_they_want_it(world):
    ada, eve = world.user("ada"), world.user("eve", "rival/lab")
    world.admin.node_pools.create("theirs", core_ratio=2)
    world.admin.nodes.update("node-1", pool="theirs")
    world.admin.policies.set("rival", node_pools=["theirs"])
    with refused("never_fits"):
        ada.sessions.run(["train"])
    borrower = world.run(ada, gpus=2, spot=True)
    assert borrower.state == "running"
    assert world.run(eve, preset="S").state == "running"
    assert world.get(borrower).reason == "preempted"


def test_a_pool_oversells_cores_but_not_vram_and_says_so(world):
    ada = world.user("ada")
    world.cluster.nodes["node-1"] = a_node(cards=1)
    world.settle()
    world.admin.node_pools.create("dense", core_ratio=1.5)
    world.admin.nodes.update("node-1", pool="dense")
    size = {"vram": "12GiB", "cores": 50, "cpu": 1, "memory": "1GiB"}
    assert ada.sessions.quote(**size).oversold.core_ratio == 1.5
    sessions = [world.run(ada, **size) for _ in range(4)]
    assert [it.state for it in sessions] == ["running"] * 3 + ["queued"]
    assert sessions[0].oversold.core_ratio == 1.5
    world.admin.node_pools.update("dense", core_ratio=4)
    assert world.get(sessions[3]).message == "Needs 12 GiB on one A100; the most free is 4 GiB."
    world.admin.node_pools.update("dense", core_ratio=1)
    assert world.problems() == []
    world.sql("UPDATE runs SET oversold = NULL")
    assert world.problems() == ["card 0 of node-1 is overbooked"]
    world.ends_with_check = False


def test_a_pool_oversells_no_further_than_hami_is_set_to(world):
    node = a_node(cards=1)
    node.cards[0].core_scaling = 1
    world.cluster.nodes["node-1"] = node
    world.settle()
    world.admin.node_pools.create("dense", core_ratio=2, lend_unused=True)
    world.admin.nodes.update("node-1", pool="dense")
    ada = world.user("ada")
    first, second = (world.run(ada, vram="1GiB", cores=60, cpu=1) for _ in range(2))
    assert (first.oversold, second.state) == (None, "queued")


def test_what_a_session_leaves_unused_is_lent_and_taken_back(world):
    ada = world.user("ada")
    world.cluster.nodes["node-1"] = a_node(cards=1)
    world.settle()
    world.admin.node_pools.create("lending", lend_unused=True)
    world.admin.nodes.update("node-1", pool="lending")
    size = {"vram": "10GiB", "cores": 90, "cpu": 60, "memory": "1GiB"}
    owner, borrower = world.run(ada, **size), world.run(ada, **size, spot=True)
    world.cluster.set_activity(owner)
    world.advance(15 * MINUTE, every=5 * MINUTE)
    assert world.get(borrower).state == "running"
    assert world.cluster.run_of(borrower).spec.members[0].borrows
    assert not world.problems()
    world.restart_server()
    world.advance(10 * SECOND)
    assert (world.get(borrower).state, world.get(borrower).runs) == ("running", 1)

    world.cluster.set_activity(owner, card="busy", cpu="busy")
    world.advance(10 * SECOND)
    assert (world.get(borrower).state, world.get(borrower).reason) == ("queued", "preempted")
    world.cluster.set_activity(owner)
    world.advance(15 * MINUTE, every=5 * MINUTE)
    assert world.get(borrower).state == "running"
    world.admin.node_pools.update("lending", lend_unused=False)
    assert world.get(borrower).reason == "preempted"
