"""`aliquot up` as a program: what it makes, remembers and says."""

import contextlib
import json
import socket
import stat

import psutil
import pytest

from aliquot.runtimes.cards.machine import has_real_cards
from tests.e2e.actions import finished, log_of
from tests.support.installation import TWO_CARDS, Installation, hold_port


def gateway_port(installation):
    return int(installation.admin.clusters.list()[0].gateway_url.rpartition(":")[2])


def test_the_first_start_makes_a_private_installation_that_is_ready_to_use(installation):
    installation.data_dir.mkdir(mode=0o755)
    # The children must not take these for the real ones.
    for name in ("aiohttp.py", "aliquot.py", "json.py"):
        (installation.shell.home / name).write_text("raise SystemExit('imported from the folder')")

    admin = installation.start(*TWO_CARDS).admin

    assert stat.S_IMODE(installation.data_dir.stat().st_mode) == 0o700
    assert stat.S_IMODE((installation.data_dir / "admin.key").stat().st_mode) == 0o600
    assert [(offering.name, offering.rate) for offering in admin.offerings.list()] == [
        ("A100", "1")
    ]
    assert admin.credits.wallet().available == "1000"
    assert log_of(admin, finished(admin, ["echo", "hello"])) == "hello\n"

    said = installation.output
    assert said.startswith(f"Aliquot is ready at http://127.0.0.1:{installation.port}\n")
    for words in ("2 × A100 with 80 GiB (simulated)", "unenforced", "--trust-users"):
        assert words in said
    assert said.endswith("pauses them first.\n"), "nothing is logged in ordinary use"

    programs = installation.programs()
    assert set(programs) == {"server", "operator", "gateway"}
    secrets = [path.read_text().strip() for path in installation.data_dir.glob("**/*.key")]
    secrets.append(programs["operator"].environ()["ALIQUOT_JOIN_TOKEN"])
    for process in programs.values():
        assert not any(secret in " ".join(process.cmdline()) + said for secret in secrets)
        listening = [c for c in process.net_connections() if c.status == psutil.CONN_LISTEN]
        assert {connection.laddr.ip for connection in listening} <= {"127.0.0.1"}

    again = installation.shell.refusal("up", "--data-dir", installation.data_dir)
    assert f"already runs in {installation.data_dir} (process {installation.process.pid})" in again


def test_a_restart_remembers_cards_and_ports_but_not_who_was_let_in(installation):
    installation.start("--simulate-gpus", "4xT4:16GiB", "--cards", "1-2", "--trust-users")
    key, port = installation.admin.credentials.key, gateway_port(installation)
    installation.interrupt()
    assert "No session was left running" in installation.output

    admin = installation.start(port=False).admin

    assert installation.url.endswith(f":{installation.port}")
    assert (admin.credentials.key, gateway_port(installation)) == (key, port)
    assert [card.index for card in admin.nodes.list()[0].cards] == [1, 2]
    assert admin.credits.wallet().available == "1000"
    assert admin.clusters.list()[0].admins_only
    assert "The last start had --trust-users" in installation.output

    installation.interrupt()
    with socket.create_server(("127.0.0.1", port)):
        installation.start("--cards", "all")
    assert len(installation.admin.nodes.list()[0].cards) == 4
    assert f"the gateway moves to {gateway_port(installation)}" in installation.output


def test_with_no_cards_it_says_so_and_runs_cpu_sessions(installation):
    if has_real_cards():
        pytest.skip("this machine has cards")

    installation.start()

    assert "CPU-only" in installation.output
    assert "aliquot start --preset cpu" in installation.output
    assert installation.shell.run("run", "--", "echo", "hello").stdout == "hello\n"


def adjacent_free_ports():
    while True:
        first = hold_port()
        with contextlib.suppress(OSError):
            return first, hold_port(first.getsockname()[1] + 1)
        first.close()


def test_two_run_side_by_side_on_adjacent_ports_and_down_ends_only_one(tmp_path):
    ports = adjacent_free_ports()
    with (
        Installation(tmp_path / "one", held_port=ports[0]) as one,
        Installation(tmp_path / "two", held_port=ports[1]) as two,
    ):
        two.shell = one.shell
        one.start(*TWO_CARDS)
        two.start("--simulate-gpus", "1xT4:16GiB")

        def run_in(installation):
            chosen = {"ALIQUOT_DATA_DIR": str(installation.data_dir)}
            return one.shell.run("run", "--", "pwd", env=chosen).stdout

        assert run_in(one).startswith(f"{one.data_dir}/")
        assert run_in(two).startswith(f"{two.data_dir}/")
        assert "--data-dir" in one.shell.refusal("down")

        one.shell.run("down", "--data-dir", two.data_dir)

        assert two.process.wait(10) == 0
        assert run_in(one).startswith(f"{one.data_dir}/")
        one.shell.run("down")
        assert one.process.wait(10) == 0


def test_a_postgresql_installation_is_remembered_and_never_swapped_for_an_empty_database(
    installation, postgres_url
):
    installation.start(*TWO_CARDS, "--database", postgres_url)
    job = finished(installation.admin, ["true"])
    installation.kill()

    assert installation.start().admin.sessions.get(job).exit_code == 0
    assert not list(installation.data_dir.glob("*.db"))
    for name in ("operator", "gateway"):
        assert postgres_url not in installation.programs()[name].environ().values()
    installation.interrupt()

    up = ("up", "--port", installation.port, "--data-dir")
    other = installation.folder / "other"
    assert "another" in installation.shell.refusal(*up, other, "--database", postgres_url)
    assert not other.exists()

    remembered = installation.data_dir / "up.json"
    assert json.loads(remembered.read_text())["database"] == postgres_url
    assert stat.S_IMODE(remembered.stat().st_mode) == 0o600
    remembered.unlink()
    assert "this database is empty" in installation.shell.refusal(*up, installation.data_dir)
