"""Making, changing, pausing and deleting endpoints."""

import itertools
import re

from sqlalchemy import ColumnElement, and_, or_

from aliquot.model.api.endpoints import EndpointCreate, EndpointUpdate, Scaling
from aliquot.model.errors import (
    ConflictError,
    ForbiddenError,
    InvalidError,
    NotFoundError,
    UnavailableError,
)
from aliquot.model.ids import is_id
from aliquot.server.audit import log as audit
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import ClusterRow
from aliquot.server.serving import autoscaling, plans, replicas
from aliquot.server.serving.tables import DECODE, DELETED, PAUSED, SERVING, STORE, EndpointRow
from aliquot.server.serving.tending import tend
from aliquot.server.sessions.tables import SessionRow
from aliquot.server.sessions.terms import request_for
from aliquot.server.web.caller import Caller
from aliquot.server.web.counts import count_rows, require_fewer

MAX_ENDPOINTS = 100
"""For each owner."""


def create(tx: Transaction, caller: Caller, asked: EndpointCreate) -> EndpointRow:
    own = count_rows(tx, EndpointRow.live.is_(True), EndpointRow.owner_id == caller.user_id)
    require_fewer(own, MAX_ENDPOINTS, "endpoints")
    scaling = _scaling(Scaling(), asked)
    plan = plans.changed(tx, caller, plans.Plan(revision=1), asked, bool(scaling.prefill_replicas))
    endpoint = EndpointRow(
        id=tx.new_id("end"),
        owner_id=caller.user_id,
        organization_id=caller.organization_id,
        want=SERVING,
        live=True,
        scaling=scaling,
        sealed_plan=plans.seal(tx, plan),
        revisions=1,
        replicas_made=0,
        wanted=0,
        totals={},
        created_at=tx.now,
    )
    endpoint.group_id, endpoint.cluster_id = _place_of(tx, endpoint, plan)
    endpoint.name = _free_name(tx, endpoint.group_id, asked)
    autoscaling.wake(tx, endpoint)
    tx.add(endpoint)
    _commit(tx, endpoint, "create", model=plan.model, recipe=plan.recipe)
    return endpoint


def update(tx: Transaction, caller: Caller, endpoint: EndpointRow, asked: EndpointUpdate) -> None:
    if asked.replica and (asked.replica.group or asked.replica.cluster):
        raise InvalidError("An endpoint keeps its group and cluster: make another one there.")
    scaling, before = _scaling(endpoint.scaling, asked), plans.unseal(tx, endpoint.sealed_plan)
    plan = plans.changed(tx, caller, before, asked, bool(scaling.prefill_replicas))
    endpoint.scaling = scaling
    if endpoint.wanted > scaling.max_replicas:
        autoscaling.want(tx, endpoint, scaling.max_replicas)
    if plan != before:
        _replace_plan(tx, endpoint, plan)
    elif asked.min_replicas:
        autoscaling.wake(tx, endpoint)
    changed = asked.model_dump(exclude_none=True, exclude={"replica", "parameters", "recipe_text"})
    _commit(tx, endpoint, "update", revision=plan.revision, **changed)


def restart(tx: Transaction, endpoint: EndpointRow) -> None:
    """For new weights, a new image under the same tag, or a secret that has changed."""
    _replace_plan(tx, endpoint, plans.unseal(tx, endpoint.sealed_plan))
    _commit(tx, endpoint, "restart")


def resume(tx: Transaction, endpoint: EndpointRow) -> None:
    if endpoint.want != SERVING:
        _place_of(tx, endpoint, plans.unseal(tx, endpoint.sealed_plan))
        endpoint.want = SERVING
        autoscaling.wake(tx, endpoint)
        _commit(tx, endpoint, "resume")


def pause(tx: Transaction, endpoint: EndpointRow) -> None:
    if endpoint.want != PAUSED:
        endpoint.want = PAUSED
        _commit(tx, endpoint, "pause")


def delete(tx: Transaction, endpoint: EndpointRow) -> None:
    endpoint.want = DELETED
    _commit(tx, endpoint, "delete")


def refuse_deleting_used_cluster(tx: Transaction, cluster_id: str) -> None:
    if endpoint := tx.first(
        EndpointRow, EndpointRow.live.is_(True), EndpointRow.cluster_id == cluster_id
    ):
        raise ConflictError(f"The endpoint {endpoint.name} is there: delete it first.", "not_empty")


