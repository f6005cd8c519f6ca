"""People who make their own account. It has no sessions or storage until approved or funded."""

from itertools import count

from fastapi import Request
from sqlalchemy import ColumnElement, delete, func, or_, select

from aliquot.model.api.accounts import (
    Invitation,
    SignUp,
    SignUpConfirm,
    SignUpCreate,
    SignUpReceipt,
    SignUpSettings,
    SignUpSettingsSet,
)
from aliquot.model.api.common import Page, Ref
from aliquot.model.api.people import NewKey, TenantCreate, UserUpdate
from aliquot.model.clock import DAY, to_datetime
from aliquot.model.errors import (
    ConflictError,
    InvalidError,
    NotFoundError,
    RateLimitedError,
    UnauthenticatedError,
)
from aliquot.model.tokens import digest, new_token
from aliquot.server.accounts.domains import require_in_domains
from aliquot.server.accounts.recovery import count_mail_request, invitation_of
from aliquot.server.accounts.tables import SignUpRow, SignUpSettingsRow
from aliquot.server.audit import log as audit
from aliquot.server.branding.brand import current_brand
from aliquot.server.db.database import Database
from aliquot.server.db.named import matching
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity import links, sign_in
from aliquot.server.identity.tables import UserRow
from aliquot.server.notices import outbox
from aliquot.server.tenancy import approval, members, tenants
from aliquot.server.tenancy.admins import admins_of
from aliquot.server.tenancy.tables import GroupRow, OrganizationRow
from aliquot.server.tenancy.tree import PLATFORM, find_group, label_of, target_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("accounts")

_LINK_LIFETIME_MS = DAY
_KEPT_MS = 30 * DAY
_MAX_UNCONFIRMED = 10_000


@router.get("/sign-up-settings", Permission.INSPECT_PLATFORM)
def get_sign_up_settings(tx: Transaction) -> SignUpSettings:
    for row in tx.peek_all(SignUpSettingsRow):
        return SignUpSettings(
            mode="group" if row.group_id else "organization",
            group=row.group_id and label_of(tx, row.group_id),
            domains=row.domains,
        )
    return SignUpSettings(mode="off", domains=[])


@router.put("/sign-up-settings", Permission.MANAGE_PLATFORM)
def set_sign_up_settings(
    tx: Transaction, caller: Caller, body: SignUpSettingsSet
) -> SignUpSettings:
    if (body.mode == "group") != bool(body.group):
        raise InvalidError("Name a group if, and only if, the mode is `group`.")
    row = tx.first(SignUpSettingsRow)
    if body.mode != "off":
        row = row or tx.add(SignUpSettingsRow(id=1, domains=[]))
        row.group_id = find_group(tx, caller, body.group).id if body.group else None
        row.domains = body.domains
    elif row:
        tx.delete(row)
    audit.record(tx, "sign_up.configure", "sign-up", "sign-up", **body.model_dump())
    return get_sign_up_settings(tx)


@router.post("/sign-in/sign-up", None, status=202)
def sign_up(tx: Transaction, request: Request, body: SignUpCreate) -> SignUpReceipt:
    """Answers the same whether or not the address has an account."""
    settings = _settings(tx)
    require_in_domains(body.email, settings.domains)
    count_mail_request(tx, request, body.email)
    unconfirmed = SignUpRow.user_id.is_(None)
    tx.db.execute(delete(SignUpRow).where(unconfirmed, SignUpRow.created_at < tx.now - _KEPT_MS))
    if tx.db.execute(select(func.count()).where(unconfirmed)).scalar_one() >= _MAX_UNCONFIRMED:
        raise RateLimitedError("Too many sign-ups are waiting: try again another day.")
    receipt = SignUpReceipt(mailed=outbox.mail_is_configured(tx))
    if tx.first(UserRow, UserRow.email == body.email):
        text = "It has one already. If you have forgotten the password, you can reset it."
        _mail(tx, body.email, text, outbox.public_url(tx, links.LINK_PATH), "Sign in")
        return receipt

    earlier = tx.first(SignUpRow, SignUpRow.email == body.email)
    row = earlier or SignUpRow(id=tx.new_id("sup"), email=body.email)
    row.name = body.name or body.email.partition("@")[0]
    row.group_id, row.created_at = settings.group_id, tx.now
    row.organization_name = body.organization or "customer"
    token = new_token("aqs")
    row.digest = digest(token) if receipt.mailed else None
    tx.add(row)
    # Anyone can have this sent to any address, so it holds nothing that they typed.
    text = "If that was you, this link makes it. It works once, within a day."
    if not (_mail(tx, body.email, text, links.link_to(tx, token), "Confirm") or earlier):
        _tell_admins(tx, row)
    return receipt


@router.post("/sign-in/sign-up/confirm", None)
def confirm_sign_up(database: Database, body: SignUpConfirm) -> NewKey:
    with database.read() as tx:
        _unconfirmed(tx, body.token)
    password_hash = sign_in.hash_password(body.password)
    with database.write() as tx:
        row = _unconfirmed(tx, body.token)
        tx.actor = row.email
        user = _create_user(tx, row)
        user.password_hash = password_hash
        _tell_admins(tx, row)
        return sign_in.sign_in(tx, user)


@router.get("/sign-ups", Permission.OVERSEE)
def list_sign_ups(tx: Transaction, caller: Caller, paging: Paging) -> Page[SignUp]:
    """Those that wait for the caller, oldest first."""
    query = select(SignUpRow).where(_waiting_for(caller))
    return paging.page(tx, query, _view, SignUpRow.created_at, SignUpRow.id)


