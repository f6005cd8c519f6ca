from sqlalchemy import Select, or_, select

from aliquot.model.api.common import Page, Ref
from aliquot.model.api.endpoints import (
    Endpoint,
    EndpointCreate,
    EndpointKey,
    EndpointKeyCreate,
    EndpointKeyUpdate,
    EndpointUpdate,
    EndpointUsage,
    NewEndpoint,
    NewEndpointKey,
    Tokens,
)
from aliquot.model.clock import DAY, to_datetime
from aliquot.model.errors import ForbiddenError
from aliquot.server.db.transaction import Transaction
from aliquot.server.serving import endpoints, keys
from aliquot.server.serving.tables import EndpointKeyRow, EndpointRow, KeyUseRow
from aliquot.server.serving.views import endpoint_view, endpoint_views
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.periods import Period, Span
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router
from aliquot.server.web.updates import apply_update

router = Router("endpoints")


@router.get("/endpoints", Permission.VIEW)
def list_endpoints(
    tx: Transaction, caller: Caller, paging: Paging, all_users: bool = False
) -> Page[Endpoint]:
    """Those of the caller's groups, or with `all_users` also those that they oversee."""
    query = select(EndpointRow).where(endpoints.visible_endpoints(caller))
    if not all_users:
        is_own = EndpointRow.owner_id == caller.user_id
        query = query.where(or_(is_own, EndpointRow.group_id.in_(caller.group_ids)))
    rows, cursor = paging.rows(tx, query, EndpointRow.name, EndpointRow.id)
    return Page(items=endpoint_views(tx, caller, rows), next_cursor=cursor)


@router.post("/endpoints", Permission.USE, status=201)
def create_endpoint(tx: Transaction, caller: Caller, body: EndpointCreate) -> NewEndpoint:
    """Queues its replicas and returns at once."""
    row = endpoints.create(tx, caller, body)
    first = keys.create(tx, caller, row, EndpointKeyCreate(name="first"))
    return NewEndpoint(**dict(endpoint_view(tx, caller, row)), key=first.key)


@router.get("/endpoints/{endpoint}", Permission.VIEW)
def get_endpoint(tx: Transaction, caller: Caller, endpoint: Ref) -> Endpoint:
    return endpoint_view(tx, caller, endpoints.find(tx, caller, endpoint))


@router.patch("/endpoints/{endpoint}", Permission.USE)
def update_endpoint(
    tx: Transaction, caller: Caller, endpoint: Ref, body: EndpointUpdate
) -> Endpoint:
    row = endpoints.find_own(tx, caller, endpoint, to="change")
    endpoints.update(tx, caller, row, body)
    return endpoint_view(tx, caller, row)


@router.post("/endpoints/{endpoint}/restart", Permission.USE)
def restart_endpoint(tx: Transaction, caller: Caller, endpoint: Ref) -> Endpoint:
    """Replaces its replicas in turn."""
    row = endpoints.find_own(tx, caller, endpoint, to="restart")
    endpoints.restart(tx, row)
    return endpoint_view(tx, caller, row)


@router.post("/endpoints/{endpoint}/pause", Permission.USE)
def pause_endpoint(tx: Transaction, caller: Caller, endpoint: Ref) -> Endpoint:
    """Its replicas finish their requests and stop, and no request wakes it."""
    row = _controlled(tx, caller, endpoint)
    endpoints.pause(tx, row)
    return endpoint_view(tx, caller, row)


@router.post("/endpoints/{endpoint}/resume", Permission.USE)
def resume_endpoint(tx: Transaction, caller: Caller, endpoint: Ref) -> Endpoint:
    row = endpoints.find_own(tx, caller, endpoint, to="resume")
    endpoints.resume(tx, row)
    return endpoint_view(tx, caller, row)


@router.delete("/endpoints/{endpoint}", Permission.USE)
def delete_endpoint(tx: Transaction, caller: Caller, endpoint: Ref) -> None:
    """Its replicas finish their requests and stop."""
    endpoints.delete(tx, _controlled(tx, caller, endpoint))


