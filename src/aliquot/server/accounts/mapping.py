"""Groups and roles from a provider's claims. Rules take away only what rules gave."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from aliquot.server.accounts.tables import IdentityRow, ProviderRow, RuleRow
from aliquot.server.audit import log as audit
from aliquot.server.db.changes import Kind
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity.tables import UserRow
from aliquot.server.tenancy import members, roles
from aliquot.server.tenancy.tree import memberships_of, target_of


@dataclass
class Entitlement:
    groups: dict[str, str] = field(default_factory=dict)
    """The role in each, by its id, in the order of the rules."""
    role: str | None = None


def rules_of(tx: Transaction, provider_id: str) -> list[RuleRow]:
    rules = tx.all(RuleRow, RuleRow.provider_id == provider_id)
    return sorted(rules, key=lambda rule: rule.position)


def entitlement(tx: Transaction, provider: ProviderRow, claims: Mapping[str, Any]) -> Entitlement:
    due = Entitlement()
    rules = rules_of(tx, provider.id)
    values = {name: _values(claims, name) for name in {rule.claim for rule in rules}}
    for rule in rules:
        if rule.value in values[rule.claim]:
            due.role = due.role or rule.role
            if rule.group_id and due.groups.get(rule.group_id) != "admin":
                due.groups[rule.group_id] = rule.group_role
    if not due.groups and provider.default_group_id:
        due.groups[provider.default_group_id] = "member"
    return due


def apply(tx: Transaction, user: UserRow, identity: IdentityRow, due: Entitlement) -> None:
    held = {row.group_id: row.role for row in memberships_of(tx, user.id)}
    given = {id_ for id_ in identity.given_groups if id_ in held}
    admin_of = {id_ for id_ in identity.given_admin_of if held.get(id_) == "admin"}
    for id_, role in due.groups.items():
        if id_ not in held or (role == "admin" and held[id_] != "admin"):
            _set_membership(tx, user, id_, role)
            given |= {id_} - held.keys()
            admin_of |= {id_} if role == "admin" else set()
    for id_ in sorted(admin_of):
        if due.groups.get(id_) != "admin":
            _set_membership(tx, user, id_, "member")
            admin_of.remove(id_)
    for id_ in sorted(given - due.groups.keys()):
        # Ending the last would remove them, which is too much for a claim that may be a mistake.
        if len(memberships_of(tx, user.id)) > 1:
            tx.hooks.end_membership(tx, user.id, id_)
            given.remove(id_)
    identity.given_groups, identity.given_admin_of = sorted(given), sorted(admin_of)
    _apply_role(tx, user, identity, due.role)


def has_a_place(tx: Transaction, identity: IdentityRow, due: Entitlement) -> bool:
    """By a rule, or because an admin put them in a group."""
    held = {row.group_id for row in memberships_of(tx, identity.user_id)}
    return bool(due.groups or held.difference(identity.given_groups))


def _set_membership(tx: Transaction, user: UserRow, group_id: str, role: str) -> None:
    members.set_membership(tx, target_of(tx, user.id), target_of(tx, group_id), role)


def _apply_role(tx: Transaction, user: UserRow, identity: IdentityRow, due: str | None) -> None:
    current = user.custom_role_id or user.role
    is_ours_to_set = current in ("member", identity.given_role)
    if current == (due or "member") or not is_ours_to_set or roles.is_last_admin(tx, user):
        return
    role = roles.find_role(tx, user.organization_id, due or "member")
    roles.set_role(tx, user, role)
    identity.given_role = due
    tx.changed(Kind.RULES, user.id)
    audit.record(tx, "user.update", *target_of(tx, user.id).audit_subject, role=role.name)


def _values(claims: Mapping[str, Any], name: str) -> set[str]:
    """A claim's own name may hold dots, as an address does, so that is tried first."""
    found = claims.get(name)
    if found is None:
        found = claims
        for part in name.split("."):
            found = found.get(part) if isinstance(found, Mapping) else None
    return {
        str(one).lower() if isinstance(one, bool) else str(one)
        for one in (found if isinstance(found, list) else [found])
        if isinstance(one, str | int)
    }
