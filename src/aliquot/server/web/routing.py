"""Turns a plain function into a route.

A handler names what it needs. With `tx` it runs inside one transaction, in which the caller is
authenticated too. With `database` it opens its own, so that it can hash or wait between them.
"""

import asyncio
import inspect
import warnings
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Annotated, Any, Literal, TypeVar

from fastapi import APIRouter, Header, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from pydantic.warnings import UnsupportedFieldAttributeWarning

from aliquot.model.api.common import API_PREFIX, Problem
from aliquot.model.errors import UnauthenticatedError
from aliquot.server.db.database import Database
from aliquot.server.db.transaction import Transaction
from aliquot.server.web.caller import Caller
from aliquot.server.web.idempotency import once
from aliquot.server.web.permissions import Permission
from aliquot.server.web.queries import KnownParameters

H = TypeVar("H", bound=Callable[..., Any])
T = TypeVar("T")

# FastAPI hides this while it builds a body's schema, but ours are built later, on first use.
warnings.filterwarnings("ignore", category=UnsupportedFieldAttributeWarning)

PERMISSION_FIELD = "x-permission"
EVENT_STREAM = "text/event-stream"

_Mode = Literal["read", "write", "batch"]

_WAYS_IN = ("/tickets", "/sign-in-link")
"""What one has to create in order to reach the files that fill a disk."""

_SUPPLIED = ("tx", "database", "caller", "token", "request")
_IdempotencyKey = Annotated[str | None, Header(max_length=200, pattern=r"^[!-~]+$")]


class _Events(JSONResponse):
    """Only for the OpenAPI document."""

    media_type = EVENT_STREAM


class Router:
    def __init__(self, tag: str, prefix: str = API_PREFIX) -> None:
        self.api = APIRouter(
            prefix=prefix,
            tags=[tag],
            responses={"default": {"model": Problem, "description": "A refusal"}},
            include_in_schema=prefix == API_PREFIX,
        )
        self.get = partial(self.route, "GET")
        self.post = partial(self.route, "POST")
        self.put = partial(self.route, "PUT")
        self.patch = partial(self.route, "PATCH")
        self.delete = partial(self.route, "DELETE")

    def route(
        self,
        method: str,
        path: str,
        permission: Permission | None,
        *,
        status: int = 200,
        reads_only: bool = False,
        batched: bool = False,
        streams: type[BaseModel] | None = None,
        file_type: str | None = None,
    ) -> Callable[[H], H]:
        """With no `permission`, the route takes no API key and checks what it is given itself.

        With `streams`, the handler returns its own response: server-sent events of that type.
        With `file_type` it does too, and that is the media type.
        """

        def register(handler: H) -> H:
            reply_type = inspect.signature(handler).return_annotation
            code = 204 if reply_type is None else status
            writes = method != "GET" and not reads_only
            mode: _Mode = "batch" if batched else "write" if writes else "read"
            self.api.add_api_route(
                path,
                _endpoint(handler, permission, code, mode, repeatable=writes and method == "POST"),
                methods=[method],
                status_code=code,
                response_model=None if file_type else streams or reply_type,
                responses={code: {"content": {file_type: {}}}} if file_type else None,
                response_class=_Events if streams else JSONResponse,
                name=handler.__name__,
                operation_id=handler.__name__,
                description=inspect.getdoc(handler),
                openapi_extra={PERMISSION_FIELD: permission} if permission else {"security": []},
            )
            return handler

        return register


def key_in(authorization: str) -> str:
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def bearer_token(request: Request) -> str:
    if token := key_in(request.headers.get("authorization", "")):
        return token
    raise UnauthenticatedError("No API key was sent: run `aliquot login`.")


def authorise(tx: Transaction, request: Request, permission: Permission) -> Caller:
    caller = tx.hooks.authenticate(tx, bearer_token(request))
    caller.require(permission)
    tx.actor = caller.email
    return caller


async def in_turn(database: Database, work: Callable[[], T]) -> T:
    """Runs blocking work on a thread, once it is the turn of whoever asks."""
    return await asyncio.wrap_future(database.workers.submit(work))


