"""Choosing the replica for a request. No I/O and no clock, so a trace can drive it."""

from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from random import Random
from typing import TypeVar

from aliquot.gateway.serving.prefixes import Prompt

INDEXED_BLOCKS = 16_384
"""For each replica: about two million tokens."""

# Costs are in characters of prompt. Ordinary differences in load mostly decide where new work
# goes, since reading a prompt again also delays those after it and pushes their prefixes out.
_WAITING_WEIGHT = 1 / 128
_RECENT_WEIGHT = 1 / 256
_IN_FLIGHT_WEIGHT = 1 / 128
"""Of a usual prompt, for each request in flight."""
_OVERLOAD_WEIGHT = 1 / 4
"""The same, for each past twice those of the least loaded replica and `_OVERLOAD_MARGIN`."""
_OVERLOAD_MARGIN = 8

_RECENT_TURNS = 32
_SHORT_INSTRUCTIONS = 2048
_POPULAR_BRANCHES = 16


@dataclass(eq=False)
class Load:
    """What the picker knows of one replica."""

    in_flight: int = 0
    prefilling: int = 0
    """Characters that it has yet to read before those requests can begin to answer."""
    recent_work: float = 0
    """Characters that it has had to read, fading with each turn."""
    last_turn: int = 0
    blocks: OrderedDict[int, int] = field(default_factory=OrderedDict)
    """Probably cached, the oldest first, and how many prompts matched up to each and no further."""

    def match(self, prompt: Prompt) -> int:
        """How many of its first blocks are probably cached."""
        return sum(1 for _ in takewhile(self.blocks.__contains__, prompt.blocks))

    def saving(self, prompt: Prompt) -> int:
        if not (matched := self.match(prompt)):
            return 0
        cached = prompt.ends[matched - 1]
        # What many conversations begin with is worth having everywhere, and must not draw them
        # all to the replica that saw it first.
        is_trifle = cached <= min(prompt.instructions, _SHORT_INSTRUCTIONS)
        is_popular = self.blocks[prompt.blocks[matched - 1]] >= _POPULAR_BRANCHES
        return 0 if is_trifle or is_popular else cached

    def take(self, prompt: Prompt) -> int:
        """Remembers it, and returns how many of its characters are new here."""
        blocks, matched = self.blocks, self.match(prompt)
        if matched:
            blocks[prompt.blocks[matched - 1]] += 1
        # Backwards, so that a prompt is forgotten from its end, as engines do.
        for block in reversed(prompt.blocks):
            blocks[block] = blocks.pop(block, 0)
        while len(blocks) > INDEXED_BLOCKS:
            blocks.popitem(last=False)
        return prompt.size - (prompt.ends[matched - 1] if matched else 0)


class Claim:
    """One request's share of a replica's load."""

    def __init__(self, load: Load, unread: int) -> None:
        self._load, self._unread = load, unread
        load.in_flight += 1
        load.prefilling += unread

    def answering(self) -> None:
        self._load.prefilling -= self._unread
        self._unread = 0

    def release(self) -> None:
        self.answering()
        self._load.in_flight -= 1


L = TypeVar("L", bound=Load)


class Picker:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._turn = 0
        self._usual_size = 0.0

    def pick(self, routing: str, replicas: Sequence[L], prompt: Prompt) -> tuple[L, Claim]:
        self._turn += 1
        self._usual_size += (prompt.size - self._usual_size) / min(self._turn, _RECENT_TURNS)
        if routing == "random":
            chosen = self._random.choice(replicas)
        elif routing == "round_robin":
            chosen = min(replicas, key=lambda it: it.last_turn)
        elif routing == "least_loaded":
            chosen = min(replicas, key=lambda it: (it.in_flight, it.last_turn))
        else:
            chosen = self._cheapest(replicas, prompt)
        unread = chosen.take(prompt)
        for replica in replicas:
            replica.recent_work *= 1 - 1 / (_RECENT_TURNS * len(replicas))
        chosen.recent_work += unread
        chosen.last_turn = self._turn
        return chosen, Claim(chosen, unread)

    def _cheapest(self, replicas: Sequence[L], prompt: Prompt) -> L:
        limit = 2 * min(it.in_flight for it in replicas) + _OVERLOAD_MARGIN
        least_work = min(it.recent_work for it in replicas)

        def load(it: Load) -> float:
            overload = max(0, it.in_flight - limit)
            prompts = it.in_flight * _IN_FLIGHT_WEIGHT + overload * _OVERLOAD_WEIGHT
            work = it.prefilling * _WAITING_WEIGHT + (it.recent_work - least_work) * _RECENT_WEIGHT
            return prompts * self._usual_size + work if it.in_flight else 0

        return min(replicas, key=lambda it: (load(it) - it.saving(prompt), it.last_turn))
