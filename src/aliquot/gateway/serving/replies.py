"""Errors as OpenAI's clients read them."""

from aiohttp import web
from pydantic_core import to_json

from aliquot.gateway import calls
from aliquot.gateway.serving.limits import SlowDownError
from aliquot.model.errors import AliquotError, InvalidError, UnavailableError
from aliquot.model.logs import REQUEST_ID_HEADER, request_id

HEADERS = calls.HEADERS | {"Access-Control-Expose-Headers": "*"}

_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}


class BadRequestError(InvalidError):
    status = 400
    code = "invalid_request"


class BadGatewayError(UnavailableError):
    status = 502
    code = "upstream_error"


def error_json(error: AliquotError) -> bytes:
    other = "server_error" if error.status >= 500 else "invalid_request_error"
    kind = _TYPES.get(error.status, other)
    return to_json(
        {"error": {"message": error.message, "type": kind, "code": error.code, "param": None}}
    )


def error_response(error: AliquotError) -> web.Response:
    later = {"Retry-After": str(error.seconds)} if isinstance(error, SlowDownError) else {}
    return web.Response(
        status=error.status,
        body=error_json(error),
        content_type="application/json",
        headers=HEADERS | later | {REQUEST_ID_HEADER: request_id.get() or ""},
    )


def preflight(request: web.BaseRequest) -> web.Response:
    """OpenAI's library for browsers sends headers of its own."""
    asked = request.headers.get("Access-Control-Request-Headers", "Authorization")
    allowed = {"Access-Control-Allow-Headers": asked}
    return web.Response(status=204, headers=calls.PREFLIGHT_HEADERS | allowed)
