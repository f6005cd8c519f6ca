"""Finding recipes. A bare name means the nearest: a group's, the organization's, the platform's."""

from functools import cache
from importlib.resources import files

from sqlalchemy import ColumnElement, and_, or_

from aliquot.model.api.recipes import BUILT_IN, Recipe, RecipeRef, parse_reference
from aliquot.model.clock import to_datetime
from aliquot.model.errors import InvalidError, NotFoundError
from aliquot.model.recipes.recipe import Template, read_recipe
from aliquot.server.db.transaction import Transaction
from aliquot.server.recipes.tables import RecipeRow
from aliquot.server.tenancy.tree import PLATFORM, find_group, find_organization, label_of, target_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.permissions import Permission


@cache
def shipped() -> dict[str, RecipeRow]:
    """Each file of `shipped/`. They change with Aliquot's release, and are always version 1."""
    rows = {}
    for file in sorted((files(__package__) / "shipped").iterdir(), key=lambda file: file.name):
        name, text = file.name.removesuffix(".yaml"), file.read_text("utf-8")
        heading = read_recipe(text, file.name).heading
        rows[name] = RecipeRow(
            publisher_id=BUILT_IN, name=name, version=1, text=text, heading=heading, is_latest=True
        )
    return rows


def template_for(tx: Transaction, caller: Caller, ref: str, group: str | None = None) -> Template:
    """`ref` is `[PUBLISHER/]NAME[@VERSION]`. `group` settles a name that several groups have."""
    row = find_recipe(tx, caller, parse_reference(ref), group)
    return read_recipe(row.text, f"{label_of(tx, row.publisher_id)}/{row.name}@{row.version}")


def find_recipe(
    tx: Transaction, caller: Caller, ref: RecipeRef, group: str | None = None
) -> RecipeRow:
    latest = _latest(tx, caller, ref, group)
    if ref.version in (None, latest.version):
        return latest
    row = tx.find(RecipeRow, (latest.publisher_id, latest.name, ref.version))
    if row is None or row.withdrawn:
        raise NotFoundError(
            f"{label_of(tx, latest.publisher_id)}/{latest.name} has no version {ref.version}"
            f"{' any more' if row else ''}: its latest is {latest.version}."
        )
    return row


def find_publisher(tx: Transaction, caller: Caller, ref: str) -> str:
    if ref.casefold() in (PLATFORM, BUILT_IN):
        return ref.casefold()
    return (find_group if "/" in ref else find_organization)(tx, caller, ref).id


def visible_recipes(caller: Caller) -> ColumnElement[bool]:
    own = RecipeRow.publisher_id.in_([PLATFORM, caller.organization_id, *caller.group_ids])
    administered = caller.administered_rows(RecipeRow.organization_id, RecipeRow.publisher_id)
    return and_(RecipeRow.is_latest, or_(own, administered))


def can_edit(tx: Transaction, caller: Caller, publisher_id: str) -> bool:
    if publisher_id in (PLATFORM, BUILT_IN):
        return publisher_id == PLATFORM and caller.can(Permission.MANAGE_PLATFORM)
    is_admin = target_of(tx, publisher_id).is_administered_by(caller)
    return is_admin and caller.can(Permission.MANAGE_GROUP)


def recipe_view(tx: Transaction, caller: Caller, row: RecipeRow) -> Recipe:
    publisher = label_of(tx, row.publisher_id)
    latest = row if row.is_latest else _latest_of(tx, [row.publisher_id], row.name)[0]
    return Recipe(
        name=row.name,
        publisher=publisher,
        version=row.version,
        latest_version=latest.version,
        reference=f"{publisher}/{row.name}@{row.version}",
        description=row.heading.description.strip(),
        kind=row.heading.kind,
        parameters=row.heading.parameters,
        text=row.text,
        can_edit=can_edit(tx, caller, row.publisher_id),
        published_by=row.published_by,
        published_at=to_datetime(row.published_at),
    )


def _latest(tx: Transaction, caller: Caller, ref: RecipeRef, group: str | None) -> RecipeRow:
    if ref.publisher:
        levels = [[find_publisher(tx, caller, ref.publisher)]]
    else:
        groups = [find_group(tx, caller, group).id] if group else list(caller.group_ids)
        levels = [groups, [caller.organization_id], [PLATFORM], [BUILT_IN]]
    for publisher_ids in levels:
        found = _latest_of(tx, publisher_ids, ref.name.lower())
        if len(found) > 1:
            names = " or ".join(sorted(f"{label_of(tx, r.publisher_id)}/{r.name}" for r in found))
            raise InvalidError(f"Several of your groups have this recipe: write {names}.")
        if found:
            return found[0]
    raise NotFoundError(f"There is no recipe {ref.name!r}: `aliquot recipe list` shows them.")


def _latest_of(tx: Transaction, publisher_ids: list[str], name: str) -> list[RecipeRow]:
    if publisher_ids == [BUILT_IN]:
        return [row for row in shipped().values() if row.name == name]
    theirs = RecipeRow.publisher_id.in_(publisher_ids)
    return list(tx.all(RecipeRow, theirs, RecipeRow.name == name, RecipeRow.is_latest.is_(True)))
