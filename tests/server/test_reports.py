"""Use and cost by tenant, offering and region, and the roll-ups behind them."""

from collections import Counter
from decimal import Decimal
from random import Random

import pytest

from aliquot.model.clock import DAY, HOUR
from aliquot.server.billing.rollups import Labels, roll_up
from aliquot.server.billing.totals import Selection, Totals
from aliquot.server.sessions.usage import PostingRow, Use
from tests.support.billing import a_customer, go_to, open_shop, rows_of
from tests.support.world import a_node, refused

# The columns that FOCUS 1.2 makes mandatory.
MANDATORY = """BilledCost BillingAccountId BillingAccountName BillingCurrency BillingPeriodEnd
BillingPeriodStart ChargeCategory ChargeClass ChargeDescription ChargePeriodEnd ChargePeriodStart
ContractedCost EffectiveCost InvoiceIssuerName ListCost PricingQuantity PricingUnit ProviderName
PublisherName ServiceCategory ServiceName"""


@pytest.fixture
def people(world):
    """Each has run from 20:00 on 10 March to 02:00. Only `cy` had no card."""
    world.add_cluster("oslo", [a_node("oslo-1", model="NVIDIA H100")])
    world.admin.clusters.update("oslo", region="North")
    world.admin.offerings.update("H100", rate=4)
    people = {
        "ada": world.user("ada"),
        "bob": world.user("bob", "acme/speech", role="group_admin"),
        "cy": world.user("cy", "acme/speech"),
        "zed": world.user("zed", "zeta/lab"),
    }
    go_to(world, "2027-03-10T20:00")
    sizes = [{"preset": "L"}, {"preset": "XL", "offering": "H100"}, {"preset": "cpu"}, {"gpus": 1}]
    sizes[0]["workspace"] = world.admin.workspaces.create("acme/vision/thesis").name
    for client, size in zip(people.values(), sizes, strict=True):
        client.job = world.run(client, max_runtime="6h", **size)
    world.advance(6 * HOUR)
    return people


def table(client, by, **filters):
    return {row.name: row.credits for row in client.reports.usage(by, **filters).rows}


def test_use_is_told_apart_by_each_label_and_day_as_far_as_the_caller_may_see(world, people):
    admin, ada, bob = world.admin, people["ada"], people["bob"]
    assert table(admin, "organization") == {"acme": "13.5", "zeta": "6"}
    assert table(admin, "offering") == {"H100": "12", "A100": "7.5", "": "0"}
    assert table(admin, "region", organization="acme") == {"North": "12", "default": "1.5"}
    assert table(admin, "user", region="north", offering="h100", since="2027-03-11") == {
        bob.email: "4"
    }
    assert table(admin, "group", user=ada.email, until="2027-03-11") == {"acme/vision": "1"}
    assert table(admin, "workspace") == {"": "18", "acme/vision/thesis": "1.5"}
    assert table(admin, "user", workspace="acme/vision/thesis") == {ada.email: "1.5"}
    assert table(ada, "organization") == {"acme": "1.5"}
    assert table(bob, "user") == {bob.email: "12", "cy@acme.test": "0"}
    assert table(bob, "organization") == {"acme": "12"}
    with refused("not_found"):
        ada.reports.usage(user=bob.email)
    with refused("invalid", "has no days"):
        ada.reports.usage(since="2027-03-11", until="2027-03-11")

    admin.sessions.refund(ada.job, amount="0.2")
    for _ in ("as soon as it is posted", "once it is rolled up"):
        found = admin.reports.usage("group", organization="acme", since="2027-03-09", plot=True)
        total = found.total
        assert (total.credits, total.refunded) == ("13.3", "0.2")
        assert (total.hours, total.card_hours) == ("18", "4.5")
        assert [curve.credits for curve in found.curves] == [["0", "8", "4"], ["0", "1", "0.3"]]
        world.advance(HOUR)


