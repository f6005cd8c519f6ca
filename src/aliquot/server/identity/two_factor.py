"""Codes from an authenticator app (TOTP), and recovery codes. Each works once."""

import base64
import hmac
import re
import secrets

from aliquot.model.api.accounts import RecoveryCodes, TwoFactorSetup
from aliquot.model.clock import HOUR, SECOND
from aliquot.model.errors import ConflictError, ForbiddenError
from aliquot.model.tokens import digest
from aliquot.server.audit import log as audit
from aliquot.server.branding.brand import current_brand
from aliquot.server.db.database import Database
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity.attempts import Limit
from aliquot.server.identity.keys import require_person
from aliquot.server.identity.tables import SecondFactorRow, UserRow
from aliquot.server.notices import outbox

_STEP_MS = 30 * SECOND
_RECOVERY_CODES = 10
_CODES = Limit("wrong codes", 10, HOUR)


def factor_of(tx: Transaction, user_id: str) -> SecondFactorRow | None:
    """Not one whose set-up was never finished."""
    factor = tx.find(SecondFactorRow, user_id)
    return factor if factor and factor.enabled else None


def begin(tx: Transaction, user: UserRow) -> TwoFactorSetup:
    import pyotp
    import segno

    require_person(user)
    if factor_of(tx, user.id):
        raise ConflictError("Two-factor sign-in is on already: turn it off first.")
    secret = pyotp.random_base32()
    factor = tx.find(SecondFactorRow, user.id) or tx.add(
        SecondFactorRow(user_id=user.id, enabled=False, last_step=0, recovery_digests=[])
    )
    factor.sealed_secret = tx.context.keyring.seal(secret.encode())
    # A colon would end the issuer's part of the label.
    issuer = current_brand(tx).name.replace(":", " ")
    uri = pyotp.TOTP(secret).provisioning_uri(user.email, issuer_name=issuer)
    return TwoFactorSetup(secret=secret, uri=uri, qr_code=segno.make(uri).png_data_uri(scale=5))


def enable(tx: Transaction, user: UserRow, code: str) -> RecoveryCodes:
    factor = tx.find(SecondFactorRow, user.id)
    if factor is None or factor.enabled:
        raise ConflictError("No set-up of two-factor sign-in is under way: begin one first.")
    if not _spend_app_code(tx, factor, _plain(code)):
        raise ForbiddenError(
            "This code does not fit: check the secret in your app, and its clock.", "wrong_code"
        )
    factor.enabled = True
    _tell(tx, user, "enable", "Two-factor sign-in is on", "Signing in now takes a code.")
    return _new_recovery_codes(factor)


def renew_recovery_codes(tx: Transaction, user: UserRow) -> RecoveryCodes:
    codes = _new_recovery_codes(_enabled_factor(tx, user))
    audit.record(tx, "two_factor.renew_codes", user.email, user.id, user.organization_id)
    return codes


def disable(tx: Transaction, user: UserRow) -> None:
    tx.delete(_enabled_factor(tx, user))
    _CODES.clear(tx, user.id)
    _tell(tx, user, "disable", "Two-factor sign-in is off", f"{tx.actor} turned it off.")


def demand_code(database: Database, user_id: str, code: str | None) -> None:
    """Passes if the user has no second factor. It commits by itself, so that a miss counts."""
    with database.write() as tx:
        if (factor := factor_of(tx, user_id)) is None:
            return
        if not code:
            raise ForbiddenError(
                "Give the code from your authenticator app, or a recovery code.", "code_required"
            )
        _CODES.count(tx, user_id)
        code = _plain(code)
        if _spend_app_code(tx, factor, code) or _spend_recovery_code(tx, factor, code):
            _CODES.forgive_one(tx, user_id)
            return
    raise ForbiddenError("This code is wrong or used up: wait for the next one.", "wrong_code")


def _spend_app_code(tx: Transaction, factor: SecondFactorRow, code: str) -> bool:
    import pyotp

    generator = pyotp.HOTP(tx.context.keyring.unseal(factor.sealed_secret).decode())
    now = tx.now // _STEP_MS
    for step in range(max(now - 1, factor.last_step + 1), now + 2):
        if hmac.compare_digest(generator.at(step).encode(), code.encode()):
            factor.last_step = step
            return True
    return False


def _spend_recovery_code(tx: Transaction, factor: SecondFactorRow, code: str) -> bool:
    left = [known for known in factor.recovery_digests if known != digest(code)]
    if len(left) == len(factor.recovery_digests):
        return False
    factor.recovery_digests = left
    user = tx.peek(UserRow, factor.user_id)
    tx.actor = user.email
    _tell(tx, user, "recover", "A recovery code was used", f"You have {len(left)} left.")
    return True


def _new_recovery_codes(factor: SecondFactorRow) -> RecoveryCodes:
    # With 80 bits each, they need no slow hash.
    codes = [
        base64.b32encode(secrets.token_bytes(10)).decode().lower() for _ in range(_RECOVERY_CODES)
    ]
    factor.recovery_digests = [digest(code) for code in codes]
    return RecoveryCodes(codes=["-".join(re.findall("....", code)) for code in codes])


def _enabled_factor(tx: Transaction, user: UserRow) -> SecondFactorRow:
    if factor := factor_of(tx, user.id):
        return factor
    raise ConflictError(f"Two-factor sign-in is not on for {user.email}.")


def _plain(code: str) -> str:
    return re.sub(r"[\s-]", "", code).lower()


def _tell(tx: Transaction, user: UserRow, event: str, title: str, text: str) -> None:
    audit.record(tx, f"two_factor.{event}", user.email, user.id, user.organization_id)
    text += " If you did not expect this, tell an admin."
    outbox.notify(tx, [user.id], "account.two_factor", title, text, link="/account/sign-in")
