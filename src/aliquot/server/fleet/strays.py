"""Runs and volumes that a cluster has and the server does not know, as after a restore."""

from collections.abc import Sequence

from sqlalchemy import func, select

from aliquot.model.sync import FoundVolume, RunReport
from aliquot.server.audit import log as audit
from aliquot.server.db.changes import Kind
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import StrayRow

RUN = "run"
VOLUME = "volume"

_WHOSE = ("session_id", "session_name", "user_name")
_MAX_NAME = 200


def store_runs(
    tx: Transaction, cluster_id: str, reports: Sequence[RunReport], complete: bool
) -> None:
    if not (reports or complete):
        return
    alive = {report.id: report for report in reports if report.state != "ended"}
    reported = {report.id for report in reports}
    for row in _of(tx, cluster_id, RUN):
        if alive.pop(row.id, None) is None and (complete or row.id in reported):
            forget(tx, row)
    for report in alive.values():
        nodes = sorted({member.node[:_MAX_NAME] for member in report.holds})
        whose = {field: _shortened(getattr(report, field)) for field in _WHOSE}
        _add(tx, cluster_id, RUN, report.id, nodes=nodes, **whose)


def store_volumes(tx: Transaction, cluster_id: str, volumes: Sequence[FoundVolume]) -> None:
    """These are all that it has."""
    found = {volume.id: volume for volume in volumes}
    for row in _of(tx, cluster_id, VOLUME):
        if found.pop(row.id, None) is None:
            forget(tx, row)
    for volume in found.values():
        _add(tx, cluster_id, VOLUME, volume.id, nodes=[], volume=volume)


def stop_run(tx: Transaction, row: StrayRow) -> None:
    row.stopping = True
    tx.changed(Kind.RUN, row.id, row.cluster_id)
    tx.changed(Kind.CLUSTER, row.cluster_id)
    audit.record(tx, "stray.stop", row.session_name or row.id, row.id, user=row.user_name)


def runs_to_stop(tx: Transaction, cluster_id: str) -> list[str]:
    return sorted(row.id for row in _of(tx, cluster_id, RUN) if row.stopping)


def has_runs(tx: Transaction, cluster_id: str) -> bool:
    return bool(_of(tx, cluster_id, RUN))


def count(tx: Transaction, cluster_id: str) -> int:
    return tx.db.scalar(select(func.count()).where(StrayRow.cluster_id == cluster_id)) or 0


def forget(tx: Transaction, row: StrayRow) -> None:
    tx.delete(row)
    tx.changed(Kind.CLUSTER, row.cluster_id)


def _of(tx: Transaction, cluster_id: str, kind: str) -> Sequence[StrayRow]:
    return tx.all(StrayRow, StrayRow.cluster_id == cluster_id, StrayRow.kind == kind)


def _add(tx: Transaction, cluster_id: str, kind: str, id_: str, **fields: object) -> None:
    row = StrayRow(cluster_id=cluster_id, kind=kind, id=id_, found_at=tx.now, **fields)
    row.stopping = False
    tx.add(row)
    audit.record(tx, "stray.find", row.session_name or id_, id_, kind=kind, user=row.user_name)
    tx.changed(Kind.CLUSTER, cluster_id)


def _shortened(name: str | None) -> str | None:
    return name and name[:_MAX_NAME]
