"""Telling a replica that is busy from one that hangs."""

import asyncio
from types import SimpleNamespace

from aiohttp.test_utils import make_mocked_request

from aliquot.gateway.serving import replicas
from aliquot.gateway.serving.endpoints import Endpoint
from aliquot.gateway.serving.exchange import Exchange
from aliquot.gateway.upstream import Pool
from aliquot.model.serving import RouteEndpoint, RouteKey, RouteReplica

KEY = RouteKey(id="eky-1", digest="", user_id="usr-1", salt="")
REPLICA = RouteReplica(run_id="run-1", role="decode", model="m", ready_path="/")
ROUTE = RouteEndpoint(
    id="end-1", name="m", model="m", created_at=0, routing="prefix", wait_seconds=60
)


class OneAtATime:
    """Like `http.server.HTTPServer`: HTTP/1.0, and deaf to checks while it answers."""

    def __init__(self):
        self.answer = None
        self.ignored_checks = asyncio.Queue()

    async def handle(self, reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        if head.startswith(b"POST"):
            self.answer = writer
            writer.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/event-stream\r\n\r\n")
        elif self.answer:
            self.ignored_checks.put_nowait(writer)
        else:
            writer.write(b"HTTP/1.0 200 OK\r\n\r\n")
            writer.close()

    async def next_check(self):
        return await asyncio.wait_for(self.ignored_checks.get(), 30)


async def test_a_replica_too_busy_for_checks_is_ready_for_as_long_as_it_answers(monkeypatch):
    monkeypatch.setattr(replicas, "_CHECK_SECONDS", 0.1)
    monkeypatch.setattr(replicas, "_READY_CHECK_EVERY_SECONDS", 0.01)
    monkeypatch.setattr(replicas, "_UNREADY_CHECK_EVERY_SECONDS", (0.01, 0.01))
    engine = OneAtATime()
    server = await asyncio.start_server(engine.handle, "127.0.0.1")
    address = server.sockets[0].getsockname()
    access = SimpleNamespace(dial=lambda *_: asyncio.open_connection(*address))
    endpoint = Endpoint(ROUTE, access, Pool(), lambda: None)
    endpoint.follow(ROUTE.model_copy(update={"replicas": [REPLICA]}))
    exchange = Exchange(endpoint, KEY, "/v1/completions", {"stream": True})
    answering = asyncio.create_task(exchange.run(make_mocked_request("POST", "/")))
    checks = []
    try:
        for _ in range(6):
            checks.append(await engine.next_check())
            engine.answer.write(b'data: {"choices": [{"text": "more"}]}\n\n')
        assert endpoint.ready("decode")

        checks += [await engine.next_check() for _ in range(7)]
        assert not endpoint.ready("decode")
    finally:
        answering.cancel()
        await asyncio.wait([answering])
        endpoint.close()
        for it in (*checks, engine.answer, server):
            it.close()
