from sqlalchemy import or_, select

from aliquot.model.api.common import Page, Ref
from aliquot.model.api.people import (
    Group,
    InvitedUser,
    MembershipUpdate,
    Organization,
    TenantCreate,
    TenantUpdate,
    User,
    UserCreate,
    UserUpdate,
)
from aliquot.model.errors import ConflictError, InvalidError
from aliquot.model.quantities import parse_credits
from aliquot.model.recurrence import end_of_day
from aliquot.server.audit import log as audit
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity import links
from aliquot.server.identity.tables import UserRow
from aliquot.server.tenancy import members, roles, tenants
from aliquot.server.tenancy.tables import GroupRow, MembershipRow, OrganizationRow
from aliquot.server.tenancy.tree import find_group, find_organization, find_user, preload_users
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("tenancy")

_ORGANIZATION = "/organizations/{organization}"
_GROUP = _ORGANIZATION + "/groups/{group}"
_MEMBER = _GROUP + "/members/{user}"


@router.get("/organizations", Permission.VIEW)
def list_organizations(tx: Transaction, caller: Caller, paging: Paging) -> Page[Organization]:
    query = select(OrganizationRow)
    if not caller.is_platform_admin:
        query = query.where(OrganizationRow.id == caller.organization_id)
    return paging.page(tx, query, tenants.organization_view, OrganizationRow.name)


@router.post("/organizations", Permission.MANAGE_PLATFORM, status=201)
def create_organization(tx: Transaction, body: TenantCreate) -> Organization:
    return tenants.organization_view(tx, tenants.create_organization(tx, body))


@router.patch(_ORGANIZATION, Permission.MANAGE_PLATFORM)
def update_organization(
    tx: Transaction, caller: Caller, organization: Ref, body: TenantUpdate
) -> Organization:
    row = tx.get(OrganizationRow, find_organization(tx, caller, organization).id)
    tenants.update_tenant(tx, row, body)
    return tenants.organization_view(tx, row)


@router.delete(_ORGANIZATION, Permission.MANAGE_PLATFORM)
def delete_organization(tx: Transaction, caller: Caller, organization: Ref) -> None:
    """Only one that has no groups and has never had credits."""
    tenants.delete_tenant(tx, find_organization(tx, caller, organization))


@router.get("/groups", Permission.VIEW)
def list_groups(
    tx: Transaction, caller: Caller, paging: Paging, organization: Ref | None = None
) -> Page[Group]:
    administered = caller.administered_rows(GroupRow.organization_id, GroupRow.id)
    query = select(GroupRow).where(or_(administered, GroupRow.id.in_(caller.group_ids)))
    if organization:
        wanted = find_organization(tx, caller, organization)
        query = query.where(GroupRow.organization_id == wanted.id)
    return paging.page(tx, query, tenants.group_view, GroupRow.organization_id, GroupRow.name)


@router.post(_ORGANIZATION + "/groups", Permission.MANAGE_ORGANIZATION, status=201)
def create_group(tx: Transaction, caller: Caller, organization: Ref, body: TenantCreate) -> Group:
    parent = find_organization(tx, caller, organization)
    return tenants.group_view(tx, tenants.create_group(tx, parent.id, body))


@router.patch(_GROUP, Permission.MANAGE_ORGANIZATION)
def update_group(
    tx: Transaction, caller: Caller, organization: Ref, group: Ref, body: TenantUpdate
) -> Group:
    row = tx.get(GroupRow, find_group(tx, caller, f"{organization}/{group}").id)
    tenants.update_tenant(tx, row, body)
    return tenants.group_view(tx, row)


@router.delete(_GROUP, Permission.MANAGE_ORGANIZATION)
def delete_group(tx: Transaction, caller: Caller, organization: Ref, group: Ref) -> None:
    """Only one that has no members, and has never had credits or sessions."""
    tenants.delete_tenant(tx, find_group(tx, caller, f"{organization}/{group}"))


@router.put(_MEMBER, Permission.MANAGE_GROUP)
def set_member(
    tx: Transaction,
    caller: Caller,
    organization: Ref,
    group: Ref,
    user: Ref,
    body: MembershipUpdate,
) -> User:
    team = find_group(tx, caller, f"{organization}/{group}")
    team.require_admin(caller)
    roles.require_can_grant_in_group(caller, body.role or "member")
    member = find_user(tx, caller, user, colleagues=True)
    membership = members.set_membership(tx, member, team, body.role)
    if "last_day" in body.model_fields_set:
        expires_at = end_of_day(body.last_day, body.time_zone) if body.last_day else None
        if expires_at and expires_at <= tx.now:
            raise InvalidError(f"{body.last_day} is past.")
        if tx.peek(UserRow, member.id).removed_at is not None:
            raise ConflictError(f"{member.label} was removed: enable them first.", "user_inactive")
        members.set_expiry(membership, expires_at)
        until = body.last_day and str(body.last_day)
        audit.record(tx, "group.set_last_day", *team.audit_subject, user=member.label, day=until)
    return members.user_view(tx, tx.peek(UserRow, member.id))


