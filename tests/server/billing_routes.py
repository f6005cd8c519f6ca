"""Billing's lines of the route table."""

from aliquot.model.clock import next_month_start
from aliquot.server.billing.invoices import invoice_month


def _an_invoice(cast):
    world = cast.world
    if not world.admin.invoices.list():
        world.admin.packs.create("sold", credits=1, price=100, currency="EUR")
        world.admin.billing.buy("acme", "sold")
        with world.server.database.write() as tx:
            # Last month's, so that the clock need not move and age the cast's other objects.
            month = next_month_start(tx.now - 62 * 86_400_000)
            tx.db.connection().exec_driver_sql(f"UPDATE charges SET since = {month}")
            invoice_month(tx, month)
    return "INV-000001"


def _product(kind, name):
    def make(cast):
        products = getattr(cast.world.admin, kind)
        if name not in [product.name for product in products.list()]:
            products.create(name, credits=1, price=1, currency="EUR")
        return name

    return make


def billing_routes(anyone, overseer, admin, platform):
    boss, account = "organization_admin", "/billing/accounts/{organization}"
    plan, pack = _product("plans", "team"), _product("packs", "some")
    new = {"name": "new", "price": "1", "currency": "EUR", "credits": "1"}
    payment = {"amount": "1", "reference": "bank"}
    return {
        "GET /plans": anyone(),
        "POST /plans": platform(new),
        "PATCH /plans/{plan}": platform({"price": "2"}, plan=_product("plans", "spare")),
        "DELETE /plans/{plan}": platform(plan=_product("plans", "spare")),
        "GET /packs": anyone(),
        "POST /packs": platform(new),
        "PATCH /packs/{pack}": platform({"price": "2"}, pack=_product("packs", "spare")),
        "DELETE /packs/{pack}": platform(pack=_product("packs", "spare")),
        "GET /billing/settings": overseer("platform_admin"),
        "PATCH /billing/settings": platform({"payment_days": 14}),
        "GET /billing/accounts": overseer(boss),
        f"GET {account}": overseer(boss),
        f"PATCH {account}": admin(boss, {"name": "Legal name"}),
        f"GET {account}/proration": overseer(boss, {"plan": "{plan}"}, plan=plan),
        f"POST {account}/subscribe": admin(boss, {"plan": "{plan}"}, plan=plan),
        f"POST {account}/cancel": admin(boss, {}),
        f"POST {account}/purchases": admin(boss, {"pack": "{pack}"}, pack=pack),
        # Not the cast's, whose sessions later lines need.
        f"PUT {account}/suspension": platform({"reason": "r"}, organization=_idle_organization),
        f"DELETE {account}/suspension": platform(),
        "GET /invoices": overseer(boss),
        "GET /invoices/{invoice}": overseer(boss, invoice=_an_invoice),
        "GET /invoices/{invoice}/pdf": overseer(boss, invoice=_an_invoice),
        "GET /invoices/{invoice}/csv": overseer(boss, invoice=_an_invoice),
        "POST /invoices/{invoice}/payments": platform(payment, invoice=_an_invoice),
        "POST /invoices/{invoice}/credit-notes": platform(
            {"reason": "r", "amount": "1"}, invoice=_an_invoice
        ),
        "GET /reports/usage": anyone(query={"group": "{organization}/{group}"}),
        "GET /reports/focus": anyone(query={"user": "{user}"}),
    }


def _idle_organization(cast):
    return cast.world.group("idle/team").partition("/")[0]
