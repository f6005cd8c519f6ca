"""Allowances, requests for credits, and expiry. The world begins on Wednesday, 10 March 2027."""

from zoneinfo import ZoneInfo

from aliquot.client import CLEAR
from aliquot.model.clock import DAY, HOUR, MINUTE
from tests.support.outbox import notices_of
from tests.support.world import refused


def available(world, *owners):
    names = [getattr(owner, "email", owner) for owner in owners]
    return [world.admin.credits.wallet(name).available for name in names]


def states(world, allowance):
    return [renewal.state for renewal in reversed(world.admin.allowances.renewals(allowance.id))]


def titles(world, client):
    return [notice.title for notice in notices_of(world, client)]


def test_the_31st_in_seoul_renews_once_a_month_through_restarts_and_a_second_server(world):
    ada = world.user("ada", credits=0)
    made = world.admin.allowances.create(
        10, ada.email, mode="add", starts_at="2028-01-31", time_zone="Asia/Seoul", through=True
    )
    world.advance(320 * DAY)
    assert available(world, ada) == ["0"]
    for _ in range(3):
        world.advance(40 * DAY, every=10 * DAY)
        world.restart_server()
        world.now += 80 * DAY  # it stays down across renewals
        other = world.new_server()
        other.housekeeping.step(world.now)
        world.server.housekeeping.step(world.now)
        other.close()
    world.advance(MINUTE)
    due = [
        it.due_at.astimezone(ZoneInfo("Asia/Seoul"))
        for it in world.admin.allowances.renewals(made.id)
    ]
    assert [f"{it:%m-%d %H:%M}" for it in reversed(due)] == [
        f"{month:02}-{day} 00:00"
        for month, day in enumerate([31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31], 1)
    ]
    assert available(world, ada) == ["120"]


def test_allowances_fill_the_tree_from_the_top_and_top_up_only_what_was_used(world):
    ada, bob, off = (world.user(name, credits=0) for name in ("ada", "bob", "off"))
    world.admin.users.update(off.email, disabled=True)
    weekly = {"every": "week", "starts_at": "2027-03-11"}
    members = world.admin.allowances.create(10, "acme/vision", each=True, **weekly)
    world.admin.allowances.create(30, "acme", each=True, **weekly)
    world.admin.allowances.create(100, "acme", mode="add", **weekly)
    world.advance(DAY)
    assert available(world, "acme", "acme/vision", ada, bob, off) == ["70", "10", "10", "10", "0"]

    session = world.start(ada, preset="exclusive")
    world.advance(3 * HOUR, every=HOUR)
    ada.sessions.stop(session)
    world.settle()
    world.admin.credits.allocate(5, bob.email)
    world.advance(7 * DAY)
    assert available(world, "acme", "acme/vision", ada, bob) == ["145", "27", "10", "15"]
    latest = world.admin.allowances.renewals(members.id)[0]
    assert (latest.amount, latest.receivers) == ("3", 1)
    assert [(it.id, it.latest) for it in ada.allowances.list()] == [(members.id, None)]


def test_a_short_pool_pays_nobody_says_so_once_and_pays_when_it_can(world):
    ada, lead = world.user("ada", credits=0), world.user("lead", role="group_admin", credits=0)
    world.admin.credits.allocate(15, "acme/vision", through=True)
    made = lead.allowances.create(10, "acme/vision", each=True, mode="add", every="day")
    assert made.state == "short"
    assert made.message == "It needs 20 credits, which is 5 more than acme/vision has."
    world.advance(HOUR, every=20 * MINUTE)
    assert available(world, ada, lead) == ["0", "0"]
    assert titles(world, lead) == ["The allowance for acme/vision could not be paid"]

    world.admin.credits.allocate(5, "acme/vision", through=True)
    world.advance(MINUTE)
    assert available(world, ada, lead) == ["10", "10"]
    world.advance(2 * DAY, every=DAY)
    assert states(world, made) == ["paid", "missed", "short"]
    world.admin.credits.allocate(2, "acme/vision", through=True)
    assert lead.allowances.update(made.id, amount=1).state == "active"
    assert available(world, ada) == ["11"]


