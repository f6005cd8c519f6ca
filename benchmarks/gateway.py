"""Is the gateway as fast as JupyterHub's proxy, and is its memory flat under large transfers?

Usage: python -m benchmarks.gateway [--seconds 5] [--rounds 3] [--upload-gib 5]

Needs wrk, and npm to fetch configurable-http-proxy. Both proxies stand in front of the same app,
in a session of a real `aliquot up`, and take turns. The gateway checks a signed cookie on each
request; the other checks nothing. Figures are medians over the rounds. The ratio for a second of
the proxy's own CPU time is the one to trust on a busy machine. Exits 1 past a target.
"""

import argparse
import contextlib
import http.client
import re
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil

from tests.support.installation import TWO_CARDS, Installation, free_port
from tests.support.waiting import wait_until

PEER = "configurable-http-proxy@5.3.0"
MIB = 2**20
FLAT_MIB = 16
SLOW_READER_SECONDS = 20

# GET /N sends N bytes, and a body is dropped. It is spare, so that the proxies set the pace.
APP = r"""
import asyncio, os, re, uvloop
BLOCK = bytes(2**20)

async def serve(reader, writer):
    try:
        while True:
            head = await reader.readuntil(b"\r\n\r\n")
            length = re.search(rb"(?i)content-length: (\d+)", head)
            left = int(length[1]) if length else 0
            while left and (data := await reader.read(min(left, len(BLOCK)))):
                left -= len(data)
            left = int(head.split(None, 2)[1][1:])
            start = b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n" % left
            while start or left:
                block = memoryview(BLOCK)[:left]
                writer.writelines([start, block])
                start, left = b"", left - len(block)
                await writer.drain()
    except (OSError, EOFError, RuntimeError):
        writer.close()

async def main():
    await asyncio.start_server(serve, "127.0.0.1", os.environ["PORT"], limit=2**20, backlog=1024)
    print(os.environ["PORT"], flush=True)
    await asyncio.Future()

uvloop.run(main())
"""


class Proxy(NamedTuple):
    port: int
    headers: dict[str, str]
    process: psutil.Process


class Load(NamedTuple):
    name: str
    connections: int
    reply_bytes: int
    body_bytes: int = 0


LOADS = (
    Load("1 KiB replies, 32 connections", 32, 1024),
    Load("1 KiB replies, 1 connection", 1, 1024),
    Load("16 MiB downloads", 4, 16 * MIB),
    Load("16 MiB uploads", 4, 0, 16 * MIB),
)


def measure(proxy: Proxy, load: Load, seconds: int, folder: Path) -> tuple[float, float]:
    """Requests for a second of the clock, and for a second of the proxy's CPU time."""
    command = ["wrk", "-t1", f"-c{load.connections}", f"-d{seconds}s", "--timeout=60s"]
    command += [f"-H{name}: {value}" for name, value in proxy.headers.items()]
    if load.body_bytes:
        script = folder / "upload.lua"
        script.write_text(f'wrk.method = "POST"\nwrk.body = string.rep("x", {load.body_bytes})\n')
        command.append(f"-s{script}")
    before = sum(proxy.process.cpu_times()[:2])
    url = f"http://127.0.0.1:{proxy.port}/{load.reply_bytes}"
    said = subprocess.run([*command, url], capture_output=True, text=True, check=True).stdout
    cpu_seconds = sum(proxy.process.cpu_times()[:2]) - before
    if "Non-2xx" in said or "Socket errors" in said:
        sys.exit(f"Some requests failed:\n{said}")
    count = int(re.search(r"(\d+) requests in", said)[1])
    return float(re.search(r"Requests/sec:\s*([\d.]+)", said)[1]), count / cpu_seconds


def compare(ours: Proxy, peer: Proxy, seconds: int, rounds: int, folder: Path) -> bool:
    print(f"{'':<32}{'':<11}{'gateway':>9}{'peer':>9}{'ratio':>7}{'by CPU':>8}")
    ratios = []
    for load in LOADS:
        for proxy in (ours, peer):
            measure(proxy, load, 2, folder)  # Node compiles as it goes
        turns = [[measure(it, load, seconds, folder) for it in (ours, peer)] for _ in range(rounds)]
        (rate, by_cpu), (peers_rate, peers_by_cpu) = (
            [statistics.median(column) for column in zip(*side, strict=True)]
            for side in zip(*turns, strict=True)
        )
        mib = (load.reply_bytes + load.body_bytes) // MIB
        unit, scale = ("MiB/s", mib) if mib else ("requests/s", 1)
        ratios.append(rate / peers_rate)
        print(
            f"{load.name:<32}{unit:<11}{rate * scale:>9.0f}{peers_rate * scale:>9.0f}"
            f"{ratios[-1]:>7.2f}{by_cpu / peers_by_cpu:>8.2f}",
            flush=True,
        )
    return min(ratios) >= 1


