"""A real server in this process, on a clock that the test moves, with scripted clusters.

    def test_an_hour_on_a_quarter_card_costs_a_quarter_of_the_rate(world):
        ada = world.user("ada", credits=10)            # an SDK client
        session = world.start(ada, preset="L")         # submits, then settles
        world.advance(HOUR)
        assert ada.sessions.stop(session).cost == "0.25"

The `world` fixture runs a test on SQLite and on PostgreSQL, and ends it with `GET /check`.
"""

import shutil
import tempfile
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from random import Random

import httpx2
import pytest
from sqlalchemy import text

from aliquot.client import Client
from aliquot.client.credentials import Credentials
from aliquot.model.api.common import API_PREFIX
from aliquot.model.clock import MINUTE, from_datetime
from aliquot.model.errors import AliquotError
from aliquot.model.sync import ClusterFacts
from aliquot.server.app import Server
from aliquot.server.dispatch.loop import looping
from aliquot.server.dispatch.snapshot import FOLLOWED
from aliquot.server.settings import ServerSettings
from tests.support.in_process import InProcess
from tests.support.postgres import postgres
from tests.support.scripted_cluster import GIB, ScriptedCluster, a_node

__all__ = ["ADMIN_KEY", "BEGINNING", "DATABASES", "GIB", "World", "a_node", "refused"]

DATABASES = ("sqlite", "postgresql")
BEGINNING = from_datetime(datetime(2027, 3, 10, 9, tzinfo=UTC))
ADMIN_KEY = "aq_" + "ad" * 24
URL = "http://localhost:8700"

_SERVER_KEY = "the key of every test's server\n"
_MAX_ROUNDS = 1000


class World:
    """It begins with the platform admin and, unless `nodes` is empty, the cluster `main`.

    By default that has one node with two 40 GiB cards of the offering `A100`, at 1 credit an hour.
    """

    def __init__(self, folder: Path, database: str = "sqlite", nodes=None, **settings) -> None:
        self.database = database
        self.now = BEGINNING
        self.ends_with_check = True
        self.clusters: list[ScriptedCluster] = []
        self._random = Random(1)
        self._tenants = {"default", "default/default"}
        self.settings = ServerSettings(
            data_dir=folder, database_url=_fresh_database(folder, database), **settings
        )
        self.server = self.new_server()
        self._transport = InProcess(lambda: self.server.app)
        self.http = httpx2.Client(transport=self._transport, base_url=URL, trust_env=False)
        self.admin = self.client(ADMIN_KEY)
        if nodes := [a_node()] if nodes is None else nodes:
            self.cluster = self.add_cluster("main", nodes)

    def __enter__(self) -> "World":
        return self

    def __exit__(self, failure, *_) -> None:
        with ExitStack() as closing:
            if self.settings.database_url:
                closing.callback(postgres().drop, self.settings.database_url)
            closing.callback(self.server.close)
            if self.ends_with_check and failure is None:
                assert self.problems() == []

    def new_server(self) -> Server:
        """Another server on the same database and clock. The caller closes it."""
        return _Server(self.settings, clock=lambda: self.now, random=self._random)

    def restart_server(self) -> None:
        self.server.close()
        self.server = self.new_server()

    def settle(self) -> None:
        """Let the scheduler and the clusters act until none has anything left to do."""
        for _ in range(_MAX_ROUNDS):
            self.schedule()
            if not any([cluster.exchange() for cluster in self.clusters]):  # noqa: C419
                return
        raise AssertionError("The world never came to rest.")

    def schedule(self) -> None:
        """Only the scheduler's part of `settle`."""
        for _ in range(_MAX_ROUNDS):
            deadlines = [loop.step(self.now) for loop in (self.server.jobs, self.server.dispatcher)]
            if all(deadline is None or deadline > self.now for deadline in deadlines):
                return
        raise AssertionError("The scheduler never came to rest.")

    def advance(self, ms: int, every: int | None = None) -> None:
        """Move the clock, with a heartbeat and housekeeping each `every` ms and at the end."""
        end = self.now + ms
        while self.now < end:
            self.now = min(end, self.now + (every or ms))
            for cluster in self.clusters:
                if not cluster.silent:
                    cluster.report(heartbeat=True)
            self.server.housekeeping.step(self.now)
            self.settle()

    def prune(self) -> None:
        """Forget all that is past its retention."""
        while self.server.retention.step(self.now) < self.now + MINUTE:
            pass

    def scheduler_thread(self):
        """While this is entered, the scheduler loop runs as it does in a real server."""
        return looping(self.server.database, "The scheduler", self.server.dispatcher.step, FOLLOWED)

    def client(self, key: str) -> Client:
        return Client(Credentials(URL, key), transport=self._transport, retry_seconds=0)

    def request(self, method: str, path: str, key=ADMIN_KEY, **parts) -> httpx2.Response:
        """`key` may be a client, or None. `path` is from the root."""
        key = key.credentials.key if isinstance(key, Client) else key
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        return self.http.request(method, path, headers=headers | parts.pop("headers", {}), **parts)

    def api(self, method: str, path: str, key=ADMIN_KEY, **parts) -> httpx2.Response:
        return self.request(method, API_PREFIX + path, key, **parts)

    def add_cluster(self, name: str, nodes=None, **facts) -> ScriptedCluster:
        usual = {"runtime": "kubernetes", "enforcement": "hami", "runs_images": True}
        facts = ClusterFacts(**{**usual, "storage_classes": ["standard"], **facts})
        cluster = ScriptedCluster(self, name, nodes or [a_node(f"{name}-1")], facts)
        cluster.join(self.admin.clusters.create(name).join_token)
        self.clusters.append(cluster)
        return cluster

    def group(self, path: str) -> str:
        """Makes `ORG/GROUP`, and its organization, unless this has made them before."""
        if (organization := path.partition("/")[0]) not in self._tenants:
            self.admin.organizations.create(organization)
        if path not in self._tenants:
            self.admin.groups.create(path)
        self._tenants |= {organization, path}
        return path

    def user(self, name: str, group="acme/vision", *, credits=100, role="member") -> Client:  # noqa: A002
        """A client of `NAME@ORG.test`, which it keeps as `email`.

        `role` may also be `group_admin`, `organization_admin` or `platform_admin`.
        """
        email = name if "@" in name else f"{name}@{group.partition('/')[0]}.test"
        self.admin.users.create(
            email,
            group=self.group(group),
            role="admin" if role == "group_admin" else "member",
            credits=credits or None,
        )
        if role in ("organization_admin", "platform_admin"):
            self.admin.users.update(email, role=role)
        client = self.client(self.admin.keys.create(user=email).key)
        client.email = email
        return client

    def start(self, client: Client, **options):
        """An interactive session, as it is once the world has settled."""
        session = client.sessions.start(**options)
        self.settle()
        return client.sessions.get(session)

    def run(self, client: Client, command=("train",), **options):
        """A job, as it is once the world has settled. It runs until `cluster.end`."""
        session = client.sessions.run(list(command), **options)
        self.settle()
        return client.sessions.get(session)

    def get(self, session):
        """The session as it is once the world has settled."""
        self.settle()
        return self.admin.sessions.get(session)

    def sql(self, statement: str, **values) -> list:
        """Goes past the server, to look at what is stored or to corrupt it."""
        with self.server.database.engines.writer.begin() as connection:
            result = connection.execute(text(statement), values)
            return list(result) if result.returns_rows else []

    def problems(self) -> list[str]:
        return [problem for check in self.admin.check().checks for problem in check.problems]


