"""The endpoints of this cluster as the server tells of them, and their traffic since."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator
from random import Random

from aliquot.gateway.serving.limits import Allowance, Backlog
from aliquot.gateway.serving.picker import Picker
from aliquot.gateway.serving.replicas import Replica
from aliquot.gateway.upstream import Pool
from aliquot.model.errors import UnavailableError
from aliquot.model.routing import Routes
from aliquot.model.serving import RouteEndpoint, RouteKey, TokenUse, Traffic
from aliquot.runtimes.interface import Access


class Endpoint:
    def __init__(
        self, route: RouteEndpoint, access: Access, pool: Pool, on_news: Callable[[], None]
    ) -> None:
        self.route = route
        self.keys: dict[str, RouteKey] = {}
        """By digest."""
        self.allowances: dict[str, Allowance] = {}
        self.replicas: dict[str, Replica] = {}
        self.picker = Picker(Random())
        self.backlog = Backlog()
        self.in_flight = 0
        self.traffic = Traffic()
        self._access, self._pool, self._on_news = access, pool, on_news
        self._changed = asyncio.Event()

    def follow(self, route: RouteEndpoint) -> None:
        self.route = route
        self.keys = {key.digest: key for key in route.keys}
        self.allowances = {key.id: self.allowances.get(key.id, Allowance()) for key in route.keys}
        earlier, self.replicas = self.replicas, {}
        for told in route.replicas:
            replica = earlier.pop(told.run_id, None)
            replica = replica or Replica(told, self._access, self._pool, self._announce)
            replica.route = told
            self.replicas[told.run_id] = replica
        for gone in earlier.values():
            gone.close()
        self._announce()

    def close(self) -> None:
        gone = {"keys": [], "replicas": [], "closed": "It has been deleted."}
        self.follow(self.route.model_copy(update=gone))

    def ready(self, role: str) -> list[Replica]:
        return [it for it in self.replicas.values() if it.takes_requests and it.route.role == role]

    async def wait_for_replicas(self, deadline: float) -> list[Replica]:
        """Those that can answer a caller. `deadline` is in the event loop's time."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                while not self.ready("decode") and not self.route.closed:
                    await self._changed.wait()
        if found := self.ready("decode"):
            return found
        name = self.route.name
        if self.route.closed:
            raise UnavailableError(f"{name} is not serving. {self.route.closed}", "endpoint_closed")
        raise UnavailableError(
            f"No replica of {name} was ready within {self.route.wait_seconds} s: "
            f"`aliquot endpoint show {name}` says what it waits for.",
            "no_replica",
        )

    @contextlib.contextmanager
    def serving(self) -> Iterator[None]:
        """Counts a request as demand, from before it waits for a replica until its last byte."""
        self.in_flight += 1
        self.traffic.most_in_flight = max(self.traffic.most_in_flight, self.in_flight)
        self._on_news()
        try:
            yield
        finally:
            self.in_flight -= 1
            self._on_news()

    def record(self, key_id: str, use: TokenUse) -> None:
        total = self.traffic.by_key.setdefault(key_id, TokenUse())
        for name, count in use:
            setattr(total, name, getattr(total, name) + count)

    def take_traffic(self) -> Traffic:
        taken, self.traffic = self.traffic, Traffic(most_in_flight=self.in_flight)
        return taken

    def _announce(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()
        self._on_news()


class Endpoints:
    def __init__(self, access: Access, pool: Pool) -> None:
        self.by_id: dict[str, Endpoint] = {}
        self.has_news = asyncio.Event()
        self._access, self._pool = access, pool

    def apply(self, news: Routes) -> None:
        told = {route.id for route in news.endpoints}
        for id_ in self.by_id.keys() - told if news.full else news.removed_endpoints:
            if gone := self.by_id.pop(id_, None):
                gone.close()
        for route in news.endpoints:
            if route.id not in self.by_id:
                self.by_id[route.id] = Endpoint(route, self._access, self._pool, self.has_news.set)
            self.by_id[route.id].follow(route)

    def close(self) -> None:
        for endpoint in self.by_id.values():
            endpoint.close()