@router.post("/sign-ups/{sign_up}/approve", Permission.MANAGE_GROUP)
def approve_sign_up(tx: Transaction, caller: Caller, sign_up: Ref) -> Invitation:
    """Someone who has not confirmed their address is invited, like any new user."""
    row = _find(tx, caller, sign_up)
    is_confirmed = row.user_id is not None
    user = tx.get(UserRow, row.user_id) if is_confirmed else _create_user(tx, row)
    tx.delete(row)
    approval.approve(tx, user)
    if is_confirmed:
        return Invitation(email=user.email, mailed=outbox.mail_is_configured(tx))
    return invitation_of(user, links.invite(tx, user, caller))


@router.delete("/sign-ups/{sign_up}", Permission.MANAGE_GROUP)
def decline_sign_up(tx: Transaction, caller: Caller, sign_up: Ref) -> None:
    """An account that they have made is disabled."""
    row = _find(tx, caller, sign_up)
    if row.user_id:
        members.update_user(tx, caller, tx.get(UserRow, row.user_id), UserUpdate(disabled=True))
    else:
        tx.delete(row)
    _record(tx, "sign_up.decline", row)


def forget_tenant(tx: Transaction, tenant_id: str) -> None:
    if tx.first(SignUpSettingsRow, SignUpSettingsRow.group_id == tenant_id):
        raise ConflictError("People who sign up join this group: change that first.", "in_use")
    tx.db.execute(delete(SignUpRow).where(SignUpRow.group_id == tenant_id))


def _settings(tx: Transaction) -> SignUpSettingsRow:
    for row in tx.peek_all(SignUpSettingsRow):
        return row
    raise ConflictError("Nobody can sign up here: ask an admin for an account.", "sign_up_off")


def _unconfirmed(tx: Transaction, token: str) -> SignUpRow:
    row = tx.first(SignUpRow, SignUpRow.digest == digest(token))
    if row is None or tx.now >= row.created_at + _LINK_LIFETIME_MS:
        raise UnauthenticatedError(
            "This link has been used or has expired: sign up again.", "link_expired"
        )
    require_in_domains(row.email, _settings(tx).domains)
    return row


def _create_user(tx: Transaction, row: SignUpRow) -> UserRow:
    group = target_of(tx, row.group_id or _create_organization(tx, row.organization_name))
    user = members.create_user(tx, row.email, row.name, group, "member")
    user.pending = True
    user.role = "member" if row.group_id else "organization_admin"
    row.user_id, row.digest = user.id, None
    return user


def _create_organization(tx: Transaction, wanted: str) -> str:
    """Returns its first group. A taken name gets a number, since a refusal would lose the link."""
    taken = tx.peek_all(OrganizationRow)
    names = (wanted if n == 1 else f"{wanted[:90]} {n}" for n in count(1))
    name = next(name for name in names if not matching(taken, name))
    organization = tenants.create_organization(tx, TenantCreate(name=name))
    return tenants.create_group(tx, organization.id, TenantCreate(name="default")).id


def _waiting_for(caller: Caller) -> ColumnElement[bool]:
    pending = select(UserRow.id).where(UserRow.pending, ~UserRow.disabled)
    is_unknown = SignUpRow.user_id.is_(None) & SignUpRow.email.not_in(select(UserRow.email))
    waits = or_(is_unknown, SignUpRow.user_id.in_(pending))
    if caller.is_platform_admin:
        return waits
    theirs = caller.administered_rows(GroupRow.organization_id, GroupRow.id)
    return waits & SignUpRow.group_id.in_(select(GroupRow.id).where(theirs))


def _find(tx: Transaction, caller: Caller, ref: str) -> SignUpRow:
    named = or_(SignUpRow.id == ref, SignUpRow.email == ref.lower())
    row = tx.first(SignUpRow, named, _waiting_for(caller))
    if row is None:
        raise NotFoundError(f"No sign-up of {ref!r} is waiting.")
    if row.group_id is None:
        caller.require(Permission.MANAGE_PLATFORM)
    return row


def _mail(tx: Transaction, email: str, text: str, url: str, label: str) -> bool:
    return outbox.mail(
        tx,
        email,
        "account.sign_up",
        f"Your account on {current_brand(tx).name}",
        f"Someone asked for an account for this address. {text}",
        url=url,
        url_label=label,
        expires_at=tx.now + _LINK_LIFETIME_MS,
    )


def _record(tx: Transaction, action: str, row: SignUpRow) -> None:
    organization_id = row.group_id and target_of(tx, row.group_id).organization_id
    audit.record(tx, action, row.email, row.id, organization_id, row.group_id)


def _tell_admins(tx: Transaction, row: SignUpRow) -> None:
    _record(tx, "sign_up.request", row)
    outbox.notify(
        tx,
        admins_of(tx, row.group_id or PLATFORM),
        "account.signed_up",
        f"{row.email} has signed up",
        f"{row.name} gets no sessions or storage until approved or funded.",
        link="/admin/access/sign-ups",
        tenant_id=row.group_id or PLATFORM,
        data={"email": row.email},
    )


def _view(tx: Transaction, row: SignUpRow) -> SignUp:
    tenant_id = row.group_id or (row.user_id and tx.peek(UserRow, row.user_id).organization_id)
    return SignUp(
        id=row.id,
        email=row.email,
        name=row.name,
        joins=label_of(tx, tenant_id) if tenant_id else row.organization_name,
        confirmed=row.user_id is not None,
        created_at=to_datetime(row.created_at),
    )
