"""The server's side of what it and the gateways say about endpoints."""

from collections import Counter

from sqlalchemy import delete

from aliquot.model.clock import DAY
from aliquot.model.serving import (
    SERVING_PATH,
    RouteEndpoint,
    RouteKey,
    RouteReplica,
    ServingReport,
    Traffic,
)
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.clusters import gateways_cluster
from aliquot.server.serving import plans
from aliquot.server.serving.keys import keys_of
from aliquot.server.serving.replicas import Replica, replicas_of, show
from aliquot.server.serving.tables import (
    DELETED,
    FAILED,
    PAUSED,
    STORE,
    EndpointKeyRow,
    EndpointRow,
    GatewayRow,
    KeyUseRow,
    Sighting,
)
from aliquot.server.serving.tending import tend
from aliquot.server.web.routing import Router

router = Router("sync", prefix="")

# A gateway that was cut off repeats its last report whenever it gets through again.
_GATEWAYS_KEPT_MS = 30 * DAY


@router.post(SERVING_PATH, None)
def store_serving_report(tx: Transaction, token: str, body: ServingReport) -> None:
    cluster_id = gateways_cluster(tx, token).id
    gateway = tx.find(GatewayRow, (cluster_id, body.stream))
    if gateway is None:
        tx.db.execute(delete(GatewayRow).where(GatewayRow.at < tx.now - _GATEWAYS_KEPT_MS))
        gateway = tx.add(GatewayRow(cluster_id=cluster_id, stream=body.stream))
    elif body.sequence <= gateway.sequence:
        return
    demand = {id_: traffic.most_in_flight for id_, traffic in body.traffic.items()}
    gateway.sequence, gateway.at = body.sequence, tx.now
    gateway.sighting = Sighting(health=body.health, demand=demand) if body.health else None
    for endpoint in tx.load(EndpointRow, body.traffic).values():
        if endpoint.cluster_id == cluster_id:
            _count(tx, endpoint, body.traffic[endpoint.id])
    tend(tx, tx.all(EndpointRow, EndpointRow.live.is_(True), EndpointRow.cluster_id == cluster_id))


def endpoint_routes(tx: Transaction, cluster_id: str, ids: set[str] | None) -> list[RouteEndpoint]:
    """Those of `ids`, or all, that a gateway is to know."""
    wanted = [] if ids is None else [EndpointRow.id.in_(ids)]
    endpoints = tx.all(
        EndpointRow, EndpointRow.live.is_(True), EndpointRow.cluster_id == cluster_id, *wanted
    )
    found = replicas_of(tx, endpoints)
    return [_route(tx, endpoint, found[endpoint.id]) for endpoint in endpoints]


def _count(tx: Transaction, endpoint: EndpointRow, traffic: Traffic) -> None:
    totals, day = Counter(endpoint.totals), tx.now - tx.now % DAY
    totals.update(traffic.model_dump(include={"failures", "first_tokens", "first_token_ms"}))
    for key in tx.load(EndpointKeyRow, traffic.by_key).values():
        if key.endpoint_id != endpoint.id:
            continue
        use = dict(traffic.by_key[key.id])
        totals.update(use)
        if row := tx.find(KeyUseRow, (key.id, day)):
            for name, count in use.items():
                setattr(row, name, getattr(row, name) + count)
        else:
            tx.add(KeyUseRow(key_id=key.id, day=day, **use))
    endpoint.totals = dict(totals)
    show(tx, endpoint)


def _route(tx: Transaction, endpoint: EndpointRow, replicas: list[Replica]) -> RouteEndpoint:
    closed = {
        PAUSED: "It is paused: its owner can resume it.",
        FAILED: "Its replicas could not start: its owner can see why.",
        DELETED: "It has been deleted.",
    }.get(endpoint.want)
    if endpoint.refusal and not replicas:
        closed = closed or "No replica can be started: its owner can see why."
    return RouteEndpoint(
        id=endpoint.id,
        name=endpoint.name,
        model=plans.unseal(tx, endpoint.sealed_plan).model,
        created_at=endpoint.created_at,
        routing=endpoint.scaling.routing,
        wait_seconds=endpoint.scaling.request_wait_seconds,
        closed=closed,
        keys=[
            RouteKey(
                id=key.id,
                digest=key.digest,
                user_id=key.user_id,
                salt=tx.context.keyring.secret_for(f"cache {endpoint.id} {key.tenant}").hex(),
                requests_per_minute=key.requests_per_minute,
                tokens_per_minute=key.tokens_per_minute,
                expires_at=key.expires_at,
            )
            for key in keys_of(tx, endpoint)
        ],
        replicas=[
            RouteReplica(
                run_id=it.run.id,
                role=it.row.role,
                model=it.row.model,
                ready_path=it.row.engine.ready_path,
                cache_salt=it.row.engine.cache_salt,
                handoff=it.row.engine.handoff,
                address=it.run.address,
                draining=it.is_leaving or not it.is_running,
            )
            for it in replicas
            if it.run and it.row.role != STORE
        ],
    )
