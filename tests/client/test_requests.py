"""What the SDK sends and how it takes answers, on a transport that plays the server."""

import inspect
import json
from datetime import timedelta
from decimal import Decimal

import httpx2
import pytest

import aliquot.client
from aliquot.client import (
    CLEAR,
    AliquotError,
    Client,
    ConflictError,
    InvalidError,
    NotFoundError,
    UnavailableError,
)

ORGANIZATION = {"id": "org-1", "name": "lab", "weight": 1, "created_at": "2027-01-01T00:00:00Z"}


def refusal():
    problem = {"title": "Conflict", "status": 409, "code": "name_taken", "detail": "It is taken."}
    return httpx2.Response(409, json=problem)


def answering(*answers, retry_seconds=30):
    """A client whose server gives or raises each answer in turn, and the requests that it got."""
    requests = []

    def handle(request):
        requests.append(request)
        answer = answers[min(len(requests), len(answers)) - 1]
        if isinstance(answer, Exception):
            raise answer
        return answer if isinstance(answer, httpx2.Response) else httpx2.Response(200, json=answer)

    transport = httpx2.MockTransport(handle)
    client = Client("http://127.0.0.1:1", "key", transport=transport, retry_seconds=retry_seconds)
    return client, requests


def body_of(call):
    client, requests = answering(refusal())
    with pytest.raises(ConflictError):
        call(client)
    return json.loads(requests[0].content)


def test_quantities_are_taken_as_people_write_them():
    assert body_of(
        lambda client: client.sessions.run(
            ("true",), vram="10 gib", cpu=0.5, memory="1GB", max_runtime="1h30m"
        )
    ) == {
        "kind": "job",
        "command": ["true"],
        "vram_mib": 10240,
        "cpu_milli": 500,
        "memory_mib": 954,
        "max_runtime_seconds": 5400,
    }
    lasting = body_of(lambda client: client.keys.create(expires_in=timedelta(days=1)))
    assert lasting["expires_in_seconds"] == 86400
    assert (
        body_of(lambda client: client.credits.allocate(Decimal("1E+2"), "lab"))["amount"] == "100"
    )


def test_an_update_sends_only_what_changes_and_null_for_what_is_cleared():
    assert body_of(lambda client: client.offerings.update("A100", rate=0, min_cuda=CLEAR)) == {
        "rate": "0",
        "min_cuda": None,
    }
    assert body_of(
        lambda client: client.policies.set(
            "lab", max_sessions=0, max_vram="unlimited", idle_timeout="2m", max_cores="150%"
        )
    ) == {
        "max_sessions": 0,
        "max_vram_mib": "unlimited",
        "idle_timeout_seconds": 120,
        "max_cores_percent": 150,
    }
    assert body_of(lambda client: client.policies.unset("lab", "max-vram")) == {
        "max_vram_mib": None
    }


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda client: client.volumes.create("data", 10), "has no unit"),
        (lambda client: client.credits.allocate(0.1, "lab"), "not a float"),
        (lambda client: client.credits.allocate(Decimal("NaN"), "lab"), "not an amount"),
        (lambda client: client.sessions.start(cores=101), "at most 100%"),
        (lambda client: client.sessions.start(vram_gib=3), "vram_gib"),
        (lambda client: client.sessions.run("python train.py"), "command should be a valid list"),
        (lambda client: client.sessions.start(env={"LD_PRELOAD": "x"}), "cannot be set"),
        (lambda client: client.sessions.run(["\udcff"]), "UTF-8"),
        (lambda client: client.groups.create("vision"), "ORG/GROUP"),
        (lambda client: client.policies.set("lab", max_gpus=1), "no limit named"),
    ],
)
def test_a_bad_value_is_refused_before_anything_is_sent(call, cause):
    client, requests = answering({})
    with pytest.raises(InvalidError, match=cause):
        call(client)
    assert requests == []


