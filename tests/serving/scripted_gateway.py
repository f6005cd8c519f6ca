"""A gateway that speaks the real protocol, and whose replicas are as ready and busy as told."""

import itertools

from aliquot.model.clock import SECOND
from aliquot.model.serving import SERVING_PATH, ReplicaHealth, ServingReport, Traffic


class ScriptedGateway:
    def __init__(self, world, stream="one"):
        self._world, self._stream, self._sequence = world, stream, itertools.count(1)
        self.is_ready = lambda run: True
        self.busy = set()
        """Runs that have a request in flight."""
        self.demand = 0

    def route(self):
        (route,) = self._world.cluster.routes().endpoints
        return route

    def next_report(self, **traffic):
        routes = self._world.cluster.routes().endpoints
        replicas = [replica for route in routes for replica in route.replicas]
        health = ReplicaHealth(
            ready={it.run_id: self.is_ready(it.run_id) for it in replicas},
            drained=[it.run_id for it in replicas if it.draining and it.run_id not in self.busy],
            in_flight=dict.fromkeys(self.busy, 1),
        )
        return ServingReport(
            stream=self._stream,
            sequence=next(self._sequence),
            health=health,
            traffic={route.id: Traffic(most_in_flight=self.demand, **traffic) for route in routes},
        )

    def send(self, report):
        key, body = self._world.cluster.gateway_key, report.model_dump(mode="json")
        reply = self._world.request("POST", SERVING_PATH, key, json=body)
        assert reply.is_success, reply.text

    def round(self):
        self._world.settle()
        self.send(self.next_report())
        self._world.settle()

    def settle(self, each=lambda: None):
        for _ in range(20):
            before = self._world.cluster.routes().endpoints
            self.round()
            self.round()
            each()
            if self._world.cluster.routes().endpoints == before:
                return
        raise AssertionError("The endpoints never came to rest.")

    def advance(self, ms, every=20 * SECOND):
        """It reports just before each of the server's own looks, so its word is always fresh."""
        self._world.settle()
        for passed in range(0, ms, every):
            self._world.now += min(every, ms - passed) - 1
            self.send(self.next_report())
            self._world.advance(1)
            self.round()
        self.settle()
