"""Accounts for programs."""

from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.common import Description, Name, connect
from aliquot.cli.keys import ExpiresIn, KeyName, Scope, print_keys, print_new_key

app = typer.Typer()
key_app = typer.Typer(help="Manage a service account's API keys.")
app.add_typer(key_app, name="key")
Account = Annotated[str, typer.Argument(metavar="ACCOUNT", help="Its name or address.")]


@app.command("create")
def create_service_account(
    name: Name,
    group: Annotated[str, typer.Option(metavar="ORG/GROUP")],
    admin: Annotated[bool, typer.Option("--admin", help="As an admin of that group.")] = False,
    role: Annotated[str | None, typer.Option(metavar="NAME", help="By default, member.")] = None,
    description: Description = None,
) -> None:
    """Make an account for a program. `user`, `credits` and `policy` take its address."""
    with connect() as client:
        made = client.service_accounts.create(
            name,
            group=group,
            group_role="admin" if admin else "member",
            role=role,
            description=description,
        )
    advice = "make its key with `aliquot service-account key create`"
    output.result(made, f"Created {made.email}: {advice}.")


@app.command("list")
def list_service_accounts() -> None:
    """List service accounts."""
    with connect() as client:
        output.listing(
            client.service_accounts.list(),
            {
                "ADDRESS": lambda one: one.email,
                "DESCRIPTION": lambda one: one.name,
                "ROLE": lambda one: (one.custom_role or one.role) + " (disabled)" * one.disabled,
                "GROUPS": text.groups,
            },
            "No service accounts.",
        )


@key_app.command("create")
def create_service_key(
    account: Account, name: KeyName = None, scope: Scope = "full", expires_in: ExpiresIn = None
) -> None:
    """Make it an API key, and print it this once."""
    with connect() as client:
        accounts = client.service_accounts
        print_new_key(accounts.create_key(account, name, scope=scope, expires_in=expires_in))


@key_app.command("list")
def list_service_keys(account: Account) -> None:
    """List its API keys."""
    with connect() as client:
        print_keys(client.service_accounts.keys(account))


@key_app.command("revoke")
def revoke_service_key(account: Account, key: Annotated[str, typer.Argument(metavar="ID")]) -> None:
    """Make one of its keys useless."""
    with connect() as client:
        client.service_accounts.revoke_key(account, key)
    output.done(f"Revoked {key}.")
