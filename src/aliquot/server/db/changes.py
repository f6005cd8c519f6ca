"""The change log. Followers read it by position, then read the named objects afresh."""

from enum import StrEnum
from typing import NamedTuple

from sqlalchemy.orm import Mapped, mapped_column

from aliquot.server.db.base import Base

EVERYONE = ""


class Kind(StrEnum):
    SESSION = "session"
    RUN = "run"
    """What is wanted of a run."""
    VOLUME = "volume"
    NODE = "node"
    CLUSTER = "cluster"
    WALLET = "wallet"
    RULES = "rules"
    """What a user, or `EVERYONE`, may ask for and what it costs."""
    FLEET = "fleet"
    """Something that all nodes depend on: a node pool or an offering."""
    ACCESS = "access"
    """A user or key was revoked or restored."""
    USAGE = "usage"
    """A cluster has measured its runs."""
    JOB = "job"
    """A back-off, dependency, array or schedule may have something due."""
    INBOX = "inbox"
    """A user has a new notice, or has read one."""
    OUTBOX = "outbox"
    """There is something to send."""
    ALERT = "alert"
    """An alert, a rule or a silence."""
    ENDPOINT = "endpoint"
    """With its cluster, if gateways have to hear of it."""
    AUDIT = "audit"
    """Something was audited, in a transaction that had changed nothing else."""


class Change(NamedTuple):
    kind: str
    key: str
    cluster_id: str | None = None


class Head(Base):
    """The single row that every transaction reads first, and every writer locks."""

    __tablename__ = "head"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    epoch: Mapped[str]
    """Positions of different epochs cannot be compared."""
    position: Mapped[int]
    pruned_to: Mapped[int]
    settled_version: Mapped[int]
    key_fingerprint: Mapped[str]


class ChangeRow(Base):
    __tablename__ = "changes"

    position: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    kind: Mapped[str]
    key: Mapped[str]
    cluster_id: Mapped[str | None]
