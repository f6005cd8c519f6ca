"""`backup` and `restore` as an admin types them, around real processes."""

import shutil

from tests.support.installation import TWO_CARDS, Installation
from tests.support.waiting import wait_until


def test_an_older_backup_is_restored_under_running_sessions_and_elsewhere(installation, tmp_path):
    installation.start(*TWO_CARDS)
    shell, admin, file = installation.shell, installation.admin, tmp_path / "état 1.backup"
    here = ("--data-dir", installation.data_dir)
    admin.secrets.set("TOKEN", "sealed")
    script = "echo ran >> runs; until [ -e go ]; do sleep 0.05; done"
    job = admin.sessions.run(["sh", "-c", script], preset="S", retries=2)
    kept = admin.sessions.start(command=["sleep", "600"], preset="S", secrets=["TOKEN"])
    for session in (job, kept):
        admin.sessions.wait(session, "running")
    (home,) = (installation.data_dir / "cluster/volumes").iterdir()
    assert "leaves volumes out" in shell.run("backup", file, *here).stderr
    assert shell.json("backup", file, "--volumes")["volumes"] == 1
    assert "end it first" in shell.refusal("restore", file, *here)

    (home / "go").touch()
    admin.sessions.wait(job, "terminated")
    volume = admin.volumes.create("results", "1GiB")
    script = "echo precious > results/file; exec sleep 600"
    later = admin.sessions.start(
        name="later", command=["sh", "-c", script], preset="S", volumes=["results"]
    )
    admin.sessions.wait(later, "running")
    wait_until(
        lambda: len([*(installation.data_dir / "cluster/runs").iterdir()]) == 2, "forgetting"
    )
    installation.kill()
    shutil.rmtree(installation.data_dir / "cluster/logs")  # its last trace
    assert "aliquot down" in shell.refusal("restore", file, *here, "--volumes")
    said = shell.run("restore", file, *here).stderr
    assert "revoked since work again" in said
    assert f"{volume.id} will be a stray. It was results of admin@localhost." in said

    admin = installation.start().admin
    assert admin.sessions.wait(job, "terminated").reason == "lost"
    assert (home / "runs").read_text() == "ran\n"
    assert (admin.sessions.get(kept).state, admin.sessions.get(kept).runs) == ("running", 1)
    wait_until(lambda: len(admin.strays.list()) == 2, "the strays")
    run, stray = shell.json("stray", "list")
    assert (run["session_id"], run["session_name"], stray["id"]) == (later.id, "later", volume.id)
    assert not admin.check().ok
    assert "aliquot stray list" in shell.run("down").stderr
    installation.process.wait()
    admin = installation.start().admin
    shell.run("stray", "adopt", volume.id, "--owner", "admin@localhost", "--name", "found")
    shell.run("stray", "stop", run["id"])
    wait_until(lambda: admin.check().ok and not admin.strays.list(), "the stray to end")
    assert (home.with_name(admin.volumes.get("found").id) / "file").read_text() == "precious\n"
    host_key = admin.ssh_keys.settings().gateways[0].host_key
    installation.kill()

    with Installation(tmp_path / "another machine") as other:
        restored = other.shell.json("restore", file, "--data-dir", other.data_dir)
        assert restored["restored_volumes"] == [home.name]
        admin = other.start().admin
        assert admin.sessions.wait(kept, "paused").reason == "lost"
        admin.sessions.wait(admin.sessions.resume(kept), "running")
        said = other.shell.run("exec", kept.id, "--", "sh", "-c", "cat runs; echo $TOKEN").stdout
        assert said.split() == ["ran", "sealed"]
        assert admin.ssh_keys.settings().gateways[0].host_key == host_key
        wait_until(lambda: admin.check().ok, "check to pass")
