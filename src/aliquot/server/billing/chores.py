"""What billing does as time passes. Each part can be repeated, and catches up after any outage."""

import logging

from sqlalchemy import select

from aliquot.model.clock import DAY, HOUR, MINUTE, next_month_start
from aliquot.model.errors import ConflictError
from aliquot.server.billing import subscriptions
from aliquot.server.billing.calendar import day_start, month_start
from aliquot.server.billing.invoices import invoice_month
from aliquot.server.billing.rollups import roll_up
from aliquot.server.billing.suspension import chase_debts
from aliquot.server.billing.tables import CustomerRow
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import ClusterRow, ContactRow
from aliquot.server.sessions.billing import post_all
from aliquot.server.sessions.tables import RunRow
from aliquot.server.sessions.usage import BooksRow, closed_until
from aliquot.server.tenancy.tables import OrganizationRow

log = logging.getLogger(__name__)

_CLOSING_DELAY_MS = 5 * MINUTE
_WAIT_FOR_SILENT_CLUSTER_MS = DAY


def renew_plans_and_post(tx: Transaction) -> None:
    for customer in tx.peek_all(CustomerRow):
        if customer.renews_at and customer.renews_at <= tx.now:
            try:
                subscriptions.renew(tx, tx.get(CustomerRow, customer.id))
            except ConflictError as error:
                log.error("%s", error.message)
    # Runs that cost nothing have no top-ups, at which the others post.
    post_all(tx, behind_by_ms=0 if _is_over(tx, open_month(tx)) else HOUR)


def keep_books(tx: Transaction) -> None:
    roll_up(tx)
    while _can_close(tx, month := open_month(tx)):
        invoice_month(tx, month)
        books = tx.find(BooksRow, 1) or tx.add(BooksRow(id=1, chased_on=0))
        books.closed_until = next_month_start(month)
    # Invoices fall due at midnight.
    for seen in tx.peek_all(BooksRow):
        if seen.chased_on < day_start(tx.now):
            chase_debts(tx, seen.chased_on)
            tx.get(BooksRow, 1).chased_on = day_start(tx.now)


def open_month(tx: Transaction) -> int:
    founded = (row.created_at for row in tx.peek_all(OrganizationRow))
    return closed_until(tx) or month_start(min(founded, default=tx.now))


def _can_close(tx: Transaction, month: int) -> bool:
    end = next_month_start(month)
    unposted = (RunRow.running_ms > RunRow.posted_ms, RunRow.started_at + RunRow.posted_ms < end)
    return _is_over(tx, month) and tx.first(RunRow, RunRow.live.is_(True), *unposted) is None


def _is_over(tx: Transaction, month: int) -> bool:
    """For every cluster too. After a restart, each is reachable until it has had time to call."""
    end = next_month_start(month)
    if tx.now < end + _CLOSING_DELAY_MS:
        return False
    busy = select(RunRow.cluster_id).where(RunRow.live.is_(True), RunRow.admitted_at < end)
    behind = select(ContactRow.cluster_id).where(
        ContactRow.cluster_id.in_(busy), ContactRow.measured_at < end
    )
    return all(
        tx.now >= end + _WAIT_FOR_SILENT_CLUSTER_MS and not tx.peek(ClusterRow, id_).reachable
        for id_ in tx.db.scalars(behind).all()
    )
