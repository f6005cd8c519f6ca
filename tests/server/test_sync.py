"""The server's side of the sync, when messages are lost, repeated or late."""

import json
from concurrent.futures import ThreadPoolExecutor

from aliquot.model import routing, sync
from aliquot.model.clock import DAY, HOUR, MINUTE
from aliquot.model.sync import Measure, RunReport, VolumeReport
from tests.support.scripted_cluster import Run
from tests.support.world import a_node, refused


def test_a_join_token_works_once_though_a_lost_reply_can_be_asked_for_again(world):
    def join(token, key):
        keys = {"operator_key": key * 32, "gateway_key": key * 33}
        return world.request("POST", sync.JOIN_PATH, None, json={"token": token, **keys})

    token, late = (world.admin.clusters.create(name).join_token for name in ("east", "west"))
    assert join(token, "a").json() == join(token, "a").json()
    assert join(token, "b").json()["code"] == "bad_join_token"
    world.advance(DAY)
    assert join(late, "c").json()["code"] == "bad_join_token"
    states = {cluster.name: cluster.state for cluster in world.admin.clusters.list()}
    assert states == {"east": "pending", "main": "ready", "west": "pending"}


def test_each_program_of_a_cluster_can_make_only_its_own_calls(world):
    cluster, report = world.cluster, {"stream": "s", "sequence": 1, "full": True}
    calls = [
        ("GET", sync.DESIRED_PATH, None, cluster.gateway_key),
        ("POST", sync.REPORT_PATH, report, cluster.gateway_key),
        ("GET", routing.ROUTES_PATH, None, cluster.operator_key),
        ("PUT", routing.HELLO_PATH, {"url": "http://localhost:1"}, cluster.operator_key),
        ("POST", routing.USE_PATH, {"typed_in": []}, cluster.operator_key),
    ]
    for method, path, body, sibling in calls:
        for key in (None, world.admin, sibling):
            assert world.request(method, path, key, json=body).status_code == 401, path


def test_after_a_full_exchange_only_changes_travel_and_a_gap_forces_a_full_one(world):
    ada = world.user("ada")
    world.start(ada)
    everything = world.cluster.desired()
    cursor = {"epoch": everything.epoch, "position": everything.position}
    assert (everything.full, [run.seen for run in everything.runs]) == (True, [True])
    assert world.cluster.desired(**cursor).runs == []

    second = ada.sessions.start()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(world.cluster.desired, **cursor, wait=50)
        world.schedule()
        changed = waiting.result(timeout=30)
    assert (changed.full, [run.spec.session_id for run in changed.runs]) == (False, [second.id])
    assert world.cluster.desired(**cursor).runs == changed.runs
    for broken in ({"epoch": "epo-other"}, {"position": 10**30}, {"position": -1}):
        assert len(world.cluster.desired(**{**cursor, **broken}).runs) == 2


def test_repeated_and_late_reports_change_nothing(world):
    ada, cluster = world.user("ada", credits=10), world.cluster
    session = world.run(ada, gpus=1)
    cluster.restart()
    world.now += 30 * MINUTE
    opening = cluster.next_report(heartbeat=True)
    cluster.report()
    world.now += 30 * MINUTE
    cluster.end(session)
    cluster.report()
    ending, statement = cluster.last_report, ada.credits.statement()

    assert not cluster.send(ending).stored
    assert not cluster.send(opening).stored
    for number, old in enumerate((ending, opening, ending), 1):
        assert cluster.send(old.model_copy(update={"sequence": ending.sequence + number})).stored
    assert ada.credits.statement() == statement
    assert (ada.sessions.get(session).state, ada.credits.wallet().spent) == ("terminated", "1")


def test_a_late_report_of_an_earlier_run_does_not_end_the_next(world):
    ada, cluster = world.user("ada"), world.cluster
    session = world.start(ada)
    first = cluster.run_of(session)
    ada.sessions.pause(session)
    world.settle()
    ada.sessions.resume(session)
    world.settle()
    cluster.send(cluster.next_report().model_copy(update={"runs": [first.report(world.now)]}))
    assert world.get(session).state == "running"


