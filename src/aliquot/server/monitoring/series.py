"""What a subject declares to have figures of its own recorded, kept and plotted."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from aliquot.model.api.monitoring import Combine, Unit
from aliquot.server.db.transaction import Transaction
from aliquot.server.tenancy.tree import label_of, target_of

Labels = Mapping[str, str]


@dataclass(frozen=True)
class Metric:
    name: str
    title: str
    unit: Unit
    combine: Combine
    """How several subjects make one line, unless a query says otherwise."""
    description: str


@dataclass(frozen=True)
class Family:
    """One kind of subject, such as a card, and what is measured of each."""

    kind: str
    labels: Sequence[str]
    """Those that people group and filter by. A subject may also have `LABEL_id` for each."""
    metrics: Sequence[Metric]
    for_tenants: bool = False
    """Its subjects carry `tenant_labels`, which decide who sees them. Else only platform admins."""
    is_brief: bool = False
    """Its subjects come and go: a sum counts each only while it lasted, and no days are kept."""


class Rate(NamedTuple):
    """A running total. What is recorded is its growth in a second."""

    total: float


class Ratio(NamedTuple):
    """Two running totals. What is recorded is the growth of one over that of the other."""

    part: float
    whole: float


class Reading(NamedTuple):
    kind: str
    labels: Labels
    """They tell the subject from all others, and come in the same order each time."""
    values: Mapping[str, float | Rate | Ratio | None]
    """By metric. None, like a missing name, is a gap."""


@dataclass(frozen=True)
class Source:
    families: Sequence[Family]
    collect: Callable[[Transaction], Iterable[Reading]]
    """Called on the leader at each sample, in a transaction that only reads."""


def tenant_labels(tx: Transaction, tenant_id: str) -> dict[str, str]:
    """A group's subject is seen by its members, and by their admins."""
    tenant = target_of(tx, tenant_id)
    labels = {
        "organization": label_of(tx, tenant.organization_id),
        "organization_id": tenant.organization_id,
    }
    if tenant.level == "group":
        labels |= {"group": tenant.label, "group_id": tenant.id}
    return labels


def user_labels(user_id: str, email: str) -> dict[str, str]:
    """Added to `tenant_labels`, they hide a subject from the group's other members."""
    return {"user": email, "user_id": user_id}
