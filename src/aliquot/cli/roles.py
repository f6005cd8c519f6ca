"""Custom roles."""

from typing import Annotated

import typer

from aliquot.cli import output
from aliquot.cli.common import Description, Name, connect
from aliquot.model.api.accounts import BuiltInRole, Role

app = typer.Typer()
Allowed = Annotated[
    list[str] | None,
    typer.Option("--allow", metavar="PERMISSIONS", help="From `role permissions`. Repeatable."),
]


@app.command("list")
def list_roles() -> None:
    """List built-in and custom roles."""
    with connect() as client:
        output.listing(
            client.roles.list(),
            {
                "NAME": lambda role: role.name,
                "BASED ON": lambda role: None if role.built_in else role.based_on,
                "ORGANIZATION": lambda role: role.organization,
                "PERMISSIONS": lambda role: ",".join(role.permissions),
            },
            "No roles.",
        )


@app.command("permissions")
def list_permissions() -> None:
    """List what a role can allow."""
    with connect() as client:
        output.listing(
            client.roles.permissions(),
            {
                "PERMISSION": lambda one: one.name,
                "FROM": lambda one: one.weakest_role,
                "ALLOWS": lambda one: one.description,
            },
            "No permissions.",
        )


@app.command("create")
def create_role(
    name: Name,
    based_on: Annotated[BuiltInRole, typer.Option(help="How far it reaches.")],
    allow: Allowed = None,
    org: Annotated[str | None, typer.Option("--org", metavar="ORG", help="Only for it.")] = None,
    description: Description = None,
) -> None:
    """Make a role with some of a built-in one's permissions. Give it with `user role`."""
    with connect() as client:
        _print_role(
            client.roles.create(
                name,
                based_on=based_on,
                permissions=_split(allow or []),
                organization=org,
                description=description,
            )
        )


@app.command("update")
def update_role(
    name: Name,
    allow: Allowed = None,
    new_name: Annotated[str | None, typer.Option("--name", metavar="NAME")] = None,
    description: Description = None,
) -> None:
    """Change a custom role. --allow replaces its permissions, at once for all who have it."""
    permissions = _split(allow) if allow else None
    with connect() as client:
        _print_role(
            client.roles.update(
                name, name=new_name, permissions=permissions, description=description
            )
        )


@app.command("delete")
def delete_role(name: Name) -> None:
    """Remove a custom role that nobody has."""
    with connect() as client:
        client.roles.delete(name)
    output.done(f"Deleted role {name}.")


def _print_role(role: Role) -> None:
    output.result(role, f"The role {role.name} allows {', '.join(role.permissions)}.")


def _split(lists: list[str]) -> list[str]:
    return ",".join(lists).replace(",", " ").replace("-", "_").lower().split()
