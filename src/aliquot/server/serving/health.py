"""Which replicas are ready, and what follows when one fails."""

from aliquot.model.clock import MINUTE, SECOND
from aliquot.model.quantities import format_duration
from aliquot.server.audit import log as audit
from aliquot.server.db.transaction import Transaction
from aliquot.server.notices.outbox import notify
from aliquot.server.serving.replicas import Replica, show, touch
from aliquot.server.serving.sightings import Sightings
from aliquot.server.serving.tables import DECODE, FAILED, SERVING, STORE, EndpointRow
from aliquot.server.sessions import control
from aliquot.server.sessions.tables import PAUSED, QUEUED, TERMINATED

MAX_UNREADY_MS = MINUTE
STEADY_AFTER_MS = MINUTE
MAX_ROOMLESS_MS = MINUTE
TRIES = 3
_LONGEST_BACKOFF_MS = 5 * MINUTE

_FAILURES = ("completed", "failed", "start_failed", "out_of_memory", "lost")


def review(tx: Transaction, endpoint: EndpointRow, replica: Replica, seen: Sightings) -> bool:
    """Returns whether it is still there."""
    row, session, run = replica
    if session.state == PAUSED:  # a new one takes its turn in the queue instead
        control.stop(tx, session, session.reason or "replaced", session.message or "")
    if session.state == TERMINATED:
        if row.draining_since is None and session.reason in _FAILURES:
            _note_failure(tx, endpoint, replica, session.message or "It ended.")
        tx.delete(row)
        show(tx, endpoint)
        return False
    if run is None:
        row.ready_since = row.unready_since = None
        return True
    ready = bool(run.address) if row.role == STORE else seen.is_ready(run.id)
    if ready not in (None, row.ready_since is not None):
        show(tx, endpoint)
    if ready:
        row.ready_run_id, row.unready_since = run.id, None
        row.ready_since = row.ready_since or tx.now
    elif ready is None:
        row.unready_since = None
    else:
        row.ready_since, row.unready_since = None, row.unready_since or tx.now
        _stop_if_stuck(tx, endpoint, replica, tx.now - row.unready_since)
    return True


def forgive_if_steady(tx: Transaction, endpoint: EndpointRow, replicas: list[Replica]) -> None:
    steady_by = tx.now - STEADY_AFTER_MS
    steady = [it for it in replicas if it.is_ready and (it.row.ready_since or 0) <= steady_by]
    if endpoint.failures and len(steady) == len(replicas) and endpoint.retry_at <= steady_by:
        endpoint.failures, endpoint.trouble = 0, None


def fail_update_without_room(
    tx: Transaction, endpoint: EndpointRow, replicas: list[Replica]
) -> None:
    queued = [it for it in replicas if it.session.state == QUEUED]
    is_stuck = (
        endpoint.sealed_proven_plan not in (None, endpoint.sealed_plan)
        and queued
        and all(it in queued or (it.is_ready and not it.is_leaving) for it in replicas)
        and sum(it.is_ready and it.row.role == DECODE for it in replicas) < endpoint.wanted
    )
    endpoint.roomless_since = (endpoint.roomless_since or tx.now) if is_stuck else None
    if tx.now - (endpoint.roomless_since or tx.now) >= MAX_ROOMLESS_MS:
        endpoint.failures, endpoint.failed_session_id = TRIES, None
        endpoint.trouble = f"The replica {queued[0].session.name} did not get out of the queue."


def give_up_if_hopeless(tx: Transaction, endpoint: EndpointRow) -> None:
    """Only on a plan that has never been ready. One that has is tried for ever, ever less often."""
    is_proven = endpoint.sealed_plan == endpoint.sealed_proven_plan
    if is_proven or endpoint.failures < TRIES or endpoint.want != SERVING:
        return
    if endpoint.sealed_proven_plan:
        endpoint.sealed_plan, outcome = endpoint.sealed_proven_plan, "rolled_back"
        title = f"The update of {endpoint.name} failed, and was rolled back"
    else:
        endpoint.want, outcome = FAILED, "failed"
        title = f"{endpoint.name} could not start"
    endpoint.trouble = f"{title}. {endpoint.trouble}"
    endpoint.failures = endpoint.retry_at = 0
    touch(tx, endpoint)
    subject = (endpoint.name, endpoint.id, endpoint.organization_id, endpoint.group_id)
    audit.record(tx, f"endpoint.{outcome}", *subject)
    link = f"/endpoints/{endpoint.id}"
    notify(tx, [endpoint.owner_id], "endpoint.failed", title, endpoint.trouble, link=link)


def _stop_if_stuck(tx: Transaction, endpoint: EndpointRow, replica: Replica, for_ms: int) -> None:
    row, session, _ = replica
    was_ready = row.ready_run_id == session.run_id
    limit = MAX_UNREADY_MS if was_ready else endpoint.scaling.ready_timeout_seconds * SECOND
    if for_ms >= limit and not replica.is_leaving:
        asked = f"GET {row.engine.ready_path} on $PORT"
        message = f"It did not answer {asked} with 200 for {format_duration(limit)}."
        row.draining_since = tx.now
        control.stop(tx, session, "not_ready", message)
        _note_failure(tx, endpoint, replica, message)


def _note_failure(tx: Transaction, endpoint: EndpointRow, replica: Replica, message: str) -> None:
    name = replica.session.name
    backoff = SECOND * (2 ** min(endpoint.failures, 16) - 1)
    endpoint.failures += 1
    endpoint.retry_at = tx.now + min(_LONGEST_BACKOFF_MS, backoff)
    endpoint.trouble = f"The replica {name} failed: {message}"
    endpoint.failed_session_id = replica.session.id
