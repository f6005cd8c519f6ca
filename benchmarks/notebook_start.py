"""How much longer does a notebook take to be ready than JupyterLab started by hand?

Usage: python -m benchmarks.notebook_start [--rounds 10]

Aliquot's time runs from the SDK's start call until JupyterLab's page comes through the gateway,
sign-in included. The bare time runs from starting `python -m jupyterlab` until the same page
comes. The two take turns, after one round that warms the caches. Exits 1 past the target.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

import httpx2

from tests.support.installation import TWO_CARDS, Installation, free_port

TARGET_RATIO = 1.25
_POLL_SECONDS = 0.01
_PATIENCE_SECONDS = 120


def bare_seconds(http: httpx2.Client, home: Path) -> float:
    port = free_port()
    began = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", f"--port={port}"],
        cwd=home,
        env={"HOME": str(home), "PATH": os.environ["PATH"], "JUPYTER_TOKEN": "benchmark"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    try:
        while time.perf_counter() - began < _PATIENCE_SECONDS and process.poll() is None:
            try:
                http.get(f"http://127.0.0.1:{port}/lab?token=benchmark").raise_for_status()
            except httpx2.ConnectError:
                time.sleep(_POLL_SECONDS)
            else:
                return time.perf_counter() - began
        sys.exit("Bare JupyterLab did not start.")
    finally:
        process.terminate()
        process.wait()


def aliquot_seconds(http: httpx2.Client, installation: Installation) -> tuple[float, float]:
    """Until the session is running, and until its page has come."""
    sessions = installation.admin.sessions
    began = time.perf_counter()
    session = sessions.wait(sessions.start(preset="L"), timeout="2m")
    running = time.perf_counter() - began
    link = urlsplit(sessions.streams(session).link())
    # Browsers resolve ID.localhost by themselves; the system's resolver may not.
    gateway, headers = f"http://127.0.0.1:{link.port}", {"Host": link.netloc}
    signed_in = http.get(f"{gateway}{link.path}?{link.query}", headers=headers)
    headers["Cookie"] = signed_in.headers["set-cookie"].partition(";")[0]
    http.get(f"{gateway}/lab", headers=headers).raise_for_status()
    ready = time.perf_counter() - began
    sessions.wait(sessions.stop(session), "terminated")
    return running, ready


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, default=10)
    rounds = max(1, parser.parse_args().rounds)

    with (
        tempfile.TemporaryDirectory() as folder,
        Installation(folder) as installation,
        httpx2.Client(trust_env=False, timeout=_PATIENCE_SECONDS) as http,
    ):
        installation.start(*TWO_CARDS)
        times = [
            (bare_seconds(http, installation.shell.home), *aliquot_seconds(http, installation))
            for _ in range(1 + rounds)
        ][1:]

    labels = ("bare JupyterLab", "Aliquot, running", "Aliquot, page served")
    medians = []
    for label, seconds in zip(labels, zip(*times, strict=True), strict=True):
        medians.append(statistics.median(seconds))
        print(f"{label:<22}{medians[-1]:.3f} s  ({min(seconds):.3f} to {max(seconds):.3f})")
    ratio = medians[-1] / medians[0]
    print(f"{'ratio of medians':<22}{ratio:.2f}  (target {TARGET_RATIO}, {rounds} rounds)")
    return ratio > TARGET_RATIO


if __name__ == "__main__":
    sys.exit(int(main()))
