"""A built fleet at work: its operator and gateway, people's open consoles, and jobs that end."""

import asyncio
import contextlib
import shutil
import tempfile
from collections.abc import AsyncIterator
from pathlib import Path
from random import Random

from aliquot.model import routing
from benchmarks.fleet.aliquot_server import (
    API,
    Platform,
    alongside,
    bearer,
    derived_key,
    running_server,
)
from benchmarks.fleet.clients import call
from benchmarks.fleet.operator import Operator
from benchmarks.fleet.reporting import keep_sending_readings
from benchmarks.load.building import KEY_FILE, Fleet, Person, session_body

OPEN_CONSOLES = {"member": 40, "group admin": 4, "organization admin": 2, "platform admin": 2}
_TYPING_EVERY_SECONDS = 15


class Living:
    def __init__(self, platform: Platform, fleet: Fleet) -> None:
        self.platform = platform
        self.fleet = fleet
        self.random = Random(2)
        self.operator = Operator(platform, self.random)
        self.paused: list[tuple[Person, dict]] = []
        self.without_session: list[Person] = []
        self._owners: dict[str, Person] = {}
        self._claimed: set[str] = set()
        self._by_role: dict[str, list[Person]] = {}
        for person in fleet.people:
            self._by_role.setdefault(person.role, []).append(person)

    async def ask(self, person: Person | None, method: str, path: str, **options) -> dict:
        """As that person, or with none as the platform's admin."""
        headers = self._headers(person) | options.pop("headers", {})
        return await call(self.platform.http, method, API + path, headers=headers, **options)

    async def scrape(self, name: str) -> float:
        """One of the figures that the server gives Prometheus."""
        asking = self.platform.http.get("/metrics", headers=self._headers(None))
        async with asking as page:
            page.raise_for_status()
            return float((await page.text()).partition(f"\n{name} ")[2].split()[0])

    def someone(self, role: str) -> Person | None:
        return None if role == "platform admin" else self.random.choice(self._by_role[role])

    def a_run(self, claim: bool = False) -> tuple[Person, dict]:
        """A member and the spec of what they run. One that is claimed is not given out again."""
        while True:
            _, spec = self.random.choice(self.platform.runs)
            owner = self._owners[spec["user_id"]]
            is_free = spec["id"] in self.operator.started and spec["id"] not in self._claimed
            if is_free and owner.role == "member":
                if claim:
                    self._claimed.add(spec["id"])
                return owner, spec

    async def submit(self, person: Person) -> None:
        headers = {"Idempotency-Key": self.random.randbytes(16).hex()}
        await self.ask(person, "POST", "/sessions", json=session_body(self.random), headers=headers)

    async def learn_owners(self) -> None:
        by_email, query = {person.email: person for person in self.fleet.people}, {"limit": 1000}
        while query.get("cursor", True):
            page = await self.ask(None, "GET", "/users", params=query)
            self._owners |= {user["id"]: by_email.get(user["email"]) for user in page["items"]}
            query["cursor"] = page["next_cursor"]

    async def replace_finished_work(self, each_second: float) -> None:
        while True:
            await asyncio.sleep(self.random.expovariate(each_second))
            owner, spec = self.a_run(claim=True)
            await self.operator.finish(spec["id"])
            await self.submit(owner)

    async def follow_as_gateway(self) -> None:
        http, headers, cursor = self.platform.http, bearer(self.platform.gateway_key), {}
        address = {"url": "http://localhost:8701", "session_domain": "localhost"}
        await call(http, "PUT", routing.HELLO_PATH, headers=headers, json=address)
        while True:
            query = {"wait": 30, **cursor}
            reply = await call(http, "GET", routing.ROUTES_PATH, headers=headers, params=query)
            cursor = {"epoch": reply["epoch"], "position": reply["position"]}

    async def report_typing(self) -> None:
        """In a tenth of the sessions."""
        http, headers = self.platform.http, bearer(self.platform.gateway_key)
        while True:
            await asyncio.sleep(_TYPING_EVERY_SECONDS)
            use = {"typed_in": list(self.operator.started)[::10]}
            await call(http, "POST", routing.USE_PATH, headers=headers, json=use)

    async def watch_events(self, role: str) -> None:
        """Consoles are closed after a while, and others opened."""
        while True:
            async with self.platform.http.get(
                f"{API}/events",
                headers=self._headers(self.someone(role)),
                params={"wait": self.random.randrange(30, 300)},
                raise_for_status=True,
            ) as events:
                async for _ in events.content.iter_any():
                    pass

    def _headers(self, person: Person | None) -> dict[str, str]:
        key = self.platform.admin_key
        return bearer(derived_key(key, person.email) if person else key)


@contextlib.asynccontextmanager
async def living(fleet: Fleet, built: Path, endings_a_second: float) -> AsyncIterator[Living]:
    """On a copy of `built`, so that every run begins alike."""
    async with contextlib.AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "data"
        shutil.copytree(built, folder)
        key = (built / KEY_FILE).read_text()
        platform = await stack.enter_async_context(running_server(folder, None, key))
        life = Living(platform, fleet)
        await life.learn_owners()
        await stack.enter_async_context(alongside(platform.follow()))
        await platform.received(len(fleet.people))
        platform.volumes.clear()
        await platform.report_nodes(fleet.nodes, runs=life.operator.adopt())
        async with alongside(
            life.operator.keep_obeying(),
            life.operator.keep_measuring(),
            keep_sending_readings(platform, fleet.nodes),
            life.follow_as_gateway(),
            life.report_typing(),
            life.replace_finished_work(endings_a_second),
            *(
                life.watch_events(role)
                for role, count in OPEN_CONSOLES.items()
                for _ in range(count)
            ),
        ):
            yield life
