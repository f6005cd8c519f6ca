"""Bugs to plant in the product, each with the invariant that must catch it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple
from unittest import mock

from aliquot.model.errors import ConflictError
from aliquot.operator.runs import Runs
from aliquot.server.credits import holds
from aliquot.server.dispatch import operators
from aliquot.server.dispatch.snapshot import Snapshot
from aliquot.server.fleet import bookings
from aliquot.server.sessions import admission, billing, control, meter
from aliquot.server.sessions.tables import QUEUED, TERMINATED, RunRow
from aliquot.server.web import routing


class Plant(NamedTuple):
    invariant: str
    patch: Callable
    shown_by: tuple[str, ...]
    """The faults and actions that it needs. Stressing them finds it in fewer seeds."""


PLANTS: dict[str, Plant] = {}


def _plant(invariant: str, owner, name: str, *shown_by: str):
    """The function stands in for `owner.name`, and gets the real one first."""

    def register(bug):
        def patch():
            real = getattr(owner, name)
            return mock.patch.object(owner, name, lambda *args, **kw: bug(real, *args, **kw))

        PLANTS[bug.__name__.replace("_", "-")] = Plant(invariant, patch, shown_by)

    return register


@_plant("bills", billing, "refund", "refund")
def double_refund(refund, *arguments):
    refund(*arguments)
    with suppress(ConflictError):
        refund(*arguments)


@_plant("capacity", control, "_stop_run")
def card_freed_early(stop_run, tx, session, *arguments):
    stop_run(tx, session, *arguments)
    bookings.release(tx, session.run_id)


@_plant("quotas", admission._Batch, "_is_allowed", "write overtaken", "lift_limit", "allocate")
def quota_not_rechecked(is_allowed, batch, booking, request):
    return is_allowed(batch, booking, replace(request, quotas=()))


@_plant("bills", meter, "store_measures")
def report_applied_twice(store_measures, tx, cluster_id, measures):
    store_measures(tx, cluster_id, measures)
    for measure in measures:
        if (run := tx.find(RunRow, measure.run_id)) and run.live:
            run.running_ms += measure.running_ms


@_plant("once", Runs, "_report", "run vanishes")
def run_started_twice(report, runs, run, observed, now):
    """The operator takes a run of which there is no trace for one that has yet to begin."""
    run.seen = observed is not None
    return report(runs, run, observed, now)


@_plant("once", routing, "once", "reply lost")
def submission_served_twice(once, tx, user_id, key, request, act):
    return act() if b"/sessions\n" in request else once(tx, user_id, key, request, act)


@_plant("credits", holds, "close_hold")
def hold_not_returned(_close_hold, tx, hold):
    tx.delete(hold)


@_plant("settling", Snapshot, "refresh_funds", "allocate")
def wallet_change_missed(refresh_funds, snapshot, tx, user_ids):
    """The scheduler hears of each wallet only once."""
    heard = vars(snapshot.scheduler).setdefault("heard", set())
    refresh_funds(snapshot, tx, set(user_ids) - heard)
    heard.update(user_ids)


@_plant("admission", control, "transition", "stop")
def stopped_session_left_queued(transition, tx, session, state, *arguments):
    if (session.state, state) != (QUEUED, TERMINATED):
        transition(tx, session, state, *arguments)


@_plant("volumes", operators, "DesiredVolume", "create_volume", "grow_volume")
def grown_volume_deleted(desired_volume, **fields):
    return desired_volume(**fields | ({"want": "deleted"} if fields["size_mib"] == 30_000 else {}))


@_plant("errors", control, "_stop_run", "pause", "stop")
def crash_on_a_run_not_begun(stop_run, tx, session, *arguments):
    """It takes every run to have a time at which it started."""
    run = tx.get(RunRow, session.run_id)
    run.started_at = min(run.started_at, tx.now)
    stop_run(tx, session, *arguments)
