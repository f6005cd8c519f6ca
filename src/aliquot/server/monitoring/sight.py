"""Who sees which figures. Hardware is the platform's; a tenant sees only what is its own."""

from collections.abc import Iterable

from sqlalchemy import ColumnElement, and_, or_, true

from aliquot.model.errors import InvalidError
from aliquot.server.monitoring.series import Family, Labels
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


def visible_subjects(caller: Caller, family: Family) -> ColumnElement[bool]:
    """Once `require_sight` has passed."""
    if not family.for_tenants:
        return true()
    return or_(
        subjects.c.user_id == caller.user_id,
        and_(subjects.c.user_id.is_(None), subjects.c.group_id.in_(caller.group_ids)),
        caller.administered_rows(subjects.c.organization_id, subjects.c.group_id),
    )


def is_visible(caller: Caller, family: Family, labels: Labels) -> bool:
    """`visible_subjects`, for one."""
    if not family.for_tenants:
        return True
    user_id, group_id = labels.get("user_id"), labels.get("group_id")
    is_own = user_id == caller.user_id if user_id else group_id in caller.group_ids
    return is_own or caller.administers(labels.get("organization_id", ""), group_id)
