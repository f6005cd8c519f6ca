"""What a cluster's gateways have lately seen, taken together."""

from dataclasses import dataclass

from aliquot.model.clock import SECOND
from aliquot.model.serving import REPORT_EVERY_SECONDS
from aliquot.server.db.transaction import Transaction
from aliquot.server.serving.tables import GatewayRow, Sighting

FRESH_MS = 6 * REPORT_EVERY_SECONDS * SECOND


@dataclass(frozen=True)
class Sightings:
    """With none, nothing is known: no replica is idle, drained or unready."""

    each: list[Sighting]

    def demand(self, endpoint_id: str) -> int | None:
        return sum(it.demand.get(endpoint_id, 0) for it in self.each) if self.each else None

    def is_ready(self, run_id: str) -> bool | None:
        said = [it.health.ready[run_id] for it in self.each if run_id in it.health.ready]
        return any(said) if said else None

    def is_drained(self, run_id: str) -> bool:
        return bool(self.each) and all(run_id in it.health.drained for it in self.each)

    def in_flight(self, run_id: str) -> int:
        return sum(it.health.in_flight.get(run_id, 0) for it in self.each)


def sightings_in(tx: Transaction, cluster_id: str) -> Sightings:
    key = (Sightings, cluster_id)
    if key not in tx.memo:
        fresh = (GatewayRow.cluster_id == cluster_id, GatewayRow.at > tx.now - FRESH_MS)
        tx.memo[key] = Sightings(
            [row.sighting for row in tx.all(GatewayRow, *fresh) if row.sighting]
        )
    found: Sightings = tx.memo[key]
    return found
