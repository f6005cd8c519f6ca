"""Sends requests to a filled installation, and judges the answers and what they leave behind."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cache
from urllib.parse import quote, urlencode

import httpx2
import schemathesis
from fastapi.openapi.utils import get_openapi

from aliquot.model.api.common import API_PREFIX, Problem
from aliquot.server.api import bare_api
from tests.fuzz.effort import EFFORT, ONLY, Faults, random_for, some
from tests.fuzz.filled import Filled
from tests.server.route_table import ROUTES

NOTHING = object()

_WRITES_BETWEEN_LOOKS = 8 if EFFORT > 1 else 20
_SHOWN_IN = {"report": "nodes|fleet|sessions|clusters|volumes", "serving": "endpoints"}


@cache
def document() -> dict:
    app = bare_api()
    return get_openapi(title=app.title, version=app.version, routes=app.routes)


@cache
def api_schema():
    return schemathesis.openapi.from_dict(document())


def operations():
    """Schemathesis's, by the names that the route table has."""
    for name in filter(ONLY.search, ROUTES):
        method, path = name.split()
        yield name, api_schema()[API_PREFIX + path][method]


@dataclass
class Request:
    method: str
    path: str
    query: dict = field(default_factory=dict)
    body: object = NOTHING
    headers: dict = field(default_factory=dict)

    def send(self, world, key) -> httpx2.Response:
        query = self.query
        if "wait" in query or self.path.startswith(f"{API_PREFIX}/events"):
            query = query | {"wait": 0}  # or the request would be held open
        query = urlencode(query, doseq=True, errors="surrogatepass")
        body = self.body
        if not isinstance(body, bytes):
            # As ASCII, since a lone surrogate can travel only as an escape.
            body = None if body is NOTHING else json.dumps(body, default=repr)
        headers = {"Content-Type": "application/json", **self.headers}
        target = self.path + (f"?{query[:30_000]}" if query else "")
        return world.request(self.method, target, key, content=body, headers=headers)


def segment(value) -> str:
    return quote(str(value), safe="", errors="surrogatepass").replace(".", "%2E")[:30_000]


def good_request(filled: Filled, name: str) -> Request:
    path, parts = filled.requests[name]
    body = NOTHING if parts["json"] is None else parts["json"]
    return Request(name.split()[0], API_PREFIX + path, parts["params"], body)


def with_path_part(request, template, name, value):
    parts, at = request.path.split("/"), template.split("/").index(f"{{{name}}}")
    return replace(request, path="/".join([*parts[:at], segment(value), *parts[at + 1 :]]))


def requests_at_the_edges(edges, good, template, described):
    for parameter in described.get("parameters", []):
        name = parameter["name"]
        for note, value in edges.of(parameter["schema"], None, name):
            if parameter["in"] == "path":
                yield note, with_path_part(good, template, name, value)
            elif parameter["in"] == "query":
                yield note, replace(good, query={**good.query, name: value})
    for content in described.get("requestBody", {}).get("content", {}).values():
        for note, body in edges.of(content["schema"], good.body):
            yield note, replace(good, body=body)


def by_part(requests) -> list[list]:
    """The requests at the edges, in one list for each part that they change."""
    parts = defaultdict(list)
    for note, request in requests:
        parts[re.match("[^= ]*", note)[0]].append((note, request))
    return list(parts.values())


def assert_is_an_answer(reply: httpx2.Response) -> None:
    """503 says that something else cannot be reached, which is so here."""
    assert reply.status_code < 500 or reply.status_code == 503, reply.text
    if reply.status_code >= 400 and reply.request.method != "HEAD":
        assert reply.headers["content-type"] == "application/problem+json", reply.text
        assert Problem.model_validate_json(reply.content).detail


class Caller:
    """Whatever the server stores, its loops must still step and its lists still answer."""

    def __init__(self, filled: Filled, faults: Faults, checks: bool = True) -> None:
        self.sent = self.accepted = 0
        self._filled, self._faults, self._checks = filled, faults, checks
        self._random = random_for("aftermath")
        self._written: list[str] = []
        self._subjects: set[str] = set()

    def call(self, request: Request, key, note: str, operation=None) -> None:
        what = f"{request.method} {request.path.removeprefix(API_PREFIX)[:60]} {note}"
        self.sent += 1
        with self._faults.trying(what):
            reply = request.send(self._filled.world, key)
            assert_is_an_answer(reply)
            if operation and reply.is_success and "json" in reply.headers.get("content-type", ""):
                operation.validate_response(reply)
            self.accepted += reply.is_success
            if operation:
                self._faults.count(operation.label.replace(API_PREFIX, ""), reply.is_success)
            if reply.is_success and request.method not in ("GET", "HEAD"):
                self._written.append(what)
                self._subjects.add(request.path.split("/")[3])
                # A sum overflows only the second time.
                assert_is_an_answer(request.send(self._filled.world, key))
                self._filled.world.schedule()
        if len(self._written) >= _WRITES_BETWEEN_LOOKS:
            self.look_and_put_back()

    def try_edges(self, random, requests, key, operation=None) -> None:
        """Some of those that change one part. A part that takes any text is soon left alone."""
        enough = self.accepted + 1 + EFFORT // 4
        for note, request in some(random, requests, 4):
            if self.accepted < enough:
                self.call(request, key, note, operation)

    def look_and_put_back(self, thoroughly: bool = False) -> None:
        if not self._written:
            return
        what, filled = "after " + "; ".join(self._written), self._filled
        thoroughly |= EFFORT > 1 and self._random.random() < 0.03
        lists = "|".join(_SHOWN_IN.get(subject, subject) for subject in self._subjects)
        with self._faults.trying(what):
            filled.pass_a_month() if thoroughly else filled.step_loops()
        for name in ROUTES:
            if re.match("GET /" if thoroughly else f"GET /({lists})", name):
                self._read(name, what)
        self._read("POST /sessions/quote", what)
        if self._checks:
            self._read("GET /check", what)
        self._written.clear()
        self._subjects.clear()
        filled.put_back()

    def _read(self, name: str, what: str) -> None:
        filled = self._filled
        with self._faults.trying(f"{name} {what}"):
            reply = good_request(filled, name).send(filled.world, filled.caller_of(name))
            assert_is_an_answer(reply)
            if name == "GET /check" and reply.is_success:
                problems = [one for check in reply.json()["checks"] for one in check["problems"]]
                # A cluster whose keys were revoked is rightly called silent.
                assert all("is silent" in problem for problem in problems), problems
