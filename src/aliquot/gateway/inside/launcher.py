"""Starts VS Code or TensorBoard in a session unless it runs, and prints where it listens.

    KIND NAME FOLDER    NAME is this app's alone, for as long as the run lasts

A keeper stays behind as the program's parent. It holds a lock for as long as the program runs, so
any number of gateways start only one.
"""

from __future__ import annotations

import contextlib
import fcntl
import json
import os
import shutil
import signal
import socket
import stat
import subprocess
import sys
import time
from pathlib import Path
from typing import NoReturn

EXIT_FAILED = 3
EXIT_NOT_INSTALLED = 4
EXIT_STILL_STARTING = 5

PROGRAMS = {"vscode": "code-server", "tensorboard": "tensorboard"}
_PATIENCE_SECONDS = 15
_POLL_SECONDS = 0.05


def _give_up(code: int, words: str = "") -> NoReturn:
    print(words)
    sys.exit(code)


def _private_folder(name: str) -> Path:
    # Not $TMPDIR, which may be too long for a socket's path.
    folder = Path("/tmp", f"aliquot-{name}")
    folder.mkdir(mode=0o700, exist_ok=True)
    status = folder.lstat()
    if not stat.S_ISDIR(status.st_mode) or status.st_uid != os.getuid() or status.st_mode & 0o77:
        _give_up(EXIT_FAILED, f"{folder} is open to other users.")
    return folder


def _plan(kind: str, state: Path) -> tuple[list[str], str]:
    """The program's arguments, and its address: a socket's path or a port."""
    if kind == "vscode":
        # No port: it asks for no password, and other users of the machine could reach one.
        address = str(state / "socket")
        flags = f"--auth none --socket {address} --socket-mode 600 --session-socket {state}/ipc"
        return [*flags.split(), "--disable-telemetry", "--disable-update-check", "."], address
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = str(probe.getsockname()[1])
    return f"--logdir . --host 127.0.0.1 --port {address} --reload_interval 30".split(), address


def _is_listening(address: str) -> bool:
    with socket.socket(socket.AF_INET if address.isdigit() else socket.AF_UNIX) as probe:
        return probe.connect_ex(("127.0.0.1", int(address)) if address.isdigit() else address) == 0


def _take(lock: int) -> bool:
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _keep(argv: list[str], folder: str, state: Path, address: str) -> NoReturn:
    try:
        os.setsid()
        log = os.open(state / "log", os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
        for stream, descriptor in enumerate((os.open(os.devnull, os.O_RDONLY), log, log)):
            os.dup2(descriptor, stream)
        child = subprocess.Popen(argv, cwd=folder)

        def end(number: int, _: object) -> None:
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
            if number == signal.SIGTERM:  # the run is ending, and /tmp may outlast it
                shutil.rmtree(state, ignore_errors=True)
            os.killpg(0, signal.SIGTERM)

        signal.signal(signal.SIGTERM, end)
        signal.signal(signal.SIGUSR1, end)
        record = {"keeper": os.getpid(), "folder": folder, "address": address}
        (state / "running").write_text(json.dumps(record))
        child.wait()
        (state / "running").unlink(missing_ok=True)
    except OSError as error:
        os.write(2, f"{error}\n".encode())
    finally:
        os._exit(0)


def main(kind: str, name: str, asked: str) -> None:
    folder = str(Path.home() / Path(asked).expanduser() if asked else Path.cwd())
    program = shutil.which(PROGRAMS[kind])
    if program is None:
        _give_up(EXIT_NOT_INSTALLED)
    if not Path(folder).is_dir():
        _give_up(EXIT_FAILED, f"There is no folder {folder}.")
    state = _private_folder(name)
    has_started, deadline = False, time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with (state / "lock").open("w") as lock:
            if _take(lock.fileno()):
                if has_started:
                    lines = (state / "log").read_text(errors="replace").strip().splitlines()
                    _give_up(EXIT_FAILED, lines[-1][-500:] if lines else "It said nothing.")
                has_started = True
                (state / "running").unlink(missing_ok=True)
                arguments, address = _plan(kind, state)
                if os.fork() == 0:
                    _keep([program, *arguments], folder, state, address)
        with contextlib.suppress(OSError, ValueError):
            running = json.loads((state / "running").read_text())
            if running["folder"] != folder:
                os.kill(running["keeper"], signal.SIGUSR1)
            elif _is_listening(running["address"]):
                print(running["address"])
                return
        time.sleep(_POLL_SECONDS)
    _give_up(EXIT_STILL_STARTING)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except (OSError, RuntimeError) as error:
        _give_up(EXIT_FAILED, f"{error}.")
