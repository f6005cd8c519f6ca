from typing import Annotated

from fastapi import Query, Request
from fastapi.responses import StreamingResponse

from aliquot.model.api.events import Event
from aliquot.server.events.hub import Hub
from aliquot.server.web.caller import Caller
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import EVENT_STREAM, Router

router = Router("events")

# The second keeps nginx from holding events back.
_HEADERS = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}


@router.get("/events", Permission.VIEW, streams=Event)
async def follow_events(
    request: Request,
    caller: Caller,
    token: str,
    wait: Annotated[float | None, Query(ge=0, le=10**9)] = None,
) -> StreamingResponse:
    """Server-sent events, a few a second at most, about what the caller may see.

    It ends after `wait` seconds, if given, or when the key stops working or the server stops.
    """
    hub: Hub = request.app.state.events
    hub.require_room(caller)
    return StreamingResponse(hub.stream(caller, token, wait), 200, _HEADERS, EVENT_STREAM)
