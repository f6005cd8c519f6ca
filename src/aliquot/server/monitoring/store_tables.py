"""The tables of the metrics store, which is an `Annex`."""

from typing import NamedTuple

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    event,
    insert,
)

from aliquot.model.clock import DAY, HOUR, MINUTE, SECOND
from aliquot.server.db.planning import describe_indexes


class Tier(NamedTuple):
    step: int
    kept: int

    def floor(self, at: int) -> int:
        return at - at % self.step


TIERS = (
    Tier(10 * SECOND, HOUR),
    Tier(MINUTE, 6 * HOUR),
    Tier(10 * MINUTE, 2 * DAY),
    Tier(HOUR, 31 * DAY),
    Tier(DAY, 400 * DAY),
)
"""Samples go into the first, and each of the others is rolled up from the one before."""

TICKS = "ticks"
"""A metric with one slot, which counts the samples that were taken."""

metadata = MetaData()

head = Table(
    "metric_head",
    metadata,
    Column("sampled_at", BigInteger, nullable=False),
    Column("pace", BigInteger, nullable=False),
)
"""One row, which a sampler locks."""

inbox = Table(
    "metric_inbox",
    metadata,
    Column("cluster_id", Text, primary_key=True),
    Column("received_at", BigInteger, nullable=False),
    Column("readings", LargeBinary, nullable=False),
)
"""What each operator sent last, to whichever replica."""

subjects = Table(
    "metric_subjects",
    metadata,
    Column("slot", Integer, primary_key=True, autoincrement=False),
    Column("kind", Text, primary_key=True),
    Column("since", BigInteger, primary_key=True, autoincrement=False),
    Column("until", BigInteger),
    Column("labels", JSON, nullable=False),
    Column("id", Text),
    Column("organization_id", Text),
    Column("group_id", Text),
    Column("user_id", Text),
    Index("ix_metric_subjects_until", "kind", "until"),
    Index("ix_metric_subjects_id", "id"),
    Index("ix_metric_subjects_user", "user_id", "kind"),
    Index("ix_metric_subjects_group", "group_id", "kind"),
    Index("ix_metric_subjects_organization", "organization_id", "kind"),
)
"""Whose figures a column of the frames holds, and when."""

frames = Table(
    "metric_frames",
    metadata,
    Column("step", Integer, primary_key=True, autoincrement=False),
    Column("at", BigInteger, primary_key=True, autoincrement=False),
    Column("metric", Text, primary_key=True),
    Column("shard", Integer, primary_key=True, autoincrement=False),
    Column("data", LargeBinary, nullable=False),
)

event.listen(
    head,
    "after_create",
    lambda _table, connection, **_: connection.execute(
        insert(head).values(sampled_at=0, pace=TIERS[0].step)
    ),
)
event.listen(
    metadata, "after_create", lambda made, connection, **_: describe_indexes(connection, made)
)
