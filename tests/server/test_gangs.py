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
