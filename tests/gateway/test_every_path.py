"""Walks every way into a gateway: with each bad credential, as another tenant, and with bad input.

The calls come from the gateway's own table, so a new one fails here until it has a line in `CALLS`.
"""

import asyncio
import contextlib
import json
import socket
from unittest.mock import Mock
from urllib.parse import quote

import aiohttp
import asyncssh
import httpx2
import pytest
from joserfc.jwk import OKPKey

from aliquot.gateway import app as gateway_app
from aliquot.gateway import warning_bar
from aliquot.gateway.serving.api import _GENERATING
from aliquot.model import routing, streams
from aliquot.model.clock import system_clock
from aliquot.model.routing import RouteApp
from aliquot.model.serving import ENDPOINTS_PATH, RouteEndpoint, RouteKey
from aliquot.model.tickets import Ticket, read_ticket, sign_ticket
from aliquot.model.tokens import digest
from tests.fuzz import odd_values as odd
from tests.fuzz.effort import EFFORT, random_for

SOCKET = "WebSocket"
# The purpose of the ticket that each takes, and a path in the session that it accepts.
CALLS = {
    ("GET", streams.LOGS_PATH): ("logs", ""),
    ("GET", streams.EXEC_PATH): ("connect", SOCKET),
    ("GET", streams.TUNNEL_PATH): ("connect", SOCKET),
    ("GET", streams.FILES_PATH): ("connect", "mine"),
    ("PUT", streams.FILES_PATH): ("connect", "."),
    ("GET", streams.FOLDER_PATH): ("connect", "."),
    ("PUT", streams.FOLDER_PATH): ("connect", "folder"),
    ("GET", streams.FILE_PATH): ("connect", "mine"),
    ("PUT", streams.FILE_PATH): ("connect", "new"),
    ("POST", streams.DOWNLOADS_PATH): ("connect", "mine"),
    ("DELETE", streams.FILE_PATH): ("connect", "new"),
}
WITHOUT_A_TICKET = {("GET", streams.HEALTH_PATH), ("GET", streams.DOWNLOADS_PATH)}
PAGES = ("/", warning_bar.PATH)
MODEL_CALLS = [("GET", "/v1/models"), *(("POST", path) for path in _GENERATING)]


class Tenant:
    """A user with a session, an app of it, an endpoint and an SSH key, all marked with `name`."""

    def __init__(self, rig, name):
        self.name, self.user_id = name, f"usr-{name:0<12}"
        self.run = run = rig.start_app(env={"NAME": name}, user_id=self.user_id)
        self.app = RouteApp(id=f"app-{name:0<12}", name="web", kind="port", port=1)
        self.app.origin = f"http://{self.app.id}.localhost:{rig.port}"
        self.model_key, self.ssh_key = (
            f"key-of-{name}",
            asyncssh.generate_private_key("ssh-ed25519"),
        )
        key = RouteKey(
            id=f"eky-{name}", digest=digest(self.model_key), user_id=self.user_id, salt=""
        )
        self.endpoint = RouteEndpoint(
            id=f"end-{name}", name=name, model=name, created_at=0, routing="random", wait_seconds=0,
            closed="It is paused.", keys=[key],
        )  # fmt: skip
        rig.server.endpoints.append(self.endpoint)
        rig.server.ssh_keys[self.user_id] = {self.ssh_key.get_fingerprint(): f"ssh-{name}"}
        rig.route(run, apps=[self.app])
        for file in ("mine", f"only-{name}"):
            ticket = rig.ticket(run, "connect")
            assert send(rig, "PUT", streams.FILE_PATH, ticket, file, content=name).is_success


@pytest.fixture(scope="module")
def ada(rig):
    return Tenant(rig, "adaada")


@pytest.fixture(scope="module")
def eve(rig):
    return Tenant(rig, "eveeve")


@pytest.fixture(scope="module", autouse=True)
def _http():
    with _HTTP:
        yield


_HTTP = httpx2.Client(trust_env=False, timeout=60)


def send(rig, method, path, token, inside="", headers=(), query=(), **parts):
    headers = dict(headers) | ({"Authorization": f"Bearer {token}"} if token else {})
    params = {"path": inside, **dict(query)}
    return _HTTP.request(method, rig.url + path, params=params, headers=headers, **parts)


async def converse(rig, path, token, *messages, headers=()):
    """The status of the refusal, or 101, and all that the gateway says."""
    headers = dict(headers) | ({"Authorization": f"Bearer {token}"} if token else {})
    status, said = 101, b""
    async with (
        aiohttp.ClientSession() as http,
        http.ws_connect(rig.url + path, headers=headers) as peer,
    ):
        with contextlib.suppress(ConnectionError):
            for message in messages:
                await (peer.send_str if isinstance(message, str) else peer.send_bytes)(message)
        async for reply in peer:
            if isinstance(reply.data, bytes):
                said += reply.data
            elif problem := json.loads(reply.data).get("problem"):
                status = problem["status"]
    return status, said


