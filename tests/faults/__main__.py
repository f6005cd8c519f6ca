"""`python -m tests.faults --kills 100 --seed 1`: half of them under `up`, half as services."""

import argparse
import shutil
import tempfile
import time
from pathlib import Path

from tests.faults.campaign import Campaign


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    parser.add_argument("--kills", type=int, default=100, help="rounds, of one kill or more")
    parser.add_argument("--seed", type=int, default=1, help="fixes the choices, not their timing")
    parser.add_argument("--database", choices=("sqlite", "postgresql"), default="sqlite")
    asked = parser.parse_args()

    folder, began = Path(tempfile.mkdtemp(prefix="aliquot-faults-")), time.monotonic()
    print(f"If this fails, its data and programs.log are kept in {folder}.")
    with Campaign(folder, asked.seed, asked.database) as campaign:
        for number in range(1, asked.kills + 1):
            if number == (asked.kills + 1) // 2 + 1:
                campaign.programs.part()
            victims, again = campaign.choose()
            names = ", ".join([*victims, *(f"{name} again" for name in again)])
            layout = "services" if campaign.programs.are_apart else "up"
            print(f"{number:4} {time.monotonic() - began:5.0f} s  {layout}: {names}", flush=True)
            campaign.kill(victims, again)
        campaign.finish()
    shutil.rmtree(folder)

    print(f"Passed in {time.monotonic() - began:.0f} s: nothing was lost or done twice.")
    jobs = sum(len(user.jobs) + len(user.arrays) for user in campaign.users)
    kills = {f"killed: {name}": count for name, count in sorted(campaign.kills.items())}
    for name, count in {**kills, **campaign.calls.counts, "jobs": jobs}.items():
        print(f"{count:7,}  {name}")


if __name__ == "__main__":
    main()
