"""Two real servers on one PostgreSQL."""

import signal
import time

import httpx2
import pytest

from tests.support.postgres import own_postgres
from tests.support.replicas import Replicas
from tests.support.waiting import wait_until


@pytest.fixture
def replicas(tmp_path, postgres_url):
    with Replicas(tmp_path, postgres_url) as made:
        yield made


def more_admissions(replicas, count=30):
    goal = len(replicas.admitted()) + count
    wait_until(lambda: len(replicas.admitted()) >= goal, "more admissions")


def assert_nothing_lost_or_doubled(replicas):
    replicas.end_load()
    stored = [id_ for (id_,) in replicas.sql("SELECT id FROM sessions")]
    assert sorted(stored) == sorted(replicas.acknowledged)
    wait_until(lambda: replicas.admitted().keys() == set(stored), "every session to be admitted")
    assert set(replicas.admitted().values()) == {1}
    check = replicas.call("GET", "/api/v1/check")
    assert check["ok"], check


def assert_hears_of_an_admission(replicas, follower):
    # The follower admits nothing itself, so its waiter must hear of the leader's commit.
    id_ = replicas.submit(via=follower)
    seen = replicas.call("GET", f"/api/v1/sessions/{id_}?after_version=1&wait=50", via=follower)
    assert seen["state"] == "starting"


def test_killing_the_leader_under_load_loses_nothing(replicas):
    leader = replicas.leader()
    (follower,) = set(replicas.servers) - {leader}
    assert not follower.leads
    assert_hears_of_an_admission(replicas, follower)
    assert "failed" not in leader.output + follower.output

    replicas.begin_load()
    more_admissions(replicas)
    leader.kill()
    replicas.in_service = [follower]
    replicas.seconds_until_admitted(time.monotonic())

    assert follower.leads
    assert_nothing_lost_or_doubled(replicas)


def test_a_leader_frozen_with_the_write_lock_and_then_woken_does_no_harm(replicas):
    leader = replicas.leader()
    (follower,) = set(replicas.servers) - {leader}
    replicas.begin_load()
    more_admissions(replicas)
    holds_the_lock = """
        SELECT 1 FROM pg_stat_activity WHERE backend_xid IS NOT NULL
        AND application_name = (SELECT holder FROM lease) AND wait_event = 'ClientRead'
        AND state_change < now() - interval '20 milliseconds'"""

    def freeze_inside_a_write():
        leader.process.send_signal(signal.SIGSTOP)
        if any(replicas.sql(holds_the_lock) for _ in range(10)):
            return True
        leader.process.send_signal(signal.SIGCONT)
        return False

    wait_until(freeze_inside_a_write)
    replicas.in_service = [follower]
    replicas.seconds_until_admitted(time.monotonic())
    more_admissions(replicas)

    leader.process.send_signal(signal.SIGCONT)
    replicas.in_service = replicas.servers
    wait_until(lambda: not leader.leads, "the old leader to notice")
    more_admissions(replicas)

    assert follower.leads
    assert_nothing_lost_or_doubled(replicas)


def test_servers_carry_on_through_restarts_of_postgresql(tmp_path):
    with own_postgres() as database, Replicas(tmp_path, database.create()) as replicas:
        replicas.begin_load()
        for mode in ("fast", "immediate"):
            more_admissions(replicas)
            database.shut_down(mode)
            for server in replicas.servers:
                reply = httpx2.get(f"{server.url}/healthz", trust_env=False)
                assert (reply.status_code, reply.json()["code"]) == (503, "database_unavailable")
            database.start()
        more_admissions(replicas)
        assert_nothing_lost_or_doubled(replicas)

        (follower,) = set(replicas.servers) - {replicas.leader()}
        assert not follower.leads
        assert_hears_of_an_admission(replicas, follower)
        assert "Traceback" not in "".join(server.output for server in replicas.servers)
