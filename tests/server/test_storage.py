"""Volumes, their quotas, and storage pools."""

from aliquot.model.clock import DAY, SECOND
from aliquot.model.sync import VolumeReport
from tests.support.world import GIB, a_node, refused


def mounts(world, session):
    return [(m.name, m.is_home, m.read_only) for m in world.cluster.run_of(session).spec.mounts]


def test_each_user_gets_one_home_whatever_their_name(world):
    names = ["a" * 79 + "1", "a" * 79 + "2", "王芳", "李娜", "josé", "_kim", "root"]
    clients = [world.user(name) for name in names]
    sessions = [client.sessions.start(preset="S") for client in clients]
    assert [world.get(session).owner for session in sessions] == [f"{n}@acme.test" for n in names]
    specs = [world.cluster.run_of(session).spec for session in sessions]
    assert len({spec.mounts[0].volume_id for spec in specs}) == len(names)
    assert all(spec.user_name.isascii() and 0 < len(spec.user_name) <= 32 for spec in specs)
    assert "root" not in {spec.user_name for spec in specs}

    world.admin.groups.update("acme/vision", name="视觉")
    again = world.start(clients[0], preset="S")
    assert world.cluster.run_of(again).spec.mounts == specs[0].mounts


def test_volumes_are_made_and_grown_only_within_quota(world):
    ada, bob = world.user("ada"), world.user("bob")
    world.admin.policies.set("acme/vision", max_volume="10GiB", total_volume="15GiB")
    ada.volumes.create("data", "6GiB")
    with refused("name_taken"):
        ada.volumes.create("DATA", "1GiB")
    with refused("insufficient_space", "has 4 GiB of 10 GiB left"):
        ada.volumes.create("more", "5GiB")
    with refused("invalid", "can only grow"):
        ada.volumes.grow("data", "5GiB")
    assert ada.volumes.grow("data", "10GiB").size_mib == 10 * GIB
    with refused("insufficient_space", "needs a home volume"):
        ada.sessions.start()
    with refused("insufficient_space", "acme/vision has 5 GiB"):
        bob.volumes.create("data", "6GiB")
    world.start(bob)
    assert bob.volumes.get("home").size_mib == 2560


def test_a_storage_pool_limits_who_may_use_it_and_how_much(world):
    ada, eve = world.user("ada"), world.user("eve", "rival/lab")
    with refused("invalid", "it has standard"):
        world.admin.storage_pools.create("fast", storage_class="nvme")
    world.admin.storage_pools.create("fast", capacity="2GiB", tenant="acme")
    assert ada.volumes.create("data", "2GiB").pool == "fast"
    with refused("not_found"):
        eve.volumes.create("data", "1GiB", pool="fast")
    ada.volumes.delete("data")
    with refused("insufficient_space", "the storage pool fast"):
        ada.volumes.create("more", "1GiB", pool="fast")
    with refused("not_empty"):
        world.admin.storage_pools.delete("fast")


def test_a_volume_in_use_cannot_be_deleted_even_while_its_session_is_paused(world):
    ada = world.user("ada")
    ada.volumes.create("data", "1GiB")
    session = world.start(ada, volumes=["data"])
    assert mounts(world, session) == [("home", True, False), ("data", False, False)]
    ada.sessions.pause(session)
    world.settle()
    for name in ("data", "home"):
        with refused("volume_in_use", session.id):
            ada.volumes.delete(name)
    ada.sessions.stop(session)
    assert ada.volumes.delete("data").state == "deleted"
    with refused("not_found"):
        ada.sessions.start(volumes=["data"])


def test_a_deleted_home_is_not_taken_for_the_one_that_replaced_it(world):
    ada = world.user("ada")
    for _ in range(3):
        ada.sessions.stop(world.start(ada))
        world.settle()
        ada.volumes.delete("home")
    session = world.start(ada)
    used = sorted((volume.state, volume.used_by) for volume in ada.volumes.list(deleted=True))
    assert used == [*[("deleted", [])] * 3, ("ready", [session.id])]


