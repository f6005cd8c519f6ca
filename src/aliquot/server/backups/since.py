"""What has happened since a backup, as far as the database that it replaces can tell."""

from contextlib import closing
from dataclasses import dataclass
from typing import Any

from sqlalchemy import URL, func, select
from sqlalchemy.exc import DBAPIError

from aliquot.server.billing.tables import InvoiceRow, SkippedNumbersRow
from aliquot.server.db.changes import Head
from aliquot.server.db.engines import open_engines
from aliquot.server.fleet.tables import ClusterRow
from aliquot.server.identity.tables import UserRow
from aliquot.server.jobs.tables import ArrayRow, ScheduleRow
from aliquot.server.sessions.tables import QUEUED, RunRow, SessionRow
from aliquot.server.storage.tables import VolumeRow

_PAIRS: dict[str, Any] = {
    "runs": select(RunRow.id, RunRow.seen).where(RunRow.live, ~RunRow.restored),
    "queued": select(SessionRow.id, SessionRow.runs).where(SessionRow.state == QUEUED),
    "arrays": select(ArrayRow.id, ArrayRow.made).where(ArrayRow.ended_at.is_(None)),
    "schedules": select(ScheduleRow.id, ScheduleRow.next_at),
    "deletions": select(VolumeRow.id, VolumeRow.deleted_at).where(~VolumeRow.spared),
    "volumes": select(VolumeRow.id, VolumeRow.name + func.coalesce(" of " + UserRow.email, ""))
    .outerjoin(UserRow, UserRow.id == VolumeRow.owner_id)
    .where(VolumeRow.source.is_(None), ~VolumeRow.purging),
    "clusters": select(ClusterRow.id, ClusterRow.operator_digest),
    "issued": select(InvoiceRow.kind, func.max(InvoiceRow.serial)).group_by(InvoiceRow.kind),
    "skipped": select(SkippedNumbersRow.kind, func.max(SkippedNumbersRow.last)).group_by(
        SkippedNumbersRow.kind
    ),
}


@dataclass(frozen=True)
class Since:
    """Each field holds the latest value of one column, by id or kind."""

    runs: dict[str, bool]
    queued: dict[str, int]
    arrays: dict[str, int]
    schedules: dict[str, int | None]
    deletions: dict[str, int | None]
    volumes: dict[str, str]
    """`NAME of EMAIL`."""
    clusters: dict[str, str | None]
    issued: dict[str, int]
    skipped: dict[str, int]


def read_since(url: URL, key_fingerprint: str) -> Since | None:
    """None if that database is empty, damaged or another installation's."""
    try:
        with closing(open_engines(url, "restore")) as engines, engines.reader.begin() as reader:
            if reader.scalar(select(Head.key_fingerprint)) != key_fingerprint:
                return None
            return Since(**{name: dict(reader.execute(q).all()) for name, q in _PAIRS.items()})
    except DBAPIError:
        return None
