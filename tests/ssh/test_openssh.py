"""Real OpenSSH, through a real `aliquot up`."""

import os
import shlex
import socket
import subprocess
from pathlib import Path

import pexpect
import psutil
import pytest

from tests.gateway.rig import free_ports
from tests.ssh import journey
from tests.ssh.laptop import Laptop, make_key, needs_openssh
from tests.support.installation import TWO_CARDS, is_alive
from tests.support.waiting import wait_until

pytestmark = needs_openssh

WHICH = "echo $ALIQUOT_SESSION_ID"


def direct(laptop, client, user, *command, key="keys/work"):
    """With neither our settings nor our proxy."""
    (gateway,) = client.ssh_keys.settings().gateways
    known = laptop.home / "known"
    known.write_text(f"[{gateway.host}]:{gateway.port} {gateway.host_key}\n")
    options = ["-p", gateway.port, "-i", key, f"-oUserKnownHostsFile={known}"]
    return "ssh", *options, "-oIdentitiesOnly=yes", f"{user}@{gateway.host}", *command


def test_the_gateways_own_address_takes_a_sessions_name_as_the_user(laptop, ada, host):
    session = ada.sessions.get(host.removesuffix(".aliquot"))
    assert laptop.text(*direct(laptop, ada, session.name, WHICH)).strip() == session.id


def test_a_key_that_is_not_registered_is_refused(laptop, ada, host):
    make_key(laptop.home / "keys" / "other")
    command = direct(laptop, ada, host.removesuffix(".aliquot"), "true", key="keys/other")
    assert "Permission denied (publickey)" in laptop.refusal(*command)


def test_a_key_opens_only_its_users_sessions_even_an_admins(lab, laptop, ada, host):
    theirs = Laptop(lab.shell_of(lab.admin))
    session = ada.sessions.get(host.removesuffix(".aliquot"))

    assert "You have no session" in theirs.refusal("ssh", f"{session.id}.aliquot", "true")
    assert "You have no session" in theirs.refusal(*direct(theirs, ada, session.name, "true"))
    assert "Permission denied" in theirs.refusal(*direct(theirs, ada, session.id, "true"))
    theirs.config.write_text(laptop.config.read_text().replace(f"{laptop.home}/keys", "keys"))
    assert "Permission denied" in theirs.refusal("ssh", host, "true")
    laptop.run("ssh", "-i", theirs.home / "keys" / "work", host, "true")  # it goes on to hers


def test_two_users_may_have_one_key_and_one_session_name(lab, new_user, start):
    first, second = new_user(), new_user()
    laptop = Laptop(lab.shell_of(first))
    second.ssh_keys.add(laptop.key["public_key"])
    mine, theirs = start(first, "same"), start(second, "same")

    assert laptop.text("ssh", "same.aliquot", WHICH).strip() == mine.id
    assert "session's id" in laptop.refusal(*direct(laptop, first, "same", "true"))
    assert laptop.text(*direct(laptop, first, theirs.id, WHICH)).strip() == theirs.id


def test_a_paused_or_unknown_session_says_what_to_do(laptop, ada, start):
    session = start(ada, "resting")
    with laptop.running("ssh", "-N", "resting.aliquot") as left_open:
        wait_until(lambda: ada.ssh_keys.list()[0].last_used_at, "the login")
        laptop.run("ssh", "resting.aliquot", "true")
        ada.sessions.wait(ada.sessions.pause(session), "paused")
        assert left_open.wait(30) == 255
        assert b"aliquot resume resting" in left_open.stderr.read()

    assert "aliquot resume resting" in laptop.refusal("ssh", "resting.aliquot")
    assert "aliquot resume resting" in laptop.refusal(*direct(laptop, ada, "resting", "true"))
    assert "`aliquot ps` lists yours" in laptop.refusal("scp", "typo.aliquot:a", "b")
    assert "--resume" in laptop.shell.refusal("ssh", "resting")

    done = laptop.shell.run("ssh", "--resume", "resting", "--", "-F", os.devnull, WHICH)
    assert done.stdout.strip() == session.id


