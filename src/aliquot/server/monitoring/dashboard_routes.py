from fastapi import Request
from sqlalchemy import select

from aliquot.model.api.common import Page, Ref
from aliquot.model.api.dashboards import Dashboard, DashboardCreate, DashboardUpdate
from aliquot.server.db.transaction import Transaction
from aliquot.server.monitoring import dashboards
from aliquot.server.monitoring.monitor import monitor_of
from aliquot.server.monitoring.ready_made import READY, ready_dashboard, ready_dashboards
from aliquot.server.monitoring.tables import DashboardRow
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("dashboards")


@router.get("/dashboards", Permission.VIEW)
def list_dashboards(tx: Transaction, caller: Caller, paging: Paging) -> Page[Dashboard]:
    """The caller's own and those shared with them. The ready ones are added to the first page."""
    query = select(DashboardRow).where(dashboards.visible_dashboards(tx, caller))
    rows, cursor = paging.rows(tx, query, DashboardRow.name, DashboardRow.id)
    ready = [] if paging.cursor else ready_dashboards(caller)
    return Page(
        items=ready + [dashboards.view(tx, caller, row) for row in rows], next_cursor=cursor
    )


@router.post("/dashboards", Permission.USE, status=201)
def create_dashboard(
    tx: Transaction, request: Request, caller: Caller, body: DashboardCreate
) -> Dashboard:
    return dashboards.view(tx, caller, dashboards.create(tx, monitor_of(request), caller, body))


@router.get("/dashboards/{dashboard}", Permission.VIEW)
def get_dashboard(tx: Transaction, caller: Caller, dashboard: Ref) -> Dashboard:
    if dashboard.casefold() in READY:
        return ready_dashboard(caller, dashboard.casefold())
    return dashboards.view(tx, caller, dashboards.find_dashboard(tx, caller, dashboard))


@router.patch("/dashboards/{dashboard}", Permission.USE)
def update_dashboard(
    tx: Transaction, request: Request, caller: Caller, dashboard: Ref, body: DashboardUpdate
) -> Dashboard:
    """For its owner. An admin of those it is shared with can stop the sharing."""
    row = dashboards.find_dashboard(tx, caller, dashboard)
    dashboards.update(tx, monitor_of(request), caller, row, body)
    return dashboards.view(tx, caller, row)


@router.delete("/dashboards/{dashboard}", Permission.USE)
def delete_dashboard(tx: Transaction, caller: Caller, dashboard: Ref) -> None:
    dashboards.delete(tx, caller, dashboards.find_dashboard(tx, caller, dashboard))
