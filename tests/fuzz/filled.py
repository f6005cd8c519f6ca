"""An installation with one of everything, which can be put back as it was."""

import copy
import shutil
from pathlib import Path

import psycopg

from aliquot.model.clock import DAY, MINUTE
from tests.fuzz.sealing import sealed
from tests.server.route_table import MEMBER, ROUTES, Cast
from tests.support.postgres import postgres
from tests.support.world import World


class Filled:
    def __init__(self, folder: Path, database: str) -> None:
        self.folder = folder
        self.world = world = World(folder / "world", database, requests_per_second=0)
        self.cast = cast = Cast(world)
        self.requests = {
            name: route.request(name.split()[1], cast) for name, route in ROUTES.items()
        }
        """A path and the other parts that each route accepts."""
        self.join_token = world.admin.clusters.create("joining").join_token
        self.known = _known(self)
        with sealed(folder):
            self._open_more_routes()
            self.step_loops()
        self._now, self._tenants = world.now, set(world._tenants)
        self._cluster = self._copied(world.cluster.__dict__)
        world.server.close()
        shutil.copytree(folder / "world", folder / "kept")
        self._postgres = None
        if url := world.settings.database_url:
            self._postgres = psycopg.connect(url, autocommit=True)
            self._restoring = _keep_tables(self._postgres)
        world.server = world.new_server()

    def close(self) -> None:
        self.world.server.close()
        if self._postgres:
            self._postgres.close()
            postgres().drop(self.world.settings.database_url)

    def put_back(self) -> None:
        world = self.world
        world.server.close()
        for file in (self.folder / "world").glob("*.db*"):
            file.unlink()
        shutil.copytree(self.folder / "kept", self.folder / "world", dirs_exist_ok=True)
        if self._postgres:
            self._postgres.execute(self._restoring)
        world.now, world._tenants = self._now, set(self._tenants)
        world.clusters = [world.cluster]
        world.cluster.__dict__ = self._copied(self._cluster)
        world.server = world.new_server()

    def caller_of(self, name: str):
        return self.cast.owner if ROUTES[name].role == MEMBER else self.world.admin

    def step_loops(self, after: int = MINUTE) -> None:
        """Each of the server's loops once, and the cluster if its key still works. Seal it."""
        world = self.world
        world.now += after
        for loop in world.server.loops():
            loop.step(world.now)
            world.server.courier.wait()
        try:
            world.cluster.follow()
            world.cluster.report(heartbeat=True)
            world.cluster.routes()
        except AssertionError as refusal:
            if '"status":401' not in str(refusal):
                raise

    def pass_a_month(self) -> None:
        for after in (MINUTE, 32 * DAY, MINUTE):
            self.step_loops(after)

    def _open_more_routes(self) -> None:
        """The route table is content with a refusal from these, which would hide all behind it."""
        world, owner = self.world, self.cast.owner
        world.api("PUT", "/mail", **self.requests["PUT /mail"][1]).raise_for_status()
        world.api("POST", "/me/two-factor/setup", owner).raise_for_status()
        invited = world.admin.users.create("invited@acme.test", group="acme/vision")
        token = invited.sign_in_link.rpartition("#")[2]
        (ended,) = (it for it in owner.sessions.list(terminated=True) if it.name == "acme-unpaid")
        for name, path, body in (
            ("POST /sign-in/link", "/sign-in/link", {"token": token}),
            ("POST /sign-in/reset", "/sign-in/reset", {"email": owner.email}),
            ("POST /users/{user}/invitation", f"/users/{invited.id}/invitation", None),
            ("POST /sessions/{session}/refund", f"/sessions/{ended.id}/refund", {}),
        ):
            self.requests[name] = path, {"params": {}, "json": body}

    def _copied(self, cluster: dict) -> dict:
        return copy.deepcopy(cluster, {id(self.world): self.world})


def _keep_tables(connection) -> str:
    """Returns the SQL that puts them back, which is far quicker than a new database."""
    found = connection.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    names = [f'"{name}"' for (name,) in found.fetchall()]
    connection.execute("SET session_replication_role = replica; CREATE SCHEMA kept")
    connection.execute(";".join(f"CREATE TABLE kept.{it} AS TABLE {it}" for it in names))
    return ";".join(f"DELETE FROM {it}; INSERT INTO {it} TABLE kept.{it}" for it in names)


def _known(filled: Filled) -> dict[str, str]:
    """A real object or a good value, by the name of the field or argument that takes one."""
    cast, known = filled.cast, {}
    for route in ROUTES.values():
        for name in route.objects.keys() - {"issuer"}:
            known.setdefault(name, route.request(f"{{{name}}}", cast)[0])
    email, group = cast.owner.email, "acme/vision"
    return {
        **known,
        **cast.objects,
        **dict.fromkeys(("owner", "target", "email", "to"), email),
        **dict.fromkeys(("group", "tenant", "publisher"), group),
        **dict.fromkeys(("amount", "rate", "price", "credits", "budget"), "1"),
        "provider": "sso",
        "name": "new",
        "metric": "queue_depth",
        "path": "/data",
        "time_zone": "Asia/Tokyo",
        "node_pool": "acme-pool",
        "storage_pool": "acme-pool",
        "cron": "@daily",
    }
