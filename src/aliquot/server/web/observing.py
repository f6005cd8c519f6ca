"""Gives each request an id, and counts and logs how it ended."""

import asyncio
import logging
import time

from prometheus_client import Counter, Histogram
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from aliquot.model.errors import UnavailableError
from aliquot.model.logs import REQUEST_ID_HEADER, begin_request, facts
from aliquot.model.telemetry import REGISTRY
from aliquot.server.web.problems import refusal

log = logging.getLogger(__name__)

_HEADER = REQUEST_ID_HEADER.lower().encode()
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")

_REQUESTS = Counter(
    "aliquot_server_requests",
    "Requests answered, by the template of their route.",
    ["method", "route", "status"],
    registry=REGISTRY,
)
_SECONDS = Histogram(
    "aliquot_server_request_seconds",
    "Until the reply began. Requests that ask to wait for news are left out.",
    ["method"],
    buckets=(0.005, 0.025, 0.1, 0.25, 1, 2.5, 10),
    registry=REGISTRY,
)


class Observing:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        offered = next((value for name, value in scope["headers"] if name == _HEADER), b"")
        # Never reset: an exception is answered and logged further out, in this request's own task.
        id_, began, has_replied = begin_request(offered.decode("latin-1")), time.monotonic(), False

        async def observed(message: Message) -> None:
            nonlocal has_replied
            if message["type"] == "http.response.start":
                has_replied = True
                headers = [pair for pair in message.get("headers", ()) if pair[0] != _HEADER]
                message["headers"] = [*headers, (_HEADER, id_.encode())]
                _note(scope, message["status"], time.monotonic() - began)
            await send(message)

        try:
            await self._app(scope, receive, observed)
        except asyncio.CancelledError:
            # The server has waited long enough to stop, and would answer 500 and log a traceback.
            if not has_replied:
                stopping = UnavailableError("The server is stopping: try again.")
                await refusal(stopping)(scope, receive, observed)
        except Exception:
            if not has_replied:
                _note(scope, 500, time.monotonic() - began)
            raise


def _note(scope: Scope, status: int, seconds: float) -> None:
    method = scope["method"] if scope["method"] in _METHODS else "other"
    route = getattr(scope.get("route"), "path", "other")
    _REQUESTS.labels(method, route, status).inc()
    if b"wait=" not in scope["query_string"]:
        _SECONDS.labels(method).observe(seconds)
    # Only the rate bounds how many refusals there are, and nothing bounds its own.
    level = logging.INFO if status >= 400 and status != 429 else logging.DEBUG
    if log.isEnabledFor(level):
        # Only the template, since a path holds names and a query may hold a token.
        known = facts(method=method, route=route, status=status, ms=round(seconds * 1000, 1))
        log.log(level, "%s %s answered %s", method, route, status, extra=known)
