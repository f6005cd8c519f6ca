from typing import Annotated

from fastapi import Query
from sqlalchemy import select

from aliquot.model.api.common import Page, Ref
from aliquot.model.api.recipes import FilledRecipe, Recipe, RecipePublish, RecipeRef, RecipeUse
from aliquot.model.recipes.recipe import read_recipe
from aliquot.server.db.database import Database
from aliquot.server.db.transaction import Transaction
from aliquot.server.recipes import library, publishing
from aliquot.server.recipes.library import find_recipe, recipe_view, shipped
from aliquot.server.recipes.tables import RecipeRow
from aliquot.server.web.caller import Caller
from aliquot.server.web.idempotency import RepeatKey, once_in_own_transaction
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("recipes")

Version = Annotated[int | None, Query(ge=1, le=10**9)]


@router.get("/recipes", Permission.VIEW)
def list_recipes(tx: Transaction, caller: Caller, paging: Paging) -> Page[Recipe]:
    """The latest version of each. The built-in ones are added to the last page."""
    query = select(RecipeRow).where(library.visible_recipes(caller))
    rows, cursor = paging.rows(tx, query, RecipeRow.name, RecipeRow.publisher_id)
    rows = rows if cursor else [*rows, *shipped().values()]
    return Page(items=[recipe_view(tx, caller, row) for row in rows], next_cursor=cursor)


@router.post("/recipes", Permission.MANAGE_GROUP, status=201)
def publish_recipe(
    database: Database, caller: Caller, body: RecipePublish, key: RepeatKey = None
) -> Recipe:
    """Adds a version, unless the text is that of the latest."""
    heading = read_recipe(body.text, "The recipe").heading
    with database.write() as tx:
        tx.actor = caller.email

        def publish() -> Recipe:
            return recipe_view(tx, caller, publishing.publish(tx, caller, body, heading))

        return once_in_own_transaction(tx, caller.user_id, key, body, Recipe, publish)


@router.post("/recipes/fill", Permission.VIEW, reads_only=True)
def fill_recipe(tx: Transaction, caller: Caller, body: RecipeUse) -> FilledRecipe:
    """The request that a recipe makes with these parameters. Starts nothing."""
    group = body.overrides.group if body.overrides else None
    return library.template_for(tx, caller, body.recipe, group).fill(
        body.parameters, body.overrides
    )


@router.get("/recipes/{recipe}", Permission.VIEW)
def get_recipe(
    tx: Transaction,
    caller: Caller,
    recipe: Ref,
    publisher: Ref | None = None,
    version: Version = None,
) -> Recipe:
    """By default, the latest version of the nearest publisher that has one of that name."""
    return recipe_view(tx, caller, find_recipe(tx, caller, RecipeRef(publisher, recipe, version)))


@router.get("/recipes/{recipe}/versions", Permission.VIEW)
def list_recipe_versions(
    tx: Transaction, caller: Caller, paging: Paging, recipe: Ref, publisher: Ref | None = None
) -> Page[Recipe]:
    """Newest first."""
    latest = find_recipe(tx, caller, RecipeRef(publisher, recipe, None))
    query = select(RecipeRow).where(
        RecipeRow.publisher_id == latest.publisher_id,
        RecipeRow.name == latest.name,
        ~RecipeRow.withdrawn,
    )
    rows, cursor = paging.rows(tx, query, RecipeRow.version, descending=True)
    rows = rows if rows or paging.cursor else [latest]  # a built-in one is in no table
    return Page(items=[recipe_view(tx, caller, row) for row in rows], next_cursor=cursor)


@router.delete("/recipes/{recipe}", Permission.MANAGE_GROUP)
def withdraw_recipe(
    tx: Transaction,
    caller: Caller,
    recipe: Ref,
    publisher: Ref | None = None,
    version: Version = None,
) -> None:
    """One version, or all. Sessions and schedules that were made from it carry on."""
    row = find_recipe(tx, caller, RecipeRef(publisher, recipe, version))
    publishing.withdraw(tx, caller, row, every_version=version is None)
