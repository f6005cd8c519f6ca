"""Joining a browser's upgraded connection to the app's, as raw bytes.

Messages are never assembled, so their size costs no memory and has no limit here.
"""

import asyncio
import contextlib
from collections.abc import Callable, Coroutine
from typing import Any

from aiohttp import web

from aliquot.gateway.upstream import CHUNK_BYTES, Connection


async def until_first_ends(*jobs: Coroutine[Any, Any, object]) -> None:
    """Runs them side by side, cancels the rest when one ends, and raises what that one raised."""
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in done:
        task.result()


async def splice(
    request: web.BaseRequest,
    head: bytes,
    app: Connection,
    watch: Callable[[bytes], None] | None,
) -> None:
    """Takes the connection from aiohttp, sends `head`, and relays until either side is done."""
    transport, http = request.transport, request.protocol
    if transport is None:
        return
    loop = asyncio.get_running_loop()
    reader = asyncio.StreamReader(limit=CHUNK_BYTES)
    protocol = asyncio.StreamReaderProtocol(reader)
    transport.set_protocol(protocol)
    protocol.connection_made(transport)
    writer = asyncio.StreamWriter(transport, protocol, reader, loop)
    writer.write(head)
    try:
        await until_first_ends(_pump(reader, app.writer, watch), _pump(app.reader, writer, None))
    except BaseException:
        transport.abort()
        raise
    finally:
        writer.close()
        app.writer.close()
        loop.call_soon(http.connection_lost, None)


async def _pump(
    reader: asyncio.StreamReader,
    writer: asyncio.StreamWriter,
    watch: Callable[[bytes], None] | None,
) -> None:
    with contextlib.suppress(OSError):
        while (data := await reader.read(CHUNK_BYTES)) and not writer.is_closing():
            writer.write(data)
            if watch:
                watch(data)
            await writer.drain()