@pytest.mark.parametrize("ending", ["remove the key", "disable the user"])
def test_access_that_ends_cuts_the_connection_and_its_command(lab, new_user, start, ending):
    user = new_user()
    laptop, email = Laptop(lab.shell_of(user)), user.me().email
    start(user, "work")
    with laptop.running("ssh", "work.aliquot", "echo $$; exec sleep 600") as ssh:
        command = psutil.Process(int(ssh.stdout.readline()))
        if ending == "remove the key":
            laptop.shell.run("ssh-key", "remove", laptop.key["fingerprint"])
        else:
            lab.admin.users.update(email, disabled=True)
        assert ssh.wait(30) != 0
    wait_until(lambda: not is_alive(command), "the command to end")
    laptop.refusal("ssh", "work.aliquot", "true")

    def actions():
        return {entry.action for entry in lab.admin.audit.list(actor=email)}

    wait_until(lambda: {"ssh_key.add", "session.ssh"} <= actions(), "the audit rows")


def test_a_terminal_follows_the_window_and_takes_ctrl_c(laptop, host):
    program, *arguments = laptop.command("ssh", host)
    with pexpect.spawn(program, arguments, dimensions=(31, 101), env={"TERM": "vt100"}) as shell:
        shell.sendline("echo $TERM $(stty size)")
        shell.expect_exact("vt100 31 101")
        shell.setwinsize(40, 120)
        shell.sendline("until stty size | grep 40; do sleep 0.1; done; sh -c 'echo w$?; exec cat'")
        shell.expect_exact("w0")
        shell.sendintr()
        shell.expect_exact("^C")
        shell.sendline("exit $?")
        shell.expect(pexpect.EOF)
    assert shell.exitstatus == 130


def test_variables_that_choose_cards_cannot_be_sent(laptop, host):
    sent = "-oSetEnv=COLOUR=red CUDA_VISIBLE_DEVICES=7"
    assert laptop.text("ssh", sent, host, "echo $COLOUR,$CUDA_VISIBLE_DEVICES") == "red,\n"


def test_sftp_manages_files_and_names_what_fails(laptop, host):
    (laptop.home / "note").write_text("0123456789")
    (laptop.home / "part").write_text("01234")
    steps = "mkdir box\ncd box\nput part a\nreput note a\nchmod 640 a\nln -s a soft\nln a hard\n"
    steps += "df\n-get missing\n-rmdir ../box\nget soft whole\nrm soft\nls -l\n"
    done = laptop.run("sftp", "-b", "-", host, stdin=steps.encode())

    assert (laptop.home / "whole").read_text() == "0123456789"
    listed = done.stdout.decode().rpartition("ls -l\n")[2].splitlines()
    assert [(line.split()[0], line.split()[-1]) for line in listed] == [
        ("-rw-r-----", "a"),
        ("-rw-r-----", "hard"),
    ]
    assert b"not found" in done.stderr
    assert b"rmdir" in done.stderr


@pytest.mark.parametrize("protocol", ["-O", "-s"])
def test_scp_expands_wildcards_replaces_files_and_reports_failures(laptop, host, protocol):
    there, here = f"wild{protocol}", laptop.home / f"wild{protocol}"
    here.mkdir()
    laptop.run("ssh", host, f"mkdir {there}; cd {there}; echo longer | tee a.csv b.csv c.txt")
    (laptop.home / "short").write_text("s")

    laptop.run("scp", protocol, "short", f"{host}:{there}/a.csv")
    laptop.run("scp", protocol, f"{host}:~/{there}/*.csv", here)

    assert {it.name: it.read_text() for it in here.iterdir()} == {"a.csv": "s", "b.csv": "longer\n"}
    assert "No such file" in laptop.refusal("scp", protocol, f"{host}:absent", here, expect=1)
    assert "No such file" in laptop.refusal("scp", protocol, "short", f"{host}:no/a", expect=1)
    assert laptop.run("scp", protocol, "short", f"{host}:/dev/full", expect=None).returncode


