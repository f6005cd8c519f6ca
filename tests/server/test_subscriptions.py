"""Plans, proration, credit packs and suspension. The world begins on 10 March."""

import pytest

from aliquot.client import CLEAR
from aliquot.model.clock import DAY
from aliquot.model.quantities import MAX_CREDITS
from tests.support.billing import a_customer, go_to, open_shop
from tests.support.world import a_node, refused

# The invoices' tests and the year of billing run the same queries on PostgreSQL.
pytestmark = pytest.mark.parametrize("world", ["sqlite"], indirect=True)


def lines(account):
    return [(charge.description, charge.amount, charge.credits) for charge in account.charges]


def pool(world):
    return world.admin.credits.wallet("acme").available


def test_a_plan_is_prorated_by_the_day_when_it_begins_changes_and_ends(world):
    open_shop(world)
    boss = a_customer(world)
    boss.billing.subscribe("acme", "small")
    assert lines(boss.billing.subscribe("acme", "SMALL")) == [
        ("Plan small, 22 of 31 days", "22.00", "220")
    ]

    go_to(world, "2027-03-22T23:59")
    world.admin.plans.update("small", price=1000, credits=1)
    quoted = boss.billing.proration("acme", "large")
    assert (quoted.amount, quoted.credits, pool(world)) == ("20.00", "200", "220")
    assert lines(boss.billing.subscribe("acme", "large"))[1:] == [
        ("Unused plan small, 10 of 31 days", "-10.00", "-100"),
        ("Plan large, 10 of 31 days", "30.00", "300"),
    ]

    boss.credits.allocate(400, "acme/vision")
    with refused("insufficient_credits", "takes back 270 of this month's credits"):
        boss.billing.cancel("acme", now=True)
    boss.credits.reclaim(400, "acme/vision")
    ended = boss.billing.cancel("acme", now=True)
    assert lines(ended)[3:] == [("Unused plan large, 9 of 31 days", "-27.00", "-270")]
    assert (ended.state, pool(world)) == ("no_plan", "150")
    with refused("no_plan"):
        boss.billing.cancel("acme")


def test_a_change_or_cancellation_can_wait_for_the_months_end_and_be_withdrawn(world):
    open_shop(world)
    boss = a_customer(world)
    boss.billing.subscribe("acme", "large")
    assert boss.billing.cancel("acme").state == "cancelling"
    assert boss.billing.subscribe("acme", "large").state == "active"
    waiting = boss.billing.subscribe("acme", "small", at_month_end=True)
    assert (waiting.plan, waiting.next_plan) == ("large", "small")
    with refused("in_use", "acme subscribes to small"):
        world.admin.plans.delete("small")

    go_to(world, "2027-04-20")
    assert lines(boss.billing.cancel("acme")) == [("Plan small", "31.00", "310")]
    go_to(world, "2027-06-20")
    account = boss.billing.account("acme")
    assert (account.state, account.owed, pool(world)) == ("no_plan", {"EUR": "97.00"}, "970")


def test_a_plan_sets_limits_and_offerings_between_the_global_policy_and_the_organizations(world):
    world.cluster.nodes["h"] = a_node("h", model="NVIDIA H100")
    world.settle()
    admin, boss, ada = world.admin, a_customer(world), world.user("ada")
    admin.policies.set("global", max_sessions=1)
    admin.billing.update_settings(offerings_without_plan=[])
    limits = {"max_sessions": 3, "total_sessions": 5}
    admin.plans.create("team", price=9, currency="usd", offerings=["A100"], policy=limits)
    with refused("not_in_plan", "has no plan"):
        ada.sessions.start(gpus=1)

    def limit(field):
        found = [one for one in ada.policies.effective().settings if one.field == field]
        return [(one.value, one.source, one.set_by) for one in found]

    boss.billing.subscribe("acme", "team")
    assert world.start(ada, gpus=1).offering == "A100"
    with refused("not_in_plan", "The plan team does not include H100"):
        ada.sessions.start(gpus=1, offering="H100")
    assert limit("max_sessions") == [(3, "plan team", "platform")]
    assert limit("total_sessions") == [(5, "acme", "plan team")]
    boss.policies.set("acme", max_sessions=10)
    assert limit("max_sessions")[0][0] == 3
    admin.policies.set("acme", max_sessions=7, total_sessions=9)
    assert [limit(field)[0][0] for field in ("max_sessions", "total_sessions")] == [7, 9]

    admin.plans.update("team", offerings=CLEAR)
    assert world.start(ada, gpus=1, offering="H100").state == "running"


