from sqlalchemy import select

from aliquot.model.api.apps import App, AppUpdate
from aliquot.model.api.common import Name, Page, Ref
from aliquot.server.db.transaction import Transaction
from aliquot.server.sessions import apps
from aliquot.server.sessions.lookup import find_own_session, find_session
from aliquot.server.sessions.origins import claim_origin
from aliquot.server.sessions.tables import UNFINISHED, AppRow, SessionRow
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("apps")


@router.get("/apps", Permission.VIEW)
def list_apps(tx: Transaction, caller: Caller, paging: Paging) -> Page[App]:
    """The caller's own and those shared with their groups, of sessions that have not ended."""
    query = (
        select(AppRow)
        .join(SessionRow)
        .where(SessionRow.state.in_(UNFINISHED), apps.visible_apps(caller))
    )
    return paging.page(tx, query, apps.app_view, AppRow.created_at, AppRow.id)


@router.get("/sessions/{session}/apps", Permission.VIEW)
def list_session_apps(tx: Transaction, caller: Caller, paging: Paging, session: Ref) -> Page[App]:
    query = select(AppRow).where(AppRow.session_id == find_session(tx, caller, session).id)
    return paging.page(tx, query, apps.app_view, AppRow.created_at, AppRow.id)


@router.put("/sessions/{session}/apps/{app}", Permission.USE)
def set_app(tx: Transaction, caller: Caller, session: Ref, app: Name, body: AppUpdate) -> App:
    """Adds or changes it. Sharing it less cuts the connections of those who lose it."""
    row = find_own_session(tx, caller, session, to="add or share the apps of")
    stored = apps.set_app(tx, row, app, body)
    if stored.sharing != apps.PRIVATE:
        claim_origin(tx, row, stored)
    return apps.app_view(tx, stored)


@router.delete("/sessions/{session}/apps/{app}", Permission.USE)
def remove_app(tx: Transaction, caller: Caller, session: Ref, app: Ref) -> None:
    """Takes its address away, and leaves its program running. The owner's admins can too."""
    row = find_session(tx, caller, session)
    if row.owner_id != caller.user_id:
        caller.require(Permission.MANAGE_SESSIONS)
    apps.remove_app(tx, row, app)
