"""Refuses requests that are too large, or that no database could store, before they are parsed."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from aliquot.model import sync
from aliquot.model.api.rosters import IMPORT_PATH, MAX_ROSTER_BYTES
from aliquot.model.errors import AliquotError, InvalidError, TooLargeError
from aliquot.model.quantities import MIB
from aliquot.model.readings import READINGS_PATH
from aliquot.server.web.problems import refusal

MAX_BODY = MIB
MAX_REPORT = 64 * MIB

_LARGER = {
    sync.REPORT_PATH: MAX_REPORT,
    READINGS_PATH: MAX_REPORT,
    IMPORT_PATH: MAX_ROSTER_BYTES * 3 // 2,  # in base64
}


class RequestLimits:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        limit = _LARGER.get(scope["path"], MAX_BODY)
        if error := _objection(scope, limit):
            await refusal(error)(scope, receive, send)
            return
        received = 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise _too_large(limit)
            return message

        await self._app(scope, counted, send)


def _objection(scope: Scope, limit: int) -> AliquotError | None:
    if "\0" in scope["path"] or b"%00" in scope["query_string"]:
        return InvalidError("The address holds a NUL character.")
    length = next((value for name, value in scope["headers"] if name == b"content-length"), b"")
    if length.isdigit() and int(length) > limit:
        return _too_large(limit)
    return None


def _too_large(limit: int) -> TooLargeError:
    return TooLargeError(f"The request is larger than the limit of {limit // MIB} MiB.")
