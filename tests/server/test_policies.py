"""How limits resolve, and what they do to sessions."""

from aliquot.model.clock import MINUTE
from tests.support.world import a_node, refused


def effective(client, field, **options):
    settings = client.policies.effective(**options).settings
    [found] = [setting for setting in settings if setting.field == field]
    return found.value, found.source, found.clamped_from


def test_each_field_resolves_by_itself_and_names_its_source(world):
    ada, policies = world.user("ada"), world.admin.policies
    policies.set("global", max_sessions=1, max_vram="1GiB", max_cpu=1, max_priority=1)
    policies.set("acme", max_sessions=2, max_vram="2GiB", max_cpu=2)
    policies.set("acme/vision", max_sessions=3, max_vram="unlimited")
    policies.set(ada.email, max_sessions=4)
    fields = [
        "max_sessions",
        "max_vram_mib",
        "max_cpu_milli",
        "max_priority",
        "idle_timeout_seconds",
    ]
    assert [effective(ada, field)[:2] for field in fields] == [
        (4, ada.email),
        ("unlimited", "acme/vision"),
        (2000, "acme"),
        (1, "global"),
        (3600, "default"),
    ]
    policies.unset(ada.email, "max_sessions")
    assert effective(ada, "max_sessions")[:2] == (3, "acme/vision")


def test_what_a_tenants_admin_sets_is_clamped_to_their_own_level_as_it_is_now(world):
    ada = world.user("ada")
    boss, lead = (
        world.user("boss", role="organization_admin"),
        world.user("lead", role="group_admin"),
    )
    world.admin.policies.set("acme", max_sessions=5)
    boss.policies.set("acme/vision", max_sessions="unlimited")
    lead.policies.set(ada.email, max_sessions=8)
    assert effective(lead, "max_sessions") == (5, "acme/vision", "unlimited")
    assert effective(ada, "max_sessions") == (5, ada.email, 8)

    world.admin.policies.set("acme", max_sessions=20)
    assert effective(ada, "max_sessions") == (8, ada.email, None)
    boss.policies.set("acme/vision", max_sessions=1)
    assert [world.start(ada).state for _ in range(2)] == ["running", "queued"]


def test_a_tenants_admin_cannot_lift_their_own_limits(world):
    boss, lead = (
        world.user("boss", role="organization_admin"),
        world.user("lead", role="group_admin"),
    )
    world.admin.policies.set("acme", max_sessions=5, total_sessions=1)
    boss.policies.set("acme", max_sessions=50, total_sessions=50)
    lead.policies.set("acme/vision", max_sessions=60, max_priority=9, idle_timeout="unlimited")
    lead.policies.set(lead.email, max_sessions=70)
    assert effective(boss, "max_sessions", target="acme")[0] == 5
    fields = ("max_sessions", "max_priority", "idle_timeout_seconds")
    assert [effective(lead, field)[0] for field in fields] == [5, 0, 3600]

    boss.policies.unset("acme", "total_sessions")
    with refused("forbidden", "higher admin"):
        boss.policies.unset("acme", "total_sessions")
    for client, target in ((boss, "global"), (lead, "acme")):
        with refused("forbidden"):
            client.policies.set(target, max_sessions=9)
    assert [world.start(client).state for client in (boss, lead)] == ["running", "queued"]


def test_a_sessions_group_decides_its_policy(world):
    ada = world.user("ada")
    lead = world.user("lead", "acme/speech", role="group_admin")
    lead.groups.add_member("acme/speech", ada.email)
    lead.policies.set(ada.email, max_vram="5GiB")
    assert effective(ada, "max_vram_mib")[0] == "unlimited"
    assert world.start(ada, preset="L").group == "acme/vision"
    with refused("over_quota", "allows you 5 GiB"):
        ada.sessions.start(preset="L", group="acme/speech")
    with refused("not_found"):
        ada.sessions.start(group=world.group("acme/other"))


def test_each_limit_refuses_what_could_never_fit_and_queues_what_has_to_wait(world):
    limits = {"max_vram": "15GiB", "max_cores": 40, "max_cpu": 9, "max_memory": "30GiB"}
    for limit, value in limits.items():
        client = world.user(limit)
        world.admin.policies.set(client.email, **{limit: value})
        with refused("over_quota", "policy allows you"):
            client.sessions.start(preset="XL")
        first, second = world.start(client, preset="L"), world.start(client, preset="L")
        assert (first.state, second.wait.reason) == ("running", "over_quota"), limit


def test_a_total_caps_the_sum_over_members_and_paused_sessions_do_not_count(world):
    ada, bob, cyd = world.user("ada"), world.user("bob"), world.user("cyd", "acme/speech")
    world.admin.policies.set("acme/vision", total_vram="20GiB")
    with refused("invalid", "caps a sum"):
        world.admin.policies.set(ada.email, total_sessions=1)
    first, _, waiting = world.start(ada), world.start(ada), world.start(bob)
    assert "acme/vision is 20 GiB, with 20 GiB in use" in waiting.message
    assert world.start(cyd).state == "running"
    ada.sessions.pause(first)
    assert world.get(waiting).state == "running"


def test_a_queued_session_waits_while_policy_is_against_it_and_a_running_one_goes_on(world):
    ada = world.user("ada")
    running, queued = world.start(ada, gpus=2), world.start(ada, preset="XL")
    world.admin.policies.set("acme", max_vram="10GiB")
    world.advance(MINUTE)
    assert world.get(running).state == "running"
    ada.sessions.stop(running)
    assert world.get(queued).wait.reason == "over_quota"
    world.admin.policies.unset("acme", "max_vram")
    assert world.get(queued).state == "running"


def test_a_node_pool_is_open_to_all_until_it_is_granted_to_one_tenant(world):
    ada, eve = world.user("ada"), world.user("eve", "rival/lab", role="organization_admin")
    world.cluster.nodes["node-2"] = a_node("node-2", cards=1)
    world.settle()
    world.admin.node_pools.create("big")
    world.admin.nodes.update("node-1", pool="big")
    assert eve.sessions.quote(gpus=2).starts_now

    world.admin.policies.set("acme", node_pools=["big"])
    with refused("never_fits", "the most is 1"):
        eve.sessions.start(gpus=2)
    with refused("not_found"):
        eve.policies.set("rival", node_pools=["big"])
    with refused("pool_granted"):
        world.admin.policies.set("rival", node_pools=["big"])
    with refused("pool_granted"):
        world.admin.node_pools.delete("big")
    first, second = world.start(eve, gpus=1), world.start(eve, gpus=1)
    assert (first.node, second.state) == ("node-2", "queued")
    assert world.start(ada, gpus=1, node_pool="big").node == "node-1"

    world.admin.policies.unset("acme", "node_pools")
    assert world.get(second).node == "node-1"
