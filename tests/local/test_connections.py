"""The server's sockets: large headers, slow and many connections, and proxies."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager

from aliquot.local import connections, serving
from tests.support.world import World

HELLO = b"GET /healthz HTTP/1.1\r\nHost: x\r\n"


@asynccontextmanager
async def served(folder, **settings):
    with World(folder, nodes=[], **settings) as world, socket.create_server(("127.0.0.1", 0)) as at:
        writers = []

        async def connect(data=b""):
            reader, writer = await asyncio.open_connection(*address)
            writer.write(data)
            writers.append(writer)
            return reader, writer

        address, world.connect = at.getsockname(), connect
        async with serving.serving(world.server, [serving.Listener(at)]), asyncio.timeout(60):
            yield world
            for writer in writers:
                writer.close()


async def answer(reader):
    head = (await reader.readuntil(b"\r\n\r\n")).decode()
    body = await reader.readexactly(int(head.partition("content-length: ")[2].split()[0]))
    return int(head.split()[1]), body


async def test_headers_are_bounded_for_each_request_and_not_for_the_connection(tmp_path):
    async with served(tmp_path) as world:
        reader, writer = await world.connect()
        for _ in range(3):
            writer.write(HELLO + b"Cookie: " + b"x" * 40_000 + b"\r\n\r\n")
            assert await answer(reader) == (200, b"ok\n")
        writer.write((HELLO + b"Cookie: ").ljust(connections.MAX_HEAD_BYTES, b"x"))
        status, body = await answer(reader)
        assert (status, json.loads(body)["code"], await reader.read()) == (431, "too_large", b"")


async def test_a_request_that_stalls_is_cut_off_and_one_that_waits_for_news_is_not(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(connections, "ARRIVAL_SECONDS", 0.2)
    monkeypatch.setattr(serving, "_KEEP_ALIVE_SECONDS", 1)
    async with served(tmp_path) as world:
        key = f"Authorization: Bearer {world.admin.credentials.key}\r\n\r\n".encode()
        waiting, _ = await world.connect(b"GET /api/v1/events?wait=1.5 HTTP/1.1\r\n" + key)
        silent, _ = await world.connect()
        body = b"POST /api/v1/sign-in HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"
        for reader, _ in [await world.connect(part) for part in (HELLO, body, b"\r\n")]:
            assert (await answer(reader))[0] == 408
            assert await reader.read() == b""
        assert await silent.read() == b""
        assert (await waiting.readuntil(b"\r\n0\r\n\r\n")).startswith(b"HTTP/1.1 200")


async def test_an_address_has_only_so_many_connections(tmp_path, monkeypatch):
    monkeypatch.setattr("aliquot.model.connections.MAX_PER_ADDRESS", 2)
    async with served(tmp_path) as world:
        (first, writer), _ = await world.connect(), await world.connect()
        third, _ = await world.connect()
        assert json.loads((await answer(third))[1])["code"] == "too_many_connections"
        await third.read()
        writer.write(HELLO + b"Connection: close\r\n\r\n")
        assert (await first.read()).startswith(b"HTTP/1.1 200")
        assert (await answer((await world.connect(HELLO + b"\r\n"))[0]))[0] == 200


async def test_only_a_named_proxy_can_say_whose_request_it_brings(tmp_path):
    async def three_requests(folder, **settings):
        folder.mkdir()
        async with served(folder, requests_per_second=0.01, **settings) as world:
            world.ends_with_check = False
            statuses = []
            for forwarded in (b"192.0.2.1", b"192.0.2.2", b"192.0.2.3, 192.0.2.1"):
                reader, _ = await world.connect(HELLO + b"X-Forwarded-For: %s\r\n\r\n" % forwarded)
                statuses.append((await answer(reader))[0])
            return statuses

    assert await three_requests(tmp_path / "a") == [200, 429, 429]
    trusting = {"trusted_proxies": "10.0.0.0/8, 127.0.0.1"}
    assert await three_requests(tmp_path / "b", **trusting) == [200, 200, 429]
