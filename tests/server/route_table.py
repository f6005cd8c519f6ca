"""Every route of the API, who may call it, and a request that it accepts.

A new route needs one line here. `{name}` in a path, query or body stands for an object of
`Cast`; a line can bring its own as a keyword, either a value or a function of the cast.
"""

import json as json_text
import re
from functools import cache

from aliquot.model.clock import MINUTE
from tests.server import route_objects as made
from tests.server.billing_routes import billing_routes

ROLES = MEMBER, GROUP_ADMIN, ORGANIZATION_ADMIN, PLATFORM_ADMIN = (
    "member",
    "group_admin",
    "organization_admin",
    "platform_admin",
)
SCOPES = READ, SESSIONS, FULL = ("read", "sessions", "full")


class Route:
    """The weakest role and key scope that may call it. With neither, it takes no API key.

    `oversees` marks what a `read` key may do though a `sessions` key may not.
    """

    def __init__(self, role=None, scope=FULL, json=None, query=None, oversees=False, **objects):
        self.role, self.scope, self.oversees = role, scope, oversees
        self.json, self.query = json, query or {}
        self.objects = {name: cache(v) if callable(v) else v for name, v in objects.items()}

    def admits(self, role: str, scope: str) -> bool:
        scope_suffices = SCOPES.index(scope) >= SCOPES.index(self.scope)
        if self.oversees and scope == SESSIONS:
            scope_suffices = False
        return ROLES.index(role) >= ROLES.index(self.role) and scope_suffices

    def placeholders(self, path: str) -> set[str]:
        return set(re.findall(r"{(\w+)}", json_text.dumps([path, self.query, self.json])))

    def request(self, path: str, cast: "Cast", **others) -> tuple[str, dict]:
        """The path, and the other parts of the request."""

        def value(match):
            found = {**cast.objects, **self.objects, **others}[match[1]]
            return found(cast) if callable(found) else found

        text = re.sub(r"{(\w+)}", value, json_text.dumps([path, self.query, self.json]))
        path, query, body = json_text.loads(text)
        return path, {"params": query, "json": body}


def anyone(json=None, query=None, **objects):
    return Route(MEMBER, READ, json, query, **objects)


def user(json=None, query=None, **objects):
    return Route(MEMBER, SESSIONS, json, query, **objects)


def overseer(role, query=None, **objects):
    return Route(role, READ, None, query, oversees=True, **objects)


def admin(role, json=None, query=None, **objects):
    return Route(role, FULL, json, query, **objects)


def platform(json=None, query=None, **objects):
    return admin(PLATFORM_ADMIN, json, query, **objects)


def made_by(path, json):
    """The id of what the cast's owner gets from this POST."""
    return lambda cast: cast.world.api("POST", path, cast.owner, json=json).json()["id"]


def _recipe(cast):
    return cast.world.admin.recipes.publish("name: acme-recipe", "acme/vision").name


def _allowance(cast):
    allowances = cast.world.admin.allowances
    return (allowances.list() or [allowances.create(1, "acme/vision", each=True)])[0].id


def _workspace(cast):
    workspaces = cast.world.admin.workspaces
    return (workspaces.list() or [workspaces.create("acme/vision/acme-project")])[0].id


def _credit_request(cast):
    return (cast.owner.credit_requests.list() or [cast.owner.credit_requests.create(1)])[0].id


def _webhook(cast):
    hooks = cast.owner.webhooks
    return (hooks.list() or [hooks.create("acme-hook", _HOOK["url"])])[0].id


def _delivery(cast):
    return cast.owner.webhooks.test(_webhook(cast)).id


def _reservation(cast):
    return cast.world.admin.reservations.create(
        "lab", group="acme/vision", duration="1h", **_BOOKED
    ).id


