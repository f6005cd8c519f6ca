"""A session's states, and what ends a run."""

from concurrent.futures import ThreadPoolExecutor

from aliquot.model.api.sessions import TicketRequest
from aliquot.model.clock import HOUR, MINUTE
from tests.support.world import a_node, refused


def outcome(session):
    return session.state, session.reason, session.exit_code


def booked_slices(world):
    return sum(card.slices for node in world.admin.nodes.list() for card in node.cards)


def test_a_session_goes_through_pause_and_resume_with_another_preset_to_its_end(world):
    ada = world.user("ada")
    session = world.start(ada, name="work", preset="L", env={"MODE": "fast"})
    first = world.cluster.run_of(session).spec
    with refused("not_paused"):
        ada.sessions.resume("work", preset="XL")
    assert ada.sessions.pause("work").state == "pausing"
    assert (world.get(session).state, booked_slices(world)) == ("paused", 0)

    ada.sessions.resume("work", preset="XL")
    session, second = world.get(session), world.cluster.run_of(session).spec
    assert (session.vram_mib, session.cores_percent, session.runs) == (20480, 50, 2)
    assert second.id != first.id
    assert second.app_secret != first.app_secret
    assert (second.mounts, second.env) == (first.mounts, {"MODE": "fast"})

    ada.sessions.stop("work")
    assert outcome(world.get(session)) == ("terminated", "stopped", 143)
    assert " ".join(event.kind for event in ada.sessions.events("work")) == (
        "queued starting running pausing paused queued starting running terminating terminated"
    )
    with refused("session_terminated"):
        ada.sessions.resume("work")
    assert ada.sessions.stop("work").state == "terminated"


def test_a_name_is_free_again_once_its_session_has_ended(world):
    ada, bob = world.user("ada"), world.user("bob")
    first = ada.sessions.start(name="work")
    bob.sessions.start(name="work")
    with refused("name_taken"):
        ada.sessions.start(name="work")
    assert ada.sessions.stop("work").state == "terminated"
    second = world.start(ada, name="work")
    assert ada.sessions.get("work").id == second.id
    assert [s.id for s in ada.sessions.list()] == [second.id]
    assert [s.id for s in ada.sessions.list(terminated=True)] == [second.id, first.id]


def test_each_way_that_a_run_ends_leads_to_its_own_state(world):
    ada = world.user("ada")
    cases = [
        (ada.sessions.run, "exited", 0, ("terminated", "completed", 0)),
        (ada.sessions.run, "exited", 3, ("terminated", "failed", 3)),
        (ada.sessions.run, "out_of_memory", 137, ("terminated", "out_of_memory", 137)),
        (ada.sessions.run, "lost", None, ("terminated", "lost", None)),
        (ada.sessions.start, "lost", None, ("paused", "lost", None)),
        (ada.sessions.start, "exited", 0, ("terminated", "completed", 0)),
    ]
    sessions = [submit(["work"]) for submit, *_ in cases]
    world.settle()
    world.advance(HOUR)
    for session, (_, cause, exit_code, _) in zip(sessions, cases, strict=True):
        world.cluster.end(session, cause, exit_code)
    assert [outcome(world.get(session)) for session in sessions] == [case[3] for case in cases]
    assert (ada.credits.wallet().spent, booked_slices(world)) == ("1.5", 0)


def test_a_job_that_exits_before_our_signal_has_finished_but_one_after_it_has_not(world):
    ada = world.user("ada")
    before, after = world.run(ada), world.run(ada)
    ada.sessions.pause(before)
    ada.sessions.pause(after)
    world.cluster.end(before, "exited", 0)
    world.cluster.end(after, "stopped", 0)
    assert outcome(world.get(before)) == ("terminated", "completed", 0)
    assert outcome(world.get(after)) == ("paused", "requested", None)


