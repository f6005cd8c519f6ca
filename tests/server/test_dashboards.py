"""Dashboards, and the PromQL that their widgets may hold."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs

import pytest

from aliquot.client import CLEAR
from tests.support.monitoring import sample
from tests.support.world import World, refused

CPU = {"title": "CPU", "queries": [{"metric": "session_cpu", "by": ["session"]}]}
PROMQL = {"title": "Up", "promql": "up"}


@pytest.fixture
def lab(tmp_path):
    with World(tmp_path) as world:
        yield world


def names(client):
    return [board.name for board in client.dashboards.list() if board.owner]


def test_a_shared_dashboard_shows_each_viewer_their_own_figures(world):
    ada, bob, cy = world.user("ada"), world.user("bob"), world.user("cy", "acme/speech")
    lead, rival = world.user("lead", role="group_admin"), world.user("rival", "rival/lab")
    for name, client in {"a": ada, "b": bob}.items():
        world.start(client, preset="S", name=name)
    sample(world)
    board = ada.dashboards.create("CPU / 王", [CPU])

    def viewers():
        return [bool(names(client)) for client in (bob, cy, rival, world.admin)]

    assert viewers() == [False] * 4
    ada.dashboards.update("cpu / 王", shared_with="acme")
    assert viewers() == [True, True, False, True]
    ada.dashboards.update(board.id, shared_with="acme/vision")
    assert viewers() == [True, False, False, True]
    (widget,) = bob.dashboards.get(board.id).widgets
    assert [line.name for line in bob.dashboards.chart(widget).lines] == ["b"]

    for change in ({"name": "Mine"}, {"shared_with": CLEAR}):
        with refused("forbidden", "make a copy"):
            bob.dashboards.update(board.id, **change)
    with refused("forbidden"):
        lead.dashboards.delete(board.id)
    with refused("version_conflict"):
        ada.dashboards.update(board.id, widgets=[], version=board.version)
    lead.dashboards.update(board.id, shared_with=CLEAR)
    assert viewers() == [False] * 4
    ada.dashboards.delete(board.id)
    actions = [entry.action for entry in world.admin.audit.list(search=board.id)]
    assert actions == ["dashboard.delete", *["dashboard.update"] * 3, "dashboard.create"]

    world.admin.dashboards.create("Gone", shared_with=world.group("acme/brief"))
    world.admin.groups.delete("acme/brief")
    assert world.admin.dashboards.get("gone").shared_with is None


def test_what_a_member_cannot_put_on_a_dashboard(lab):
    create = lab.user("ada").dashboards.create
    lab.group("rival/lab")
    create("Mine")
    mixed = [{"metric": "session_cpu"}, {"metric": "session_memory"}]
    for code, saying, name, widgets, audience in [
        ("forbidden", "widget 'Up' is only for", "A", [PROMQL], None),
        ("forbidden", "platform admin", "A", [{**CPU, "queries": [{"metric": "node_cpu"}]}], None),
        ("forbidden", "platform admin", "A", [], "platform"),
        ("not_found", "no organization", "A", [], "rival/lab"),
        ("not_found", "no metric", "A", [{**CPU, "queries": [{"metric": "nope"}]}], None),
        ("invalid", "mixes the units cpus and mib", "A", [{**CPU, "queries": mixed}], None),
        ("invalid", "either queries or PromQL", "A", [{"title": "Empty"}], None),
        ("invalid", "at most 40", "A", [CPU] * 41, None),
        ("invalid", "need a name", " ", [], None),
        ("invalid", "ready dashboard", "Fleet", [], None),
        ("name_taken", "", "MINE", [], None),
    ]:
        with refused(code, saying):
            create(name, widgets, shared_with=audience)


def test_every_widget_of_the_ready_dashboards_has_something_to_show(lab):
    ada = lab.user("ada")
    session = lab.start(ada)
    for report in lab.cluster.volume_reports.values():
        report.used_mib = 5
    sample(lab, percent=1, vram_mib=1, celsius=1, watts=1, errors=0)
    scopes = {
        "node": "node-1",
        "group": "acme/vision",
        "organization": "acme",
        "session": session.id,
    }
    for client, ids in ((lab.admin, "fleet node tenant session"), (ada, "tenant session")):
        boards = client.dashboards.list()
        assert [board.id for board in boards] == ids.split()
        for board in boards:
            where = {label: scopes[label] for label in board.scope}
            for widget in board.widgets:
                assert client.dashboards.chart(widget, where=where, last="1m").lines, widget.title
            client.dashboards.create(f"My {board.name}", board.widgets)
    with refused("forbidden", "make a copy"):
        lab.admin.dashboards.delete("fleet")


class Prometheus(BaseHTTPRequestHandler):
    """Replies that a real one cannot be made to give on cue."""

    def do_POST(self):
        form = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())
        start, step = int(form["start"][0]), int(form["step"][0])
        points = [[start, "1.5"], [start + step, "NaN"], [start + 3 * step, "+Inf"]]
        asked = {"path": self.path, "key": self.headers["Authorization"]}
        found = {"result": [{"metric": {"__name__": "up", **asked}, "values": points}] * 60}
        status, body = {
            "up": (200, json.dumps({"status": "success", "data": found})),
            "up{": (400, json.dumps({"status": "error", "error": "unexpected end of input"})),
            "proxy": (502, "<html>Bad gateway</html>"),
            "all": (200, " " * 9 * 2**20),
        }[form["query"][0]]
        self.send_response(status)
        self.end_headers()
        with contextlib.suppress(ConnectionError):
            self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


def test_promql_keeps_gaps_and_names_what_went_wrong(tmp_path):
    server = HTTPServer(("127.0.0.1", 0), Prometheus)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    url = f"http://user:hunter2@127.0.0.1:{server.server_port}/select/0/prometheus/"
    with World(tmp_path, nodes=[], prometheus_url=url) as world:
        promql = world.admin.metrics.promql
        with server:
            board = world.admin.dashboards.create("Outside", [PROMQL])
            chart = world.admin.dashboards.chart(board.widgets[0], last="10s")
            assert (len(chart.lines), chart.omitted) == (50, 10)
            assert chart.lines[0].values == [1.5] + [None] * 10
            assert chart.lines[0].labels == {
                "path": "/select/0/prometheus/api/v1/query_range",
                "key": "Basic dXNlcjpodW50ZXIy",
            }
            with refused("promql", "unexpected end of input"):
                promql("up{")
            with refused("prometheus_unavailable", "status 502"):
                promql("proxy")
            with refused("too_large", "topk"):
                promql("all")
            server.shutdown()
        with refused("prometheus_unavailable", "cannot be reached") as caught:
            promql("up")
        assert "hunter2" not in caught.value.message
