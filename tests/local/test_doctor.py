"""`aliquot doctor` on machines that lack one thing or another."""

import json
import socket
import threading
import time
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from aliquot.cli.main import run
from aliquot.local.directory import DataDirectory, Remembered
from aliquot.local.doctor import engine, machine
from aliquot.runtimes.cards import nvml
from aliquot.runtimes.docker.engine import EngineFacts
from tests.runtimes.test_cards import driver  # noqa: F401
from tests.support.installation import Shell, free_port


@pytest.fixture
def doctor(tmp_path, monkeypatch, capsys):
    """Returns the exit code, and the worst finding of each check."""
    for name in ("XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in ("ALIQUOT_URL", "ALIQUOT_SERVER_URL", "ALIQUOT_DATA_DIR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/absent.sock")
    monkeypatch.setattr(machine, "PCI_DEVICES", tmp_path / "pci")
    monkeypatch.setattr(machine, "DRIVER_VERSION", tmp_path / "version")
    monkeypatch.setattr(machine, "_FULL_GIB", 0)

    def examine(*arguments):
        code = run(["doctor", "--json", *map(str, arguments)])
        findings = json.loads(capsys.readouterr().out)
        findings.sort(key=lambda finding: ["ok", "warning", "fault"].index(finding["status"]))
        return code, {finding["check"]: finding for finding in findings}

    examine.port = free_port()
    DataDirectory(tmp_path / "aliquot").remember(Remembered(port=examine.port))
    return examine


def says(finding, status, words):
    assert finding["status"] == status, finding
    assert words in f"{finding['message']} {finding['remedy']}", finding


def test_it_tells_no_card_from_no_driver_from_a_driver_that_needs_a_reboot(
    doctor, tmp_path, monkeypatch
):
    monkeypatch.setattr(nvml, "start_nvml", lambda: "Driver/library version mismatch")
    code, found = doctor()
    assert code == 0
    says(found["cards"], "warning", "--simulate-gpus")

    (card := tmp_path / "pci" / "0000:01:00.0").mkdir(parents=True)
    (card / "vendor").write_text("0x10de\n")
    (card / "class").write_text("0x030200\n")
    code, found = doctor()
    assert code == 1
    says(found["driver"], "fault", "no driver is loaded")

    (tmp_path / "version").touch()
    says(doctor()[1]["nvml"], "fault", "Reboot")


def test_it_names_an_unhealthy_card_and_unenforced_slices(doctor, driver):  # noqa: F811
    code, found = doctor()
    assert code == 0
    says(found["cards"], "ok", "2 × Tesla T4")
    says(found["slices"], "warning", "HAMi-core")
    driver.cards[1].mig = 1
    says(doctor()[1]["cards"], "fault", "Card 1: It is in MIG mode")


def test_it_names_a_port_in_use_and_a_disk_that_is_full_or_unusable(doctor, tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", doctor.port)):
        says(doctor()[1]["ports"], "fault", f"Port {doctor.port} is in use")
    monkeypatch.setattr(machine, "_LOW_GIB", 10**9)
    says(doctor()[1]["disk"], "warning", "make room")
    (tmp_path / "file").touch()
    assert machine.check_disk(tmp_path / "file" / "data").status == "fault"


def test_it_names_a_missing_engine_as_up_does(doctor, tmp_path):
    code, found = doctor("--runtime", "docker")
    assert code == 1
    says(found["engine"], "fault", "No container engine answers")
    env = {"DOCKER_HOST": f"unix://{tmp_path}/absent.sock"}
    up = ("up", "--runtime", "docker", "--data-dir", tmp_path / "new", "--port", free_port())
    assert Shell(tmp_path).refusal(*up, env=env) == found["engine"]["message"]
    assert not (tmp_path / "new").exists()


def test_it_names_cards_that_podman_has_no_cdi_file_for(
    doctor,
    driver,  # noqa: F811
    tmp_path,
    monkeypatch,
):
    async def podman():
        return EngineFacts("Podman", "5.4.0", False, True, frozenset())

    monkeypatch.setattr(engine, "ask_engine", podman)
    monkeypatch.setattr(engine, "CDI_FOLDERS", [tmp_path])
    (tmp_path / "nvidia.yaml").write_text("- name: GPU-aaaa\n")
    says(doctor("--runtime", "docker")[1]["toolkit"], "fault", "GPU-bbbb")
    (tmp_path / "nvidia.yaml").write_text("- name: GPU-aaaa\n- name: GPU-bbbb\n")
    says(doctor("--runtime", "docker")[1]["toolkit"], "ok", "CDI")


@pytest.mark.parametrize(
    ("ahead", "body", "check", "status", "words"),
    [
        (0, b"ok\n", "clock", "ok", "agrees"),
        (30, b"ok\n", "clock", "warning", "behind"),
        (-300, b"ok\n", "clock", "fault", "ahead of"),
        (0, b"<html>", "server", "fault", "not as a healthy Aliquot server"),
    ],
)
def test_it_compares_clocks_with_the_server(doctor, ahead, body, check, status, words):
    class Health(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response_only(200)
            self.send_header("Date", formatdate(time.time() + ahead, usegmt=True))
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), Health) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        _, found = doctor("--server", f"http://127.0.0.1:{server.server_port}")
    says(found[check], status, words)


def test_it_names_a_server_or_a_cluster_that_cannot_be_reached(doctor, tmp_path, monkeypatch):
    says(doctor("--server", f"http://127.0.0.1:{free_port()}")[1]["server"], "fault", "firewalls")
    monkeypatch.delenv("KUBERNETES_SERVICE_HOST", raising=False)
    monkeypatch.setenv("KUBECONFIG", str(tmp_path / "kubeconfig"))
    for content in ("", "{ not: [yaml", "just words"):
        (tmp_path / "kubeconfig").write_text(content)
        says(doctor("--kubernetes")[1]["api"], "fault", "not a usable kubeconfig")