def test_a_start_that_fails_names_its_cause_and_costs_nothing(world):
    world.cluster.starts_runs = False
    ada = world.user("ada", credits=10)
    session = world.start(ada, image="example.test/none:1", gpus=2)
    world.cluster.run_of(session).message = "Pulling the image."
    world.advance(10 * MINUTE)
    assert (world.get(session).state, world.get(session).message) == (
        "starting",
        "Pulling the image.",
    )
    world.cluster.end(session, "start_failed", message="The image does not exist.")

    session = world.get(session)
    assert (session.reason, session.message) == ("start_failed", "The image does not exist.")
    assert (ada.credits.wallet().available, booked_slices(world)) == ("10", 0)


def test_a_run_that_a_node_refuses_is_placed_elsewhere_or_there_again_later(world):
    world.cluster.starts_runs = False
    world.cluster.nodes["node-2"] = a_node("node-2")
    session = world.start(world.user("ada"))
    world.cluster.end(session, "refused")
    assert world.get(session).node not in (None, session.node)
    world.cluster.end(session, "refused")
    assert world.get(session).state == "queued"
    world.cluster.starts_runs = True
    world.advance(MINUTE)
    assert (world.get(session).state, world.get(session).runs) == ("running", 3)


def test_a_clock_that_is_set_back_keeps_no_session_from_the_node_that_refused_it(world):
    world.cluster.starts_runs = False
    session = world.start(world.user("ada"))
    world.cluster.end(session, "refused")
    assert world.get(session).state == "queued"
    world.cluster.starts_runs = True
    world.now -= HOUR
    world.advance(MINUTE)
    assert world.get(session).state == "running"


