"""An endpoint's replicas, as the server starts, replaces and scales them."""

from decimal import Decimal

import pytest

from aliquot.local.pausing import Pauser
from aliquot.model.clock import DAY, HOUR, MINUTE, SECOND, to_datetime
from aliquot.model.serving import TokenUse
from tests.serving.scripted_gateway import ScriptedGateway
from tests.support.world import refused


@pytest.fixture
def gateway(world):
    return ScriptedGateway(world)


@pytest.fixture
def ada(world):
    return world.user("ada")


def serve(ada, gateway, **options):
    made = ada.endpoints.create("org/Tiny-Model", ["engine"], **{"preset": "L", **options})
    gateway.settle()
    return ada.endpoints.get(made)


def states(ada):
    return [replica.state for replica in ada.endpoints.get("tiny-model").replicas]


def serving(gateway):
    return [it.run_id for it in gateway.route().replicas if not it.draining]


def test_replicas_are_sessions_that_queue_and_pay_and_are_replaced(world, ada, gateway):
    endpoint = serve(ada, gateway, replicas=3, preset="exclusive")
    assert (endpoint.name, endpoint.state, endpoint.ready_replicas) == ("tiny-model", "scaling", 2)
    assert "tiny-model-3 is queued" in endpoint.message
    assert endpoint.url == f"http://localhost:8701/_aliquot/endpoints/{endpoint.id}/v1"
    first = endpoint.replicas[0].session
    assert world.cluster.run_of(first).spec.env["ALIQUOT_MODEL"] == "org/Tiny-Model"

    ada.endpoints.update(endpoint, replicas=2)
    gateway.demand = 1
    gateway.advance(HOUR, every=HOUR)
    assert Decimal(ada.credits.wallet().spent) == 2

    world.cluster.end(first, exit_code=137)
    world.restart_server()
    gateway.settle()
    now = ada.endpoints.get(endpoint)
    assert [it.session.name for it in now.replicas] == ["tiny-model-2", "tiny-model-4"]
    assert (now.state, now.failed_session_id) == ("ready", first.id)

    sick = serving(gateway)[0]
    gateway.is_ready = lambda run: run != sick
    gateway.advance(40 * SECOND)
    assert states(ada) == ["unready", "ready"]
    gateway.advance(MINUTE)
    assert states(ada) == ["ready", "ready"]
    assert ada.sessions.get("tiny-model-2").reason == "not_ready"

    ada.endpoints.delete(endpoint)
    gateway.settle()
    assert (ada.sessions.list(), ada.endpoints.list()) == ([], [])
    assert world.cluster.routes().endpoints == []


def test_an_update_keeps_every_replica_until_its_successor_is_ready(world, ada, gateway):
    endpoint = serve(ada, gateway, replicas=2, env={"KEPT": "1"})
    old = serving(gateway)
    gateway.is_ready, gateway.busy = old.__contains__, set(old)

    ada.endpoints.update(endpoint, env={"NEW": "2"})
    gateway.advance(MINUTE)
    assert states(ada) == ["ready", "ready", "loading"]

    gateway.is_ready = lambda run: True
    gateway.settle(each=lambda: len(serving(gateway)) >= 2 or pytest.fail("too few are serving"))
    assert states(ada) == ["draining", "draining", "ready", "ready"]
    assert ada.endpoints.get(endpoint).state == "updating"

    other = ScriptedGateway(world, "two")
    other.busy, gateway.busy = {old[0]}, set()
    other.round()
    gateway.settle()
    assert states(ada) == ["draining", "ready", "ready"]

    other.busy = set()
    other.settle()
    now = ada.endpoints.get(endpoint)
    assert (now.state, now.revision) == ("ready", 2)
    assert {"KEPT", "NEW"} <= world.cluster.run_of(now.replicas[0].session).spec.env.keys()
    assert ada.endpoints.update(endpoint, env={"NEW": "2"}, routing="random").revision == 2


def test_an_update_with_no_spare_card_makes_room_one_replica_at_a_time(ada, gateway):
    endpoint = serve(ada, gateway, replicas=2, preset="exclusive")
    ada.endpoints.restart(endpoint)
    for _ in range(3):
        gateway.advance(15 * SECOND)
        assert serving(gateway)
    now = ada.endpoints.get(endpoint)
    assert (now.state, [it.revision for it in now.replicas]) == ("ready", [2, 2])


def test_an_update_that_finds_no_room_gives_up_one_replica_and_is_rolled_back(world, ada, gateway):
    world.start(world.user("bob"), preset="exclusive")
    endpoint = serve(ada, gateway, replicas=2, preset="XL")
    ada.endpoints.update(endpoint, gpus=2, preset="exclusive")
    for _ in range(4):
        gateway.advance(40 * SECOND)
        assert serving(gateway)
    back = ada.endpoints.get(endpoint)
    assert (back.state, back.revision, back.ready_replicas) == ("ready", 1, 2)
    assert "rolled back" in back.message


