"""Posting a run's cost. The total depends on its time alone, so posting often changes nothing."""

from collections.abc import Sequence

from sqlalchemy import bindparam, select

from aliquot.model.errors import ConflictError, InvalidError
from aliquot.model.quantities import cost_of, format_credits
from aliquot.server.credits import holds, ledger
from aliquot.server.credits.tables import HoldRow
from aliquot.server.db.transaction import Transaction, chunks
from aliquot.server.hooks import RunningCosts
from aliquot.server.sessions.history import add_event, record
from aliquot.server.sessions.tables import RunRow, SessionRow
from aliquot.server.sessions.usage import Use, card_ms, note_use, stretches

_LIVE_COSTS = (
    select(
        RunRow.owner_id,
        RunRow.price_per_hour,
        RunRow.running_ms,
        RunRow.paid + RunRow.written_off,
        HoldRow.amount,
    )
    .join(HoldRow, HoldRow.session_id == RunRow.session_id)
    .where(RunRow.live.is_(True), RunRow.owner_id.in_(bindparam("ids", expanding=True)))
)


def unposted(run: RunRow) -> int:
    return cost_of(run.price_per_hour, run.running_ms) - run.paid - run.written_off


def post_cost(tx: Transaction, run: RunRow) -> None:
    """What the wallet cannot pay is written off. A total that has fallen is corrected."""
    for at, age_ms in stretches(tx, run):
        due = cost_of(run.price_per_hour, age_ms) - run.paid - run.written_off
        payable = due if due > 0 else min(0, due + run.written_off)
        paid = payable and holds.charge(tx, tx.get(HoldRow, run.session_id), payable, run.id, at)
        use = Use(
            cost=paid,
            written_off=due - paid,
            running_ms=age_ms - run.posted_ms,
            card_ms=card_ms(tx, run, age_ms) - card_ms(tx, run, run.posted_ms),
        )
        note_use(tx, run, at, use)
        run.paid += paid
        run.written_off += use.written_off
        run.posted_ms = age_ms


def post_all(tx: Transaction, behind_by_ms: int = 0) -> None:
    """Of the live runs that have more unposted time than that."""
    behind = RunRow.running_ms - RunRow.posted_ms > behind_by_ms
    runs = tx.all(RunRow, RunRow.live.is_(True), behind)
    tx.load(HoldRow, [run.session_id for run in runs], by="session_id")
    for run in runs:
        post_cost(tx, run)


def running_costs(tx: Transaction, user_id: str) -> RunningCosts:
    return running_costs_of(tx, [user_id])[user_id]


def running_costs_of(tx: Transaction, user_ids: Sequence[str]) -> dict[str, RunningCosts]:
    costs = dict.fromkeys(user_ids, RunningCosts(0, 0))
    for ids in chunks(user_ids):
        for owner_id, price, ms, posted, held in tx.db.execute(_LIVE_COSTS, {"ids": ids}):
            accrued = costs[owner_id].accrued + min(held, cost_of(price, ms) - posted)
            costs[owner_id] = RunningCosts(accrued, costs[owner_id].price_per_hour + price)
    return costs


def refund(tx: Transaction, session: SessionRow, amount: int | None, note: str) -> None:
    """Only ended runs can be refunded, since a live one's total may yet be corrected."""
    refundable = session.past_cost - session.refunded
    amount = refundable if amount is None else amount
    if amount > refundable or not refundable:
        raise ConflictError(
            f"The ended runs of {session.name} have {format_credits(refundable)} credits left to "
            "refund.",
            "more_than_charged",
        )
    if not amount:
        raise InvalidError("The amount must be more than 0.")
    owner_id = session.owner_id
    ledger.post(tx, "refund", amount, owner_id, owner_id, session_id=session.id, note=note)
    session.refunded += amount
    charged = tx.all(RunRow, RunRow.session_id == session.id, RunRow.live.is_(False))
    dearest = max(charged, key=lambda run: (run.paid, run.number))
    note_use(tx, dearest, tx.now, Use(cost=-amount, refunded=amount))
    add_event(tx, session, "note", "refund", f"{format_credits(amount)} credits were refunded.")
    record(tx, session, "refund", amount=format_credits(amount), note=note)
