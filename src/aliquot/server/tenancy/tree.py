"""Finding places in the tenancy tree. What a caller may not see does not exist for them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeVar

from sqlalchemy import or_

from aliquot.model.errors import ForbiddenError, InvalidError, NotFoundError
from aliquot.model.ids import is_id
from aliquot.server.db.named import Named, choose, matching
from aliquot.server.db.transaction import Transaction, cached, chunks
from aliquot.server.identity.keys import check_key, require_enabled
from aliquot.server.identity.rights import permissions_of
from aliquot.server.identity.tables import KeyRow, UserRow
from aliquot.server.tenancy.tables import GroupRow, MembershipRow, OrganizationRow
from aliquot.server.web.caller import Caller

PLATFORM = "platform"

N = TypeVar("N", bound=Named)


@dataclass(frozen=True)
class Target:
    """An organization, a group or a user: something that has credits and a policy."""

    level: Literal["organization", "group", "user"]
    id: str
    label: str
    organization_id: str
    group_ids: tuple[str, ...] = ()
    """The group itself, or the user's groups."""

    def is_administered_by(self, caller: Caller) -> bool:
        return caller.administers(self.organization_id, *self.group_ids)

    def require_admin(self, caller: Caller) -> None:
        if not self.is_administered_by(caller):
            raise ForbiddenError(f"Only an admin of {self.label} can do that.")

    @property
    def audit_subject(self) -> tuple[str, str, str, str | None]:
        return self.label, self.id, self.organization_id, next(iter(self.group_ids), None)


def authenticate(tx: Transaction, token: str) -> Caller:
    key, user = check_key(tx, token)
    return _caller(tx, user, key)


def caller_for(tx: Transaction, user_id: str, group_id: str | None) -> Caller:
    """For a loop that acts as someone, in a group: with their rights of today, and no key."""
    user = tx.peek(UserRow, user_id)
    require_enabled(user)
    caller = _caller(tx, user, None)
    if group_id and group_id not in caller.group_ids:
        group = label_of(tx, group_id)
        raise InvalidError(f"{user.email} is no longer a member of {group}.", "not_a_member")
    return caller


def _caller(tx: Transaction, user: UserRow, key: KeyRow | None) -> Caller:
    memberships = memberships_of(tx, user.id)
    administered = frozenset(row.group_id for row in memberships if row.role == "admin")
    role = role_of(tx, user)
    return Caller(
        user_id=user.id,
        email=user.email,
        organization_id=user.organization_id,
        role=role,
        permissions=permissions_of(tx, user, role),
        pending=user.pending,
        group_ids=tuple(row.group_id for row in memberships),
        administered_group_ids=administered,
        key_id=key.id if key else "",
        scope=key.scope if key else "full",
        key_expires_at=key.expires_at if key else None,
    )


def role_of(tx: Transaction, user: UserRow) -> str:
    """The built-in role: a member who administers any group is a group admin."""
    if user.role == "member" and any(row.role == "admin" for row in memberships_of(tx, user.id)):
        return "group_admin"
    return user.role


def memberships_of(tx: Transaction, user_id: str) -> list[MembershipRow]:
    def load() -> list[MembershipRow]:
        return sorted(tx.copies_with(MembershipRow, user_id=user_id), key=lambda row: row.rank)

    return tx.cached((MembershipRow, user_id), load)


def preload_users(tx: Transaction, ids: Iterable[str]) -> None:
    """Cache the users among `ids`, with their groups, so that a list makes no query for each."""
    ids = list(ids)
    groups = [id_ for id_ in ids if is_id(id_, "grp")]
    for some in chunks(id_ for id_ in ids if is_id(id_, "usr") and not tx.has((UserRow, id_))):
        memberships = _memberships(tx, some)
        for user in tx.copies(UserRow, UserRow.id.in_(some)):
            tx.keep((UserRow, user.id), user)
            tx.keep((MembershipRow, user.id), memberships[user.id])
            groups += [row.group_id for row in memberships[user.id]]
    preload_groups(tx, groups, [id_ for id_ in ids if is_id(id_, "org")])


def preload_groups(tx: Transaction, ids: Iterable[str], organizations: Iterable[str] = ()) -> None:
    """With their organizations, and any others that are named."""
    groups = _preload(tx, GroupRow, ids)
    _preload(tx, OrganizationRow, [*organizations, *(row.organization_id for row in groups)])


