"""Volumes as folders, and the links to them in a home that several runs share."""

import subprocess

import pytest

from tests.support.runs import a_volume, mount_of
from tests.support.waiting import eventually


@pytest.fixture
async def home(process):
    return mount_of(await process.volume())


@pytest.fixture
def data_set(tmp_path):
    folder = tmp_path / "data set"
    folder.mkdir()
    (folder / "rows").write_text("1,2\n")
    return folder


def deleted(volume):
    return volume.model_copy(update={"want": "deleted"})


async def emptied_trash(process):
    await eventually(lambda: not any((process.settings.state_dir / "trash").iterdir()))


async def test_a_users_own_file_is_never_replaced_by_a_volume(process, home):
    await process.job("echo mine > data", mounts=[home])
    spec = await process.start("true", mounts=[home, mount_of(await process.volume(), "data")])
    report = await process.ended(spec)
    assert report.cause == "start_failed"
    assert "~/data" in report.message
    assert await process.job("cat data", mounts=[home]) == "mine\n"


async def test_a_link_stays_while_any_run_needs_it_and_no_longer(process, home):
    mounts = [home, mount_of(await process.volume(), "data")]
    lasting = await process.sleeper(mounts=mounts)
    await process.job("touch data/note; ln -s /usr own-link", mounts=mounts)
    await process.job("true", mounts=[home])
    assert await process.execute(lasting, "ls", "data") == (0, b"note\n", b"")
    await process.stop(lasting)
    assert await process.job("ls", mounts=[home]) == "own-link\n"


async def test_two_live_runs_cannot_have_different_volumes_under_one_name(process, home):
    first = await process.sleeper(mounts=[home, mount_of(await process.volume(), "data")])
    other = [home, mount_of(await process.volume(), "data")]
    assert (await process.ended(await process.start("true", mounts=other))).cause == "start_failed"
    await process.stop(first)
    await process.job("test -d data", mounts=other)


async def test_a_volume_is_not_deleted_under_a_live_run(process):
    volume = await process.volume()
    spec = await process.sleeper(mounts=[mount_of(volume)])
    assert (await process.runtime.sync_volume(deleted(volume))).state == "pending"
    await process.stop(spec)
    assert (await process.runtime.sync_volume(deleted(volume))).state == "deleted"


async def test_an_overfull_volume_shows_its_use_and_can_still_be_cleared(process):
    volume = await process.volume(size_mib=2)
    mounts = [mount_of(volume)]

    async def uses(mib):
        return (await process.runtime.sync_volume(volume)).used_mib == mib

    await process.job("head -c 3145728 /dev/zero > big; ln big same; ln -s /usr u", mounts=mounts)
    await eventually(lambda: uses(3))
    await process.job("rm big same", mounts=mounts)
    await eventually(lambda: uses(0))


async def test_no_deletion_reaches_a_registered_folder(process, data_set):
    before = data_set.stat()
    home, source = await process.volume(), await process.volume(source=str(data_set))
    mounts = [mount_of(home), mount_of(source, "set", read_only=True)]
    script = f"cat set/rows; ln -s '{data_set}' mine; mkdir -p locked/in; chmod 500 locked"
    assert (await process.job(script, mounts=mounts)).endswith("1,2\n")
    await process.volume_becomes(deleted(home), "deleted")
    await process.volume_becomes(deleted(source), "deleted")
    await emptied_trash(process)
    assert (data_set / "rows").read_text() == "1,2\n"
    assert (data_set.stat().st_mode, data_set.stat().st_uid) == (before.st_mode, before.st_uid)


async def test_a_read_only_volume_refuses_writes_from_its_runs_alone(process, home, data_set):
    if subprocess.run(["unshare", "-Urm", "true"], capture_output=True).returncode:  # noqa: ASYNC221
        pytest.skip("this kernel gives no private mount namespaces")
    source = mount_of(await process.volume(source=str(data_set)), "set", read_only=True)
    spec = await process.sleeper(mounts=[home, source])
    neighbour = await process.sleeper(mounts=[home])
    for run, path in ((spec, "set/new"), (spec, str(data_set / "new")), (neighbour, "set/new")):
        _, _, errors = await process.execute(run, "touch", path)
        assert b"Read-only file system" in errors
    (data_set / "from outside").touch()
    assert await process.execute(spec, "ls", "set") == (0, b"from outside\nrows\n", b"")


async def test_a_missing_source_fails_until_it_is_there(process, tmp_path):
    volume = a_volume(source=str(tmp_path / "later"))
    assert "no folder" in (await process.volume_becomes(volume, "failed")).message
    (tmp_path / "later").mkdir()
    await process.volume_becomes(volume, "ready")


async def test_a_source_may_not_expose_the_platforms_own_data(process, tmp_path):
    for folder in (tmp_path, process.settings.state_dir / "volumes"):
        report = await process.volume_becomes(a_volume(source=str(folder)), "failed")
        assert "overlaps" in report.message
