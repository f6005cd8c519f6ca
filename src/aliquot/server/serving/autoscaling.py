"""How many replicas an endpoint wants: more at once, and fewer only after a quiet while."""

from aliquot.model.clock import SECOND
from aliquot.server.db.transaction import Transaction
from aliquot.server.policies.resolution import rules_for
from aliquot.server.serving.tables import EndpointRow


def scale(tx: Transaction, endpoint: EndpointRow, demand: int | None, is_loading: bool) -> None:
    """`demand` is the requests in flight. Not knowing it is not idleness."""
    scaling = endpoint.scaling
    if demand != 0 or is_loading:
        endpoint.used_at = tx.now
    least = 0 if _has_idled_out(tx, endpoint) else scaling.min_replicas
    needed = -(-(demand or 0) // scaling.target_in_flight)
    if demand is None or is_loading:
        needed = max(needed, endpoint.wanted)
    needed = min(max(needed, least), scaling.max_replicas)

    endpoint.most_needed = max(endpoint.most_needed, needed)
    if needed >= endpoint.wanted or least < scaling.min_replicas:
        want(tx, endpoint, needed)
    elif tx.now - endpoint.wanted_at >= scaling.scale_down_after_seconds * SECOND:
        want(tx, endpoint, endpoint.most_needed)


def want(tx: Transaction, endpoint: EndpointRow, count: int) -> None:
    endpoint.wanted, endpoint.wanted_at, endpoint.most_needed = count, tx.now, 0


def wake(tx: Transaction, endpoint: EndpointRow) -> None:
    """At least one, so that its owner learns now, not from the first caller, whether it works."""
    scaling = endpoint.scaling
    want(tx, endpoint, min(max(1, endpoint.wanted, scaling.min_replicas), scaling.max_replicas))
    endpoint.used_at, endpoint.failures, endpoint.retry_at = tx.now, 0, 0
    endpoint.trouble = endpoint.failed_session_id = endpoint.refusal = None


def _has_idled_out(tx: Transaction, endpoint: EndpointRow) -> bool:
    """Policy's idle timeout overrides the minimum, since the next request wakes it anyway."""
    seconds = rules_for(tx, endpoint.owner_id, endpoint.group_id).limit("idle_timeout_seconds")
    return seconds is not None and tx.now - endpoint.used_at >= seconds * SECOND
