from sqlalchemy import or_, select

from aliquot.model.api.common import Page, Ref
from aliquot.model.api.fleet import (
    Cluster,
    ClusterCreate,
    ClusterUpdate,
    Cordon,
    Drain,
    JoinableCluster,
    Node,
    NodePool,
    NodePoolCreate,
    NodePoolUpdate,
    NodeUpdate,
)
from aliquot.model.errors import ConflictError, InvalidError, NotFoundError
from aliquot.server.audit import log as audit
from aliquot.server.db.changes import EVERYONE, Kind
from aliquot.server.db.named import choose, get_named, peek_named, require_free_name
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet import clusters, joining
from aliquot.server.fleet.inventory import kinds_changed
from aliquot.server.fleet.tables import BookingRow, ClusterRow, NodePoolRow, NodeRow
from aliquot.server.fleet.views import cluster_view, node_pool_view, node_views
from aliquot.server.fleet.visibility import visible_nodes, visible_pools
from aliquot.server.tenancy.tree import label_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router
from aliquot.server.web.updates import apply_update

router = Router("fleet")


@router.get("/clusters", Permission.VIEW)
def list_clusters(tx: Transaction, paging: Paging) -> Page[Cluster]:
    return paging.page(tx, select(ClusterRow), cluster_view, ClusterRow.name)


@router.post("/clusters", Permission.MANAGE_FLEET, status=201)
def create_cluster(tx: Transaction, body: ClusterCreate) -> JoinableCluster:
    row = clusters.create_cluster(tx, body.name, body.region)
    return _joinable(tx, row, body.gateway_url)


@router.post("/clusters/{cluster}/rotate", Permission.MANAGE_FLEET)
def rotate_cluster_keys(tx: Transaction, cluster: Ref) -> JoinableCluster:
    """A new join token. The old keys work until the operator has joined with it."""
    row = get_named(tx, ClusterRow, cluster)
    audit.record(tx, "cluster.rotate", row.name, row.id)
    return _joinable(tx, row, row.gateway.url if row.gateway else None)


@router.post("/clusters/{cluster}/revoke", Permission.MANAGE_FLEET)
def revoke_cluster_keys(tx: Transaction, cluster: Ref) -> Cluster:
    """Voids its keys and its join token at once. Its sessions run on, shown as unreachable."""
    row = get_named(tx, ClusterRow, cluster)
    clusters.revoke(tx, row)
    return cluster_view(tx, row)


@router.delete("/clusters/{cluster}", Permission.MANAGE_FLEET)
def delete_cluster(tx: Transaction, cluster: Ref) -> None:
    """Only one that has never had a run and holds no volume."""
    clusters.delete_cluster(tx, get_named(tx, ClusterRow, cluster))


@router.patch("/clusters/{cluster}", Permission.MANAGE_FLEET)
def update_cluster(tx: Transaction, cluster: Ref, body: ClusterUpdate) -> Cluster:
    row = get_named(tx, ClusterRow, cluster)
    audit.record(tx, "cluster.update", row.name, row.id, **apply_update(row, body))
    tx.changed(Kind.RULES, EVERYONE)
    return cluster_view(tx, row)


@router.get("/nodes", Permission.VIEW)
def list_nodes(
    tx: Transaction,
    caller: Caller,
    paging: Paging,
    cluster: Ref | None = None,
    pool: Ref | None = None,
) -> Page[Node]:
    query = visible_nodes(tx, caller)
    if cluster:
        query = query.where(NodeRow.cluster_id == peek_named(tx, ClusterRow, cluster).id)
    if pool:
        query = query.where(
            NodeRow.pool_id == choose(NodePoolRow, visible_pools(tx, caller), pool).id
        )
    rows, cursor = paging.rows(tx, query, NodeRow.name, NodeRow.id)
    return Page(items=node_views(tx, rows), next_cursor=cursor)


@router.get("/nodes/{node}", Permission.VIEW)
def get_node(tx: Transaction, caller: Caller, node: Ref) -> Node:
    return node_views(tx, [_find_node(tx, caller, node)])[0]


@router.patch("/nodes/{node}", Permission.MANAGE_FLEET)
def update_node(tx: Transaction, caller: Caller, node: Ref, body: NodeUpdate) -> Node:
    row = _find_node(tx, caller, node)
    if "pool" in body.model_fields_set:
        row.pool_id = peek_named(tx, NodePoolRow, body.pool).id if body.pool else None
        kinds_changed(tx)
    return _node_changed(tx, row, "node.update", **body.model_dump(exclude_unset=True))