async def read(database: Database, function: Callable[[Transaction], T]) -> T:
    def run() -> T:
        with database.read() as tx:
            return function(tx)

    return await in_turn(database, run)


async def write(database: Database, function: Callable[[Transaction], T]) -> T:
    def run() -> T:
        with database.write() as tx:
            return function(tx)

    return await asyncio.wrap_future(database.writer.submit(run))


async def long_poll(
    database: Database,
    topics: Iterable[Hashable],
    seconds: float,
    look: Callable[[Transaction], T],
    is_news: Callable[[T], bool],
) -> T:
    """What `look` sees, as soon as that is news or the time is up."""
    loop = asyncio.get_running_loop()
    deadline = loop.time() + seconds
    with database.wakeups.event(topics) as woken:
        while True:
            woken.clear()
            seen = await read(database, look)
            if is_news(seen) or loop.time() >= deadline or database.wakeups.closing:
                return seen
            with suppress(TimeoutError):
                async with asyncio.timeout_at(deadline):
                    await woken.wait()


def _endpoint(
    handler: Callable[..., Any],
    permission: Permission | None,
    status: int,
    mode: _Mode,
    repeatable: bool,
) -> Callable[..., Any]:
    parameters = inspect.signature(handler).parameters
    repeatable = repeatable and permission is not None and "tx" in parameters
    known_parameters = KnownParameters()

    def bind(request: Request, arguments: dict[str, Any], **supplied: object) -> Callable[[], Any]:
        supplied["request"] = request
        if "token" in parameters:
            supplied["token"] = bearer_token(request)
        wanted = {name: value for name, value in supplied.items() if name in parameters}
        return partial(handler, **wanted, **arguments)

    def in_transaction(
        tx: Transaction, request: Request, arguments: dict[str, Any], key: str | None, body: bytes
    ) -> bytes:
        caller = authorise(tx, request, permission) if permission else None
        call = bind(request, arguments, tx=tx, caller=caller)
        if caller and tx.writes:
            call = partial(_with_room, request, status, call)
        if caller and key:
            asked = f"{request.scope['path']}\n".encode() + body
            return once(tx, caller.user_id, key, asked, lambda: _encode(call()))
        return _encode(call())

    async def endpoint(
        request: Request, idempotency_key: str | None = None, **arguments: Any
    ) -> Response:
        known_parameters.require(request)
        database: Database = request.app.state.database
        if "tx" in parameters:
            body = await request.body() if idempotency_key else b""

            def job(tx: Transaction) -> bytes:
                return in_transaction(tx, request, arguments, idempotency_key, body)

            if mode == "batch":
                content = await request.app.state.batcher.write(job)
            else:
                content = await (write if mode == "write" else read)(database, job)
        else:
            caller = None
            if permission:
                caller = await read(database, lambda tx: authorise(tx, request, permission))
            call = bind(request, arguments, database=database, caller=caller)
            is_async = inspect.iscoroutinefunction(handler)
            reply = await (call() if is_async else in_turn(database, call))
            if isinstance(reply, Response):
                return reply
            content = _encode(reply)
        return Response(content, status, media_type="application/json" if content else None)

    keyword = inspect.Parameter.KEYWORD_ONLY
    declared = [p.replace(kind=keyword) for p in parameters.values() if p.name not in _SUPPLIED]
    declared.append(inspect.Parameter("request", keyword, annotation=Request))
    if repeatable:
        declared.append(
            inspect.Parameter("idempotency_key", keyword, annotation=_IdempotencyKey, default=None)
        )
    endpoint.__signature__ = inspect.Signature(declared)  # type: ignore[attr-defined]
    return endpoint


def _with_room(request: Request, status: int, call: Callable[[], T]) -> T:
    """On a full disk nothing is created, so that the reserve lasts for what may free space."""
    database: Database = request.app.state.database
    if status == HTTPStatus.CREATED and not request.scope["path"].endswith(_WAYS_IN):
        database.reserve.require_room()
    else:
        database.reserve.make_room(urgent=True)
    return call()


def _encode(reply: BaseModel | None) -> bytes:
    return b"" if reply is None else reply.model_dump_json().encode()
