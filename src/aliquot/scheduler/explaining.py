"""Why a request does not start, in numbers taken only from nodes that it may use."""

from collections.abc import Callable, Sequence

import numpy as np

from aliquot.model.quantities import (
    WHOLE_CARD,
    format_cores,
    format_cpu,
    format_credits,
    format_cuda,
    format_size,
)
from aliquot.scheduler.accounts import Stop
from aliquot.scheduler.fleet import Fleet
from aliquot.scheduler.needs import Need
from aliquot.scheduler.table import (
    CORES,
    SHARE,
    SLICES,
    TOTAL_VRAM,
    VRAM,
    Array,
    RoomTable,
    usable_cards,
)
from aliquot.scheduler.values import MINIMUM_HOLD_MINUTES, Waiting

MOST_ALTERNATIVES = 3
"""A message covers at most this many of a request's options."""

_QUOTA_FIELDS: dict[str, tuple[str, Callable[[int], str]]] = {
    "sessions": ("sessions", str),
    "vram_mib": ("VRAM", format_size),
    "cores": ("card cores", format_cores),
    "cpu_milli": ("CPU", format_cpu),
    "memory_mib": ("memory", format_size),
}
_SITES = {"rack": "rack", "rdma": "RDMA domain"}


def explain_preempting(victims: int) -> Waiting:
    if not victims:
        return Waiting("preempting", "has its room, and is about to start")
    sessions = "1 spot session has" if victims == 1 else f"{victims} spot sessions have"
    return Waiting("preempting", f"has its room, and starts once {sessions} stopped")


def explain_stop(stop: Stop, need: Need) -> Waiting:
    if stop.quota is None:
        return Waiting(
            "no_credits",
            f"needs {format_credits(max(need.minimum_funds, 1))} credits for its first "
            f"{MINIMUM_HOLD_MINUTES} minutes; the wallet has "
            f"{format_credits(stop.account.funds or 0)}",
        )
    name, show = _QUOTA_FIELDS[stop.field]
    used, limit, asked = (
        show(getattr(source, stop.field))
        for source in (stop.account.held, stop.quota, need.amounts)
    )
    return Waiting(
        "over_quota",
        f"the quota on {name} for {stop.quota.label} is {limit}, "
        f"with {used} in use; this needs {asked} more",
    )


def explain_no_room(fleet: Fleet, needs: Sequence[Need]) -> str:
    """For needs that do not fit now."""
    return _join([_shortfall(fleet, fleet.rooms, n, "free") for n in needs[:MOST_ALTERNATIVES]])


def explain_no_node(fleet: Fleet, needs: Sequence[Need]) -> str:
    """For needs that would not fit even if the cards were unused."""
    present = [need for need in needs if len(_rows(fleet, fleet.bare, need))]
    if present:
        shown = present[:MOST_ALTERNATIVES]
        return _join([_shortfall(fleet, fleet.bare, need, "on offer") for need in shown])
    if not needs:
        return "no offering can serve it"
    for need in needs:
        any_cuda = fleet.serving(need.reach._replace(min_cuda=0))[fleet.bare.hardware]
        rows = (any_cuda & (fleet.bare.open_counts(need) > 0)).nonzero()[0]
        if len(rows):
            newest = max(fleet.hardware[index].cuda for index in fleet.bare.hardware[rows])
            found = f"the newest is {format_cuda(newest)}" if newest else "no node reports one"
            return f"needs CUDA {format_cuda(need.reach.min_cuda)} or later; {found}"
    if not needs[0].size.cards:
        return "no node that it may use is taking work"
    models = _models(*needs)
    return f"needs a healthy {models}; no node that it may use and that is taking work has one"


def _join(sentences: list[str]) -> str:
    return "; or it ".join(dict.fromkeys(sentences))


def _models(*needs: Need) -> str:
    models = sorted({model for need in needs for model in need.reach.models or ()})
    return " or ".join(models) if 0 < len(models) <= MOST_ALTERNATIVES else "card"


