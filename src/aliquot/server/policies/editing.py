"""Setting and unsetting a policy's fields, and the node pool grants that follow from them."""

from typing import Any

from aliquot.model.api.policies import Limits
from aliquot.model.errors import ConflictError, ForbiddenError, InvalidError
from aliquot.model.ids import is_id
from aliquot.server.audit import log as audit
from aliquot.server.db.changes import EVERYONE, Kind
from aliquot.server.db.named import choose
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import NodePoolRow
from aliquot.server.policies.resolution import DEFAULTS
from aliquot.server.policies.tables import GLOBAL, SettingRow
from aliquot.server.tenancy.tree import PLATFORM, Target, label_of, target_of
from aliquot.server.web.caller import Caller


def update_policy(tx: Transaction, caller: Caller, target: Target | None, limits: Limits) -> None:
    """With no `target`, the global policy."""
    target_id = target.id if target else GLOBAL
    changes = limits.model_dump(exclude_unset=True)
    authorities = _authorities(caller, target)
    for field, value in changes.items():
        if value is not None:
            value = _checked(tx, caller, target, field, value)
        existing = tx.all(SettingRow, SettingRow.target_id == target_id, SettingRow.field == field)
        for row in existing:
            # What a higher admin has set stays, and is a ceiling on what a lower one sets.
            if row.set_by in authorities or _rank(row.set_by) > _rank(authorities[0]):
                tx.delete(row)
        if value is None and existing and all(row not in tx.db.deleted for row in existing):
            raise ForbiddenError(f"{field} was set by a higher admin, and only they can unset it.")
        tx.db.flush()
        for authority in authorities if value is not None else ():
            tx.add(SettingRow(target_id=target_id, field=field, set_by=authority, boxed=[value]))
    if "node_pools" in changes:
        _regrant_pools(tx)
    for_one_user = is_id(target_id, "usr") and "node_pools" not in changes
    tx.changed(Kind.RULES, target_id if for_one_user else EVERYONE)
    subject = target.audit_subject if target else (GLOBAL, GLOBAL, None, None)
    audit.record(tx, "policy.set", *subject, **changes)


def forget_tenant(tx: Transaction, tenant_id: str) -> None:
    for row in tx.all(
        SettingRow, (SettingRow.target_id == tenant_id) | (SettingRow.set_by == tenant_id)
    ):
        tx.delete(row)
    _regrant_pools(tx)
    tx.changed(Kind.RULES, EVERYONE)


def _authorities(caller: Caller, target: Target | None) -> list[str]:
    """In whose name the caller sets a policy of `target`."""
    if caller.is_platform_admin:
        return [PLATFORM]
    if target is None:
        raise ForbiddenError("Only a platform admin can change the global policy.")
    target.require_admin(caller)
    if caller.role == "organization_admin":
        return [caller.organization_id]
    return [id_ for id_ in target.group_ids if id_ in caller.administered_group_ids]


def _rank(id_: str) -> int:
    return [PLATFORM[:3], "org", "grp", "usr"].index(id_[:3])


def _checked(tx: Transaction, caller: Caller, target: Target | None, field: str, value: Any) -> Any:
    if field not in DEFAULTS and (target is None or target.level == "user"):
        raise InvalidError(f"{field} caps a sum over members: set it on a group or organization.")
    if field != "node_pools":
        return value
    if target is None:
        raise InvalidError("A node pool is granted to one tenant; one granted to none is open.")
    pools = [
        pool
        for pool in tx.peek_all(NodePoolRow)
        if caller.is_platform_admin or pool.granted_to in _lineage(target)
    ]
    return sorted({choose(NodePoolRow, pools, ref).id for ref in value})


def _regrant_pools(tx: Transaction) -> None:
    """A pool belongs to the highest tenant that the platform names it for, and those under it."""
    grants = tx.all(SettingRow, SettingRow.field == "node_pools", SettingRow.set_by == PLATFORM)
    for pool in tx.all(NodePoolRow):
        holders = sorted((row.target_id for row in grants if pool.id in row.value), key=_rank)
        if any(holders[0] not in _lineage(target_of(tx, holder)) for holder in holders):
            raise ConflictError(
                f"The node pool {pool.name} can be granted to one tenant only, but would be in "
                f"the policies of {' and '.join(label_of(tx, holder) for holder in holders)}.",
                "pool_granted",
            )
        pool.granted_to = holders[0] if holders else None


def _lineage(target: Target) -> set[str]:
    return {target.organization_id, *target.group_ids, target.id}