def fail_new_replicas(world, ada, gateway, old=()):
    gateway.is_ready = old.__contains__
    for _ in range(5):
        gateway.advance(5 * SECOND)
        for replica in ada.endpoints.get("tiny-model").replicas:
            if replica.state == "loading":
                world.cluster.end(replica.session, exit_code=2)
    return ada.endpoints.get("tiny-model")


def test_a_server_that_never_starts_is_given_up_and_a_bad_update_rolled_back(world, ada, gateway):
    gateway.is_ready = lambda run: False
    endpoint = serve(ada, gateway)
    failed = fail_new_replicas(world, ada, gateway)
    assert (failed.state, failed.replicas) == ("failed", [])
    assert "exited with code 2" in failed.message
    assert "could not start" in gateway.route().closed
    assert len(ada.sessions.list(terminated=True)) == 3

    gateway.is_ready = lambda run: True
    ada.endpoints.update(endpoint, ["mended"])
    gateway.settle()
    good = serving(gateway)
    ada.endpoints.update(endpoint, ["broken"], model="other")
    back = fail_new_replicas(world, ada, gateway, good)
    assert (back.state, back.revision, back.model) == ("ready", 2, "org/Tiny-Model")
    assert "rolled back" in back.message
    assert serving(gateway) == good


def test_it_scales_up_at_once_down_after_a_while_and_wakes_from_zero(world, ada, gateway):
    endpoint = serve(ada, gateway, min_replicas=0, max_replicas=3, target_in_flight=4)

    def ready_after(demand, ms=0):
        gateway.demand = demand
        gateway.settle()
        gateway.advance(ms, every=MINUTE)
        return ada.endpoints.get(endpoint).ready_replicas

    assert [ready_after(5), ready_after(100), ready_after(1, 4 * MINUTE)] == [2, 3, 3]
    assert ready_after(1, MINUTE) == 1
    world.advance(HOUR, every=HOUR)
    assert states(ada) == ["ready"], "a gateway that says nothing has not said that it is idle"
    assert ready_after(0, 5 * MINUTE) == 0
    assert (ada.endpoints.get(endpoint).state, ada.sessions.list()) == ("asleep", [])
    assert ready_after(1) == 1

    ada.endpoints.pause(endpoint)
    assert ready_after(9) == 0
    assert "paused" in gateway.route().closed


def test_policy_puts_an_unused_endpoint_to_sleep_and_rotates_capped_replicas(world, ada, gateway):
    world.admin.policies.set(ada.email, idle_timeout="30m", max_runtime="1h")
    endpoint = serve(ada, gateway)
    world.cluster.set_activity(endpoint.replicas[0].session)
    gateway.demand = 1
    gateway.advance(55 * MINUTE, every=5 * MINUTE)
    assert ada.sessions.get("tiny-model-1").reason == "replaced"
    assert states(ada) == ["ready"]

    gateway.demand = 0
    gateway.advance(35 * MINUTE, every=5 * MINUTE)
    assert ada.endpoints.get(endpoint).state == "asleep"

    world.admin.billing.suspend("acme", "Unpaid.")
    gateway.demand = 1
    gateway.settle()
    assert "No replica can be started" in gateway.route().closed
    gateway.demand = 0
    gateway.advance(35 * MINUTE, every=35 * MINUTE)
    world.admin.billing.unsuspend("acme")
    gateway.settle()
    assert gateway.route().closed is None


def test_a_replica_whose_credits_ran_out_comes_back_with_new_ones(world, gateway):
    poor = world.user("poor", credits="0.1")
    endpoint = serve(poor, gateway)
    gateway.demand = 1
    gateway.advance(30 * MINUTE, every=5 * MINUTE)
    assert "credits" in poor.endpoints.get(endpoint).message

    world.admin.credits.allocate("5", poor.email, through=True)
    gateway.settle()
    assert states(poor) == ["ready"]

    world.admin.users.update(poor.email, disabled=True)
    gateway.settle()
    assert world.admin.endpoints.get(endpoint).state == "paused"


def test_an_owner_who_left_the_group_is_told_and_on_returning_can_wake_it(world, ada, gateway):
    endpoint = serve(ada, gateway, min_replicas=0)
    gateway.advance(6 * MINUTE, every=3 * MINUTE)
    world.admin.groups.add_member(world.group("acme/speech"), ada.email)
    world.admin.groups.remove_member("acme/vision", ada.email)
    gateway.demand = 1
    gateway.settle()
    assert "no longer a member of acme/vision" in ada.endpoints.get(endpoint).message
    assert gateway.route().closed

    gateway.demand = 0
    gateway.advance(6 * MINUTE, every=3 * MINUTE)
    world.admin.groups.add_member("acme/vision", ada.email)
    world.admin.credits.allocate(10, ada.email, through=True)  # leaving took her credits back
    assert not gateway.route().closed, "the request that wakes it must wait for the replica"
    gateway.demand = 1
    gateway.settle()
    assert states(ada) == ["ready"]

    bob = world.user("bob", "acme/gone", credits=0)
    ada.endpoints.create_key(endpoint, "bob", user=bob.email)
    world.admin.groups.add_member("acme/speech", bob.email)
    world.admin.groups.remove_member("acme/gone", bob.email)
    world.admin.groups.delete("acme/gone")
    assert [key.name for key in ada.endpoints.keys(endpoint)] == ["bob", "first"]


