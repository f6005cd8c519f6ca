"""Runs a page's blocks in order, as a reader would paste them into one terminal."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from tests.manual import quick_cli
from tests.manual.pages import KEEPS_RUNNING, PRINTS, SAVED_AS
from tests.support.waiting import wait_until

_BLOCK_SECONDS = 180
# Examples write 2030 for a day that has yet to come.
_FUTURE_YEAR = max(2030, datetime.now(UTC).year + 2)
_REAL_TOOLS = Path(sys.executable).parent
_CLIENT = "from aliquot.client import Client; client = Client()\n"


@contextmanager
def quick_tools(folder):
    """Yields a folder for the front of PATH."""
    tools, address = folder / "bin", folder / "cli"
    tools.mkdir()
    scripts = {
        "aliquot": f"{sys.executable} -IS {quick_cli.__file__} call {address}",
        # OpenSSH takes its home from /etc/passwd, whatever HOME says.
        "ssh": f'{shutil.which("ssh")} -F "$HOME/.ssh/config"',
        "scp": f"{shutil.which('scp')} -S {tools}/ssh",
    }
    for name, command in scripts.items():
        (tools / name).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (tools / name).chmod(0o755)
    serve = [sys.executable, "-P", quick_cli.__file__, "serve", address]
    env = plain_variables(folder)
    with subprocess.Popen(serve, stdout=subprocess.PIPE, cwd=folder, env=env) as server:
        try:
            assert server.stdout.readline() == b"ready\n"
            yield tools
        finally:
            server.kill()


def plain_variables(home):
    """All that a program gets, so that no proxy, browser or login of the machine's applies."""
    (home / "tmp").mkdir(parents=True, exist_ok=True)
    return {
        "HOME": str(home),
        "TMPDIR": str(home / "tmp"),
        "PATH": f"{_REAL_TOOLS}:{os.defpath}",
        "LANG": "C.UTF-8",
    }


class Terminal:
    def __init__(self, home, folder, tools, **variables):
        self._tools = tools
        self._scratch = home / "tmp"
        self._variables = plain_variables(home) | {"PWD": str(folder)} | variables
        self.servers = []

    def follow(self, page):
        for block in page.examples:
            print(f"--- {block.place}\n{block.text}")
            self.run(replace(block, text=block.text.replace("2030-", f"{_FUTURE_YEAR}-")))

    def run(self, block):
        if name := block.marks.get(SAVED_AS):
            file = Path(self._variables["PWD"], name)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(block.text)
        elif ready := block.marks.get(KEEPS_RUNNING):
            self._serve(block, ready)
        else:
            output = self._finish(block)
            wanted = block.marks.get(PRINTS, "")
            assert wanted in output, f"{block.place} did not print {wanted!r}:\n{output}"

    def _finish(self, block):
        after = self._scratch / "variables"
        if block.language == "python":
            command = [sys.executable, "-c", _CLIENT + block.text]
        else:
            command = ["bash", "-aeuo", "pipefail", "-c", f"{block.text}\nenv -0 > {after}"]
        path = self._variables["PATH"]
        process, log = self._start(command, PATH=f"{self._tools}:{path}")
        try:
            code = process.wait(_BLOCK_SECONDS)
        finally:
            print(output := log.read_text())
        assert code == 0, f"{block.place} exited with {code}:\n{output}"
        if block.language == "sh":
            pairs = (pair.split("=", 1) for pair in after.read_text().split("\0") if pair)
            self._variables = dict(pairs) | {"PATH": path}
        return output

    def _serve(self, block, ready):
        process, log = self._start(["bash", "-ec", block.text])
        self.servers.append(process)

        def is_ready():
            assert process.poll() is None, f"{block.place} ended:\n{log.read_text()}"
            return ready in log.read_text()

        wait_until(is_ready, f"{block.place} to print {ready!r}", timeout=_BLOCK_SECONDS)
        print(log.read_text())

    def _start(self, command, **variables):
        log = self._scratch / f"output-{len(self.servers)}"
        with log.open("w") as output:
            process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                cwd=self._variables["PWD"],
                env=self._variables | variables,
            )
        return process, log
