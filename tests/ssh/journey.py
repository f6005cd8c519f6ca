"""What OpenSSH must be able to do with a session, whichever runtime runs it."""

import os
import shlex
import socket

from tests.gateway.rig import free_ports
from tests.ssh.laptop import tree_of

# Answers with all that it was sent, backwards, once the sender has finished.
MIRROR = """
import socket, sys
with socket.create_server(("127.0.0.1", int(sys.argv[1]))) as server:
    print("listening", flush=True)
    while True:
        with server.accept()[0] as peer:
            try:
                peer.sendall(peer.makefile("rb").read()[::-1])
            except OSError:
                pass
"""


def a_project(folder):
    (folder / "deep" / "empty").mkdir(parents=True)
    (folder / "deep" / "weights.bin").write_bytes(os.urandom(3 * 2**20 + 1))
    (folder / "two words é.txt").write_text("text\n")
    (folder / "nothing").touch()
    (folder / "run.sh").write_text("#!/bin/sh\n")
    (folder / "run.sh").chmod(0o755)
    return folder


def mirrored(connection, data):
    connection.sendall(data)
    connection.shutdown(socket.SHUT_WR)
    return connection.makefile("rb").read()


def commands(laptop, host):
    data = os.urandom(2**20)
    done = laptop.run("ssh", host, "cat; echo trouble >&2; exit 7", stdin=data, expect=7)
    assert (done.stdout, done.stderr) == (data, b"trouble\n")
    assert laptop.text("ssh", host, 'test "$PWD" = "$HOME" && echo home') == "home\n"
    typed = b"test -t 0 && echo on-a-$((40 + 2))\nexit 3\n"
    assert "on-a-42" in laptop.text("ssh", "-tt", host, stdin=typed, expect=3)


def _round_trip(laptop, name, there, back):
    project = a_project(laptop.home / name)
    there(name)
    back(name, f"{name}-back")
    assert tree_of(laptop.home / f"{name}-back") == tree_of(project)


def scp(laptop, host, *flags):
    _round_trip(
        laptop,
        f"scp{''.join(flags)}",
        lambda name: laptop.run("scp", "-rp", *flags, name, f"{host}:"),
        lambda name, copy: laptop.run("scp", "-rp", *flags, f"{host}:{name}", copy),
    )


def older_scp(laptop, host):
    scp(laptop, host, "-O")


def sftp(laptop, host):
    def batch(text):
        laptop.run("sftp", "-b", "-", host, stdin=text.encode())

    _round_trip(
        laptop,
        "sftp",
        lambda name: batch(f"put -rp {name} first\nrename first {name}\n"),
        lambda name, copy: batch(f"get -rp {name} {copy}\n"),
    )


def rsync(laptop, host):
    _round_trip(
        laptop,
        "rsync",
        lambda name: laptop.run("rsync", "-rpt", name, f"{host}:"),
        lambda name, copy: laptop.run("rsync", "-rpt", f"{host}:{name}/", copy),
    )


def forwarding(laptop, host):
    port, data = free_ports(), os.urandom(3 * 2**20)
    with laptop.running("ssh", host, f"python3 -c {shlex.quote(MIRROR)} {port}") as mirror:
        assert mirror.stdout.readline() == b"listening\n"
        with (
            laptop.forwarding(host, "-L", f":localhost:{port}") as local,
            socket.create_connection(("127.0.0.1", local)) as connection,
        ):
            assert mirrored(connection, data) == data[::-1]
        with (
            laptop.forwarding(host, "-D") as socks,
            socket.create_connection(("127.0.0.1", socks)) as connection,
        ):
            connection.sendall(b"\4\1" + port.to_bytes(2) + socket.inet_aton("127.0.0.1") + b"\0")
            assert connection.recv(8, socket.MSG_WAITALL)[1] == 90
            assert mirrored(connection, b"abc") == b"cba"


STEPS = (commands, scp, older_scp, sftp, rsync, forwarding)
