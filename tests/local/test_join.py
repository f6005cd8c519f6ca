"""`aliquot join` against a real `aliquot up`, each with a certificate authority of its own."""

import re
import shlex
import signal
import socket
import ssl
import subprocess
from decimal import ROUND_FLOOR, Decimal

import httpx2
import pytest

from tests.support.installation import ALIQUOT, Installation, free_port
from tests.support.waiting import wait_until


class Machine(Installation):
    def join(self, *arguments):
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*ALIQUOT, "join", *map(str, arguments)],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                env=self.shell.env,
                start_new_session=True,
            )

        def has_joined():
            assert self.process.poll() is None, self.output
            return "has joined" in self.output

        wait_until(has_joined, "`join` to be ready", timeout=120)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Installation(tmp_path_factory.mktemp("server")) as installation:
        installation.start("--listen", "127.0.0.2")
        installation.public_url = f"https://127.0.0.2:{installation.port}"
        (installation.fingerprint,) = re.findall(r"SHA-256 +(\S+)", installation.output)
        yield installation


@pytest.fixture
def machine(tmp_path):
    with Machine(tmp_path) as made:
        yield made


def test_a_machine_joins_with_one_command_and_restarts_with_none(server, machine):
    token = server.admin.clusters.create("lab").join_token
    first_time = (server.public_url, "--token", token, "--fingerprint", server.fingerprint)
    machine.join(
        *(*first_time, "--simulate-gpus", "1xT4:16GiB"),
        *("--listen", "127.0.0.3", "--port", machine.port),
    )
    assert token not in machine.output
    wait_until(lambda: server.admin.nodes.list(cluster="lab"), "its node")

    # The CLI trusts only the server's CA, and learns the gateway's from the server.
    shell = server.shell
    shell.run("start", "--name", "far", "--cluster", "lab", "--preset", "L", "--", "sleep", "600")
    assert shell.run("exec", "far", "--", "echo", "hello").stdout == "hello\n"
    link = shell.run("open", "far", "--print").stdout.strip()
    assert link.startswith("https://127.0.0.3:")
    (ca_file,) = re.findall(r"must import (\S+),", machine.output)
    browser = ssl.create_default_context(cafile=ca_file)
    assert httpx2.get(link, verify=browser, trust_env=False).status_code < 400

    assert machine.interrupt(signal.SIGTERM) == 0
    machine.join()
    wait_until(lambda: shell.run("exec", "far", "--", "true", expect=None).returncode == 0)
    findings = machine.shell.json("doctor", expect=None)
    assert {"check": "server", "status": "ok"}.items() <= findings[-2].items()
    assert "already runs" in machine.shell.refusal("join")

    machine.kill()
    machine.join(*first_time)  # as a service would, with the token that is now spent
    assert shell.json("stop", "far")["state"] == "terminated"
    shell.run("check")

    machine.interrupt()
    server.admin.clusters.revoke("lab")
    assert "no longer knows this machine" in machine.shell.refusal("join")
    machine.join("--token", server.admin.clusters.rotate("lab").join_token)
    assert shell.run("run", "--cluster", "lab", "--", "echo", "back").stdout == "back\n"


def test_a_join_that_cannot_work_is_refused_in_a_sentence_and_spends_no_token(server, machine):
    token = server.admin.clusters.create("spare").join_token
    url, pinned = server.public_url, ("--fingerprint", server.fingerprint, "--port", machine.port)

    def refusal(*arguments):
        return machine.shell.refusal("join", *arguments)

    assert "has not joined yet" in refusal()
    assert f"--fingerprint {server.fingerprint}" in refusal(url, "--token", token)
    assert "not the one given" in refusal(url, "--token", token, "--fingerprint", "00" * 32)
    assert "Give --token" in refusal(url, *pinned)
    assert "token" in refusal(url, "--token", "aqj_wrong", *pinned)
    assert "belongs to `aliquot up`" in refusal(url, "--data-dir", server.data_dir)
    assert "Cannot reach" in refusal(f"http://127.0.0.1:{free_port()}", "--token", token)
    with socket.create_server(("127.0.0.1", machine.port)):
        assert "is in use" in refusal(url, "--token", token, *pinned)
    machine.join(url, "--token", token, *pinned)
    wait_until(lambda: server.admin.nodes.list(cluster="spare"), "its node")


def test_operator_and_gateway_run_alone_from_their_settings(server, machine):
    assert machine.shell.refusal("operator").startswith("ALIQUOT_")
    env = machine.shell.env | {
        "ALIQUOT_SERVER_URL": server.url,
        "ALIQUOT_STATE_DIR": str(machine.data_dir),
        "ALIQUOT_JOIN_TOKEN": server.admin.clusters.create("parts").join_token,
        "ALIQUOT_GATEWAY_PORT": str(machine.port),
    }
    programs = [subprocess.Popen([*ALIQUOT, name], env=env) for name in ("operator", "gateway")]
    wait_until(
        lambda: any(c.name == "parts" and c.gateway_url for c in server.admin.clusters.list())
    )
    wait_until(lambda: server.admin.nodes.list(cluster="parts"), "its node")
    done = server.shell.run("run", "--cluster", "parts", "--preset", "cpu", "--", "echo", "hello")
    assert done.stdout == "hello\n"
    for program in programs:
        program.terminate()
        assert program.wait(30) == 0


def test_two_real_clusters_share_a_volume_and_one_is_cut_off_and_given_new_keys(server, machine):
    def join_with(cluster):
        command = shlex.split(cluster.join_command)[2:]
        machine.join(*command, "--simulate-gpus", "1xT4:16GiB", "--port", machine.port)

    admin, shell = server.admin, server.shell
    join_with(admin.clusters.create("east"))
    wait_until(lambda: admin.nodes.list(cluster="east"), "its node")
    shell.run("volume", "create", "data", "--size", "1GiB", "--cluster", "local")
    fill = "mkdir data/a && echo kept > data/a/note && chmod 600 data/a/note"
    shell.run("run", "--preset", "cpu", "--volume", "data", "--", "sh", "-c", fill)
    assert shell.json("volume", "copy", "data", "twin", "--cluster", "east")["cluster"] == "east"

    admin.offerings.update("T4", rate="3600")
    script = "cat twin/a/note; stat -c %a twin/a/note; until [ -e $FLAG ]; do sleep 0.1; done"
    flag = machine.folder / "flag"
    job = admin.sessions.run(
        ["sh", "-c", script], preset="S", volumes=["twin"], env={"FLAG": str(flag)}
    )
    assert admin.sessions.wait(job).cluster == "east"

    machine.kill()
    assert (
        shell.run("run", "--preset", "cpu", "--cluster", "local", "--", "echo", "on").stdout
        == "on\n"
    )
    assert admin.sessions.get(job).state == "running"
    (key_file,) = machine.folder.rglob("operator.key")
    old_key = key_file.read_text()
    join_with(admin.clusters.rotate("east"))
    assert key_file.read_text() != old_key
    assert admin.sessions.get(job).state == "running"

    flag.touch()
    ended = admin.sessions.wait(job, "terminated")
    assert (ended.runs, ended.exit_code) == (1, 0)
    assert Decimal(ended.cost) == (Decimal(str(ended.running_seconds)) / 16).quantize(
        Decimal("0.000001"), ROUND_FLOOR
    )
    assert b"".join(admin.sessions.streams(job).logs()).split() == [b"kept", b"600"]
    shell.run("check")