def test_an_allowance_ends_with_its_last_day_and_only_who_pays_can_change_it(world):
    lead = world.user("lead", role="group_admin", credits=0)
    daily = {"each": True, "mode": "add", "every": "day", "through": True}
    made = world.admin.allowances.create(1, "acme/vision", last_day="2027-03-12", **daily)
    with refused("already_exists", made.id):
        world.admin.allowances.create(1, "acme/vision", **daily)
    with refused("forbidden", "platform, which pays"):
        lead.allowances.update(made.id, amount=1000)
    with refused("forbidden", "Only an admin of acme"):
        lead.allowances.create(5, "acme/vision")
    with refused("invalid", "is past"):
        lead.allowances.create(5, lead.email, last_day="2027-03-09")
    world.advance(10 * DAY)
    assert available(world, lead) == ["3"]
    assert lead.allowances.list()[0].state == "ended"
    world.admin.allowances.update(made.id, last_day=CLEAR)
    assert available(world, lead) == ["4"]
    world.admin.allowances.delete(made.id)
    world.advance(DAY)
    assert available(world, lead) == ["4"]


def test_a_request_is_granted_once_by_the_level_above(world):
    ada, lead = world.user("ada", credits=0), world.user("lead", role="group_admin", credits=0)
    boss = world.user("boss", "acme/office", role="organization_admin", credits=0)
    asked = ada.credit_requests.create(20, "Thesis")
    assert titles(world, lead) == ["ada@acme.test asks for 20 credits"]
    with refused("request_pending"):
        ada.credit_requests.create(5)
    with refused("insufficient_credits", "acme/vision has 0"):
        lead.credit_requests.approve(asked.id)

    upwards = lead.credit_requests.create(50, target="acme/vision")
    with refused("forbidden", "Only an admin of acme"):
        lead.credit_requests.approve(upwards.id)
    world.admin.credits.allocate(50, "acme")
    boss.credit_requests.approve(upwards.id)
    assert lead.credit_requests.approve(asked.id, 15, answer="Most of it").granted == "15"
    with refused("already_decided"):
        lead.credit_requests.approve(asked.id)
    assert available(world, ada, "acme/vision") == ["15", "35"]

    lead.credit_requests.decline(ada.credit_requests.create(9).id, "No more")
    assert sorted(titles(world, ada)) == [
        "Your request for 20 credits was approved",
        "Your request for 9 credits was declined",
    ]
    for _ in range(8):
        ada.credit_requests.withdraw(ada.credit_requests.create(1).id)
    with refused("rate_limited", "10 times"):
        ada.credit_requests.create(1)
    assert world.user("bob").credit_requests.list() == []


def test_at_the_end_of_term_only_that_groups_unspent_credits_return(world):
    ada, bob = world.user("ada", credits=10), world.user("bob", credits=10)
    world.admin.groups.add_member(world.group("acme/lab"), ada.email)
    world.admin.credits.allocate(50, ada.email, group="acme/lab", through=True)
    session = world.start(ada, preset="exclusive")
    world.advance(4 * HOUR, every=HOUR)
    ada.sessions.stop(session)
    world.settle()
    term = world.admin.expiries.create("acme/vision", "2027-03-20", time_zone="Europe/Berlin")
    assert f"{term.at:%d %H:%M}" == "20 23:00"
    assert [it.id for it in bob.expiries.list()] == [term.id]
    world.advance(10 * DAY, every=5 * DAY)
    assert titles(world, bob) == ["Your credits from acme/vision expire after 2027-03-20"]
    assert available(world, ada, bob) == ["56", "10"]

    world.advance(DAY)
    assert available(world, ada, bob, "acme/vision") == ["50", "0", "16"]
    assert world.admin.expiries.list()[0].returned == "16"
    world.admin.credits.allocate(3, bob.email)
    world.advance(DAY)
    assert available(world, bob) == ["3"]


def test_what_a_running_session_holds_expires_when_it_lets_go_and_new_credits_stay(world):
    ada = world.user("ada", credits=10)
    world.admin.credits.allocate(5, "acme/vision", through=True)
    world.admin.expiries.create("acme", "2027-03-10")
    world.admin.allowances.create(7, "acme/vision", starts_at="2027-03-11", mode="add")
    world.advance(15 * HOUR - 6 * MINUTE)
    session = world.start(ada, preset="exclusive")
    world.advance(6 * MINUTE)
    assert available(world, ada, "acme/vision", "acme") == ["0", "7", "7"]
    world.advance(6 * MINUTE)
    ada.sessions.stop(session)
    world.settle()
    world.admin.credits.allocate(2, ada.email)
    world.advance(MINUTE)
    assert available(world, ada, "acme/vision", "acme") == ["2", "5", "7.8"]
    assert world.sql("SELECT * FROM recalls") == []
