"""The SSH port by itself. tests/ssh has what users do with it."""

import contextlib
import socket
import subprocess

import asyncssh
import pytest

from aliquot.gateway.ssh.listener import MAX_SIGNING_IN
from aliquot.gateway.ssh.logins import MAX_KEYS_TRIED
from aliquot.model.ssh_keys import read_public_keys
from tests.ssh.laptop import make_key, needs_openssh
from tests.support.waiting import wait_until

pytestmark = needs_openssh


@pytest.fixture
def ssh(rig, tmp_path):
    key = make_key(tmp_path / "key")
    fingerprint = read_public_keys(key.read_text())[0].fingerprint

    def run_in(run, command, stdin=b"", terminal="-T"):
        rig.server.ssh_keys[run.user_id] = {fingerprint: "ssh-000000000000"}
        rig.announce()
        options = ["-F/dev/null", "-oUserKnownHostsFile=/dev/null", "-oStrictHostKeyChecking=no"]
        where = [f"-p{rig.ssh_port}", f"-i{key.with_suffix('')}", f"{run.session_id}@127.0.0.1"]
        argv = ["ssh", terminal, *options, *where, command]
        return subprocess.run(argv, input=stdin, capture_output=True, check=True)

    return run_in


def test_input_is_typing_and_a_command_alone_is_not(rig, ssh):
    quiet, typed = rig.start("sleep", "60"), rig.start("sleep", "60")
    ssh(quiet, "true")
    assert ssh(typed, "cat", b"x").stdout == b"x"
    wait_until(lambda: rig.typed_in(typed))
    assert not rig.typed_in(quiet)


def test_only_a_terminal_is_shown_the_warning_that_a_pause_is_near(rig, ssh):
    run = rig.start("sleep", "60")
    rig.route(run, warnings=["It is idle."])
    assert b"It is idle.\r\n" in ssh(run, "head -n 1", b"x\n", "-tt").stderr
    assert b"idle" not in ssh(run, "true").stderr


async def test_a_connection_may_try_only_so_many_keys(rig):
    keys = [asyncssh.generate_private_key("ssh-ed25519") for _ in range(MAX_KEYS_TRIED + 1)]
    options = {"username": "a", "known_hosts": None, "config": None, "agent_path": None}
    for offered, words in ((keys[1:], "Permission denied"), (keys, "keys were tried")):
        with pytest.raises(asyncssh.PermissionDenied, match=words):
            await asyncssh.connect("127.0.0.1", rig.ssh_port, client_keys=offered, **options)


def test_connections_that_never_sign_in_keep_nobody_out_and_leave_nothing_open(rig, sleeper, ssh):
    ssh(sleeper, "true")
    before = rig.open_files()
    with contextlib.ExitStack() as stack:
        for words in (b"GET / HTTP/1.1\r\nHost: a\r\n\r\n", b"SSH-2.0-x\r\n" + b"\xff" * 99, b"a"):
            stack.enter_context(socket.create_connection(("127.0.0.1", rig.ssh_port))).send(words)
        for _ in range(MAX_SIGNING_IN + 20):
            stack.enter_context(socket.create_connection(("127.0.0.1", rig.ssh_port)))
        assert ssh(sleeper, "echo in").stdout == b"in\n"
    wait_until(lambda: rig.open_files() <= before, "the descriptors to be closed")
