"""Does routing by prefix shorten the time to the first token on real engines?

Usage: python -m benchmarks.first_token [--conversations N] [--turns N] [--tokens N] [--host-cache]

Needs `tests/engines/install.sh llama`. Two llama-server replicas of one thread each stand behind a
real `aliquot up`, and the official client takes turns in each conversation in a shuffled order,
once with each routing. Each replica's cache holds half of the conversations, as a card's memory
would; with --host-cache, llama.cpp may also keep all of them in main memory.
Exits 1 past the target.
"""

import argparse
import statistics
import sys
import tempfile
import time
from random import Random

import openai

from tests.support.engines import MODEL, NO_LLAMA, serve_llama
from tests.support.installation import TWO_CARDS, Installation

# This CPU build reads a short batch ten times as slowly, which would hide what a cache saves.
FOLLOW_UP_TOKENS = 80
WORDS = ("river", "stone", "market", "window", "garden", "letter", "engine", "winter", "doctor")


def prose(random, tokens):
    return " ".join(random.choices(WORDS, k=tokens))


def take_turn(api, messages):
    """Returns the seconds to its first token, and its usage."""
    began, first, answer = time.monotonic(), None, ""
    options = {"max_tokens": 8, "temperature": 0, "stream_options": {"include_usage": True}}
    for chunk in api.chat.completions.create(
        model="smol", messages=messages, stream=True, **options
    ):
        if chunk.choices:
            first = first or time.monotonic() - began
            answer += chunk.choices[0].delta.content or ""
    messages.append({"role": "assistant", "content": answer})
    return first, chunk.usage


def converse(api, routing, asked):
    """The turns after the first. Each routing has texts of its own, so none begins warm."""
    texts, order = Random(routing), Random(1)
    conversations, later = [[] for _ in range(asked.conversations)], []
    for turn in range(asked.turns):
        for messages in order.sample(conversations, len(conversations)):
            messages.append(
                {
                    "role": "user",
                    "content": prose(texts, FOLLOW_UP_TOKENS if turn else asked.tokens),
                }
            )
            measured = take_turn(api, messages)
            if turn:
                later.append(measured)
    return later


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--conversations", type=int, default=8)
    parser.add_argument("--turns", type=int, default=4)
    parser.add_argument("--tokens", type=int, default=1000, help="of the first message")
    parser.add_argument("--host-cache", action="store_true")
    asked = parser.parse_args()
    if not MODEL.exists():
        return NO_LLAMA
    slots, medians = -(-asked.conversations // 2), {}
    args = f"--parallel {slots} --ctx-size {slots * (asked.tokens + 120 * asked.turns + 256)}"
    with tempfile.TemporaryDirectory() as folder, Installation(folder) as installation:
        installation.start(*TWO_CARDS)
        made = serve_llama(installation, args if asked.host_cache else f"{args} --cache-ram 0")
        for routing in ("prefix", "random"):
            endpoints = installation.admin.endpoints
            endpoints.update("smol", routing=routing)
            # A new key works only once the gateway has heard of the change too.
            key = endpoints.create_key("smol", routing).key
            turns = converse(openai.OpenAI(base_url=made["url"], api_key=key), routing, asked)
            seconds = [first for first, _ in turns]
            medians[routing] = statistics.median(seconds)
            cached = sum(usage.prompt_tokens_details.cached_tokens for _, usage in turns)
            share = cached / sum(usage.prompt_tokens for _, usage in turns)
            print(
                f"{routing:7} median {medians[routing]:5.2f} s, "
                f"mean {statistics.mean(seconds):5.2f} s, "
                f"{share:.0%} of prompt tokens cached, {len(turns)} turns",
                flush=True,
            )
    below = 1 - medians["prefix"] / medians["random"]
    print(f"The median is {below:.0%} below random routing's (target: 60%).")
    return int(below < 0.6)


if __name__ == "__main__":
    sys.exit(main())
