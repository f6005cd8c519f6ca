from aliquot.model.api.accounts import CodeProof, RecoveryCodes, TwoFactor, TwoFactorSetup
from aliquot.server.db.database import Database
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity import two_factor
from aliquot.server.identity.tables import UserRow
from aliquot.server.web.caller import Caller
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("identity")


@router.get("/me/two-factor", Permission.VIEW)
def get_two_factor(tx: Transaction, caller: Caller) -> TwoFactor:
    factor = two_factor.factor_of(tx, caller.user_id)
    left = len(factor.recovery_digests) if factor else 0
    return TwoFactor(enabled=factor is not None, recovery_codes_left=left)


@router.post("/me/two-factor/setup", Permission.ACCOUNT)
def begin_two_factor(tx: Transaction, caller: Caller) -> TwoFactorSetup:
    """Nothing changes until a code made from this secret enables it."""
    return two_factor.begin(tx, tx.peek(UserRow, caller.user_id))


@router.post("/me/two-factor/enable", Permission.ACCOUNT)
def enable_two_factor(tx: Transaction, caller: Caller, body: CodeProof) -> RecoveryCodes:
    return two_factor.enable(tx, tx.peek(UserRow, caller.user_id), body.code)


@router.post("/me/two-factor/recovery-codes", Permission.ACCOUNT)
def renew_recovery_codes(database: Database, caller: Caller, body: CodeProof) -> RecoveryCodes:
    """The earlier ones stop working."""
    two_factor.demand_code(database, caller.user_id, body.code)
    with database.write() as tx:
        tx.actor = caller.email
        return two_factor.renew_recovery_codes(tx, tx.peek(UserRow, caller.user_id))


@router.post("/me/two-factor/disable", Permission.ACCOUNT)
def disable_two_factor(database: Database, caller: Caller, body: CodeProof) -> None:
    two_factor.demand_code(database, caller.user_id, body.code)
    with database.write() as tx:
        tx.actor = caller.email
        two_factor.disable(tx, tx.peek(UserRow, caller.user_id))
