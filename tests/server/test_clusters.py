"""Several clusters on one server: placement across them, credentials, and a cut-off one."""

import io
import tarfile

from aliquot.model import sync
from aliquot.model.clock import HOUR, MINUTE
from tests.support.world import a_node, refused


def test_work_goes_where_there_is_room_and_then_follows_its_volumes(world):
    world.add_cluster("north")
    world.admin.clusters.update("north", region="arctic")
    ada, bo = world.user("ada"), world.user("bo")
    first = world.start(ada, gpus=2)
    second = world.start(bo, gpus=2)
    assert {first.cluster, second.cluster} == {"main", "north"}

    bo.sessions.stop(second)
    assert world.start(ada, gpus=1).reason == "no_capacity"
    away = world.start(ada, gpus=1, cluster=second.cluster)
    assert (away.state, away.cluster) == ("running", second.cluster)
    assert sorted(v.cluster for v in ada.volumes.list() if v.home) == ["main", "north"]
    assert world.start(ada, preset="cpu", region="Arctic").cluster == "north"

    ada.volumes.create("data", "1GiB", cluster="main")
    with refused("never_fits", "holds its volumes"):
        ada.sessions.start(volumes=["data"], region="arctic")
    with refused("never_fits", "no cluster"):
        ada.sessions.start(region="moon")


def test_a_cut_off_cluster_is_billed_once_and_the_other_carries_on(world):
    north = world.add_cluster("north")
    ada, bo = world.user("ada"), world.user("bo")
    far = world.run(ada, preset="exclusive", cluster="north")
    north.silent = True
    world.advance(30 * MINUTE, every=5 * MINUTE)
    assert (world.get(far).state, world.get(far).reason) == ("running", "unreachable")
    assert world.run(bo, preset="exclusive").cluster == "main"

    north.silent = False
    world.advance(30 * MINUTE, every=5 * MINUTE)
    north.end(far)
    world.settle()
    ended = world.get(far)
    assert (ended.runs, ended.running_seconds * 1000, ended.cost) == (1, HOUR, "1")


def test_old_keys_work_until_a_rotation_is_complete_and_not_after_a_revocation(world):
    cluster = world.cluster
    session = world.run(world.user("ada"))

    def status(key):
        return world.request("GET", sync.DESIRED_PATH, key).status_code

    old, rotated = cluster.operator_key, world.admin.clusters.rotate("main")
    assert status(old) == 200
    cluster.operator_key += "-second"
    cluster.join(rotated.join_token)
    assert (status(old), status(cluster.operator_key)) == (401, 200)

    assert world.admin.clusters.revoke("main").state == "unreachable"
    assert status(cluster.operator_key) == 401
    cluster.operator_key += "-third"
    cluster.join(world.admin.clusters.rotate("main").join_token)
    world.settle()
    assert (world.get(session).state, world.get(session).runs) == ("running", 1)


def test_only_an_unused_cluster_can_be_removed(world):
    world.add_cluster("spare", [a_node("spare-1")])
    world.run(world.user("ada"), cluster="main")
    world.admin.clusters.delete("spare")
    assert [node.name for node in world.admin.nodes.list()] == ["node-1"]
    with refused("has_history", "revoke"):
        world.admin.clusters.delete("main")


def test_the_join_command_installs_a_chart_that_the_server_serves(world):
    made = world.admin.clusters.create("new", gateway_url="https://gpu.example.org")
    words = made.helm_command.split()
    assert {f"joinToken={made.join_token}", "gateway.url=https://gpu.example.org"} <= set(words)
    path = next(word for word in words if word.endswith(".tgz")).split("/", 3)[3]
    with tarfile.open(fileobj=io.BytesIO(world.request("GET", f"/{path}", None).content)) as chart:
        assert "aliquot-cluster/Chart.yaml" in chart.getnames()


def test_a_card_with_fixed_slice_sizes_rounds_up_and_charges_for_that(world):
    node = a_node("npu-1", model="Ascend910B3", vram_mib=65536)
    cards = [card.model_copy(update={"slice_vram_mib": [16384, 32768]}) for card in node.cards]
    world.add_cluster("ascend", [node.model_copy(update={"cards": cards})])
    ada = world.user("ada")

    def given(**size):
        quote = ada.sessions.quote(offering="Ascend910B3", **size)
        return quote.vram_mib, quote.price_per_hour

    assert given(vram="10GiB") == given(preset="S") == (16384, "0.25")
    assert given(vram="40GiB") == (65536, "1")
    assert given(vram="10GiB", gpus=2) == (65536, "2")
    world.admin.policies.set(ada.email, max_vram="12GiB")
    with refused("over_quota", "16 GiB"):
        given(vram="10GiB")
