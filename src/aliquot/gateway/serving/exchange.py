"""One caller's request, tried on replicas until one begins to answer."""

import asyncio
import contextlib
import hashlib
import secrets
from collections.abc import Iterator

from aiohttp import web
from pydantic_core import to_json

from aliquot.gateway.serving import handoff
from aliquot.gateway.serving.answers import Answer
from aliquot.gateway.serving.endpoints import Endpoint
from aliquot.gateway.serving.handoff import Json
from aliquot.gateway.serving.picker import Claim
from aliquot.gateway.serving.prefixes import CHARACTERS_PER_TOKEN, prompt_of
from aliquot.gateway.serving.replicas import NotSentError, Replica, read_whole
from aliquot.gateway.serving.replies import HEADERS, BadGatewayError
from aliquot.gateway.upstream import Reply, UpstreamError
from aliquot.model.logs import REQUEST_ID_HEADER, request_id
from aliquot.model.serving import RouteKey, TokenUse

EMBEDDINGS = "/v1/embeddings"
REPLICA_HEADER = "X-Aliquot-Replica"

# A request that brings an engine down must not get to do so to all of them, again and again.
_MAX_SENDS = 3
_TRY_ELSEWHERE = (502, 503, 504)


class Exchange:
    def __init__(self, endpoint: Endpoint, key: RouteKey, path: str, body: Json) -> None:
        self._endpoint, self._path = endpoint, path
        self._id = request_id.get() or secrets.token_hex(8)
        self._began = asyncio.get_running_loop().time()
        # A caller's own salt narrows what is shared, and cannot reach another tenant's.
        own_salt = to_json(body.pop("cache_salt", None))
        self._salt = hashlib.sha256(key.salt.encode() + own_salt).hexdigest()
        body.pop(handoff.FIELD, None)  # it would have a replica connect wherever the caller says
        # Its name stands for whichever model a replica has, so callers outlast a change of model.
        route = endpoint.route
        if body.get("model") in ("", route.name, route.model, *(it.model for it in route.replicas)):
            del body["model"]
        options = body.get("stream_options")
        options = options if isinstance(options, dict) else {}
        if body.get("stream"):
            body["stream_options"] = options | {"include_usage": True}
        self._body = body
        self._prompt = prompt_of(body, self._salt)
        self.estimated_tokens = -(-self._prompt.size // CHARACTERS_PER_TOKEN)
        self._wants_usage = bool(options.get("include_usage"))
        self._failed_sends = 0
        self._answer: Answer | None = None
        self._cached_at_prefill: int | None = None
        self.response: web.StreamResponse | None = None
        """Set once the caller has been sent something."""

    @property
    def use(self) -> TokenUse:
        use = self._answer.use if self._answer else TokenUse(requests=1)
        if self._cached_at_prefill is not None:  # decode counts what it fetched as cached
            use.cached_tokens = min(self._cached_at_prefill, use.prompt_tokens)
        return use

    async def run(self, request: web.BaseRequest) -> web.StreamResponse:
        endpoint = self._endpoint
        while True:
            now = asyncio.get_running_loop().time()
            began = now if self._failed_sends else self._began
            replicas = await endpoint.wait_for_replicas(began + endpoint.route.wait_seconds)
            try:
                with contextlib.ExitStack() as claims:
                    return await self._attempt(request, replicas, claims)
            except NotSentError:
                continue
            except UpstreamError as error:
                sends = self._failed_sends = self._failed_sends + 1
                if self.response or sends == _MAX_SENDS:
                    when = "in the middle of its answer" if self.response else f"{sends} times"
                    raise BadGatewayError(f"A replica failed {when}: {error}.") from error

    async def _attempt(
        self, request: web.BaseRequest, replicas: list[Replica], claims: contextlib.ExitStack
    ) -> web.StreamResponse:
        replica, claim = self._pick(replicas, claims)
        salt = {"cache_salt": self._salt} if replica.route.cache_salt else {}
        body = {"model": replica.route.model, **self._body, **salt}
        # With no prefill replica ready, decode reads the prompt itself.
        prefills = [it for it in self._endpoint.ready("prefill") if _are_a_pair(it, replica)]
        self._cached_at_prefill = None
        if prefills and self._path != EMBEDDINGS and handoff.is_one_sequence(body):
            body = await self._prefill(body, prefills, claims)
        sent = [(REQUEST_ID_HEADER, self._id)]
        call = replica.call(self._path, to_json(body), sent, can_move=self._can_move)
        del body
        self._answer = answer = Answer(self.estimated_tokens, self._wants_usage)
        with _doubting(replica):
            async with call as reply:
                _require_available(reply)
                kind = reply.header("content-type") or "application/json"
                headers = HEADERS | {
                    REQUEST_ID_HEADER: self._id,
                    REPLICA_HEADER: replica.route.run_id,
                }
                if reply.status == 200 and kind.startswith("text/event-stream"):
                    return await self._stream(request, replica, reply, answer, claim, headers)
                content = await read_whole(reply)
        if reply.status == 200:
            answer.read_usage(content)
        else:
            self._answer = None
        # Always JSON, since this origin must not serve a page that a session wrote.
        kind = "application/json"
        return web.Response(status=reply.status, body=content, headers=headers, content_type=kind)

    def _can_move(self) -> bool:
        """Only once: an engine that does one long answer at a time seems hung too."""
        is_untouched = self.response is None and not self._failed_sends
        return is_untouched and bool(self._endpoint.ready("decode"))

    def _pick(self, replicas: list[Replica], claims: contextlib.ExitStack) -> tuple[Replica, Claim]:
        endpoint = self._endpoint
        replica, claim = endpoint.picker.pick(endpoint.route.routing, replicas, self._prompt)
        claims.callback(claim.release)
        return replica, claim

    async def _prefill(
        self, body: Json, replicas: list[Replica], claims: contextlib.ExitStack
    ) -> Json:
        """Its claim lasts to the end, so that it is not stopped before decode has the blocks."""
        prefill, claim = self._pick(replicas, claims)
        transfer_id = f"xfer-{secrets.token_hex(16)}"
        asked = to_json(handoff.for_prefill(body, prefill, transfer_id))
        headers = [(REQUEST_ID_HEADER, self._id), *handoff.headers_for(prefill)]
        with _doubting(prefill):
            async with prefill.call(self._path, asked, headers, can_move=self._can_move) as reply:
                _require_available(reply)
                content = await read_whole(reply)
        claim.answering()
        if reply.status != 200:  # decode will say what is wrong with the request
            return body
        answer = Answer(0, wants_usage=True)
        prefilled = answer.read_usage(content)
        self._cached_at_prefill = answer.use.cached_tokens
        return handoff.for_decode(body, prefill, transfer_id, prefilled)

    async def _stream(
        self,
        request: web.BaseRequest,
        replica: Replica,
        reply: Reply,
        answer: Answer,
        claim: Claim,
        headers: dict[str, str],
    ) -> web.StreamResponse:
        response = web.StreamResponse(headers=headers | {"X-Accel-Buffering": "no"})
        response.content_type = "text/event-stream"
        timed = False
        while True:
            data = await reply.read()
            replica.has_answered = True
            if events := answer.whole_events(data) if data else answer.last_event():
                if self.response is None:
                    self.response = response
                    self._body, self._prompt = {}, prompt_of({}, "")  # no second try needs them
                    self._endpoint.backlog.remove(id(request))
                    await response.prepare(request)
                if answer.has_tokens and not timed:
                    timed = True
                    self._note_first_token(claim)
                await response.write(events)
            if not data:
                if not answer.is_finished:
                    raise UpstreamError("it hung up")
                return response

    def _note_first_token(self, claim: Claim) -> None:
        claim.answering()
        traffic = self._endpoint.traffic
        traffic.first_tokens += 1
        traffic.first_token_ms += round((asyncio.get_running_loop().time() - self._began) * 1000)


@contextlib.contextmanager
def _doubting(replica: Replica) -> Iterator[None]:
    try:
        yield
    except UpstreamError:
        replica.doubt()
        raise


def _are_a_pair(prefill: Replica, decode: Replica) -> bool:
    return (prefill.route.model, prefill.route.handoff) == (
        decode.route.model,
        decode.route.handoff,
    )


def _require_available(reply: Reply) -> None:
    if reply.status in _TRY_ELSEWHERE:
        raise UpstreamError(f"it answered {reply.status}")
