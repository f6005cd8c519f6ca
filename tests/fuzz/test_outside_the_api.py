"""What the OpenAPI document leaves out: the clusters' protocol, pages, and malformed requests."""

import copy
from dataclasses import replace
from itertools import count

import pytest
from fastapi.openapi.utils import get_openapi

from aliquot.model import routing, sync
from aliquot.model.readings import READINGS_PATH
from aliquot.model.serving import SERVING_PATH
from aliquot.server.api import bare_api
from tests.fuzz import odd_values as odd
from tests.fuzz.calling import (
    Caller,
    Request,
    by_part,
    good_request,
    operations,
    requests_at_the_edges,
    segment,
)
from tests.fuzz.edges import UNSTORABLE_NOTES, Edges
from tests.fuzz.effort import random_for, some

_starts = count()


def protocol_document():
    routes = [copy.copy(one) for one in bare_api().routes if one.path.startswith(sync.PREFIX)]
    for route in routes:
        route.include_in_schema = True
    return get_openapi(title="sync", version="1", routes=routes)


def protocol_calls(filled):
    """A good request to each route, and the key that it takes."""
    cluster, known = filled.world.cluster, filled.known
    operator, gateway = cluster.operator_key, cluster.gateway_key
    cluster.restart()
    report = cluster.next_report(heartbeat=True).model_dump(mode="json")
    run, node = report["runs"][0], report["nodes"][0]
    ended = {**run, "state": "ended", "cause": "exited"}
    readings = {"nodes": [{"name": node["name"], "cards": [{"uuid": node["cards"][0]["uuid"]}]}]}
    login = {"session_id": known["session"], "key_id": known["ssh_key"], "address": "a"}
    traffic = {known["endpoint"]: {"by_key": {"a": {"requests": 1}}}}
    serving = {"stream": "stream-2", "sequence": 1, "health": {"ready": {run["id"]: True}}}
    cursor = {"epoch": cluster.desired().epoch, "position": 1}
    join = {"token": filled.join_token, "operator_key": "o" * 32, "gateway_key": "g" * 32}
    return [
        (Request("POST", sync.JOIN_PATH, body=join), operator),
        (Request("GET", sync.DESIRED_PATH, cursor), operator),
        *(
            (Request("POST", sync.REPORT_PATH, body=report | {"runs": [one]}), operator)
            for one in (run, ended, {**run, "id": "run-000000000000"})
        ),
        (Request("PUT", READINGS_PATH, body=readings), operator),
        (Request("PUT", routing.HELLO_PATH, body={"url": "http://localhost:8701"}), gateway),
        (Request("GET", routing.ROUTES_PATH, cursor), gateway),
        (Request("POST", routing.USE_PATH, body={"typed_in": [], "ssh_logins": [login]}), gateway),
        (Request("POST", SERVING_PATH, body=serving | {"traffic": traffic}), gateway),
    ]


def anew(request):
    """As from a program that has just started, or it would be passed over as a repeat."""
    if isinstance(request.body, dict) and request.body.get("stream") == "stream-2":
        return replace(request, body=request.body | {"stream": f"again-{next(_starts)}"})
    return request


def test_whatever_a_cluster_says_is_answered_and_leaves_the_server_working(filled, faults):
    document, calls = protocol_document(), protocol_calls(filled)
    assert {good.path for good, _ in calls} == set(document["paths"])
    edges = Edges(document, filled.known)
    # `check` rightly objects to a cluster that runs what it should not, or has lost its cards.
    caller = Caller(filled, faults, checks=False)
    for number, (good, key) in enumerate(calls):
        described = document["paths"][good.path][good.method.lower()]
        parts = by_part(requests_at_the_edges(edges, good, good.path, described))
        random = random_for(number, filled.world.database)
        for requests in some(random, parts, 1 + len(parts) // 30):
            caller.try_edges(random, [(note, anew(one)) for note, one in requests], key)
    caller.look_and_put_back()
    faults.assert_none()
    assert caller.accepted > caller.sent / 100


@pytest.mark.parametrize("filled", ["postgresql"], indirect=True)  # the stricter of the two
def test_no_field_of_the_protocol_lets_through_what_a_database_cannot_store(filled, faults):
    document, caller = protocol_document(), Caller(filled, faults, checks=False)
    edges = Edges(document, filled.known)
    for good, key in protocol_calls(filled):
        described = document["paths"][good.path][good.method.lower()]
        for note, request in requests_at_the_edges(edges, good, good.path, described):
            if note.endswith(UNSTORABLE_NOTES):
                caller.call(anew(request), key, note)
    faults.assert_none()
    assert caller.sent > 100


_HEADERS = [
    *("Authorization", "Content-Type", "Content-Length", "Idempotency-Key", "X-Request-Id", "Host"),
    *("Accept", "Accept-Encoding", "Range", "If-None-Match", "If-Modified-Since", "If-Range"),
    *("X-Forwarded-For", "X-Forwarded-Proto", "Origin", "Cookie", "User-Agent", "Last-Event-Id"),
]
_VALUES = [
    "Bearer aq_a",
    "bytes=0-1,5-",
    "application/json; charset=utf-8",
    "gzip;q=0.5",
    "[::1]:80",
]
_BODIES = [
    b"",
    b"{",
    b"\xff",
    b"[" * 5000,
    b'{"a":' * 5000,
    b"9" * 5000,
    b"NaN",
    "{}".encode("utf-16"),
]
_PAGES = ["/", "/healthz", "/readyz", "/metrics", "/ca.pem", "/index.html", "/sessions/a"]


def test_a_request_that_is_malformed_as_a_whole_is_answered(filled, faults):
    random, caller = random_for(filled.world.database), Caller(filled, faults)
    goods = [good_request(filled, name) for name, _ in operations()]
    goods += [Request("GET", page) for page in _PAGES] * 15
    for good in some(random, goods * 100, 80):
        value = odd.mutated_text(random, random.choice(_VALUES))
        value = value.encode(errors="surrogatepass").translate(None, b"\0\r\n")
        part = segment(random.choice(odd.TEXTS))
        change = random.choice(
            [
                {"headers": {random.choice(_HEADERS): value}},
                {"body": random.choice(_BODIES)},
                {"method": random.choice(["HEAD", "OPTIONS", "TRACE", "POST", "PUT"])},
                {"path": f"{random.choice([good.path.rstrip('/'), '/assets', ''])}/{part}"},
                {"query": {"cursor": odd.mutated_text(random, "WyJhIiwgMV0=")}},
                {"query": {"cursor": odd.cursor(random)}},
            ]
        )
        caller.call(replace(good, **change), filled.world.admin, str(change))
    faults.assert_none()
    assert caller.accepted
