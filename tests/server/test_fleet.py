"""Sizes, offerings, and nodes that change."""

from aliquot.model.clock import HOUR
from tests.support.world import GIB, a_node, refused


def test_a_size_becomes_amounts_and_a_price_by_its_larger_share(world):
    ada = world.user("ada")
    cases = [
        ({}, (1, 10 * GIB, 25, "0.25")),
        ({"preset": "S"}, (1, 2560, 6.25, "0.0625")),
        ({"vram": "4GiB"}, (1, 4 * GIB, 10, "0.1")),
        ({"vram": "4GiB", "cores": 50}, (1, 4 * GIB, 50, "0.5")),
        ({"vram": "30GiB", "cores": 10}, (1, 30 * GIB, 10, "0.75")),
        ({"gpus": 2}, (2, 40 * GIB, 100, "2")),
        ({"gpus": 0}, (0, 0, 0, "0")),
    ]
    quotes = [ada.sessions.quote(**size) for size, _ in cases]
    found = [(q.gpus, q.vram_mib, q.cores_percent, q.price_per_hour) for q in quotes]
    assert found == [expected for _, expected in cases]


def test_a_request_that_could_never_run_is_refused_with_the_reason(world):
    ada = world.user("ada")
    world.admin.images.create("newest", "example.test/cuda:13", min_cuda="13.0")
    for size, reason in [
        ({"vram": "41GiB"}, "the largest (A100) has 40 GiB"),
        ({"gpus": 3}, "3 cards on one node, but the most is 2"),
        ({"cpu": 65}, "at most 64 CPU"),
        ({"memory": "1TiB"}, "at most 256 GiB"),
        ({"image": "newest"}, "needs CUDA 13.0"),
    ]:
        with refused("never_fits", reason):
            ada.sessions.start(**size)
    world.admin.offerings.update("A100", enabled=False)
    with refused("never_fits", "not on sale"):
        ada.sessions.start(offering="A100")
    assert ada.sessions.list(terminated=True) == []


def test_four_quarters_fit_a_card_that_has_less_than_its_name_says(world):
    world.cluster.nodes = {"t4": a_node("t4", 1, "Tesla T4", vram_mib=15360 - 450)}
    world.settle()
    ada = world.user("ada")
    sessions = [world.start(ada, preset="L") for _ in range(5)]
    assert [session.state for session in sessions] == [*["running"] * 4, "queued"]
    assert 14_900 < sum(session.vram_mib for session in sessions[:4]) <= 14_910


def test_the_cheapest_offering_with_room_and_a_new_enough_driver_is_taken(world):
    world.cluster.nodes["t4"] = a_node("t4", 1, "Tesla T4", vram_mib=15 * GIB, cuda=11080)
    world.settle()
    world.admin.offerings.update("T4", rate="0.2")
    ada = world.user("ada")
    first, second = world.start(ada, gpus=1), world.start(ada, gpus=1)
    assert [(s.offering, s.price_per_hour) for s in (first, second)] == [
        ("T4", "0.2"),
        ("A100", "1"),
    ]
    ada.sessions.stop(first)
    world.admin.offerings.update("T4", min_cuda="12.0")
    assert world.start(ada, gpus=1).offering == "A100"


def test_an_offering_that_was_priced_ahead_is_completed_by_its_first_card(world):
    world.admin.offerings.create("Hopper", model="NVIDIA H100", vram="80GiB", rate=4)
    world.admin.offerings.update("Hopper", cpu_per_card=8)
    world.cluster.nodes["h"] = a_node("h", 2, "NVIDIA H100", vram_mib=81_000)
    world.settle()
    quote = world.admin.sessions.quote(gpus=1, offering="Hopper")
    assert (quote.price_per_hour, quote.vram_mib) == ("4", 81_000)
    assert (quote.cpu_milli, quote.memory_mib) == (8000, 96 * GIB)


def test_an_unhealthy_card_takes_no_new_work_and_foreign_vram_counts_as_taken(world):
    sick, shared = world.cluster.nodes["node-1"].cards
    sick.fault, shared.foreign_vram_mib = "Xid 79", 25 * GIB
    world.settle()
    ada = world.user("ada")
    first, second = world.start(ada, preset="L"), world.start(ada, preset="L")
    assert world.cluster.run_of(first).spec.members[0].cards == [shared.uuid]
    assert "the most free is 5 GiB" in second.message
    sick.fault = None
    assert world.get(second).state == "running"


def test_a_cordoned_node_keeps_its_work_and_a_drained_one_gives_it_up(world):
    ada, nodes = world.user("ada"), world.admin.nodes
    notebook, job = world.start(ada), world.run(ada)
    nodes.cordon("node-1")
    waiting = world.start(ada)
    assert [world.get(s).state for s in (notebook, job, waiting)] == [
        "running",
        "running",
        "queued",
    ]

    assert nodes.drain("node-1").state == "draining"
    assert (world.get(notebook).reason, world.get(job).state) == ("drained", "running")
    world.advance(HOUR)
    nodes.drain("node-1", requeue_jobs=True)
    assert (world.get(job).state, nodes.get("node-1").state) == ("queued", "cordoned")
    nodes.uncordon("node-1")
    assert [world.get(s).state for s in (notebook, job, waiting)] == [
        "paused",
        "running",
        "running",
    ]
    assert (world.get(job).runs, world.get(job).cost) == (2, "0.25")


def test_a_node_that_leaves_and_returns_still_has_its_bookings(world):
    ada = world.user("ada")
    session, waiting = world.start(ada, gpus=2), world.start(ada)
    node = world.cluster.nodes.pop("node-1")
    assert world.get(waiting).wait.reason == "no_node"
    world.restart_server()
    world.settle()
    world.cluster.nodes["node-1"] = node
    assert [world.get(s).state for s in (session, waiting)] == ["running", "queued"]
    ada.sessions.stop(session)
    assert world.get(waiting).state == "running"


def test_a_pool_can_keep_organizations_off_each_others_cards(world):
    world.admin.node_pools.create("apart", separate_organizations=True)
    world.admin.nodes.update("node-1", pool="apart")
    ada, eve = world.user("ada"), world.user("eve", "rival/lab")
    assert world.start(ada, preset="S").cards != world.start(eve, preset="S").cards
    assert world.start(world.admin, preset="S").state == "queued"


def test_a_cluster_that_keeps_nobody_apart_runs_only_platform_admins_sessions(world):
    world.cluster.facts.admins_only = True
    world.settle()
    with refused("admins_only", "--trust-users"):
        world.user("boss", role="organization_admin").sessions.start()
    assert world.start(world.admin).state == "running"
