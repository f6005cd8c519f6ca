from collections.abc import Sequence

from aliquot.model.api import endpoints as api
from aliquot.model.api.sessions import Session
from aliquot.model.clock import SECOND, to_datetime
from aliquot.model.quantities import format_credits, format_duration
from aliquot.model.serving import ENDPOINTS_PATH
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import ClusterRow
from aliquot.server.serving import plans
from aliquot.server.serving.replicas import Replica, replicas_of, role_name
from aliquot.server.serving.sightings import sightings_in
from aliquot.server.serving.tables import DECODE, SERVING, EndpointRow
from aliquot.server.serving.tending import wanted_by_role
from aliquot.server.sessions.tables import QUEUED, RUNNING, STARTING
from aliquot.server.sessions.views import session_views
from aliquot.server.tenancy.tree import label_of
from aliquot.server.web.caller import Caller


def endpoint_views(
    tx: Transaction, caller: Caller, rows: Sequence[EndpointRow]
) -> list[api.Endpoint]:
    found = replicas_of(tx, rows)
    sessions = session_views(tx, [it.session for replicas in found.values() for it in replicas])
    by_id = {session.id: session for session in sessions}
    return [_view(tx, caller, row, found[row.id], by_id) for row in rows]


def endpoint_view(tx: Transaction, caller: Caller, row: EndpointRow) -> api.Endpoint:
    return endpoint_views(tx, caller, [row])[0]


def _view(
    tx: Transaction,
    caller: Caller,
    row: EndpointRow,
    replicas: list[Replica],
    sessions: dict[str, Session],
) -> api.Endpoint:
    plan, cluster = plans.unseal(tx, row.sealed_plan), tx.peek(ClusterRow, row.cluster_id)
    seen, wanted = sightings_in(tx, row.cluster_id), wanted_by_role(row, plan)
    # A command line or a parameter may hold a token.
    is_trusted = caller.user_id == row.owner_id
    sees_sessions = is_trusted or caller.administers(row.organization_id, row.group_id)
    hidden = {} if sees_sessions else {"command": None}
    shown = [
        api.Replica(
            role=role_name(it.row.role, bool(it.row.engine.handoff)),
            state=_replica_state(it),
            revision=it.row.revision,
            in_flight=seen.in_flight(it.session.run_id or ""),
            session=sessions[it.row.id].model_copy(update=hidden),
        )
        for it in replicas
    ]
    state = _state(row, plan, replicas, wanted)
    ready = [it for it in replicas if it.is_ready and not it.is_leaving]
    return api.Endpoint(
        **dict(row.scaling),
        id=row.id,
        name=row.name,
        model=plan.model,
        url=f"{cluster.gateway.url if cluster.gateway else ''}{ENDPOINTS_PATH}/{row.id}/v1",
        state=state,
        message=_message(tx, row, state, shown, bool(seen.each)),
        owner=label_of(tx, row.owner_id),
        group=label_of(tx, row.group_id),
        cluster=cluster.name,
        recipe=plan.recipe,
        recipe_parameters=plan.recipe_parameters if is_trusted else [],
        parameters=plan.parameters if is_trusted else {},
        revision=plan.revision,
        wanted_replicas=wanted[DECODE],
        ready_replicas=sum(it.row.role == DECODE for it in ready),
        in_flight=seen.demand(row.id) or 0,
        price_per_hour=format_credits(sum(it.run.price_per_hour for it in replicas if it.run)),
        replicas=shown,
        failed_session_id=row.failed_session_id,
        created_at=to_datetime(row.created_at),
    )


def _replica_state(replica: Replica) -> str:
    row, session, _ = replica
    if session.want != RUNNING or session.state not in (QUEUED, STARTING, RUNNING):
        return "stopping"
    if row.draining_since is not None:
        return "draining"
    if session.state != RUNNING:
        return session.state
    if replica.is_ready:
        return "ready"
    return "unready" if row.ready_run_id == session.run_id else "loading"


def _state(
    row: EndpointRow, plan: plans.Plan, replicas: list[Replica], wanted: dict[str, int]
) -> str:
    if row.want != SERVING:
        return row.want
    if not row.wanted:
        return "asleep"
    if any(it.row.revision != plan.revision for it in replicas):
        return "updating"
    ready = [it.row.role for it in replicas if it.is_ready and not it.is_leaving]
    if all(ready.count(role) >= count for role, count in wanted.items()):
        return "ready"
    return "scaling" if DECODE in ready else "starting"


def _message(
    tx: Transaction, row: EndpointRow, state: str, replicas: list[api.Replica], is_watched: bool
) -> str | None:
    if state in ("paused", "deleted"):
        return None
    if state in ("ready", "failed"):
        return row.trouble
    if state == "asleep":
        return "It holds no card. The next request wakes it, and waits."
    if row.refusal:
        return f"No replica can be started: {row.refusal}"
    if row.retry_at > tx.now:
        pause = format_duration(row.retry_at - tx.now + SECOND - 1)
        return f"{row.trouble} Another starts in {pause}."
    for replica in replicas:
        name, said = replica.session.name, replica.session.message
        if replica.state in ("queued", "starting"):
            return f"{name} is {replica.state}. {said or ''}".strip()
        if replica.state in ("loading", "unready"):
            cause = "its server" if is_watched else "the cluster's gateway, which is not reporting"
            return f"{name} is running, and waits for {cause}."
    draining = next((it for it in replicas if it.state == "draining"), None)
    return f"{draining.session.name} is finishing its requests." if draining else None
