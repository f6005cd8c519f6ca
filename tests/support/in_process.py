"""Carries the SDK's requests to an ASGI app in this process, with no socket."""

import asyncio
import threading
from collections.abc import Callable
from functools import cache

import httpx2


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="in-process HTTP", daemon=True).start()
    return loop


class InProcess(httpx2.BaseTransport):
    """Threads may share it. What would be a 500 is raised in the caller, with its traceback."""

    def __init__(self, app: Callable[[], object]) -> None:
        self._app = app

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        request.read()
        return asyncio.run_coroutine_threadsafe(self._handle(request), _loop()).result()

    async def _handle(self, request: httpx2.Request) -> httpx2.Response:
        reply = await httpx2.ASGITransport(self._app()).handle_async_request(request)
        content = b"".join([part async for part in reply.stream])
        return httpx2.Response(reply.status_code, headers=reply.headers, content=content)
