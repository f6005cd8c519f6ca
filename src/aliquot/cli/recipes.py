"""Templates of a session: publishing them, and the options that use one."""

from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.common import completing, connect
from aliquot.client import InvalidError
from aliquot.client._recipes import read_recipe_file
from aliquot.client._sessions import SessionOptions
from aliquot.model.api.recipes import RecipeParameter

app = typer.Typer()

_complete = completing(lambda client: client.recipes.list())

Reference = Annotated[
    str, typer.Argument(metavar="[PUBLISHER/]NAME[@VERSION]", autocompletion=_complete)
]
File = Annotated[str, typer.Argument(metavar="FILE")]
Parameters = Annotated[
    list[str] | None,
    typer.Option("--param", metavar="K=V", help="A value for the recipe. Can be repeated."),
]


def recipe_options(
    recipe: Annotated[
        str | None,
        typer.Option(
            metavar="NAME[@VERSION]",
            help="From `recipe list`. Other options override it.",
            autocompletion=_complete,
        ),
    ] = None,
    recipe_file: Annotated[
        str | None, typer.Option("--file", "-f", metavar="FILE", help="A recipe of your own.")
    ] = None,
    param: Parameters = None,
) -> SessionOptions:
    return SessionOptions(recipe=recipe, recipe_file=recipe_file, parameters=_values(param))


@app.command("list")
def list_recipes() -> None:
    """List the recipes that you can use."""
    with connect() as client:
        output.listing(
            client.recipes.list(),
            {
                "NAME": lambda recipe: recipe.name,
                "VERSION": lambda recipe: recipe.version,
                "PUBLISHER": lambda recipe: recipe.publisher,
                "KIND": lambda recipe: recipe.kind,
                "PARAMETERS": lambda recipe: " ".join(map(_parameter, recipe.parameters)),
                "DESCRIPTION": lambda recipe: recipe.description.partition(". ")[0],
            },
            "No recipes.",
        )


@app.command()
def show(recipe: Reference) -> None:
    """Print a recipe's YAML, which `start -f` and `recipe publish` take."""
    with connect() as client:
        found = client.recipes.get(recipe)
    output.result(found, *found.text.expandtabs().splitlines())


@app.command()
def versions(recipe: Reference) -> None:
    """List a recipe's versions, newest first."""
    with connect() as client:
        output.listing(
            client.recipes.versions(recipe),
            {
                "RECIPE": lambda it: it.reference,
                "PUBLISHED": lambda it: it.published_at and text.moment(it.published_at),
                "BY": lambda it: it.published_by,
            },
            "No versions.",
        )


@app.command()
def check(file: File, param: Parameters = None) -> None:
    """Print the request that a file makes, or its first fault. Needs no server."""
    from aliquot.model.recipes.recipe import read_recipe

    template = read_recipe(read_recipe_file(file), file)
    output.print_json(template.session_request(_values(param)).model_dump(exclude_unset=True))


@app.command()
def publish(
    file: File,
    to: Annotated[str, typer.Option(metavar="PUBLISHER", help="platform, ORG or ORG/GROUP.")],
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="By default, the one in the file.")
    ] = None,
) -> None:
    """Publish a file as a recipe's next version."""
    from aliquot.model.recipes.recipe import read_recipe

    written = read_recipe_file(file)
    read_recipe(written, file)  # so that a fault names the file
    with connect() as client:
        recipe = client.recipes.publish(written, to, name=name)
    output.result(recipe, f"Published {recipe.reference}: use it with --recipe {recipe.name}.")


@app.command()
def withdraw(recipe: Reference) -> None:
    """Remove one version, or with no @VERSION all of them."""
    with connect() as client:
        client.recipes.withdraw(recipe)
    output.done(f"Withdrew {recipe}.")


def _values(assignments: list[str] | None) -> dict[str, str]:
    for assignment in assignments or ():
        if "=" not in assignment:
            raise InvalidError(f"{assignment!r} has no value: write --param NAME=VALUE.")
    return dict(assignment.split("=", 1) for assignment in assignments or ())


def _parameter(parameter: RecipeParameter) -> str:
    return parameter.name if parameter.default is None else f"[{parameter.name}]"
