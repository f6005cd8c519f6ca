"""Templates of a session."""

from __future__ import annotations

import builtins
import os
from collections.abc import Mapping
from pathlib import Path

from aliquot.client._http import Http, Namespace, Query, path
from aliquot.client._values import body
from aliquot.model.api.recipes import (
    FilledRecipe,
    Recipe,
    RecipePublish,
    RecipeUse,
    parse_reference,
)
from aliquot.model.api.sessions import SessionCreate
from aliquot.model.errors import InvalidError, NotFoundError

File = str | os.PathLike[str]

_MAX_FILE_BYTES = 2**20


class Recipes(Namespace):
    """A recipe is named `[PUBLISHER/]NAME[@VERSION]`. To use one, give a session `recipe=`."""

    def list(self) -> builtins.list[Recipe]:
        """The latest version of each."""
        return self._http.list(Recipe, "/recipes")

    def get(self, recipe: str) -> Recipe:
        publisher, name, version = parse_reference(recipe)
        query: Query = {"publisher": publisher, "version": version}
        return self._http.get(Recipe, path("recipes", name), query)

    def versions(self, recipe: str) -> builtins.list[Recipe]:
        """Newest first."""
        publisher, name, _ = parse_reference(recipe)
        return self._http.list(Recipe, path("recipes", name, "versions"), {"publisher": publisher})

    def publish(self, text: str, publisher: str, *, name: str | None = None) -> Recipe:
        """Adds a version for `platform`, `ORG` or `ORG/GROUP`, unless nothing has changed."""
        request = body(RecipePublish, text=text, publisher=publisher, name=name)
        return self._http.post(Recipe, "/recipes", request)

    def withdraw(self, recipe: str) -> None:
        """The version that is named, else all."""
        publisher, name, version = parse_reference(recipe)
        if version is None and "@" in recipe:
            version = self.get(recipe).version
        query: Query = {"publisher": publisher, "version": version}
        self._http.send("DELETE", path("recipes", name), query=query)

    def fill(self, recipe: str, parameters: Mapping[str, str] | None = None) -> FilledRecipe:
        """The request that it makes. Starts nothing."""
        return fill(self._http, recipe, None, parameters, None)


def fill(
    http: Http,
    recipe: str | None,
    file: File | None,
    parameters: Mapping[str, str] | None,
    overrides: SessionCreate | None,
) -> FilledRecipe:
    if recipe and file:
        raise InvalidError("Give either a recipe's name or a file, not both.")
    values = {name: str(value) for name, value in (parameters or {}).items()}
    if file:
        from aliquot.model.recipes.recipe import read_recipe

        return read_recipe(read_recipe_file(file), os.fspath(file)).fill(values, overrides)
    if not recipe:
        raise InvalidError("Parameters belong to a recipe: name one, or its file.")
    request = body(RecipeUse, recipe=recipe, parameters=values, overrides=overrides)
    return http.call("POST", FilledRecipe, "/recipes/fill", request)


def read_recipe_file(file: File) -> str:
    """Its text, in whichever encoding an editor saved it."""
    from aliquot.tables.encoding import decode

    try:
        with Path(file).open("rb") as opened:
            data = opened.read(_MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise NotFoundError(f"There is no file {os.fspath(file)!r}.", "no_such_file") from None
    if len(data) > _MAX_FILE_BYTES:
        raise InvalidError(f"{os.fspath(file)} is over 1 MiB, so it cannot be a recipe.")
    return decode(data, os.fspath(file), save_as="UTF-8")[0]
