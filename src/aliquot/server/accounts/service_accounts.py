"""Accounts for programs. They are users, with a wallet, groups and a role, but only keys."""

import re

from sqlalchemy import select

from aliquot.model.api.accounts import ServiceAccountCreate, ServiceKeyCreate
from aliquot.model.api.common import Page, Ref
from aliquot.model.api.people import Key, NewKey, User
from aliquot.model.clock import SECOND
from aliquot.model.errors import NotFoundError
from aliquot.server.audit import log as audit
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity import keys
from aliquot.server.identity.tables import KeyRow, UserRow
from aliquot.server.tenancy import members, roles
from aliquot.server.tenancy.tables import GroupRow, MembershipRow
from aliquot.server.tenancy.tree import find_group, find_user, label_of, target_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("accounts")

_KEYS = "/service-accounts/{account}/keys"


@router.get("/service-accounts", Permission.OVERSEE)
def list_service_accounts(tx: Transaction, caller: Caller, paging: Paging) -> Page[User]:
    administered = caller.administered_rows(GroupRow.organization_id, GroupRow.id)
    theirs = select(MembershipRow.user_id).join(GroupRow).where(administered)
    query = select(UserRow).where(UserRow.is_service, UserRow.id.in_(theirs))
    return paging.page(tx, query, members.user_view, UserRow.email)


@router.post("/service-accounts", Permission.MANAGE_GROUP, status=201)
def create_service_account(tx: Transaction, caller: Caller, body: ServiceAccountCreate) -> User:
    """Its address is `NAME@ORG.service.invalid`, by which calls about users take it too."""
    group = find_group(tx, caller, body.group)
    group.require_admin(caller)
    role = roles.find_role(tx, group.organization_id, body.role)
    if role.name != "member":
        caller.require(Permission.MANAGE_ORGANIZATION)
        roles.require_can_grant(caller, role)
    roles.require_can_grant_in_group(caller, body.group_role)
    address = _address(tx, body.name, group.organization_id)
    user = members.create_user(tx, address, body.description or body.name, group, body.group_role)
    user.is_service = True
    roles.set_role(tx, user, role)
    subject = target_of(tx, user.id).audit_subject
    audit.record(tx, "service_account.create", *subject, role=role.name)
    return members.user_view(tx, user)


@router.get(_KEYS, Permission.OVERSEE)
def list_service_keys(tx: Transaction, caller: Caller, account: Ref, paging: Paging) -> Page[Key]:
    owner = _find(tx, caller, account)
    query = select(KeyRow).where(KeyRow.user_id == owner.id, KeyRow.revoked_at.is_(None))
    return paging.page(tx, query, keys.key_view, KeyRow.created_at, KeyRow.id)


@router.post(_KEYS, Permission.MANAGE_GROUP, status=201)
def create_service_key(
    tx: Transaction, caller: Caller, account: Ref, body: ServiceKeyCreate
) -> NewKey:
    """For an admin of all its groups, who holds all that it does."""
    owner = _find(tx, caller, account)
    roles.require_in_charge_of(tx, caller, owner)
    lifetime = body.expires_in_seconds and body.expires_in_seconds * SECOND
    return keys.create_key(tx, owner, body.name, scope=body.scope, lifetime_ms=lifetime)


@router.delete(_KEYS + "/{key}", Permission.MANAGE_GROUP)
def revoke_service_key(tx: Transaction, caller: Caller, account: Ref, key: Ref) -> None:
    owner = _find(tx, caller, account)
    roles.require_in_charge_of(tx, caller, owner)
    row = tx.find(KeyRow, key)
    if row is None or row.user_id != owner.id:
        raise NotFoundError(f"{owner.email} has no API key {key!r}: give its id.")
    keys.revoke_key(tx, row)


def _find(tx: Transaction, caller: Caller, ref: str) -> UserRow:
    """By address, by id, or by its bare name in the caller's organization."""
    if "@" not in ref and not ref.startswith("usr-"):
        ref = _address(tx, ref, caller.organization_id)
    user = tx.peek(UserRow, find_user(tx, caller, ref).id)
    if not user.is_service:
        raise NotFoundError(f"{user.email} is a person, not a service account.")
    return user


def _address(tx: Transaction, name: str, organization_id: str) -> str:
    """`.invalid` is reserved, so no mail reaches it and no provider vouches for it."""
    organization = label_of(tx, organization_id).lower()
    host = organization if re.fullmatch(r"[a-z0-9-]{1,63}", organization) else organization_id
    return f"{name.lower()}@{host}.service.invalid"
