"""Every failure leaves the server as an RFC 9457 problem."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.routing import Route

from aliquot.model.api.common import Problem
from aliquot.model.errors import AliquotError, InvalidError, NotFoundError, RateLimitedError
from aliquot.model.logs import REQUEST_ID_HEADER, own_failure, request_id
from aliquot.server.web.routing import PERMISSION_FIELD, authorise, read

_MAX_DETAIL = 1000


def problem(
    status: int, code: str, detail: str, headers: Mapping[str, str] | None = None
) -> Response:
    # Messages quote what was sent, which may be huge, or not even valid Unicode.
    detail = detail.encode(errors="replace").decode()
    if len(detail) > _MAX_DETAIL:
        detail = f"{detail[: _MAX_DETAIL // 2]} ... {detail[-_MAX_DETAIL // 2 :]}"
    title, id_ = HTTPStatus(status).phrase, request_id.get()
    body = Problem(title=title, status=status, code=code, detail=detail, request_id=id_)
    if status == HTTPStatus.UNAUTHORIZED:
        headers = {"WWW-Authenticate": "Bearer"}
    headers = {**(headers or {}), REQUEST_ID_HEADER: id_ or ""}
    return Response(body.model_dump_json(), status, headers, "application/problem+json")


def refusal(error: AliquotError) -> Response:
    wait = error.retry_after if isinstance(error, RateLimitedError) else None
    headers = {"Retry-After": str(wait)} if wait else None
    return problem(error.status, error.code, error.message, headers)


def answer_with_problems(app: FastAPI) -> None:
    @app.exception_handler(AliquotError)
    async def refused(_request: Request, error: AliquotError) -> Response:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        # Input is parsed before the handler runs, but who asks matters more than what they sent.
        extra = request.scope["route"].openapi_extra or {}
        if permission := extra.get(PERMISSION_FIELD):
            try:
                await read(app.state.database, lambda tx: authorise(tx, request, permission))
            except AliquotError as denied:
                return refusal(denied)
        return refusal(_as_refusal(error.errors()[0]))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        if isinstance(error.__cause__, AliquotError):
            return refusal(error.__cause__)
        if isinstance(error.__cause__, RecursionError):
            return refusal(InvalidError("The body is nested too deeply."))
        if isinstance(error.__cause__, UnicodeDecodeError):
            return refusal(InvalidError("The body is not valid UTF-8."))
        detail = f"{error.detail}: {request.method} {request.scope['path']}."
        if error.status_code == HTTPStatus.NOT_FOUND:
            return refusal(NotFoundError(detail))
        if error.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
            allow = {"Allow": _methods_at(request) or (error.headers or {}).get("Allow", "")}
            return problem(HTTPStatus.METHOD_NOT_ALLOWED, "method_not_allowed", detail, allow)
        return refusal(InvalidError(detail))

    @app.exception_handler(Exception)
    async def failed(_request: Request, _error: Exception) -> Response:
        return refusal(own_failure("server"))


def _methods_at(request: Request) -> str:
    """Each method has a route of its own, and Starlette names only the first one's."""
    routes = [route for route in request.app.routes if isinstance(route, Route)]
    here = [route for route in routes if route.path_regex.match(request.scope["path"])]
    return ", ".join(sorted({method for route in here for method in route.methods or ()}))


def _as_refusal(error: Mapping[str, Any]) -> AliquotError:
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, AliquotError):
        return cause
    if error["type"] == "json_invalid":
        return InvalidError(f"The body is not valid JSON: {cause}.")
    if isinstance(error.get("input"), bytes):
        return InvalidError("Send the body as JSON, with Content-Type: application/json.")
    place = ".".join(str(part) for part in error["loc"][1:2]) or error["loc"][0]
    return InvalidError(f"{place}: {error['msg']}.")
