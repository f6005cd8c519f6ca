"""An operator that has restarted counts idleness from zero. This adds what was seen before."""

from collections.abc import Sequence

from sqlalchemy import select

from aliquot.model.clock import MINUTE
from aliquot.model.sync import Measure
from aliquot.server.db.transaction import Transaction, chunks
from aliquot.server.sessions.tables import RunRow

LONGEST_GAP_MS = 2 * MINUTE
"""A run that went unwatched for longer may have worked meanwhile, so it starts afresh."""


def carried_over(tx: Transaction, measures: Sequence[Measure]) -> dict[str, Measure]:
    """By run. The time in which nobody watched is never counted as idle."""
    by_run = {measure.run_id: measure for measure in measures}
    for ids in chunks(it.run_id for it in measures if it.watched_ms is not None):
        for id_, last in tx.db.execute(select(RunRow.id, RunRow.measure).where(RunRow.id.in_(ids))):
            if last:
                by_run[id_] = _continuing(last, by_run[id_])
    return by_run


def _continuing(last: Measure, new: Measure) -> Measure:
    watched, passed = new.watched_ms or 0, max(0, new.running_ms - last.running_ms)
    if passed - watched > LONGEST_GAP_MS:
        return new

    def idle_ms(before: int | None, now: int | None) -> int | None:
        # A first look measures no CPU use, which takes two.
        is_unbroken = watched == 0 or (now is not None and now >= watched)
        if before is None or not is_unbroken:
            return now
        return max(now or 0, before + min(watched, passed))

    return new.model_copy(
        update={
            "card_idle_ms": idle_ms(last.card_idle_ms, new.card_idle_ms),
            "cpu_idle_ms": idle_ms(last.cpu_idle_ms, new.cpu_idle_ms),
        }
    )
