from tests.support.world import refused


def test_a_shared_volume_is_read_only_for_the_group_unless_its_owner_says_otherwise(world):
    ada, bo, eve = world.user("ada"), world.user("bo"), world.user("eve", "acme/speech")
    ada.volumes.create("data", "1GiB")
    with refused("not_found"):
        bo.sessions.start(volumes=["data"])

    def is_read_only_for(user):
        session = world.start(user, volumes=["data"])
        return world.cluster.run_of(session).spec.mounts[1].read_only

    ada.volumes.share("data", "acme/vision")
    assert (is_read_only_for(ada), is_read_only_for(bo)) == (False, True)
    ada.volumes.share("data", "acme/vision", read_only=False)
    assert not is_read_only_for(bo)
    with refused("not_found"):
        eve.sessions.start(volumes=["data"])
    with refused("forbidden", "owner"):
        bo.volumes.delete("data")
    with refused("volume_in_use"):
        ada.volumes.unshare("data")
    with refused("invalid", "home"):
        ada.volumes.share("home", "acme/vision")

    for session in world.admin.sessions.list(all_users=True):
        world.admin.sessions.stop(session)
    world.settle()
    assert ada.volumes.unshare("data").group is None
    assert [volume.name for volume in bo.volumes.list()] == ["home"]


def test_each_runtime_registers_its_own_kind_of_existing_data(world):
    world.add_cluster("pods", runtime="kubernetes")
    group, register = world.group("acme/vision"), world.admin.volumes.register
    assert register("a", "claim:imagenet", group=group, cluster="pods").source == "claim:imagenet"
    assert register("b", "nfs://nas/sets", group=group, cluster="pods").source == "nfs://nas/sets"
    with refused("invalid", "claim:NAME"):
        register("c", "/etc", group=group, cluster="pods")