def test_a_stream_must_open_with_a_full_report_and_absence_ends_nothing(world):
    session = world.start(world.user("ada"))
    assert not world.cluster.send(sync.Report(stream="new", sequence=1)).stored
    nodes = list(world.cluster.nodes.values())
    assert world.cluster.send(sync.Report(stream="new", sequence=2, full=True, nodes=nodes)).stored
    assert world.get(session).state == "running"
    assert not world.cluster.report().stored
    assert world.cluster.report().stored


def test_a_run_that_vanished_while_the_operator_was_away_frees_its_card_and_hold(world):
    ada = world.user("ada", credits=10)
    vanished, waiting = world.run(ada, gpus=2), world.run(ada, gpus=1)
    world.advance(15 * MINUTE)
    world.cluster.runs.clear()
    world.cluster.restart()
    assert (world.get(vanished).reason, world.get(vanished).cost) == ("lost", "0.5")
    assert (world.get(waiting).state, ada.credits.wallet().held) == ("running", "1")


def test_a_run_that_the_server_does_not_know_takes_room_until_it_ends(world):
    ada = world.user("ada")
    spec = world.cluster.run_of(first := world.start(ada, gpus=2)).spec
    ada.sessions.stop(first)
    world.settle()
    stray = spec.model_copy(update={"id": "run-000000000000", "session_id": "unknown"})
    world.cluster.runs[stray.id] = Run(stray)
    world.settle()

    waiting = world.start(ada)
    assert waiting.state == "queued"
    assert world.problems() == [f"{stray.id} is running, but no session accounts for it"]
    world.cluster.restart()
    assert world.get(waiting).state == "queued"
    world.cluster.end("unknown")
    assert world.get(waiting).state == "running"


def test_a_silent_cluster_keeps_its_cards_and_is_billed_once_it_reports_again(world):
    ada = world.user("ada")
    session = world.start(ada, gpus=1)
    world.cluster.silent = True
    world.advance(2 * HOUR)
    seen, waiting = world.get(session), world.start(ada)
    assert (seen.state, seen.reason, seen.cost) == ("running", "unreachable", "0")
    assert (waiting.state, waiting.wait.reason) == ("queued", "no_node")
    assert world.admin.nodes.get("node-1").state == "unreachable"
    assert "silent" in world.problems()[0]

    world.cluster.silent = False
    world.advance(HOUR)
    assert (world.get(session).reason, world.get(session).cost) == (None, "3")
    assert world.get(waiting).state == "running"


def test_a_cluster_that_was_written_off_is_told_to_stop_its_runs_when_it_returns(world):
    ada, cluster = world.user("ada", credits=10), world.cluster
    notebook, job = world.start(ada, gpus=1), world.run(ada, gpus=1)
    world.advance(15 * MINUTE)
    with refused("cluster_reachable"):
        world.admin.clusters.write_off("main")
    cluster.silent = True
    world.advance(HOUR)
    world.admin.clusters.write_off("main")
    found = [(s.state, s.reason, s.cost) for s in map(world.get, (notebook, job))]
    assert found == [("paused", "lost", "0.25"), ("terminated", "lost", "0.25")]

    ada.sessions.resume(notebook)
    cluster.silent, cluster.stops_runs = False, False
    world.advance(MINUTE)
    assert world.get(notebook).state == "queued", "its old run is still on the card"
    assert all(run.asked_to_stop for run in cluster.runs.values())
    cluster.stops_runs = True
    assert (world.get(notebook).state, ada.credits.wallet().spent) == ("running", "0.5")


