"""Does the gateway hold many open streams in flat memory?

Usage: python -m benchmarks.streams [--streams 1000] [--tokens 300]

A stand-in engine behind a real `aliquot up` opens that many streams, each with a 20 KB prompt, and
then sends its tokens on all of them, round after round. Exits 1 if the gateway goes on growing.
"""

import argparse
import asyncio
import resource
import sys
import tempfile
from pathlib import Path

import aiohttp

from tests.support.installation import TWO_CARDS, Installation

ENGINE = Path(__file__).parents[1] / "tests/serving/stand_in.py"
ROUNDS = 4
FLAT_MIB = 16


async def one_round(http, url, gate, asked, memory):
    few_at_a_time = asyncio.Semaphore(20)
    script = {"gate": str(gate), "gate_at": 1}

    async def begin(number):
        prompt = f"{gate.name} {number:04} " * 3000
        body = {"prompt": prompt, "stream": True, "max_tokens": asked.tokens, "script": script}
        async with few_at_a_time:
            return await http.post(f"{url}/completions", json=body)

    async def read(reply):
        return (await reply.read()).count(b'"content"')

    replies = await asyncio.gather(*map(begin, range(asked.streams)))
    opened = memory()
    gate.touch()
    assert set(await asyncio.gather(*map(read, replies))) == {asked.tokens}
    return opened, memory()


async def measure(made, gateway, folder, asked):
    def memory():
        return gateway.memory_info().rss / 2**20

    headers = {"Authorization": f"Bearer {made['key']}"}
    print(f"At rest: {memory():.0f} MiB")
    after = []
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0), headers=headers
    ) as http:
        for number in range(1, ROUNDS + 1):
            opened, ended = await one_round(http, made["url"], folder / f"{number}", asked, memory)
            print(f"Round {number}: {opened:.0f} MiB with all open, {ended:.0f} MiB at the end")
            after.append(ended)
    return after


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--streams", type=int, default=1000)
    parser.add_argument("--tokens", type=int, default=300)
    asked = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with tempfile.TemporaryDirectory() as folder, Installation(folder) as installation:
        installation.start(*TWO_CARDS)
        made = installation.shell.json("serve", "m", "--preset", "L", "--", sys.executable, ENGINE)
        after = asyncio.run(measure(made, installation.programs()["gateway"], Path(folder), asked))
    return int(after[-1] - after[0] > FLAT_MIB)


if __name__ == "__main__":
    sys.exit(main())
