"""How the scheduler alone scales: a fleet and its queue, then ten times both, in one run.

Usage: python benchmarks/scheduler_scale.py [--nodes 1213] [--queue 3000]

The fleet, the hundred shapes and the tenants are made up from a seed. Times are CPU times.
"""

import argparse
import random
import resource
import statistics
import time
from collections.abc import Callable
from itertools import count

from aliquot.model.clock import DAY, SECOND
from aliquot.model.quantities import WHOLE_CARD
from aliquot.scheduler.core import Scheduler
from aliquot.scheduler.values import Card, Node, Option, Quota, Request, Shape, Tenant

VRAM_MIB = {"T4": 15_360, "V100": 32_768, "A100": 81_920}
NODE_KINDS = [("T4", 2, 104), ("T4", 4, 96), ("V100", 4, 48), ("V100", 8, 96), ("A100", 8, 128)]
SHAPES = 100
FREED_CARDS = 500
PAGE = 100


def make_node(number: int) -> Node:
    model, cards, cpu = NODE_KINDS[number % len(NODE_KINDS)]
    on_node = tuple(Card(str(index), model, VRAM_MIB[model]) for index in range(cards))
    return Node(f"node-{number}", cpu * 1000, cpu * 4096, on_node)


def make_fleet(nodes: int) -> Scheduler:
    scheduler = Scheduler()
    for number in range(nodes):
        scheduler.put_node(make_node(number))
    return scheduler


def make_shape(rng: random.Random) -> Shape:
    share = rng.choice([625, 1250, 2500, 2500, 4700, 5000, 8100, *[WHOLE_CARD] * 5])
    whole = share == WHOLE_CARD
    cards = rng.choice([1] * 9 + [2, 4, 8]) if whole else 1
    cpu = rng.randint(3, 11) * cards * share // 10
    models = [rng.choice(["V100", "A100"])] if rng.random() < 0.3 else VRAM_MIB
    return Shape(
        tuple(
            Option(cpu, cpu * 3, cards, model, VRAM_MIB[model] * share // WHOLE_CARD, share, whole)
            for model in models
        )
    )


def milliseconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return (time.process_time() - started) * 1000


def measure(nodes: int, depth: int) -> dict[str, float]:
    rng = random.Random(1)
    shapes = [make_shape(rng) for _ in range(SHAPES)]
    scheduler = make_fleet(nodes)
    numbers, clock = count(), count(0, SECOND // 10)
    waiting: dict[str, None] = {}
    running: list[str] = []

    def submit() -> None:
        user = rng.randrange(depth // 10)
        tenant = Tenant(f"organization-{user % 5}", f"group-{user % 50}", f"user-{user}")
        quotas = (Quota(tenant.user, "you", sessions=100),)
        request = Request(
            str(next(numbers)), rng.choice(shapes), next(clock), tenant, 0, DAY, quotas
        )
        scheduler.enqueue(request)
        waiting[request.id] = None

    def plan() -> int:
        bookings = scheduler.plan(next(clock))
        for booking in bookings:
            del waiting[booking.id]
            running.append(booking.id)
        return len(bookings)

    def fill() -> None:
        while True:
            while len(waiting) < depth:
                submit()
            if not plan():
                return

    def free_a_card() -> None:
        scheduler.release(running.pop(rng.randrange(len(running))), next(clock))
        plan()

    def explain_a_page() -> None:
        for request_id in list(waiting)[:PAGE]:
            scheduler.explain(request_id, next(clock))

    admission = milliseconds(fill) / len(running)
    freed = sorted(milliseconds(free_a_card) for _ in range(min(FREED_CARDS, len(running))))
    return {
        "queue and admit one, ms": admission,
        "release and plan, median ms": statistics.median(freed),
        "release and plan, 99th percentile ms": freed[len(freed) * 99 // 100],
        f"explain {PAGE} requests, ms": milliseconds(explain_a_page),
        "peak memory of the process, MiB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        / 1024,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--nodes", type=int, default=1213)
    parser.add_argument("--queue", type=int, default=3000)
    given = parser.parse_args()
    small = measure(given.nodes, given.queue)
    large = measure(10 * given.nodes, 10 * given.queue)
    print(f"{'nodes':40}{given.nodes:>10}{10 * given.nodes:>10}{'ratio':>10}")
    print(f"{'queued':40}{given.queue:>10}{10 * given.queue:>10}")
    for name in small:
        print(
            f"{name:40}{small[name]:>10.2f}{large[name]:>10.2f}{large[name] / small[name]:>10.2f}"
        )


if __name__ == "__main__":
    main()