def test_a_written_off_run_keeps_its_card_although_the_cluster_has_yet_to_hear_of_it(world):
    ada, cluster = world.user("ada"), world.cluster
    cluster.silent = True
    given_up = world.run(ada, gpus=2)
    world.advance(HOUR)
    world.admin.clusters.write_off("main")
    waiting = world.run(ada, gpus=2)

    cluster.restart()
    cluster.report()
    assert world.get(waiting).state == "queued", "a late message could still start the other"
    cluster.silent = False
    assert [world.get(it).state for it in (given_up, waiting)] == ["terminated", "running"]


def test_an_operator_and_a_gateway_act_only_for_their_own_cluster(world):
    ada, east = world.user("ada"), world.add_cluster("east")
    session = world.start(ada, cluster="main", env={"TOKEN": "secret"})
    spec = world.cluster.run_of(session).spec
    assert (east.desired().runs, east.desired().volumes, east.routes().routes) == ([], [], [])

    claims = {
        "runs": [RunReport(id=spec.id, state="ended", cause="exited", running_ms=HOUR)],
        "measures": [Measure(run_id=spec.id, running_ms=HOUR)],
        "volumes": [VolumeReport(id=spec.mounts[0].volume_id, state="failed")],
        "removed_nodes": ["node-1"],
    }
    assert east.send(east.next_report().model_copy(update=claims)).stored
    assert (world.get(session).state, world.get(session).cost) == ("running", "0")
    assert (ada.volumes.get("home").state, ada.nodes.get("node-1").state) == ("ready", "ready")


def test_a_gateway_learns_of_routes_and_of_revoked_access(world):
    ada = world.user("ada")
    session, key = world.start(ada), ada.keys.create()
    seen = world.cluster.routes()
    [route] = seen.routes
    assert route.run.app_secret == world.cluster.run_of(session).spec.app_secret
    assert seen.revoked == []

    ada.keys.revoke(key.id)
    user = world.admin.users.update(ada.email, disabled=True)
    world.settle()
    later = world.cluster.routes(epoch=seen.epoch, position=seen.position)
    assert [(route.state, route.run) for route in later.routes] == [("paused", None)]
    assert set(later.revoked) == {user.id, key.id}


def test_a_report_that_cannot_be_stored_is_refused_and_fails_nothing(world):
    session = world.start(world.user("ada"))
    run, node = world.cluster.run_of(session).spec, a_node("odd").model_dump()
    volume_id = run.mounts[0].volume_id
    ended = {"id": run.id, "state": "ended", "cause": "exited"}
    oddities = [
        {"sequence": 2**70},
        {"stream": "a\0b", "full": True},
        {"nodes": [{**node, "name": "a\0b"}]},
        {"nodes": [{**node, "name": "\ud800"}]},
        {"nodes": [{**node, "cpu_milli": 2**70}]},
        {"runs": [{**ended, "running_ms": 2**70}]},
        {"runs": [{**ended, "running_ms": 2**62}]},
        {"runs": [{**ended, "members": [{"rank": 0, "exit_code": 2**70}]}]},
        {"measures": [{"run_id": run.id, "running_ms": 2**70}]},
        {"volumes": [{"id": volume_id, "state": "ready", "used_mib": 2**70}]},
    ]
    answers = []
    for oddity in oddities:
        body = json.dumps({**world.cluster.next_report().model_dump(), **oddity})
        headers = {"Content-Type": "application/json"}
        key = world.cluster.operator_key
        reply = world.request("POST", sync.REPORT_PATH, key, content=body, headers=headers)
        answers.append(reply.status_code)
    assert answers == [422] * len(oddities)
    assert world.get(session).state == "running"

    untidy = {
        "runs": [RunReport(id="stray", state="running", holds=run.members * 2)],
        "volumes": [VolumeReport(id=volume_id, state="ready", message="a\0b")],
    }
    assert world.cluster.send(world.cluster.next_report().model_copy(update=untidy)).stored
    assert sum(card.slices for card in world.admin.nodes.get("node-1").cards) == 3
    world.cluster.restart()
    world.settle()