@router.post("/nodes/{node}/cordon", Permission.MANAGE_FLEET)
def cordon_node(tx: Transaction, caller: Caller, node: Ref, body: Cordon | None = None) -> Node:
    """It takes no new work; what runs carries on."""
    row = _find_node(tx, caller, node)
    row.cordon, row.cordon_note = "cordoned", body.note if body else ""
    return _node_changed(tx, row, "node.cordon", note=row.cordon_note)


@router.post("/nodes/{node}/uncordon", Permission.MANAGE_FLEET)
def uncordon_node(tx: Transaction, caller: Caller, node: Ref) -> Node:
    row = _find_node(tx, caller, node)
    row.cordon, row.cordon_note = None, ""
    return _node_changed(tx, row, "node.uncordon")


@router.post("/nodes/{node}/drain", Permission.MANAGE_FLEET)
def drain_node(tx: Transaction, caller: Caller, node: Ref, body: Drain | None = None) -> Node:
    body = body or Drain()
    row = _find_node(tx, caller, node)
    row.cordon, row.cordon_note = "draining", body.note
    runs = [booking.run_id for booking in tx.all(BookingRow, BookingRow.node_id == row.id)]
    tx.hooks.drain_runs(tx, runs, body.requeue_jobs)
    return _node_changed(tx, row, "node.drain", **dict(body))


@router.get("/node-pools", Permission.VIEW)
def list_node_pools(tx: Transaction, caller: Caller, paging: Paging) -> Page[NodePool]:
    query = select(NodePoolRow).where(
        NodePoolRow.id.in_(pool.id for pool in visible_pools(tx, caller))
    )
    return paging.page(tx, query, node_pool_view, NodePoolRow.name)


@router.post("/node-pools", Permission.MANAGE_FLEET, status=201)
def create_node_pool(tx: Transaction, body: NodePoolCreate) -> NodePool:
    require_free_name(tx.peek_all(NodePoolRow), body.name)
    row = tx.add(NodePoolRow(id=tx.new_id("npl"), **dict(body)))
    audit.record(tx, "node_pool.create", row.name, row.id, **dict(body))
    return node_pool_view(tx, row)


@router.patch("/node-pools/{pool}", Permission.MANAGE_FLEET)
def update_node_pool(tx: Transaction, pool: Ref, body: NodePoolUpdate) -> NodePool:
    row = get_named(tx, NodePoolRow, pool)
    audit.record(tx, "node_pool.update", row.name, row.id, **apply_update(row, body))
    tx.changed(Kind.FLEET, row.id)
    return node_pool_view(tx, row)


@router.delete("/node-pools/{pool}", Permission.MANAGE_FLEET)
def delete_node_pool(tx: Transaction, pool: Ref) -> None:
    """Its nodes are then in no pool, and open to all."""
    row = get_named(tx, NodePoolRow, pool)
    if row.granted_to:
        raise ConflictError(
            f"{row.name} is granted to {label_of(tx, row.granted_to)}: take it out of that policy "
            "first.",
            "pool_granted",
        )
    for node in tx.all(NodeRow, NodeRow.pool_id == row.id):
        node.pool_id = None
    tx.delete(row)
    kinds_changed(tx)
    tx.changed(Kind.FLEET, row.id)
    audit.record(tx, "node_pool.delete", row.name, row.id)


def _joinable(tx: Transaction, row: ClusterRow, gateway_url: str | None) -> JoinableCluster:
    token, settings = clusters.new_join_token(tx, row), tx.context.settings
    return JoinableCluster(
        **dict(cluster_view(tx, row)),
        join_token=token,
        helm_command=joining.helm_command(settings, token, gateway_url),
        join_command=joining.join_command(settings, token),
    )


def _find_node(tx: Transaction, caller: Caller, ref: str) -> NodeRow:
    query = visible_nodes(tx, caller).where(or_(NodeRow.id == ref, NodeRow.name == ref))
    rows = tx.db.scalars(query).all()
    if not rows:
        raise NotFoundError(f"There is no node {ref!r}.")
    if len(rows) > 1:
        raise InvalidError(f"Several clusters have a node {ref!r}: give its id.", "ambiguous")
    return rows[0]


def _node_changed(tx: Transaction, row: NodeRow, action: str, **details: object) -> Node:
    tx.changed(Kind.NODE, row.id)
    audit.record(tx, action, row.name, row.id, **details)
    return node_views(tx, [row])[0]
