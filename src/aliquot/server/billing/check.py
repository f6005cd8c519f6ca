"""Compares the roll-ups and the invoices with the ledger."""

from collections import Counter, defaultdict
from itertools import chain

from sqlalchemy import case, func, select

from aliquot.model.api.fleet import CheckResult
from aliquot.model.clock import DAY, next_month_start
from aliquot.model.quantities import format_credits
from aliquot.server.billing.calendar import date_of, month_name
from aliquot.server.billing.rollups import ALL_USERS, Labels, daily_use, plus, postings
from aliquot.server.billing.tables import (
    CREDIT_NOTE,
    INVOICE,
    ChargeRow,
    InvoiceRow,
    SkippedNumbersRow,
)
from aliquot.server.billing.totals import Selection, Totals
from aliquot.server.credits.tables import EntryRow
from aliquot.server.db.transaction import Transaction
from aliquot.server.sessions.tables import RunRow
from aliquot.server.sessions.usage import Use, closed_until
from aliquot.server.tenancy.tree import PLATFORM, label_of

_END_OF_TIME = 2**62
_RUN_LABELS = (
    RunRow.organization_id,
    RunRow.group_id,
    RunRow.owner_id,
    RunRow.workspace_id,
    RunRow.offering_id,
    RunRow.region,
)
_ENTRY_DAY = (EntryRow.at - EntryRow.at % DAY).label("entry_day")


def check_rollups(tx: Transaction) -> CheckResult:
    """Each figure is added to as the roll-ups have it, and taken from as its source has it."""
    charged: Counter[tuple[Labels, int]] = Counter()
    refunded: Counter[tuple[str, int]] = Counter()
    running: Counter[Labels] = Counter()
    written_off: Counter[Labels] = Counter()
    of_users: dict[tuple[Labels, int], Use] = defaultdict(Use)
    of_groups: dict[tuple[Labels, int], Use] = defaultdict(Use)
    recent = [
        (each, day, use)
        for labels, day, use in postings(tx)
        for each in (labels, labels._replace(user_id=ALL_USERS))
    ]
    for labels, day, use in chain(daily_use(tx, 0, _END_OF_TIME), recent):
        shared = (labels._replace(user_id=ALL_USERS), day)
        sums = of_groups if labels.user_id == ALL_USERS else of_users
        sums[shared] = plus(sums[shared], use)
        if labels.user_id != ALL_USERS:
            charged[labels, day] += use.cost + use.refunded
            refunded[labels.user_id, day] += use.refunded
            running[labels] += use.running_ms
            written_off[labels] += use.written_off

    signed = case((EntryRow.kind == "charge", EntryRow.amount), else_=-EntryRow.amount)
    charges = (
        select(func.sum(signed), _ENTRY_DAY, EntryRow.source_id, *_RUN_LABELS)
        .outerjoin_from(EntryRow, RunRow, RunRow.id == EntryRow.run_id)
        .where(EntryRow.kind.in_(("charge", "correction")))
        .group_by("entry_day", EntryRow.source_id, *_RUN_LABELS)
    )
    for amount, day, payer, *names in tx.db.execute(charges):
        charged[_labels(names)._replace(user_id=payer), day] -= int(amount)
    refunds = select(func.sum(EntryRow.amount), _ENTRY_DAY, EntryRow.target_id)
    refunds = refunds.where(EntryRow.kind == "refund").group_by("entry_day", EntryRow.target_id)
    for amount, day, user_id in tx.db.execute(refunds):
        refunded[user_id, day] -= int(amount)
    runs = select(func.sum(RunRow.posted_ms), func.sum(RunRow.written_off), *_RUN_LABELS)
    for ms, amount, *names in tx.db.execute(runs.group_by(*_RUN_LABELS)):
        running[_labels(names)] -= int(ms)
        written_off[_labels(names)] -= int(amount)

    by_user = chain((((k.user_id, day), n) for (k, day), n in charged.items()), refunded.items())
    problems = [
        f"reports of {label_of(tx, user_id)} on {date_of(day)} are {format_credits(abs(excess))} "
        f"{'above' if excess > 0 else 'below'} the ledger"
        for (user_id, day), excess in by_user
        if excess
    ]
    problems += [
        f"reports of the time of {label_of(tx, labels.user_id)} differ from their runs"
        for labels in running
        if running[labels] or written_off[labels]
    ]
    problems += [
        f"reports of {label_of(tx, labels.group_id)} on {date_of(day)} differ from its members'"
        for labels, day in sorted({*of_users, *of_groups})
        if of_users[labels, day] != of_groups[labels, day]
    ]
    return CheckResult(name="reports", examined=len(charged), problems=problems)


def check_invoices(tx: Transaction) -> CheckResult:
    rows, skipped = tx.all(InvoiceRow), tx.all(SkippedNumbersRow)
    problems = [
        f"{kind.replace('_', ' ')} number {serial} is missing"
        for kind in (INVOICE, CREDIT_NOTE)
        if (serials := {row.serial for row in rows if row.kind == kind})
        for serial in sorted(set(range(1, max(serials))) - serials)
        if not any(gap.kind == kind and gap.first <= serial <= gap.last for gap in skipped)
    ]
    moves = select(EntryRow.note, EntryRow.kind, EntryRow.amount).where(
        (EntryRow.source_id == PLATFORM) | (EntryRow.target_id == PLATFORM)
    )
    given: Counter[str] = Counter()
    for note, kind, amount in tx.db.execute(moves):
        given[note] += amount if kind == "allocate" else -amount
    invoiced: Counter[str | None] = Counter()
    for charge in tx.all(ChargeRow):
        invoiced[charge.invoice] += charge.amount
        what = f"{charge.description} of {label_of(tx, charge.organization_id)}"
        if given[charge.ledger_note] != charge.credits:
            problems.append(f"the credits for {what} differ from the ledger")
        if charge.invoice is None and charge.since < closed_until(tx):
            problems.append(f"{what} in {month_name(charge.since)} is on no invoice")

    totals = Totals(tx, Selection(), ["organization_id"])
    months = {row.invoiced_month for row in rows if row.invoiced_month is not None}
    used = {month: totals.between(month, next_month_start(month)) for month in months}
    for row in rows:
        if row.invoiced_month is None:
            continue
        cost = used[row.invoiced_month].get((row.organization_id,), Use()).cost
        if format_credits(cost) != row.document.credits_used:
            problems.append(
                f"{row.number} says that {row.document.credits_used} credits were used, but "
                f"reports say {format_credits(cost)}"
            )
        if invoiced[row.number] != row.subtotal:
            problems.append(f"{row.number} differs from its charges")
    return CheckResult(name="invoices", examined=len(rows), problems=problems)


def _labels(names: list[str | None]) -> Labels:
    return Labels(*(name or "" for name in names))
