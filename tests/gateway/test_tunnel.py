import random
import socket

import aiohttp
import httpx2
import pytest

from aliquot.model.errors import UnavailableError
from aliquot.model.routing import OPEN_PATH
from tests.gateway.rig import MIB


@pytest.fixture
def tunnel(rig, app):
    # The session's own origin is out of reach.
    with rig.streams(app, origin="https://unreachable.invalid").tunnel() as tunnel:
        yield tunnel


async def test_a_tunnel_serves_the_session_on_this_machine(tunnel):
    data = random.Random(5).randbytes(10 * MIB)
    async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as browser:
        async with browser.get(tunnel.link()) as reply:
            assert str(reply.url) == tunnel.url + "/"
            assert (await reply.json())["session"] == "shared"
        async with browser.ws_connect(tunnel.url + "/socket", max_msg_size=0) as peer:
            await peer.send_bytes(data)
            assert await peer.receive_bytes() == data
        framed_by_closing = {"bytes": "HTTP/1.0 200 OK\r\n\r\nwhole"}
        async with browser.get(tunnel.url + "/raw", params=framed_by_closing) as reply:
            assert await reply.text() == "whole"


def test_others_on_this_machine_and_other_sites_get_nothing_from_it(rig, sleeper, tunnel):
    with httpx2.Client(base_url=tunnel.url) as browser:
        assert browser.get("/").status_code == 401
        other = browser.get(OPEN_PATH, params={"ticket": rig.ticket(sleeper, "open")})
        assert other.status_code == 403
        browser.get(tunnel.link())
        assert browser.post("/", headers={"Origin": tunnel.url}).is_success
        assert browser.post("/", headers={"Origin": "http://127.0.0.1:1"}).status_code == 403


def test_its_port_is_refused_while_taken_and_free_once_it_is_closed(rig, app):
    with rig.streams(app).tunnel() as tunnel:
        port = httpx2.URL(tunnel.url).port
        with pytest.raises(UnavailableError, match="Address already in use"):
            rig.streams(app).tunnel(port)
    socket.create_server(("127.0.0.1", port)).close()