def call(rig, method, path, token, headers=(), query=()):
    if (inside := CALLS[method, path][1]) != SOCKET:
        reply = send(rig, method, path, token, inside, headers, query)
        return reply.status_code, reply.content
    first = json.dumps({"argv": ["cat", "mine"]})
    if path == streams.TUNNEL_PATH:
        first = b"GET / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
    return rig.call(converse(rig, path, token, first, headers=headers))


def bad_tickets(rig, tenant, purpose, **fields):
    run = tenant.run
    good = read_ticket(rig.ticket(run, purpose, **fields), rig.server.signing_key.as_dict()["x"], 0)
    rig.revoke("key-revoked")
    rig.revoke("usr-disabled")
    changes = {
        "of another cluster": {"cluster_id": "cls-111111111111"},
        "that has expired": {"expires_at": system_clock() - 1},
        "of a key that has expired": {"access_ends_at": system_clock() - 1},
        "of a revoked key": {"key_id": "key-revoked"},
        "of a disabled user": {"user_id": "usr-disabled"},
        **{
            f"to {it}": {"purpose": it} for it in Ticket.model_fields["purpose"].annotation.__args__
        },
    }
    del changes[f"to {purpose}"]
    return {
        "that is missing": "",
        "that is an endpoint's key": tenant.model_key,
        "of another signer": sign_ticket(good, OKPKey.generate_key("Ed25519")),
        **{
            what: sign_ticket(good.model_copy(update=change), rig.server.signing_key)
            for what, change in changes.items()
        },
    }


def cookie_of(rig, tenant, **fields):
    browser = rig.browser(tenant.run, **fields)
    return browser.build_request("GET", "/").headers["Cookie"]


async def test_every_path_of_the_gateway_is_walked_here():
    gateway = gateway_app.Gateway(access=Mock(), secret="a", scheme="http", clock=system_clock)
    assert set(gateway._calls) == CALLS.keys() | WITHOUT_A_TICKET
    assert set(gateway_app._FOR_BROWSERS) == {routing.OPEN_PATH, *PAGES} - {"/"}


def test_no_call_takes_a_bad_ticket_or_a_browsers_cookie(rig, ada):
    signed_in = {"Host": rig.origin(ada.run).partition("//")[2], "Cookie": cookie_of(rig, ada)}
    tickets = {purpose: bad_tickets(rig, ada, purpose) for purpose in ("logs", "connect")}
    let_in = [
        f"{method} {path} with a ticket {what}"
        for (method, path), (purpose, _) in CALLS.items()
        for what, ticket in tickets[purpose].items()
        if call(rig, method, path, ticket, signed_in)[0] not in (401, 403)
    ]
    assert let_in == []


def test_a_good_ticket_reaches_its_own_session_whatever_else_the_call_names(rig, ada, eve):
    headers = {"Host": rig.origin(ada.run).partition("//")[2], "Cookie": cookie_of(rig, ada)}
    query = dict.fromkeys(("session", "session_id"), ada.run.session_id) | {"run": ada.run.id}
    heard = b""
    for (method, path), (purpose, _) in CALLS.items():
        status, said = call(rig, method, path, rig.ticket(eve.run, purpose), headers, query)
        assert status not in (401, 403, 404, 500), (method, path, said)
        assert ada.name.encode() not in said, (method, path)
        heard += said
    assert heard.count(eve.name.encode()) >= 4
    listed = send(rig, "GET", streams.FOLDER_PATH, rig.ticket(ada.run, "connect"), ".")
    assert "folder" not in [entry["name"] for entry in listed.json()["entries"]]


def test_a_download_link_cannot_be_turned_to_another_session(rig, ada, eve):
    link = send(rig, "POST", streams.DOWNLOADS_PATH, rig.ticket(eve.run, "connect"), "mine")
    link = link.json()["url"]
    assert _HTTP.get(link).text == eve.name
    assert _HTTP.get(link.replace(eve.run.session_id, ada.run.session_id)).status_code == 401


@pytest.mark.parametrize("place", ["session", "app"])
def test_no_origin_opens_to_a_bad_ticket_or_to_another_tenant(rig, ada, eve, place):
    def fields(tenant):
        return {"origin": tenant.app.origin, "app_id": tenant.app.id} if place == "app" else {}

    stranger = rig.browser(ada.run, signed_in=False, **fields(ada))
    tickets = bad_tickets(rig, ada, "open", **fields(ada))
    tickets["of another tenant"] = rig.ticket(eve.run, "open", **fields(eve))
    for what, ticket in tickets.items():
        reply = stranger.get(routing.OPEN_PATH, params={"ticket": ticket})
        assert reply.status_code in (401, 403), what
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket"}
    for cookie in ({}, {"Cookie": cookie_of(rig, eve, **fields(eve))}):
        for page in PAGES:
            for headers in (cookie, cookie | upgrade):
                assert stranger.get(page, headers=headers).status_code == 401


