"""How long admissions stop when the leading server is killed, or frozen, under load.

Usage: python -m benchmarks.failover [--rounds 3]

Two real servers share a throwaway PostgreSQL. Exits 1 past the target.
"""

import argparse
import signal
import sys
import tempfile
import time
from pathlib import Path

from tests.support.postgres import empty_database
from tests.support.replicas import Replicas
from tests.support.waiting import wait_until

TARGET_SECONDS = 10


def outage_seconds(number: signal.Signals) -> float:
    with (
        tempfile.TemporaryDirectory() as folder,
        empty_database() as url,
        Replicas(Path(folder), url) as replicas,
    ):
        leader = replicas.leader()
        replicas.begin_load()
        wait_until(lambda: len(replicas.admitted()) > 100)
        began = time.monotonic()
        leader.process.send_signal(number)
        replicas.in_service = [server for server in replicas.servers if server is not leader]
        return replicas.seconds_until_admitted(began)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, default=3)
    rounds, worst = parser.parse_args().rounds, 0.0
    for name, number in (("killed", signal.SIGKILL), ("frozen", signal.SIGSTOP)):
        seconds = [outage_seconds(number) for _ in range(rounds)]
        worst = max(worst, *seconds)
        print(f"{name}: a new session was admitted after", *(f"{s:.1f} s" for s in seconds))
    return int(worst > TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
