"""From the size that a user asks for to amounts and a price on one offering."""

from fractions import Fraction

from aliquot.model.api.sessions import Resources
from aliquot.model.errors import InvalidError
from aliquot.model.quantities import WHOLE_CARD, cores_from_percent
from aliquot.scheduler.values import Option
from aliquot.server.catalog.presets import SHARES
from aliquot.server.catalog.tables import OfferingRow, PresetRow
from aliquot.server.db.named import peek_named
from aliquot.server.db.transaction import Transaction, cached
from aliquot.server.fleet.inventory import node_kinds
from aliquot.server.sessions.tables import Needs, Size

# With no size of its own, a CPU-only session gets this part of the smallest node, within bounds.
_CPU_ONLY_SHARE = 16
_CPU_ONLY_MILLI = (100, 2000)
_CPU_ONLY_MIB = (256, 8192)


def size_from(tx: Transaction, asked: Resources, current: Size | None = None) -> Size:
    """On a resume, `current` stays where nothing new is asked."""
    names_a_share = asked.vram_mib is not None or asked.cores_percent is not None
    if names_a_share and asked.preset:
        raise InvalidError("Give either a preset or VRAM and cores, not both.")
    if names_a_share:
        cores = cores_from_percent(asked.cores_percent) if asked.cores_percent else None
        size = Size(gpus=1, vram_mib=asked.vram_mib, cores=cores)
    elif asked.preset:
        size = size_of_preset(peek_named(tx, PresetRow, asked.preset), asked.gpus or 1)
    elif asked.gpus is not None:
        size = _size_of_tier(tx, "exclusive" if asked.gpus else "cpu", asked.gpus)
    else:
        size = current or _default_size(tx)

    if asked.gpus is not None and bool(asked.gpus) != bool(size.gpus):
        has = "a share of a card" if size.gpus else "no card"
        raise InvalidError(f"That size has {has}, so it cannot be had with --gpus {asked.gpus}.")
    if asked.offering and not size.gpus:
        raise InvalidError("A CPU-only session takes no card, so it cannot name an offering.")
    offering_id = current.offering_id if current and size.gpus else None
    given = {
        "gpus": asked.gpus,
        "cpu_milli": asked.cpu_milli,
        "memory_mib": asked.memory_mib,
        "offering_id": peek_named(tx, OfferingRow, asked.offering).id
        if asked.offering
        else offering_id,
    }
    return size.model_copy(update={name: v for name, v in given.items() if v is not None})


def size_of_preset(preset: PresetRow, gpus: int = 1) -> Size:
    return Size(
        gpus=0 if preset.tier == "cpu" else gpus,
        preset=preset.name,
        tier=preset.tier,
        cpu_milli=preset.cpu_milli and preset.cpu_milli * gpus,
        memory_mib=preset.memory_mib and preset.memory_mib * gpus,
    )


def card_option(needs: Needs, offering: OfferingRow, rate: int | None = None) -> Option:
    """Its VRAM may be more than the offering has."""
    size = needs.size
    if size.tier:
        share = SHARES[size.tier]
    elif size.vram_mib:
        share = Fraction(size.vram_mib, offering.vram_mib)
    else:
        share = Fraction(size.cores or 0, WHOLE_CARD)
    # Rounding down lets four quarters fit whatever the card's size.
    vram_mib = size.vram_mib or max(1, int(share * offering.vram_mib))
    cores = size.cores or max(1, int(share * WHOLE_CARD))
    if offering.slice_vram_mib and vram_mib <= offering.vram_mib:
        # Such a card is cut to fixed sizes, cores with them, and several are only given whole.
        least = max(vram_mib, cores * offering.vram_mib // WHOLE_CARD)
        cuts = offering.slice_vram_mib if size.gpus == 1 else []
        vram_mib = next(
            (cut for cut in cuts if least <= cut <= offering.vram_mib), offering.vram_mib
        )
        cores = vram_mib * WHOLE_CARD // offering.vram_mib
    occupancy = max(Fraction(vram_mib, offering.vram_mib), Fraction(cores, WHOLE_CARD))
    cards = occupancy * size.gpus
    return Option(
        cpu_milli=size.cpu_milli or max(1, int(cards * offering.cpu_milli_per_card)),
        memory_mib=size.memory_mib or max(1, int(cards * offering.memory_mib_per_card)),
        cards=size.gpus,
        model=offering.name,
        vram_mib=vram_mib,
        cores=cores,
        exclusive=(vram_mib, cores) == (offering.vram_mib, WHOLE_CARD),
        min_cuda=max(offering.min_cuda, needs.min_cuda),
        price_per_hour=int((offering.rate if rate is None else rate) * cards * needs.members),
    )


def cpu_option(tx: Transaction, size: Size) -> Option:
    cpu_milli, memory_mib = _cpu_only_amounts(tx)
    return Option(cpu_milli=size.cpu_milli or cpu_milli, memory_mib=size.memory_mib or memory_mib)


@cached
def _cpu_only_amounts(tx: Transaction) -> tuple[int, int]:
    def part(totals: list[int], bounds: tuple[int, int]) -> int:
        return max(bounds[0], min(bounds[1], min(totals, default=0) // _CPU_ONLY_SHARE))

    nodes = [kind.capability for kind in node_kinds(tx)]
    return (
        part([node.cpu_milli for node in nodes], _CPU_ONLY_MILLI),
        part([node.memory_mib for node in nodes], _CPU_ONLY_MIB),
    )


def _size_of_tier(tx: Transaction, tier: str, gpus: int) -> Size:
    for preset in tx.peek_all(PresetRow):
        if preset.name == preset.tier == tier:
            return size_of_preset(preset, gpus or 1)
    return Size(gpus=gpus, tier=tier)


def _default_size(tx: Transaction) -> Size:
    if not any(kind.capability.cards for kind in node_kinds(tx)):
        return _size_of_tier(tx, "cpu", 0)
    return size_of_preset(next(preset for preset in tx.peek_all(PresetRow) if preset.default))