def test_a_deleted_volume_can_be_brought_back_for_seven_days_and_is_then_removed(world):
    ada = world.user("ada")
    kept, lost = ada.volumes.create("kept", "1GiB"), ada.volumes.create("lost", "1GiB")
    for name in ("kept", "lost"):
        ada.volumes.delete(name)
    ada.volumes.create("kept", "1GiB")
    world.advance(7 * DAY - SECOND)
    assert {volume.want for volume in world.cluster.volumes.values()} == {"present"}
    with refused("name_taken"):
        ada.volumes.restore("kept")
    world.admin.policies.set(ada.email, max_volume="1GiB")
    with refused("insufficient_space"):
        ada.volumes.restore("kept", name="older")
    world.admin.policies.unset(ada.email, "max_volume")
    assert ada.volumes.restore("kept", name="older").id == kept.id

    world.now += SECOND
    with refused("too_late"):
        ada.volumes.restore("lost")
    world.advance(SECOND)
    assert [v.id for v in world.cluster.volumes.values() if v.want == "deleted"] == [lost.id]
    assert lost.id not in [volume.id for volume in world.cluster.desired().volumes]
    assert world.admin.storage_pools.list()[0].booked_mib == 2 * GIB


def test_registered_data_is_read_only_for_its_group_and_stays_marked_as_not_ours(world):
    ada, cyd = world.user("ada"), world.user("cyd", "acme/speech")
    world.cluster.facts.runtime = "docker"
    world.settle()
    world.admin.policies.set("acme", total_volume="1GiB")
    with refused("invalid", "absolute"):
        world.admin.volumes.register("corpus", "/data/../etc", group="acme/vision")
    volume = world.admin.volumes.register("corpus", "/data/corpus", group="acme/vision")
    session = world.start(ada, volumes=["corpus"])
    assert mounts(world, session)[1] == ("corpus", False, True)
    with refused("not_found"):
        cyd.sessions.start(volumes=[volume.id])
    with refused("forbidden"):
        ada.volumes.delete("corpus")
    with refused("volume_in_use"):
        world.admin.volumes.delete("corpus")

    ada.sessions.stop(session)
    world.settle()
    world.admin.volumes.delete("corpus")
    with refused("invalid", "The name home is kept"):
        world.admin.volumes.restore("corpus", name="home")
    world.advance(7 * DAY)
    assert world.cluster.volumes[volume.id].source == "/data/corpus"


def test_a_session_on_a_full_volume_starts_and_says_so(world):
    ada = world.user("ada")
    session = world.start(ada)
    home = ada.volumes.get("home")
    full = VolumeReport(id=home.id, state="ready", used_mib=home.size_mib)
    world.cluster.volume_reports[home.id] = full
    ada.sessions.pause(session)
    ada.sessions.resume(session)
    assert world.get(session).state == "running"
    assert "home is full" in world.get(session).warnings[0]
    ada.volumes.grow("home", "30GiB")
    assert world.get(session).warnings == []


def test_sessions_follow_their_volumes_to_a_cluster_and_a_node(world):
    ada = world.user("ada")
    east = world.add_cluster("east", [a_node("east-1"), a_node("east-2")])
    volume = ada.volumes.create("data", "1GiB", cluster="east")
    east.volume_reports[volume.id] = VolumeReport(id=volume.id, state="ready", node="east-2")
    world.settle()
    assert world.start(ada, volumes=["data"], gpus=2).node == "east-2"
    assert world.start(ada, volumes=["data"]).state == "queued"
    with refused("invalid", "one cluster"):
        ada.sessions.start(volumes=["data"], cluster="main")
    assert world.start(ada, cluster="main").node == "node-1"
    assert sorted(v.cluster for v in ada.volumes.list() if v.home) == ["east", "main"]

    east.volume_reports[volume.id] = VolumeReport(id=volume.id, state="failed", message="No disk.")
    world.settle()
    with refused("volume_unavailable", "No disk."):
        ada.sessions.start(volumes=["data"])