def upload(proxy: Proxy, gib: int) -> None:
    blocks = (bytes(MIB) for _ in range(gib * 1024))
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", proxy.port)) as connection:
        connection.request("PUT", "/0", blocks, proxy.headers | {"Content-Length": gib * 2**30})
        assert connection.getresponse().status == 200


def read_slowly(proxy: Proxy, gib: int) -> None:
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", proxy.port)) as connection:
        connection.request("GET", f"/{gib * 2**30}", headers=proxy.headers)
        reply = connection.getresponse()
        for _ in range(SLOW_READER_SECONDS * 16):
            assert len(reply.read(MIB // 16)) == MIB // 16
            time.sleep(1 / 16)


def memory_mib(process: psutil.Process, field: str) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(rf"{field}:\s*(\d+)", status)[1]) / 1024


def stays_flat(gateway: Proxy, gib: int) -> bool:
    print(f"{'Gateway memory, MiB':<43}{'before':>9}{'peak':>9}{'growth':>7}")
    growths = []
    for name, transfer in ((f"{gib} GiB upload", upload), ("Reader at 1 MiB/s", read_slowly)):
        Path(f"/proc/{gateway.process.pid}/clear_refs").write_text("5")  # forgets the peak so far
        before = memory_mib(gateway.process, "VmRSS")
        transfer(gateway, gib)
        peak = memory_mib(gateway.process, "VmHWM")
        growths.append(peak - before)
        print(f"{name:<43}{before:>9.1f}{peak:>9.1f}{growths[-1]:>7.1f}", flush=True)
    print()
    return max(growths) < FLAT_MIB


def start_gateway(installation: Installation) -> tuple[Proxy, int]:
    """And the app's own port."""
    sessions = installation.start(*TWO_CARDS).admin.sessions
    streams = sessions.streams(sessions.wait(sessions.start([sys.executable, "-c", APP])))
    app_port = int(wait_until(lambda: b"".join(streams.logs()), "the app"))
    link = urlsplit(streams.link())
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", link.port)) as connection:
        connection.request("GET", f"{link.path}?{link.query}", headers={"Host": link.netloc})
        cookie = connection.getresponse().headers["Set-Cookie"].partition(";")[0]
    headers = {"Host": link.netloc, "Cookie": cookie}
    return Proxy(link.port, headers, installation.programs()["gateway"]), app_port


@contextlib.contextmanager
def peer_proxy(folder: Path, app_port: int, headers: dict[str, str]):
    subprocess.run(["npm", "install", "--silent", "--prefix", folder, PEER], check=True)
    port, program = free_port(), folder / "node_modules/.bin/configurable-http-proxy"
    flags = f"--ip 127.0.0.1 --port {port} --api-socket {folder}/api --log-level error"
    target = f"--default-target=http://127.0.0.1:{app_port}"

    def listens() -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    # Linux shares CPU time between sessions, and the gateway has one apart from wrk's too.
    command = [program, *flags.split(), target]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, start_new_session=True) as node:
        try:
            wait_until(listens, PEER)
            yield Proxy(port, headers, psutil.Process(node.pid))
        finally:
            node.terminate()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seconds", type=int, default=5)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--upload-gib", type=int, default=5)
    asked = parser.parse_args()
    if missing := [tool for tool in ("wrk", "npm") if not shutil.which(tool)]:
        sys.exit(f"This needs {' and '.join(missing)} on PATH.")

    with tempfile.TemporaryDirectory() as name, Installation(Path(name, "up")) as installation:
        gateway, app_port = start_gateway(installation)
        # First, while no earlier load has left it room to grow into.
        is_flat = stays_flat(gateway, asked.upload_gib)
        with peer_proxy(Path(name), app_port, gateway.headers) as peer:
            is_level = compare(gateway, peer, asked.seconds, asked.rounds, Path(name))
    print(f"\nTargets: ratios of 1 or more to {PEER}, and growth under {FLAT_MIB} MiB.")
    return not (is_flat and is_level)


if __name__ == "__main__":
    sys.exit(main())
