"""Requests that a replica has taken but never answers, with its checks sped up."""

import asyncio
import contextlib

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from aliquot.gateway.serving import replicas
from aliquot.gateway.serving.endpoints import Endpoint
from aliquot.gateway.serving.exchange import REPLICA_HEADER, Exchange
from aliquot.gateway.upstream import Pool
from aliquot.model.serving import RouteEndpoint, RouteKey, RouteReplica
from tests.support.waiting import eventually

KEY = RouteKey(id="key", digest="", user_id="ada", salt="")


class Engines:
    """The first `hanging` of them to get a request answer nothing more until they are `woken`."""

    def __init__(self, hanging):
        self.hanging, self.asked, self.ports = hanging, [], {}
        self.woken = asyncio.Event()

    async def answer(self, request):
        if request.method == "POST":
            self.asked.append(request.transport.get_extra_info("sockname")[1])
        if request.transport.get_extra_info("sockname")[1] in self.asked[: self.hanging]:
            await self.woken.wait()
        return web.json_response({})

    async def dial(self, member, _port):
        return await asyncio.open_connection("127.0.0.1", self.ports[member.run_id])


@pytest.fixture(autouse=True)
def _quick_checks(monkeypatch):
    monkeypatch.setattr(replicas, "_CHECK_SECONDS", 0.1)
    monkeypatch.setattr(replicas, "_READY_CHECK_EVERY_SECONDS", 0.01)


@contextlib.asynccontextmanager
async def asking(count, hanging):
    engines, pool = Engines(hanging), Pool()
    async with contextlib.AsyncExitStack() as stack:
        for name in map(str, range(count)):
            server = await stack.enter_async_context(RawTestServer(engines.answer))
            engines.ports[name] = server.port
        told = [
            RouteReplica(run_id=name, role="decode", model="m", ready_path="/")
            for name in engines.ports
        ]
        route = RouteEndpoint(
            id="e", name="e", model="m", created_at=0, routing="random", wait_seconds=60
        )
        endpoint = Endpoint(route, engines, pool, lambda: None)
        endpoint.follow(route.model_copy(update={"replicas": told}))
        for close in (engines.woken.set, pool.close, endpoint.close):
            stack.callback(close)
        await eventually(lambda: len(endpoint.ready("decode")) == count)
        exchange = Exchange(endpoint, KEY, "/v1/completions", {"prompt": "Hello"})
        yield engines, endpoint, asyncio.create_task(exchange.run(None))


async def test_a_request_moves_when_its_replica_is_found_to_hang():
    async with asking(2, hanging=1) as (engines, _, answer):
        response = await asyncio.wait_for(answer, 30)
    _, second = engines.asked
    assert engines.ports[response.headers[REPLICA_HEADER]] == second


@pytest.mark.parametrize(("count", "sends"), [(1, 1), (3, 2)])
async def test_a_long_answer_is_waited_for_with_nowhere_to_go_or_after_one_move(count, sends):
    async with asking(count, hanging=count) as (engines, endpoint, answer):
        await eventually(
            lambda: len(engines.asked) == sends and len(endpoint.ready("decode")) == count - sends
        )
        engines.woken.set()
        assert (await answer).status == 200
    assert len(engines.asked) == sends