@contextmanager
def refused(code: str, saying: str = ""):
    """Expects an SDK call to be refused with this code, and these words in its message."""
    with pytest.raises(AliquotError) as caught:
        yield caught
    assert caught.value.code == code, caught.value.message
    assert saying in caught.value.message


class _CompiledStatements(dict):
    """SQLAlchemy's keys begin with the dialect object, of which each engine has its own."""

    def get(self, key):
        return super().get((key[0].name, *key[1:]))

    def __setitem__(self, key, compiled):
        super().__setitem__((key[0].name, *key[1:]), compiled)


_compiled_statements = _CompiledStatements()
_prepared_routers: dict[int, object] = {}


class _Server(Server):
    """Shares prepared routes and compiled SQL, since making them takes longer than most tests."""

    def __init__(self, *args, **kwargs) -> None:
        super().__init__(*args, **kwargs)
        for engine in (self.database.engines.reader, self.database.engines.writer):
            engine.update_execution_options(compiled_cache=_compiled_statements)

    def _app(self):
        app = super()._app()
        app.router.routes[:] = [
            _prepared_routers.setdefault(id(route.original_router), route)
            if hasattr(route, "original_router")
            else route
            for route in app.router.routes
        ]
        return app


def _fresh_database(folder: Path, database: str) -> str | None:
    folder.mkdir(parents=True, exist_ok=True)
    template, url = _template(database)
    shutil.copytree(template.name, folder, dirs_exist_ok=True)
    return postgres().create(like=url) if url else None


@cache
def _template(database: str) -> tuple[tempfile.TemporaryDirectory, str | None]:
    """A data folder and database that are migrated and bootstrapped."""
    url = postgres().create() if database == "postgresql" else None
    folder = tempfile.TemporaryDirectory(prefix="aliquot-template-")
    settings = ServerSettings(data_dir=folder.name, database_url=url)
    settings.key_file.write_text(_SERVER_KEY)
    server = Server(settings, clock=lambda: BEGINNING, random=Random(0))
    server.bootstrap(ADMIN_KEY)
    server.close()
    return folder, url


def with_role(world, name, based_on, *permissions, **place):
    world.admin.roles.create(name, based_on=based_on, permissions=permissions)
    client = world.user(name, **place)
    world.admin.users.update(client.email, role=name)
    return client
