"""Fills a `World` with one of everything, through the API, so that no table stays empty."""

import time

import pyotp

from aliquot.model.api.sessions import TicketRequest
from aliquot.model.clock import DAY, HOUR, MINUTE
from aliquot.model.serving import TokenUse
from tests.serving.scripted_gateway import ScriptedGateway
from tests.support.backups import back_up_world, restore_world
from tests.support.monitoring import sample
from tests.support.oidc import oidc_provider
from tests.support.world import refused

TEAM = "acme/vision"

_SSH_KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI" + "A" * 43


def furnish(world):
    """The world's own cluster ends up with runs on it, and a restore in its past."""
    ada = world.user("ada", TEAM)
    _catalog(world)
    _past_month(world, ada)
    _people(world, ada)
    _credits(world, ada)
    _messages(world, ada)
    _work(world, ada)
    _monitoring(world, ada)


def _catalog(world):
    admin = world.admin
    admin.offerings.set_region_rate("A100", "north", 2)
    admin.images.create("torch", "images.example.test/torch:2")
    admin.registries.set("images.example.test", "puller", "a registry's password")
    admin.node_pools.create("research")
    admin.nodes.update("node-1", pool="research")
    admin.policies.set("acme", max_sessions=20)
    admin.branding.update(name="Campus GPUs", color="#8c1515")
    admin.recipes.publish("name: house-notebook", TEAM)
    admin.workspaces.create(f"{TEAM}/thesis", budget=50)


def _past_month(world, ada):
    admin = world.admin
    admin.billing.update_settings(name="Campus Computing", payment_days=60)
    admin.plans.create("team", credits=100, price=100, currency="EUR")
    admin.packs.create("extra", credits=10, price=12, currency="EUR")
    admin.billing.subscribe("acme", "team")
    admin.billing.buy("acme", "extra")
    job = world.run(ada, name="finished", preset="L", workspace="thesis")
    world.advance(HOUR)
    world.cluster.end(job)
    world.settle()
    world.advance(31 * DAY)
    admin.invoices.record_payment("INV-000001", 20, "transfer 1")

    backup = back_up_world(world, world.settings.data_dir.with_name("earlier"))
    admin.invoices.credit("INV-000001", "Forgotten", amount=1)
    ada.volumes.create("stray", "1GiB")
    world.settle()
    restore_world(world, backup)
    world.advance(MINUTE)
    admin.invoices.credit("INV-000001", "An outage", amount=1)


def _people(world, ada):
    admin, bob = world.admin, world.user("bob", TEAM)
    admin.roles.create("auditor", based_on="member", permissions=[])
    admin.service_accounts.create_key(admin.service_accounts.create("ci", group=TEAM).id)
    admin.sign_ups.configure("group", group=TEAM)
    admin.sign_ups.create("newcomer@example.test")
    admin.devices.start("a laptop")
    ada.ssh_keys.add(_SSH_KEY)
    with refused("wrong_password"), world.client(None) as stranger:
        stranger.sign_in(ada.email, "a wrong password")
    with oidc_provider() as campus:
        rules = [{"value": "vision", "group": TEAM}]
        admin.providers.create(
            "campus",
            issuer=campus.issuer,
            client_id="aliquot",
            client_secret="a provider's secret",
            organization="acme",
            rules=rules,
        )
        campus.set_user("bob", email=bob.email, email_verified=True, groups=["vision"])
        # The provider dates its tokens by the real clock.
        now, world.now = world.now, round(time.time() * 1000)
        redirect = bob.providers.start_connecting("campus")
        bob.providers.finish_connecting(redirect.ticket, **campus.authorize(redirect.url, "bob"))
        world.now = now
    bob.two_factor.enable(pyotp.TOTP(bob.two_factor.begin().secret).at(world.now // 1000))


def _credits(world, ada):
    admin, leaver = world.admin, world.user("leaver", TEAM)
    admin.allowances.create(1, TEAM, each=True, through=True, last_day="2099-01-31")
    admin.expiries.create(TEAM, "2099-01-31")
    ada.credit_requests.create(5, reason="A deadline")
    world.start(leaver, preset="S")
    world.advance(MINUTE)
    world.cluster.stops_runs = False  # so what its run holds has yet to come back
    admin.users.remove(leaver.email)


def _messages(world, ada):
    login = {"username": "gpus", "password": "a password"}
    world.admin.mail.set("mail.invalid", sender="gpus@acme.test", **login)
    world.admin.webhooks.allow(["10.1.0.0/16"])
    ada.webhooks.test(ada.webhooks.create("chat", "https://hook.invalid/").id)
    ada.notifications.set_mail(job=False)


def _work(world, ada):
    ada.secrets.set("HUB_TOKEN", "hub")
    ada.volumes.delete(ada.volumes.create("old", "1GiB").id)
    world.cluster.announce_gateway(session_ports=(8800, 8809))
    notebook = world.start(ada, name="notebook", preset="S", secrets=["HUB_TOKEN"], env={"A": "b"})
    ada.apps.set(notebook, "tensorboard")
    ada.sessions.ticket(notebook, TicketRequest(purpose="open"))
    first = world.run(ada, name="first", preset="S", retries=1, workspace="thesis")
    ada.sessions.run(["evaluate"], name="second", preset="S", after=[first.id])
    ada.arrays.create("0-3", ["sweep"], parallel=1, preset="cpu")
    ada.schedules.run(ada.schedules.create("nightly", "@daily", ["report"], preset="cpu").id)
    endpoint = ada.endpoints.create("acme/model", ["engine"], preset="S")
    gateway = ScriptedGateway(world)
    gateway.settle()
    use = {ada.endpoints.keys(endpoint)[0].id: TokenUse(requests=1)}
    gateway.send(gateway.next_report(by_key=use))
    world.admin.reservations.create(
        "class", group=TEAM, seats=1, starts_at="2099-01-04T09:00", duration="1h", cluster="main"
    )


def _monitoring(world, ada):
    ada.dashboards.create("mine")
    world.admin.alert_rules.create("warm", "card_temperature", threshold=60)
    world.admin.silences.create({"rule": "card-hot"}, "1h")
    world.cluster.nodes["node-1"].cards[1].fault = "It has fallen off the bus."
    for _ in range(8):
        sample(world, percent=40, celsius=70)
    world.server.watch.step(world.now)
    world.server.upkeep.step(world.now)
