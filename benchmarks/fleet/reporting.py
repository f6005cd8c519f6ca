"""An operator's measurements: of every card and node, and of every run."""

import asyncio
import itertools
import json
import time
from random import Random

from aliquot.operator.reconciler import heartbeat_ms
from benchmarks.fleet.aliquot_server import VRAM_MIB, Platform
from benchmarks.fleet.trace import Node

READINGS_EVERY_SECONDS = 10


def readings(nodes: list[Node], random: Random) -> str:
    def card(index: int) -> dict:
        return {
            "uuid": f"GPU-{index}",
            "percent": random.randrange(101),
            "vram_mib": random.randrange(VRAM_MIB),
            "celsius": random.randrange(30, 80),
            "watts": random.randrange(50_000, 300_000) / 1000,
            "errors": 0,
        }

    def node(each: Node) -> dict:
        figures = {f"{part}_percent": random.uniform(0, 80) for part in ("cpu", "memory", "disk")}
        return {"name": each.name, "cards": list(map(card, range(each.cards))), **figures}

    return json.dumps({"nodes": list(map(node, nodes))})


async def keep_sending_readings(platform: Platform, nodes: list[Node]) -> None:
    random = Random(1)
    for body in itertools.cycle([readings(nodes, random) for _ in range(3)]):
        await platform.send_readings(body)
        await asyncio.sleep(READINGS_EVERY_SECONDS)


async def keep_reporting(platform: Platform, nodes: list[Node]) -> None:
    """Until cancelled, at the real operator's pace."""
    random, began = Random(1), time.monotonic()
    run_ids = [spec["id"] for _, spec in platform.runs]

    async def beat() -> None:
        while True:
            use = {"card_idle_ms": 0, "cpu_idle_ms": 0, "cpu_milli": 900, "memory_mib": 4000}
            use |= {"running_ms": round((time.monotonic() - began) * 1000), "vram_mib": 9000}
            measures = [{"run_id": id_, "card_percent": random.random(), **use} for id_ in run_ids]
            await platform.report(measures=measures)
            await asyncio.sleep(heartbeat_ms(len(run_ids)) / 1000)

    await asyncio.gather(keep_sending_readings(platform, nodes), beat())


async def until_recorded(platform: Platform, cards: int) -> None:
    """Proves that the readings arrive, and passes the one-time cost of meeting every card."""
    for _ in range(120):
        found = await platform.admin("GET", "/metrics/latest?kind=card&limit=10000")
        if sum("card_temperature" in card["values"] for card in found["items"]) == cards:
            return
        await asyncio.sleep(1)
    raise SystemExit(f"The server did not record all {cards} cards")
