"""What is booked on each node. This is the record; the scheduler's snapshot follows it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sqlalchemy import bindparam, delete, select

from aliquot.model.quantities import WHOLE_CARD
from aliquot.model.sync import CardReport, MemberSpec, NodeReport
from aliquot.scheduler.values import FOREIGN_VRAM_TOLERANCE
from aliquot.server.db.changes import Kind
from aliquot.server.db.transaction import Transaction, chunks
from aliquot.server.fleet.overselling import Overselling
from aliquot.server.fleet.tables import BookingRow, node_id

_ON_NODES = select(BookingRow.__table__).where(
    BookingRow.node_id.in_(bindparam("ids", expanding=True))
)
_RELEASE = delete(BookingRow).where(BookingRow.run_id == bindparam("id"))


@dataclass
class CardLoad:
    vram_mib: int = 0
    cores: int = 0
    spot_cores: int = 0
    """Part of `cores`."""
    slices: int = 0
    exclusive: bool = False


class NodeLoad:
    def __init__(self) -> None:
        self.cpu_milli = 0
        self.spot_cpu_milli = 0
        self.memory_mib = 0
        self.cards: dict[str, CardLoad] = defaultdict(CardLoad)

    def add(self, member: MemberSpec | BookingRow, spot: bool = False) -> None:
        self.cpu_milli += member.cpu_milli
        self.spot_cpu_milli += member.cpu_milli * spot
        self.memory_mib += member.memory_mib
        for uuid in member.cards:
            card = self.cards[uuid]
            card.vram_mib += member.vram_mib
            card.cores += member.cores
            card.spot_cores += member.cores * spot
            card.slices += 1
            card.exclusive |= member.exclusive

    def has_room_for(
        self, member: MemberSpec, node: NodeReport, terms: Overselling, spot: bool
    ) -> bool:
        """Where a pool lends, only the scheduler knows how much CPU and cores spot may have."""
        cards, borrows = {card.uuid: card for card in node.cards}, terms.lends and spot
        cpu_milli = self.cpu_milli - self.spot_cpu_milli * terms.lends + node.foreign_cpu_milli
        return (
            (borrows or cpu_milli + member.cpu_milli <= node.cpu_milli)
            and self.memory_mib + node.foreign_memory_mib + member.memory_mib <= node.memory_mib
            and all(
                uuid in cards and self._card_takes(member, cards[uuid], terms, borrows)
                for uuid in member.cards
            )
        )

    def _card_takes(
        self, member: MemberSpec, card: CardReport, terms: Overselling, borrows: bool
    ) -> bool:
        load = self.cards[card.uuid]
        if card.fault or load.exclusive:
            return False
        if member.exclusive:
            unused = not (load.slices or card.foreign_slices or card.foreign_cores)
            return unused and card.foreign_vram_mib <= FOREIGN_VRAM_TOLERANCE * card.vram_mib
        cores = load.cores - load.spot_cores * terms.lends + card.foreign_cores
        return (
            load.slices + card.foreign_slices < card.max_slices
            and load.vram_mib + card.foreign_vram_mib + member.vram_mib <= card.vram_mib
            and (borrows or cores + member.cores <= terms.cores)
        )


def loads_of(
    tx: Transaction, node_ids: Iterable[str], *, strays: bool | None = None
) -> dict[str, NodeLoad]:
    """With `strays` true or false, only those bookings that are, or are not, of unknown runs."""
    query = _ON_NODES
    if strays is not None:
        query = query.where(
            BookingRow.stray_in.is_not(None) if strays else BookingRow.stray_in.is_(None)
        )
    loads: dict[str, NodeLoad] = defaultdict(NodeLoad)
    for ids in chunks(node_ids):
        for row in tx.db.connection().execute(query, {"ids": ids}):
            loads[row.node_id].add(row, row.spot)  # type: ignore[arg-type]
    return loads


def book(
    tx: Transaction,
    cluster_id: str,
    run_id: str,
    members: Sequence[MemberSpec],
    stray: bool = False,
    spot: bool = False,
) -> None:
    for member in members:
        node = node_id(cluster_id, member.node)
        tx.append(
            BookingRow,
            run_id=run_id,
            rank=member.rank,
            node_id=node,
            cpu_milli=member.cpu_milli,
            memory_mib=member.memory_mib,
            cards=member.cards,
            vram_mib=member.vram_mib,
            cores=WHOLE_CARD if member.exclusive else member.cores,
            exclusive=member.exclusive,
            spot=spot,
            stray_in=cluster_id if stray else None,
        )
        if stray:
            tx.changed(Kind.NODE, node)


def release(tx: Transaction, run_id: str) -> None:
    tx.db.connection().execute(_RELEASE, {"id": run_id})


def update_strays(
    tx: Transaction, cluster_id: str, reported: dict[str, Sequence[MemberSpec]], complete: bool
) -> None:
    """Runs that a cluster has and the server does not still take room. Ended ones hold nothing."""
    if not (reported or complete):
        return
    for row in tx.all(BookingRow, BookingRow.stray_in == cluster_id):
        if complete or row.run_id in reported:
            tx.delete(row)
            tx.changed(Kind.NODE, row.node_id)
    for run_id, members in reported.items():
        # An id that another cluster uses must not let this one touch that run's bookings.
        if not tx.first(BookingRow, BookingRow.run_id == run_id):
            ranked = [m.model_copy(update={"rank": rank}) for rank, m in enumerate(members)]
            book(tx, cluster_id, run_id, ranked, stray=True)
