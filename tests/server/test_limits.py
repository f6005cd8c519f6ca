"""Bounds on what a request holds, on how fast requests come, and on what they can make."""

import asyncio
import re

import pytest

from aliquot.client import Client, _http
from aliquot.model import sync
from aliquot.model.clock import DAY
from aliquot.model.connections import machine
from aliquot.model.errors import RateLimitedError
from aliquot.model.quantities import MIB
from aliquot.server.api import bare_api
from aliquot.server.identity import keys
from aliquot.server.storage import volumes
from aliquot.server.web import limits, rates
from tests.support.world import World, refused


def unbounded(schema, where, models, inside=()):
    """The places in a JSON schema that take a value of any length or depth."""
    if name := schema.get("$ref", "").rpartition("/")[2]:
        if name in inside:
            return [f"{where} holds itself"]
        return unbounded(models[name], name, models, (*inside, name))

    def within(parts):
        return [it for place, part in parts for it in unbounded(part, place, models, inside)]

    if options := schema.get("anyOf") or schema.get("oneOf"):
        return within((where, option) for option in options)
    kind = schema.get("type")
    if kind == "array":
        return [where] * ("maxItems" not in schema) + within([(where, schema["items"])])
    if kind == "object" and "properties" in schema:
        return within((f"{where}.{key}", part) for key, part in schema["properties"].items())
    if kind == "object":
        values = schema.get("patternProperties") or {None: schema["additionalProperties"]}
        parts = [(where, value if isinstance(value, dict) else {}) for value in values.values()]
        for pattern in values:
            names = {"pattern": pattern or "", **schema.get("propertyNames", {}), "type": "string"}
            parts.append((f"the keys of {where}", names))
        return [where] * ("maxProperties" not in schema) + within(parts)
    if kind == "string":
        has_a_count = re.fullmatch(r"\^\[[^]]+\]\{\d+,\d+\}\$", schema.get("pattern", ""))
        is_bounded = has_a_count or {"maxLength", "enum", "const", "format"} & schema.keys()
        return [] if is_bounded else [where]
    return [] if kind else [where]


def test_every_string_list_and_map_in_a_request_has_a_bound():
    document = bare_api().openapi()
    models, found = document["components"]["schemas"], []
    for call in (call for path in document["paths"].values() for call in path.values()):
        bodies = call.get("requestBody", {}).get("content", {}).values()
        for part in (*call.get("parameters", ()), *bodies):
            found += unbounded(part["schema"], f"{call['operationId']} {part.get('name')}", models)
    assert sorted(set(found)) == []

    tree = {"type": "object", "properties": {"name": {"type": "string"}, "in": {"$ref": "#/Tree"}}}
    assert unbounded({"$ref": "#/Tree"}, "", {"Tree": tree}) == [
        "Tree.name",
        "Tree.in holds itself",
    ]


@pytest.fixture
def plain(tmp_path):
    with World(tmp_path, max_sessions_per_user=5) as world:
        yield world


def test_only_a_caller_who_is_known_may_send_much(plain):
    def post(path, key, content):
        headers = {"Content-Type": "application/json"}
        reply = plain.request("POST", path, key, content=content, headers=headers)
        return reply.status_code, reply.json()["detail"]

    much = b" " * (limits.MAX_BODY_WITHOUT_KEY + 1)
    status, detail = post("/api/v1/sign-in", None, much)
    assert (status, "64 KiB without an API key" in detail) == (413, True)
    assert post(sync.REPORT_PATH, "aq_wrong", much)[0] == 401
    assert post(sync.REPORT_PATH, plain.admin, b" " * (MIB + 1))[0] == 413
    assert post(sync.REPORT_PATH, plain.cluster.operator_key, b" " * (MIB + 1))[0] == 422
    deep = post("/api/v1/sessions", plain.admin, b"[" * 100_000)
    assert deep == (422, "The body is nested too deeply.")


@pytest.fixture
def slow(plain, monkeypatch):
    """Each may make 6 requests at once, and then one in 10 seconds of a clock that stands."""
    plain.ada, plain.bob, plain.seconds = plain.user("ada"), plain.user("bob"), 0
    monkeypatch.setattr(plain.server.rates, "_clock", lambda: plain.seconds)
    monkeypatch.setattr(plain.server.rates, "_per_second", 0.1)
    plain.server.rates._owed.clear()
    plain.ends_with_check = False
    return plain


def statuses(world, key, count, path="/me"):
    return [world.api("GET", path, key).status_code for _ in range(count)]


