"""The end of a term: what a pool has passed down, and nobody has spent, returns to it."""

from aliquot.model.clock import DAY
from aliquot.model.quantities import format_credits
from aliquot.model.recurrence import last_day_before
from aliquot.server.allowances.recalls import recall, return_to_organization, unspent_from
from aliquot.server.allowances.tables import ExpiryRow
from aliquot.server.audit import log as audit
from aliquot.server.db.transaction import Transaction
from aliquot.server.notices import outbox
from aliquot.server.tenancy.tree import Target, groups_of, target_of

NOTICE_MS = 7 * DAY


def warn_holders(tx: Transaction, expiry: ExpiryRow) -> None:
    expiry.warned = True
    pool, day = target_of(tx, expiry.pool_id), last_day_before(expiry.at, expiry.zone)
    outbox.notify(
        tx,
        (id_ for group in _groups_in(tx, pool) for id_ in unspent_from(tx, group.id)),
        "credits.expiring",
        f"Your credits from {pool.label} expire after {day}",
        f"What you have not spent by the end of {day} ({expiry.zone}) returns to {pool.label}. "
        f"{expiry.note}".strip(),
        link="/wallet",
    )


def expire(tx: Transaction, expiry: ExpiryRow) -> None:
    pool, note = target_of(tx, expiry.pool_id), expiry.note or "Expired"
    if pool.level == "group":
        expiry.returned = recall(tx, pool, note)
    else:
        returned = 0
        for group in _groups_in(tx, pool):
            recall(tx, group, note, to_organization=True)
            returned += return_to_organization(tx, group, note)
        expiry.returned = returned
    audit.record(tx, "expiry.apply", *pool.audit_subject, returned=format_credits(expiry.returned))


def _groups_in(tx: Transaction, pool: Target) -> list[Target]:
    if pool.level == "group":
        return [pool]
    return [target_of(tx, group.id) for group in groups_of(tx, pool.id)]
