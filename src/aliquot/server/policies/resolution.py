"""Each field resolves by itself: user, then group, organization, plan, global and the default."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, NamedTuple

from sqlalchemy import select

from aliquot.model.ids import is_id
from aliquot.server.catalog.references import is_allowed
from aliquot.server.db.transaction import Transaction, cached
from aliquot.server.fleet.tables import NodePoolRow
from aliquot.server.identity.tables import UserRow
from aliquot.server.policies.tables import GLOBAL, SettingRow
from aliquot.server.tenancy.tree import PLATFORM, target_of

UNLIMITED = "unlimited"
DEFAULT = "default"

DEFAULTS: dict[str, Any] = {
    "max_sessions": UNLIMITED,
    "max_vram_mib": UNLIMITED,
    "max_cores_percent": UNLIMITED,
    "max_cpu_milli": UNLIMITED,
    "max_memory_mib": UNLIMITED,
    "max_volume_mib": UNLIMITED,
    "max_runtime_seconds": UNLIMITED,
    "idle_timeout_seconds": 3600,
    "max_extensions": 3,
    "cpu_counts_as_activity": True,
    "max_priority": 0,
    "node_pools": [],
    "allowed_images": UNLIMITED,
    "public_apps": False,
}
"""The fields that are inherited. The others, `total_*`, cap the level they are set on."""


class Resolved(NamedTuple):
    field: str
    value: Any
    source: str = DEFAULT
    set_by: str | None = None
    clamped_from: Any = None


@dataclass(frozen=True)
class Rules:
    fields: dict[str, Resolved]
    totals: list[Resolved]
    usable_pools: frozenset[str | None]
    """None stands for the nodes in no pool."""

    def limit(self, field: str) -> int | None:
        value = self.fields[field].value
        return None if value == UNLIMITED else int(value)

    def total(self, scope_id: str, field: str) -> int | None:
        caps = (cap.value for cap in self.totals if (cap.source, cap.field) == (scope_id, field))
        return min((cap for cap in caps if cap != UNLIMITED), default=None)


RulesOf = Callable[[str, str, str], Rules]
"""By organization, group and user."""


def rules_for(tx: Transaction, user_id: str, group_id: str) -> Rules:
    return resolve(tx, (GLOBAL, target_of(tx, user_id).organization_id, group_id, user_id))


def rules_on(tx: Transaction, *fields: str) -> RulesOf:
    """For many users at once, rules that are right only in `fields`.

    Levels below the lowest that sets one of them are left out, so most users share one answer.
    """
    setters = _targets_setting(tx, fields)
    resolved = cache(partial(resolve, tx))

    def rules(organization_id: str, group_id: str, user_id: str) -> Rules:
        depth = 4 if user_id in setters else 3 if group_id in setters else 2
        return resolved((GLOBAL, organization_id, group_id, user_id)[:depth])

    return rules


@cached
def _targets_setting(tx: Transaction, fields: tuple[str, ...]) -> frozenset[str]:
    return frozenset(
        tx.db.scalars(select(SettingRow.target_id).where(SettingRow.field.in_(fields)))
    )


@cached
def resolve(tx: Transaction, chain: tuple[str, ...]) -> Rules:
    """`chain` runs from `GLOBAL` down to the level asked about."""
    authorities = [PLATFORM, *chain]
    # What the admin of one of a user's groups has set does not follow them into another.
    rows = [row for level in chain for row in _settings_of(tx, level) if row.set_by in authorities]
    rows.sort(key=lambda row: authorities.index(row.set_by))

    defaults = dict(DEFAULTS)
    if is_id(chain[-1], "usr") and tx.peek(UserRow, chain[-1]).role == "platform_admin":
        defaults["max_priority"] = UNLIMITED
    planned = _plan_of(tx, chain)
    levels = (GLOBAL, *{row.target_id for row in planned}, *chain[1:])
    fields = {
        field: _resolve_field(
            Resolved(field, default), levels, [r for r in (*planned, *rows) if r.field == field]
        )
        for field, default in defaults.items()
    }
    totals = [
        Resolved(row.field, row.value, row.target_id, row.set_by)
        for row in rows
        if row.field not in DEFAULTS
    ]
    overridden = {(cap.field, cap.source) for cap in totals if cap.set_by == PLATFORM}
    totals += [
        Resolved(row.field, row.value, chain[1], row.target_id)
        for row in planned
        if row.field not in DEFAULTS and (row.field, chain[1]) not in overridden
    ]
    pools = {
        pool.id
        for pool in tx.peek_all(NodePoolRow)
        if pool.granted_to is None
        or (pool.granted_to in chain and pool.id in fields["node_pools"].value)
    }
    return Rules(fields, totals, frozenset({None, *pools}))


def _plan_of(tx: Transaction, chain: tuple[str, ...]) -> list[SettingRow]:
    """An organization's plan is a level of its own, between it and the global policy."""
    if len(chain) == 1:
        return []
    contract = tx.hooks.contract(tx, chain[1])
    return [
        SettingRow(target_id=f"plan {contract.plan}", field=field, set_by=PLATFORM, boxed=[value])
        for field, value in contract.limits.items()
    ]


def _resolve_field(current: Resolved, chain: tuple[str, ...], rows: list[SettingRow]) -> Resolved:
    at_level: dict[str, Any] = {}
    for level in chain:
        for row in (row for row in rows if row.target_id == level):
            value = row.value
            if row.set_by != PLATFORM:
                value = _at_most(value, at_level.get(row.set_by, current.value))
            if current.source == level:  # a higher admin has set it on this same target
                value = _at_most(value, current.value)
            clamped_from = None if value == row.value else row.value
            current = Resolved(row.field, value, level, row.set_by, clamped_from)
        at_level[level] = current.value
    return current


def _at_most(value: Any, ceiling: Any) -> Any:
    if UNLIMITED in (value, ceiling):
        return value if ceiling == UNLIMITED else ceiling
    if isinstance(value, list):
        return [item for item in value if item in ceiling or is_allowed(item, ceiling)]
    return min(value, ceiling)


@cached
def _settings_of(tx: Transaction, target_id: str) -> list[SettingRow]:
    return tx.copies_with(SettingRow, target_id=target_id)
