"""The commands that go through the gateway, against a real `aliquot up`."""

import json
import os
import select
import signal
import subprocess
import termios

import httpx2
import pytest

from tests.gateway.rig import APP
from tests.support.installation import TWO_CARDS, Installation
from tests.support.waiting import wait_until


@pytest.fixture(scope="module")
def shell(tmp_path_factory):
    with Installation(tmp_path_factory.mktemp("up")) as installation:
        shell = installation.start(*TWO_CARDS).shell
        shell.run("start", "--name", "web", "--preset", "S", "--", *APP)
        yield shell


def launch(shell, *arguments, **options):
    return subprocess.Popen([*shell.command, *arguments], env=shell.env, **options)


def test_exec_forwards_input_and_exits_with_the_commands_code(shell):
    script = 'tr a-z A-Z; echo "$WHO" >&2; exit 5'
    done = shell.run("exec", "web", "-e", "WHO=a=b", "--", "sh", "-c", script, stdin="hi", expect=5)
    assert (done.stdout, done.stderr) == ("HI", "a=b\n")
    assert shell.json("exec", "web", "--", "echo", "--json") == {
        "exit_code": 0,
        "stdout": "--json\n",
        "stderr": "",
    }
    assert shell.run("exec", "-it", "web", "--", "tty").stdout.startswith("/dev/pts/")


def test_a_shell_in_a_terminal_takes_ctrl_c_and_leaves_the_terminal_as_it_was(shell):
    keyboard, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (31, 101))
    before, screen = termios.tcgetattr(terminal), bytearray()

    def type_and_see(keys, wanted):
        def shows():
            while select.select([keyboard], [], [], 0)[0]:
                screen.extend(os.read(keyboard, 4096))
            return wanted in screen

        os.write(keyboard, keys)
        wait_until(shows, repr(wanted), timeout=30)

    with launch(shell, "shell", "web", stdin=terminal, stdout=terminal, stderr=terminal) as process:
        try:
            type_and_see(b"sh -c 'stty size; exec sleep 100'\n", b"31 101")
            type_and_see(b"\x03", b"^C")
            os.write(keyboard, b"exit 4\n")
            assert process.wait(30) == 4
        finally:
            process.kill()
    assert termios.tcgetattr(terminal) == before
    os.close(keyboard)
    os.close(terminal)


def test_cp_copies_folders_both_ways(shell):
    (shell.home / "notes").mkdir()
    (shell.home / "notes" / "a:b").write_text("kept")
    shell.run("cp", "notes", "web:")
    shell.run("cp", "web:notes/a:b", "./c:d")
    assert (shell.home / "c:d").read_text() == "kept"
    assert "SESSION:PATH" in shell.refusal("cp", "notes", "elsewhere")
    assert "absent: No such file" in shell.refusal("cp", "web:absent", ".")


def test_logs_outlive_the_run_and_exec_does_not(shell):
    shell.run("run", "--detach", "--name", "job", "--preset", "S", "--", "echo", "said")
    assert shell.run("logs", "job", "-f").stdout == "said\n"
    wait_until(lambda: shell.json("show", "job")["state"] == "terminated")
    assert shell.json("logs", "job") == {"log": "said\n"}
    assert "job" in shell.refusal("exec", "job", "--", "true")


def test_open_prints_its_link_where_there_is_no_browser(shell):
    link = shell.run(
        "open", "web", env={"DISPLAY": "", "WAYLAND_DISPLAY": "", "BROWSER": ""}
    ).stdout
    assert "/_aliquot/open?ticket=" in link
    assert shell.run("open", "web", env={"BROWSER": "/bin/echo"}).stderr.startswith("Opened")


def test_a_tunnel_serves_until_ctrl_c(shell):
    with launch(shell, "open", "web", "--tunnel", "--json", stdout=subprocess.PIPE) as process:
        try:
            link = json.loads(b"".join(iter(process.stdout.readline, b"}\n")) + b"}")["link"]
            with httpx2.Client(follow_redirects=True) as browser:
                wait_until(lambda: browser.get(link).is_success, "the app")
                process.send_signal(signal.SIGINT)
                assert process.wait(30) == 0
        finally:
            process.kill()
