"""Passing a signed-in browser's requests to its session's app, and the answers back."""

import asyncio
import contextlib
from collections.abc import Callable

from aiohttp import HttpVersion11, web
from multidict import CIMultiDict

from aliquot.gateway import cookies, jupyter, keystrokes, warning_bar
from aliquot.gateway.origins import FENCE
from aliquot.gateway.sites import Site
from aliquot.gateway.splice import splice
from aliquot.gateway.upstream import (
    Connection,
    Headers,
    Pool,
    Reply,
    UpstreamError,
    format_head,
)
from aliquot.gateway.use import UseReporter
from aliquot.model.errors import InvalidError, UnavailableError

_HOP_BY_HOP = frozenset(
    ("connection", "keep-alive", "proxy-connection", "te", "trailer", "transfer-encoding")
) | {"upgrade"}
_FORWARDING = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")
_NOT_FOR_APPS = _HOP_BY_HOP | {"cookie", "expect", "proxy-authorization", *_FORWARDING}
# Without extensions, frames are not compressed, and typing can be seen in them.
_NOT_FOR_EDITORS = _NOT_FOR_APPS | {"authorization", "sec-websocket-extensions"}
# These would act on the whole host name, which sessions on other ports share.
_NOT_FOR_BROWSERS = _HOP_BY_HOP | {"alt-svc", "clear-site-data", "strict-transport-security"}

_REPEATABLE = ("GET", "HEAD", "OPTIONS")
_SURELY_OPEN_SECONDS = 1.0
_DIAL_SECONDS = 30


class Proxy:
    def __init__(self, pool: Pool, use: UseReporter) -> None:
        self._pool = pool
        self._use = use

    async def forward(
        self, request: web.BaseRequest, site: Site, scheme: str
    ) -> web.StreamResponse:
        if not request.raw_path.startswith("/"):
            raise InvalidError("The request's path must begin with /.")
        # An app may close an idle connection just as we use it. A request that cannot be sent
        # again takes only one that was in use a moment ago.
        repeatable = request.method in _REPEATABLE and not request.body_exists
        try:
            if repeatable and (reused := self._pool.take(site.key)):
                with contextlib.suppress(_UnansweredError):
                    return await self._exchange(request, site, scheme, reused)
            recent = None if repeatable else self._pool.take(site.key, _SURELY_OPEN_SECONDS)
            connection = recent or await _dial(site)
            return await self._exchange(request, site, scheme, connection)
        except UpstreamError as error:
            raise UnavailableError(
                f"The session's app did not answer: {error}.", "app_unreachable"
            ) from error

    async def _exchange(
        self, request: web.BaseRequest, site: Site, scheme: str, app: Connection
    ) -> web.StreamResponse:
        is_work = site.counts_work and keystrokes.sends_work(request, bool(site.jupyter_token))

        def on_work() -> None:
            if is_work:
                self._use.note(site.run_id)

        on_work()
        upload = reply = None
        reusable = False
        try:
            first_line = f"{request.method} {request.raw_path} HTTP/1.1"
            app.send_head(first_line, _request_headers(request, site, scheme))
            if request.body_exists:
                # Side by side with the reply: an app may answer before it has read everything.
                upload = asyncio.create_task(_send_body(request, app, on_work))
            try:
                reply = await app.read_reply(request.method)
            except UpstreamError as error:
                raise _UnansweredError(*error.args) from error
            if reply.status == 101:
                return await self._upgrade(request, site, reply, app)
            response = await _relay(request, site, reply)
            sent_all = upload is None or (upload.done() and upload.result())
            reusable = reply.keeps_alive and sent_all
            return response
        finally:
            if reply is not None:
                reply.release()
            if reusable:
                self._pool.give_back(site.key, app)
            elif not app.writer.is_closing():
                app.close()
            if upload is not None and not upload.done():
                upload.cancel()
                await asyncio.wait([upload])

    async def _upgrade(
        self, request: web.BaseRequest, site: Site, reply: Reply, app: Connection
    ) -> web.StreamResponse:
        if not _wants_websocket(request):
            raise UpstreamError("it switched protocols unasked")

        def on_message(start: bytes) -> None:
            if site.is_typing and site.is_typing(start):
                self._use.note(site.run_id)

        headers = _reply_headers(reply, site)
        headers.extend(Connection="Upgrade", Upgrade="websocket")
        head = format_head("HTTP/1.1 101 Switching Protocols", headers.items())
        watch = keystrokes.MessagePeeker(on_message).feed if site.is_typing else None
        await splice(request, head, app, watch)
        return web.Response()  # goes nowhere: the connection is closed


