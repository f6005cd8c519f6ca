"""The gateway as a program: it listens, introduces itself to the server, and follows it."""

import asyncio
import contextlib
import logging
import os
import signal
import socket
import ssl
import sys
from pathlib import Path

import uvloop
from pydantic import ValidationError

from aliquot.gateway.app import Gateway
from aliquot.gateway.serving.reports import ServingReporter
from aliquot.gateway.settings import GatewaySettings
from aliquot.gateway.splice import until_first_ends
from aliquot.model.clock import Clock, system_clock
from aliquot.model.connections import allow_many_connections
from aliquot.model.errors import AliquotError, InvalidError, UnavailableError
from aliquot.model.logs import start_logging
from aliquot.model.routing import HELLO_PATH, ROUTES_PATH, GatewayAddress, Routes
from aliquot.runtimes.opening import open_access
from aliquot.uplink.connection import Backoff, HttpTransport, Transport, follow
from aliquot.uplink.exposition import exposing_metrics

log = logging.getLogger(__name__)

_QUIET_START_SECONDS = 15
_START_POLL_SECONDS = 0.05


def run(settings: GatewaySettings) -> None:
    """Serves until SIGTERM or SIGINT."""

    async def until_signalled() -> None:
        stop = asyncio.Event()
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        await until_first_ends(serve(settings), stop.wait())

    allow_many_connections()
    uvloop.run(until_signalled())


async def serve(settings: GatewaySettings, clock: Clock = system_clock) -> None:
    """Serves until it is cancelled."""
    tls = _load_certificate(settings)
    async with contextlib.AsyncExitStack() as stack:
        if port := settings.gateway_metrics_port:
            exposing = exposing_metrics("gateway", settings.metrics_listen, port)
            await stack.enter_async_context(exposing)
        if settings.runtime == "kubernetes":
            from aliquot.runtimes.kubernetes.keys import following_gateway_key

            following = following_gateway_key(settings.kubernetes, settings.state_dir)
            await stack.enter_async_context(following)
        key = await _wait_for_key(settings.gateway_key_file)
        access = await open_access(settings)
        stack.push_async_callback(access.close)
        gateway = Gateway(access, key, settings.scheme, clock)

        def current_key() -> str:
            nonlocal key
            key = _read_key(settings.gateway_key_file) or key
            gateway.sign_with(key)
            return key

        server = HttpTransport(
            settings.server_url, current_key, settings.server_ca, settings.identity
        )
        stack.push_async_callback(server.close)
        serving = ServingReporter(gateway.endpoints)
        stack.push_async_callback(serving.report_last, server)
        stack.push_async_callback(gateway.close)
        for port in settings.ports:
            listener = await _listen(gateway, settings.gateway_listen, port, tls)
            stack.callback(listener.close)
        if settings.ssh_port:
            ssh_socket = stack.enter_context(_bind(settings.gateway_listen, settings.ssh_port))
            ssh = asyncio.create_task(gateway.ssh.serve_forever(ssh_socket))
            stack.push_async_callback(asyncio.wait, [ssh])
            stack.callback(ssh.cancel)
        log.info("Listening at %s", settings.url)
        await _wait_until_joined(server, settings.address)
        forgotten = asyncio.Event()
        await until_first_ends(
            _follow_routes(server, gateway, forgotten),
            _say_hello(server, settings.address, forgotten),
            gateway.use.report_forever(server),
            serving.report_forever(server),
        )


def _load_certificate(settings: GatewaySettings) -> ssl.SSLContext | None:
    if settings.tls_cert is None:
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(settings.tls_cert, settings.tls_key)
    except OSError as error:
        raise InvalidError(
            f"Cannot use the certificate {settings.tls_cert} with the key {settings.tls_key}: "
            f"{error.strerror}."
        ) from error
    return context


def _read_key(path: Path) -> str:
    try:
        return path.read_text().strip()
    except FileNotFoundError:
        return ""


async def _wait_for_key(path: Path) -> str:
    for _ in range(round(_QUIET_START_SECONDS / _START_POLL_SECONDS)):
        if key := _read_key(path):
            return key
        await asyncio.sleep(_START_POLL_SECONDS)
    log.warning("Still waiting for the operator to write %s", path)
    while not (key := _read_key(path)):  # noqa: ASYNC110 (a file has no event to wait on)
        await asyncio.sleep(1)
    return key


async def _listen(
    gateway: Gateway, host: str, port: int, tls: ssl.SSLContext | None
) -> asyncio.AbstractServer:
    loop = asyncio.get_running_loop()
    try:
        return await loop.create_server(gateway.server, host, port, ssl=tls, backlog=1024)
    except OSError as error:
        raise _cannot_listen(host, port, error) from error


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        raise _cannot_listen(host, port, error) from error


def _cannot_listen(host: str, port: int, error: OSError) -> AliquotError:
    cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
    return UnavailableError(f"The gateway cannot listen on {host}:{port}: {cause}.")


async def _wait_until_joined(server: Transport, address: GatewayAddress) -> None:
    """At a first start the server refuses our key until the operator has joined with it."""
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(_QUIET_START_SECONDS):
            while True:
                with contextlib.suppress(AliquotError):
                    await server.call("PUT", HELLO_PATH, address)
                    return
                await asyncio.sleep(_START_POLL_SECONDS)


async def _follow_routes(server: Transport, gateway: Gateway, forgotten: asyncio.Event) -> None:
    async for news in follow(server, ROUTES_PATH, Routes):
        gateway.apply(news)
        if news.full:  # the server may have been restored to a time before it knew us
            forgotten.set()


async def _say_hello(server: Transport, address: GatewayAddress, forgotten: asyncio.Event) -> None:
    backoff = Backoff("Giving the server our address")
    while True:
        await forgotten.wait()
        forgotten.clear()
        try:
            await server.call("PUT", HELLO_PATH, address)
        except AliquotError as error:
            forgotten.set()
            await backoff.failed(error)
        else:
            backoff.succeeded()


def main() -> None:
    try:
        settings = GatewaySettings()
        start_logging("gateway", "INFO")
        run(settings)
    except ValidationError as error:
        first = error.errors()[0]
        name = f"ALIQUOT_{first['loc'][0]}".upper() if first["loc"] else "The gateway's settings"
        sys.exit(f"{name}: {first['msg'].removeprefix('Value error, ')}.")
    except AliquotError as error:
        sys.exit(error.message)