_BOOKED = {"seats": 1, "starts_at": "2100-01-04T09:00", "cluster": "main"}
_HOOK = {"name": "new", "url": "https://hook.invalid/", "owner": "{user}"}
_JOB = {"kind": "job", "command": ["true"], "gpus": 0}
_ARRAY = {"indexes": "0-1", "job": _JOB}
_SCHEDULE = {"name": "acme-nightly", "cron": "@daily", "overlap": "allow", "job": _JOB}
_an_array = cache(made_by("/arrays", _ARRAY))
_a_schedule = cache(made_by("/schedules", _SCHEDULE))

_SSH_KEY = {"public_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI" + "A" * 43}
_GROUP = "/organizations/{organization}/groups/{group}"
_TEAM = "{organization}/{group}"
_ASKED = "/credits/requests/{credit_request}"
_BULK = {"allocations": [{"amount": "1", "target": "{user}"}]}
_RETURN = {"ticket": "t", "state": "s", "code": "c"}
_PROVIDER = {"name": "new", "issuer": "{issuer}", "client_id": "c", "organization": "acme"}
_SERVICE_KEYS = "/service-accounts/{account}/keys"
_ROLE = {"name": "new", "based_on": "member", "permissions": [], "organization": "{organization}"}

ROUTES = {
    "POST /sign-in": Route(json={"email": "nobody@example.test", "password": "wrong"}),
    "POST /sign-in/link": Route(json={"token": "aql_wrong"}),
    "GET /sign-in/options": Route(),
    "POST /sign-in/reset": Route(json={"email": "nobody@example.test"}),
    "POST /sign-in/device": Route(json={}),
    "POST /sign-in/device/key": Route(json={"token": "aqd_wrong"}),
    "POST /sign-in/providers/{provider}": Route(provider="none"),
    "POST /sign-in/callback": Route(json=_RETURN),
    "POST /sign-in/sign-up": Route(json={"email": "nobody@example.test"}),
    "POST /sign-in/sign-up/confirm": Route(json={"token": "aqs_wrong", "password": "x" * 10}),
    "GET /device-requests/{code}": admin(MEMBER, code=made.device_code),
    "POST /device-requests/{code}/approve": admin(MEMBER, code=made.device_code),
    "DELETE /device-requests/{code}": admin(MEMBER, code=made.device_code),
    "GET /me/two-factor": anyone(),
    "POST /me/two-factor/setup": admin(MEMBER),
    "POST /me/two-factor/enable": admin(MEMBER, {"code": "wrong"}),
    "POST /me/two-factor/recovery-codes": admin(MEMBER, {"code": "wrong"}),
    "POST /me/two-factor/disable": admin(MEMBER, {"code": "wrong"}),
    "POST /me/providers/{provider}": admin(MEMBER, provider=made.provider),
    "POST /me/identities": admin(MEMBER, _RETURN),
    "POST /users/{user}/invitation": admin(GROUP_ADMIN),
    "DELETE /users/{user}/two-factor": admin(ORGANIZATION_ADMIN),
    "GET /users/{user}/identities": anyone(),
    "DELETE /users/{user}/identities": admin(ORGANIZATION_ADMIN),
    "GET /providers": overseer(PLATFORM_ADMIN),
    "POST /providers": platform(_PROVIDER, issuer=made.deaf_issuer),
    "GET /providers/{provider}": overseer(PLATFORM_ADMIN, provider=made.provider),
    "GET /providers/{provider}/check": overseer(PLATFORM_ADMIN, provider=made.provider),
    "PATCH /providers/{provider}": platform({"label": "Campus"}, provider=made.provider),
    "DELETE /providers/{provider}": platform(provider=made.provider),
    "GET /sign-up-settings": overseer(PLATFORM_ADMIN),
    "PUT /sign-up-settings": platform({"mode": "group", "group": _TEAM}),
    "GET /sign-ups": overseer(GROUP_ADMIN),
    "POST /sign-ups/{sign_up}/approve": admin(GROUP_ADMIN, sign_up=made.sign_up),
    "DELETE /sign-ups/{sign_up}": admin(GROUP_ADMIN, sign_up=made.sign_up),
    "GET /service-accounts": overseer(GROUP_ADMIN),
    "POST /service-accounts": admin(GROUP_ADMIN, {"name": "new", "group": _TEAM}),
    f"GET {_SERVICE_KEYS}": overseer(GROUP_ADMIN, account=made.service_account),
    f"POST {_SERVICE_KEYS}": admin(GROUP_ADMIN, {}, account=made.service_account),
    f"DELETE {_SERVICE_KEYS}/{{key}}": admin(
        GROUP_ADMIN, account=made.service_account, key=made.service_key
    ),
    "GET /permissions": anyone(),
    "GET /roles": overseer(GROUP_ADMIN),
    "POST /roles": admin(ORGANIZATION_ADMIN, _ROLE),
    "PATCH /roles/{custom_role}": admin(
        ORGANIZATION_ADMIN, {"description": "Looks"}, custom_role=made.role
    ),
    "DELETE /roles/{custom_role}": admin(ORGANIZATION_ADMIN, custom_role=made.role),
    "GET /branding": Route(),
    "PATCH /branding": platform({"color": "#8c1515"}),
    "POST /sign-out": anyone(),
    "GET /me": anyone(),
    "POST /me/sign-in-link": admin(MEMBER),
    "GET /endpoints": anyone(),
    "POST /endpoints": user(
        {"model": "m", "replica": {"preset": "S", "group": "{organization}/{group}"}}
    ),
    "GET /endpoints/{endpoint}": anyone(endpoint=made.endpoint),
    "PATCH /endpoints/{endpoint}": user({"routing": "random"}, endpoint=made.endpoint),
    "DELETE /endpoints/{endpoint}": user(endpoint=made.endpoint),
    "POST /endpoints/{endpoint}/restart": user(endpoint=made.endpoint),
    "POST /endpoints/{endpoint}/pause": user(endpoint=made.endpoint),
    "POST /endpoints/{endpoint}/resume": user(endpoint=made.endpoint),
    "POST /endpoints/{endpoint}/playground": user(endpoint=made.endpoint),
    "GET /endpoints/{endpoint}/usage": anyone(endpoint=made.endpoint),
    "GET /endpoints/{endpoint}/keys": anyone(endpoint=made.endpoint),
    "POST /endpoints/{endpoint}/keys": user({"name": "new"}, endpoint=made.endpoint),
    "PATCH /endpoints/{endpoint}/keys/{key}": user(
        {}, endpoint=made.endpoint, key=made.endpoint_key
    ),
    "DELETE /endpoints/{endpoint}/keys/{key}": user(endpoint=made.endpoint, key=made.endpoint_key),
    "GET /secrets": anyone(),
    "PUT /secrets/{name}": admin(MEMBER, {"value": "v"}, name="TOKEN"),
    "DELETE /secrets/{name}": admin(MEMBER, name="TOKEN"),
    "PUT /me/password": admin(MEMBER, {"password": "long enough to pass"}),
    "GET /keys": anyone(),
    "POST /keys": admin(MEMBER, {}),
    "DELETE /keys/{key}": admin(MEMBER),
    "GET /audit": overseer(GROUP_ADMIN),
    "GET /organizations": anyone(),
    "POST /organizations": platform({"name": "new"}),
    "PATCH /organizations/{organization}": platform({"weight": 2}),
    "DELETE /organizations/{organization}": platform(),
    "GET /groups": anyone(query={"organization": "{organization}"}),
    "POST /organizations/{organization}/groups": admin(ORGANIZATION_ADMIN, {"name": "new"}),
    f"PATCH {_GROUP}": admin(ORGANIZATION_ADMIN, {"weight": 2}),
    f"DELETE {_GROUP}": admin(ORGANIZATION_ADMIN),
    f"PUT {_GROUP}/members/{{user}}": admin(GROUP_ADMIN, {}),
    f"DELETE {_GROUP}/members/{{user}}": admin(GROUP_ADMIN),
    "GET /users": overseer(GROUP_ADMIN, {"group": _TEAM}),
    "POST /users": admin(GROUP_ADMIN, {"email": "new@example.test", "group": _TEAM}),
    "GET /users/{user}": anyone(),
    # Not the cast's owner, whom an odd role that was accepted would lock out of later lines.
    "PATCH /users/{user}": admin(
        ORGANIZATION_ADMIN, {"weight": 2}, user=lambda cast: cast.world.user("changed").email
    ),
    "POST /users/{user}/sign-in-link": platform(),
    "POST /users/{user}/remove": admin(
        GROUP_ADMIN, {}, user=lambda cast: cast.world.user("leaver").email
    ),
    "POST /rosters/import": admin(
        GROUP_ADMIN, {"content": "ZW1haWwKbkBhY21lLnRlc3Q=", "group": _TEAM}
    ),
    "GET /rosters/export": overseer(GROUP_ADMIN, {"group": _TEAM}),
    "GET /wallet": anyone(query={"owner": "{user}"}),
    "GET /wallet/statement": anyone(query={"owner": "{user}"}),
    "POST /credits/allocations": admin(GROUP_ADMIN, {"amount": "1", "target": "{user}"}),
    "POST /credits/reclaims": admin(GROUP_ADMIN, {"amount": "1", "target": "{user}"}),
    "POST /credits/allocations/bulk": admin(GROUP_ADMIN, _BULK),
    "POST /credits/reclaims/bulk": admin(GROUP_ADMIN, _BULK),
    "GET /credits/wallets": overseer(GROUP_ADMIN, {"group": _TEAM}),
    "GET /credits/allowances": anyone(query={"target": "{user}"}),
    "POST /credits/allowances": admin(GROUP_ADMIN, {"amount": "1", "target": "{user}"}),
    "PATCH /credits/allowances/{allowance}": admin(GROUP_ADMIN, {}, allowance=_allowance),
    "DELETE /credits/allowances/{allowance}": admin(GROUP_ADMIN, allowance=_allowance),
    "GET /credits/allowances/{allowance}/renewals": overseer(GROUP_ADMIN, allowance=_allowance),
    "GET /credits/requests": anyone(),
    "POST /credits/requests": admin(MEMBER, {"amount": "1", "group": _TEAM}),
    f"POST {_ASKED}/approve": admin(GROUP_ADMIN, {}, credit_request=_credit_request),
    f"POST {_ASKED}/decline": admin(GROUP_ADMIN, {}, credit_request=_credit_request),
    f"POST {_ASKED}/withdraw": admin(MEMBER, credit_request=_credit_request),
    "GET /credits/expiries": anyone(),
    "POST /credits/expiries": admin(GROUP_ADMIN, {"pool": _TEAM, "last_day": "2099-01-31"}),
    "DELETE /credits/expiries/{expiry}": admin(
        GROUP_ADMIN,
        expiry=lambda cast: cast.world.admin.expiries.create("acme/vision", "2098-01-31").id,
    ),
    "GET /credits/write-offs": overseer(GROUP_ADMIN),
    "GET /offerings": anyone(),
    "POST /offerings": platform({"name": "new", "model": "H100", "vram_mib": 80000, "rate": "3"}),
    "PATCH /offerings/{offering}": platform({"rate": "2"}),
    "GET /offerings/{offering}/rates": anyone(),
    "PUT /offerings/{offering}/rates/{region}": platform({"rate": "2"}, region="north"),
    **billing_routes(anyone, overseer, admin, platform),
    "GET /presets": anyone(),
    "POST /presets": platform({"name": "new", "tier": "M"}),
    "PATCH /presets/{preset}": platform({"cpu_milli": 1000}),
    "DELETE /presets/{preset}": platform(),
    "GET /images": anyone(),
    "POST /images": platform({"name": "new", "reference": "example.test/new:1"}),
    "PATCH /images/{image}": platform({"description": "Changed"}),
    "DELETE /images/{image}": platform(),
    "GET /clusters": anyone(),
    "POST /clusters": platform({"name": "new"}),
    "PATCH /clusters/{cluster}": platform({"region": "north"}),
    "POST /clusters/{cluster}/rotate": platform(),
    "POST /clusters/{cluster}/revoke": platform(
        cluster=lambda cast: cast.world.admin.clusters.create("revoked").id
    ),
    "DELETE /clusters/{cluster}": platform(),
    "GET /registries": overseer(GROUP_ADMIN),
    "POST /registries": admin(
        ORGANIZATION_ADMIN,
        {
            "host": "example.test",
            "username": "u",
            "password": "p",
            "organization": "{organization}",
        },
    ),
    "DELETE /registries/{registry}": admin(
        ORGANIZATION_ADMIN,
        registry=lambda cast: (
            cast.world.admin.registries.set("example.test", "u", "p", organization="acme").id
        ),
    ),
    "POST /clusters/{cluster}/write-off": platform(),
    "GET /strays": overseer(PLATFORM_ADMIN),
    "POST /strays/{stray}/stop": platform(stray=made.stray_run),
    "POST /strays/{stray}/adopt": platform(
        {"owner": "{user}", "name": "found"}, stray=made.stray_volume
    ),
    "GET /events": anyone(query={"wait": 0}),
    "GET /availability": anyone(),
    "GET /fleet/map": anyone(),
    "GET /nodes": anyone(),
    "GET /nodes/{node}": anyone(),
    "PATCH /nodes/{node}": platform({}),
    "POST /nodes/{node}/cordon": platform({}),
    "POST /nodes/{node}/uncordon": platform(),
    "POST /nodes/{node}/drain": platform({}),
    "GET /reservations": anyone(),
    "POST /reservations": platform(
        {**_BOOKED, "name": "new", "group": _TEAM, "duration_seconds": 60}
    ),
    "DELETE /reservations/{reservation}": platform(reservation=_reservation),
    "GET /node-pools": anyone(),
    "POST /node-pools": platform({"name": "new"}),
    "PATCH /node-pools/{pool}": platform({"strategy": "spread"}),
    "DELETE /node-pools/{pool}": platform(),
    "GET /policies": overseer(GROUP_ADMIN),
    "GET /policy": anyone(query={"target": "{user}"}),
    "PATCH /policy": admin(GROUP_ADMIN, {"max_sessions": 9}, {"target": "{user}"}),
    "GET /policy/effective": anyone(query={"target": "{user}"}),
    "GET /storage-pools": anyone(),
    "POST /storage-pools": platform({"name": "new", "cluster": "{cluster}"}),
    "PATCH /storage-pools/{pool}": platform({"capacity_mib": 10**6}),
    "DELETE /storage-pools/{pool}": platform(),
    "GET /workspaces": anyone(query={"group": _TEAM}),
    "POST /workspaces": admin(GROUP_ADMIN, {"name": "new", "group": _TEAM}),
    "GET /workspaces/{workspace}": anyone(workspace=_workspace),
    "PATCH /workspaces/{workspace}": admin(GROUP_ADMIN, {"budget": "9"}, workspace=_workspace),
    "DELETE /workspaces/{workspace}": admin(GROUP_ADMIN, workspace=_workspace),
    "GET /volumes": anyone(query={"owner": "{user}"}),
    "POST /volumes": user({"name": "new", "size_mib": 10}),
    "POST /volumes/register": platform(
        {"name": "new", "source": "claim:data", "group": _TEAM, "cluster": "{cluster}"}
    ),
    "GET /volumes/{volume}": anyone(),
    "PATCH /volumes/{volume}": user({"size_mib": 2048}),
    "POST /volumes/{volume}/browse": user(),
    "DELETE /volumes/{volume}": user(),
    "POST /volumes/{volume}/restore": user({}, volume=lambda cast: cast.deleted_volume),
    "GET /sessions": anyone(query={"owner": "{user}"}),
    "POST /sessions": user({"preset": "S"}),
    "POST /sessions/quote": anyone({"preset": "S"}),
    "GET /queue": anyone(),
    "GET /sessions/{session}": anyone(),
    "GET /sessions/{session}/events": anyone(),
    "POST /sessions/{session}/tickets": anyone({"purpose": "logs"}),
    "POST /sessions/{session}/pause": user(),
    "POST /sessions/{session}/resume": user({}),
    "POST /sessions/{session}/extend": user(),
    "POST /sessions/{session}/stop": user(),
    "POST /sessions/{session}/refund": platform({}),
    "GET /apps": anyone(),
    "GET /sessions/{session}/apps": anyone(),
    "PUT /sessions/{session}/apps/{app}": user({}, app="tensorboard"),
    "DELETE /sessions/{session}/apps/{app}": user(app="tensorboard"),
    "GET /arrays": anyone(),
    "POST /arrays": user(_ARRAY),
    "GET /arrays/{array}": anyone(array=_an_array),
    "GET /arrays/{array}/jobs": anyone(array=_an_array),
    "POST /arrays/{array}/resume": user(array=_an_array),
    "POST /arrays/{array}/stop": user(array=_an_array),
    "GET /schedules": anyone(),
    "POST /schedules": user({**_SCHEDULE, "name": "new"}),
    "GET /schedules/{schedule}": anyone(schedule=_a_schedule),
    "PATCH /schedules/{schedule}": user({"paused": True}, schedule=_a_schedule),
    "DELETE /schedules/{schedule}": user(schedule=_a_schedule),
    "GET /schedules/{schedule}/firings": anyone(schedule=_a_schedule),
    "POST /schedules/{schedule}/firings": user(schedule=_a_schedule),
    "POST /uploads": user({"name": "code", "size_bytes": 1, "job": _JOB}),
    "GET /recipes": anyone(),
    "POST /recipes": admin(GROUP_ADMIN, {"text": "name: new", "publisher": _TEAM}),
    "POST /recipes/fill": anyone({"recipe": "{recipe}"}, recipe=_recipe),
    "GET /recipes/{recipe}": anyone(recipe=_recipe),
    "GET /recipes/{recipe}/versions": anyone(recipe=_recipe),
    "DELETE /recipes/{recipe}": admin(GROUP_ADMIN, query={"publisher": _TEAM}, recipe=_recipe),
    "GET /ssh": anyone(),
    "GET /ssh/route": Route(query={"session": "any"}),
    "GET /ssh-keys": anyone(),
    "POST /ssh-keys": admin(MEMBER, _SSH_KEY),
    "DELETE /ssh-keys/{ssh_key}": admin(MEMBER, ssh_key=made_by("/ssh-keys", _SSH_KEY)),
    "GET /dashboards": anyone(),
    "POST /dashboards": user({"name": "new"}),
    "GET /dashboards/{dashboard}": anyone(dashboard=made_by("/dashboards", {"name": "read"})),
    "PATCH /dashboards/{dashboard}": user({}, dashboard=made_by("/dashboards", {"name": "edit"})),
    "DELETE /dashboards/{dashboard}": user(dashboard=made_by("/dashboards", {"name": "old"})),
    "GET /advice": anyone(),
    "GET /sessions/{session}/advice": anyone(),
    "POST /sessions/{session}/advice/apply": user({}),
    "GET /idle-cards": overseer(GROUP_ADMIN),
    "GET /metrics": anyone(),
    "GET /metrics/latest": anyone(),
    "POST /metrics/query": anyone({"queries": [{"metric": "queue_depth"}]}),
    "POST /metrics/promql": Route(PLATFORM_ADMIN, READ, {"query": "up"}, oversees=True),
    "GET /notifications": anyone(),
    "GET /notifications/unread": anyone(),
    "POST /notifications/read": user({}),
    "GET /notifications/preferences": anyone(),
    "PATCH /notifications/preferences": admin(MEMBER, {"mail": {"job": False}}),
    "GET /mail": overseer(PLATFORM_ADMIN),
    "PUT /mail": platform({"host": "mail.invalid", "sender": "gpus@example.test"}),
    "POST /mail/test": platform({}),
    "DELETE /mail": platform(),
    "GET /webhook-networks": overseer(PLATFORM_ADMIN),
    "PUT /webhook-networks": platform({"allowed": []}),
    "GET /webhooks": anyone(),
    "POST /webhooks": admin(MEMBER, _HOOK),
    "PATCH /webhooks/{webhook}": admin(MEMBER, {}, webhook=_webhook),
    "POST /webhooks/{webhook}/rotate": admin(MEMBER, webhook=_webhook),
    "POST /webhooks/{webhook}/test": admin(MEMBER, webhook=_webhook),
    "DELETE /webhooks/{webhook}": admin(MEMBER, webhook=_webhook),
    "GET /outbox": anyone(),
    "GET /outbox/{delivery}": anyone(delivery=_delivery),
    "POST /outbox/{delivery}/retry": admin(MEMBER, delivery=_delivery),
    "GET /alerts": overseer(PLATFORM_ADMIN),
    "GET /alert-rules": overseer(PLATFORM_ADMIN),
    "POST /alert-rules": platform({"name": "new", "metric": "card_power", "threshold": 1}),
    "PATCH /alert-rules/{rule}": platform({"threshold": 90}, rule="card-hot"),
    "DELETE /alert-rules/{rule}": platform(rule="card-hot"),
    "GET /silences": overseer(PLATFORM_ADMIN),
    "POST /silences": platform({"matchers": {"rule": "*"}, "duration_seconds": 60}),
    "DELETE /silences/{silence}": platform(
        silence=lambda cast: cast.world.admin.silences.create({"rule": "*"}, "1h").id
    ),
    "GET /check": overseer(PLATFORM_ADMIN),
    "GET /history/nodes": overseer(PLATFORM_ADMIN),
    "GET /history/runs": overseer(PLATFORM_ADMIN),
}