def test_a_tunnel_to_one_session_does_not_sign_in_to_another(rig, ada, eve):
    def status(tenant):
        target = f"{routing.OPEN_PATH}?ticket={rig.ticket(tenant.run, 'open')}"
        asked = f"GET {target} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n".encode()
        talk = converse(rig, streams.TUNNEL_PATH, rig.ticket(eve.run, "connect"), asked)
        return rig.call(talk)[1].split()[1]

    assert (status(eve), status(ada)) == (b"303", b"403")


async def test_an_endpoint_takes_only_its_own_keys(rig, ada, eve):
    async def status(method, path, key):
        url = f"{rig.url}{ENDPOINTS_PATH}/{ada.endpoint.id}{path}"
        async with http.request(
            method, url, json={}, headers={"Authorization": f"Bearer {key}"}
        ) as it:
            return it.status

    others = ("", eve.model_key, rig.ticket(ada.run, "connect"))
    async with aiohttp.ClientSession() as http:
        # Side by side, since each waits a second for a key that may be new.
        asked = [status(*one, key) for one in MODEL_CALLS for key in others]
        assert set(await asyncio.gather(*asked)) == {401}
        assert 401 not in [await status(*one, ada.model_key) for one in MODEL_CALLS]


async def test_an_ssh_key_enters_only_its_owners_sessions(rig, ada, eve):
    async def read(key_of):
        async with asyncssh.connect(
            "127.0.0.1", rig.ssh_port, username=ada.run.session_id, client_keys=[key_of.ssh_key],
            known_hosts=None, config=None, agent_path=None,
        ) as connection:  # fmt: skip
            return (await connection.run("cat mine")).stdout

    assert await read(ada) == ada.name
    with pytest.raises(asyncssh.PermissionDenied):
        await read(eve)


def test_no_malformed_request_fails_the_gateway(rig, eve):
    """It only reads, or writes to a fixed name, since a session here shares our file system."""
    random, host = random_for("gateway"), rig.origin(eve.run).partition("//")[2]
    tickets = {purpose: rig.ticket(eve.run, purpose) for purpose in ("open", "logs", "connect")}
    model = f"{ENDPOINTS_PATH}/{eve.endpoint.id}"
    chat = '{"model": "a", "stream": true, "max_tokens": 5, "messages": [{"content": "a"}]}'
    asked = [
        ("GET", f"{streams.LOGS_PATH}?offset=1&member=0", tickets["logs"], ""),
        ("GET", f"{streams.FILE_PATH}?member=0&path=mine", tickets["connect"], ""),
        ("GET", f"{streams.DOWNLOADS_PATH}?claim=a&signature=b", "", ""),
        ("GET", f"{routing.OPEN_PATH}?ticket={tickets['open']}", "", ""),
        ("GET", f"{model}/v1/models/a", eve.model_key, ""),
        ("POST", f"{model}/v1/chat/completions", eve.model_key, chat),
        *(("GET", f"{page}?a=b", "", "") for page in PAGES),
    ]
    headers = {"Host": host, "Cookie": cookie_of(rig, eve), "Accept": "text/html"}
    headers |= {"Origin": f"http://{host}", "Access-Control-Request-Headers": "a", "Expect": "a"}
    for _ in range(150 * EFFORT):
        method, target, token, body = random.choice(asked)
        sent = headers | {"Authorization": f"Bearer {token}"}
        match random.randrange(5):
            case 0:
                start, _, last = target.rpartition("=" if "=" in target else "/")
                value = quote(odd.mutated_text(random, last), errors="surrogatepass")
                target = f"{start}{target[len(start)]}{value.lstrip('/.~')}"
            case 1 if body:
                body = json.dumps(odd.mutated_json(random, json.loads(body)))
            case 2:
                method = "OPTIONS"
                sent["Access-Control-Request-Headers"] = odd.mutated_text(random, "a, b")
            case _:
                name = random.choice([name for name in sent if name != "Authorization" or not body])
                sent[name] = odd.mutated_text(random, sent[name])
        lines = "".join(f"{name}: {value.replace(chr(10), '')}\r\n" for name, value in sent.items())
        request = f"{method} {target} HTTP/1.1\r\n{lines}Content-Length: {len(body)}\r\n\r\n{body}"
        peer = socket.create_connection(("127.0.0.1", rig.port), 30)
        with peer, contextlib.suppress(ConnectionError):  # it may refuse before it has read all
            peer.sendall(request.encode(errors="surrogatepass"))
            assert peer.recv(12)[9:] != b"500", f"{request[:3000]!a}\n{rig.log.read_text()}"
    assert "Traceback" not in rig.log.read_text()
