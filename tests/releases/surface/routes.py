"""The HTTP API, and the protocols that clusters and the SDK speak with a server and a gateway."""

import copy
from functools import cache

from fastapi.openapi.utils import get_openapi

from aliquot.model import streams
from aliquot.model.api.common import API_PREFIX
from aliquot.server.api import ROUTERS, bare_api
from tests.releases.surface.entries import Entries, Entry, entry
from tests.releases.surface.schemas import Schemas


@cache
def openapi() -> dict:
    return bare_api().openapi()


@cache
def api() -> Entries:
    return described(openapi())


def described(document: dict, is_published: bool = True) -> Entries:
    """Clients are generated from a published document, so its own names count too."""
    schemas = Schemas(document["components"]["schemas"], inline=not is_published)
    routes = {
        f"{path.removeprefix(API_PREFIX)} {method.upper()}": _route(about, schemas, is_published)
        for path, methods in document["paths"].items()
        for method, about in methods.items()
    }
    return routes | schemas.named


def protocol() -> Entries:
    hidden = [
        copy.copy(route)
        for router in ROUTERS
        for route in router.api.routes
        if not route.include_in_schema
    ]
    for route in hidden:
        route.include_in_schema = True
    document = get_openapi(title="Sync", version="1", routes=hidden)
    return described(document, is_published=False) | _gateway()


def _route(about: dict, schemas: Schemas, is_published: bool) -> Entry:
    children = {
        f"{one['in']} {one['name']}": schemas.input(one["schema"], one.get("required", False))
        for one in about.get("parameters", ())
    }
    body = about.get("requestBody", {})
    for content in body.get("content", {}).values():
        children["body"] = schemas.input(content["schema"], body.get("required", False))
    for status, reply in about["responses"].items():
        if status.startswith("2"):
            contents = reply.get("content") or {"": {}}
            for media_type, content in contents.items():
                name = f"{status} {media_type.removeprefix('application/')}".strip()
                schema = content.get("schema")
                children[name] = schemas.reply(schema) if schema else Entry()
        elif is_published:
            for content in reply.get("content", {}).values():
                schemas.reply(content["schema"])  # all routes refuse alike, so it stands once
    operation = about["operationId"] if is_published else None
    return entry(children, operation=operation, permission=about.get("x-permission"))


def _gateway() -> Entries:
    found = {
        f"gateway {value}": Entry()
        for name, value in vars(streams).items()
        if name.endswith(("_PATH", "SUBPROTOCOL", "_HEADER"))
    }
    for message in (streams.ExecStart, streams.Control):
        schema = message.model_json_schema()
        schemas = Schemas(schema.get("$defs", {}), inline=True)
        found[f"gateway message {message.__name__}"] = schemas.input(schema)
    found["gateway log frame"] = entry(layout=streams.LOG_FRAME.format)
    return found