def visible_endpoints(caller: Caller) -> ColumnElement[bool]:
    theirs = or_(
        EndpointRow.owner_id == caller.user_id,
        EndpointRow.group_id.in_(caller.group_ids),
        caller.administered_rows(EndpointRow.organization_id, EndpointRow.group_id),
    )
    return and_(EndpointRow.live.is_(True), EndpointRow.want != DELETED, theirs)


def find(tx: Transaction, caller: Caller, ref: str) -> EndpointRow:
    """A name means one of the caller's own, else of their groups, else one that they oversee."""
    named = EndpointRow.id == ref if is_id(ref, "end") else EndpointRow.name == ref.lower()
    found = tx.all(EndpointRow, named, visible_endpoints(caller))
    found = (
        [row for row in found if row.owner_id == caller.user_id]
        or [row for row in found if row.group_id in caller.group_ids]
        or found
    )
    if len(found) > 1:
        ids = " or ".join(sorted(row.id for row in found)[:5])
        raise InvalidError(f"Several endpoints are called {ref!r}: write {ids}.")
    if not found:
        raise NotFoundError(f"There is no endpoint {ref!r}.")
    return found[0]


def find_own(tx: Transaction, caller: Caller, ref: str, to: str) -> EndpointRow:
    endpoint = find(tx, caller, ref)
    if endpoint.owner_id != caller.user_id:
        raise ForbiddenError(f"Only its owner, who pays for it, can {to} an endpoint.")
    return endpoint


def record(tx: Transaction, endpoint: EndpointRow, action: str, **details: object) -> None:
    subject = (endpoint.name, endpoint.id, endpoint.organization_id, endpoint.group_id)
    replicas.touch(tx, endpoint)
    audit.record(tx, f"endpoint.{action}", *subject, **details)


def _commit(tx: Transaction, endpoint: EndpointRow, action: str, **details: object) -> None:
    record(tx, endpoint, action, **details)
    tend(tx, [endpoint])


def _replace_plan(tx: Transaction, endpoint: EndpointRow, plan: plans.Plan) -> None:
    _place_of(tx, endpoint, plan)
    plan.revision = endpoint.revisions = endpoint.revisions + 1
    endpoint.sealed_plan = plans.seal(tx, plan)
    endpoint.want = PAUSED if endpoint.want == PAUSED else SERVING
    autoscaling.wake(tx, endpoint)


def _place_of(tx: Transaction, endpoint: EndpointRow, plan: plans.Plan) -> tuple[str, str]:
    """Its group and cluster. Refuses a plan whose replicas could never be admitted."""
    if plan.engine.store:
        replicas.draft(tx, endpoint, plan, STORE)
    session = replicas.draft(tx, endpoint, plan, DECODE)
    shape = request_for(tx, session).shape
    for cluster_id in sorted(shape.clusters or ()):
        if tx.peek(ClusterRow, cluster_id).gateway and _could_run(tx, session, cluster_id):
            return session.group_id, cluster_id
    raise UnavailableError("No cluster that could run it has a gateway yet.", "no_gateway")


def _could_run(tx: Transaction, session: SessionRow, cluster_id: str) -> bool:
    session.needs = session.needs.model_copy(update={"cluster_id": cluster_id})
    try:
        request_for(tx, session)
    except InvalidError:
        return False
    return True


def _scaling(before: Scaling, asked: EndpointUpdate) -> Scaling:
    given = asked.model_dump(include=set(Scaling.model_fields), exclude_none=True)
    scaling = before.model_copy(update=given)
    if scaling.min_replicas > scaling.max_replicas:
        if asked.max_replicas is None:
            scaling.max_replicas = scaling.min_replicas
        elif asked.min_replicas is None:
            scaling.min_replicas = scaling.max_replicas
        else:
            raise InvalidError("The fewest replicas cannot be more than the most.")
    return scaling


def _free_name(tx: Transaction, group_id: str, asked: EndpointCreate) -> str:
    there = (
        EndpointRow.live.is_(True),
        EndpointRow.want != DELETED,
        EndpointRow.group_id == group_id,
    )
    taken = {row.name for row in tx.all(EndpointRow, *there)}
    if asked.name and asked.name.lower() in taken:
        raise ConflictError(
            f"Your group has an endpoint called {asked.name!r}: update it, or choose another name.",
            "name_taken",
        )
    last = asked.model.lower().rstrip("/").rpartition("/")[2].removesuffix(".gguf")
    stem = re.sub(r"[^a-z0-9.]+", "-", last)[:40].strip(".-")
    stem = asked.name.lower() if asked.name else stem if stem and not is_id(stem) else "model"
    names = itertools.chain([stem], (f"{stem}-v{number}" for number in itertools.count(2)))
    return next(name for name in names if name not in taken)
