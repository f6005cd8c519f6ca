"""Adding and withdrawing versions."""

from sqlalchemy import delete, func, select, update

from aliquot.model.api.recipes import BUILT_IN, RecipeHeading, RecipePublish
from aliquot.model.errors import ForbiddenError, InvalidError
from aliquot.server.audit import log as audit
from aliquot.server.db.transaction import Transaction
from aliquot.server.recipes.library import can_edit, find_publisher
from aliquot.server.recipes.tables import RecipeRow
from aliquot.server.tenancy.tree import PLATFORM, label_of, target_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.counts import require_fewer

MAX_RECIPES = 200
MAX_VERSIONS = 1000


def publish(
    tx: Transaction, caller: Caller, asked: RecipePublish, heading: RecipeHeading
) -> RecipeRow:
    """The text of the latest version, published again, changes nothing."""
    publisher_id = find_publisher(tx, caller, asked.publisher)
    _require_editor(tx, caller, publisher_id)
    name = (asked.name or heading.name or "").lower()
    if not name:
        raise InvalidError("The recipe has no name: give it a line `name: ...`.")
    theirs, named = RecipeRow.publisher_id == publisher_id, RecipeRow.name == name
    if latest := tx.first(RecipeRow, theirs, named, RecipeRow.is_latest.is_(True)):
        if latest.text == asked.text:
            return latest
        latest.is_latest = False
    else:
        require_fewer(
            _recipes_of(tx, publisher_id), MAX_RECIPES, "recipes", "It", "withdraw one first"
        )
    version = (tx.db.scalar(select(func.max(RecipeRow.version)).where(theirs, named)) or 0) + 1
    require_fewer(version - 1, MAX_VERSIONS, "versions", name, "rename it")
    organization_id, _ = _tenants(tx, publisher_id)
    row = RecipeRow(
        publisher_id=publisher_id,
        name=name,
        version=version,
        organization_id=organization_id,
        text=asked.text,
        heading=heading,
        is_latest=True,
        withdrawn=False,
        published_by=caller.email,
        published_at=tx.now,
    )
    _record(tx, row, "publish", version)
    return tx.add(row)


def withdraw(tx: Transaction, caller: Caller, row: RecipeRow, every_version: bool) -> None:
    _require_editor(tx, caller, row.publisher_id)
    same = (RecipeRow.publisher_id == row.publisher_id, RecipeRow.name == row.name)
    going = same if every_version else (*same, RecipeRow.version == row.version)
    tx.db.execute(update(RecipeRow).where(*going).values(withdrawn=True, is_latest=False, text=""))
    left = select(RecipeRow).where(*same, ~RecipeRow.withdrawn).order_by(RecipeRow.version.desc())
    if latest := tx.db.scalars(left.limit(1)).first():
        latest.is_latest = True
    _record(tx, row, "withdraw", None if every_version else row.version)


def forget_tenant(tx: Transaction, tenant_id: str) -> None:
    tx.db.execute(delete(RecipeRow).where(RecipeRow.publisher_id == tenant_id))


def _recipes_of(tx: Transaction, publisher_id: str) -> int:
    theirs = select(func.count()).where(RecipeRow.publisher_id == publisher_id, RecipeRow.is_latest)
    return tx.db.scalar(theirs) or 0


def _require_editor(tx: Transaction, caller: Caller, publisher_id: str) -> None:
    if publisher_id == BUILT_IN:
        raise InvalidError("Built-in recipes are fixed: publish one of that name to replace it.")
    if not can_edit(tx, caller, publisher_id):
        label = "the platform" if publisher_id == PLATFORM else label_of(tx, publisher_id)
        raise ForbiddenError(f"Only an admin of {label} can change its recipes.")


def _tenants(tx: Transaction, publisher_id: str) -> tuple[str | None, str | None]:
    if publisher_id == PLATFORM:
        return None, None
    return target_of(tx, publisher_id).audit_subject[2:]


def _record(tx: Transaction, row: RecipeRow, action: str, version: int | None) -> None:
    label = f"{label_of(tx, row.publisher_id)}/{row.name}"
    tenants = _tenants(tx, row.publisher_id)
    audit.record(tx, f"recipe.{action}", label, row.publisher_id, *tenants, version=version)
