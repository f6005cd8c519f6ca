"""Wires the gateway's parts together, and sends each request to one of them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from aiohttp import web
from aiohttp.http import HttpProcessingError
from prometheus_client import Counter, Gauge

from aliquot.gateway import calls, warning_bar
from aliquot.gateway.browsers import Browsers
from aliquot.gateway.browsing import Browsing
from aliquot.gateway.commands import Commands
from aliquot.gateway.cookies import SignIns
from aliquot.gateway.directory import Directory
from aliquot.gateway.files import Files
from aliquot.gateway.logs import Logs
from aliquot.gateway.proxy import Proxy
from aliquot.gateway.refusals import refusal
from aliquot.gateway.serving.api import ModelApi
from aliquot.gateway.serving.endpoints import Endpoints
from aliquot.gateway.sites import Sites
from aliquot.gateway.ssh.listener import SshListener
from aliquot.gateway.tunnels import Tunnels
from aliquot.gateway.upstream import Pool
from aliquot.gateway.use import UseReporter
from aliquot.model import streams
from aliquot.model.clock import Clock
from aliquot.model.connections import OpenConnections
from aliquot.model.errors import AliquotError, NotFoundError
from aliquot.model.logs import begin_request, own_failure
from aliquot.model.routing import GATEWAY_PREFIX, OPEN_PATH, Routes
from aliquot.model.serving import ENDPOINTS_PATH
from aliquot.model.telemetry import REGISTRY
from aliquot.runtimes.interface import Access

Handler = Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]

MAX_HEADER_BYTES = 32 * 1024
_KEEP_ALIVE_SECONDS = 75
_FOR_BROWSERS = (OPEN_PATH, warning_bar.PATH)


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp logs a malformed request with a traceback and its text, which may hold a ticket."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


log = logging.getLogger(__name__)
log.addFilter(_is_our_fault)

_REQUESTS = Counter(
    "aliquot_gateway_requests", "By the class of their status.", ["status"], registry=REGISTRY
)
_BY_CLASS = {number: _REQUESTS.labels(f"{number}xx") for number in range(1, 6)}
_OPEN = Gauge("aliquot_gateway_open_requests", "WebSockets and streams too.", registry=REGISTRY)


class Gateway:
    def __init__(self, access: Access, secret: str, scheme: str, clock: Clock) -> None:
        """`secret` is shared by a cluster's gateways, and `scheme` is what browsers use."""
        self.directory = Directory(clock)
        self.use = UseReporter()
        self._scheme = scheme
        self._pool = Pool()
        self.endpoints = Endpoints(access, self._pool)
        self._models = ModelApi(self.directory, self.endpoints, clock)
        self._sign_ins = SignIns(secret)
        self._browsers = Browsers(
            self.directory, self._sign_ins, Sites(access), Proxy(self._pool, self.use), clock
        )
        files = Files(self.directory, access, self.use)
        self._browsing = browsing = Browsing(self.directory, files, secret, scheme, clock)
        self._calls: dict[tuple[str, str], Handler] = {
            ("GET", streams.HEALTH_PATH): _healthy,
            ("GET", streams.LOGS_PATH): Logs(self.directory, access).read,
            ("GET", streams.EXEC_PATH): Commands(self.directory, access, self.use).run,
            ("GET", streams.FILES_PATH): files.download,
            ("PUT", streams.FILES_PATH): files.upload,
            ("GET", streams.FOLDER_PATH): browsing.list_folder,
            ("PUT", streams.FOLDER_PATH): browsing.make_folder,
            ("GET", streams.FILE_PATH): browsing.download,
            ("PUT", streams.FILE_PATH): browsing.upload,
            ("DELETE", streams.FILE_PATH): browsing.delete,
            ("POST", streams.DOWNLOADS_PATH): browsing.make_link,
            ("GET", streams.DOWNLOADS_PATH): browsing.follow_link,
            ("GET", streams.TUNNEL_PATH): Tunnels(self.directory, self._behind_tunnel).carry,
        }
        self.ssh = SshListener(self.directory, access, self.use)
        self.server = _http_server(self._handle)

    def apply(self, news: Routes) -> None:
        self.endpoints.apply(news)
        self.directory.apply(news)

    def sign_with(self, secret: str) -> None:
        """Cookies and links signed with another stop working, as that one may have leaked."""
        self._sign_ins.sign_with(secret)
        self._browsing.sign_with(secret)

    async def close(self) -> None:
        self.server.pre_shutdown()
        self.directory.close()
        await self.server.shutdown(timeout=0.2)
        self.endpoints.close()
        self._pool.close()

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        if not _is_call(request):
            return await self._browsers.handle(request, self._scheme)
        if request.path.startswith(f"{ENDPOINTS_PATH}/"):
            return await self._models.handle(request)
        if request.method == "OPTIONS":
            return web.Response(status=204, headers=calls.PREFLIGHT_HEADERS)
        if handler := self._calls.get((request.method, request.path)):
            return await handler(request)
        raise NotFoundError(f"The gateway has no {request.method} {request.path}.")

    def _behind_tunnel(self, session_id: str) -> web.Server:
        return _http_server(partial(self._browsers.handle, scheme="http", tunnel_to=session_id))


def _is_call(request: web.BaseRequest) -> bool:
    return request.path.startswith(GATEWAY_PREFIX + "/") and request.path not in _FOR_BROWSERS


async def _healthy(_: web.BaseRequest) -> web.Response:
    return web.json_response({"status": "ok"})


class _BoundedServer(web.Server):
    """Connections count before they show a ticket, or a stranger could take every descriptor."""

    _open = OpenConnections()

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        peer = transport.get_extra_info("peername")  # a tunnel has none, and counts for its user
        if peer and (reply := self._open.add(handler, peer[0])):
            transport.write(reply)
            transport.close()

    def connection_lost(
        self, handler: web.RequestHandler, exc: BaseException | None = None
    ) -> None:
        self._open.discard(handler)
        super().connection_lost(handler, exc)


def _http_server(handler: Handler) -> web.Server:
    async def counted(request: web.BaseRequest) -> web.StreamResponse:
        begin_request()
        _OPEN.inc()
        try:
            response = await answer(request)
        finally:
            _OPEN.dec()
        _BY_CLASS.get(response.status // 100, _BY_CLASS[5]).inc()
        return response

    async def answer(request: web.BaseRequest) -> web.StreamResponse:
        try:
            return await handler(request)
        except ConnectionError:
            return _break_off(request)
        except AliquotError as error:
            return _refuse(request, error)
        except (web.HTTPException, web.RequestPayloadError, HttpProcessingError):
            raise
        except Exception:
            log.exception("A request failed")
            return _refuse(request, own_failure("gateway"))

    return _BoundedServer(
        counted,
        handler_cancellation=True,
        access_log=None,  # addresses hold tickets
        logger=log,
        auto_decompress=False,
        keepalive_timeout=_KEEP_ALIVE_SECONDS,
        max_line_size=MAX_HEADER_BYTES,
        max_field_size=MAX_HEADER_BYTES,
    )


def _refuse(request: web.BaseRequest, error: AliquotError) -> web.Response:
    if request.writer.output_size or request.transport is None:
        return _break_off(request)
    response = refusal(request, error)
    if _is_call(request):
        response.headers.update(calls.HEADERS)
    return response


def _break_off(request: web.BaseRequest) -> web.Response:
    """Once a reply has begun, only a broken connection can say that it is not whole."""
    if request.transport is not None:
        request.transport.abort()
    return web.Response()
