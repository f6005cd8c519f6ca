"""The mix of recent arrivals, from which placement guesses what will be asked for next."""

from collections import Counter, OrderedDict

from aliquot.scheduler.needs import Size

WINDOW = 4096
"""Only this many of the latest arrivals are remembered."""

Demand = tuple[tuple[Size, frozenset[str] | None], ...]
"""The sizes that would serve a request, cheapest first, each with its models (None for any)."""


class Mix:
    def __init__(self) -> None:
        self.counts: Counter[Demand] = Counter()
        self.arrivals = 0
        self._recent: OrderedDict[str, Demand] = OrderedDict()

    def learn(self, request_id: str, demand: Demand) -> None:
        if request_id in self._recent:
            return
        self.arrivals += 1
        self._recent[request_id] = demand
        self.counts[demand] += 1
        if len(self._recent) > WINDOW:
            _, oldest = self._recent.popitem(last=False)
            self.counts[oldest] -= 1
            if not self.counts[oldest]:
                del self.counts[oldest]
