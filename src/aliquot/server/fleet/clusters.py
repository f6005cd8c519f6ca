"""Clusters: joining, their programs' keys, and whether they are in touch."""

from sqlalchemy import delete, select, update

from aliquot.model.clock import DAY
from aliquot.model.errors import InvalidError, UnauthenticatedError
from aliquot.model.sync import SILENT_AFTER_MS, Join, Report
from aliquot.model.tokens import digest, new_token
from aliquot.server.audit import log as audit
from aliquot.server.db.changes import EVERYONE, Kind
from aliquot.server.db.named import require_free_name
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import BookingRow, ClusterRow, ContactRow, NodeRow, StrayRow

_JOIN_LIFETIME_MS = DAY
_MIN_KEY_LENGTH = 24


def create_cluster(tx: Transaction, name: str, region: str) -> ClusterRow:
    require_free_name(tx.peek_all(ClusterRow), name)
    cluster = tx.add(
        ClusterRow(
            id=tx.new_id("clu"), name=name, region=region, reachable=False, created_at=tx.now
        )
    )
    audit.record(tx, "cluster.create", name, cluster.id, region=region)
    return cluster


def new_join_token(tx: Transaction, cluster: ClusterRow) -> str:
    token = new_token("aqj")
    cluster.join_digest = digest(token)
    cluster.join_expires_at = tx.now + _JOIN_LIFETIME_MS
    return token


def join(tx: Transaction, request: Join) -> ClusterRow:
    if min(len(request.operator_key), len(request.gateway_key)) < _MIN_KEY_LENGTH:
        raise InvalidError(f"A cluster's keys need at least {_MIN_KEY_LENGTH} random characters.")
    keys = digest(request.operator_key), digest(request.gateway_key)
    cluster = tx.first(ClusterRow, ClusterRow.join_digest == digest(request.token))
    if cluster and (cluster.operator_digest, cluster.gateway_digest) == keys:
        cluster.join_expires_at = None
        return cluster
    if cluster is None or tx.now >= (cluster.join_expires_at or 0):
        raise UnauthenticatedError(
            "This join token has been used or has expired: make a new one.", "bad_join_token"
        )
    cluster.operator_digest, cluster.gateway_digest = keys
    cluster.join_expires_at = None
    audit.record(tx, "cluster.join", cluster.name, cluster.id)
    return cluster


def revoke(tx: Transaction, cluster: ClusterRow) -> None:
    cluster.join_digest = cluster.operator_digest = cluster.gateway_digest = None
    audit.record(tx, "cluster.revoke", cluster.name, cluster.id)
    if cluster.reachable:
        _set_reachable(tx, cluster.id, False)


def delete_cluster(tx: Transaction, cluster: ClusterRow) -> None:
    for hook in tx.hooks.cluster_deleting:
        hook(tx, cluster.id)
    tx.db.execute(delete(BookingRow).where(BookingRow.stray_in == cluster.id))
    tx.db.execute(delete(StrayRow).where(StrayRow.cluster_id == cluster.id))
    tx.db.execute(delete(NodeRow).where(NodeRow.cluster_id == cluster.id))
    tx.db.execute(delete(ContactRow).where(ContactRow.cluster_id == cluster.id))
    tx.delete(cluster)
    tx.changed(Kind.FLEET, cluster.id)
    tx.changed(Kind.RULES, EVERYONE)
    audit.record(tx, "cluster.delete", cluster.name, cluster.id)


def operators_cluster(tx: Transaction, key: str) -> ClusterRow:
    return _cluster_with(tx, "operator_digest", key)


def gateways_cluster(tx: Transaction, key: str) -> ClusterRow:
    return _cluster_with(tx, "gateway_digest", key)


def program_with(tx: Transaction, key: str) -> tuple[str, str] | None:
    wanted = digest(key)
    for cluster in tx.peek_all(ClusterRow):
        if wanted in (cluster.operator_digest, cluster.gateway_digest):
            return cluster.id, "operator" if wanted == cluster.operator_digest else "gateway"
    return None


def follow_stream(tx: Transaction, cluster: ClusterRow, report: Report) -> ContactRow | None:
    """Note the report's arrival. None if it is late, or of a stream that has not been opened."""
    contact = tx.find(ContactRow, cluster.id)
    same_stream = contact is not None and contact.stream == report.stream
    if contact and same_stream and report.sequence <= contact.sequence:
        return None
    if not (same_stream or report.full):
        return None
    contact = contact or tx.add(ContactRow(cluster_id=cluster.id, measured_at=0))
    contact.stream, contact.sequence, contact.seen_at = report.stream, report.sequence, tx.now
    if not cluster.reachable:
        _set_reachable(tx, cluster.id, True)
    return contact


def mark_silent_clusters(tx: Transaction) -> None:
    # The clock was set back, so silence is counted from now.
    tx.db.execute(update(ContactRow).where(ContactRow.seen_at > tx.now).values(seen_at=tx.now))
    silent = select(ContactRow.cluster_id).where(ContactRow.seen_at < tx.now - SILENT_AFTER_MS)
    for cluster in tx.all(ClusterRow, ClusterRow.reachable.is_(True), ClusterRow.id.in_(silent)):
        _set_reachable(tx, cluster.id, False)


def _set_reachable(tx: Transaction, cluster_id: str, reachable: bool) -> None:
    cluster = tx.get(ClusterRow, cluster_id)
    cluster.reachable = reachable
    tx.changed(Kind.CLUSTER, cluster_id)
    action = "cluster.reachable" if reachable else "cluster.unreachable"
    audit.record(tx, action, cluster.name, cluster_id)


def _cluster_with(tx: Transaction, column: str, key: str) -> ClusterRow:
    wanted = digest(key)
    for cluster in tx.peek_all(ClusterRow):
        if getattr(cluster, column) == wanted:
            return cluster
    raise UnauthenticatedError("This key belongs to no cluster: join again with a new token.")
