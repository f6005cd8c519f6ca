"""What becomes of queued work when rules, rates, pools and nodes change under it."""

from aliquot.scheduler.values import Tenant
from aliquot.server.sessions.tables import SessionRow
from tests.support.waiting import wait_until
from tests.support.world import a_node


def test_a_session_starts_once_its_image_is_back_in_the_catalog(world):
    ada = world.user("ada")
    world.admin.images.create("torch", reference="lab.test/torch:2")
    world.admin.policies.set("acme", allowed_images=["catalog"])
    blocker, waiting = world.run(ada, gpus=2), world.run(ada, image="torch")
    world.admin.images.delete("torch")
    world.cluster.end(blocker)
    assert world.get(waiting).wait.reason == "image_not_allowed"
    with world.scheduler_thread():
        world.admin.images.create("torch", reference="lab.test/torch:2")
        wait_until(lambda: ada.sessions.get(waiting).state == "starting")


def test_a_session_starts_once_its_owner_is_back_in_the_group_that_shares_its_volume(world):
    ada, bob = world.user("ada"), world.user("bob", "acme/speech")
    world.admin.groups.add_member("acme/speech", ada.email)
    bob.volumes.share(bob.volumes.create("corpus", size="1GiB").id, group="acme/speech")
    blocker, waiting = world.run(bob, gpus=2), world.run(ada, volumes=["corpus"])
    world.admin.groups.remove_member("acme/speech", ada.email)
    world.cluster.end(blocker)
    assert world.get(waiting).wait.reason == "volume_unavailable"
    world.admin.groups.add_member("acme/speech", ada.email)
    assert world.get(waiting).state == "running"


def test_a_session_waits_out_a_tighter_policy_and_pays_the_rate_at_its_start(world):
    ada, eve = world.user("ada"), world.user("eve", "rival/lab")
    blocker, waiting = world.run(eve, gpus=2), world.run(ada, gpus=2)
    world.admin.policies.set("acme", max_vram="1GiB")
    world.admin.offerings.update("A100", rate="3")
    world.cluster.end(blocker)
    assert world.get(waiting).wait.reason == "over_quota"
    assert world.run(eve, preset="S").state == "running"
    world.cluster.nodes["node-2"] = a_node("node-2")
    world.admin.policies.set("acme", max_vram="100GiB")
    assert (world.get(waiting).state, world.get(waiting).price_per_hour) == ("running", "6")


def test_a_session_whose_node_pool_was_deleted_says_so(world):
    ada = world.user("ada")
    world.admin.node_pools.create("fast")
    world.admin.nodes.update("node-1", pool="fast")
    world.run(ada, gpus=2)
    waiting = world.run(ada, node_pool="fast")
    world.admin.node_pools.delete("fast")
    assert "node pool that it asks for was deleted" in world.get(waiting).wait.message


def test_a_session_starts_when_a_cordon_a_fault_or_an_old_driver_goes(world):
    ada = world.user("ada")
    world.admin.offerings.update("A100", min_cuda="12.4")
    world.admin.nodes.cordon("node-1")
    waiting = world.run(ada, gpus=2)
    assert "taking work" in waiting.wait.message
    world.cluster.nodes["node-1"].cards[0].fault = "fell off the bus"
    world.settle()
    world.admin.nodes.uncordon("node-1")
    assert "the most a node has is 1" in world.get(waiting).wait.message
    world.cluster.nodes["node-1"] = a_node(cuda=11080)
    assert "CUDA 12.4" in world.get(waiting).wait.message
    world.cluster.nodes["node-1"] = a_node()
    assert world.get(waiting).state == "running"


def test_a_pool_that_turns_to_spreading_uses_its_emptiest_card(world):
    ada = world.user("ada")
    world.admin.node_pools.create("fast")
    world.admin.nodes.update("node-1", pool="fast")
    packed = [world.run(ada, preset="L") for _ in range(2)]
    world.admin.node_pools.update("fast", strategy="spread")
    sessions = [*packed, world.run(ada, preset="L")]
    first, second, third = (world.cluster.run_of(s).spec.members[0].cards for s in sessions)
    assert first == second != third


def test_a_new_users_first_jobs_share_one_home_however_many_come_at_once(world):
    world.add_cluster("other")
    ada = world.user("ada")
    jobs = [ada.sessions.run(["train"], gpus=2) for _ in range(2)]
    assert [world.get(job).state for job in jobs] == ["running", "queued"]
    assert len(ada.volumes.list()) == 1


def test_a_slow_reader_cannot_give_the_scheduler_an_old_balance(world):
    ada = world.user("ada", credits=0)
    world.admin.groups.add_member(world.group("acme/speech"), ada.email)
    other = next(group.id for group in world.admin.groups.list() if group.name == "speech")
    waiting = world.run(ada)
    assert waiting.wait.reason == "no_credits"
    with world.server.database.read() as slow:
        row = slow.get(SessionRow, waiting.id)
        world.admin.credits.allocate(10, ada.email, group="acme/vision", through=True)
        ada.sessions.get(waiting)
        with world.server.dispatcher.snapshot(slow) as snapshot:
            snapshot.learn_tenants(slow, [Tenant(row.organization_id, other, row.owner_id)])
    assert world.get(waiting).state == "running"


def test_a_smaller_size_is_offered_only_to_the_session_that_it_would_start(world):
    ada = world.user("ada")
    world.run(ada, gpus=1)
    world.run(ada, preset="XL")
    first, _ = world.run(ada, gpus=1), world.run(ada, gpus=1)
    offers = [session.wait.alternative for session in ada.sessions.queue()]
    assert [offer and offer.preset for offer in offers] == ["XL", None]
    ada.sessions.resume(first, preset="XL")
    assert world.get(first).state == "running"
