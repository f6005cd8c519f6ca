import gzip
import hashlib
import random
import socket
import time

import aiohttp
import httpx2
import pytest

from tests.gateway.rig import MIB
from tests.support.waiting import eventually


@pytest.mark.parametrize(
    ("path", "to", "lands"),
    [
        ("/deep/redirect", "/login", "/login"),
        ("/deep/redirect", "next/", "/deep/next/"),
        ("/redirect", "http://HOST/absolute?a=1", "/absolute?a=1"),
    ],
)
def test_redirects_land_on_the_right_page(rig, app, browser, path, to, lands):
    reply = browser.get(path, params={"to": to}, follow_redirects=True)
    assert reply.json()["path"] == lands
    assert reply.url == rig.origin(app) + lands


def test_the_app_gets_the_request_as_it_was_sent(rig, app, browser):
    path = "/a%2Fb//%E7%8E%8B;x?q=%20+&q=%26"
    headers = {"X-Mine": "kept", "Authorization": "Basic mine", "X-Forwarded-For": "192.0.2.1"}
    seen = browser.patch(path, content="héllo", headers=headers).json()
    assert (seen["method"], seen["path"], seen["body"]) == ("PATCH", path, "héllo")
    assert seen["headers"]["X-Mine"] == "kept"
    assert seen["headers"]["Authorization"] == "Basic mine"
    assert seen["headers"]["X-Forwarded-For"] == "127.0.0.1"
    assert "http://" + seen["headers"]["Host"] == rig.origin(app)


def test_chunked_and_compressed_bodies_pass_unchanged(browser):
    packed = gzip.compress(b"squeezed")
    reply = browser.post(
        "/", content=iter([packed[:9], packed[9:]]), headers={"Content-Encoding": "gzip"}
    )
    assert reply.json()["body"] == "squeezed"


def test_connections_to_the_app_are_reused_also_after_bodiless_replies(browser):
    first = browser.get("/").json()["connection"]
    head = browser.head("/page", params={"html": "12345"})
    assert (head.headers["Content-Length"], head.content) == ("5", b"")
    assert browser.get("/").json()["connection"] == first


def test_a_streamed_reply_arrives_as_it_is_made(browser):
    with browser.stream("GET", "/drip") as reply:
        parts = reply.iter_bytes()
        assert next(parts) == b"first"
        browser.get("/release")
        assert b"".join(parts) == b"last"


@pytest.mark.parametrize(
    "answer",
    [
        "HTTP/1.0 200 OK\r\n\r\nwhole",
        "HTTP/1.1 103 Early Hints\r\n\r\nHTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nwhole",
        "HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nwholeHTTP/1.1 404 Extra\r\n\r\n",
        "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n5\r\nwhole\r\n0\r\nA: b\r\n\r\n",
    ],
)
def test_every_way_to_frame_a_reply_is_understood(browser, answer):
    assert browser.get("/raw", params={"bytes": answer}).text == "whole"
    assert browser.get("/").json()["path"] == "/"


@pytest.mark.parametrize(
    "answer",
    [
        "",
        "SSH-2.0-OpenSSH\r\n\r\n",
        "HTTP/1.1 200 OK\r\nA: b\x01c\r\n\r\n",
        "HTTP/1.1 101 Switching\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\r\n",
    ],
)
def test_an_app_that_does_not_speak_http_gets_a_plain_error(browser, answer):
    reply = browser.get("/raw", params={"bytes": answer})
    assert (reply.status_code, reply.json()["code"]) == (503, "app_unreachable")


@pytest.mark.parametrize(
    "rest", ["Content-Length: 9\r\n\r\nha", "Transfer-Encoding: chunked\r\n\r\n2\r\nha\r\n"]
)
def test_half_a_reply_does_not_pass_for_a_whole_one(browser, rest):
    with pytest.raises(httpx2.TransportError):
        browser.get("/raw", params={"bytes": "HTTP/1.1 200 OK\r\n" + rest})


def test_a_session_with_no_web_app_says_so(rig, sleeper):
    reply = rig.browser(sleeper).get("/")
    assert reply.status_code == 503
    assert "$PORT" in reply.json()["detail"]


def test_an_app_may_refuse_an_upload_before_reading_it(browser):
    reply = browser.put("/refuse", content=bytes(20 * MIB))
    assert (reply.status_code, reply.text) == (413, "too much")
    assert browser.get("/").is_success


def test_a_client_that_waits_for_leave_to_send_gets_it(rig, browser):
    sent = browser.build_request("GET", "/").headers
    head = f"PUT / HTTP/1.1\r\nHost: {sent['Host']}\r\nCookie: {sent['Cookie']}\r\n"
    with socket.create_connection(("127.0.0.1", rig.port), timeout=10) as peer:
        peer.sendall(f"{head}Expect: 100-continue\r\nContent-Length: 2\r\n\r\n".encode())
        assert peer.recv(1000).startswith(b"HTTP/1.1 100 ")
        peer.sendall(b"hi")
        assert peer.recv(1000).startswith(b"HTTP/1.1 200 ")


def test_a_slow_large_upload_and_its_download_match_and_leave_memory_flat(rig, browser):
    block = random.Random(1).randbytes(MIB)
    sent, received = hashlib.sha256(), hashlib.sha256()

    def blocks():
        for number in range(200):
            sent.update(data := block + bytes([number]))
            yield data

    with rig.flat_memory():
        stored = browser.put("/stored", content=blocks()).text  # the app reads slowly
        with browser.stream("GET", "/stored") as reply:
            for data in reply.iter_bytes(MIB):
                received.update(data)
                time.sleep(0.005)  # and so does the browser
    assert sent.hexdigest() == stored == received.hexdigest()
    browser.put("/stored")


async def test_a_50_mb_websocket_message_arrives_whole_both_ways(rig, browser):
    message = random.Random(2).randbytes(50_000_000)
    async with rig.socket(browser, "/socket", protocols=["echo"]) as peer:
        assert peer.protocol == "echo"
        with rig.flat_memory():
            await peer.send_bytes(message)
            assert await peer.receive_bytes() == message
        await peer.send_str("still open")
        assert await peer.receive_str() == "still open"


async def test_the_apps_close_code_reaches_the_browser_and_nothing_is_left_open(rig, browser):
    before = rig.open_files()
    for _ in range(10):
        async with rig.socket(browser, "/socket") as peer:
            await peer.send_str("leave")
            assert (await peer.receive()).data == 4001
    await eventually(lambda: rig.open_files() <= before, timeout=10)


async def test_an_app_may_decline_a_websocket(rig, browser):
    with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
        async with rig.socket(browser, "/page?html=no"):
            pass
    assert refused.value.status == 200


@pytest.mark.parametrize(
    "junk",
    [
        b"\x16\x03\x01\x02\x00",
        b"GET /?ticket=SECRET\x00 HTTP/1.1\r\n\r\n",
        b"GET /" + b"SECRET" * 9000,
    ],
    ids=["tls", "nul", "long"],
)
def test_a_malformed_request_is_refused_and_not_logged(rig, junk):
    with socket.create_connection(("127.0.0.1", rig.port), timeout=10) as peer:
        peer.sendall(junk)
        assert b" 400 " in peer.recv(100)
    assert "SECRET" not in rig.log.read_text()
