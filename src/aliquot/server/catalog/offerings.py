"""Matching reported cards to offerings, and making an offering for a model that has none."""

import re
from itertools import count

from aliquot.model.quantities import MICRO
from aliquot.model.sync import CardReport, NodeReport
from aliquot.server.audit import log as audit
from aliquot.server.catalog.rates import note_rate
from aliquot.server.catalog.tables import OfferingRow
from aliquot.server.db.changes import EVERYONE, Kind
from aliquot.server.db.named import matching
from aliquot.server.db.transaction import Transaction

FIRST_RATE = 1 * MICRO
FIRST_SPOT_FACTOR = 0.5

# Drivers and ECC settings make cards of one model differ a little in usable memory.
_SAME_SIZE_WITHIN = 0.1

# Cards come with this much of a node, so they fill first and CPU-only work has room too.
_NODE_SHARE_FOR_CARDS = 0.75

_BRANDS = {"nvidia", "tesla", "geforce", "quadro"}


class Matcher:
    """Serves one report, which may hold thousands of cards of a few models."""

    def __init__(self, tx: Transaction) -> None:
        self._tx = tx
        self._offerings = list(tx.all(OfferingRow))

    def offering_for(self, card: CardReport, node: NodeReport) -> OfferingRow:
        offering = self._find(card) or self._create(card)
        # An offering promises only what its smallest card and node can give.
        limits = {"vram_mib": card.vram_mib}
        share = _NODE_SHARE_FOR_CARDS / len(node.cards)
        totals = {"cpu_milli_per_card": node.cpu_milli, "memory_mib_per_card": node.memory_mib}
        for field, total in totals.items():
            if not (offering.sized_by_admin and getattr(offering, field)):
                limits[field] = max(1, int(total * share))
        for field, limit in limits.items():
            if not 0 < getattr(offering, field) <= limit:
                setattr(offering, field, limit)
                self._tx.changed(Kind.RULES, EVERYONE)
        if card.slice_vram_mib and offering.slice_vram_mib != sorted(card.slice_vram_mib):
            offering.slice_vram_mib = sorted(card.slice_vram_mib)
            self._tx.changed(Kind.RULES, EVERYONE)
        return offering

    def _find(self, card: CardReport) -> OfferingRow | None:
        for offering in self._offerings:
            same_model = offering.model.casefold() == card.model.casefold()
            same_size = abs(offering.vram_mib - card.vram_mib) <= _SAME_SIZE_WITHIN * card.vram_mib
            if not (same_model and same_size):
                continue
            if offering.simulated != card.simulated and not offering.cpu_milli_per_card:
                offering.simulated = card.simulated  # priced ahead, and this is its first card
            if offering.simulated == card.simulated:
                return offering
        return None

    def _create(self, card: CardReport) -> OfferingRow:
        base = short_name(card.model)
        sized = f"{base}-{round(card.vram_mib / 1024)}GiB"
        candidates = (base if n == 0 else sized if n == 1 else f"{sized}-{n}" for n in count())
        name = next(name for name in candidates if not matching(self._offerings, name))
        offering = create_offering(self._tx, name, card.model, card.vram_mib, FIRST_RATE, 0)
        offering.simulated = card.simulated
        self._offerings.append(offering)
        return offering


def create_offering(
    tx: Transaction, name: str, model: str, vram_mib: int, rate: int, min_cuda: int
) -> OfferingRow:
    offering = OfferingRow(
        id=tx.new_id("off"),
        name=name,
        model=model,
        vram_mib=vram_mib,
        rate=rate,
        region_rates={},
        spot_factor=FIRST_SPOT_FACTOR,
        min_cuda=min_cuda,
        cpu_milli_per_card=0,
        memory_mib_per_card=0,
        sized_by_admin=False,
        slice_vram_mib=[],
        enabled=True,
        simulated=False,
    )
    tx.changed(Kind.RULES, EVERYONE)
    note_rate(tx, offering, None, rate)
    audit.record(tx, "offering.create", name, offering.id, model=model)
    return tx.add(offering)


def short_name(model: str) -> str:
    """`NVIDIA A100-SXM4-80GB` is `A100`, and `NVIDIA GeForce RTX 4090` is `RTX-4090`."""
    words = [word for word in re.findall(r"[A-Za-z0-9]+", model) if word.lower() not in _BRANDS]
    numbered = next((i for i, word in enumerate(words) if re.search(r"\d", word)), len(words))
    return "-".join(words[: numbered + 1])[:40] or "card"
