"""The event stream, over a real socket."""

import asyncio
import contextlib
import queue
import socket
import threading

import pytest
import uvicorn

from aliquot.client import Client, Credentials, RateLimitedError
from aliquot.model.clock import MINUTE, system_clock
from aliquot.server.db.replicas import Replica
from aliquot.server.dispatch.loop import looping
from aliquot.server.events.hub import MAX_STREAMS_PER_USER
from aliquot.server.events.news import MAX_IDS
from tests.support.waiting import wait_until
from tests.support.world import World, a_node, refused

PATIENCE = 30


@contextlib.contextmanager
def serving(server):
    """Gives a function that makes a client of the world into one that comes over a socket."""
    with socket.create_server(("127.0.0.1", 0)) as listener, contextlib.ExitStack() as clients:
        http = uvicorn.Server(uvicorn.Config(server.app, lifespan="off", log_config=None))
        thread = threading.Thread(target=lambda: asyncio.run(http.serve([listener])))
        thread.start()
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        try:
            yield lambda it: clients.enter_context(Client(Credentials(url, it.credentials.key)))
        finally:
            server.begin_shutdown()
            http.should_exit = True
            thread.join()


class Listener:
    def __init__(self, client):
        self._heard = queue.Queue()
        events = client.events.follow()

        def read():
            for event in events:
                self._heard.put(event)
            self._heard.put(None)

        threading.Thread(target=read, daemon=True).start()

    def until(self, topic):
        """Every event up to the first with this topic; with None, up to the stream's end."""
        events = []
        while event := self._heard.get(timeout=PATIENCE):
            events.append(event)
            if topic in event.topics:
                return events
        assert topic is None, "the stream ended"
        return events


def topics(events):
    return {topic for event in events for topic in event.topics}


def ids(events, topic):
    return {id_ for event in events for id_ in getattr(event, topic)}


@pytest.fixture
def remote(world):
    with serving(world.server) as remote:
        yield remote


def test_a_session_is_told_to_its_owner_and_admins_and_others_hear_only_of_the_node(world, remote):
    ada, colleague = world.user("ada"), world.user("bob")
    admins = [world.admin, world.user("lead", role="group_admin")]
    admins.append(world.user("head", "acme/office", role="organization_admin"))
    strangers = [colleague, world.user("other", "acme/office", role="group_admin")]
    strangers.append(world.user("rival", "rival/lab", role="organization_admin"))
    listeners = {client: Listener(remote(client)) for client in (ada, *admins, *strangers)}

    session = world.start(ada, preset="L")
    world.advance(MINUTE)
    for client in (ada, *admins):
        heard = listeners[client].until("usage")
        assert ids(heard, "sessions") == {session.id}
        assert {"sessions", "wallet", "volumes", "nodes"} <= topics(heard)
        assert ("audit" in topics(heard)) == (client is not ada)

    ada.secrets.set("TOKEN", "x")
    listeners[ada].until("settings")
    for client in strangers:
        world.admin.credits.allocate(1, client.email, through=True)
        heard = listeners[client].until("wallet")
        assert topics(heard[:-1]) <= {"nodes"}
        assert topics(heard) <= {"nodes", "wallet", "audit"}
        assert ids(heard, "sessions") == set()
        assert ids(heard, "nodes") == {world.admin.nodes.get("node-1").id}


def test_a_node_of_another_organizations_pool_is_not_told(world, remote):
    ada, rival = world.user("ada"), world.user("rival", "rival/lab")
    world.admin.node_pools.create("ours")
    node = world.admin.nodes.update("node-1", pool="ours")
    world.admin.policies.set("acme", node_pools=["ours"])
    ours, theirs = Listener(remote(ada)), Listener(remote(rival))
    world.admin.nodes.cordon("node-1")
    assert ids(ours.until("nodes"), "nodes") == {node.id}
    rival.secrets.set("TOKEN", "x")
    assert topics(theirs.until("settings")) == {"settings"}


def test_too_many_changes_are_told_by_their_topic_alone(world, remote):
    listener = Listener(remote(world.admin))
    for index in range(MAX_IDS + 1):
        world.cluster.nodes[f"new-{index}"] = a_node(f"new-{index}")
    world.settle()
    assert listener.until("nodes")[-1].nodes is None


def test_a_restored_database_makes_listeners_start_afresh(world, remote):
    events = remote(world.admin).events.follow(timeout="30s")
    world.sql("UPDATE head SET epoch = 'epo-restored'")
    world.admin.organizations.create("lab")
    assert next(events).reset


@pytest.mark.parametrize("how", ["revoked", "expired", "disabled", "shutdown"])
def test_a_stream_ends_when_its_key_or_its_server_does(world, remote, how):
    ada = world.user("ada")
    key = ada.keys.create(expires_in="1h")
    listener = Listener(remote(world.client(key.key)))
    if how == "revoked":
        ada.keys.revoke(key.id)
    elif how == "expired":
        world.now += 61 * MINUTE
        ada.secrets.set("TOKEN", "x")
    elif how == "disabled":
        world.admin.users.update(ada.email, disabled=True)
    else:
        world.server.begin_shutdown()
    assert listener.until(None) == []


def test_an_admin_who_is_demoted_hears_no_more_of_others(world, remote):
    ada, lead = world.user("ada"), world.user("lead", role="group_admin")
    listener = Listener(remote(lead))
    world.admin.groups.add_member("acme/vision", lead.email, role="member")
    listener.until("settings")
    ada.sessions.start(preset="S")
    lead.secrets.set("TOKEN", "x")
    assert topics(listener.until("settings")) == {"settings"}


def test_a_user_has_only_so_many_streams_and_hanging_up_frees_one(tmp_path):
    with World(tmp_path) as world, serving(world.server) as remote:
        ada = remote(world.user("ada"))
        streams = [ada.events.follow() for _ in range(MAX_STREAMS_PER_USER)]
        with refused("too_many_streams"):
            ada.events.follow()
        assert list(remote(world.admin).events.follow(timeout="1s")) == []
        streams.pop()

        def opens():
            with contextlib.suppress(RateLimitedError):
                return ada.events.follow()

        wait_until(opens, "room for another stream")


def test_a_change_on_one_replica_is_told_on_another(tmp_path):
    with World(tmp_path, "postgresql") as world, contextlib.ExitStack() as held:
        other = held.enter_context(contextlib.closing(world.new_server()))
        for database in (world.server.database, other.database):
            replica = Replica(database)
            held.callback(replica.leave)
            held.enter_context(looping(database, "Replication", _in_real_time(replica)))
        listener = Listener(held.enter_context(serving(other))(world.admin))
        wait_until(lambda: world.server.database.has_peers, "the two to meet")
        world.admin.secrets.set("TOKEN", "x")
        assert "settings" in topics(listener.until("audit"))


def _in_real_time(replica):
    """Beats take real time, so on the world's clock each would seem dead to the other."""

    def step(now):
        replica.step(system_clock())
        return now

    return step
