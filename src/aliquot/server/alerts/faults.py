"""Which cards and nodes fail, and telling a failing card's users.

The scheduler gives a card no work from the report of its fault until the report of its recovery.
"""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import select

from aliquot.model.sync import CardReport
from aliquot.server.alerts.tables import FailingCardRow
from aliquot.server.audit import log as audit
from aliquot.server.catalog.tables import OfferingRow
from aliquot.server.db.changes import Kind
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import BookingRow, NodeRow, card_id
from aliquot.server.fleet.trouble import is_trouble
from aliquot.server.notices.outbox import notify
from aliquot.server.sessions.history import add_event
from aliquot.server.sessions.tables import RunRow, SessionRow
from aliquot.server.tenancy.tree import label_of


class TroubledNode(NamedTuple):
    cluster_id: str
    name: str
    fault: str | None
    cards: dict[str, CardReport]
    """Those that fail, by id, as are their `offerings`."""
    offerings: dict[str, str]


class Faults:
    """Follows the change log, so that a healthy fleet is read only once."""

    def __init__(self) -> None:
        self.nodes: dict[str, TroubledNode] = {}
        self._epoch: str | None = None
        self._position: int | None = None

    @property
    def cards(self) -> dict[str, str]:
        """Each failing card's node."""
        return {card: id_ for id_, node in self.nodes.items() for card in node.cards}

    def catch_up(self, tx: Transaction) -> None:
        changes = tx.changes_after(self._epoch, self._position, only=(Kind.NODE, Kind.FLEET))
        if changes is None or any(change.kind == Kind.FLEET for change in changes):
            self.nodes, rows = {}, list(tx.all(NodeRow))
        else:
            rows = list(tx.load(NodeRow, [change.key for change in changes]).values())
        for row in rows:
            cards = {card_id(row.id, c.uuid): c for c in row.report.cards if is_trouble(c.fault)}
            fault = row.report.fault if is_trouble(row.report.fault) else None
            if row.present and (cards or fault):
                offerings = {id_: _offering(tx, row, card) for id_, card in cards.items()}
                self.nodes[row.id] = TroubledNode(row.cluster_id, row.name, fault, cards, offerings)
            else:
                self.nodes.pop(row.id, None)
        self._epoch, self._position = tx.head.epoch, tx.head.position

    def has_news(self, tx: Transaction) -> bool:
        return set(tx.db.scalars(select(FailingCardRow.id))) != self.cards.keys()

    def tell_users(self, tx: Transaction) -> None:
        """No rule or silence has a say in this: it is their work that is at risk."""
        told, failing = {row.id: row for row in tx.all(FailingCardRow)}, self.cards
        for id_ in told.keys() - failing.keys():
            tx.delete(told[id_])
            audit.record(tx, "card.uncordon", id_, id_)
        for id_ in sorted(failing.keys() - told.keys()):
            node = self.nodes[failing[id_]]
            card = node.cards[id_]
            tx.add(FailingCardRow(id=id_))
            label = f"Card {card.index} of {node.name}"
            audit.record(tx, "card.cordon", label, id_, fault=fault_of(card.fault))
            _tell_users_of(tx, failing[id_], card, label)


def fault_of(said: str | None) -> str:
    """As a sentence that can be stored."""
    return (said or "")[:500].rstrip(".") + "."


def _offering(tx: Transaction, node: NodeRow, card: CardReport) -> str:
    id_ = node.offerings.get(card.uuid)
    return tx.peek(OfferingRow, id_).name if id_ else ""


def _tell_users_of(tx: Transaction, node_id: str, card: CardReport, label: str) -> None:
    bookings = tx.all(BookingRow, BookingRow.node_id == node_id, BookingRow.stray_in.is_(None))
    runs = tx.load(RunRow, [booking.run_id for booking in bookings if card.uuid in booking.cards])
    # By group too, since a group's webhooks hear the notice, and of no other group's sessions.
    by_owner: dict[tuple[str, str], list[SessionRow]] = defaultdict(list)
    what = f"{label} is failing: {fault_of(card.fault)}"
    for session in tx.load(SessionRow, [run.session_id for run in runs.values()]).values():
        add_event(tx, session, "warning", "card_fault", what)
        by_owner[session.owner_id, session.group_id].append(session)
    for (owner_id, group_id), sessions in by_owner.items():
        names = ", ".join(sorted(session.name for session in sessions))
        notify(
            tx,
            [owner_id],
            "card.failing",
            f"The card under {names} is failing",
            f"{what} It takes no new work, and what runs on it may fail or compute wrongly. "
            "Save your work, then pause and resume to move to another card.",
            link=f"/sessions/{sessions[0].id}",
            link_label="Open the session",
            tenant_id=group_id,
            data={
                "session_id": sessions[0].id,
                "owner": label_of(tx, owner_id),
                "card_id": card_id(node_id, card.uuid),
            },
        )