@router.get("/endpoints/{endpoint}/keys", Permission.VIEW)
def list_endpoint_keys(
    tx: Transaction, caller: Caller, paging: Paging, endpoint: Ref
) -> Page[EndpointKey]:
    """With what each has used. Other members of its group see only their own."""
    query = _visible_keys(tx, caller, endpoint).where(EndpointKeyRow.revoked_at.is_(None))
    rows, cursor = paging.rows(tx, query, EndpointKeyRow.name, EndpointKeyRow.id)
    return Page(items=keys.views(tx, list(rows)), next_cursor=cursor)


@router.post("/endpoints/{endpoint}/keys", Permission.USE, status=201)
def create_endpoint_key(
    tx: Transaction, caller: Caller, endpoint: Ref, body: EndpointKeyCreate
) -> NewEndpointKey:
    row = endpoints.find_own(tx, caller, endpoint, to="make keys for")
    return keys.create(tx, caller, row, body)


@router.patch("/endpoints/{endpoint}/keys/{key}", Permission.USE)
def update_endpoint_key(
    tx: Transaction, caller: Caller, endpoint: Ref, key: Ref, body: EndpointKeyUpdate
) -> EndpointKey:
    """Null removes a limit."""
    row = endpoints.find_own(tx, caller, endpoint, to="change the keys of")
    found = keys.find(tx, row, key)
    changes = apply_update(found, body, nullable=EndpointKeyUpdate.model_fields)
    endpoints.record(tx, row, "update_key", key=found.name, **changes)
    return keys.views(tx, [found])[0]


@router.delete("/endpoints/{endpoint}/keys/{key}", Permission.USE)
def revoke_endpoint_key(tx: Transaction, caller: Caller, endpoint: Ref, key: Ref) -> None:
    """Its open requests are cut off."""
    row = _controlled(tx, caller, endpoint)
    keys.revoke(tx, row, keys.find(tx, row, key))


@router.post("/endpoints/{endpoint}/playground", Permission.USE, status=201)
def create_playground_key(tx: Transaction, caller: Caller, endpoint: Ref) -> NewEndpointKey:
    """A key that lasts an hour, for any member of its group."""
    return keys.for_playground(tx, caller, endpoints.find(tx, caller, endpoint))


@router.get("/endpoints/{endpoint}/usage", Permission.VIEW)
def list_endpoint_usage(
    tx: Transaction, caller: Caller, paging: Paging, period: Period, endpoint: Ref
) -> Page[EndpointUsage]:
    """By key and day, newest first: the whole of each day that the period touches."""
    key_ids = _visible_keys(tx, caller, endpoint).with_only_columns(EndpointKeyRow.id)
    begins_in_time = Span(None, period.until).holds(KeyUseRow.day)
    ends_in_time = Span(period.since, None).holds(KeyUseRow.day + DAY - 1)
    query = select(KeyUseRow).where(KeyUseRow.key_id.in_(key_ids), begins_in_time, ends_in_time)
    return paging.page(tx, query, _usage, KeyUseRow.day, KeyUseRow.key_id, descending=True)


def _controlled(tx: Transaction, caller: Caller, ref: str) -> EndpointRow:
    row = endpoints.find(tx, caller, ref)
    if row.owner_id != caller.user_id:
        if not caller.administers(row.organization_id, row.group_id):
            raise ForbiddenError(f"Only its owner or an admin can do that to {row.name}.")
        caller.require(Permission.MANAGE_SESSIONS)
    return row


def _visible_keys(tx: Transaction, caller: Caller, ref: str) -> Select[EndpointKeyRow]:
    row = endpoints.find(tx, caller, ref)
    query = select(EndpointKeyRow).where(EndpointKeyRow.endpoint_id == row.id)
    if row.owner_id == caller.user_id or caller.administers(row.organization_id, row.group_id):
        return query
    return query.where(EndpointKeyRow.user_id == caller.user_id)


def _usage(tx: Transaction, row: KeyUseRow) -> EndpointUsage:
    return EndpointUsage(
        **{name: getattr(row, name) for name in Tokens.model_fields},
        day=to_datetime(row.day).date(),
        key_id=row.key_id,
        key_name=tx.get(EndpointKeyRow, row.key_id).name,
    )
