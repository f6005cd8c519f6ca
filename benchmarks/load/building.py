"""Makes the data directory of a fleet in which every user has a running session."""

import base64
import hashlib
import secrets
import shutil
from dataclasses import dataclass
from pathlib import Path
from random import Random

from aliquot.server.app import Server
from aliquot.server.db.base import Base
from aliquot.server.identity.keys import create_key
from aliquot.server.identity.tables import UserRow
from aliquot.server.settings import ServerSettings
from aliquot.server.storage.tables import HOME, StoragePoolRow, VolumeRow
from benchmarks.fleet.aliquot_server import (
    API,
    Platform,
    alongside,
    bearer,
    derived_key,
    request_body,
    running_server,
)
from benchmarks.fleet.clients import call, share_out
from benchmarks.fleet.trace import Node, read_nodes, small_task

ORGANIZATIONS = 20
GROUPS_EACH = 10
USERS_EACH = 50
WAITING_EACH = 5
"""In each organization, sessions that wait for their owner's quota."""

KEY_FILE = "benchmark.key"


@dataclass(frozen=True)
class Person:
    organization: int
    group: int
    number: int

    @property
    def email(self) -> str:
        return f"user{self.number}.{self.group}@org{self.organization}.test"

    @property
    def group_path(self) -> str:
        return f"org{self.organization}/team{self.group}"

    @property
    def role(self) -> str:
        """Or `waiter`, for the member whose further sessions wait."""
        if self.group == 0 and self.number in (1, 2):
            return "organization admin" if self.number == 1 else "waiter"
        return "member" if self.number else "group admin"


@dataclass(frozen=True)
class Fleet:
    name: str
    nodes: list[Node]
    people: list[Person]


def plan_fleet(traces: Path, divisor: int) -> Fleet:
    """A smaller one has fewer organizations of the same size, and the same mix of nodes."""
    nodes = sorted(read_nodes(traces, 1), key=lambda node: (node.model, node.cards, node.name))
    people = [
        Person(organization, group, number)
        for organization in range(max(1, ORGANIZATIONS // divisor))
        for group in range(GROUPS_EACH)
        for number in range(USERS_EACH)
    ]
    return Fleet(f"{len(people)}-users", nodes[: len(nodes) - divisor + 1 : divisor], people)


def session_body(random: Random) -> dict:
    body = request_body(small_task(random))
    return body if random.random() < 0.5 else {**body, "kind": "interactive", "command": None}


async def built(fleet: Fleet, store: Path) -> Path:
    """Its data directory in `store`, made now unless an earlier run has left it there."""
    folder = store / f"{fleet.name}-{_schema_digest()}"
    if not (folder / KEY_FILE).exists():
        print(f"Building {len(fleet.people):,} users and {len(fleet.nodes):,} nodes", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        key = secrets.token_hex(24)
        async with running_server(folder, None, key, ALIQUOT_MAX_METRICS_MIB="0") as platform:
            await _fill(platform, fleet, folder)
        (folder / KEY_FILE).write_text(key)
    return folder


def _schema_digest() -> str:
    """So that a fleet kept from other tables is not used."""
    names = [
        f"{table.name}.{part.name}"
        for table in Base.metadata.tables.values()
        for part in (*table.columns, *table.indexes)
    ]
    return hashlib.sha256(" ".join(sorted(names)).encode()).hexdigest()[:8]


async def _fill(platform: Platform, fleet: Fleet, folder: Path) -> None:
    async def submit(_client: int, person: Person) -> None:
        headers = bearer(derived_key(platform.admin_key, person.email))
        body = session_body(random)
        await call(platform.http, "POST", f"{API}/sessions", headers=headers, json=body)

    random = Random(1)
    await platform.join()
    await platform.report_nodes(fleet.nodes)
    async with alongside(platform.follow(), platform.beat()):
        await _enrol(platform, fleet.people)
        _give_keys_and_homes(folder, platform.admin_key)
        await share_out(random.sample(fleet.people, len(fleet.people)), submit)
        await platform.received(len(fleet.people))
        for person in fleet.people:
            for _ in range(WAITING_EACH if person.role == "waiter" else 0):
                await submit(0, person)


async def _enrol(platform: Platform, people: list[Person]) -> None:
    await platform.admin("PATCH", "/policy?target=global", max_sessions=20)
    for head in (person for person in people if person.role == "organization admin"):
        name = f"org{head.organization}"
        theirs = [person for person in people if person.organization == head.organization]
        await platform.admin("POST", "/organizations", name=name)
        await platform.admin("POST", f"/organizations/{name}/groups", name="team0")
        await platform.admin("PATCH", f"/policy?target={name}", total_sessions=2 * len(theirs))
        roster = "email,group,role\n" + "".join(
            f"{p.email},team{p.group},{'admin' if p.role == 'group admin' else 'member'}\n"
            for p in theirs
        )
        await platform.admin(
            "POST",
            "/rosters/import",
            content=base64.b64encode(roster.encode()).decode(),
            group=head.group_path,
            create_groups=True,
            credits="1000",
        )
        await platform.admin("PATCH", f"/users/{head.email}", role="organization_admin")
        await platform.admin("POST", "/credits/allocations", target=name, amount="100000")
        waiter = next(person for person in theirs if person.role == "waiter")
        await platform.admin("PATCH", f"/policy?target={waiter.email}", max_sessions=1)


def _give_keys_and_homes(folder: Path, admin_key: str) -> None:
    """Straight into the database: the API makes these one at a time, which would take minutes."""
    server = Server(ServerSettings(data_dir=folder, database_url=None))
    with server.database.write() as tx:
        (pool,) = tx.all(StoragePoolRow)
        for user in tx.all(UserRow, UserRow.role != "platform_admin"):
            create_key(tx, user, "benchmark", token=derived_key(admin_key, user.email))
            tx.append(
                VolumeRow,
                id=tx.new_id("vol"),
                name=HOME,
                organization_id=user.organization_id,
                owner_id=user.id,
                read_only=False,
                cluster_id=pool.cluster_id,
                pool_id=pool.id,
                size_mib=tx.context.settings.home_size_mib,
                state="ready",
                used_mib=900,
                created_at=tx.now,
                purging=False,
            )
    server.close()
