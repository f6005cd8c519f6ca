"""The server's part in SSH and apps."""

import pytest

from tests.support.world import a_node, refused

KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB laptop"


def introduce(cluster, **fields):
    cluster.announce_gateway(f"https://{cluster.name}.example.org:8701", **fields)


def test_keys_are_each_users_own_and_adding_one_twice_is_harmless(world):
    ada, bob = world.user("ada"), world.user("bob")
    key = ada.ssh_keys.add(KEY)

    assert ada.ssh_keys.add(KEY, name="again") == key
    assert (ada.ssh_keys.list(), bob.ssh_keys.list()) == ([key], [])
    for other in (bob, world.admin):
        with refused("not_found"):
            other.ssh_keys.remove(key.id)
    private = {"public_key": "-----BEGIN OPENSSH PRIVATE KEY-----\nsecret"}
    reply = world.api("POST", "/ssh-keys", ada, json=private)
    assert (reply.json()["code"], "secret" in reply.text) == ("private_key", False)
    ada.ssh_keys.remove("laptop")
    assert ada.ssh_keys.list() == []


def test_one_locator_finds_sessions_on_clusters_that_join_later_and_does_nothing_else(world):
    ada, bob = world.user("ada", credits=10), world.user("bob", credits=10)
    introduce(world.cluster, session_domain="a.example.org", ssh_port=2222)
    ada.ssh_keys.add(KEY)
    locator = ada.ssh_keys.settings().locator
    later = world.add_cluster("later", [a_node("node-9")])
    introduce(later, session_domain="b.example.org", ssh_port=22, ssh_host="ssh.example.org")
    world.start(ada, name="near", cluster="main")
    world.start(ada, name="far", cluster="later")
    theirs = world.start(bob, cluster="main")

    def route(session, token=locator):
        return world.api("GET", f"/ssh/route?session={session}", token)

    near, far = (route(name).json()["gateway"] for name in ("near", "far"))
    assert (near["host"], near["port"]) == ("main.example.org", 2222)
    assert (far["host"], far["port"]) == ("ssh.example.org", 22)
    assert near["host_key"] != far["host_key"]
    assert route(theirs.id).status_code == 404
    assert route(theirs.id, locator.replace(ada.me().id, bob.me().id)).status_code == 401
    assert world.api("GET", "/me", locator).status_code == 401


def test_a_tenants_admin_can_allow_public_apps_only_if_their_own_level_has_them(world):
    ada = world.user("ada", "acme/vision", credits=10)
    boss = world.user("boss", "acme/vision", role="group_admin")
    session = world.start(ada)

    boss.policies.set(ada.email, public_apps=True)
    with refused("public_apps_forbidden"):
        ada.apps.set(session, 8000, sharing="public")
    assert ada.apps.list() == []

    world.admin.policies.set("acme", public_apps=True)
    assert ada.apps.set(session, 8000, sharing="public").sharing == "public"
    with refused("forbidden"):
        boss.apps.set(session, 8000, sharing="group")
    boss.apps.remove(session, 8000)
    assert ada.apps.list() == []


@pytest.mark.parametrize("world", ["sqlite"], indirect=True)
def test_an_app_that_makes_no_sense_is_refused(world):
    ada = world.user("ada", credits=10)
    session = world.start(ada)
    for name, fields, words in [
        ("vscode", {"sharing": "group"}, "cannot be shared"),
        ("demo", {}, "needs a port"),
        ("70000", {}, "needs a port"),
        ("tensorboard", {"port": 6006}, "own port"),
        ("8000", {"folder": "logs"}, "take a folder"),
    ]:
        with refused("invalid", words):
            ada.apps.set(session, name, **fields)
    assert ada.apps.list() == []
    for port in range(8000, 8010):
        ada.apps.set(session, port)
    with refused("too_many", "remove one"):
        ada.apps.set(session, 9000)


def test_without_a_domain_each_app_takes_a_port_that_then_stays_with_its_user(world):
    ada, bob = world.user("ada", credits=10), world.user("bob", credits=10)
    introduce(world.cluster, session_ports=(9000, 9001))
    mine, theirs = world.start(ada), world.start(bob)

    assert ":9000/" in ada.sessions.streams(mine).link()
    assert ada.apps.set(mine, 8000, sharing="group").url == "https://main.example.org:9001"
    ada.apps.remove(mine, 8000)
    with refused("no_origin"):
        bob.sessions.streams(theirs).link()
    assert ":9001/" in ada.sessions.streams(mine).link("vscode")
    assert ":9000/" in ada.sessions.streams(mine).link()
