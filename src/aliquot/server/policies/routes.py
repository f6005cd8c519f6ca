from typing import Any

from sqlalchemy import or_, select

from aliquot.model.api.common import Page, Ref
from aliquot.model.api.policies import EffectivePolicy, Limits, Policy, Setting
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import NodePoolRow
from aliquot.server.policies import editing
from aliquot.server.policies.resolution import Resolved, resolve
from aliquot.server.policies.tables import GLOBAL, SettingRow
from aliquot.server.tenancy.tables import GroupRow, MembershipRow, OrganizationRow
from aliquot.server.tenancy.tree import Target, find_target, group_for, label_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("policies")

_FIELD_ORDER = list(Limits.model_fields)


@router.get("/policies", Permission.OVERSEE)
def list_policies(tx: Transaction, caller: Caller, paging: Paging) -> Page[Policy]:
    """Every policy that sets something, among those that the caller administers."""
    groups = select(GroupRow.id).where(
        caller.administered_rows(GroupRow.organization_id, GroupRow.id)
    )
    owners = (
        groups,
        select(MembershipRow.user_id).where(MembershipRow.group_id.in_(groups)),
        select(OrganizationRow.id).where(
            caller.administered_rows(OrganizationRow.id, OrganizationRow.id)
        ),
    )
    visible = or_(SettingRow.target_id == GLOBAL, *(SettingRow.target_id.in_(o) for o in owners))
    query = select(SettingRow.target_id).where(visible).distinct()
    return paging.page(tx, query, _policy, SettingRow.target_id)


@router.get("/policy", Permission.VIEW)
def get_policy(tx: Transaction, caller: Caller, target: Ref) -> Policy:
    """What is set on `global`, `ORG`, `ORG/GROUP` or a user itself."""
    found = _target(tx, caller, target)
    return _policy(tx, found.id if found else GLOBAL)


@router.patch("/policy", Permission.MANAGE_POLICIES)
def update_policy(tx: Transaction, caller: Caller, target: Ref, body: Limits) -> Policy:
    """A tenant's admin can set any value, but it counts only up to what their own level has."""
    found = _target(tx, caller, target)
    editing.update_policy(tx, caller, found, body)
    return _policy(tx, found.id if found else GLOBAL)


@router.get("/policy/effective", Permission.VIEW)
def get_effective_policy(
    tx: Transaction, caller: Caller, target: Ref | None = None, group: Ref | None = None
) -> EffectivePolicy:
    """For a user, as it applies to sessions in `group` (by default their first)."""
    found = _target(tx, caller, target or caller.user_id)
    team = group_for(tx, caller, found, group) if found and found.level == "user" else None
    chain = [GLOBAL]
    if found:
        chain += dict.fromkeys([found.organization_id, (team or found).id, found.id])
    rules = resolve(tx, tuple(chain))
    return EffectivePolicy(
        target=found.label if found else GLOBAL,
        group=team.label if team else None,
        settings=_settings(tx, [*rules.fields.values(), *rules.totals]),
    )


def _target(tx: Transaction, caller: Caller, ref: str) -> Target | None:
    return None if ref.lower() == GLOBAL else find_target(tx, caller, ref)


def _policy(tx: Transaction, target_id: str) -> Policy:
    rows = tx.all(SettingRow, SettingRow.target_id == target_id)
    settings = [Resolved(row.field, row.value, target_id, row.set_by) for row in rows]
    return Policy(target=label_of(tx, target_id), settings=_settings(tx, settings))


def _settings(tx: Transaction, resolved: list[Resolved]) -> list[Setting]:
    def shown(field: str, value: Any) -> Any:
        if field == "node_pools" and value is not None:
            return sorted(pool.name for pool in tx.peek_all(NodePoolRow) if pool.id in value)
        return value

    return [
        Setting(
            field=item.field,
            value=shown(item.field, item.value),
            source=label_of(tx, item.source),
            set_by=item.set_by and label_of(tx, item.set_by),
            clamped_from=shown(item.field, item.clamped_from),
        )
        for item in sorted(resolved, key=lambda item: _FIELD_ORDER.index(item.field))
    ]
