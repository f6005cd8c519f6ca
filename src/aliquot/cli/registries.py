"""Logins to private image registries."""

import sys
from typing import Annotated

import typer

from aliquot.cli import output
from aliquot.cli.common import can_prompt, connect

app = typer.Typer()


@app.command("list")
def list_registries() -> None:
    """List logins. Passwords cannot be read back."""
    with connect() as client:
        output.listing(
            client.registries.list(),
            {
                "HOST": lambda login: login.host,
                "ID": lambda login: login.id,
                "USERNAME": lambda login: login.username,
                "FOR": lambda login: login.organization or "all",
            },
            "No registry logins.",
        )


@app.command("set")
def set_registry(
    host: Annotated[str, typer.Argument(metavar="HOST", help="As images name it.")],
    username: Annotated[str, typer.Option(metavar="NAME")],
    organization: Annotated[
        str | None, typer.Option("--org", metavar="ORG", help="Only for its sessions.")
    ] = None,
) -> None:
    """Store a login. The password or token is asked for, or read from standard input."""
    password = typer.prompt("Password", hide_input=True) if can_prompt() else sys.stdin.read()
    with connect() as client:
        login = client.registries.set(host, username, password.strip(), organization=organization)
    output.result(login, f"Images from {login.host} are pulled as {login.username}.")


@app.command()
def delete(registry: Annotated[str, typer.Argument(metavar="ID")]) -> None:
    """Remove a login."""
    with connect() as client:
        client.registries.delete(registry)
    output.done(f"Deleted registry login {registry}.")
