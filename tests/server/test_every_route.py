"""Walks the whole API with every role, every key scope, a second tenant, and bad input."""

import json
import re

import pytest

from aliquot.model.ids import is_id
from tests.server.route_table import (
    MEMBER,
    ORGANIZATION_ADMIN,
    PLATFORM_ADMIN,
    ROLES,
    ROUTES,
    SCOPES,
    SHARED_OBJECTS,
    Cast,
    operations,
)
from tests.support.world import World


@pytest.fixture
def cast(world):
    return Cast(world)


def walk(public=False, order=("GET", "PATCH", "PUT", "POST", "DELETE")):
    """Reads come first and deletions last, so that most objects are there when asked for."""
    for name in sorted(ROUTES, key=lambda name: order.index(name.split()[0])):
        if (ROUTES[name].role is None) == public:
            yield name, *name.split(), ROUTES[name]


def call(cast, key, method, path, route, /, **others):
    path, parts = route.request(path, cast, **others)
    return cast.world.api(method, path, key, headers={"X-Request-Id": "same"}, **parts)


def keys_of(world, client):
    return {scope: world.admin.keys.create(user=client.email, scope=scope).key for scope in SCOPES}


def test_every_route_of_the_openapi_document_has_a_line_in_the_route_table(tmp_path):
    with World(tmp_path, nodes=[]) as world:
        assert sorted(operations(world)) == sorted(ROUTES), "see tests/server/route_table.py"


def test_no_route_but_the_public_ones_works_without_a_good_key(world, cast):
    revoked = cast.owner.keys.create()
    cast.owner.keys.revoke(revoked.id)
    for key in (None, revoked.key, world.cluster.operator_key):
        answers = {name: call(cast, key, *rest).status_code for name, *rest in walk()}
        assert {name: status for name, status in answers.items() if status != 401} == {}


def test_a_role_or_scope_that_is_too_weak_is_refused_and_changes_nothing(world, cast):
    clients = {role: world.user(role, role=role, credits=0) for role in ROLES if role != MEMBER}
    keys = {
        role: keys_of(world, client) for role, client in {**clients, MEMBER: cast.owner}.items()
    }
    for _, _, path, route in walk():
        route.request(path, cast)  # makes the objects that lines bring with them
    before = world.admin.audit.list(limit=1)
    let_in = [
        f"{name} as {role} with {scope}"
        for name, method, path, route in walk()
        for role in ROLES
        for scope in SCOPES
        if not route.admits(role, scope)
        and call(cast, keys[role][scope], method, path, route).status_code != 403
    ]
    assert let_in == []
    assert world.admin.audit.list(limit=1) == before


@pytest.mark.parametrize("role", ROLES)
def test_a_role_and_scope_that_suffice_are_let_in(world, cast, role):
    client = cast.owner if role == MEMBER else world.user(role, role=role)
    keys, kept_out = keys_of(world, client), []
    for name, method, path, route in walk():
        for scope in (scope for scope in SCOPES if route.admits(role, scope)):
            reply = call(cast, keys[scope], method, path, route)
            is_refused = reply.status_code in (401, 403)
            if is_refused and not (_is_for_owners(reply, role) or _is_about_the_code(reply)):
                kept_out.append(f"{name} with {scope}: {reply.text}")
    assert kept_out == []


def _is_about_the_code(reply):
    """The caller was let in, but the table has no authenticator app."""
    return reply.json()["code"] == "wrong_code"


def _is_for_owners(reply, role):
    """Admins can see a member's sessions and volumes, but not enter or change them."""
    return role != MEMBER and "Only its owner" in reply.json()["detail"]


def test_another_tenants_object_looks_just_like_one_that_does_not_exist(world, cast):
    outsiders = {role: world.user(role, "rival/lab", role=role) for role in ROLES[:-1]}
    for name, method, path, route in walk():
        theirs = route.placeholders(path) - SHARED_OBJECTS
        for role, outsider in outsiders.items():
            if not (theirs and route.admits(role, "full")):
                continue
            reply = call(cast, outsider, method, path, route)
            assert reply.status_code == 404, f"{name} as {role}: {reply.text}"
            real = {what: route.request(f"{{{what}}}", cast)[0] for what in theirs}
            missing = {what: _like(value) for what, value in real.items()}
            other = call(cast, outsider, method, path, route, **missing).text
            for what in theirs:
                other = other.replace(missing[what], real[what])
            assert reply.text == other, name


def _like(name):
    return name[:4] + "z" * 12 if is_id(name) else f"zz{name}"