def test_a_user_past_the_rate_is_refused_without_a_query_and_nobody_else_is(slow, monkeypatch):
    second_key = slow.admin.keys.create(user=slow.ada.email).key
    assert statuses(slow, slow.ada, 3) + statuses(slow, second_key, 4) == [200] * 6 + [429]
    with monkeypatch.context() as patch:
        patch.delattr(slow.server.database, "workers")
        reply = slow.api("POST", "/sessions", slow.ada, json={})
    assert (reply.json()["code"], reply.headers["Retry-After"]) == ("too_many_requests", "10")
    assert statuses(slow, slow.bob, 1) == [200]
    for _ in range(10):
        slow.cluster.report(heartbeat=True)
    slow.seconds += 10
    assert statuses(slow, slow.ada, 2) == [200, 429]


def test_strangers_are_counted_by_address_and_use_up_no_users_rate(slow):
    assert statuses(slow, None, 7, "/branding") == [200] * 6 + [429]
    assert statuses(slow, slow.ada, 1) == [200]
    assert slow.request("GET", "/healthz", None).status_code == 200
    leaked = slow.ada.keys.create()
    assert statuses(slow, leaked.key, 1) == [200]
    slow.ada.keys.revoke(leaked.id)
    assert statuses(slow, leaked.key, 10) == [401] + [429] * 9
    assert statuses(slow, slow.ada, 1) == [200]


def test_one_machine_has_all_addresses_of_its_ipv6_network():
    assert machine("2001:db8::1") == machine("2001:db8::ffff:2") != machine("2001:db8:0:1::1")
    assert machine("::ffff:192.0.2.1") == "192.0.2.1" != machine("::ffff:192.0.2.2")


def test_the_sdk_waits_as_long_as_it_is_told_but_not_for_ever(slow, monkeypatch):
    slept = []

    def sleep(seconds):
        slept.append(seconds)
        slow.seconds += seconds * passing

    monkeypatch.setattr(_http.time, "sleep", sleep)
    patient, passing = Client(slow.ada.credentials, transport=slow._transport), 1
    statuses(slow, slow.ada, 6)
    patient.secrets.set("TOKEN", "x")
    assert slept == [10]
    passing = 0
    with pytest.raises(RateLimitedError) as refusal:
        patient.secrets.list()
    assert (slept, refusal.value.retry_after) == ([10] * 4, 10)


def test_long_polls_count_as_open_requests(plain, monkeypatch):
    ada = plain.user("ada")
    session = plain.start(ada)
    monkeypatch.setattr(rates, "MAX_OPEN", 2)
    path = f"/sessions/{session.id}?wait=50&after_version={session.version}"

    async def three_at_once():
        polls = [asyncio.to_thread(plain.api, "GET", path, ada) for _ in range(3)]
        replies = asyncio.as_completed(polls)
        first = await next(replies)
        plain.admin.sessions.stop(session)
        return [first.status_code] + [(await reply).status_code for reply in replies]

    assert asyncio.run(three_at_once()) == [429, 200, 200]
    assert statuses(plain, ada, 3) == [200] * 3


def test_a_user_has_only_so_many_unfinished_sessions_however_they_arrive(plain):
    ada, bob = plain.user("ada"), plain.user("bob")

    async def eight_at_once():
        calls = [asyncio.to_thread(plain.api, "POST", "/sessions", ada, json={}) for _ in range(8)]
        return sorted(reply.json().get("code", "") for reply in await asyncio.gather(*calls))

    assert asyncio.run(eight_at_once()) == [""] * 5 + ["too_many"] * 3
    bob.sessions.start()
    ada.sessions.stop(ada.sessions.list()[0])
    ada.sessions.start()
    with refused("too_many"):
        ada.sessions.start()


def test_an_array_waits_for_room_among_its_owners_sessions(plain):
    ada = plain.user("ada")
    body = {"indexes": "0-7", "parallel": 8, "job": {"kind": "job", "command": ["train"]}}
    array = plain.api("POST", "/arrays", ada, json=body).json()
    plain.settle()
    assert len(ada.sessions.list()) == 5
    while running := ada.sessions.list(state="running"):
        plain.cluster.end(running[0])
        plain.settle()
    assert plain.api("GET", f"/arrays/{array['id']}", ada).json()["succeeded"] == 8


def test_keys_and_volumes_are_counted_and_keys_also_by_the_day(plain, monkeypatch):
    monkeypatch.setattr(keys, "MAX_KEYS", 2)
    monkeypatch.setattr(keys, "MAX_KEYS_A_DAY", 3)
    monkeypatch.setattr(volumes, "MAX_VOLUMES", 1)
    ada = plain.user("ada")
    second = ada.keys.create()
    with refused("too_many"):
        ada.keys.create()
    ada.keys.revoke(second.id)
    ada.keys.revoke(ada.keys.create().id)
    with refused("rate_limited"):
        ada.keys.create()
    plain.advance(DAY)
    ada.keys.create()

    ada.volumes.create("data", size="1GiB")
    with refused("too_many"):
        ada.volumes.create("more", size="1GiB")
    assert plain.start(ada).state == "running"
