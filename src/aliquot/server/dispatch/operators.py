"""The server's side of the sync with operators."""

from functools import partial
from typing import Annotated

from fastapi import Query
from sqlalchemy import bindparam, select

from aliquot.model import sync
from aliquot.model.sync import Desired, DesiredVolume, Join, Joined, Measure, Receipt, Report
from aliquot.server.db.changes import Kind
from aliquot.server.db.database import Database
from aliquot.server.db.transaction import Transaction, chunks
from aliquot.server.fleet import clusters, strays
from aliquot.server.fleet.inventory import store_inventory
from aliquot.server.fleet.tables import ContactRow
from aliquot.server.sessions import meter, outcomes
from aliquot.server.sessions.runs import desired_run
from aliquot.server.sessions.tables import RunRow, SessionRow
from aliquot.server.storage import volumes
from aliquot.server.storage.pools import ensure_first_pool
from aliquot.server.storage.tables import StoragePoolRow, VolumeRow
from aliquot.server.web.routing import Router, long_poll, read, write

router = Router("sync", prefix="")

Wait = Annotated[float, Query(ge=0, le=sync.MAX_WAIT_SECONDS)]

MEASURES_AT_ONCE = 250

_RUNS = select(RunRow, SessionRow.sealed_env, SessionRow.program).join(
    SessionRow, SessionRow.id == RunRow.session_id
)
_UNCONFIRMED_RUNS = _RUNS.where(
    RunRow.confirmed.is_(False), RunRow.cluster_id == bindparam("cluster")
)
_RUNS_BY_ID = _RUNS.where(RunRow.id.in_(bindparam("ids", expanding=True)))


@router.post(sync.JOIN_PATH, None)
def join(tx: Transaction, body: Join) -> Joined:
    cluster = clusters.join(tx, body)
    return Joined(cluster_id=cluster.id, cluster_name=cluster.name)


@router.post(sync.REPORT_PATH, None)
async def store_report(database: Database, token: str, body: Report) -> Receipt:
    """A long heartbeat is stored in parts, and other writers have their turns in between."""
    receipt, arrived_at = await write(database, lambda tx: (_store(tx, token, body), tx.now))
    for start in range(MEASURES_AT_ONCE, len(body.measures or ()), MEASURES_AT_ONCE):
        store_part = partial(_store_part, token=token, report=body, start=start, at=arrived_at)
        if not (receipt.stored and await write(database, store_part)):
            break
    return receipt


def _store(tx: Transaction, token: str, report: Report) -> Receipt:
    cluster = clusters.operators_cluster(tx, token)
    contact = clusters.follow_stream(tx, cluster, report)
    if contact:
        store_inventory(tx, cluster, report)
        if report.facts:
            ensure_first_pool(tx, cluster, report.facts.storage_classes)
        volumes.store_reports(tx, cluster.id, report.volumes)
        if report.stray_volumes is not None:
            volumes.store_strays(tx, cluster.id, report.stray_volumes)
        outcomes.store_reports(tx, cluster.id, report.runs, report.full)
        if report.measures is not None:
            _store_measures(tx, contact, report.measures, 0, tx.now)
    return Receipt(stored=contact is not None, epoch=tx.head.epoch, position=tx.position)


def _store_part(tx: Transaction, token: str, report: Report, start: int, at: int) -> bool:
    """False if a newer report has come meanwhile."""
    contact = tx.get(ContactRow, clusters.operators_cluster(tx, token).id)
    if (contact.stream, contact.sequence) != (report.stream, report.sequence):
        return False
    _store_measures(tx, contact, report.measures or [], start, at)
    return True


def _store_measures(
    tx: Transaction, contact: ContactRow, measures: list[Measure], start: int, arrived_at: int
) -> None:
    end = start + MEASURES_AT_ONCE
    if end >= len(measures):
        contact.measured_at = arrived_at
        if measures:
            tx.changed(Kind.USAGE, contact.cluster_id)
    meter.store_measures(tx, contact.cluster_id, measures[start:end])


@router.get(sync.DESIRED_PATH, None)
async def get_desired(
    database: Database,
    token: str,
    epoch: str | None = None,
    position: int | None = None,
    wait: Wait = 0,
) -> Desired:
    cluster = await read(database, lambda tx: clusters.operators_cluster(tx, token))
    return await long_poll(
        database,
        [(Kind.RUN, cluster.id), (Kind.VOLUME, cluster.id)],
        wait,
        lambda tx: desired_after(tx, token, epoch, position),
        lambda seen: bool(
            seen.full or seen.runs or seen.volumes or seen.settled_runs or seen.strays_to_stop
        ),
    )


def desired_after(tx: Transaction, token: str, epoch: str | None, position: int | None) -> Desired:
    cluster_id = clusters.operators_cluster(tx, token).id
    changes = tx.changes_after(epoch, position)
    if changes is None:
        runs = tx.db.execute(_UNCONFIRMED_RUNS, {"cluster": cluster_id}).all()
        stored = list(tx.all(VolumeRow, VolumeRow.cluster_id == cluster_id))
        to_stop = strays.runs_to_stop(tx, cluster_id)
    else:
        ours = [change for change in changes if change.cluster_id == cluster_id]
        run_ids = [change.key for change in ours if change.kind == Kind.RUN]
        runs = [row for ids in chunks(run_ids) for row in tx.db.execute(_RUNS_BY_ID, {"ids": ids})]
        stored = list(tx.load(VolumeRow, [c.key for c in ours if c.kind == Kind.VOLUME]).values())
        unknown = set(run_ids) - {run.id for run, *_ in runs}
        to_stop = sorted(unknown & {*strays.runs_to_stop(tx, cluster_id)}) if unknown else []
    return Desired(
        epoch=tx.head.epoch,
        position=tx.head.position,
        full=changes is None,
        runs=[
            desired_run(tx, run, env, program) for run, env, program in runs if not run.confirmed
        ],
        settled_runs=[run.id for run, *_ in runs if run.confirmed],
        strays_to_stop=to_stop,
        volumes=[
            DesiredVolume(
                id=volume.id,
                organization_id=volume.organization_id,
                want="deleted" if volume.purging else "present",
                size_mib=volume.size_mib,
                storage_class=tx.peek(StoragePoolRow, volume.pool_id).storage_class,
                shared=volume.group_id is not None,
                source=volume.source,
            )
            for volume in stored
        ],
    )
