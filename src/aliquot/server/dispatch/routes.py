from aliquot.model.api.common import Page, Ref
from aliquot.model.api.fleet import Check
from aliquot.model.api.fleet_map import Availability
from aliquot.model.api.sessions import Quote, SessionCreate
from aliquot.server.credits.check import check_ledger
from aliquot.server.db.transaction import Transaction
from aliquot.server.sessions.check import (
    check_bills,
    check_capacity,
    check_holds,
    check_quotas,
    check_runs,
)
from aliquot.server.web.caller import Caller
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("dispatch")

_CHECKS = (check_ledger, check_holds, check_bills, check_capacity, check_quotas, check_runs)


@router.post("/sessions/quote", Permission.VIEW, reads_only=True)
def quote_session(tx: Transaction, caller: Caller, body: SessionCreate) -> Quote:
    """The price, placement and wait that this request would get. It starts nothing."""
    return tx.hooks.quote(tx, caller, body)


@router.get("/availability", Permission.VIEW)
def list_availability(
    tx: Transaction, caller: Caller, group: Ref | None = None
) -> Page[Availability]:
    """Each preset on each offering that the caller may use, always on one page."""
    return Page(items=tx.hooks.availability(tx, caller, group))


@router.get("/check", Permission.INSPECT_PLATFORM)
def run_check(tx: Transaction) -> Check:
    """Audits ledger, holds, bills, capacity and what really runs against each other."""
    checks = [check(tx) for check in (*_CHECKS, *tx.hooks.checks)]
    return Check(ok=not any(check.problems for check in checks), checks=checks)
