"""A port apart from users' traffic, for Prometheus and for a probe of the event loop."""

import contextlib
import os
from collections.abc import AsyncIterator

from aiohttp import web
from prometheus_client import generate_latest

from aliquot.model.errors import UnavailableError
from aliquot.model.telemetry import CONTENT_TYPE, REGISTRY, introduce


@contextlib.asynccontextmanager
async def exposing_metrics(program: str, listen: str, port: int) -> AsyncIterator[None]:
    async def healthy(_: web.Request) -> web.Response:
        return web.json_response({"status": "ok"})

    async def metrics(_: web.Request) -> web.Response:
        return web.Response(body=generate_latest(REGISTRY), headers={"Content-Type": CONTENT_TYPE})

    introduce(program)
    app = web.Application()
    app.router.add_get("/healthz", healthy)
    app.router.add_get("/metrics", metrics)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, None if listen == "*" else listen, port).start()
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
            raise UnavailableError(
                f"The {program} cannot offer its metrics on {listen}:{port}: {cause}."
            ) from error
        yield
    finally:
        await runner.cleanup()
