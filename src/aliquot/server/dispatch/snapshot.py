"""Keeps the scheduler in step with the database, by following the change log."""

from collections import defaultdict
from collections.abc import Iterable

from sqlalchemy import select

from aliquot.model.clock import DAY
from aliquot.model.errors import AliquotError
from aliquot.scheduler.core import Scheduler
from aliquot.scheduler.values import Card, Earmark, Node, Tenant, Waiting
from aliquot.server.catalog.tables import OfferingRow
from aliquot.server.credits.holds import funds_of
from aliquot.server.db.changes import EVERYONE, Change, Kind
from aliquot.server.db.transaction import Transaction
from aliquot.server.dispatch import loans
from aliquot.server.fleet.bookings import NodeLoad, loads_of
from aliquot.server.fleet.overselling import overselling_of
from aliquot.server.fleet.tables import ClusterRow, NodePoolRow, NodeRow, card_id
from aliquot.server.fleet.views import is_schedulable
from aliquot.server.identity.tables import UserRow
from aliquot.server.reservations.seats import earmarks_at
from aliquot.server.sessions.feasibility import NEVER_FITS
from aliquot.server.sessions.runs import booking_of
from aliquot.server.sessions.tables import (
    PAUSED,
    QUEUED,
    TERMINATED,
    UNFINISHED,
    RunRow,
    SessionRow,
)
from aliquot.server.sessions.terms import request_for
from aliquot.server.tenancy.tables import GroupRow, OrganizationRow

# AUDIT stands for the edits that announce nothing else, which may still free a session set aside.
FOLLOWED = (Kind.SESSION, Kind.NODE, Kind.CLUSTER, Kind.WALLET, Kind.RULES, Kind.FLEET, Kind.AUDIT)

# Use older than this has decayed too far to matter to fair share.
_REMEMBERED_USE_MS = 30 * DAY
_REMEMBERED_RUNS = 50_000