def test_the_objects_that_another_tenant_cannot_find_are_there(world, cast):
    unreached = []
    for name, method, path, route in walk():
        caller = cast.owner if route.role == MEMBER else world.admin
        reply = call(cast, caller, method, path, route)
        if reply.status_code in (403, 404, 422) and not _is_about_the_code(reply):
            unreached.append(f"{name}: {reply.text}")
    assert unreached == []


def test_no_list_shows_a_tenants_admin_anything_of_another_tenant(world, cast):
    outsider = world.user("boss", "rival/lab", role=ORGANIZATION_ADMIN)
    telltales = re.compile("|".join(["acme", "node-1", *filter(is_id, cast.objects.values())]))
    seen_by = {PLATFORM_ADMIN: [], ORGANIZATION_ADMIN: []}
    for name, operation in operations(world).items():
        method, path = name.split()
        if method != "GET" or "{" in path or name not in ROUTES or ROUTES[name].role is None:
            continue
        parameters = operation.get("parameters", [])
        widest = {p["name"]: True for p in parameters if p["schema"].get("type") == "boolean"}
        widest |= {"wait": 0} if path == "/events" else {}
        for role, caller in ((PLATFORM_ADMIN, world.admin), (ORGANIZATION_ADMIN, outsider)):
            if telltales.search(world.api("GET", path, caller, params=widest).text):
                seen_by[role].append(path)
    assert seen_by[ORGANIZATION_ADMIN] == []
    assert {"/queue", "/audit", "/nodes", "/credits/write-offs"} <= set(seen_by[PLATFORM_ADMIN])


_BAD_TEXT = ["", "a\0b", "'%_\\\" 王", "usr-000000000000", "x" * 5000]
_BAD_VALUES = {
    "string": [*_BAD_TEXT, "\ud800", "999999999999"],
    "integer": [-1, 0, 2**40, 2**70],
    "number": [-1, 1e308],
    "array": [[], ["a\0b"], ["\ud800"], [None]],
    "object": [{"a\0": "b"}, {"a": "\ud800"}],
}


def _choices(schema):
    return schema.get("anyOf", [schema])


def _bad_requests(operation, route, path, cast):
    good_path, good = route.request(path, cast)
    for parameter in operation.get("parameters", []):
        name, schema = parameter["name"], _choices(parameter["schema"])[0]
        if parameter["in"] == "path":
            for text in ("%00", "%ff", "'%25_", "x" * 5000):
                yield f"{name}={text[:9]}", route.request(path, cast, **{name: text})[0], good
        elif parameter["in"] == "query" and name not in ("wait", "limit"):
            values = _BAD_TEXT[1:4] if schema.get("type") == "string" else [2**70]
            if schema.get("format") == "date-time":
                values = ["0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59"]
            for value in values:
                yield (
                    f"?{name}={value!r}",
                    good_path,
                    {**good, "params": {**good["params"], name: value}},
                )
    body = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
    for name, schema in _choices(body.get("schema", {}))[0].get("properties", {}).items():
        for value in [None, *_BAD_VALUES.get(_choices(schema)[0].get("type"), [])]:
            yield (
                f"{name}: {value!r:.20}",
                good_path,
                {**good, "json": {**(good["json"] or {}), name: value}},
            )


def test_bad_input_in_any_field_is_refused_with_a_problem_and_never_fails_the_server(world, cast):
    documented, faults, tried = operations(world), [], 0
    # Odd limits and sizes that a PATCH accepts would have every later start refused at once.
    order = ("GET", "PUT", "POST", "PATCH", "DELETE")
    for _, _, path, route in walk(order=order):
        route.request(path, cast)  # makes the objects that lines bring, while that still works
    for name, method, path, route in (*walk(order=order), *walk(public=True)):
        caller = cast.owner if route.role == MEMBER else world.admin
        for what, target, parts in _bad_requests(documented[name], route, path, cast):
            if method == "PATCH" and what.startswith("name:") and _could_rename(parts):
                continue
            tried += 1
            try:
                reply = world.api(method, target, caller, **_escaped(parts))
            except Exception as error:
                faults.append(f"{name} {what}: {error!r:.200}")
                continue
            is_problem = reply.headers.get("content-type") == "application/problem+json"
            if reply.status_code >= 500 or (reply.status_code >= 400 and not is_problem):
                faults.append(f"{name} {what}: {reply.text}")
    assert faults == []
    assert tried > 1000
    world.settle()


def _could_rename(parts):
    """Later requests would no longer find the object."""
    return parts["json"]["name"] in (_BAD_TEXT[2], "999999999999")


def _escaped(parts):
    """As ASCII, since a lone surrogate can travel only as an escape."""
    content = None if parts["json"] is None else json.dumps(parts["json"])
    headers = {"Content-Type": "application/json"}
    return {"params": parts["params"], "content": content, "headers": headers}
