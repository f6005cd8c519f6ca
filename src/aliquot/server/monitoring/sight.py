"""Who sees which figures. Hardware is the platform's; a tenant sees only what is its own."""

from collections.abc import Iterable

from sqlalchemy import ColumnElement, and_, or_, true

from aliquot.model.errors import InvalidError
from aliquot.server.monitoring.series import Family
from aliquot.server.monitoring.store_tables import subjects
from aliquot.server.web.caller import Caller
from aliquot.server.web.permissions import Permission


def can_see(caller: Caller, family: Family) -> bool:
    return family.for_tenants or caller.can(Permission.INSPECT_PLATFORM)


def require_sight(caller: Caller, family: Family) -> None:
    if not family.for_tenants:
        caller.require(Permission.INSPECT_PLATFORM)


def require_labels(family: Family, names: Iterable[str]) -> None:
    for name in names:
        if name not in family.labels:
            raise InvalidError(
                f"A {family.kind.replace('_', ' ')} has no label {name!r}: choose from "
                f"{', '.join(family.labels)}."
            )


def sees_all(caller: Caller, family: Family) -> bool:
    """Once `require_sight` has passed."""
    return not family.for_tenants or (caller.is_platform_admin and caller.can(Permission.OVERSEE))


def visible_subjects(caller: Caller, family: Family) -> ColumnElement[bool]:
    """Once `require_sight` has passed."""
    if sees_all(caller, family):
        return true()
    administered = caller.administered_rows(subjects.c.organization_id, subjects.c.group_id)
    if caller.administers(caller.organization_id):
        return administered
    return or_(
        subjects.c.user_id == caller.user_id,
        and_(subjects.c.user_id.is_(None), subjects.c.group_id.in_(caller.group_ids)),
        administered,
    )
