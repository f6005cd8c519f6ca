"""What a restore does about all that has happened since its backup."""

import pytest

from aliquot.local.backing_up import back_up
from aliquot.local.restoring import RestoreFlags, restore
from aliquot.model.clock import DAY, HOUR, MINUTE
from tests.support.backups import back_up_world, restore_world
from tests.support.postgres import postgres
from tests.support.world import World, refused


@pytest.fixture(params=["in place", "in a new folder"])
def lab(request, tmp_path):
    """A world on SQLite. Only a restore in place can ask the database that it replaces."""
    with World(tmp_path / "world") as world:
        world.in_place = request.param == "in place"
        into = None if world.in_place else tmp_path / "elsewhere"
        world.back_up = lambda: back_up_world(world, tmp_path / "backup")
        world.restore = lambda **flags: restore_world(
            world, tmp_path / "backup", into=into, **flags
        )
        yield world


def test_what_was_made_since_is_reported_takes_room_and_is_left_alone(world, tmp_path):
    ada = world.user("ada")
    known = world.start(ada, gpus=1)
    file = back_up_world(world, tmp_path / "backup")
    epoch = world.cluster.desired().epoch
    volume = ada.volumes.create("results", "1GiB")
    run = world.cluster.run_of(world.start(ada, name="later", gpus=1))

    later = {volume.id: f"results of {ada.email}"}
    assert restore_world(world, file).later_volumes == later
    assert world.admin.audit.list(action="backup.restore")[0].details["later_volumes"] == later
    assert world.cluster.desired().epoch != epoch
    waiting = ada.sessions.start(gpus=1)
    world.schedule()
    assert world.admin.sessions.get(waiting).state == "queued", "placed before the cluster spoke"
    world.advance(MINUTE)
    assert (world.get(known).state, world.get(waiting).state) == ("running", "queued")
    assert (run.state, world.cluster.volumes[volume.id].want) == ("running", "present")
    assert world.problems() == [f"{run.spec.id} is running, but no session accounts for it"]
    assert [(s.kind, s.id, s.session_name, s.nodes) for s in world.admin.strays.list()] == [
        ("run", run.spec.id, "later", ["node-1"]),
        ("volume", volume.id, None, []),
    ]
    assert world.admin.clusters.list()[0].strays == 2
    assert "no session accounts for" in world.admin.nodes.get("node-1").message
    for _ in range(2):
        world.advance(MINUTE)
        world.server.monitor.step(world.now)
        world.server.watch.step(world.now)
    assert [(a.rule, a.state) for a in world.admin.alerts.list()] == [("cluster-strays", "firing")]

    with refused("invalid", "adopt it"):
        world.admin.strays.stop(volume.id)
    with refused("invalid", "only be stopped"):
        world.admin.strays.adopt(run.spec.id, owner=ada.email, name="results")
    world.admin.strays.stop(run.spec.id)
    assert world.admin.strays.adopt(volume.id, owner=ada.email, name="results").id == volume.id
    assert world.get(waiting).state == "running"
    assert (run.cause, world.admin.strays.list()) == ("stopped", [])
    assert ada.volumes.get("results").state == "ready"
    actions = {entry.action for entry in world.admin.audit.list()}
    assert {"backup.restore", "stray.stop", "volume.adopt"} <= actions


def test_no_volume_is_purged_while_a_stray_run_may_have_it_mounted(lab):
    ada = lab.user("ada")
    volume = ada.volumes.create("results", "1GiB")
    lab.back_up()
    run = lab.cluster.run_of(lab.start(ada, gpus=1, volumes=["results"]))
    lab.restore()
    lab.advance(MINUTE)

    ada.volumes.delete("results")
    lab.advance(8 * DAY)
    assert lab.cluster.volumes[volume.id].want == "present"

    lab.admin.strays.stop(run.spec.id)
    lab.settle()
    lab.advance(DAY)
    assert ada.volumes.list(deleted=True) == []
    assert lab.cluster.volumes[volume.id].want == "deleted"


def test_a_session_that_runs_as_a_stray_is_not_run_a_second_time_beside_it(lab):
    ada = lab.user("ada")
    session = lab.start(ada, preset="S")
    lab.back_up()
    for act in (ada.sessions.pause, ada.sessions.resume):
        act(session)
        lab.settle()

    lab.restore()
    assert lab.get(session).state == "paused"
    (stray,) = lab.admin.strays.list()
    assert stray.session_id == session.id
    with refused("still_running", f"aliquot stray stop {stray.id}"):
        ada.sessions.resume(session)
    lab.admin.strays.stop(stray.id)
    lab.settle()
    assert lab.get(ada.sessions.resume(session)).state == "running"


def test_nothing_that_ran_since_runs_again(lab):
    ada = lab.user("ada")
    array = ada.arrays.create("0-5", ["train"], parallel=1, gpus=0)
    running = lab.run(ada, gpus=1, retries=3)
    admitted = ada.sessions.run(["train"], gpus=1)
    lab.schedule()  # its operator has not heard of it
    queued, never = (ada.sessions.run(["train"], gpus=count) for count in (1, 2))
    schedule = ada.schedules.create("hourly", "@hourly", ["train"], gpus=0)
    lab.schedule()
    lab.back_up()
    lab.settle()
    ada.sessions.pause(never)
    for job in (running, admitted, ada.arrays.jobs(array.id)[0]):
        lab.cluster.end(job)
    lab.settle()
    ada.sessions.resume(never)
    lab.advance(HOUR + MINUTE)
    for run in lab.cluster.runs.values():
        lab.cluster.end(run.spec.session_id)
    lab.cluster.report()
    lab.cluster.follow()
    lab.cluster.runs.clear()  # every outcome was acknowledged, and is forgotten
    lab.cluster.restart()

    restored = lab.restore()
    lab.advance(10 * MINUTE, every=5 * MINUTE)
    for job in map(lab.get, (running, admitted)):
        assert (job.state, job.reason, job.runs) == ("terminated", "lost", 1)
        assert "how it ended is not known" in job.message
    assert (lab.get(queued).state, lab.get(queued).reason) == ("paused", "restored")
    assert lab.get(never).state == ("running" if lab.in_place else "paused")
    assert restored.halted_arrays == [array.id]
    assert ada.arrays.get(array.id).not_started == 5
    assert ada.schedules.firings(schedule.id) == []
    ada.sessions.resume(queued)
    ada.sessions.stop(never)
    assert lab.get(queued).state == "running"


