"""What a session is like inside its container, and the limits that hold there."""

import os
import sys
import sysconfig
import zipfile

import pytest

from aliquot.runtimes.interface import Member, TerminalSize
from tests.support.podman import CONFINEMENT, assert_confined
from tests.support.runs import mount_of
from tests.support.runtimes import read_until

pytestmark = pytest.mark.podman


async def borrowing_our_packages(docker):
    """The test image has only the standard library, so it gets this machine's packages."""
    version = await docker.job("python3 -V")
    if not version.startswith("Python {}.{}.".format(*sys.version_info)):
        pytest.skip(f"The test image has {version.strip()}, and the tests another.")
    sources = {
        "site": sysconfig.get_path("purelib"),
        "lib": f"/usr/lib/{sysconfig.get_config_var('MULTIARCH')}",
    }
    mounts = [mount_of(await docker.volume())]
    for name, source in sources.items():
        mounts.append(mount_of(await docker.volume(source=source), name, read_only=True))
    env = {"PYTHONPATH": "/home/user/site", "LD_LIBRARY_PATH": "/home/user/lib"}
    return {"mounts": mounts, "env": env}


async def test_an_image_built_for_root_runs_as_a_named_user_within_its_limits(docker):
    member = docker.member(memory_mib=300, cpu_milli=250)
    assert_confined(await docker.job(CONFINEMENT, members=[member]))


async def test_running_out_of_memory_ends_with_that_cause_in_plain_words(docker):
    script = "data = b'x' * 300 * 2**20"
    spec = await docker.start("python3", "-c", script, members=[docker.member(memory_mib=100)])
    report = await docker.ended(spec)
    assert report.cause == "out_of_memory"
    assert report.message == "It ran out of memory: its limit is 100 MiB."


async def test_a_stop_gives_the_grace_to_a_program_under_a_shell_that_dies_at_once(docker):
    inner = "trap 'sleep 0.5; echo saved; exit' TERM; echo ready; while :; do sleep 0.1; done"
    spec = await docker.shell(f'sh -c "{inner}"; echo not reached')
    report = await docker.stop(spec)
    assert (report.cause, report.members[0].exit_code) == ("stopped", 143)
    assert (await docker.log(spec)).endswith("saved\n")


async def test_a_missing_folder_or_jupyterlab_fails_the_start_at_no_cost(docker):
    nowhere = await docker.start("true", workdir="nowhere")
    notebook = await docker.start()
    for spec, words in (
        (nowhere, "/home/user/nowhere does not exist"),
        (notebook, "no JupyterLab"),
    ):
        report = await docker.ended(spec)
        assert (report.cause, report.running_ms) == ("start_failed", 0)
        assert words in report.message


async def test_a_read_only_folder_cannot_be_written_and_is_never_re_owned(docker, tmp_path):
    (folder := tmp_path / "data set").mkdir()
    (folder / "table").write_text("rows\n")
    folder.chmod(0o777)
    home = await docker.volume()
    volume = await docker.volume(source=str(folder))
    mounts = [mount_of(home), mount_of(volume, "data", read_only=True)]
    output = await docker.job("cat data/table; ! touch data/new", mounts=mounts)
    assert output == "rows\ntouch: data/new: Read-only file system\n"
    await docker.job("touch data/new", mounts=[mount_of(home), mount_of(volume, "data")])
    assert {path.stat().st_uid for path in (folder, folder / "table")} == {os.geteuid()}
    assert await docker.job("ls", mounts=[mount_of(home)]) == ""


async def test_a_volume_never_hides_the_users_own_files(docker):
    home = mount_of(await docker.volume())
    await docker.job("mkdir data; touch data/mine", mounts=[home])
    spec = await docker.start("true", mounts=[home, mount_of(await docker.volume(), "data")])
    report = await docker.ended(spec)
    assert report.cause == "start_failed"
    assert "cannot appear at ~/data" in report.message


async def test_a_home_that_the_process_runtime_filled_stays_usable(docker):
    volume = await docker.volume()
    (docker.settings.state_dir / "volumes" / volume.id / "note").touch(0o600)
    assert await docker.job("echo more >> note; cat note", mounts=[mount_of(volume)]) == "more\n"


async def test_pip_installs_into_the_home_and_the_next_run_has_it(docker):
    borrowed = await borrowing_our_packages(docker)
    home = docker.settings.state_dir / "volumes" / borrowed["mounts"][0].volume_id
    with zipfile.ZipFile(home / "tiny-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("tiny.py", "")
        wheel.writestr("tiny-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1")
        wheel.writestr("tiny-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr("tiny-1.dist-info/RECORD", "")
    await docker.job("python3 -m pip install --no-index --no-deps *.whl", **borrowed)
    show = "python3 -c 'import tiny; print(tiny.__file__)'"
    assert (await docker.job(show, mounts=borrowed["mounts"][:1])).startswith("/home/user/.local/")


async def test_a_notebook_counts_as_running_once_jupyterlab_answers(docker):
    spec = await docker.start(**await borrowing_our_packages(docker))
    await docker.running(spec)
    reader, writer = await docker.access.dial(Member(spec.id))
    writer.write(f"GET /api/status?token={spec.app_secret} HTTP/1.0\r\n\r\n".encode())
    assert b" 200 " in await reader.readline()
    writer.close()
    assert (await docker.stop(spec)).cause == "stopped"
    assert spec.app_secret not in await docker.log(spec)


async def test_a_port_that_listens_only_on_loopback_is_reached(docker):
    script = (
        "import socket; server = socket.create_server(('127.0.0.1', 6006)); print('ready')\n"
        "caller = server.accept()[0]; caller.sendall(caller.makefile('rb').read().upper())"
    )
    spec = await docker.shell('python3 -c "$SCRIPT"; sleep 600', env={"SCRIPT": script})
    reader, writer = await docker.access.dial(Member(spec.id), 6006)
    writer.write(b"hello")
    writer.write_eof()
    assert await reader.read() == b"HELLO"
    writer.close()


async def test_the_engines_detach_keys_reach_the_program(docker):
    spec = await docker.sleeper()
    script = "stty raw -echo; echo ready; head -c 1 | od -An -to1; head -c 1 | od -An -to1"
    command = await docker.access.exec(
        Member(spec.id), ["sh", "-c", script], terminal=TerminalSize(24, 80)
    )
    await read_until(command.read_output, b"ready")
    for key, octal in ((b"\x10", b"020"), (b"\x11", b"021")):
        await command.write(key)
        await read_until(command.read_output, octal)
    assert await command.wait() == 0
    await command.close()


async def test_a_command_that_stops_reading_loses_none_of_its_output(docker):
    spec = await docker.sleeper()
    result = await docker.execute(spec, "head", "-n", "1", stdin=b"line\n" * 1_000_000)
    assert result[:2] == (0, b"line\n")