def _preload(tx: Transaction, table: type[N], ids: Iterable[str]) -> list[N]:
    missing = chunks(id_ for id_ in ids if not tx.has((table, id_)))
    rows = [row for some in missing for row in tx.copies(table, table.id.in_(some))]
    for row in rows:
        tx.keep((table, row.id), row)
    return rows


def _memberships(tx: Transaction, user_ids: list[str]) -> dict[str, list[MembershipRow]]:
    found = defaultdict(list)
    rows = tx.copies(MembershipRow, MembershipRow.user_id.in_(user_ids))
    for row in sorted(rows, key=lambda row: row.rank):
        found[row.user_id].append(row)
    return found


@cached
def groups_of(tx: Transaction, organization_id: str) -> list[GroupRow]:
    return tx.copies_with(GroupRow, organization_id=organization_id)


@cached
def target_of(tx: Transaction, id_: str) -> Target:
    if is_id(id_, "org"):
        return Target("organization", id_, tx.peek(OrganizationRow, id_).name, id_)
    if is_id(id_, "grp"):
        group = tx.peek(GroupRow, id_)
        path = f"{tx.peek(OrganizationRow, group.organization_id).name}/{group.name}"
        return Target("group", id_, path, group.organization_id, (id_,))
    user = tx.peek(UserRow, id_)
    groups = tuple(row.group_id for row in memberships_of(tx, id_))
    return Target("user", id_, user.email, user.organization_id, groups)


def label_of(tx: Transaction, id_: str) -> str:
    return target_of(tx, id_).label if is_id(id_) else id_


def find_organization(tx: Transaction, caller: Caller, ref: str) -> Target:
    visible = [
        row
        for row in tx.peek_all(OrganizationRow)
        if caller.is_platform_admin or row.id == caller.organization_id
    ]
    return target_of(tx, choose(OrganizationRow, visible, ref).id)


def find_group(tx: Transaction, caller: Caller, ref: str) -> Target:
    """`ORG/GROUP`, an id, or a bare name in the caller's own organization."""
    organization, slash, name = ref.rpartition("/")
    if is_id(ref, "grp"):
        groups = tx.copies_with(GroupRow, id=ref)
    elif slash:
        groups = groups_of(tx, find_organization(tx, caller, organization).id)
    else:
        groups = groups_of(tx, caller.organization_id)
    group = matching(groups, name)
    if group and (group.id in caller.group_ids or caller.administers(group.organization_id)):
        return target_of(tx, group.id)
    raise NotFoundError(f"There is no group {ref!r}{'' if slash else ': write it as ORG/GROUP'}.")


def find_user(tx: Transaction, caller: Caller, ref: str, *, colleagues: bool = False) -> Target:
    """The caller, someone they administer, or with `colleagues` anyone in their organization."""
    if ref.lower() in (caller.email, caller.user_id):
        return target_of(tx, caller.user_id)
    if row := tx.first(UserRow, or_(UserRow.email == ref.lower(), UserRow.id == ref)):
        user = target_of(tx, row.id)
        is_colleague = colleagues and user.organization_id == caller.organization_id
        if is_colleague or user.is_administered_by(caller):
            return user
    raise NotFoundError(f"There is no user {ref!r}.")


def find_target(tx: Transaction, caller: Caller, ref: str) -> Target:
    if "@" in ref or is_id(ref, "usr"):
        return find_user(tx, caller, ref)
    if "/" in ref or is_id(ref, "grp"):
        return find_group(tx, caller, ref)
    return find_organization(tx, caller, ref)


def group_for(tx: Transaction, caller: Caller, user: Target, ref: str | None) -> Target:
    """The group that `user` acts in: the one named, else their first that the caller can see."""
    if ref is None:
        for group_id in user.group_ids:
            if user.id == caller.user_id or caller.administers(user.organization_id, group_id):
                return target_of(tx, group_id)
        raise InvalidError(f"{user.label} is in no group: an admin must add them to one.")
    group = find_group(tx, caller, ref)
    if group.id not in user.group_ids:
        raise InvalidError(f"{user.label} is not a member of {group.label}.", "not_a_member")
    return group
