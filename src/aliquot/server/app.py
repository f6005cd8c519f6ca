"""Wires the subjects into one server."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from random import Random, SystemRandom

from fastapi import FastAPI
from starlette.types import Lifespan

from aliquot import __version__
from aliquot.model.api.common import API_PREFIX
from aliquot.model.clock import Clock, system_clock
from aliquot.server import bootstrap, exposition, pages
from aliquot.server.accounts import routes as account_routes
from aliquot.server.alerts import routes as alert_routes
from aliquot.server.alerts.self_check import SelfCheck
from aliquot.server.alerts.watch import WAKES_ON, Watch
from aliquot.server.allowances import due as due_credits
from aliquot.server.allowances import expiry_routes
from aliquot.server.allowances import requests as credit_requests
from aliquot.server.allowances import routes as allowance_routes
from aliquot.server.audit import routes as audit_routes
from aliquot.server.billing import wiring as selling
from aliquot.server.branding import routes as branding_routes
from aliquot.server.catalog import registries
from aliquot.server.catalog import routes as catalog_routes
from aliquot.server.console.files import ConsoleFiles
from aliquot.server.credits import allocation
from aliquot.server.credits import routes as credit_routes
from aliquot.server.db.changes import Kind
from aliquot.server.db.database import Database
from aliquot.server.db.leadership import LEADER_CHANGED
from aliquot.server.db.named import matching
from aliquot.server.db.transaction import Context
from aliquot.server.dispatch import explanations, gateways, operators
from aliquot.server.dispatch import routes as dispatch_routes
from aliquot.server.dispatch.availability import availability
from aliquot.server.dispatch.dispatcher import Dispatcher
from aliquot.server.dispatch.housekeeping import Housekeeping
from aliquot.server.dispatch.loop import looping
from aliquot.server.dispatch.snapshot import FOLLOWED
from aliquot.server.events import routes as event_routes
from aliquot.server.events.hub import Hub
from aliquot.server.fleet import clusters
from aliquot.server.fleet import routes as fleet_routes
from aliquot.server.fleet.tables import ClusterRow
from aliquot.server.hooks import Hooks
from aliquot.server.identity import routes as identity_routes
from aliquot.server.identity import two_factor_routes
from aliquot.server.jobs import dependencies, uploads
from aliquot.server.jobs import loop as job_loop
from aliquot.server.jobs import routes as job_routes
from aliquot.server.keyring import Keyring
from aliquot.server.monitoring import advice_routes, dashboard_routes, dashboards
from aliquot.server.monitoring import routes as metric_routes
from aliquot.server.monitoring.monitor import Monitor
from aliquot.server.notifications import inbox, session_news, webhooks
from aliquot.server.notifications import routes as notification_routes
from aliquot.server.notifications.courier import Courier
from aliquot.server.notifications.upkeep import Upkeep
from aliquot.server.policies import editing
from aliquot.server.policies import routes as policy_routes
from aliquot.server.recipes import publishing
from aliquot.server.recipes import routes as recipe_routes
from aliquot.server.reservations import booking as reservations
from aliquot.server.reservations import routes as reservation_routes
from aliquot.server.rosters import removal
from aliquot.server.rosters import routes as roster_routes
from aliquot.server.secrets import routes as secret_routes
from aliquot.server.serving import wiring as serving
from aliquot.server.sessions import (
    app_routes,
    billing,
    browsing,
    budgets,
    control,
    export,
    extending,
    fleet_map,
    runs,
    workspace_routes,
)
from aliquot.server.sessions import routes as session_routes
from aliquot.server.settings import ServerSettings
from aliquot.server.ssh import routes as ssh_routes
from aliquot.server.storage import pools
from aliquot.server.storage import routes as storage_routes
from aliquot.server.tenancy import routes as tenancy_routes
from aliquot.server.tenancy import tree
from aliquot.server.web.batching import Batcher
from aliquot.server.web.limits import RequestLimits
from aliquot.server.web.observing import Observing
from aliquot.server.web.problems import answer_with_problems
from aliquot.server.workspaces.lookup import refuse_deleting_with_workspaces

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
)


def bare_api(lifespan: Lifespan[FastAPI] | None = None) -> FastAPI:
    """The routes alone, which is enough to describe them."""
    app = FastAPI(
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


class Server:
    def __init__(
        self, settings: ServerSettings, clock: Clock = system_clock, random: Random | None = None
    ) -> None:
        if settings.server_key:
            keyring = Keyring(settings.server_key.get_secret_value().strip())
        else:
            keyring = Keyring.load_or_create(settings.key_file)
        context = Context(settings, clock, random or SystemRandom(), keyring, self._hooks())
        self.settings = settings
        self.database = Database(context)
        self.dispatcher = Dispatcher(self.database)
        self.self_check = SelfCheck(self.database)
        self.monitor = Monitor(
            self.database,
            sources=(
                self.self_check.source,
                serving.SOURCE,
            ),
        )
        self.watch = Watch(self.database, self.monitor, self.self_check)
        self.courier = Courier(self.database)
        self.upkeep = Upkeep(self.database)
        self.housekeeping = Housekeeping(self.database)
        self.jobs = job_loop.JobLoop(self.database)
        self.app = self._app()

    def is_new(self) -> bool:
        with self.database.read() as tx:
            return bootstrap.is_new(tx)

    def bootstrap(self, admin_key: str) -> bool:
        """Make the first tenant and admin, unless there are users. Returns whether it did."""
        with self.database.write() as tx:
            if is_new := bootstrap.is_new(tx):
                bootstrap.bootstrap(tx, admin_key)
            return is_new

    def join_token(self, cluster_name: str) -> str:
        """A new one-time token for this cluster, which is made if it does not exist."""
        with self.database.write() as tx:
            cluster = matching(tx.all(ClusterRow), cluster_name)
            cluster = cluster or clusters.create_cluster(tx, cluster_name, "default")
            return clusters.new_join_token(tx, cluster)

    def begin_shutdown(self) -> None:
        """Make long polls answer at once, so that they do not hold up the end."""
        self.database.wakeups.close()

    def close(self) -> None:
        self.monitor.close()
        self.database.close()

    def _hooks(self) -> Hooks:
        return Hooks(
            authenticate=tree.authenticate,
            fund_new_user=allocation.fund_new_user,
            user_disabled=control.pause_all_of,
            member_leaving=control.refuse_leaving_with_sessions,
            end_membership=lambda tx, user_id, group_id: removal.end_memberships(
                tx, tree.target_of(tx, group_id), [user_id]
            ),
            tenant_deleting=(
                allocation.refuse_deleting_with_history,
                control.refuse_deleting_with_history,
                pools.refuse_deleting_tenant_with_storage,
                selling.forget_tenant,
                refuse_deleting_with_workspaces,
                editing.forget_tenant,
                reservations.forget,
                due_credits.forget_tenant,
                registries.forget_tenant,
                dashboards.forget_tenant,
                webhooks.forget_owner,
                *account_routes.TENANT_DELETING,
                publishing.forget_tenant,
                job_loop.forget_tenant,
            ),
            cluster_deleting=(
                control.refuse_deleting_used_cluster,
                pools.forget_cluster,
                serving.refuse_deleting_used_cluster,
                reservations.forget,
            ),
            session_changed=(
                job_loop.session_changed,
                session_news.session_changed,
                serving.follow_session,
            ),
            session_warned=session_news.session_warned,
            contract=selling.contract_of,
            checks=selling.CHECKS,
            # A plan's credits arrive before the allowances that hand them on.
            chores=(
                serving.tend_all,
                *selling.CHORES,
                removal.end_what_is_due,
                due_credits.settle_due,
                budgets.review_budgets,
            ),
            running_costs=billing.running_costs_of,
            find_awaited=dependencies.find_awaited,
            drain_runs=control.drain_runs,
            secret_users=runs.secret_users,
            volume_users=runs.volume_users,
            endpoint_routes=serving.endpoint_routes,
            explain_wait=lambda tx, id_: explanations.explain_wait(self.dispatcher, tx, id_),
            seats_held=lambda tx: self.dispatcher.seats_held(tx),
            quote=lambda tx, caller, asked: explanations.quote(self.dispatcher, tx, caller, asked),
            availability=lambda tx, caller, group: availability(self.dispatcher, tx, caller, group),
        )

    def _app(self) -> FastAPI:
        app = bare_api(self._running)
        app.state.database = self.database
        app.state.events = Hub(self.database)
        app.state.monitor = self.monitor
        app.state.batcher = Batcher(self.database)
        app.include_router(pages.router)
        app.include_router(exposition.router)
        app.router.default = ConsoleFiles(self.database, not_found=app.router.default)
        answer_with_problems(app)
        app.add_middleware(RequestLimits)
        app.add_middleware(Observing)
        return app

    @asynccontextmanager
    async def _running(self, _app: FastAPI) -> AsyncIterator[None]:
        loops = ExitStack()
        if self.database.engines.is_shared:
            # Imported here to keep PostgreSQL's driver out of a server on SQLite.
            from aliquot.server.db.replicas import Replica

            replica = Replica(self.database)
            loops.callback(replica.leave)
            loops.enter_context(looping(self.database, "Replication", replica.step))
        loops.enter_context(
            looping(
                self.database, "The scheduler", self.dispatcher.step, (*FOLLOWED, LEADER_CHANGED)
            )
        )
        loops.enter_context(looping(self.database, "Housekeeping", self.housekeeping.step))
        loops.enter_context(looping(self.database, "Sampling", self.monitor.step))
        loops.enter_context(looping(self.database, "The check", self.self_check.step))
        loops.enter_context(looping(self.database, "Alerting", self.watch.step, WAKES_ON))
        loops.enter_context(looping(self.database, "Upkeep of notices", self.upkeep.step))
        loops.callback(self.courier.close)
        loops.enter_context(
            looping(self.database, "The courier", self.courier.step, (Kind.OUTBOX, LEADER_CHANGED))
        )
        loops.enter_context(looping(self.database, "Jobs", self.jobs.step, job_loop.TOPICS))
        try:
            yield
        finally:
            await asyncio.to_thread(loops.close)
