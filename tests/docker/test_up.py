"""`aliquot up --runtime docker`, used as its users do."""

import pytest

from tests.e2e.actions import assert_an_upload_serves_an_array_and_its_retries
from tests.support.podman import docker_installation

pytestmark = pytest.mark.podman


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    with docker_installation(tmp_path_factory.mktemp("up")) as installation:
        yield installation


@pytest.fixture(scope="module")
def ada(machine):
    """An ordinary user: nobody has said --trust-users."""
    return machine.shell_of(machine.add_user("ada@example.org"))


def test_a_job_streams_its_output_and_a_bad_start_is_explained_and_free(ada):
    done = ada.run("run", "--preset", "L", "--", "sh", "-c", "id -un; exit 3", expect=3)
    assert done.stdout == "ada\n"
    before = ada.json("wallet")
    done = ada.run("run", "--preset", "L", "--", "no-such-program", expect=None)
    assert done.returncode != 0
    assert "The image has no program named no-such-program." in done.stderr
    assert ada.json("wallet") == before


def test_a_session_keeps_its_files_and_outlives_the_platform(machine, ada):
    ada.run("start", "--name", "work", "--preset", "L", "--", "sleep", "600")
    (ada.home / "data.bin").write_bytes(bytes(range(256)) * 4096)
    ada.run("cp", "data.bin", "work:")
    ada.run("pause", "work")
    ada.run("resume", "work")
    machine.kill()
    machine.start()
    assert ada.run("exec", "work", "--", "wc", "-c", "data.bin").stdout == "1048576 data.bin\n"
    stopped = ada.json("stop", "work")
    assert float(stopped["cost"]) == pytest.approx(stopped["running_seconds"] / 4 / 3600, abs=3e-6)
    assert stopped["running_seconds"] > 0
    machine.shell.run("check")


def test_an_uploaded_folder_serves_an_array_and_its_retries(machine, tmp_path):
    user = machine.add_user("uploader@example.org")
    assert_an_upload_serves_an_array_and_its_retries(user, tmp_path, preset="L")


def test_the_doctor_finds_the_engine_the_firewall_and_the_server(machine):
    done = machine.shell.json("doctor", "--data-dir", machine.data_dir, expect=None)
    found = {finding["check"]: finding for finding in done}
    assert found["engine"]["message"].startswith("Podman ")
    for check in ("engine", "firewall", "cards", "ports", "server", "clock"):
        assert found[check]["status"] == "ok", found[check]