class Snapshot:
    def __init__(self) -> None:
        self.scheduler = Scheduler()
        self.set_aside: dict[str, Waiting] = {}
        """Queued sessions that the rules have turned against since they were accepted."""
        self._epoch: str | None = None
        self._position = 0
        self._settled_version = 0
        self._tenants: set[Tenant] = set()
        self._own_positions: set[int] = set()
        self._earmarks: list[Earmark] = []
        self._earmarks_version = -1

    def invalidate(self) -> None:
        self._epoch = None

    def catch_up(self, tx: Transaction) -> None:
        if tx.head.epoch == self._epoch and tx.head.position <= self._position:
            return
        changes = tx.changes_after(self._epoch, self._position)
        own, self._own_positions = self._own_positions, set()
        self.invalidate()  # until it is whole again
        if changes is None or any(change.kind == Kind.FLEET for change in changes):
            self._load_everything(tx)
        else:
            numbered = enumerate(changes, self._position + 1)
            self._apply(tx, [change for position, change in numbered if position not in own])
        self._epoch, self._position = tx.head.epoch, tx.head.position
        self._settled_version = tx.head.settled_version

    def follow_reservations(self, tx: Transaction, now: int) -> None:
        """When one occurrence ends the next takes its seats, before any plan can give them away."""
        version = tx.head.settled_version
        if version < self._earmarks_version:
            return
        if version > self._earmarks_version or any(it.ends_at <= now for it in self._earmarks):
            earmarks = earmarks_at(tx, now)
            for gone in {it.id for it in self._earmarks} - {it.id for it in earmarks}:
                self.scheduler.remove_earmark(gone)
            for earmark in earmarks:
                self.scheduler.put_earmark(earmark)
            self._earmarks, self._earmarks_version = earmarks, version

    def note_admissions(self, tx: Transaction, session_ids: set[str]) -> None:
        """The scheduler booked these itself, so `catch_up` need not read them back."""
        self._own_positions.update(
            position
            for position, change in enumerate(tx.changes, tx.head.position + 1)
            if change.key in session_ids
        )

    def refresh_sessions(self, tx: Transaction, sessions: Iterable[SessionRow]) -> None:
        sessions = sorted(sessions, key=lambda session: (session.queued_at, session.serial))
        placed = [s for s in sessions if s.run_id and s.state not in (QUEUED, PAUSED, TERMINATED)]
        runs = tx.load(RunRow, [session.run_id or "" for session in placed])
        self.learn_tenants(
            tx, [Tenant(s.organization_id, s.group_id, s.owner_id) for s in sessions]
        )
        for session in sessions:
            self.set_aside.pop(session.id, None)
            if run := runs.get(session.run_id or ""):
                booking = booking_of(tx, run)
                self.scheduler.book(booking)
                if run.spec.members[0].borrows:
                    self.scheduler.review_loan(booking)
                continue
            self.scheduler.release(session.id, tx.now)
            if session.state == QUEUED and not session.deferred_for:
                self._enqueue(tx, session)
            else:
                self.scheduler.withdraw(session.id)

    def learn_tenants(self, tx: Transaction, tenants: Iterable[Tenant]) -> None:
        new = set(tenants) - self._tenants
        if new and self._epoch and tx.head.position < self._position:
            # A reader that began earlier must not undo changes that have been followed since.
            known = {tenant.user for tenant in self._tenants}
            self.refresh_funds(tx, {tenant.user for tenant in new} - known)
            return
        self._tenants |= new
        self._refresh_weights(tx, new)
        self.refresh_funds(tx, {tenant.user for tenant in new})

    def refresh_funds(self, tx: Transaction, user_ids: Iterable[str]) -> None:
        for user_id, funds in funds_of(tx, user_ids).items():
            self.scheduler.set_funds(user_id, funds)

    def _enqueue(self, tx: Transaction, session: SessionRow) -> None:
        try:
            self.scheduler.enqueue(request_for(tx, session))
        except AliquotError as error:
            self.scheduler.withdraw(session.id)
            reason = "no_node" if error.code == NEVER_FITS else error.code
            self.set_aside[session.id] = Waiting(reason, error.message)

    def _load_everything(self, tx: Transaction) -> None:
        self.scheduler, self.set_aside, self._tenants = Scheduler(), {}, set()
        self._earmarks, self._earmarks_version = [], -1
        self._refresh_nodes(tx, tx.all(NodeRow))
        recent = select(RunRow).where(RunRow.ended_at > tx.now - _REMEMBERED_USE_MS)
        recent = recent.order_by(RunRow.ended_at.desc()).limit(_REMEMBERED_RUNS)
        for run in reversed(tx.db.scalars(recent).all()):
            self.scheduler.remember_use(booking_of(tx, run), run.ended_at or tx.now)
        self.refresh_sessions(tx, tx.all(SessionRow, SessionRow.state.in_(UNFINISHED)))
        loans.report_use(tx, self.scheduler, [cluster.id for cluster in tx.peek_all(ClusterRow)])

    def _apply(self, tx: Transaction, changes: list[Change]) -> None:
        keys: dict[str, set[str]] = defaultdict(set)
        for change in changes:
            keys[change.kind].add(change.key)
        if keys[Kind.CLUSTER]:
            self._refresh_nodes(tx, tx.all(NodeRow, NodeRow.cluster_id.in_(keys[Kind.CLUSTER])))
        self._refresh_nodes(tx, tx.load(NodeRow, keys[Kind.NODE]).values())
        self.refresh_funds(tx, keys[Kind.WALLET])

        if tx.head.settled_version != self._settled_version:
            # Whatever `request_for` reads is in a `Settled` table, so none is left aside for ever.
            keys[Kind.SESSION].update(self.set_aside)
        sessions = tx.load(SessionRow, keys[Kind.SESSION])
        if users := keys[Kind.RULES]:
            affected = [SessionRow.state == QUEUED]
            if EVERYONE not in users:
                affected.append(SessionRow.owner_id.in_(users))
            sessions.update((session.id, session) for session in tx.all(SessionRow, *affected))
            groups = {group.id for group in tx.peek_all(GroupRow)}
            self._tenants = {tenant for tenant in self._tenants if tenant.group in groups}
            tenants = {t for t in self._tenants if EVERYONE in users or t.user in users}
            self._refresh_weights(tx, tenants)
        self.refresh_sessions(tx, sessions.values())
        loans.report_use(tx, self.scheduler, keys[Kind.USAGE])

    def _refresh_weights(self, tx: Transaction, tenants: set[Tenant]) -> None:
        for organization_id, group_id, user_id in tenants:
            self.scheduler.set_weight(
                organization_id, tx.peek(OrganizationRow, organization_id).weight
            )
            self.scheduler.set_weight(group_id, tx.peek(GroupRow, group_id).weight)
            self.scheduler.set_weight(user_id, tx.peek(UserRow, user_id).weight)

    def _refresh_nodes(self, tx: Transaction, rows: Iterable[NodeRow]) -> None:
        rows = sorted(rows, key=lambda row: (row.name, row.id))
        strays = loads_of(tx, [row.id for row in rows], strays=True)
        for row in rows:
            if row.present:
                self.scheduler.put_node(_node(tx, row, strays.get(row.id) or NodeLoad()))
            else:
                self.scheduler.remove_node(row.id)


def _node(tx: Transaction, row: NodeRow, strays: NodeLoad) -> Node:
    report, terms = row.report, overselling_of(tx, row)
    pool = tx.peek(NodePoolRow, row.pool_id) if row.pool_id else None
    return Node(
        id=row.id,
        cpu_milli=max(0, report.cpu_milli - report.foreign_cpu_milli - strays.cpu_milli),
        memory_mib=max(0, report.memory_mib - report.foreign_memory_mib - strays.memory_mib),
        cards=tuple(
            Card(
                id=card_id(row.id, card.uuid),
                model=tx.peek(OfferingRow, row.offerings[card.uuid]).name,
                vram_mib=card.vram_mib,
                max_slices=card.max_slices,
                healthy=card.fault is None,
                nvlink=card.nvlink,
                numa=card.numa,
                foreign_vram_mib=card.foreign_vram_mib + strays.cards[card.uuid].vram_mib,
                foreign_cores=card.foreign_cores + strays.cards[card.uuid].cores,
                foreign_slices=card.foreign_slices + strays.cards[card.uuid].slices,
            )
            for card in report.cards
            if card.uuid in row.offerings
        ),
        cluster=row.cluster_id,
        pool=row.pool_id,
        cuda=report.cuda or 0,
        rack=report.rack,
        rdma_domain=report.rdma_domain,
        schedulable=is_schedulable(tx, row),
        spread=bool(pool and pool.strategy == "spread"),
        separate_organizations=bool(pool and pool.separate_organizations),
        core_ratio=terms.core_ratio,
        lends=terms.lends,
    )
