"""Getting back in: a forgotten password, a lapsed invitation, a lost second factor."""

from fastapi import Request

from aliquot.model.api.accounts import Invitation, ResetRequest
from aliquot.model.api.common import Ref
from aliquot.model.clock import HOUR
from aliquot.model.errors import ConflictError
from aliquot.server.accounts.tables import IdentityRow
from aliquot.server.audit import log as audit
from aliquot.server.branding.brand import current_brand
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity import links, two_factor
from aliquot.server.identity.attempts import Limit, address_of
from aliquot.server.identity.tables import KeyRow, UserRow
from aliquot.server.notices import outbox
from aliquot.server.tenancy import roles
from aliquot.server.tenancy.tree import find_user, target_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("accounts")

_MAILS_TO = Limit("mails to this address", 5, HOUR)
_MAILS_FROM = Limit("requests from this machine", 1000, HOUR)


def count_mail_request(tx: Transaction, request: Request, email: str) -> None:
    """Counts alike whether or not the address has an account."""
    _MAILS_FROM.count(tx, address_of(request))
    _MAILS_TO.count(tx, email)


@router.post("/sign-in/reset", None)
def request_password_reset(tx: Transaction, request: Request, body: ResetRequest) -> None:
    """Mails a link if the address has an account, and answers the same if it has none."""
    if not outbox.mail_is_configured(tx):
        raise ConflictError("This server sends no mail: ask an admin for a link.", "no_mail_server")
    count_mail_request(tx, request, body.email)
    user = tx.first(UserRow, UserRow.email == body.email, ~UserRow.disabled, ~UserRow.is_service)
    if user is None:
        return
    platform = current_brand(tx).name
    if user.password_hash is None and tx.first(IdentityRow, IdentityRow.user_id == user.id):
        # A password would let them outlast their account at the provider.
        text = "Your account has no password: sign in through your organization."
        url, label = outbox.public_url(tx, links.LINK_PATH), "Sign in"
    else:
        text = "This link lets you choose a new one. It works once, within an hour."
        url, label = links.new_link(tx, user, links.LinkKind.RESET), "Choose a password"
    outbox.mail(
        tx,
        user.email,
        "account.password_reset",
        f"Your password for {platform}",
        f"Someone asked to reset your password. {text} If it was not you, ignore this mail.",
        url=url,
        url_label=label,
        expires_at=tx.now + links.LIFETIMES_MS[links.LinkKind.RESET],
    )
    audit.record(tx, "user.request_reset", *target_of(tx, user.id).audit_subject)


@router.post("/users/{user}/invitation", Permission.MANAGE_GROUP)
def invite_user(tx: Transaction, caller: Caller, user: Ref) -> Invitation:
    """For someone who has never signed in. Their earlier links stop working."""
    target = find_user(tx, caller, user)
    row = tx.peek(UserRow, target.id)
    if tx.first(KeyRow, KeyRow.user_id == row.id):
        raise ConflictError(
            f"{row.email} has used their account: they can reset their password, or a platform "
            "admin can make them a link.",
            "has_signed_in",
        )
    if row.disabled:
        raise ConflictError(f"{row.email} is disabled: enable them first.", "user_inactive")
    roles.require_in_charge_of(tx, caller, row)
    audit.record(tx, "user.invite", *target.audit_subject)
    return invitation_of(row, links.invite_again(tx, row, caller))


@router.delete("/users/{user}/two-factor", Permission.MANAGE_ORGANIZATION)
def reset_two_factor(tx: Transaction, caller: Caller, user: Ref) -> None:
    """For someone who has lost both their app and their recovery codes."""
    row = tx.peek(UserRow, find_user(tx, caller, user).id)
    roles.require_no_higher(tx, caller, row)
    two_factor.disable(tx, row)


def invitation_of(user: UserRow, invited: links.Invited) -> Invitation:
    link = None if invited.mailed else invited.link
    return Invitation(email=user.email, mailed=invited.mailed, sign_in_link=link)