def _rows(fleet: Fleet, table: RoomTable, need: Need) -> Array:
    usable = fleet.serving(need.reach)[table.hardware] & (table.open_counts(need) > 0)
    rows: Array = usable.nonzero()[0]
    return rows


def _shortfall(fleet: Fleet, table: RoomTable, need: Need, free: str) -> str:
    """The first resource that no node has enough of, given those before it."""
    size, rows = need.size, _rows(fleet, table, need)
    where = "on one node"
    if size.cards:
        cards = table.cards.take(rows, axis=1)
        usable = usable_cards(cards, size, fleet.code_of(need.organization)).sum(axis=1)
        if usable.max() < size.cards:
            return _card_shortfall(need, cards, int(usable.max()), free)
        rows = rows[usable >= size.cards]
        where = f"on a node with room on its {_plural(_models(need), size.cards)}"
    cpu = table.cpu_milli[rows]
    if cpu.max() < size.cpu_milli:
        most = format_cpu(max(int(cpu.max()), 0))
        return f"needs {format_cpu(size.cpu_milli)} {where}; the most {free} is {most}"
    memory = int(table.memory_mib[rows][cpu >= size.cpu_milli].max())
    if memory < size.memory_mib:
        asked, most = _sizes(size.memory_mib, memory)
        return f"needs {asked} of memory {where}; the most {free} is {most}"
    hosts = int(fleet.hosts_by_site(table, need).max())
    site = _SITES[need.must_share.level] if need.must_share else "cluster"
    return f"needs room for {need.members} members in one {site}; the most {free} is {hosts}"


def _card_shortfall(need: Need, cards: Array, usable: int, free: str) -> str:
    size, model = need.size, _models(need)
    several = f"{size.cards} {_plural(model, size.cards)}"
    where = f"on one {model}" if size.cards == 1 else f"on each of {several} of one node"
    present = cards[TOTAL_VRAM] > 0

    def most(field: int, among: Array) -> int:
        """The most that enough cards of one node have, or -1 if no node has enough of them."""
        if size.cards > among.shape[1]:
            return -1
        amounts = np.where(among, np.maximum(cards[field], 0), -1)
        return int(np.sort(amounts, axis=1)[:, -size.cards].max())

    vram = most(TOTAL_VRAM if size.exclusive else VRAM, present)
    if vram < 0:
        return f"needs {several} on one node; the most a node has is {present.sum(axis=1).max()}"
    if vram < size.vram_mib:
        asked, found = _sizes(size.vram_mib, vram)
        return f"needs {asked} {where}; the most {free} is {found}"
    if size.exclusive:
        if size.cards > 1:
            return f"needs {several} whole on one node; the most {free} is {usable}"
        share = int(cards[SHARE][cards[TOTAL_VRAM] >= size.vram_mib].max())
        if not share:
            return f"needs one whole {model}; none is {free}"
        part = format_cores(min(share, WHOLE_CARD - 100))
        return f"needs one whole {model}; the most {free} is {part} of one"
    roomy = present & (cards[VRAM] >= size.vram_mib)
    if (cores := most(CORES, roomy)) < size.cores:
        asked, found = format_cores(size.cores), format_cores(cores)
        return f"needs {asked} of the cores {where}; the most {free} is {found}"
    if most(SLICES, roomy & (cards[CORES] >= size.cores)) < 1:
        return f"needs a slice {where}; the cards with room have 0 slices {free}"
    return f"needs a slice {where}; the cards with room are not shared between organizations"


def _sizes(asked_mib: int, found_mib: int) -> tuple[str, str]:
    """Two sizes, in MiB if rounding would make them look equal."""
    asked, found = format_size(asked_mib), format_size(max(found_mib, 0))
    return (asked, found) if asked != found else (f"{asked_mib} MiB", f"{found_mib} MiB")


def _plural(model: str, count: int) -> str:
    noun = "card" if count == 1 else "cards"
    return noun if model == "card" else f"{model} {noun}"
