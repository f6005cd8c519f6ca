"""Today's code opens what each release stored."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from aliquot import __version__
from aliquot.client.credentials import load_login
from aliquot.local.certificates import Authority
from aliquot.local.directory import DataDirectory
from aliquot.local.moving import move_to_postgresql
from aliquot.local.restoring import RestoreFlags, restore
from aliquot.model.sync import ClusterFacts, NodeReport
from aliquot.server.keyring import Keyring
from scripts.record_release import record
from tests.releases.answers import METRICS_QUERY, ask, differences
from tests.releases.opened import operating, reopened
from tests.releases.recording import record_installation, require_no_empty_table, require_no_path
from tests.releases.stored import BACKUP, unpack
from tests.support.postgres import postgres
from tests.support.scripted_cluster import ScriptedCluster
from tests.support.world import DATABASES

RELEASES = sorted(Path(__file__).parent.glob("*/installation"))

# A backup and a move leave the history of metrics behind.
_FROM_METRICS = (METRICS_QUERY, "/metrics/latest", "/advice", "/idle-cards")


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    record_installation(release := tmp_path_factory.mktemp("release"))
    return release / "installation"


def changed_answers(world, facts, skipped=()):
    return [
        difference
        for question, old in facts["answers"].items()
        for who, path in [question.split(" ", 1)]
        if not path.endswith(skipped)
        for difference in differences(old, ask(world, facts["keys"][who], path), question)
    ]


@pytest.mark.parametrize("database", DATABASES)
@pytest.mark.parametrize("source", ["data directory", "backup"])
@pytest.mark.parametrize("recording", RELEASES, ids=lambda folder: folder.parent.name)
def test_a_release_opens(recording, source, database, tmp_path, monkeypatch):
    facts, data = unpack(recording, tmp_path), tmp_path / "data"
    url = postgres().create() if database == "postgresql" else None
    if source == "backup":
        data = tmp_path / "restored"
        restore(RestoreFlags(recording / BACKUP, data, url, latest=True), lambda: facts["now"])
    elif url:
        move_to_postgresql(data, url)
    assert DataDirectory(data).recall().simulate_gpus == "1xT4:16GiB"
    assert Authority(data / "tls", datetime.now(UTC)).fingerprint == facts["authority"]

    with reopened(data, url, facts["now"]) as world:
        if source == "backup":  # as once its clusters have reported, but with nothing else new
            world.sql("UPDATE clusters SET reachable = TRUE")
        has_metrics = (source, database) == ("data directory", "sqlite")
        assert changed_answers(world, facts, () if has_metrics else _FROM_METRICS) == []

        monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
        assert world.client(load_login().key).me().email == facts["email"]
        owner = world.client(world.client(None).sign_in(facts["email"], facts["password"]).key)
        _reconnect(world, facts["cluster"])
        starts = data / "cluster/volumes" / facts["volume"] / "starts"
        # `up` joins anew at each start; a machine that has joined keeps its keys.
        with operating(
            world, world.server.join_token("local") if source == "backup" else None
        ) as until:
            until(lambda: owner.sessions.get(facts["unheard"]).state == "terminated")
            try:
                owner.sessions.resume(facts["paused"])
                until(lambda: len(starts.read_text().splitlines()) == 2)
            finally:
                owner.sessions.stop(facts["paused"])
                until(lambda: owner.sessions.get(facts["paused"]).state == "terminated")
        assert starts.read_text().splitlines() == ["42 sealed-é"] * 2
        job = owner.sessions.get(facts["unheard"])
        assert (job.reason, job.exit_code) == (
            ("lost", None) if source == "backup" else ("failed", 3)
        )
        assert world.problems() == []


def _reconnect(world, recorded):
    """With its old key. It has lost its runs."""
    nodes = [NodeReport(**node) for node in recorded["nodes"]]
    cluster = ScriptedCluster(world, recorded["name"], nodes, ClusterFacts(**recorded["facts"]))
    cluster.operator_key = recorded["operator_key"]
    world.clusters.append(cluster)
    world.settle()


def test_a_change_in_how_stored_data_is_read_is_caught(fresh, tmp_path, monkeypatch):
    facts = unpack(fresh, tmp_path)
    assert len(facts["answers"]) > 100
    with reopened(tmp_path / "data", None, facts["now"]) as world:
        # As if a field had been renamed with no migration: it reads as its default.
        world.sql("""UPDATE sessions SET job = replace(job, '"retries"', '"tries"')""")
        assert any("retries was 1" in change for change in changed_answers(world, facts))
    monkeypatch.setattr(Keyring, "_derive", lambda _self, purpose: purpose.encode().ljust(32))
    with pytest.raises(Exception, match="another server key"), reopened(tmp_path / "data", None, 0):
        pass


def test_new_fields_and_items_are_allowed_but_no_other_change():
    old = {"items": [{"id": 1, "cost": "1"}, {"id": 2, "cost": "2"}]}
    first, second = old["items"]
    assert differences(old, {"items": [{"id": 0}, first | {"new": 1}, second], "more": 1}, "") == []
    for items in ([first], [second, first], [first, {"id": 2}], [first, second | {"cost": 2}]):
        assert differences(old, {"items": items}, "")


def test_a_recording_is_refused_with_an_empty_table_or_a_path_of_this_machine(fresh, tmp_path):
    unpack(fresh, tmp_path)
    with closing(sqlite3.connect(tmp_path / "data/aliquot.db")) as db:
        db.execute("CREATE TABLE of_a_new_kind (id TEXT)")
    with pytest.raises(AssertionError, match="No row in of_a_new_kind:"):
        require_no_empty_table(tmp_path / "data")
    with pytest.raises(AssertionError, match="names cluster/volumes"):
        require_no_path(fresh, [Path("cluster/volumes")])


def test_this_version_is_recorded_and_is_not_recorded_over():
    release = Path(__file__).parent / __version__
    assert release / "installation" in RELEASES, "See docs/compatibility.md."
    with pytest.raises(SystemExit, match="recorded already"):
        record(release, replace=False)