def test_going_down_pauses_endpoints_so_that_no_replica_is_replaced(world, ada, gateway):
    endpoint = serve(ada, gateway, replicas=2)
    Pauser(world.admin, lambda _: None).ask()
    gateway.settle()
    assert (ada.endpoints.get(endpoint).state, ada.sessions.list()) == ("paused", [])


def test_tokens_count_once_by_key_and_the_group_sees_only_what_is_its_own(world, ada, gateway):
    bob, eve = world.user("bob"), world.user("eve", "acme/speech")
    endpoint = serve(ada, gateway)
    keys = [
        ada.endpoints.create_key(endpoint, "bob", user=bob.email, requests_per_minute=5),
        ada.endpoints.create_key(endpoint, "eve", user=eve.email),
        ada.endpoints.create_key(endpoint, "shop", tenant="acme/vision"),
    ]
    salts = {key.id: key.salt for key in gateway.route().keys}
    assert len(salts) == 4
    assert len(set(salts.values())) == 3

    use = TokenUse(requests=2, prompt_tokens=30, cached_tokens=10, completion_tokens=7)
    report = gateway.next_report(by_key={keys[0].id: use})
    gateway.send(report)
    world.restart_server()
    gateway.send(report)
    gateway.send(gateway.next_report(by_key={keys[0].id: use, keys[2].id: use}))
    assert [(key.name, key.prompt_tokens) for key in bob.endpoints.keys(endpoint)] == [("bob", 60)]
    ada.endpoints.revoke_key(endpoint, "shop")
    by_day = {
        (str(it.day), it.key_name): it.completion_tokens for it in ada.endpoints.usage(endpoint)
    }
    assert by_day == {("2027-03-10", "bob"): 14, ("2027-03-10", "shop"): 7}
    moments = [to_datetime(world.now), to_datetime(world.now + DAY)]
    assert [len(ada.endpoints.usage(endpoint, since=it)) for it in moments] == [2, 0]

    assert bob.endpoints.playground_key(endpoint).key == bob.endpoints.playground_key(endpoint).key
    assert bob.endpoints.get(endpoint).replicas[0].session.command is None
    with refused("forbidden", "Only its owner"):
        bob.endpoints.create_key(endpoint, "mine")
    with refused("forbidden", "owner or an admin"):
        bob.endpoints.pause(endpoint)
    with refused("forbidden", "members of its group"):
        world.admin.endpoints.playground_key(endpoint)
    with refused("not_found"):
        eve.endpoints.get(endpoint)


def test_a_store_starts_first_stops_last_and_its_replicas_follow_a_new_one(world, ada, gateway):
    endpoint = ada.endpoints.create("org/Tiny-Model", recipe="vllm-mooncake-store", preset="L")
    assert [it.role for it in endpoint.replicas] == ["store"]
    gateway.settle()

    def specs():
        replicas = ada.endpoints.get(endpoint).replicas
        return {it.role: world.cluster.run_of(it.session).spec for it in replicas}

    first = specs()
    assert first["store"].members[0].cards == []
    assert first["both"].circle == first["store"].circle == endpoint.id
    assert first["both"].env["ALIQUOT_STORE_ADDRESS"] == f"{first['store'].id}:29500"

    world.cluster.end(first["store"].session_id, exit_code=1)
    gateway.settle()
    second = specs()
    assert second["store"].id != first["store"].id
    assert second["both"].env["ALIQUOT_STORE_ADDRESS"] == f"{second['store'].id}:29500"

    gateway.busy = {second["both"].id}
    ada.endpoints.pause(endpoint)
    gateway.settle()
    assert states(ada) == ["draining", "draining"]


def test_what_could_never_serve_is_refused_and_leaves_nothing(ada):
    for code, saying, options in [
        ("never_fits", "", {"gpus": 3}),
        ("invalid", "vllm-nixl", {"recipe": "sglang", "prefill_replicas": 1}),
        ("invalid", "not for an endpoint", {"recipe": "shell"}),
        ("invalid", "no parameter 'x'", {"parameters": {"x": "1"}}),
        ("invalid", "fewest", {"min_replicas": 3, "max_replicas": 2}),
        ("not_found", "weights", {"volumes": ["weights"]}),
    ]:
        with refused(code, saying):
            ada.endpoints.create("m", **options)
    assert (ada.endpoints.list(), ada.sessions.list(terminated=True)) == ([], [])

    made = [ada.endpoints.create("weights/Q8.gguf", preset="S") for _ in range(2)]
    assert [it.name for it in made] == ["q8", "q8-v2"]
    assert made[0].recipe.endswith("/llama-cpp@1")
    with refused("name_taken"):
        ada.endpoints.create("m", name="Q8")
