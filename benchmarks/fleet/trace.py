"""The nodes and tasks that both systems are given."""

import csv
import itertools
from dataclasses import dataclass
from pathlib import Path
from random import Random


@dataclass(frozen=True)
class Node:
    name: str
    cpu_milli: int
    memory_mib: int
    cards: int
    model: str


@dataclass(frozen=True)
class Task:
    cpu_milli: int
    memory_mib: int
    cards: int
    card_milli: int
    model: str | None = None


def small_task(random: Random) -> Task:
    """A third of a card on average, so that 10,000 fit on the trace's nodes."""
    share = random.choice((62, 125, 250, 250, 500, 1000))
    return Task(8 * share, 32 * share, 1, share)


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


def read_nodes(folder: Path, copies: int) -> list[Node]:
    return [
        Node(
            f"{r['sn']}-{copy}",
            int(r["cpu_milli"]),
            int(r["memory_mib"]),
            int(r["gpu"]),
            r["model"],
        )
        for copy in range(copies)
        for r in _rows(folder / "openb_nodes.csv")
    ]


def read_tasks(folder: Path, count: int) -> list[Task]:
    """The first 3,000 of the trace, over and over, so that every scale has the same mix."""
    fields = ("cpu_milli", "memory_mib", "num_gpu", "gpu_milli")
    tasks = [Task(*(int(row[f]) for f in fields)) for row in _rows(folder / "openb_default.csv")]
    return list(itertools.islice(itertools.cycle(tasks[:3000]), count))
