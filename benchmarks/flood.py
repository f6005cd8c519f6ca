"""How much does one organization's flood slow another's calls?

Usage: python -m benchmarks.flood [--seconds 10] [--connections 128] [--database URL]

Four users of one organization call as fast as they can, with the request rate turned off, so that
only fair turns protect the others. Meanwhile a user of another organization makes the same call,
one at a time, and so does one of the four. The second waits behind the whole flood, as everyone
would if calls were served in the order they came. Figures are medians.
"""

import argparse
import asyncio
import itertools
import secrets
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.fleet.aliquot_server import API, Platform, alongside, bearer, running_server
from benchmarks.fleet.clients import call
from benchmarks.fleet.trace import Node

FLOODERS = 4
JOB = {"kind": "job", "command": ["train"], "gpus": 0}
CALLS = {
    "list": ("GET", "/sessions?limit=20", None),
    "write": ("PUT", "/secrets/TOKEN", {"value": "x"}),
    "submit": ("POST", "/sessions", JOB),
}


async def members_of(platform: Platform, organization: str, count: int) -> list[dict[str, str]]:
    """The headers of each. They have sessions to list."""
    await platform.admin("POST", "/organizations", name=organization)
    await platform.admin("POST", f"/organizations/{organization}/groups", name="all")
    members = []
    for number in range(count):
        email = f"user{number}@{organization}.test"
        await platform.admin("POST", "/users", email=email, group=f"{organization}/all")
        members.append(bearer((await platform.admin("POST", "/keys", user=email))["key"]))
        for _ in range(20):
            await ask(platform, "submit", members[-1])
    return members


async def ask(platform: Platform, name: str, headers: dict[str, str]) -> None:
    method, path, body = CALLS[name]
    await call(platform.http, method, API + path, headers=headers, json=body)


async def median_ms(platform: Platform, name: str, who: dict[str, str], seconds: float) -> float:
    took, end = [], time.monotonic() + seconds
    while (began := time.monotonic()) < end:
        await ask(platform, name, who)
        took.append(time.monotonic() - began)
        await asyncio.sleep(0.02)
    return 1000 * statistics.median(took)


async def measure(folder: Path, options: argparse.Namespace) -> None:
    key, unlimited = secrets.token_hex(24), {"ALIQUOT_MAX_SESSIONS_PER_USER": str(10**9)}
    async with running_server(folder, options.database, key, **unlimited) as platform:
        await platform.join()
        await platform.report_nodes([Node("node", 64_000, 2**18, 1, "A100")])
        [quiet] = await members_of(platform, "quiet", 1)
        loud = await members_of(platform, "loud", FLOODERS)
        answered = 0

        async def flood(name: str, who: dict[str, str]) -> None:
            nonlocal answered
            while True:
                await ask(platform, name, who)
                answered += 1

        print("call    flood/s  calm ms  other tenant ms  to calm  flooder ms  to flooder")
        for name in CALLS:
            async with alongside(platform.beat()):
                calm = await median_ms(platform, name, quiet, options.seconds / 2)
                callers = itertools.islice(itertools.cycle(loud), options.connections)
                async with alongside(*(flood(name, who) for who in callers)):
                    await asyncio.sleep(1)
                    answered, began = 0, time.monotonic()
                    other, own = await asyncio.gather(
                        *(
                            median_ms(platform, name, who, options.seconds)
                            for who in (quiet, loud[0])
                        )
                    )
                    rate = answered / (time.monotonic() - began)
                await ask(platform, name, loud[0])  # behind what is left of the flood
            print(
                f"{name:<7}{rate:>8.0f}{calm:>9.1f}{other:>17.1f}{other / calm:>9.1f}"
                f"{own:>12.1f}{other / own:>12.2f}"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--connections", type=int, default=128)
    parser.add_argument("--database", help="an empty PostgreSQL database; by default, SQLite")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder), parser.parse_args()))


if __name__ == "__main__":
    main()
