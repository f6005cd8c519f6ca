"""Beyond the route table's walk: any field that names an object, tickets, and the event stream."""

import re
from dataclasses import replace

import pytest

from aliquot.model.api.events import Event
from aliquot.model.clock import MINUTE
from aliquot.model.ids import is_id
from aliquot.model.tickets import Purpose
from aliquot.server.events.news import News, audiences_of, cursor_at, news_after
from tests.fuzz.calling import Request, document, good_request, operations, requests_at_the_edges
from tests.fuzz.edges import Edges
from tests.server.route_table import MEMBER, PLATFORM_ADMIN, ROLES, ROUTES

pytestmark = pytest.mark.parametrize("filled", ["sqlite"], indirect=True)

_HOLE = "HOLE"


class References(Edges):
    """Puts `_HOLE` in each place that takes an object's name or id."""

    def _of_scalar(self, schema):
        return [_HOLE] if (schema.get("minLength"), schema.get("maxLength")) == (1, 300) else []


def rivals_objects(world) -> dict[str, list[str]]:
    """By a word in the names of the fields that take them."""
    world.add_cluster("shared")
    rex = world.user("rex", "rival/lab")
    job = {"command": ["a"], "gpus": 0, "cluster": "shared"}
    tenants = [rex.email, "rival/lab", "rival", rex.me().id]
    return {
        "owner|user|target|tenant|group|organization|pool|publisher|member|to|from": tenants,
        "session|after|like|subject": [rex.sessions.run(**job).id],
        "volume|source": [rex.volumes.create("rival-data", "1GiB").id],
        "workspace": [world.admin.workspaces.create("rival/lab/project").id, "rival/lab/project"],
        "endpoint": [
            rex.endpoints.create("rival-model", ["engine"], preset="cpu", cluster="shared").id
        ],
        "webhook": [rex.webhooks.create("rival-hook", "https://hook.invalid/").id],
        "role": [world.admin.roles.create("rival-guest", organization="rival").id],
        "array|after": [world.api("POST", "/arrays", rex, json=filled_array(job)).json()["id"]],
        "pool": [
            world.admin.storage_pools.create("rival-pool", tenant="rival", cluster="shared").id
        ],
    }


def filled_array(job):
    return {"indexes": "0", "job": {"kind": "job", **job}}


def filling(request: Request, name: str) -> Request:
    def filled_in(part):
        if isinstance(part, dict):
            return {key: filled_in(value) for key, value in part.items()}
        if isinstance(part, list):
            return list(map(filled_in, part))
        return name if part == _HOLE else part

    return replace(request, query=filled_in(request.query), body=filled_in(request.body))


def test_another_tenants_object_in_any_field_is_taken_like_one_that_does_not_exist(filled):
    world, references = filled.world, References(document(), filled.known)
    theirs, boss = rivals_objects(world), world.user("boss", role="organization_admin")
    told_apart, refused = [], 0
    for name, operation in operations():
        if ROUTES[name].role in (None, PLATFORM_ADMIN):
            continue
        caller = filled.cast.owner if ROUTES[name].role == MEMBER else boss
        described = document()["paths"][operation.path][operation.method.lower()]
        good = good_request(filled, name)
        for note, request in requests_at_the_edges(references, good, operation.path, described):
            if not note.endswith(f"={_HOLE!r}") or request.path != good.path:
                continue
            field = note.rpartition("=")[0].rpartition(".")[2]
            for real in (
                it for words, all_ in theirs.items() if re.search(words, field) for it in all_
            ):
                missing = real[:4] + "z" * 12 if is_id(real) else real.replace("rival", "zzzzz")
                one, other = (filling(request, it).send(world, caller) for it in (real, missing))
                refused += not one.is_success
                if _gist(one, real) != _gist(other, missing):
                    told_apart.append(f"{name} {note}: {one.text:.200} but {other.text:.200}")
    assert told_apart == []
    assert refused > 100


def _gist(reply, name):
    if not reply.is_success:
        said = reply.json()["detail"].replace(name, "").replace("zzzzz", "rival")
        return reply.status_code, said
    return "rival" in reply.text.replace(name, "")


def test_only_its_owner_gets_a_ticket_of_any_purpose_to_a_session(filled):
    world, path = filled.world, f"/sessions/{filled.known['session']}/tickets"
    others = [world.admin] + [
        world.user(role, group, role=role)
        for role in ROLES[:-1]
        for group in ("acme/vision", "rival/lab")
    ]
    for purpose in Purpose.__args__:
        assert world.api("POST", path, filled.cast.owner, json={"purpose": purpose}).is_success
        for other in others:
            reply = world.api("POST", path, other, json={"purpose": purpose})
            assert reply.status_code in (403, 404)


def test_nothing_that_a_tenant_does_is_told_on_another_tenants_event_stream(filled):
    world, database = filled.world, filled.world.server.database
    boss = world.user("boss", role="organization_admin")
    outsiders = [world.user(role, "rival/lab", role=role) for role in ROLES[:-1]]
    listening = {user.id for user in world.admin.users.list()}
    heard_at_home = set()

    def told_by(act) -> Event:
        """What the outsiders' streams carry."""
        with database.read() as tx:
            cursor = cursor_at(tx)
        act()
        with database.read() as tx:
            news, theirs = news_after(tx, cursor, listening), News()
            heard_at_home.update(*(one.topics for one in news.values()))
            for client in outsiders:
                caller = tx.hooks.authenticate(tx, client.credentials.key)
                for audience in news.keys() & audiences_of(caller):
                    theirs.merge(news[audience])
        return theirs.event()

    def overheat():
        world.admin.alert_rules.update("card-hot", threshold=-1)
        world.cluster.nodes["node-1"].fault = "It is broken."
        world.settle()
        for _ in range(3):
            filled.step_loops(10 * MINUTE)

    # Its one node is in a pool of its own, so not even that is any business of the outsiders.
    told = {"time passing": told_by(lambda: world.advance(MINUTE))}
    order = ("PATCH", "PUT", "POST", "DELETE")
    for name in sorted(ROUTES, key=lambda name: (*order, "GET").index(name.split()[0])):
        if name.startswith(order) and ROUTES[name].role in ROLES[:-1] and "sign-out" not in name:
            caller = filled.cast.owner if ROUTES[name].role == MEMBER else boss
            request = good_request(filled, name)
            told[name] = told_by(lambda: (request.send(world, caller), world.schedule()))  # noqa: B023
    # A bare `settings` says only that rules which all share, such as weights, may have changed.
    harmless = (Event(), Event(topics=["settings"]))
    assert {name: event for name, event in told.items() if event not in harmless} == {}

    event = told_by(overheat)
    assert not event.sessions
    assert not event.nodes
    assert "alerts" not in event.topics
    documented = document()["components"]["schemas"]["Event"]["properties"]["topics"]["description"]
    assert heard_at_home == set(re.findall(r"`(\w+)`", documented))
