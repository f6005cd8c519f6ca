"""Sorts what has changed by who may hear of it.

News is filed once, under audiences. A listener belongs to only a few, so what it costs to tell
them does not grow with the number of changes.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import func, select

from aliquot.model.api.events import Event
from aliquot.model.ids import is_id
from aliquot.server.audit.log import AuditRow
from aliquot.server.db.changes import EVERYONE, Kind
from aliquot.server.db.transaction import Transaction, chunks
from aliquot.server.fleet.tables import NodePoolRow, NodeRow, node_id
from aliquot.server.notices.outbox import MAIL, PLATFORM
from aliquot.server.notices.tables import OutboxRow
from aliquot.server.notifications.tables import WebhookRow
from aliquot.server.serving.tables import EndpointRow
from aliquot.server.sessions.tables import RunRow, SessionRow
from aliquot.server.storage.tables import VolumeRow
from aliquot.server.tenancy.tree import preload_users, target_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.permissions import Permission

MAX_IDS = 200
MAX_CHANGES = 50_000
"""Past this it is cheaper for every listener to ask for everything again."""

_PLATFORM_ADMINS = "admins"

# By the beginning of an audited action. Any other is taken to change its tenant's settings.
_IN_THE_CHANGE_LOG = ("session.", "credits.", "node.", "volume.", "endpoint.")
_PERSONAL = (
    "array.",
    "schedule.",
    "key.",
    "ssh_key.",
    "secret.",
    "user.sign_in",
    "user.set_",
    "user.approve_device",
    "user.request_reset",
    "two_factor.",
)


class Cursor(NamedTuple):
    epoch: str
    position: int
    settled_version: int
    audit_id: int


class News:
    def __init__(self) -> None:
        self.topics: set[str] = set()
        self.reset = False
        self._ids: dict[str, set[str] | None] = {"sessions": set(), "nodes": set()}

    def __bool__(self) -> bool:
        return self.reset or bool(self.topics)

    def add(self, topic: str, ids: Iterable[str] | None = ()) -> None:
        """With None for `ids`, any object of the topic may have changed."""
        self.topics.add(topic)
        if (known := self._ids.get(topic)) is not None:
            known.update(ids or ())
            if ids is None or len(known) > MAX_IDS:
                self._ids[topic] = None

    def merge(self, other: "News") -> None:
        self.reset |= other.reset
        for topic in other.topics:
            self.add(topic, other._ids.get(topic, ()))

    def event(self) -> Event:
        ids = {topic: None if ids is None else sorted(ids) for topic, ids in self._ids.items()}
        return Event(topics=sorted(self.topics), reset=self.reset, **ids)


def audiences_of(caller: Caller) -> list[str]:
    """A user's id or address stands for them, and a tenant's id for its members."""
    own = [EVERYONE, caller.user_id, caller.email, caller.organization_id, *caller.group_ids]
    if not caller.can(Permission.OVERSEE):
        return own
    if caller.is_platform_admin:
        return [*own, _PLATFORM_ADMINS]
    if caller.role == "organization_admin":
        return [*own, *_admins_of(caller.organization_id)]
    return [*own, *_admins_of(*caller.administered_group_ids)]


def cursor_at(tx: Transaction) -> Cursor:
    audit_id = tx.db.scalar(select(func.max(AuditRow.id))) or 0
    return Cursor(tx.head.epoch, tx.head.position, tx.head.settled_version, audit_id)


def news_after(tx: Transaction, cursor: Cursor, listening: set[str]) -> dict[str, News]:
    """By audience. Users who are not `listening` may be left out."""
    bulletin = _Bulletin(tx)
    is_near = tx.head.position - cursor.position <= MAX_CHANGES
    changes = tx.changes_after(cursor.epoch, cursor.position) if is_near else None
    if changes is None:
        bulletin.news[EVERYONE].reset = True
        return bulletin.news
    keys: dict[str, set[str]] = defaultdict(set)
    for change in changes:
        keys[change.kind].add(change.key)
    bulletin.sessions(keys[Kind.SESSION])
    bulletin.usage(keys[Kind.USAGE], listening)
    bulletin.wallets(keys[Kind.WALLET])
    bulletin.endpoints(keys[Kind.ENDPOINT])
    bulletin.volumes(keys[Kind.VOLUME])
    bulletin.nodes(keys[Kind.NODE], keys[Kind.RUN])
    bulletin.audit(cursor.audit_id)
    for user_id in keys[Kind.INBOX]:
        bulletin.news[user_id].add("inbox")
    bulletin.outbox(keys[Kind.OUTBOX])
    if keys[Kind.ALERT]:
        bulletin.news[_PLATFORM_ADMINS].add("alerts")
    if keys[Kind.CLUSTER] or keys[Kind.FLEET]:
        bulletin.news[EVERYONE].add("nodes", None)
    if keys[Kind.CLUSTER]:
        # Its sessions are now shown as unreachable, or no longer.
        bulletin.news[EVERYONE].add("sessions", None)
    for audience in keys[Kind.RULES]:
        bulletin.news[audience].add("settings")
    if tx.head.settled_version != cursor.settled_version:
        bulletin.news[_PLATFORM_ADMINS].add("settings")
    return bulletin.news


def _admins_of(*tenant_ids: str | None) -> list[str]:
    return [f"admins of {id_}" for id_ in tenant_ids if id_]


class _Bulletin:
    def __init__(self, tx: Transaction) -> None:
        self._tx = tx
        self.news: dict[str, News] = defaultdict(News)

    def sessions(self, ids: set[str]) -> None:
        row = SessionRow
        query = select(row.id, row.owner_id, row.organization_id, row.group_id)
        for chunk in chunks(ids):
            for id_, owner, *tenants in self._tx.db.execute(query.where(row.id.in_(chunk))):
                self._tell([owner, *_admins_of(*tenants)], "sessions", [id_])

    def usage(self, cluster_ids: set[str], listening: set[str]) -> None:
        if not cluster_ids:
            return
        measured = RunRow.live.is_(True), RunRow.cluster_id.in_(cluster_ids)
        groups = select(RunRow.organization_id, RunRow.group_id).where(*measured).distinct()
        for tenants in self._tx.db.execute(groups):
            self._tell(_admins_of(*tenants), "usage")
        for chunk in chunks(listening):
            owners = select(RunRow.owner_id).where(*measured, RunRow.owner_id.in_(chunk))
            for owner in self._tx.db.scalars(owners.distinct()):
                self._tell([owner], "usage")

    def wallets(self, owner_ids: set[str]) -> None:
        preload_users(self._tx, owner_ids)
        for id_ in owner_ids:
            owner = target_of(self._tx, id_)
            admins = _admins_of(owner.organization_id, *owner.group_ids)
            self._tell([*admins, id_] if owner.level == "user" else admins, "wallet")

    def endpoints(self, ids: set[str]) -> None:
        for row in self._tx.load(EndpointRow, ids).values():
            admins = _admins_of(row.organization_id, row.group_id)
            self._tell([row.owner_id, row.group_id, *admins], "endpoints")

    def volumes(self, ids: set[str]) -> None:
        for row in self._tx.load(VolumeRow, ids).values():
            groups = target_of(self._tx, row.owner_id).group_ids if row.owner_id else ()
            admins = _admins_of(row.organization_id, row.group_id, *groups)
            self._tell([*filter(None, (row.owner_id, row.group_id)), *admins], "volumes")

    def nodes(self, ids: set[str], run_ids: set[str]) -> None:
        tx = self._tx
        if len(ids) + len(run_ids) > MAX_IDS:
            self.news[EVERYONE].add("nodes", None)
            return
        for run in tx.load(RunRow, run_ids).values():
            ids.update(node_id(run.cluster_id, member.node) for member in run.spec.members)
        query = select(NodeRow.id, NodeRow.pool_id)
        for chunk in chunks(ids):
            for id_, pool_id in tx.db.execute(query.where(NodeRow.id.in_(chunk))).all():
                holder = tx.peek(NodePoolRow, pool_id).granted_to if pool_id else None
                audience = target_of(tx, holder).organization_id if holder else EVERYONE
                self._tell([audience], "nodes", [id_])

    def outbox(self, ids: set[str]) -> None:
        for row in self._tx.load(OutboxRow, [id_ for id_ in ids if is_id(id_, "msg")]).values():
            owner = (
                PLATFORM if row.channel == MAIL else self._tx.peek(WebhookRow, row.channel).owner_id
            )
            if owner == PLATFORM:
                self._tell([], "outbox")
            elif is_id(owner, "usr"):
                self._tell([owner], "outbox")
            else:
                self._tell(_admins_of(owner, target_of(self._tx, owner).organization_id), "outbox")

    def audit(self, after_id: int) -> None:
        row = AuditRow
        query = select(row.action, row.actor, row.target, row.organization_id, row.group_id)
        for action, actor, target, *tenants in self._tx.db.execute(query.where(row.id > after_id)):
            self._tell(_admins_of(*tenants), "audit")
            if action.startswith(_PERSONAL):
                self._tell([actor, target] if "@" in target else [actor], "settings")
            elif not action.startswith(_IN_THE_CHANGE_LOG):
                self._tell([tenants[0] or EVERYONE], "settings")

    def _tell(self, audiences: Iterable[str], topic: str, ids: Iterable[str] = ()) -> None:
        for audience in (*audiences, _PLATFORM_ADMINS):
            self.news[audience].add(topic, ids)
