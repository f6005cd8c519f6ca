"""Workspaces and their budgets. The world begins on Wednesday, 10 March 2027."""

from aliquot.model.clock import DAY, HOUR, MINUTE
from tests.support.outbox import notices_of
from tests.support.world import refused


def budget_notices(world, client):
    return sorted(it.title for it in notices_of(world, client) if it.kind == "credits.budget")


def test_a_workspace_gathers_its_groups_sessions_volumes_and_costs(world):
    ada, lead = world.user("ada", "acme/lab"), world.user("lead", role="group_admin")
    world.admin.groups.add_member("acme/vision", ada.email)
    lead.workspaces.create("thesis")
    volume = ada.volumes.create("data", "2GiB", workspace="thesis")
    inside = world.start(ada, preset="XL", workspace="Thesis")
    outside = world.start(ada, preset="XL")
    assert (inside.workspace, inside.group) == ("thesis", "acme/vision")
    assert (outside.workspace, outside.group) == (None, "acme/lab")
    world.advance(2 * HOUR + 12 * MINUTE, every=HOUR)

    seen = ada.workspaces.get("acme/vision/thesis")
    assert (seen.spent, seen.price_per_hour, seen.sessions) == ("1.1", "0.5", 1)
    assert (seen.volumes, seen.volume_mib, seen.can_manage) == (1, 2048, False)
    assert [it.id for it in lead.sessions.list(all_users=True, workspace="thesis")] == [inside.id]
    assert [it.id for it in lead.volumes.list(all_users=True, workspace="thesis")] == [volume.id]

    with refused("not_empty", inside.name):
        lead.workspaces.update("thesis", archived=True)
    ada.sessions.stop(inside)
    world.settle()
    world.admin.sessions.refund(inside.id, "0.1")
    with refused("has_history", "archive"):
        lead.workspaces.delete("thesis")
    assert lead.workspaces.update("thesis", archived=True).spent_in_all == "1"
    with refused("workspace_archived"):
        ada.sessions.start(workspace="thesis")
    assert ada.workspaces.list() == []
    assert ada.volumes.move("data", None).workspace is None


def test_a_name_must_mean_one_workspace_of_ones_own_groups(world):
    ada, bob = world.user("ada"), world.user("bob", "acme/lab")
    world.admin.groups.add_member("acme/lab", ada.email)
    vision = world.admin.workspaces.create("acme/vision/demo")
    world.admin.workspaces.create("acme/lab/demo")
    with refused("invalid", "acme/lab/demo or acme/vision/demo"):
        ada.sessions.start(workspace="demo")
    assert ada.sessions.start(workspace="demo", group="lab").group == "acme/lab"
    with refused("invalid", "not a workspace of lab"):
        ada.sessions.start(workspace="acme/vision/demo", group="lab")
    with refused("not_found"):
        bob.sessions.start(workspace=vision.id)
    with refused("not_a_member"):
        world.admin.sessions.start(workspace=vision.id)
    ada.volumes.create("data", "1GiB", workspace=vision.id)
    world.admin.workspaces.delete(vision.id)
    assert ada.volumes.get("data").workspace is None
    world.settle()


def test_a_budget_that_warns_tells_once_at_each_mark_and_stops_nothing(world):
    ada, lead = world.user("ada"), world.user("lead", role="group_admin")
    lead.workspaces.create("demo", budget=5)
    session = world.start(ada, preset="exclusive", workspace="demo")
    world.advance(7 * HOUR, every=HOUR)
    told = [f"acme/vision/demo has used {share} of its budget" for share in ("80%", "all")]
    assert budget_notices(world, lead) == budget_notices(world, ada) == told
    assert (world.get(session).state, ada.workspaces.get("demo").state) == (
        "running",
        "over_budget",
    )


def test_a_budget_that_stops_pauses_and_holds_back_until_raised_or_renewed(world):
    ada, lead = world.user("ada"), world.user("lead", role="group_admin")
    lead.workspaces.create(
        "demo", budget=2, period="week", at_budget="stop", time_zone="Asia/Seoul"
    )
    other = world.start(ada, preset="exclusive")
    first = world.start(ada, preset="exclusive", workspace="demo")
    waiting = world.start(ada, preset="exclusive", workspace="demo")
    free = world.start(ada, preset="cpu", workspace="demo")
    world.advance(115 * MINUTE, every=30 * MINUTE)
    assert "reaches its budget within ten minutes" in world.get(first).warnings[0]

    world.advance(5 * MINUTE)
    assert (world.get(first).state, world.get(first).reason) == ("paused", "over_budget")
    held = world.get(waiting)
    assert (held.state, held.reason, held.wait.position) == ("queued", "over_budget", None)
    assert "has used its budget of 2 credits for this week" in held.message
    assert [world.get(it).state for it in (other, free)] == ["running", "running"]
    with refused("over_budget"):
        ada.sessions.start(preset="S", workspace="demo")
    with refused("over_budget"):
        ada.sessions.resume(first)
    for session in (other, free):
        ada.sessions.stop(session)

    assert lead.workspaces.update("demo", budget=3).state == "open"
    assert world.get(waiting).state == "running"
    world.advance(HOUR)
    world.restart_server()
    stopped = ada.workspaces.get("demo")
    assert (stopped.state, stopped.spent) == ("stopped", "3")
    assert f"{stopped.period_ends_at:%a %H:%M}" == "Sun 15:00"
    world.advance(5 * DAY)
    renewed = ada.workspaces.get("demo")
    assert (renewed.state, renewed.spent, renewed.spent_in_all) == ("open", "0", "3")
    ada.sessions.resume(first)
    assert world.get(first).state == "running"
