"""One-time sign-in links, and invitations."""

from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import delete

from aliquot.model.clock import DAY, HOUR, MINUTE
from aliquot.model.errors import UnauthenticatedError
from aliquot.model.tokens import digest, new_token
from aliquot.server.branding.brand import current_brand
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity.keys import require_person
from aliquot.server.identity.tables import SignInLinkRow, UserRow
from aliquot.server.notices import outbox
from aliquot.server.web.caller import Caller
from aliquot.server.web.permissions import ROLES

LINK_PATH = "/sign-in"


class LinkKind(StrEnum):
    """How a link reaches its user, which says what using it proves."""

    PASSED_ON = "passed_on"
    """Through a tenant's admin, who could use it themselves."""
    FROM_PLATFORM = "from_platform"
    """Through a platform admin, who can act as anyone already."""
    MAILED = "mailed"
    RESET = "reset"
    OWN = "own"
    """Made with an API key, which is not enough to replace a password."""
    PROVIDER = "provider"
    """A provider has vouched for them, and their second factor is still to come."""


_INVITING = (LinkKind.PASSED_ON, LinkKind.FROM_PLATFORM, LinkKind.MAILED)
LIFETIMES_MS = dict.fromkeys(_INVITING, 7 * DAY) | {
    LinkKind.RESET: HOUR,
    LinkKind.OWN: 10 * MINUTE,
    LinkKind.PROVIDER: 10 * MINUTE,
}


class Invited(NamedTuple):
    link: str
    """For the admin to pass on. A mail holds another, and using either ends both."""
    mailed: bool


def invite(tx: Transaction, user: UserRow, caller: Caller) -> Invited:
    """For a user who has just been made."""
    return Invited(_add(tx, user, kind_shown_to(caller)), _mail_invitation(tx, user, caller))


def invite_again(tx: Transaction, user: UserRow, caller: Caller) -> Invited:
    forget_links(tx, user.id, *_INVITING)
    return invite(tx, user, caller)


def kind_shown_to(caller: Caller) -> LinkKind:
    holds_all = caller.permissions == ROLES["platform_admin"]
    return LinkKind.FROM_PLATFORM if holds_all else LinkKind.PASSED_ON


def new_link(tx: Transaction, user: UserRow, kind: LinkKind) -> str:
    """Replaces any earlier link of the user's of the same sort."""
    forget_links(tx, user.id, *(_INVITING if kind in _INVITING else [kind]))
    return _add(tx, user, kind)


def find_link(tx: Transaction, token: str) -> SignInLinkRow:
    link = tx.first(SignInLinkRow, SignInLinkRow.digest == digest(token))
    if link is None or tx.now >= link.expires_at:
        raise UnauthenticatedError(
            "This sign-in link has been used or has expired: ask for a new one.", "link_expired"
        )
    return link


def spend_link(tx: Transaction, link: SignInLinkRow) -> None:
    if link.kind == LinkKind.OWN:
        tx.delete(link)
        return
    if link.kind == LinkKind.PASSED_ON:
        tx.get(UserRow, link.user_id).address_in_doubt = True
    forget_links(tx, link.user_id, *(kind for kind in LinkKind if kind != LinkKind.OWN))


def forget_links(tx: Transaction, user_id: str, *kinds: LinkKind) -> None:
    theirs = (SignInLinkRow.user_id == user_id, SignInLinkRow.kind.in_(kinds))
    tx.db.execute(delete(SignInLinkRow).where(*theirs))


def link_to(tx: Transaction, token: str) -> str:
    # Browsers do not send a fragment, so the token stays out of every log.
    return outbox.public_url(tx, f"{LINK_PATH}#{token}")


def _add(tx: Transaction, user: UserRow, kind: LinkKind) -> str:
    require_person(user)
    # By the prefix, the console knows to ask for a new password.
    token = new_token("aqr" if kind == LinkKind.RESET else "aql")
    expires_at = tx.now + LIFETIMES_MS[kind]
    tx.add(SignInLinkRow(user_id=user.id, kind=kind, digest=digest(token), expires_at=expires_at))
    return link_to(tx, token)


def _mail_invitation(tx: Transaction, user: UserRow, caller: Caller) -> bool:
    # A roster invites thousands in a transaction, in which nothing is cached.
    if _mail_invitation not in tx.memo:
        tx.memo[_mail_invitation] = outbox.mail_is_configured(tx) and current_brand(tx).name
    if not (platform := tx.memo[_mail_invitation]):
        return False
    return outbox.mail(
        tx,
        user.email,
        "account.invitation",
        f"Your account on {platform}",
        f"Hello {user.name},\n\n{caller.email} has made you an account on {platform}. "
        "This link signs you in once, within seven days.",
        url=_add(tx, user, LinkKind.MAILED),
        url_label="Sign in",
        expires_at=tx.now + LIFETIMES_MS[LinkKind.MAILED],
    )
