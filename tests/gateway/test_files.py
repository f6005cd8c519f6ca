import io
import os
import random
from pathlib import Path

import pytest

from aliquot.model.errors import InvalidError, NotFoundError
from tests.gateway.rig import MIB
from tests.support.waiting import wait_until


@pytest.fixture
def streams(rig, sleeper):
    return rig.streams(sleeper)


@pytest.fixture(scope="module")
def home(rig, sleeper):
    said = io.BytesIO()
    rig.streams(sleeper).exec(["sh", "-c", 'printf %s "$HOME"'], stdout=said)
    return Path(said.getvalue().decode())


def contents(folder):
    def describe(path):
        if path.is_symlink():
            return path.readlink()
        status = path.stat()
        return status.st_mode, int(status.st_mtime), path.is_file() and path.read_bytes()

    return {path.relative_to(folder): describe(path) for path in folder.rglob("*")}


def test_a_folder_goes_in_and_comes_back_with_names_modes_times_and_links(streams, home, tmp_path):
    project = tmp_path / "project"
    (project / "deep" / ("long" * 50) / "empty").mkdir(parents=True)
    for name, mode in {"run.sh": 0o755, "王 芳\n-x": 0o600, os.fsdecode(b"\xff"): 0o444}.items():
        (project / "deep" / name).write_bytes(os.fsencode(name) * 1000)
        (project / "deep" / name).chmod(mode)
        os.utime(project / "deep" / name, (1e9, 1e9))
    (project / "link").symlink_to("deep/run.sh")
    (project / "dangling").symlink_to("/nowhere")
    streams.upload(project)
    assert contents(home / "project") == contents(project)
    streams.download("~/project", tmp_path / "back")
    assert contents(tmp_path / "back") == contents(project)


def test_destinations_mean_what_they_mean_to_docker_cp(streams, home, tmp_path):
    (tmp_path / "dir").mkdir()
    (tmp_path / "dir" / "f").write_text("1")
    streams.upload(tmp_path / "dir", "new & odd?")
    streams.upload(tmp_path / "dir", "new & odd?")
    streams.upload(tmp_path / "dir" / "f", "new & odd?/renamed")
    streams.upload(f"{tmp_path}/dir/.", str(home / "new & odd?" / "dir"))
    assert sorted(map(str, contents(home / "new & odd?"))) == ["dir", "dir/f", "f", "renamed"]
    streams.download("new & odd?/.", tmp_path / "dir")
    assert contents(tmp_path / "dir").keys() == contents(home / "new & odd?").keys()


def test_what_cannot_be_copied_is_refused_with_its_cause(streams, tmp_path):
    (tmp_path / "big").write_bytes(bytes(30 * MIB))
    with pytest.raises(NotFoundError, match=r"^Cannot copy absent: No such file or directory\.$"):
        streams.download("absent", tmp_path)
    with pytest.raises(NotFoundError, match="absent"):
        streams.upload(tmp_path / "absent")
    with pytest.raises(InvalidError, match="There is no folder absent/"):
        streams.upload(tmp_path / "big", "absent/")
    with pytest.raises(InvalidError, match="neither a file nor a folder"):
        streams.download("/dev/zero", tmp_path)
    with pytest.raises(InvalidError, match="folder onto the file"):
        streams.download("~", tmp_path / "big")
    with pytest.raises(InvalidError, match="NUL"):
        streams.download("a\0", tmp_path)


def test_a_large_file_travels_both_ways_with_flat_memory(rig, streams, home, tmp_path):
    data = random.Random(4).randbytes(64 * MIB)
    (tmp_path / "large").write_bytes(data)
    with rig.flat_memory():
        streams.upload(tmp_path / "large")
        streams.download("large", tmp_path / "back")
    assert (tmp_path / "back").read_bytes() == data
    (home / "large").unlink()


def test_an_interrupted_upload_leaves_the_good_file_and_nothing_else(streams, home, tmp_path):
    folder = home / "interrupted"
    folder.mkdir()
    (folder / "model").write_text("good")
    (tmp_path / "model").write_bytes(bytes(20 * MIB))

    def interrupt(sent):
        if sent > 5 * MIB:
            wait_until(lambda: len(contents(folder)) == 2, "the copy to begin")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        streams.upload(tmp_path / "model", "interrupted", progress=interrupt)
    wait_until(lambda: len(list(folder.iterdir())) == 1, "the half file to go", timeout=10)
    assert (folder / "model").read_text() == "good"


def test_modules_in_the_sessions_folder_do_not_confuse_a_copy(streams, home, tmp_path):
    (home / "tarfile.py").write_text("raise SystemExit(9)")
    streams.download("tarfile.py", tmp_path)
    assert (tmp_path / "tarfile.py").read_text() == "raise SystemExit(9)"


def test_an_image_without_python_is_told_so(rig, tmp_path):
    run = rig.start("/bin/sleep", "60", env={"PATH": "/nowhere"})
    with pytest.raises(InvalidError, match="needs python3"):
        rig.streams(run).download("file", tmp_path)