def test_a_latest_backup_carries_on_where_it_was(lab):
    ada = lab.user("ada")
    running, queued = lab.run(ada, gpus=2, retries=1), lab.run(ada, gpus=2)
    lab.back_up()
    assert lab.restore(latest=True).paused_sessions == []
    assert lab.get(running).state == "running"
    lab.cluster.end(running, "lost")
    assert (lab.get(running).reason, lab.get(queued).state) == ("retry", "running")


def test_no_volume_is_deleted_on_the_word_of_an_older_backup(lab):
    ada, bob = lab.user("ada"), lab.user("bob")
    purged, back, gone = (ada.volumes.create(name, "1GiB") for name in ("purged", "back", "gone"))
    bobs = bob.volumes.create("kept", "1GiB")
    lab.settle()
    lab.admin.users.remove(bob.email)
    ada.volumes.delete("purged")
    lab.cluster.silent = True
    lab.advance(7 * DAY)
    for name in ("back", "gone"):
        ada.volumes.delete(name)
    lab.back_up()
    ada.volumes.restore("back")
    lab.now += 25 * DAY

    lab.restore()
    lab.cluster.silent = False
    lab.advance(8 * DAY, every=4 * DAY)
    doomed = {id_ for id_, volume in lab.cluster.volumes.items() if volume.want == "deleted"}
    assert doomed == ({gone.id} if lab.in_place else set())
    assert [stray.id for stray in lab.admin.strays.list()] == [purged.id]
    assert lab.admin.volumes.get(bobs.id).state == "ready"
    assert ada.volumes.restore("back").id == back.id


def test_invoice_numbers_are_not_used_twice(lab):
    admin = lab.admin
    lab.user("ada")
    admin.plans.create("team", credits=10, price=100, currency="EUR")
    admin.billing.subscribe("acme", "team")
    lab.advance(31 * DAY)
    lab.back_up()
    lab.advance(31 * DAY)
    admin.invoices.credit("INV-000001", reason="Late", amount="1")
    sent = {invoice.number for invoice in admin.invoices.list()}
    assert sent == {"INV-000001", "INV-000002", "CN-000001"}

    expected = ["INV-000003", "CN-000002"] if lab.in_place else ["INV-002001", "CN-002001"]
    assert lab.restore().next_numbers == expected
    lab.advance(MINUTE)
    admin.invoices.credit("INV-000001", reason="Late", amount="1")
    assert {invoice.number for invoice in admin.invoices.list()} == {"INV-000001", *expected}


def test_revoked_keys_return_and_a_cluster_with_newer_keys_can_join_again(lab):
    ada, cluster = lab.user("ada"), lab.cluster
    key, session = ada.keys.create(), lab.start(ada)
    lab.back_up()
    ada.keys.revoke(key.id)
    cluster.operator_key += "-rotated"
    cluster.join(lab.admin.clusters.rotate("main").join_token)

    assert lab.restore().clusters_to_rejoin == ["main"] * lab.in_place
    assert lab.client(key.key).me().email == ada.email
    reply = lab.request("GET", "/sync/v1/desired", cluster.operator_key)
    assert "join again with a new token" in reply.json()["detail"]
    cluster.join(lab.admin.clusters.rotate("main").join_token)
    assert lab.get(session).state == "running"


def test_a_backup_of_either_database_restores_into_the_other(world, tmp_path):
    ada = world.user("josé@acme.test")
    ada.secrets.set("TOKEN", "sealed 王")
    session = world.start(ada, secrets=["TOKEN"])
    world.advance(HOUR)
    ada.sessions.pause(session)
    before, origin = world.get(session), world.settings.database_url
    file = back_up_world(world, tmp_path / "backup")
    assert world.admin.audit.list(limit=1)[0].action == "backup.create"
    if origin:
        with refused("already_running", "end every replica"):
            restore(RestoreFlags(file, tmp_path / "refused", origin))
        assert not (tmp_path / "refused").exists()

    restore_world(
        world, file, into=tmp_path / "new", database=None if origin else postgres().create()
    )
    if origin:
        postgres().drop(origin)
    assert world.get(session) == before
    ada.sessions.resume(session)
    assert world.get(session).state == "running"
    assert world.cluster.run_of(session).spec.env["TOKEN"] == "sealed 王"


def test_what_a_restore_replaced_can_be_had_back(world, tmp_path):
    file = back_up_world(world, tmp_path / "backup")
    later = world.user("later")
    restored = restore_world(world, file)
    with refused("unauthenticated"):
        later.me()
    kept, url = restored.kept[0], world.settings.database_url
    url = url and f"{url}?options=-csearch_path%3D{restored.kept_schema}"
    back_up(tmp_path / "undo", kept, url, print)
    restore_world(world, tmp_path / "undo")
    assert later.me().email == later.email
    world.advance(MINUTE)
