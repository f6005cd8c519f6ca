"""The OpenAI API of each endpoint: who may call it, and with what."""

from typing import NamedTuple

from aiohttp import web
from pydantic_core import from_json

from aliquot.gateway.directory import Directory, Grant
from aliquot.gateway.proxy import accept_body
from aliquot.gateway.serving import replies
from aliquot.gateway.serving.endpoints import Endpoint, Endpoints
from aliquot.gateway.serving.exchange import EMBEDDINGS, Exchange
from aliquot.gateway.serving.handoff import Json
from aliquot.gateway.serving.limits import Backlog, SlowDownError
from aliquot.gateway.serving.replies import BadRequestError
from aliquot.model.clock import SECOND, Clock
from aliquot.model.errors import AliquotError, NotFoundError, TooLargeError, UnauthenticatedError
from aliquot.model.serving import ENDPOINTS_PATH, RouteKey
from aliquot.model.tokens import digest

MAX_REQUEST_BYTES = 32 * 2**20
MAX_IN_FLIGHT = 10_000

_GENERATING = ("/v1/chat/completions", "/v1/completions", EMBEDDINGS)
_MODELS = "/v1/models"
_NEW_KEY_SECONDS = 1.0


class _Call(NamedTuple):
    endpoint: Endpoint
    key: RouteKey
    path: str


class ModelApi:
    def __init__(self, directory: Directory, endpoints: Endpoints, clock: Clock) -> None:
        self._directory, self._endpoints, self._clock = directory, endpoints, clock

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.method == "OPTIONS":
            return replies.preflight(request)
        try:
            call = await self._authenticate(request)
            if request.method == "POST" and call.path in _GENERATING:
                return await self._generate(request, call)
            if request.method == "GET" and f"{call.path}/".startswith(f"{_MODELS}/"):
                return _describe(call)
            raise NotFoundError(
                f"An endpoint has no {request.method} {call.path}: it takes GET {_MODELS}, and "
                f"POST {', '.join(_GENERATING)}."
            )
        except AliquotError as error:
            return replies.error_response(error)

    async def _authenticate(self, request: web.BaseRequest) -> _Call:
        id_, _, path = request.path.removeprefix(f"{ENDPOINTS_PATH}/").partition("/")
        kind, _, token = request.headers.get("Authorization", "").partition(" ")
        if kind.lower() != "bearer" or not token.strip():
            raise UnauthenticatedError("Send the endpoint's key as a bearer.", "invalid_api_key")
        sent = digest(token.strip())

        def find() -> _Call | None:
            endpoint = self._endpoints.by_id.get(id_)
            key = endpoint.keys.get(sent) if endpoint else None
            return _Call(endpoint, key, f"/{path}".rstrip("/")) if endpoint and key else None

        await self._directory.wait_until_informed()
        await self._directory.soon(find, _NEW_KEY_SECONDS)  # a new key can overtake the feed
        if (call := find()) and self._directory.allows(_grant(call)):
            return call
        raise UnauthenticatedError(
            "This is not a key of this endpoint, it has expired or been revoked, or the endpoint "
            "has been deleted. `aliquot endpoint key create` makes a key.",
            "invalid_api_key",
        )

    async def _generate(self, request: web.BaseRequest, call: _Call) -> web.StreamResponse:
        endpoint, key, path = call
        allowance = endpoint.allowances[key.id]
        if endpoint.in_flight >= MAX_IN_FLIGHT:
            raise SlowDownError(f"{endpoint.route.name} has {MAX_IN_FLIGHT:,} requests open", 5)
        try:
            exchange = Exchange(endpoint, key, path, await _read_json(request, endpoint.backlog))
            allowance.admit(key, exchange.estimated_tokens, self._clock())
            with endpoint.serving():
                try:
                    return await self._answer(request, call, exchange)
                finally:
                    use = exchange.use
                    tokens = use.prompt_tokens + use.completion_tokens
                    allowance.correct(tokens - exchange.estimated_tokens)
                    endpoint.record(key.id, use)
        finally:
            endpoint.backlog.remove(id(request))

    async def _answer(
        self, request: web.BaseRequest, call: _Call, exchange: Exchange
    ) -> web.StreamResponse:
        try:
            async with self._directory.admit(_grant(call)):
                return await exchange.run(request)
        except AliquotError as error:
            call.endpoint.traffic.failures += error.status >= 500
            if exchange.response is None:
                raise
            await exchange.response.write(b"data: %b\n\n" % replies.error_json(error))
            return exchange.response


def _grant(call: _Call) -> Grant:
    return Grant(call.endpoint.route.id, call.key.user_id, call.key.id, call.key.expires_at)


def _describe(call: _Call) -> web.Response:
    """Without a replica, so that listing models wakes nothing."""
    route, asked = call.endpoint.route, call.path.removeprefix(_MODELS)[1:]
    if asked not in ("", route.model, route.name):
        raise NotFoundError(f"This endpoint serves {route.model}.", "model_not_found")
    created = route.created_at // SECOND
    model = {"id": route.model, "object": "model", "created": created, "owned_by": route.name}
    described = model if asked else {"object": "list", "data": [model]}
    return web.json_response(described, headers=replies.HEADERS)


async def _read_json(request: web.BaseRequest, backlog: Backlog) -> Json:
    too_large = TooLargeError(f"A request may be at most {MAX_REQUEST_BYTES // 2**20} MiB.")
    if (request.content_length or 0) > MAX_REQUEST_BYTES:
        raise too_large
    accept_body(request)
    content = bytearray()
    try:
        while data := await request.content.readany():
            content += data
            backlog.add(id(request), len(data))
            if len(content) > MAX_REQUEST_BYTES:
                raise too_large
        body = from_json(content.removeprefix(b"\xef\xbb\xbf"), allow_inf_nan=False)
    except (web.RequestPayloadError, ValueError) as error:
        raise BadRequestError(f"The request is not valid JSON: {error}.") from None
    if not isinstance(body, dict):
        raise BadRequestError("The request must be a JSON object.")
    return body
