"""A policy's limits as quotas, and what live runs count for against them."""

from collections.abc import Callable, Sequence
from typing import Literal

from aliquot.model.quantities import cores_from_percent, format_cores, format_cpu, format_size
from aliquot.scheduler.values import Amounts, Quota, Tenant
from aliquot.server.db.transaction import Transaction, cached
from aliquot.server.policies.resolution import rules_for
from aliquot.server.sessions.tables import TallyRow
from aliquot.server.tenancy.tree import target_of

# Admins read why a session waits too, but only its owner reads a refusal.
_OWNER = "its owner"

_POLICY_FIELDS = ("sessions", "vram_mib", "cores_percent", "cpu_milli", "memory_mib")

_SHOW: dict[str, Callable[[int], str]] = {
    "sessions": lambda count: f"{count} session{'s' * (count != 1)}",
    "vram_mib": lambda mib: f"{format_size(mib)} of VRAM",
    "cores": lambda cores: f"{format_cores(cores)} of a card's cores",
    "cpu_milli": format_cpu,
    "memory_mib": lambda mib: f"{format_size(mib)} of memory",
}


@cached
def quotas_for(tx: Transaction, user_id: str, group_id: str) -> tuple[Quota, ...]:
    rules, group = rules_for(tx, user_id, group_id), target_of(tx, group_id)
    limits = {(user_id, _OWNER): [rules.limit(f"max_{field}") for field in _POLICY_FIELDS]}
    for tenant in (group, target_of(tx, group.organization_id)):
        limits[tenant.id, f"{tenant.level} {tenant.label}"] = [
            rules.total(tenant.id, f"total_{field}") for field in _POLICY_FIELDS
        ]
    return tuple(
        Quota(scope, label, sessions, vram, percent and cores_from_percent(percent), cpu, memory)
        for (scope, label), (sessions, vram, percent, cpu, memory) in limits.items()
        if any(limit is not None for limit in (sessions, vram, percent, cpu, memory))
    )


def excess(quota: Quota, wanted: Amounts, used: Sequence[int] = Amounts()) -> str | None:
    """How `wanted`, on top of `used`, would pass the quota."""
    for field, more, already in zip(Amounts._fields, wanted, used, strict=True):
        limit = getattr(quota, field)
        if limit is not None and more and more + already > limit:
            show, whom = _SHOW[field], "you" if quota.label == _OWNER else quota.label
            return f"It needs {show(more)}, but policy allows {whom} {show(limit)}."
    return None


def tally_of(tx: Transaction, scope_id: str) -> TallyRow:
    return tx.find(TallyRow, scope_id) or tx.add(TallyRow(id=scope_id, **Amounts()._asdict()))


def count_run(tx: Transaction, tenant: Tenant, amounts: Amounts, sign: Literal[1, -1]) -> None:
    for scope_id in tenant:
        tally = tally_of(tx, scope_id)
        for field, amount in zip(Amounts._fields, amounts, strict=True):
            setattr(tally, field, getattr(tally, field) + sign * amount)
