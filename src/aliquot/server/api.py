"""Every subject's routes, as one API."""

from fastapi import FastAPI
from starlette.types import Lifespan

from aliquot import __version__
from aliquot.model.api.common import API_PREFIX
from aliquot.server.accounts import routes as account_routes
from aliquot.server.alerts import routes as alert_routes
from aliquot.server.allowances import expiry_routes
from aliquot.server.allowances import requests as credit_requests
from aliquot.server.allowances import routes as allowance_routes
from aliquot.server.audit import routes as audit_routes
from aliquot.server.billing import wiring as selling
from aliquot.server.branding import routes as branding_routes
from aliquot.server.catalog import registries
from aliquot.server.catalog import routes as catalog_routes
from aliquot.server.credits import routes as credit_routes
from aliquot.server.dispatch import gateways, operators, stray_routes
from aliquot.server.dispatch import routes as dispatch_routes
from aliquot.server.events import routes as event_routes
from aliquot.server.fleet import routes as fleet_routes
from aliquot.server.identity import routes as identity_routes
from aliquot.server.identity import two_factor_routes
from aliquot.server.jobs import routes as job_routes
from aliquot.server.jobs import uploads
from aliquot.server.monitoring import advice_routes, dashboard_routes
from aliquot.server.monitoring import routes as metric_routes
from aliquot.server.notifications import inbox
from aliquot.server.notifications import routes as notification_routes
from aliquot.server.policies import routes as policy_routes
from aliquot.server.recipes import routes as recipe_routes
from aliquot.server.reservations import routes as reservation_routes
from aliquot.server.rosters import routes as roster_routes
from aliquot.server.secrets import routes as secret_routes
from aliquot.server.serving import wiring as serving
from aliquot.server.sessions import (
    app_routes,
    browsing,
    export,
    extending,
    fleet_map,
    workspace_routes,
)
from aliquot.server.sessions import routes as session_routes
from aliquot.server.ssh import routes as ssh_routes
from aliquot.server.storage import routes as storage_routes
from aliquot.server.tenancy import routes as tenancy_routes
from aliquot.server.web.describing import DescribedApi

# Routes are tried in order, so the busiest come first.
ROUTERS = (
    operators.router,
    gateways.router,
    *serving.ROUTERS,
    metric_routes.sync_router,
    session_routes.router,
    dispatch_routes.router,
    credit_routes.router,
    fleet_routes.router,
    fleet_map.router,
    event_routes.router,
    storage_routes.router,
    browsing.router,
    secret_routes.router,
    reservation_routes.router,
    recipe_routes.router,
    job_routes.router,
    uploads.router,
    catalog_routes.router,
    registries.router,
    policy_routes.router,
    tenancy_routes.router,
    identity_routes.router,
    two_factor_routes.router,
    *account_routes.ROUTERS,
    branding_routes.router,
    app_routes.router,
    ssh_routes.router,
    metric_routes.router,
    dashboard_routes.router,
    advice_routes.router,
    *selling.ROUTERS,
    audit_routes.router,
    extending.router,
    inbox.router,
    notification_routes.router,
    alert_routes.router,
    export.router,
    allowance_routes.router,
    credit_requests.router,
    expiry_routes.router,
    roster_routes.router,
    workspace_routes.router,
    stray_routes.router,
)


def bare_api(lifespan: Lifespan[FastAPI] | None = None) -> FastAPI:
    """The routes alone, which is enough to describe them."""
    app = DescribedApi(
        title="Aliquot",
        version=__version__,
        openapi_url=f"{API_PREFIX}/openapi.json",
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
    )
    for router in ROUTERS:
        # `include_router` would build each route a second time, for every app.
        app.router.routes.extend(router.api.routes)
    return app