class _UnansweredError(UpstreamError):
    """Nothing has been passed on to the browser."""


async def _dial(site: Site) -> Connection:
    try:
        async with asyncio.timeout(_DIAL_SECONDS):
            return Connection(*await site.dial())
    except TimeoutError as error:
        raise UpstreamError("it took no connection in time") from error


def _wants_websocket(request: web.BaseRequest) -> bool:
    return request.message.upgrade and request.headers.get("Upgrade", "").lower() == "websocket"


def _request_headers(request: web.BaseRequest, site: Site, scheme: str) -> Headers:
    dropped = _NOT_FOR_EDITORS if site.is_typing else _NOT_FOR_APPS
    headers = [pair for pair in request.headers.items() if pair[0].lower() not in dropped]
    headers += [("X-Forwarded-Host", request.headers["Host"]), ("X-Forwarded-Proto", scheme)]
    if request.remote:
        headers.append(("X-Forwarded-For", request.remote))
    if cookie := cookies.for_app(";".join(request.headers.getall("Cookie", ()))):
        headers.append(("Cookie", cookie))
    if site.jupyter_token:
        headers.append(("Authorization", f"token {site.jupyter_token}"))
    if request.body_exists and request.content_length is None:
        headers.append(("Transfer-Encoding", "chunked"))
    if _wants_websocket(request):
        headers += [("Connection", "Upgrade"), ("Upgrade", "websocket")]
    return headers


def _reply_headers(reply: Reply, site: Site) -> CIMultiDict[str]:
    headers = CIMultiDict[str]()
    for name, value in reply.headers:
        lowered = name.lower()
        if lowered == "set-cookie":
            confined = cookies.from_app(value)
            if confined and not (site.jupyter_token and jupyter.is_login_cookie(value)):
                headers.add(name, confined)
        elif lowered not in _NOT_FOR_BROWSERS:
            headers.add(name, value)
    headers.extend(FENCE)
    return headers


def accept_body(request: web.BaseRequest) -> None:
    """Tells a client that waits for it, as curl does, to go ahead."""
    expectation = request.headers.get("Expect", "").lower()
    if expectation == "100-continue" and request.version == HttpVersion11 and request.transport:
        request.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")


async def _send_body(
    request: web.BaseRequest, app: Connection, on_data: Callable[[], None]
) -> bool:
    """Whether all of it was sent."""
    chunked = request.content_length is None
    accept_body(request)
    try:
        while data := await request.content.readany():
            if app.writer.is_closing():
                return False
            app.writer.write(b"%x\r\n%b\r\n" % (len(data), data) if chunked else data)
            on_data()
            await app.writer.drain()
    except web.RequestPayloadError:
        app.close()  # or it would wait for the rest
        return False
    except OSError:
        return False
    if chunked and not app.writer.is_closing():
        app.writer.write(b"0\r\n\r\n")
    return True


async def _relay(request: web.BaseRequest, site: Site, reply: Reply) -> web.StreamResponse:
    headers = _reply_headers(reply, site)
    if reply.complete:
        return web.Response(status=reply.status, headers=headers)
    if site.jupyter_token and jupyter.may_hold_token(request.path, reply):
        del headers["Content-Length"]
        page = await jupyter.read_without_token(reply, site.jupyter_token)
        return web.Response(status=reply.status, headers=headers, body=warning_bar.add_to(page))
    # With a known length the first part is worth waiting for: most replies then take one write.
    data = await reply.read() if "Content-Length" in headers else b""
    if reply.complete:
        return web.Response(status=reply.status, headers=headers, body=data)
    response = web.StreamResponse(status=reply.status, headers=headers)
    await response.prepare(request)
    if data:
        await response.write(data)
    while data := await reply.read():
        await response.write(data)
    return response