@router.delete(_MEMBER, Permission.MANAGE_GROUP)
def remove_member(
    tx: Transaction, caller: Caller, organization: Ref, group: Ref, user: Ref
) -> None:
    team = find_group(tx, caller, f"{organization}/{group}")
    team.require_admin(caller)
    members.remove_membership(tx, find_user(tx, caller, user), team)


@router.get("/me", Permission.VIEW)
def get_me(tx: Transaction, caller: Caller) -> User:
    return members.user_view(tx, tx.peek(UserRow, caller.user_id))


@router.get("/users", Permission.OVERSEE)
def list_users(
    tx: Transaction,
    caller: Caller,
    paging: Paging,
    organization: Ref | None = None,
    group: Ref | None = None,
    search: Ref | None = None,
    removed: bool = False,
) -> Page[User]:
    """`removed` adds those."""
    memberships = select(MembershipRow.user_id).join(GroupRow)
    memberships = memberships.where(caller.administered_rows(GroupRow.organization_id, GroupRow.id))
    if organization:
        wanted = find_organization(tx, caller, organization)
        memberships = memberships.where(GroupRow.organization_id == wanted.id)
    if group:
        memberships = memberships.where(GroupRow.id == find_group(tx, caller, group).id)
    if caller.is_platform_admin and not (organization or group):
        # Nearly everyone is among them, so a page is full long before all have been looked at.
        query = select(UserRow).where(
            memberships.where(MembershipRow.user_id == UserRow.id).exists()
        )
    else:
        query = select(UserRow).where(UserRow.id.in_(memberships))
    if search:
        in_email = UserRow.email.contains(search.lower(), autoescape=True)
        query = query.where(or_(in_email, UserRow.name.icontains(search, autoescape=True)))
    if not removed:
        query = query.where(UserRow.removed_at.is_(None))
    rows, cursor = paging.rows(tx, query, UserRow.email)
    preload_users(tx, [row.id for row in rows])
    return Page(items=[members.user_view(tx, row) for row in rows], next_cursor=cursor)


@router.post("/users", Permission.MANAGE_GROUP, status=201)
def create_user(tx: Transaction, caller: Caller, body: UserCreate) -> InvitedUser:
    group = find_group(tx, caller, body.group)
    group.require_admin(caller)
    roles.require_can_grant_in_group(caller, body.role)
    user = members.create_user(tx, body.email, body.name, group, body.role)
    if amount := parse_credits(body.credits or "0"):
        tx.hooks.fund_new_user(tx, caller, user.id, group.id, amount)
    return _invited(tx, user, *links.invite(tx, user, caller))


@router.get("/users/{user}", Permission.VIEW)
def get_user(tx: Transaction, caller: Caller, user: Ref) -> User:
    return members.user_view(tx, tx.peek(UserRow, find_user(tx, caller, user).id))


@router.patch("/users/{user}", Permission.MANAGE_ORGANIZATION)
def update_user(tx: Transaction, caller: Caller, user: Ref, body: UserUpdate) -> User:
    row = tx.get(UserRow, find_user(tx, caller, user).id)
    members.update_user(tx, caller, row, body)
    return members.user_view(tx, row)


@router.post("/users/{user}/sign-in-link", Permission.MANAGE_PLATFORM, status=201)
def create_sign_in_link(tx: Transaction, caller: Caller, user: Ref) -> InvitedUser:
    """Whoever holds the link becomes the user, so like a key it takes a platform admin."""
    target = find_user(tx, caller, user)
    roles.require_no_higher(tx, caller, tx.peek(UserRow, target.id))
    audit.record(tx, "user.create_sign_in_link", *target.audit_subject)
    row = tx.peek(UserRow, target.id)
    return _invited(tx, row, links.new_link(tx, row, links.kind_shown_to(caller)), mailed=False)


def _invited(tx: Transaction, user: UserRow, link: str, mailed: bool) -> InvitedUser:
    return InvitedUser(**dict(members.user_view(tx, user)), sign_in_link=link, mailed=mailed)
