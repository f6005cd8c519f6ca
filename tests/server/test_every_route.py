"""Walks the whole API with every role, every key scope and a second tenant."""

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


def walk():
    """Reads come first and deletions last, so that most objects are there when asked for."""
    order = ("GET", "PATCH", "PUT", "POST", "DELETE")
    for name in sorted(ROUTES, key=lambda name: order.index(name.split()[0])):
        if ROUTES[name].role is not None:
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
