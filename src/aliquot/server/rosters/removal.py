"""People leave: their sessions stop, their credits return, and their volumes stay for a time."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, select

from aliquot.model.clock import DAY, to_datetime
from aliquot.server.allowances.recalls import recall
from aliquot.server.allowances.requests import withdraw_requests_to
from aliquot.server.audit import log as audit
from aliquot.server.credits.tables import GrantRow
from aliquot.server.db.changes import Kind
from aliquot.server.db.transaction import Transaction, chunks
from aliquot.server.identity.tables import UserRow
from aliquot.server.notices import outbox
from aliquot.server.sessions.control import stop
from aliquot.server.sessions.tables import TERMINATED, UNFINISHED, SessionRow
from aliquot.server.storage.tables import VolumeRow
from aliquot.server.storage.volumes import delete_volume
from aliquot.server.tenancy.tables import MembershipRow
from aliquot.server.tenancy.tree import Target, label_of, target_of

NOTICE_MS = 7 * DAY

# So that the end of a term does not keep other writers waiting.
_VOLUMES_AT_ONCE = 100


class Removed(NamedTuple):
    stopped_sessions: int
    returned: int


def memberships_by_user(
    tx: Transaction, user_ids: Sequence[str]
) -> dict[str, dict[str, MembershipRow]]:
    found: dict[str, dict[str, MembershipRow]] = defaultdict(dict)
    for some in chunks(user_ids):
        for row in tx.all(MembershipRow, MembershipRow.user_id.in_(some)):
            found[row.user_id][row.group_id] = row
    return found


def has_lapsed(user: UserRow, memberships: Iterable[MembershipRow]) -> bool:
    """Removed because their last membership ended, rather than by an admin's decision."""
    left_at = user.removed_at
    return left_at is not None and all(
        (it.expires_at or left_at + 1) <= left_at for it in memberships
    )


def remove_users(tx: Transaction, users: Sequence[UserRow], keep_ms: int | None = None) -> Removed:
    """Their rows and last memberships stay, since bills and the audit log name them."""
    if keep_ms is None:
        keep_ms = tx.context.settings.removed_volume_days * DAY
    ids = [user.id for user in users]
    memberships = memberships_by_user(tx, ids)
    stopped = _stop_sessions(tx, ids, "user_removed", "Stopped because its owner was removed.")
    groups = {group_id for theirs in memberships.values() for group_id in theirs}
    for some in chunks(ids):
        groups.update(
            tx.db.scalars(select(GrantRow.giver_id).where(GrantRow.receiver_id.in_(some)))
        )
    returned = sum(settle_leavers(tx, target_of(tx, id_), ids) for id_ in sorted(groups))
    until = f"{to_datetime(tx.now + keep_ms):%Y-%m-%d %H:%M} UTC"
    for user in users:
        user.disabled, user.removed_at, user.volumes_kept_until = True, tx.now, tx.now + keep_ms
        tx.changed(Kind.ACCESS, user.id)
        tx.changed(Kind.RULES, user.id)
        subject = (user.email, user.id, user.organization_id, next(iter(memberships[user.id])))
        audit.record(tx, "user.remove", *subject, volumes_kept_until=until)
    tx.db.flush()
    for id_ in ids:
        tx.hooks.user_disabled(tx, id_)
    return Removed(stopped, returned)


def end_memberships(tx: Transaction, group: Target, user_ids: Sequence[str]) -> None:
    """Whoever is in no other group is removed. An organization's or the platform's admin stays."""
    users, memberships = tx.load(UserRow, user_ids), memberships_by_user(tx, user_ids)
    leaving, last = [], []
    for id_, user in users.items():
        membership = memberships[id_][group.id]
        if len(memberships[id_]) > 1:
            leaving.append(id_)
            tx.delete(membership)
            tx.changed(Kind.RULES, id_)
            tx.changed(Kind.ACCESS, id_)
        elif user.role == "member":
            last.append(user)
            # Someone whom an admin had disabled must not come back with the next roster.
            membership.expires_at = None if user.disabled else tx.now
        else:
            membership.expires_at = None
            continue
        audit.record(tx, "group.end_membership", *group.audit_subject, user=user.email)
    message = f"Stopped because its owner is no longer a member of {group.label}."
    _stop_sessions(tx, leaving, "membership_ended", message, SessionRow.group_id == group.id)
    settle_leavers(tx, group, leaving)
    remove_users(tx, last)


def end_what_is_due(tx: Transaction) -> None:
    _end_expired_memberships(tx)
    _delete_kept_volumes(tx)


def _end_expired_memberships(tx: Transaction) -> None:
    ending = (MembershipRow.expires_at <= tx.now) | (
        (MembershipRow.expires_at <= tx.now + NOTICE_MS) & ~MembershipRow.expiry_announced
    )
    present = (MembershipRow.user_id == UserRow.id, UserRow.removed_at.is_(None))
    expired: dict[str, list[str]] = defaultdict(list)
    soon: dict[tuple[str, int], list[str]] = defaultdict(list)
    for row in tx.all(
        MembershipRow, MembershipRow.expires_at <= tx.now + NOTICE_MS, ending, *present
    ):
        if (at := row.expires_at or 0) <= tx.now:
            expired[row.group_id].append(row.user_id)
        else:
            soon[row.group_id, at].append(row.user_id)
            row.expiry_announced = True
    for (group_id, at), user_ids in soon.items():
        _announce(tx, label_of(tx, group_id), at, user_ids)
    for group_id, user_ids in expired.items():
        end_memberships(tx, target_of(tx, group_id), user_ids)


def _announce(tx: Transaction, group: str, at: int, user_ids: list[str]) -> None:
    outbox.notify(
        tx,
        user_ids,
        "account.membership_ending",
        f"Your membership of {group} ends at {to_datetime(at):%Y-%m-%d %H:%M} UTC",
        "Your sessions in it then stop, and the credits that it gave you return to it. If it is "
        "your only group you can no longer sign in, and your volumes are deleted "
        f"{tx.context.settings.removed_volume_days} days later: copy what you want to keep.",
        link="/volumes",
    )


def _delete_kept_volumes(tx: Transaction) -> None:
    """One that a colleague's session mounts waits until that has ended."""
    overdue = (VolumeRow.owner_id == UserRow.id, UserRow.volumes_kept_until <= tx.now)
    if volumes := tx.all(VolumeRow, VolumeRow.deleted_at.is_(None), *overdue):
        in_use = tx.hooks.volume_users(tx, [volume.id for volume in volumes])
        for volume in [it for it in volumes if it.id not in in_use][:_VOLUMES_AT_ONCE]:
            delete_volume(tx, volume)


def _stop_sessions(
    tx: Transaction, user_ids: Sequence[str], reason: str, message: str, *among: ColumnElement[bool]
) -> int:
    wanted = (SessionRow.state.in_(UNFINISHED), SessionRow.want != TERMINATED, *among)
    sessions = [
        session
        for some in chunks(user_ids)
        for session in tx.all(SessionRow, SessionRow.owner_id.in_(some), *wanted)
    ]
    for session in sessions:
        stop(tx, session, reason, message)
    return len(sessions)


def settle_leavers(tx: Transaction, group: Target, user_ids: Sequence[str]) -> int:
    withdraw_requests_to(tx, group.id, user_ids)
    return recall(tx, group, "Left the group", user_ids)
