"""A seeded year of sessions, purchases and outages, against what the clusters really ran."""

from collections import Counter
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from random import Random

from aliquot.model.clock import DAY, HOUR, next_month_start, to_datetime
from aliquot.model.quantities import cost_of, parse_credits
from tests.support.billing import a_customer, at, rows_of

ORGANIZATIONS = ("acme", "zeta")
PLANS = {"small": ("49.99", "1000.000001"), "large": ("333.33", "7777.777777")}
SIGNS = {"charge": 1, "correction": -1, "refund": -1}


class Year:
    """Does things at random, and keeps its own account of them."""

    def __init__(self, world, seed):
        self.world, self.admin, self.random = world, world.admin, Random(seed)
        self.months = [at("2027-03-01")]
        while len(self.months) < 13:
            self.months.append(next_month_start(self.months[-1]))
        self.plan_from = {name: {} for name in ORGANIZATIONS}
        self.packs, self.refunds = Counter(), Counter()
        self.runs, self.jobs, self.users = [], {}, {}
        for name, (price, amount) in PLANS.items():
            self.admin.plans.create(name, price=price, currency="EUR", credits=amount)
        self.admin.packs.create("pack", credits=500, price="60.01", currency="EUR")
        self.admin.billing.update_settings(taxes={"VAT": 19})
        for name in ORGANIZATIONS:
            a_customer(world, name)
            self.users[name] = world.user("ada", f"{name}/vision", credits=20_000)
            self.admin.credits.allocate(20_000, name)
            self.change_plan(name)
        self.allowance = self.admin.allowances.create(
            10, "acme/vision", mode="add", every="month", starts_at="2027-03-31"
        )

    def month_of(self, moment):
        return max(month for month in self.months if month <= moment)

    def change_plan(self, name):
        plan = self.random.choice(list(PLANS))
        self.admin.billing.subscribe(name, plan)
        self.plan_from[name][self.world.now // DAY * DAY] = plan

    def buy_pack(self, name):
        self.admin.billing.buy(name, "pack")
        self.packs[name, self.month_of(self.world.now)] += 1

    def start_another_job(self, name):
        world = self.world
        if ended := self.jobs.get(name):
            world.cluster.end(ended)
            if self.random.random() < 0.3 and world.get(ended).cost != "0":
                self.admin.sessions.refund(ended, amount="0.000003")
                self.refunds[name, self.month_of(world.now)] += 3
        self.admin.offerings.update("A100", rate=f"0.{self.random.randrange(10**5, 10**6)}")
        job = self.jobs[name] = world.run(self.users[name], preset=self.random.choice("SML"))
        self.runs.append((name, parse_credits(job.price_per_hour), world.cluster.run_of(job)))

    def outage(self, until):
        """Jobs run on, and the server's own chores come round before any cluster has called."""
        self.world.now = until
        self.world.restart_server()
        self.world.server.housekeeping.step(until)
        self.world.advance(1234)

    def live(self):
        world, random = self.world, self.random
        for number, end in enumerate(self.months[1:]):
            for _ in range(2):
                if world.now < end - 2 * HOUR:
                    world.advance(random.randrange(1, end - HOUR - world.now))
                    self.start_another_job(random.choice(ORGANIZATIONS))
                    random.choice([self.change_plan, self.buy_pack])(random.choice(ORGANIZATIONS))
            if number == 5:
                self.outage(end + 40 * DAY)
            elif number % 2:
                self.outage(end + random.randrange(3 * HOUR))
            elif world.now < end:
                world.advance(end - 1 - world.now)
                world.advance(2, every=1)
                world.restart_server()
        world.advance(HOUR)

    def used(self, name, since, until):
        def cost_by(moment, price, run):
            return cost_of(price, max(0, min(moment, run.ended_at or moment) - run.started_at))

        theirs = [run[1:] for run in self.runs if run[0] == name]
        ran = sum(cost_by(until, *run) - cost_by(since, *run) for run in theirs)
        return ran - self.refunds[name, since]

    def fee(self, name, since, until):
        """Exact, with each day at the plan that it ended on."""
        changes, fee = self.plan_from[name], Fraction("60.01") * self.packs[name, since]
        for day in range(max(since, min(changes)), until, DAY):
            plan = changes[max(changed for changed in changes if changed <= day)]
            fee += Fraction(PLANS[plan][0]) * DAY / (until - since)
        return fee


def test_a_years_invoices_and_reports_agree_with_the_ledger_and_nothing_is_doubled_or_skipped(
    world,
):
    year, admin = Year(world, seed=2027), world.admin
    year.live()

    issued = admin.invoices.list()
    assert sorted(each.number for each in issued) == [f"INV-{n:06d}" for n in range(1, 25)]
    invoices = {(each.organization, each.month): each for each in issued}
    focus = rows_of(admin.reports.focus(since="2027-03-01", step="month"))
    for name in ORGANIZATIONS:
        entries = year.users[name].credits.statement()
        for since, until in pairwise(year.months):
            start, end = to_datetime(since), to_datetime(until)
            invoice = invoices[name, f"{start:%Y-%m}"]
            report = admin.reports.usage(organization=name, since=start.date(), until=end.date())
            in_ledger = sum(
                SIGNS.get(entry.kind, 0) * Decimal(entry.amount)
                for entry in entries
                if start <= entry.at < end
            )
            exported = sum(
                Decimal(row["PricingCurrencyEffectiveCost"])
                for row in focus
                if (row["ChargeCategory"], row["BillingAccountName"]) == ("Usage", name)
                and row["BillingPeriodStart"].startswith(invoice.month)
            )
            really = Decimal(year.used(name, since, until)) / 10**6
            assert in_ledger == exported == really
            assert Decimal(invoice.credits_used) == Decimal(report.total.credits) == really
            rounding = Fraction(len(invoice.lines), 100)
            assert abs(Fraction(invoice.subtotal) - year.fee(name, since, until)) < rounding

        lines = [line for each in issued if each.organization == name for line in each.lines]
        sold = sum(Decimal(line.credits) for line in lines + admin.billing.account(name).charges)
        passed_on = 12 * 10 if name == "acme" else 0
        assert Decimal(admin.credits.wallet(name).available) == 20_000 + sold - passed_on

    renewals = admin.allowances.renewals(year.allowance.id)
    assert sorted((f"{one.due_at:%Y-%m}", one.state) for one in renewals) == [
        (f"{to_datetime(month):%Y-%m}", "paid") for month in year.months[:12]
    ]
    assert sum(1 for each in issued if len(each.lines) > 1) >= 8
