"""The order of the queue, and what it tells those who wait."""

from aliquot.model.clock import HOUR, MINUTE, to_datetime
from tests.support.world import refused


def test_a_waiting_session_says_why_and_what_would_start_now(world):
    ada = world.user("ada")
    world.run(ada, gpus=1, max_runtime="1h")
    world.run(ada, preset="XL", max_runtime="2h")
    wait = world.start(ada, vram="30GiB").wait
    assert wait.message == "Needs 30 GiB on one A100; the most free is 20 GiB."
    assert (wait.reason, wait.position) == ("no_capacity", 1)
    assert wait.estimated_start_at == to_datetime(world.now + HOUR)


def test_a_quote_gives_price_placement_and_an_alternative_and_starts_nothing(world):
    ada = world.user("ada", credits=10)
    quote = ada.sessions.quote(vram="10GiB", cores=50)
    assert (quote.starts_now, quote.node, quote.price_per_hour) == (True, "node-1", "0.5")
    assert quote.wallet_seconds == 20 * 3600
    assert ada.sessions.list(terminated=True) == ada.volumes.list() == []

    world.start(ada, gpus=1)
    world.start(ada, preset="XL")
    quote = ada.sessions.quote(gpus=1)
    assert (quote.starts_now, quote.wait.alternative.preset) == (False, "XL")
    assert world.start(ada, preset="XL").state == "running"


def test_explanations_and_quotes_show_nothing_of_other_tenants(world):
    ada, eve = world.user("ada"), world.user("eve", "rival/lab", role="organization_admin")
    theirs = [world.start(ada, name="hidden-1", gpus=1), world.start(ada, name="hidden-2", gpus=2)]
    world.start(eve, gpus=1)
    world.start(eve, gpus=2)
    told = [*eve.sessions.queue(), eve.sessions.quote(gpus=2), *eve.nodes.list()]
    text = " ".join(item.model_dump_json() for item in told)
    assert '"position"' in text
    for secret in ("acme", "vision", "ada@", "hidden", "usr-", "grp-", *(s.id for s in theirs)):
        assert secret not in text


def test_priority_comes_before_age_within_what_policy_allows(world):
    ada = world.user("ada")
    with refused("over_quota", "priority of at most 0"):
        ada.sessions.start(priority=1)
    world.admin.policies.set("acme", max_priority=5)
    current = world.run(ada, gpus=2)
    low, old, new, high = (world.run(ada, gpus=2, priority=p) for p in (-1, 0, 0, 5))
    assert [session.wait.position for session in ada.sessions.queue()] == [4, 2, 3, 1]
    for following in (high, old, new, low):
        world.cluster.end(current)
        current = world.get(following)
        assert current.state == "running"


def test_a_tenant_that_has_used_less_goes_first_even_after_a_restart(world):
    ada, eve = world.user("ada"), world.user("eve", "rival/lab")
    used = world.run(ada, gpus=2)
    world.advance(5 * HOUR)
    world.cluster.end(used)
    blocker = world.run(world.admin, gpus=2)
    older = world.run(ada, gpus=2)
    world.advance(MINUTE)
    newer = world.run(eve, gpus=2)
    world.restart_server()
    world.cluster.end(blocker)
    assert [world.get(s).state for s in (older, newer)] == ["queued", "running"]


def test_a_weight_buys_a_larger_share(world):
    ada, eve = world.user("ada"), world.user("eve", "rival/lab")
    running = [world.run(ada, gpus=1), world.run(eve, gpus=1)]
    world.advance(HOUR)
    older, newer = world.run(ada, gpus=2), world.run(eve, gpus=2)
    world.admin.organizations.update("rival", weight=3)
    for session in running:
        world.cluster.end(session)
    assert [world.get(s).state for s in (older, newer)] == ["queued", "running"]


def test_a_stream_of_small_jobs_does_not_starve_a_whole_card_job(world):
    ada = world.user("ada")
    small = [ada.sessions.run(["small"], preset="L") for _ in range(8)]
    world.settle()
    whole = world.run(ada, gpus=1)
    for ending in small:
        world.now += MINUTE
        ada.sessions.run(["small"], preset="L")
        world.cluster.end(ending)
        world.settle()
    assert world.get(whole).state == "running"


def test_a_short_job_backfills_a_reserved_node_and_a_long_one_does_not(world):
    ada = world.user("ada")
    world.run(ada, gpus=1, max_runtime="2h")
    assert world.run(ada, gpus=2).wait.reason == "no_capacity"
    assert world.run(ada, gpus=1).wait.reason == "reserved"
    assert world.run(ada, gpus=1, max_runtime="1h").state == "running"


def test_the_queue_goes_on_after_a_group_that_it_has_heard_of_is_deleted(world):
    ada = world.user("ada")
    world.admin.groups.add_member(world.group("acme/brief"), ada.email)
    world.settle()
    ada.sessions.quote(group="acme/brief")
    world.admin.groups.remove_member("acme/brief", ada.email)
    world.admin.groups.delete("acme/brief")
    assert ada.sessions.quote().starts_now
    assert world.start(ada).state == "running"


def test_a_session_that_fits_is_offered_no_other_size_while_it_awaits_its_turn(world):
    ada = world.user("ada")
    wait = ada.sessions.get(ada.sessions.start(preset="S")).wait
    assert (wait.reason, wait.alternative) == ("behind_others", None)