def test_only_what_is_on_sale_and_in_its_currency_can_be_bought_by_an_organization(world):
    open_shop(world)
    admin, boss = world.admin, a_customer(world)
    admin.plans.update("large", on_sale=False)
    admin.packs.create("yen", credits=1, price=100, currency="JPY")
    with refused("not_found"):
        boss.billing.subscribe("acme", "large")
    bought = boss.billing.buy("acme", "hundred", quantity=3)
    assert (lines(bought), pool(world)) == ([("Credit pack hundred × 3", "37.02", "300")], "300")
    with refused("other_currency", "billed in EUR"):
        boss.billing.buy("acme", "yen")
    admin.packs.create("dear", credits=1, price=10**10, currency="EUR")
    with refused("invoice_full"):
        boss.billing.buy("acme", "dear", quantity=100)
    for beyond_them in ({"taxes": {}}, {"self_service": True}):
        with refused("forbidden"):
            boss.billing.update_account("acme", **beyond_them)

    admin.billing.update_settings(self_service=False)
    with refused("no_self_service"):
        boss.billing.buy("acme", "hundred")
    admin.billing.subscribe("acme", "large")
    assert [plan.name for plan in boss.plans.list()] == ["small", "large"]


def test_a_suspended_organization_runs_nothing_and_is_not_charged_for_a_month_it_misses(world):
    open_shop(world)
    admin, boss, ada = world.admin, a_customer(world), world.user("ada")
    boss.billing.subscribe("acme", "small")
    session = world.start(ada, gpus=1)
    admin.billing.suspend("acme", "Please call us.")
    assert (world.get(session).state, world.get(session).reason) == ("paused", "suspended")
    for attempt in (lambda: ada.sessions.resume(session), lambda: ada.sessions.start(preset="cpu")):
        with refused("suspended", "Please call us."):
            attempt()
    with refused("suspended"):
        boss.billing.buy("acme", "hundred")

    go_to(world, "2027-05-30")
    assert lines(admin.billing.unsuspend("acme")) == [("Plan small, 2 of 31 days", "2.00", "20")]
    assert [invoice.month for invoice in boss.invoices.list()] == ["2027-03"]
    ada.sessions.resume(session)
    assert world.get(session).state == "running"


def test_an_unpaid_invoice_suspends_until_it_is_paid_or_an_admin_pardons_it(world):
    open_shop(world)
    admin = world.admin
    admin.billing.update_settings(payment_days=10, suspend_after_days=5)
    for name in ("acme", "zeta"):
        a_customer(world, name).billing.buy(name, "hundred")

    def states():
        return [admin.billing.account(name).state for name in ("acme", "zeta")]

    go_to(world, "2027-04-01T01:00")
    go_to(world, "2027-04-16T23:59")
    assert (len(admin.invoices.list(state="overdue")), states()) == (2, ["no_plan"] * 2)
    go_to(world, "2027-04-17")
    [invoice] = admin.invoices.list(organization="acme")
    admin.invoices.record_payment(invoice.number, 12, "most")
    assert states() == ["suspended"] * 2
    admin.invoices.record_payment(invoice.number, "0.34", "rest")
    admin.billing.unsuspend("zeta")
    world.advance(DAY)
    assert states() == ["no_plan"] * 2


def test_a_renewal_that_the_platform_cannot_fund_waits_and_holds_nothing_else_up(world):
    open_shop(world)
    a_customer(world).billing.subscribe("acme", "small")
    rest = MAX_CREDITS - 1000 - 220
    world.admin.credits.allocate(rest, "default")
    go_to(world, "2027-04-02")
    assert (pool(world), len(world.admin.invoices.list())) == ("220", 1)
    world.admin.credits.reclaim(rest, "default")
    world.advance(DAY)
    assert pool(world) == "530"
