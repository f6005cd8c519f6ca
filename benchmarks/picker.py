"""How many prefix hits does the picker get, against one pooled cache of the same total size?

Usage: python -m benchmarks.picker TRACES [--replicas 8] [--blocks 1000] [--speed 1]

Replays mooncake_conversation.jsonl in virtual time through the gateway's own picker, as text. A
modelled replica has an LRU cache, reads one prompt at a time at 50 ms an uncached block, and
writes to all of its requests at 30 ms a token. The picker is told neither its size nor what it
has evicted. Exits 1 past a target.
"""

import argparse
import heapq
import itertools
import json
import statistics
import sys
from collections import OrderedDict
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from aliquot.gateway.serving.picker import Load, Picker
from aliquot.gateway.serving.prefixes import CHARACTERS_PER_TOKEN, prompt_of

BLOCK_MS, TOKEN_MS, BLOCK_TOKENS = 50, 30, 512
ROUTINGS = ("prefix", "least_loaded", "round_robin", "random")


class Cache:
    def __init__(self, size):
        self.size, self.blocks = size, OrderedDict()

    def use(self, ids):
        """Returns how many of the first blocks it had."""
        hits = sum(1 for _ in itertools.takewhile(self.blocks.__contains__, ids))
        for id_ in ids:
            self.blocks[id_] = None
            self.blocks.move_to_end(id_)
        while len(self.blocks) > self.size:
            self.blocks.popitem(last=False)
        return hits


@dataclass(eq=False)
class Modelled(Load):
    cache: Cache = None
    free_at: float = 0
    requests: int = 0
    hits: int = 0
    uncached: int = 0
    first_token_ms: list = field(default_factory=list)


def prompt_for(ids):
    width = BLOCK_TOKENS * CHARACTERS_PER_TOKEN
    return prompt_of({"prompt": "".join(str(id_).ljust(width) for id_ in ids)}, salt="")


def replay(requests, routing, replicas, blocks, speed=1):
    picker, order, due = Picker(Random(1)), itertools.count(), []
    fleet = [Modelled(cache=Cache(blocks)) for _ in range(replicas)]
    for request in requests:
        now, ids = request["timestamp"] / speed, request["hash_ids"]
        while due and due[0][0] <= now:
            heapq.heappop(due)[2]()
        replica, claim = picker.pick(routing, fleet, request["prompt"])
        hits = replica.cache.use(ids)
        replica.requests += 1
        replica.hits += hits
        replica.uncached += len(ids) - hits
        replica.free_at = begins = max(now, replica.free_at) + (len(ids) - hits) * BLOCK_MS
        replica.first_token_ms.append(begins - now)
        heapq.heappush(due, (begins, next(order), claim.answering))
        ends = begins + request["output_length"] * TOKEN_MS
        heapq.heappush(due, (ends, next(order), claim.release))
    return fleet


def over_mean(values):
    return max(values) / statistics.mean(values)


def with_prompts(requests):
    return [request | {"prompt": prompt_for(request["hash_ids"])} for request in requests]


def sharing_one_prefix(requests, blocks=20):
    """The same arrivals, each of them one long document and a question of its own."""
    return with_prompts(
        request | {"hash_ids": [*range(blocks), -1 - number]}
        for number, request in enumerate(requests)
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("traces", type=Path)
    parser.add_argument("--replicas", type=int, default=8)
    parser.add_argument("--blocks", type=int, default=1000)
    parser.add_argument("--speed", type=float, default=1, help="how much faster requests come")
    asked = parser.parse_args()
    lines = (asked.traces / "mooncake_conversation.jsonl").read_text().splitlines()
    requests = with_prompts(map(json.loads, lines))
    shape = (asked.replicas, asked.blocks, asked.speed)

    pool = Cache(asked.replicas * asked.blocks)
    pooled = sum(pool.use(request["hash_ids"]) for request in requests)
    print(f"One pooled cache: {pooled:,} hits")
    print(f"{'':13} {'of pooled':>9} {'requests':>9} {'uncached':>9} {'first token':>12}")
    figures = {}
    for routing in ROUTINGS:
        fleet = replay(requests, routing, *shape)
        figures[routing] = share, most, most_uncached = (
            sum(it.hits for it in fleet) / pooled,
            over_mean([it.requests for it in fleet]),
            over_mean([it.uncached for it in fleet]),
        )
        wait = statistics.mean(ms for it in fleet for ms in it.first_token_ms)
        print(f"{routing:13} {share:9.1%} {most:9.3f} {most_uncached:9.3f} {wait:9.0f} ms")
    print("(requests and uncached blocks: the busiest replica over the mean)")

    popular = replay(sharing_one_prefix(requests[:2000]), "prefix", *shape)
    print("One very popular prefix, requests by replica:", *(it.requests for it in popular))
    share, *balance = figures["prefix"]
    spread = sum(it.requests > 100 for it in popular)
    return 0 if share >= 0.95 and max(balance) <= 1.1 and spread > 2 else 1


if __name__ == "__main__":
    sys.exit(main())
