"""The size at which the history of metrics levels off, in the real store on SQLite.

Usage: python -m benchmarks.history [--cards N] [--rounds N]

A fleet has a node for five cards, a session for each card, and a group for fifty. Every measured
figure is noise, which packs worst, and a twentieth of the sessions are replaced each hour. A
frame's size does not depend on how many samples went into it, so time is crossed with two samples
for each step that is kept. The first round fills every tier, and each later one takes a month,
which replaces all but the days. Exits 1 if the last round grows the file by over 5%.
"""

import argparse
import itertools
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random

from aliquot.model.clock import DAY, HOUR
from aliquot.model.ids import new_id
from aliquot.model.quantities import MIB
from aliquot.server.app import Server
from aliquot.server.monitoring.store import Sample
from aliquot.server.monitoring.store_tables import TIERS
from aliquot.server.settings import ServerSettings

PACE = TIERS[0].step
STEADY = ("_held", "_booked", "_spend", "_fault", "_errors", "_up")


def moments(start: int, tiers) -> Iterator[int]:
    end = start + tiers[-1].kept
    spans = [(tier.kept, tier.step) for tier in reversed(tiers)]
    for (kept, step), (finer_kept, _) in itertools.pairwise([*spans, (0, 0)]):
        for at in range(end - kept, end - finer_kept, step):
            yield from {at: None, at + min(PACE, step - PACE): None}


class Fleet:
    def __init__(self, families, cards: int) -> None:
        self._random = Random(1)
        self._families = families
        counts = {"card": cards, "node": cards // 5, "session": cards, "group": cards // 50}
        self._labels = {kind: [self._subject(kind) for _ in range(n)] for kind, n in counts.items()}
        self._values = {
            kind: itertools.cycle([self._figures(kind, n) for _ in range(7)])
            for kind, n in counts.items()
        }
        self._hour = 0

    def samples(self, at: int) -> dict[str, list[Sample]]:
        if at // HOUR != self._hour:
            self._hour, sessions = at // HOUR, self._labels["session"]
            for index in self._random.sample(range(len(sessions)), len(sessions) // 20):
                sessions[index] = self._subject("session")
        return {
            kind: list(map(Sample, labels, next(self._values[kind])))
            for kind, labels in self._labels.items()
        }

    def _subject(self, kind: str) -> dict[str, str]:
        names = (key for name in self._families[kind].labels for key in (name, f"{name}_id"))
        return {name: new_id(name[:3], self._random) for name in names}

    def _figures(self, kind: str, count: int) -> list[dict[str, float]]:
        steady = Random(kind)
        return [
            {
                metric.name: steady.choice((0.125, 0.25, 0.5, 1))
                if metric.name.endswith(STEADY)
                else self._random.uniform(0, 100)
                for metric in self._families[kind].metrics
            }
            for _ in range(count)
        ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--cards", type=int, default=6212)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    sizes, began, at = [], 20_000 * DAY, 20_000 * DAY
    with tempfile.TemporaryDirectory() as folder:
        settings = ServerSettings(data_dir=folder, max_metrics_mib=2**30)
        with closing(Server(settings)) as server:
            store = server.monitor.store
            fleet = Fleet(store.families, options.cards)
            for number in range(options.rounds):
                for moment in moments(at, TIERS[:-1] if number else TIERS):
                    store.add(moment, fleet.samples(moment), PACE)
                at = moment + PACE
                size, log = (
                    (Path(folder) / name).stat().st_size / MIB
                    for name in ("metrics.db", "metrics.db-wal")
                )
                sizes.append(size)
                print(
                    f"day {(at - began) // DAY}: {size:.1f} MiB, {size * 1024 / options.cards:.0f} "
                    f"KiB for a card; SQLite's log has {log:.1f} MiB more",
                    flush=True,
                )
    return int(len(sizes) > 1 and sizes[-1] > 1.05 * sizes[-2])


if __name__ == "__main__":
    sys.exit(main())
