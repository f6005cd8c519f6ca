"""A session's web app, for the gateway to stand in front of."""

import asyncio
import hashlib
import os
from functools import partial
from pathlib import Path

from aiohttp import WSMsgType, web

routes = web.RouteTableDef()
STORED = Path.home() / "stored"
released = asyncio.Event()


@routes.get("/redirect")
async def redirect(request):
    return web.Response(
        status=302, headers={"Location": request.query["to"].replace("HOST", request.host)}
    )


routes.get("/deep/redirect")(redirect)


@routes.get("/cookies")
async def cookies(request):
    return web.Response(headers=[("Set-Cookie", each) for each in request.query.getall("set")])


@routes.get("/page")
async def page(request):
    return web.Response(text=request.query["html"], content_type="text/html")


@routes.put("/stored")
async def store(request):
    digest = hashlib.sha256()
    with STORED.open("wb") as file:
        async for data in request.content.iter_any():
            digest.update(data)
            file.write(data)
            await asyncio.sleep(0.002)
    return web.Response(text=digest.hexdigest())


@routes.get("/stored")
async def fetch(_):
    return web.FileResponse(STORED)


@routes.put("/refuse")
async def refuse(_):
    return web.Response(status=413, text="too much")


@routes.get("/drip")
async def drip(request):
    released.clear()
    response = web.StreamResponse()
    await response.prepare(request)
    await response.write(b"first")
    await released.wait()
    await response.write(b"last")
    return response


@routes.get("/release")
async def release(_):
    released.set()
    return web.Response()


@routes.get("/raw")
async def raw(request):
    request.transport.write(request.query["bytes"].encode())
    request.transport.close()
    return web.Response()


@routes.get("/socket")
async def socket(request):
    peer = web.WebSocketResponse(max_msg_size=0, protocols=["echo"])
    await peer.prepare(request)
    async for message in peer:
        if message.type is WSMsgType.BINARY:
            await peer.send_bytes(message.data)
        elif message.data == "leave":
            await peer.close(code=4001)
        else:
            await peer.send_str(message.data)
    return peer


@routes.route("*", "/{rest:.*}")
async def echo(request):
    return web.json_response(
        {
            "method": request.method,
            "path": request.raw_path,
            "headers": dict(request.headers),
            "body": (await request.read()).decode(),
            "connection": request.transport.get_extra_info("peername")[1],
            "session": os.environ.get("NAME"),
        }
    )


app = web.Application()
app.add_routes(routes)
web.run_app(
    app,
    print=partial(print, flush=True),
    host="127.0.0.1",
    port=int(os.environ["PORT"]),
    shutdown_timeout=0,
)
