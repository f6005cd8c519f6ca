from aliquot.model.clock import HOUR
from aliquot.model.sync import MemberReport, VolumeReport
from tests.support.world import a_node, refused


def add_nodes(world, *names, **fields):
    world.cluster.nodes |= {name: a_node(name, **fields) for name in names}
    world.settle()


def test_a_gang_is_quoted_placed_and_billed_as_all_its_members(world):
    add_nodes(world, "node-2")
    ada = world.user("ada")

    quote = ada.sessions.quote(["train"], kind="job", members=2, gpus=2)
    gang = world.run(ada, members=2, gpus=2)

    assert (quote.members, quote.gpus, quote.price_per_hour) == (2, 2, "4")
    assert quote.placements == gang.placements
    assert [(p.rank, len(p.cards)) for p in gang.placements] == [(0, 2), (1, 2)]
    assert {p.node for p in gang.placements} == {"node-1", "node-2"}
    assert len(set(gang.cards)) == 4
    assert gang.message == "Running on {} and {}.".format(*(p.node for p in gang.placements))
    world.advance(HOUR)
    world.cluster.end(gang)
    assert world.get(gang).cost == "4"


def test_a_gang_holds_no_card_until_all_its_members_fit(world):
    ada = world.user("ada")
    other = world.run(ada, gpus=1)

    gang = world.run(ada, members=2, gpus=1)
    assert (gang.state, gang.placements) == ("queued", [])
    assert sum(card.vram_used_mib > 0 for card in world.admin.nodes.list()[0].cards) == 1

    world.cluster.end(other)
    assert world.get(gang).state == "running"


def test_a_gang_that_no_cluster_could_hold_is_refused_at_once(world):
    add_nodes(world, "node-2")
    world.add_cluster("other", [a_node("far", cards=3)])
    ada = world.user("ada")

    with refused("never_fits", "5 members of this size in one cluster, but the most that one"):
        ada.sessions.run(["train"], members=5, gpus=1)
    with refused("never_fits", "could hold is 16"):
        ada.sessions.run(["train"], members=17, preset="L")
    for count in (0, -1, 1025):
        with refused("invalid", "members"):
            ada.sessions.run(["train"], members=count)
    world.admin.policies.set(ada.email, max_vram="50GiB")
    with refused("over_quota"):
        ada.sessions.run(["train"], members=2, gpus=1)
    assert world.run(ada, members=4, preset="L").state == "running"


def test_the_member_that_failed_gives_the_exit_code_and_is_named(world):
    gang = world.run(world.user("ada"), members=2, gpus=1)
    world.cluster.end(gang)
    report = world.cluster.next_report()
    report.runs[0].members = [
        MemberReport(rank=0, exit_code=143),
        MemberReport(rank=1, exit_code=3),
    ]
    report.runs[0].failed_member = 1
    world.cluster.send(report)

    ended = world.get(gang)
    assert (ended.reason, ended.exit_code) == ("failed", 3)
    assert ended.message == "Member 1 exited with code 3, which ended the others."


def test_a_gang_leaves_a_home_that_only_one_node_can_mount(world):
    add_nodes(world, "node-2")
    ada = world.user("ada")
    shared = world.run(ada, members=2, preset="S")
    assert [mount.is_home for mount in world.cluster.run_of(shared).spec.mounts] == [True]
    assert shared.warnings == []
    world.cluster.end(shared)

    world.cluster.facts = world.cluster.facts.model_copy(update={"one_node_classes": ["standard"]})
    (home,) = ada.volumes.list()
    world.cluster.volume_reports[home.id] = VolumeReport(id=home.id, state="ready", node="node-1")
    data = ada.volumes.create("data", size="1GiB")
    world.settle()

    gang = world.run(ada, members=2, gpus=2)
    assert gang.state == "running"
    assert world.cluster.run_of(gang).spec.mounts == []
    assert "scratch $HOME" in gang.warnings[0]
    world.cluster.end(gang)

    with refused("never_fits", "The volume data can be on only one node at a time"):
        ada.sessions.run(["train"], members=2, volumes=["data"])
    world.cluster.volume_reports[data.id] = VolumeReport(id=data.id, state="ready", node="node-2")
    world.settle()
    tied = world.run(ada, members=2, preset="S", volumes=["data"])
    assert {placement.node for placement in tied.placements} == {"node-2"}


def test_a_nodes_topology_decides_where_cards_and_members_go(world):
    def wired(name, rack):
        node = a_node(name, cards=4, rack=rack, rdma_domain="hall")
        for card in node.cards:
            card.nvlink, card.numa = card.index % 2, 0
        return node

    nodes = [wired("a", "left"), wired("b", "right"), wired("c", "left")]
    world.cluster.nodes = {node.name: node for node in nodes}
    world.settle()
    ada = world.user("ada")

    gang = world.run(ada, members=2, gpus=4, prefer_same="rack")
    assert {placement.node for placement in gang.placements} == {"a", "c"}
    pair = world.run(ada, gpus=2)
    shown = world.admin.nodes.get("b")
    assert (shown.rack, shown.rdma_domain) == ("right", "hall")
    assert len({card.nvlink for card in shown.cards if card.id in pair.cards}) == 1
    world.cluster.end(gang)
    world.cluster.end(pair)

    assert world.run(ada, members=3, gpus=4, require_same="rack").state == "queued"
    assert world.run(ada, members=3, gpus=4, require_same="rdma").state == "running"
    with refused("invalid", "not both"):
        ada.sessions.run(["train"], members=2, prefer_same="rack", require_same="rdma")
    with refused("invalid", "rack"):
        ada.sessions.run(["train"], members=2, prefer_same="room")


def test_a_ray_cluster_needs_no_command_and_a_ray_job_does(world):
    ada = world.user("ada")

    cluster = world.start(ada, ray=True, members=2, preset="S")

    spec = world.cluster.run_of(cluster).spec
    assert (cluster.ray, spec.ray, spec.command) == (True, True, ["sleep", "infinity"])
    with refused("invalid", "A job needs a command"):
        ada.sessions.run(None, ray=True)
