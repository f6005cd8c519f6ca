import contextlib
import inspect
import re
from pathlib import Path

import httpx2
import pytest

from aliquot.client import AliquotError, Client, TicketRequest, WaitTimeoutError
from aliquot.client._http import Namespace
from aliquot.model.api.common import API_PREFIX
from aliquot.model.api.dashboards import Widget
from tests.support.installation import TWO_CARDS, Installation

ARGUMENTS = {
    "url": "https://hook.invalid/",
    "sender": "a@lab.test",
    "networks": [],
    "matchers": {"rule": "*"},
    "duration": "1h",
    "amount": "1",
    "amounts": {"lab": "1"},
    "public_key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEB" + "AQEB" * 10,
    "issuer": "https://id.lab.test",
    "mode": "off",
    "seats": 1,
    "starts_at": "2099-01-05T09:00",
    "indexes": "0-1",
    "rate": "1",
    "command": ["true"],
    "email": "a@lab.test",
    "group": "lab/vision",
    "password": "long enough to do",
    "request": TicketRequest(purpose="logs"),
    "size": "1GiB",
    "vram": "1GiB",
    "tier": "S",
    "currency": "EUR",
    "credits": "1",
    "widget": Widget(title="Up", promql="up"),
    "last_day": "2099-01-31",
    "file": b"email",
}


@pytest.fixture(scope="module")
def platform(tmp_path_factory):
    with Installation(tmp_path_factory.mktemp("sdk")) as installation:
        yield installation.start(*TWO_CARDS)


def test_every_route_has_a_call_and_every_call_a_route(platform):
    sent = {f"GET {API_PREFIX}/ssh/route"}  # for the ProxyCommand, which does without the SDK

    def record(request):
        sent.add(f"{request.method} {request.url.path}")
        return httpx2.Response(404)

    client = Client(platform.url, "key", transport=httpx2.MockTransport(record))
    members = [member for _, member in inspect.getmembers(client)]
    for owner in [client, *(one for one in members if isinstance(one, Namespace))]:
        for name, method in inspect.getmembers(owner, inspect.ismethod):
            if name.startswith("_") or name in ("close", "is_ready"):
                continue
            needed = {
                one.name: ARGUMENTS.get(one.name, "x")
                for one in inspect.signature(method).parameters.values()
                if one.default is one.empty
                and one.kind not in (one.VAR_KEYWORD, one.VAR_POSITIONAL)
            }
            if "metric" in needed and name == "create":  # an alert rule
                needed["above"] = 1
            with contextlib.suppress(AliquotError):
                method(**needed)
    with contextlib.suppress(AliquotError):
        client.apps.list("x")  # another route than without a session
    with contextlib.suppress(AliquotError):
        client.sessions.run(["true"], upload=Path(__file__).parent)

    paths = httpx2.get(f"{platform.url}{API_PREFIX}/openapi.json", trust_env=False).json()["paths"]
    routes = {
        re.sub(r"\{.*?\}", "[^/]+", f"{method.upper()} {path}")
        for path, methods in paths.items()
        for method in methods
        if path.startswith(API_PREFIX)
    }
    assert [one for one in routes if not any(re.fullmatch(one, call) for call in sent)] == []
    assert [call for call in sent if not any(re.fullmatch(one, call) for one in routes)] == []


def test_a_call_whose_answer_is_lost_takes_effect_once(platform):
    class LosesFirstAnswer(httpx2.HTTPTransport):
        lost = False

        def handle_request(self, request):
            response = super().handle_request(request)
            if self.lost:
                return response
            self.lost = True
            response.close()
            raise httpx2.ReadError("reset")

    platform.admin.organizations.create("lab")
    with Client(platform.admin.credentials, transport=LosesFirstAnswer()) as client:
        client.credits.allocate("5", "lab")
    assert platform.admin.credits.wallet("lab").available == "5"


def test_a_list_longer_than_a_page_comes_whole(platform, monkeypatch):
    monkeypatch.setattr("aliquot.client._http._PAGE_SIZE", 2)
    made = {platform.admin.keys.create().id for _ in range(5)}
    listed = [key.id for key in platform.admin.keys.list()]
    assert made < set(listed)
    assert len(listed) == len(set(listed))
    assert len(platform.admin.audit.list(limit=3)) == 3


def test_waiting_ends_with_its_timeout_or_with_the_session(platform):
    sessions = platform.admin.sessions
    job = sessions.wait(sessions.run(["sleep", "600"]))
    assert job.state == "running"
    with pytest.raises(WaitTimeoutError, match="is running"):
        sessions.wait(job, "terminated", timeout="0.1s")
    assert sessions.wait(sessions.stop(job)).state == "terminated"
