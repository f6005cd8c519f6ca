"""Users as members of the tree: adding them, their roles, and disabling them."""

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


def create_user(
    tx: Transaction, email: str, name: str | None, group: Target, group_role: str
) -> UserRow:
    if tx.first(UserRow, UserRow.email == email):
        raise ConflictError(f"The user {email} exists already.", "name_taken")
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
    tx.add(MembershipRow(user_id=user.id, group_id=group.id, role=group_role, rank=0))
    subject = (email, user.id, group.organization_id, group.id)
    audit.record(tx, "user.create", *subject, group=group.label, role=group_role)
    return user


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


def set_membership(tx: Transaction, user: Target, group: Target, role: str) -> None:
    if user.organization_id != group.organization_id:
        raise InvalidError(f"{user.label} belongs to another organization than {group.label}.")
    if membership := tx.find(MembershipRow, (user.id, group.id)):
        membership.role = role
    else:
        rank = memberships_of(tx, user.id)[-1].rank + 1
        tx.add(MembershipRow(user_id=user.id, group_id=group.id, role=role, rank=rank))
    audit.record(tx, "group.set_member", *group.audit_subject, user=user.label, role=role)


def remove_membership(tx: Transaction, user: Target, group: Target) -> None:
    if group.id not in user.group_ids:
        raise NotFoundError(f"{user.label} is not a member of {group.label}.", "not_a_member")
    if len(user.group_ids) == 1:
        raise ConflictError(
            f"{group.label} is the only group of {user.label}: add them to another first, or "
            "disable them.",
            "last_group",
        )
    tx.hooks.member_leaving(tx, user.id, group.id)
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
            Membership(group=label_of(tx, row.group_id), role=row.role)
            for row in memberships_of(tx, user.id)
        ],
        weight=user.weight,
        disabled=user.disabled,
        has_password=user.password_hash is not None,
        created_at=to_datetime(user.created_at),
    )