def test_a_plot_has_few_curves_and_steps_whatever_the_period(world):
    for number in range(9):
        world.run(world.user(f"u{number}"), preset="M", max_runtime=f"{8 * (number + 1)}h")
    world.advance(3 * DAY)
    for until, step, count in (("2027-06", "week", 14), ("2028-03", "month", 12)):
        found = world.admin.reports.usage(
            "user", since="2027-03-01", until=f"{until}-01", plot=True
        )
        sums = [(curve.name, sum(map(Decimal, curve.credits))) for curve in found.curves]
        assert (found.step, len(found.starts), len(sums)) == (step, count, 8)
        assert (sums[0], sums[-1]) == (("u8@acme.test", 9), ("Others", 3))


def test_the_focus_export_adds_up_to_the_invoice_in_money_and_the_ledger_in_credits(world, people):
    open_shop(world)
    boss = a_customer(world)
    world.admin.billing.update_settings(taxes={"VAT": 20})
    boss.billing.subscribe("acme", "small")
    go_to(world, "2027-04-02")
    world.admin.invoices.credit("INV-000001", "Outage", amount=1)

    rows = rows_of(world.admin.reports.focus(since="2027-03-01"))
    assert set(MANDATORY.split()) <= rows[0].keys()
    assert all(row[name] for row in rows for name in MANDATORY.split() if name.endswith("Cost"))
    billed = Counter()
    for row in rows:
        billed[row["InvoiceId"] or row["BillingCurrency"]] += Decimal(row["BilledCost"])
    # April's plan is not invoiced yet, and zeta pays in credits alone.
    assert billed == {
        "INV-000001": Decimal("25.2"),
        "CN-000001": Decimal("-1.2"),
        "EUR": 31,
        "XXX": 6,
    }

    first, second = (row for row in rows if row["x_User"] == "bob@acme.test")
    assert (first["ChargePeriodStart"], first["ChargePeriodEnd"]) == (
        "2027-03-10T00:00:00Z",
        second["ChargePeriodStart"],
    )
    cost = ("PricingCurrencyEffectiveCost", "EffectiveCost", "ConsumedQuantity", "RegionId")
    assert [first[name] for name in cost] == ["8.0", "0.8", "2.0", "North"]
    [own] = rows_of(people["ada"].reports.focus(since="2027-03-01", step="month"))
    assert own["PricingCurrencyEffectiveCost"] == "1.5"


def test_totals_are_right_for_every_period_whatever_order_use_arrives_in(world):
    world.ends_with_check = False
    random, database, truth = Random(7), world.server.database, []
    for _ in range(12):
        with database.write() as tx:
            if random.random() < 0.7:
                roll_up(tx)
            for _ in range(8):
                labels = Labels("o", random.choice("ab"), random.choice("uvw"), "", "", "r")
                day, use = random.randrange(10) * DAY, Use(cost=random.randint(-3, 2**40))
                truth.append((labels, day, use.cost))
                tx.append(PostingRow, day=day, **labels._asdict(), **use._asdict())
        since, until = sorted(day * DAY for day in random.sample(range(11), 2))
        for key in ("group_id", "user_id"):
            expected = Counter()
            for labels, day, cost in truth:
                expected[getattr(labels, key),] += cost * (since <= day < until)
            with database.read() as tx:
                found = Totals(tx, Selection(), [key]).between(since, until)
            assert Counter({name: use.cost for name, use in found.items()}) == expected


def test_check_notices_roll_ups_that_differ_from_the_ledger(world, people):
    world.ends_with_check = False
    world.sql(
        "UPDATE usage_totals SET cost = cost + 1 WHERE day = (SELECT max(day) FROM usage_totals) "
        "AND series_id IN (SELECT id FROM usage_series WHERE user_id = :id)",
        id=people["ada"].me().id,
    )
    assert world.problems() == [
        "reports of ada@acme.test on 2027-03-11 are 0.000001 above the ledger",
        "reports of acme/vision on 2027-03-11 differ from its members'",
    ]
