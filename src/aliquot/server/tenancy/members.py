"""Users as members of the tree: adding them, their roles, and disabling them."""

from collections.abc import Sequence

from aliquot.model.api.people import Membership, User, UserUpdate
from aliquot.model.clock import to_datetime
from aliquot.model.errors import ConflictError, InvalidError, NotFoundError
from aliquot.server.audit import log as audit
from aliquot.server.db.changes import Kind
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity.rights import permissions_of
from aliquot.server.identity.tables import RoleRow, UserRow
from aliquot.server.tenancy import roles
from aliquot.server.tenancy.tables import MembershipRow
from aliquot.server.tenancy.tree import Target, label_of, memberships_of, role_of, target_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.counts import count_rows, require_fewer

MAX_USERS = 200_000
"""For each organization. Removed users count, since their bills are kept."""


def create_user(
    tx: Transaction, email: str, name: str | None, group: Target, group_role: str
) -> UserRow:
    if tx.first(UserRow, UserRow.email == email):
        raise ConflictError(f"The user {email} exists already.", "name_taken")
    return add_user(tx, email, name, group, group_role)[0]


def add_user(
    tx: Transaction, email: str, name: str | None, group: Target, group_role: str
) -> tuple[UserRow, MembershipRow]:
    """For a caller that knows the address to be free. Only a transaction's first call queries."""
    tally = (add_user, group.organization_id)
    held = tx.memo.get(tally) or count_rows(tx, UserRow.organization_id == group.organization_id)
    require_fewer(held, MAX_USERS, "users", "The organization", "ask for a second organization")
    tx.memo[tally] = held + 1
    user = tx.add(
        UserRow(
            id=tx.new_id("usr"),
            email=email,
            name=name or email.partition("@")[0],
            organization_id=group.organization_id,
            role="member",
            weight=1,
            disabled=False,
            is_service=False,
            pending=False,
            created_at=tx.now,
        )
    )
    subject = (email, user.id, group.organization_id, group.id)
    audit.record(tx, "user.create", *subject, group=group.label, role=group_role)
    return user, _add_membership(tx, user.id, group.id, group_role, 0)


def update_user(tx: Transaction, caller: Caller, user: UserRow, update: UserUpdate) -> None:
    changes = update.model_dump(exclude_none=True)
    roles.require_no_higher(tx, caller, user)
    if update.disabled:
        roles.require_not_last_admin(tx, user)
    if update.role:
        role = roles.find_role(tx, user.organization_id, update.role)
        roles.require_can_grant(caller, role)
        roles.set_role(tx, user, role)
    for field in changes.keys() - {"role"}:
        setattr(user, field, changes[field])
    tx.changed(Kind.RULES, user.id)
    if update.disabled is not None:
        tx.changed(Kind.ACCESS, user.id)
    action = {None: "user.update", True: "user.disable", False: "user.enable"}[update.disabled]
    audit.record(tx, action, *target_of(tx, user.id).audit_subject, **changes)
    if update.disabled:
        tx.hooks.user_disabled(tx, user.id)
    elif update.disabled is False and user.removed_at is not None:
        take_back(tx, user)
        ended = (MembershipRow.user_id == user.id, MembershipRow.expires_at <= tx.now)
        for membership in tx.all(MembershipRow, *ended):
            set_expiry(membership, None)


def take_back(tx: Transaction, user: UserRow) -> None:
    """Undo a removal. Volumes that are still there stay."""
    user.disabled, user.removed_at, user.volumes_kept_until = False, None, None
    tx.changed(Kind.RULES, user.id)
    tx.changed(Kind.ACCESS, user.id)


def set_membership(tx: Transaction, user: Target, group: Target, role: str | None) -> MembershipRow:
    if user.organization_id != group.organization_id:
        raise InvalidError(f"{user.label} belongs to another organization than {group.label}.")
    theirs = tx.all(MembershipRow, MembershipRow.user_id == user.id)
    return put_in_group(tx, tx.peek(UserRow, user.id), theirs, group, role)


def put_in_group(
    tx: Transaction, user: UserRow, theirs: Sequence[MembershipRow], group: Target, role: str | None
) -> MembershipRow:
    """For a caller that has loaded the user's memberships. With no role, a member keeps theirs."""
    membership = next((row for row in theirs if row.group_id == group.id), None)
    if membership is None:
        rank = max((row.rank + 1 for row in theirs), default=0)
        membership = _add_membership(tx, user.id, group.id, "member", rank)
    role = membership.role = role or membership.role
    audit.record(tx, "group.set_member", *group.audit_subject, user=user.email, role=role)
    return membership


def set_expiry(membership: MembershipRow, expires_at: int | None) -> None:
    if expires_at != membership.expires_at:
        membership.expires_at, membership.expiry_announced = expires_at, False


def _add_membership(
    tx: Transaction, user_id: str, group_id: str, role: str, rank: int
) -> MembershipRow:
    return tx.add(
        MembershipRow(user_id=user_id, group_id=group_id, role=role, rank=rank, roster_credits=0)
    )


def remove_membership(tx: Transaction, user: Target, group: Target) -> None:
    if group.id not in user.group_ids:
        raise NotFoundError(f"{user.label} is not a member of {group.label}.")
    if len(user.group_ids) == 1:
        raise ConflictError(
            f"{group.label} is the only group of {user.label}: add them to another first, or "
            "remove the user.",
            "last_group",
        )
    for prepare in tx.hooks.member_leaving:
        prepare(tx, user.id, group.id)
    tx.delete(tx.get(MembershipRow, (user.id, group.id)))
    tx.changed(Kind.RULES, user.id)
    audit.record(tx, "group.remove_member", *group.audit_subject, user=user.label)


def user_view(tx: Transaction, user: UserRow) -> User:
    return User(
        id=user.id,
        email=user.email,
        name=user.name,
        organization=label_of(tx, user.organization_id),
        role=user.role,
        custom_role=user.custom_role_id and tx.peek(RoleRow, user.custom_role_id).name,
        permissions=sorted(permissions_of(tx, user, role_of(tx, user))),
        is_service=user.is_service,
        pending=user.pending,
        groups=[
            Membership(
                group=label_of(tx, row.group_id),
                role=row.role,
                expires_at=to_datetime(row.expires_at),
            )
            for row in memberships_of(tx, user.id)
        ],
        weight=user.weight,
        disabled=user.disabled,
        removed_at=to_datetime(user.removed_at),
        volumes_kept_until=to_datetime(user.volumes_kept_until),
        has_password=user.password_hash is not None,
        created_at=to_datetime(user.created_at),
    )
