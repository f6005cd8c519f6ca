"""One member of a Ray cluster. Arguments: DASHBOARD_HOST CPUS CARDS BYTES COMMAND...

Rank 0 starts the head, has each other member join, runs the command, and then lets them go.
This text is passed to the session's `python3 -c`: standard library only, and Python 3.8.
"""

from __future__ import annotations

import contextlib
import os
import queue
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import Callable, NoReturn  # noqa: UP035

JOIN_SECONDS = 300
LEAST_OBJECT_STORE = 80 * 2**20
MISSING = "Ray is not installed here: `pip install 'ray[default]'`, or choose an image that has it."
CLUSTER_FILE = "# Without this file, Ray asks the clouds' metadata services where it runs.\n{}\n"

ON_LOOPBACK = os.environ.get("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER") == "0"
LOOPBACK_HOOK = """
def admit(params, head):
    from ray._private import ray_constants, services
    ray_constants.ENABLE_RAY_CLUSTER = True
    services.get_node_ip_address = lambda address=None: "127.0.0.1"
"""
"""Ray keeps to loopback only while it thinks that it is alone, and then refuses a second node."""

endings: queue.Queue[tuple[int, str]] = queue.Queue()
"""Exit codes, each with what to say. The first decides."""
stopping = threading.Event()


def fail(message: str, code: int = 1) -> NoReturn:
    print(f"aliquot: {message}", flush=True)
    sys.exit(code)


def in_background(work: Callable[[], object]) -> None:
    def attempt() -> None:
        try:
            work()
        except SystemExit:  # it has said why
            endings.put((1, ""))
        except OSError as error:
            endings.put((1, f"{error}."))

    threading.Thread(target=attempt, daemon=True).start()


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port: int = probe.getsockname()[1]
        return port