SHARED_OBJECTS = {
    "plan",
    "pack",
    "code",
    "provider",
    "cluster",
    "offering",
    "preset",
    "image",
    "name",
}
"""Every other placeholder stands for something of one tenant's. `name` is a secret's."""


class Cast:
    """The member `owner` of acme/vision, with one of everything. Its names all hold `acme`."""

    def __init__(self, world) -> None:
        self.world, admin = world, world.admin
        self.owner = owner = world.user("ada", "acme/vision", credits="0.3")
        admin.node_pools.create("acme-pool")
        admin.nodes.update("node-1", pool="acme-pool")
        admin.policies.set("acme", node_pools=["acme-pool"])
        admin.storage_pools.create("acme-pool", tenant="acme")
        volume = owner.volumes.create("acme-data", "1GiB")
        self.deleted_volume = owner.volumes.delete(owner.volumes.create("acme-old", "1GiB").id).id
        world.start(owner, name="acme-unpaid", gpus=1)
        world.advance(30 * MINUTE)
        admin.credits.allocate(10, owner.email, through=True)
        session = world.start(owner, name="acme-running")
        world.start(owner, name="acme-queued", gpus=2)
        self.objects = {
            "organization": "acme",
            "group": "vision",
            "user": owner.email,
            "key": owner.keys.create("acme-key").id,
            "session": session.id,
            "volume": volume.id,
            "pool": "acme-pool",
            "node": "node-1",
            "cluster": "main",
            "offering": "A100",
            "preset": "M",
            "image": admin.images.create("torch", "example.test/torch:2").name,
        }


def operations(world) -> dict[str, dict]:
    """The OpenAPI document's, by the names that `ROUTES` has. References are followed."""
    document = world.api("GET", "/openapi.json", None).json()
    schemas = document["components"]["schemas"]

    def followed(node, depth=0):
        if isinstance(node, list):
            return [followed(item, depth) for item in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            return (
                followed(schemas[node["$ref"].rpartition("/")[2]], depth + 1) if depth < 3 else {}
            )
        return {key: followed(value, depth) for key, value in node.items() if key != "responses"}

    return {
        f"{method.upper()} {path.removeprefix('/api/v1')}": followed(operation)
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }
