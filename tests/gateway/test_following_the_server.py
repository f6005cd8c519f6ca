import asyncio
import io
import ssl
import subprocess

import aiohttp
import httpx2
import pytest
from pydantic import ValidationError

from aliquot.gateway.settings import GatewaySettings
from aliquot.model.clock import system_clock
from aliquot.model.errors import UnauthenticatedError, UnavailableError
from aliquot.model.files import write_private
from tests.gateway.rig import GATEWAY_KEY, MIB
from tests.support.waiting import eventually, wait_until


@pytest.mark.parametrize("field", ["user_id", "key_id"])
async def test_revoking_cuts_that_holders_connections_and_no_others(rig, app, field):
    holder = {field: f"doomed-{field}"}
    doomed, screen = rig.browser(app, **holder), io.BytesIO()
    command = asyncio.ensure_future(
        asyncio.to_thread(
            rig.streams(app, **holder).exec, ["sh", "-c", "echo in; sleep 100"], stdout=screen
        )
    )
    async with (
        rig.socket(doomed, "/socket") as cut,
        rig.socket(rig.browser(app), "/socket") as kept,
    ):
        await eventually(screen.getvalue)
        rig.revoke(holder[field])
        assert (await cut.receive(10)).type in (aiohttp.WSMsgType.CLOSED, aiohttp.WSMsgType.ERROR)
        await kept.send_str("here")
        assert await kept.receive_str() == "here"
    with pytest.raises(UnauthenticatedError, match="access has ended"):
        await command
    assert doomed.get("/").json()["code"] == "access_ended"


async def test_connections_end_when_the_key_behind_them_expires(rig, app):
    ends_at = system_clock() + 2000
    browser = rig.browser(app, access_ends_at=ends_at)
    async with rig.socket(browser, "/socket") as peer:
        await peer.receive(20)
    assert system_clock() >= ends_at - 10
    await eventually(lambda: browser.get("/").status_code == 401, timeout=1)


async def test_it_serves_while_cut_off_and_catches_up_with_a_restored_server(own_rig):
    rig = own_rig.start_gateway()
    run = rig.start_app()
    browser = rig.browser(run)
    async with rig.socket(browser, "/socket") as peer:
        rig.call(rig.server.stop())
        await eventually(lambda: "will be retried" in rig.log.read_text())
        await peer.send_str("here")
        assert await peer.receive_str() == "here"
        assert browser.put("/upload", content="work").is_success
    rig.server.epoch, rig.server.hellos, rig.server.routes = "restored", [], {}
    rig.call(rig.server.start())
    await eventually(lambda: rig.server.hellos and rig.typed_in(run))
    assert rig.server.hellos[0].session_domain == "localhost"
    assert browser.get("/").json()["code"] == "session_ended"


def test_a_new_key_voids_the_sign_ins_that_the_old_one_signed(own_rig):
    rig = own_rig.start_gateway()
    run = rig.start_app()
    browser = rig.browser(run)
    assert browser.get("/").is_success

    rig.server.gateway_key = "a-new-key"
    write_private(rig.folder / "gateway.key", "a-new-key")
    rig.announce()

    assert browser.get("/").status_code == 401
    assert rig.browser(run).get("/").is_success


def test_it_waits_for_its_key_and_sign_ins_on_session_ports_outlive_it(own_rig):
    rig, first, last = own_rig, own_rig.port + 1, own_rig.port + 2
    (rig.folder / "gateway.key").unlink()
    rig.launch_gateway(session_ports=f"{first}-{last}")
    assert not rig.is_healthy()
    write_private(rig.folder / "gateway.key", GATEWAY_KEY)
    assert wait_until(lambda: rig.server.hellos)[0].session_ports == (first, last)

    origins = {name: f"http://127.0.0.1:{port}" for name, port in (("a", first), ("b", last))}
    runs = {name: rig.start_app(env={"NAME": name}) for name in origins}
    browser = rig.browser(runs["a"], origin=origins["a"])
    assert browser.get(origins["b"]).status_code == 401
    browser.get(rig.link(runs["b"], origin=origins["b"]))
    assert rig.stop_gateway() == 0
    rig.start_gateway(session_ports=f"{first}-{last}")
    for name, origin in origins.items():
        seen = browser.get(origin).json()
        assert seen["session"] == name
        assert "Cookie" not in seen["headers"]


async def test_everything_works_over_tls(own_rig):
    rig, pem = own_rig, own_rig.folder / "tls.pem"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext"
    make = ["openssl", *request.split(), "subjectAltName=IP:127.0.0.1", "-keyout", pem, "-out", pem]
    await asyncio.to_thread(subprocess.run, make, check=True, capture_output=True)
    rig.url = rig.url.replace("http:", "https:")
    rig.verify = ssl.create_default_context(cafile=pem)
    run = rig.start_gateway(tls_cert=pem, tls_key=pem).start_app()

    echoed = io.BytesIO()
    assert rig.streams(run).exec(["cat"], stdin=bytes(10 * MIB), stdout=echoed) == 0
    assert echoed.getvalue() == bytes(10 * MIB)
    browser = rig.browser(run)
    (cookie,) = browser.cookies.jar
    assert cookie.secure
    assert cookie.name.startswith("__Host-")
    assert browser.get("/").json()["headers"]["X-Forwarded-Proto"] == "https"
    async with rig.socket(browser, "/socket", ssl=rig.verify) as peer:
        with rig.flat_memory():
            await peer.send_bytes(bytes(50 * MIB))
            assert await peer.receive_bytes() == bytes(50 * MIB)


def test_a_port_that_is_taken_ends_it_with_one_sentence(own_rig):
    own_rig.launch_gateway(gateway_port=own_rig.server.port)
    assert own_rig.process.wait(60) == 1
    (sentence,) = own_rig.log.read_text().splitlines()
    assert sentence.endswith(f"127.0.0.1:{own_rig.server.port}: Address already in use.")


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"session_ports": "9-1"}, "not a range"),
        ({"session_ports": "1-60000"}, "more than 1000"),
        ({"session_ports": "9000-9001", "session_domain": "lab.example"}, "not both"),
        ({"session_ports": "9000-9001", "gateway_port": 9001}, "one of the session ports"),
        ({"tls_cert": "a.pem"}, "and its key"),
        ({"gateway_url": "lab.example/gateway"}, "not an address"),
    ],
)
def test_settings_that_cannot_work_are_refused(tmp_path, fields, says):
    with pytest.raises(ValidationError, match=says):
        GatewaySettings(server_url="http://localhost", state_dir=tmp_path, **fields)


async def test_it_stops_cleanly_with_every_kind_of_connection_open(own_rig):
    rig, screen = own_rig.start_gateway(), io.BytesIO()
    run = rig.start_app()
    command = asyncio.ensure_future(
        asyncio.to_thread(rig.streams(run).exec, ["sh", "-c", "echo in; sleep 100"], stdout=screen)
    )
    await eventually(screen.getvalue)
    with rig.streams(run).tunnel() as tunnel, httpx2.Client(follow_redirects=True) as tunnelled:
        assert tunnelled.get(tunnel.link()).is_success
        async with rig.socket(rig.browser(run), "/socket"):
            assert rig.stop_gateway() == 0
    with pytest.raises(UnavailableError, match="gateway is stopping"):
        await command
    assert rig.state(run) == "running"
    assert [line for line in rig.log.read_text().splitlines() if " INFO " not in line] == []