def start_ray(*options: str, **variables: str) -> None:
    """Returns once this node is part of the cluster. It ends with the member."""
    cpus, cards, memory = map(int, sys.argv[2:5])
    store = max(LEAST_OBJECT_STORE, memory * 3 // 10)
    argv = [
        *("ray", "start", "--block", "--disable-usage-stats", "--log-color=false", *options),
        f"--node-ip-address={os.environ['ALIQUOT_ADDRESS']}",
        f"--node-name=member-{os.environ['ALIQUOT_RANK']}",
        # Left to itself, Ray counts the whole machine as its own, and takes fixed ports.
        *(f"--num-cpus={cpus}", f"--num-gpus={cards}", f"--object-store-memory={store}"),
        f"--memory={max(memory - store, LEAST_OBJECT_STORE)}",
        *("--min-worker-port=0", "--max-worker-port=0"),
        f"--dashboard-agent-listen-port={free_port()}",
    ]
    env = {name: value for name, value in os.environ.items() if name != "RAY_ADDRESS"}
    env.update(variables, PYTHONUNBUFFERED="1")
    ray = subprocess.Popen(argv, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=env)
    lines = (line.decode(errors="replace") for line in ray.stdout or ())
    patience = threading.Timer(JOIN_SECONDS, ray.kill)
    patience.daemon = True
    patience.start()
    said = ""
    for line in lines:
        if "Ray runtime started" in line:
            break
        said += line
    else:
        fail(f"Ray could not start:\n{said[-4000:]}", max(ray.wait(), 1))
    patience.cancel()

    def watch() -> None:
        last_words = "".join(lines).rpartition("NOT reported.")[2][-4000:]
        code = ray.wait()
        if not stopping.is_set():
            endings.put((max(code, 1), f"Ray has ended.{last_words}"))

    in_background(watch)


def call(peer: str) -> socket.socket:
    """The member takes this as its turn to join."""
    deadline = time.monotonic() + JOIN_SECONDS
    host, _, port = peer.rpartition(":")
    while True:
        try:
            return socket.create_connection((host.strip("[]"), int(port)), JOIN_SECONDS)
        except OSError as error:
            if stopping.is_set() or time.monotonic() > deadline:
                fail(f"The member at {peer} cannot be reached: {error}.")
            time.sleep(0.2)


def await_joining(rank: int, line: socket.socket) -> None:
    with contextlib.suppress(OSError):
        if line.recv(1):
            return
    stopping.wait(5)  # its own end, which says more, should be the first
    fail(f"Member {rank} did not join the Ray cluster.")


def gather_and_run(others: list[socket.socket], command: list[str]) -> None:
    peers = os.environ["ALIQUOT_PEERS"].split(",")
    # Nodes that start at once in one folder take the same names for their sockets.
    at_once = 1 if ON_LOOPBACK else len(peers)
    for first in range(1, len(peers), at_once):
        lines = [call(peer) for peer in peers[first : first + at_once]]
        for rank, line in enumerate(lines, first):
            await_joining(rank, line)
        others.extend(lines)
    if stopping.is_set():
        fail("It was stopped before the Ray cluster was ready.")
    nodes = f"{len(peers)} node{'s' * (len(peers) > 1)}"
    print(f"aliquot: the Ray cluster is ready, with {nodes}.", flush=True)
    endings.put((subprocess.call(command), ""))


def lead(folder: str, command: list[str]) -> int:
    try:
        with (
            contextlib.suppress(FileExistsError),
            Path.home().joinpath("ray_bootstrap_config.yaml").open("x") as file,
        ):
            file.write(CLUSTER_FILE)
    except OSError as error:
        fail(f"Ray needs a file in your home, which cannot be written to: {error.strerror}.")
    # A model server needs $PORT for itself.
    dashboard_port = free_port() if "ALIQUOT_MODEL" in os.environ else os.environ["PORT"]
    start_ray(
        *("--head", f"--temp-dir={folder}", f"--port={os.environ['ALIQUOT_PEER_PORT']}"),
        *(f"--dashboard-host={sys.argv[1]}", f"--dashboard-port={dashboard_port}"),
        f"--ray-client-server-port={free_port()}",
    )
    others: list[socket.socket] = []
    in_background(lambda: gather_and_run(others, command))
    code = outcome()
    # After a failure the runtime stops the others, so that the failure is known as rank 0's.
    for other in others if code == 0 else ():
        with contextlib.suppress(OSError):
            other.sendall(b".")
            other.recv(1)
    return code


def join() -> None:
    head = f"--address={os.environ['RAY_ADDRESS']}"
    if not ON_LOOPBACK:
        start_ray(head)
        return
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "aliquot_hook.py").write_text(LOOPBACK_HOOK)
        path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), folder]))
        start_ray(head, PYTHONPATH=path, RAY_START_HOOK="aliquot_hook.admit")


def follow() -> int:
    address = os.environ["ALIQUOT_ADDRESS"]
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    with socket.create_server(
        (address, int(os.environ["ALIQUOT_PEER_PORT"])), family=family
    ) as server:
        head, _ = server.accept()
    join()
    head.sendall(b".")

    def await_release() -> None:
        with contextlib.suppress(OSError):
            if head.recv(1):
                endings.put((0, ""))

    in_background(await_release)
    return outcome()


def outcome() -> int:
    code, message = endings.get()
    if message:
        fail(message, code)
    return code if code >= 0 else 128 - code


def main() -> int:
    command = sys.argv[5:]
    if shutil.which("ray") is None:
        fail(MISSING, 127)
    if shutil.which("bash") is None:
        fail("Ray needs bash, which is not installed here.", 127)
    if os.environ["ALIQUOT_RANK"] != "0":
        return follow()
    if shutil.which(command[0]) is None:
        fail(f"There is no program named {command[0]}.", 127)
    # The command gets the signal too, and may take its time to save.
    signal.signal(signal.SIGTERM, lambda *_: stopping.set())
    # Ray's sockets are in it, and their paths must be short.
    folder = tempfile.mkdtemp(prefix="ray-", dir="/tmp")
    try:
        return lead(folder, command)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    sys.exit(main())
