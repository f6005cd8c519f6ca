"""One server: its database, its loops and its web application."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from random import Random, SystemRandom

from fastapi import FastAPI

from aliquot.model.clock import Clock, system_clock
from aliquot.server import bootstrap, exposition, pages
from aliquot.server.alerts.own_disk import OwnDisk
from aliquot.server.alerts.self_check import SelfCheck
from aliquot.server.alerts.watch import WAKES_ON, Watch
from aliquot.server.api import bare_api
from aliquot.server.backups.saving import refuse_if_half_restored, save_before_migrating
from aliquot.server.console.files import ConsoleFiles
from aliquot.server.db.changes import Kind
from aliquot.server.db.database import Database
from aliquot.server.db.leadership import LEADER_CHANGED
from aliquot.server.db.named import matching
from aliquot.server.db.transaction import Context
from aliquot.server.dispatch.dispatcher import Dispatcher
from aliquot.server.dispatch.housekeeping import Housekeeping
from aliquot.server.dispatch.loop import Loop, looping
from aliquot.server.dispatch.snapshot import FOLLOWED
from aliquot.server.events.hub import Hub
from aliquot.server.fleet import clusters
from aliquot.server.fleet.tables import ClusterRow
from aliquot.server.jobs import loop as job_loop
from aliquot.server.keyring import keyring_of
from aliquot.server.monitoring.monitor import Monitor
from aliquot.server.notifications.courier import Courier
from aliquot.server.notifications.upkeep import Upkeep
from aliquot.server.retention import Retention
from aliquot.server.serving import wiring as serving
from aliquot.server.settings import ServerSettings
from aliquot.server.web.batching import Batcher
from aliquot.server.web.limits import RequestLimits
from aliquot.server.web.observing import Observing
from aliquot.server.web.problems import answer_with_problems
from aliquot.server.web.rates import Rates
from aliquot.server.wiring import wired_hooks


class Server:
    def __init__(
        self, settings: ServerSettings, clock: Clock = system_clock, random: Random | None = None
    ) -> None:
        refuse_if_half_restored(settings.data_dir)
        hooks = wired_hooks(lambda: self.dispatcher)
        context = Context(settings, clock, random or SystemRandom(), keyring_of(settings), hooks)
        self.settings = settings
        self.database = Database(
            context, lambda engines: save_before_migrating(settings, engines, clock())
        )
        self.dispatcher: Dispatcher = Dispatcher(self.database)
        self.self_check = SelfCheck(self.database)
        self.own_disk = OwnDisk()
        self.monitor = Monitor(
            self.database,
            sources=(
                self.self_check.source,
                self.own_disk.source,
                serving.SOURCE,
            ),
        )
        self.watch = Watch(self.database, self.monitor, self.self_check)
        self.courier = Courier(self.database)
        self.upkeep = Upkeep(self.database)
        self.housekeeping = Housekeeping(self.database)
        self.retention = Retention(self.database)
        self.jobs = job_loop.JobLoop(self.database)
        self.rates = Rates(settings.requests_per_second)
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

    def loops(self) -> list[Loop]:
        return [
            Loop("The scheduler", self.dispatcher.step, (*FOLLOWED, LEADER_CHANGED)),
            Loop("Housekeeping", self.housekeeping.step),
            Loop("Retention", self.retention.step),
            Loop("Sampling", self.monitor.step),
            Loop("The check", self.self_check.step),
            Loop("Alerting", self.watch.step, WAKES_ON),
            Loop("Upkeep of notices", self.upkeep.step),
            Loop("The courier", self.courier.step, (Kind.OUTBOX, LEADER_CHANGED)),
            Loop("Jobs", self.jobs.step, job_loop.TOPICS),
        ]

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
        app.add_middleware(RequestLimits, self.database, self.rates)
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
        loops.callback(self.courier.close)
        for loop in self.loops():
            loops.enter_context(looping(self.database, *loop))
        try:
            yield
        finally:
            await asyncio.to_thread(loops.close)
