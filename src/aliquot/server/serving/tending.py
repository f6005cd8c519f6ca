"""Moving an endpoint's replicas towards what is wanted, without dropping a request.

A replica that is to go first drains: gateways send it nothing new, and say when it is empty.
"""

from collections.abc import Sequence

from aliquot.model.clock import MINUTE, SECOND
from aliquot.model.errors import AliquotError
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity.tables import UserRow
from aliquot.server.serving import autoscaling, health, plans, replicas
from aliquot.server.serving.replicas import Replica, touch
from aliquot.server.serving.sightings import sightings_in
from aliquot.server.serving.tables import (
    DECODE,
    DELETED,
    PAUSED,
    PREFILL,
    SERVING,
    STORE,
    EndpointRow,
)
from aliquot.server.sessions import control
from aliquot.server.sessions.tables import QUEUED, RUNNING

MAX_DRAIN_MS = 15 * MINUTE
MAKE_ROOM_AFTER_MS = 10 * SECOND


def tend(tx: Transaction, endpoints: Sequence[EndpointRow]) -> None:
    found = replicas.replicas_of(tx, endpoints) if endpoints else {}
    for endpoint in endpoints:
        _Round(tx, endpoint, found[endpoint.id]).run()


def tend_all(tx: Transaction) -> None:
    tend(tx, tx.all(EndpointRow, EndpointRow.live.is_(True)))


def wanted_by_role(endpoint: EndpointRow, plan: plans.Plan) -> dict[str, int]:
    count = endpoint.wanted if endpoint.want == SERVING else 0
    return {
        STORE: int(bool(count and plan.engine.store)),
        PREFILL: endpoint.scaling.prefill_replicas if count and plan.is_split else 0,
        DECODE: count,
    }


class _Round:
    def __init__(self, tx: Transaction, endpoint: EndpointRow, found: list[Replica]) -> None:
        self._tx, self._endpoint = tx, endpoint
        self._seen = sightings_in(tx, endpoint.cluster_id)
        self._all = [it for it in found if health.review(tx, endpoint, it, self._seen)]
        health.fail_update_without_room(tx, endpoint, self._all)
        health.give_up_if_hopeless(tx, endpoint)
        self._plan = plans.unseal(tx, endpoint.sealed_plan)
        stores = [it for it in self._staying(STORE) if it.is_ready and self._is_current(it)]
        self._store = stores[0].run if stores else None

    def run(self) -> None:
        tx, endpoint = self._tx, self._endpoint
        staying = [it for it in self._all if not it.is_leaving]
        health.forgive_if_steady(tx, endpoint, staying)
        if endpoint.want == SERVING and tx.peek(UserRow, endpoint.owner_id).disabled:
            endpoint.want = PAUSED
            touch(tx, endpoint)
        if endpoint.want == SERVING:
            is_proven = endpoint.sealed_plan == endpoint.sealed_proven_plan
            is_loading = any(it.session.state != QUEUED and not it.is_ready for it in staying)
            autoscaling.scale(
                tx, endpoint, self._seen.demand(endpoint.id), is_loading or not is_proven
            )
        wanted = wanted_by_role(endpoint, self._plan)
        # Asleep it tries nothing, so an old refusal would turn away the caller who wakes it.
        if endpoint.refusal and not wanted[DECODE]:
            endpoint.refusal = None
            touch(tx, endpoint)
        working = {it.row.role for it in staying if it.is_ready and self._is_current(it)}
        if wanted[DECODE] and all(role in working for role, count in wanted.items() if count):
            endpoint.sealed_proven_plan = endpoint.sealed_plan
        if endpoint.refusal and not wanted[DECODE]:  # the request that wakes it gets a new try
            endpoint.refusal = None
            touch(tx, endpoint)
        for role, count in wanted.items():
            self._converge(role, count)
        for replica in self._all:
            self._stop_if_drained(replica)
        if endpoint.want == DELETED and not self._all:
            endpoint.live = False
            touch(tx, endpoint)

    def _staying(self, role: str) -> list[Replica]:
        return [it for it in self._all if it.row.role == role and not it.is_leaving]

    def _is_current(self, replica: Replica) -> bool:
        row, session, _ = replica
        # One near its runtime cap is replaced ahead of time, since the cap would not let it drain.
        if row.revision != self._plan.revision or "runtime_cap" in session.warnings:
            return False
        return row.role == STORE or not self._store or row.store_run_id == self._store.id

    def _converge(self, role: str, count: int) -> None:
        def worth(replica: Replica) -> tuple[bool, bool, int]:
            in_flight = self._seen.in_flight(replica.session.run_id or "")
            return replica.is_ready, replica.is_running, in_flight

        staying = sorted(self._staying(role), key=worth, reverse=True)
        current = [it for it in staying if self._is_current(it)]
        old = [it for it in staying if not self._is_current(it)]
        stand_ins = min(
            sum(it.is_ready for it in old), max(0, count - sum(it.is_ready for it in current))
        )
        is_whole = sum(it.is_ready for it in staying) >= count
        if stand_ins and is_whole and self._lacks_room(role, current):
            stand_ins -= 1
        for replica in (*current[count:], *old[stand_ins:]):
            replica.row.draining_since = self._tx.now
            touch(self._tx, self._endpoint)
        surge = max(1, count // 4)
        self._start(role, min(count, count + surge - stand_ins) - len(current))

    def _lacks_room(self, role: str, current: list[Replica]) -> bool:
        """Whether an old replica must go before its successor can start."""
        long_ago = self._tx.now - MAKE_ROOM_AFTER_MS
        waits = any(
            it.session.state == QUEUED and it.session.queued_at <= long_ago for it in current
        )
        on_the_way = (it for it in self._all if it.row.role == role and it.session.state != QUEUED)
        return waits and all(it.is_ready and not it.is_leaving for it in on_the_way)

    def _start(self, role: str, count: int) -> None:
        tx, endpoint = self._tx, self._endpoint
        needs_store = role != STORE and self._plan.engine.store
        if count <= 0 or tx.now < endpoint.retry_at or (needs_store and not self._store):
            return
        refusal = None
        try:
            for _ in range(count):
                replicas.add(tx, endpoint, self._plan, role, self._store if needs_store else None)
        except AliquotError as error:
            refusal = error.message
        if refusal != endpoint.refusal:
            endpoint.refusal = refusal
            touch(tx, endpoint)

    def _stop_if_drained(self, replica: Replica) -> None:
        row, session, run = replica
        if row.draining_since is None or session.want != RUNNING:
            return
        if row.role == STORE:
            is_busy = any(run and it.row.store_run_id == run.id and it.run for it in self._all)
        else:
            is_busy = run is not None and not self._seen.is_drained(run.id)
        has_served = run is not None and row.ready_run_id == run.id
        if not (is_busy and has_served) or self._tx.now - row.draining_since >= MAX_DRAIN_MS:
            control.stop(self._tx, session, *self._why_it_goes(replica))

    def _why_it_goes(self, replica: Replica) -> tuple[str, str]:
        name, want = self._endpoint.name, self._endpoint.want
        if want != SERVING:
            return "stopped", f"Stopped because the endpoint {name} is {want}."
        if self._is_current(replica):
            return "scaled_down", f"Stopped because {name} needs fewer replicas."
        return "replaced", f"Replaced by another replica of {name}."