def test_a_clock_that_is_set_back_hides_no_silent_cluster(world):
    world.cluster.silent = True
    world.now -= HOUR
    world.advance(2 * MINUTE, every=MINUTE // 6)
    assert [cluster.state for cluster in world.admin.clusters.list()] == ["unreachable"]
    world.cluster.silent = False
    world.advance(MINUTE)


def test_a_card_is_offered_again_only_once_its_run_is_confirmed_gone(world):
    world.cluster.stops_runs = False
    ada = world.user("ada")
    stubborn, waiting = world.start(ada, gpus=2), world.start(ada, gpus=1)
    ada.sessions.stop(stubborn)
    world.advance(6 * MINUTE)
    assert [world.get(s).state for s in (stubborn, waiting)] == ["terminating", "queued"]
    world.cluster.stops_runs = True
    assert [world.get(s).state for s in (stubborn, waiting)] == ["terminated", "running"]
    assert world.get(stubborn).cost == "0.2"


def test_what_was_asked_last_wins_while_a_run_is_stopping(world):
    world.cluster.stops_runs = False
    ada = world.user("ada")
    resumed, stopped, paused = (world.start(ada) for _ in range(3))
    for session in (resumed, stopped, paused):
        ada.sessions.pause(session)
        ada.sessions.resume(session)
    ada.sessions.stop(stopped)
    ada.sessions.pause(paused)
    world.settle()
    world.cluster.stops_runs = True
    found = [(s.state, s.runs) for s in map(world.get, (resumed, stopped, paused))]
    assert found == [("running", 2), ("terminated", 1), ("paused", 1)]


def test_a_session_stopped_before_its_operator_heard_of_it_never_runs(world):
    ada = world.user("ada", credits=10)
    session = ada.sessions.start()
    world.schedule()
    assert ada.sessions.stop(session).state == "terminating"
    assert (world.get(session).state, ada.credits.wallet().available) == ("terminated", "10")


def test_admins_can_pause_and_stop_a_session_but_not_enter_or_resume_it(world):
    ada, bob = world.user("ada"), world.user("bob")
    lead = world.user("lead", role="group_admin")
    other_lead = world.user("other", "acme/speech", role="group_admin")
    session = world.start(ada)
    for stranger in (bob, other_lead):
        assert stranger.sessions.list(all_users=True) == []
        with refused("not_found"):
            stranger.sessions.stop(session)
    with refused("not_found"):
        world.client(lead.keys.create(scope="sessions").key).sessions.stop(session)
    for admin in (lead, world.admin):
        for purpose in ("open", "connect", "logs"):
            with refused("forbidden", "Only its owner"):
                admin.sessions.ticket(session, TicketRequest(purpose=purpose))
    assert lead.sessions.pause(session).message == "Paused by lead@acme.test."
    with refused("forbidden", "Only its owner"):
        lead.sessions.resume(session)
    lead.sessions.stop(session)
    assert world.get(session).state == "terminated"


def test_tickets_need_a_running_session_and_a_key_that_may_use_it(world):
    ada = world.user("ada")
    reader = world.client(ada.keys.create(scope="read").key)
    session = world.start(ada)
    link = ada.sessions.ticket(session, TicketRequest(purpose="open")).link
    assert link.startswith(f"http://{session.id}.localhost:8701/")
    with refused("key_scope"):
        reader.sessions.ticket(session, TicketRequest(purpose="connect"))
    ada.sessions.pause(session)
    with refused("not_running"):
        ada.sessions.ticket(session, TicketRequest(purpose="connect"))
    assert reader.sessions.ticket(session, TicketRequest(purpose="logs")).ticket
    with refused("no_run", "has had 1 run"):
        ada.sessions.ticket(session, TicketRequest(purpose="logs", run=2))


def test_a_session_port_never_passes_to_another_user(world):
    world.cluster.announce_gateway("https://10.0.0.5:8701", session_ports=(9000, 9001))
    ada, bob = world.user("ada"), world.user("bob")

    def port(client, session):
        link = client.sessions.ticket(session, TicketRequest(purpose="open")).link
        return link.split("/")[2].rpartition(":")[2]

    first = world.start(ada)
    assert [port(ada, first), port(ada, first)] == ["9000", "9000"]
    ada.sessions.stop(first)
    assert port(bob, world.start(bob)) == "9001"
    with refused("no_origin"):
        port(bob, world.start(bob))
    assert port(ada, world.start(ada)) == "9000"


def test_a_watcher_is_answered_as_soon_as_the_session_changes(world):
    ada = world.user("ada")
    session = world.start(ada)
    query = {"after_version": session.version, "wait": 50}
    with ThreadPoolExecutor() as pool:
        watching = pool.submit(world.api, "GET", f"/sessions/{session.id}", ada, params=query)
        ada.sessions.pause(session)
        assert watching.result(timeout=30).json()["state"] == "pausing"


def test_a_restart_of_the_server_keeps_runs_and_queue_and_charges_nothing_twice(world):
    ada = world.user("ada", credits=10)
    running, ending = world.start(ada, gpus=1), world.run(ada, gpus=1)
    queued = [world.run(ada, gpus=1), world.run(ada, gpus=1)]
    world.advance(45 * MINUTE)
    world.now += 15 * MINUTE
    world.cluster.end(ending, "exited", 7)
    world.now += HOUR
    world.restart_server()
    world.server.housekeeping.step(world.now)
    assert world.admin.clusters.list()[0].state == "ready"
    world.cluster.restart()
    world.cluster.report(heartbeat=True)

    assert (outcome(world.get(ending)), world.get(ending).cost) == (
        ("terminated", "failed", 7),
        "1",
    )
    assert (world.get(running).runs, world.get(running).cost) == (1, "2")
    assert [world.get(session).state for session in queued] == ["running", "queued"]
    assert ada.credits.wallet().spent == "3"


def test_a_session_that_policy_no_longer_allows_still_shows_its_size_and_price(world):
    ada = world.user("ada")
    session = ada.sessions.pause(world.start(ada, preset="XL"))
    world.admin.policies.set(ada.email, max_vram="1GiB")
    session = world.get(session)
    assert (session.state, session.vram_mib, session.price_per_hour) == ("paused", 20480, "0.5")
    with refused("not_running", "resume it first"):
        ada.sessions.ticket(session, TicketRequest(purpose="connect"))


def test_an_admin_who_names_another_users_session_is_told_to_use_its_id(world):
    world.start(world.user("ada"), name="work")
    with refused("not_found", "by its id"):
        world.admin.sessions.stop("work")
