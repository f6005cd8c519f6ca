"""What an admin can do about runs and volumes that the server does not know."""

from sqlalchemy import select

from aliquot.model.api.common import Page, Ref
from aliquot.model.api.fleet import Stray, StrayAdoption
from aliquot.model.api.storage import Volume
from aliquot.model.clock import to_datetime
from aliquot.model.errors import InvalidError, NotFoundError
from aliquot.server.db.named import peek_named
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet import strays
from aliquot.server.fleet.tables import ClusterRow, StrayRow
from aliquot.server.storage.routes import get_volume
from aliquot.server.storage.volumes import adopt_volume
from aliquot.server.tenancy.tree import find_user
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("fleet")


@router.get("/strays", Permission.INSPECT_PLATFORM)
def list_strays(tx: Transaction, paging: Paging, cluster: Ref | None = None) -> Page[Stray]:
    """Runs and volumes that clusters have and the server does not know, as after a restore."""
    query = select(StrayRow)
    if cluster:
        query = query.where(StrayRow.cluster_id == peek_named(tx, ClusterRow, cluster).id)
    return paging.page(tx, query, _view, StrayRow.kind, StrayRow.id, StrayRow.cluster_id)


@router.post("/strays/{stray}/stop", Permission.MANAGE_FLEET)
def stop_stray(tx: Transaction, stray: Ref) -> Stray:
    """Ends a run with SIGTERM and its grace period. It leaves the list once it is gone."""
    row = _find(tx, stray)
    if row.kind != strays.RUN:
        raise InvalidError(f"{row.id} is a volume: adopt it, and then delete it if need be.")
    if not row.stopping:
        strays.stop_run(tx, row)
    return _view(tx, row)


@router.post("/strays/{stray}/adopt", Permission.MANAGE_PLATFORM, status=201)
def adopt_stray(tx: Transaction, caller: Caller, stray: Ref, body: StrayAdoption) -> Volume:
    """Gives a volume, with its files, to a user."""
    row = _find(tx, stray)
    if row.volume is None:
        raise InvalidError(f"{row.id} is a run, which can only be stopped or left to end.")
    owner = find_user(tx, caller, body.owner)
    volume = adopt_volume(tx, owner, body.name, body.size_mib, row.cluster_id, row.volume)
    strays.forget(tx, row)
    return get_volume(tx, caller, volume.id)


def _find(tx: Transaction, ref: str) -> StrayRow:
    if row := tx.first(StrayRow, StrayRow.id == ref):
        return row
    raise NotFoundError(f"No stray has the id {ref!r}: `aliquot stray list` shows them.")


def _view(tx: Transaction, row: StrayRow) -> Stray:
    return Stray(
        id=row.id,
        kind=row.kind,
        cluster=tx.peek(ClusterRow, row.cluster_id).name,
        session_id=row.session_id,
        session_name=row.session_name,
        user_name=row.user_name,
        nodes=row.nodes,
        stopping=row.stopping,
        found_at=to_datetime(row.found_at),
    )