def test_only_the_sessions_loopback_and_sockets_can_be_forwarded(laptop, host, tmp_path):
    assert "own ports" in laptop.refusal("ssh", "-W", "elsewhere.invalid:80", host)
    assert "listens" in laptop.refusal("ssh", "-W", f"localhost:{free_ports()}", host)
    backwards = f"{free_ports()}:localhost:{free_ports()}"
    assert "failed" in laptop.refusal("ssh", "-oExitOnForwardFailure=yes", "-R", backwards, host)

    path = tmp_path / "s"
    mirror = journey.MIRROR.replace('("127.0.0.1", int(sys.argv[1]))', "sys.argv[1], family=1")
    with laptop.running("ssh", host, f"python3 -c {shlex.quote(mirror)} {path}") as server:
        assert server.stdout.readline() == b"listening\n"
        with (
            laptop.forwarding(host, "-L", f":{path}") as port,
            socket.create_connection(("127.0.0.1", port)) as connection,
        ):
            assert journey.mirrored(connection, b"abc") == b"cba"


def test_a_side_that_does_not_read_leaves_the_gateways_memory_flat(lab, laptop, host):
    laptop.run("ssh", host, "true")
    gateway = lab.programs()["gateway"]
    before = gateway.memory_info().rss
    with laptop.running("ssh", host, "echo $$; exec head -c 2G /dev/zero") as ssh:
        source = psutil.Process(int(ssh.stdout.readline()))
        sink = subprocess.Popen(["head", "-c", "2G", "/dev/zero"], stdout=ssh.stdin)
        seen = []

        def has_stalled():
            seen.append([psutil.Process(it.pid).io_counters().write_chars for it in (source, sink)])
            return len(seen) > 30 and seen[-1] == seen[-30]

        try:
            wait_until(has_stalled, "both directions to stall")
        finally:
            sink.kill()
            sink.wait()
        assert 2**20 < min(seen[-1]) <= max(seen[-1]) < 32 * 2**20
        assert gateway.memory_info().rss - before < 24 * 2**20


def test_ssh_config_keeps_the_users_own_settings_and_later_keys_join_it(lab, new_user, start):
    user = new_user()
    shell = lab.shell_of(user)
    shell.env["XDG_CONFIG_HOME"] = str(shell.home / "my 100% settings")
    own = b"ServerAliveCountMax 9\n\nHost work\n  User caf\xe9\nHost *\n  ProxyCommand false"
    dotfile, config = shell.home / "dotfile", shell.home / ".ssh" / "config"
    dotfile.write_bytes(own)
    dotfile.chmod(0o644)
    config.parent.mkdir()
    config.symlink_to(dotfile)

    assert "ssh-key add" in shell.run("ssh-config").stderr
    shell.run("ssh-config")
    session = start(user, "later")
    assert shell.run("ssh", "later", WHICH).stdout.strip() == session.id  # by exec, with no key
    shell.run("ssh-key", "add", make_key(shell.home / "odd name", "-t", "rsa", "-b", "2048"))

    def ssh(*arguments):
        command = ["ssh", "-F", config, "-oBatchMode=yes", *arguments]
        return subprocess.run(command, capture_output=True, check=True).stdout

    assert ssh("later.aliquot", WHICH).decode().strip() == session.id
    assert b"serveralivecountmax 9\n" in ssh("-G", "work")
    assert b"proxycommand false\n" in ssh("-G", "work")
    assert config.is_symlink()
    assert dotfile.stat().st_mode & 0o777 == 0o644
    assert dotfile.read_bytes().split(b"\n", 2)[1:] == [b"", own]
    saved = [it.read_text() for it in Path(shell.env["XDG_CONFIG_HOME"]).rglob("*") if it.is_file()]
    assert user.credentials.key not in "".join(saved)


def test_the_port_and_the_host_key_outlast_a_restart_also_with_tls(lab, installation, start):
    flags = (*TWO_CARDS, "--public-url", f"https://127.0.0.1:{installation.port}")
    installation.start(*flags)
    laptop, session = Laptop(installation.shell), start(installation.admin, "kept")
    (before,) = installation.admin.ssh_keys.settings().gateways
    assert f"{before.port} (SSH)" in installation.output
    assert before.port != lab.admin.ssh_keys.settings().gateways[0].port

    installation.kill()
    assert "Cannot reach the Aliquot server" in laptop.refusal("ssh", "kept.aliquot", "true")
    installation.start(*flags)

    assert installation.admin.ssh_keys.settings().gateways == [before]
    assert laptop.text("ssh", "kept.aliquot", WHICH).strip() == session.id
