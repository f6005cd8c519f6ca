"""A roster's import beside creating the same users one by one, and the work at a term's end.

    python -m benchmarks.rosters [--rows 2000]

The server runs in this process, on SQLite. Times are CPU seconds of client and server together.
"""

import argparse
import sys
import tempfile
import time
from pathlib import Path

from aliquot.model.clock import DAY
from tests.support.world import World

ONE_BY_ONE = 100
TARGET_RATIO = 0.2


def timed(call):
    began = time.process_time()
    call()
    return time.process_time() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=2000)
    rows = parser.parse_args().rows
    lines = (f"student{n}@uni.test,Student {n},10\n" for n in range(rows))
    roster = ("email,name,credits\n" + "".join(lines)).encode()
    with tempfile.TemporaryDirectory() as folder, World(Path(folder), nodes=[]) as world:
        admin, course, other = world.admin, world.group("uni/course"), world.group("uni/other")

        def create_singly():
            for n in range(ONE_BY_ONE):
                admin.users.create(f"single{n}@uni.test", group=other, credits=10)

        def load(**options):
            admin.rosters.load(roster, course, last_day="2027-03-20", **options)

        admin.users.create("first@uni.test", group=other, credits=10)
        admin.rosters.load(b"email,credits\nsecond@uni.test,1", other)
        singly = timed(create_singly) * rows / ONE_BY_ONE
        steps = {
            "preview": lambda: load(dry_run=True),
            "import": load,
            "import again": load,
            "list users": lambda: admin.users.list(group=course),
            "list wallets": lambda: admin.credits.wallets(group=course),
            "renew an allowance": lambda: admin.allowances.create(
                20, course, each=True, through=True
            ),
            "end every membership": lambda: world.advance(11 * DAY),
        }
        seconds = {name: timed(step) for name, step in steps.items()}
        if admin.users.list(group=course):
            sys.exit("Some memberships did not end.")
    print(f"{'one by one':<22}{singly:6.2f} s  (scaled from {ONE_BY_ONE} users)")
    for name, spent in seconds.items():
        print(f"{name:<22}{spent:6.2f} s  {spent / singly:.3f} of that")
    sys.exit(seconds["import"] / singly > TARGET_RATIO)


if __name__ == "__main__":
    main()
