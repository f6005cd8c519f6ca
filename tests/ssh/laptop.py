"""A user's machine: the command line, a key of their own, and real OpenSSH."""

import contextlib
import os
import shutil
import socket
import subprocess
from pathlib import Path

import pytest

from tests.gateway.rig import free_ports
from tests.support.waiting import wait_until

needs_openssh = pytest.mark.skipif(
    not (shutil.which("ssh") and shutil.which("rsync")), reason="needs openssh-client and rsync"
)


def make_key(path, *options):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    options = options or ("-t", "ed25519")
    keygen = ["ssh-keygen", "-q", "-N", "", "-C", path.name, "-f", path, *options]
    subprocess.run(keygen, check=True)
    return path.with_name(f"{path.name}.pub")


class Laptop:
    def __init__(self, shell):
        self.shell = shell
        self.home = shell.home
        self.config = self.home / "printed-config"
        self.key = shell.json("ssh-key", "add", make_key(self.home / "keys" / "work"))
        self.config.write_text(shell.run("ssh-config", "--print").stdout)

    def command(self, program, *arguments):
        options = ["-F", str(self.config), "-oBatchMode=yes"]
        if program == "rsync":
            options = ["-e", " ".join(["ssh", *options])]
        return [program, *options, *map(str, arguments)]

    def run(self, *command, expect=0, stdin=b""):
        # No HOME and no variables of ours: the printed file must work by itself.
        done = subprocess.run(
            self.command(*command),
            input=stdin,
            capture_output=True,
            cwd=self.home,
            env={"PATH": os.defpath},
            timeout=120,
        )
        assert expect in (None, done.returncode), (done.returncode, done.stdout, done.stderr)
        return done

    def text(self, *command, **options):
        return self.run(*command, **options).stdout.decode()

    def refusal(self, *command, expect=255):
        return self.run(*command, expect=expect).stderr.decode()

    @contextlib.contextmanager
    def running(self, *command):
        pipe = subprocess.PIPE
        with subprocess.Popen(self.command(*command), stdin=pipe, stdout=pipe, stderr=pipe) as ssh:
            try:
                yield ssh
            finally:
                ssh.kill()

    @contextlib.contextmanager
    def forwarding(self, host, flag, target=""):
        """The local port of `ssh -L` or `ssh -D`."""
        port = free_ports()
        with self.running("ssh", "-N", flag, f"127.0.0.1:{port}{target}", host) as ssh:

            def listens():
                assert ssh.poll() is None, ssh.stderr.read()
                with socket.socket() as probe:
                    return probe.connect_ex(("127.0.0.1", port)) == 0

            wait_until(listens, "ssh to listen")
            yield port


def tree_of(folder):
    return {
        str(path.relative_to(folder)): path.is_file() and (path.read_bytes(), path.stat().st_mode)
        for path in folder.rglob("*")
    }