def test_a_name_cannot_reach_another_route():
    client, requests = answering(refusal())
    for name in ("", "..", "job/events"):
        with pytest.raises(NotFoundError):
            client.sessions.get(name)
    with pytest.raises(ConflictError):
        client.sessions.get("a?b#c%2F")
    assert [request.url.raw_path for request in requests] == [b"/api/v1/sessions/a%3Fb%23c%252F"]


def test_a_problem_becomes_the_error_that_the_server_raised():
    client, requests = answering(refusal())
    with pytest.raises(ConflictError, match="It is taken") as raised:
        client.organizations.create("lab")
    assert (raised.value.code, len(requests)) == ("name_taken", 1)


def test_a_list_follows_every_page_and_keeps_its_filter():
    group = ORGANIZATION | {"organization": "lab", "path": "lab/lab"}
    client, requests = answering(
        {"items": [group], "next_cursor": "a"},
        {"items": [], "next_cursor": "b"},
        {"items": [group], "next_cursor": None},
    )
    assert len(client.groups.list(organization="lab")) == 2
    asked = [(one.url.params.get("cursor"), one.url.params["organization"]) for one in requests]
    assert asked == [(None, "lab"), ("a", "lab"), ("b", "lab")]


def test_fields_from_a_newer_server_are_kept():
    client, _ = answering({"items": [ORGANIZATION | {"motto": "share"}], "total": 1})
    assert client.organizations.list()[0].motto == "share"


def test_each_attempt_of_one_call_has_the_same_idempotency_key_and_the_next_call_a_new_one():
    outage = httpx2.ConnectError("refused"), httpx2.ReadError("reset"), httpx2.Response(502)
    client, requests = answering(*outage, ORGANIZATION)
    assert client.organizations.create("lab").name == "lab"
    client.organizations.create("lab")
    *attempts, later = [request.headers["Idempotency-Key"] for request in requests]
    assert attempts == [attempts[0]] * 4
    assert later != attempts[0]


def test_a_delete_that_may_have_arrived_is_not_repeated():
    client, requests = answering(httpx2.ConnectError("refused"), httpx2.ReadError("reset"), {})
    with pytest.raises(UnavailableError):
        client.volumes.delete("data")
    assert len(requests) == 2


def test_a_put_is_repeated_through_an_outage_but_not_on_a_full_disk():
    full = {"title": "Insufficient Storage", "status": 507, "code": "disk_full", "detail": "Full."}
    client, requests = answering(httpx2.ReadError("reset"), httpx2.Response(507, json=full))
    with pytest.raises(UnavailableError, match="Full"):
        client.secrets.set("TOKEN", "value")
    assert len(requests) == 2


def test_an_outage_that_lasts_is_given_up_on():
    client, requests = answering(httpx2.ConnectError("refused"), retry_seconds=0.1)
    with pytest.raises(UnavailableError, match=r"Cannot reach http://127\.0\.0\.1:1: refused"):
        client.me()
    assert len(requests) > 1


@pytest.mark.parametrize("status", [200, 301, 404])
def test_something_that_is_not_an_aliquot_server_is_said_to_be(status):
    client, _ = answering(httpx2.Response(status, text="<html>"))
    with pytest.raises(AliquotError, match="check") as raised:
        client.me()
    assert raised.value.code == "bad_reply"


def test_every_export_exists_and_no_error_is_left_out():
    exported = dict(inspect.getmembers(aliquot.client))
    assert list(exported) == aliquot.client.__all__
    errors = [value for name, value in exported.items() if name.endswith("Error")]
    assert set(AliquotError.__subclasses__()) <= set(errors)


def test_a_misspelt_export_or_namespace_is_an_attribute_error():
    client, _ = answering(httpx2.Response(404))
    assert not hasattr(aliquot.client, "Sesion")
    assert not hasattr(client, "sesions")
    assert client.sessions is client.sessions
