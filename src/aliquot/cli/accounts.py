"""Sign-ups, service accounts and custom roles."""

from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.account import ExpiresIn, KeyName, Scope, print_keys, print_new_key
from aliquot.cli.common import Name, connect
from aliquot.client import InvalidError
from aliquot.model.api.accounts import BuiltInRole, Invitation, Role, SignUpSettings

sign_up_app = typer.Typer()
service_app = typer.Typer()
role_app = typer.Typer()

Email = Annotated[str, typer.Argument(metavar="EMAIL")]
Account = Annotated[str, typer.Argument(metavar="ACCOUNT", help="Its name or address.")]
Description = Annotated[str | None, typer.Option(metavar="TEXT", help="What it is for.")]
Allowed = Annotated[
    list[str] | None,
    typer.Option("--allow", metavar="PERMISSIONS", help="From `role permissions`. Repeatable."),
]


@sign_up_app.command("open")
def open_sign_up(
    group: Annotated[str | None, typer.Option(metavar="ORG/GROUP", help="They join it.")] = None,
    own_org: Annotated[
        bool, typer.Option("--own-org", help="Each gets an organization of their own.")
    ] = False,
    domains: Annotated[
        list[str] | None,
        typer.Option("--domain", metavar="DOMAIN", help="Only addresses there. Repeatable."),
    ] = None,
) -> None:
    """Let people make an account, with no sessions or storage until approved or funded."""
    if bool(group) == own_org:
        raise InvalidError("Say where they land: with --group, or with --own-org.")
    with connect() as client:
        _print_settings(
            client.sign_ups.configure(
                "group" if group else "organization", group=group, domains=domains or ()
            )
        )


@sign_up_app.command("close")
def close_sign_up() -> None:
    """Take no more sign-ups."""
    with connect() as client:
        _print_settings(client.sign_ups.configure("off"))


@sign_up_app.command("show")
def show_sign_up() -> None:
    """Show who can sign up."""
    with connect() as client:
        _print_settings(client.sign_ups.settings())


@sign_up_app.command("list")
def list_sign_ups() -> None:
    """List those who wait for approval."""
    with connect() as client:
        output.listing(
            client.sign_ups.list(),
            {
                "EMAIL": lambda one: one.email,
                "NAME": lambda one: one.name,
                "JOINS": lambda one: one.joins,
                "CONFIRMED": lambda one: text.yes(one.confirmed),
                "AGE": lambda one: text.age(one.created_at),
            },
            "Nobody is waiting.",
        )


@sign_up_app.command()
def approve(email: Email) -> None:
    """Let someone have sessions and volumes."""
    with connect() as client:
        print_invitation(client.sign_ups.approve(email), "is approved")


@sign_up_app.command()
def reject(email: Email) -> None:
    """Turn someone down. An account that they have made is disabled."""
    with connect() as client:
        client.sign_ups.reject(email)
    output.done(f"Rejected {email}.")


@service_app.command("create")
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
    output.result(made, f"Created {made.email}: make its key with `aliquot service-account key`.")


@service_app.command("list")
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


@service_app.command("key")
def create_service_key(
    account: Account, name: KeyName = None, scope: Scope = "full", expires_in: ExpiresIn = None
) -> None:
    """Make it an API key, and print it this once."""
    with connect() as client:
        accounts = client.service_accounts
        print_new_key(accounts.create_key(account, name, scope=scope, expires_in=expires_in))


@service_app.command("keys")
def list_service_keys(account: Account) -> None:
    """List its API keys."""
    with connect() as client:
        print_keys(client.service_accounts.keys(account))


@service_app.command("revoke")
def revoke_service_key(account: Account, key: Annotated[str, typer.Argument(metavar="ID")]) -> None:
    """Make one of its keys useless."""
    with connect() as client:
        client.service_accounts.revoke_key(account, key)
    output.done(f"Revoked {key}.")


@role_app.command("list")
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


@role_app.command("permissions")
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


@role_app.command("create")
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


@role_app.command("update")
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


@role_app.command("delete")
def delete_role(name: Name) -> None:
    """Remove a custom role that nobody has."""
    with connect() as client:
        client.roles.delete(name)
    output.done(f"Deleted role {name}.")


def print_invitation(invitation: Invitation, outcome: str) -> None:
    told = ", and is told by mail" * invitation.mailed
    output.result(invitation, invitation.sign_in_link or f"{invitation.email} {outcome}{told}.")
    if invitation.sign_in_link:
        output.note(f"Pass this link on to {invitation.email}. It works once, within seven days.")


def _print_settings(settings: SignUpSettings) -> None:
    who = f"People at {' or '.join(settings.domains)}" if settings.domains else "Anyone"
    where = settings.group or "an organization of their own"
    is_off = settings.mode == "off"
    output.result(settings, "Sign-up is off." if is_off else f"{who} can sign up, into {where}.")


def _print_role(role: Role) -> None:
    output.result(role, f"The role {role.name} allows {', '.join(role.permissions)}.")


def _split(lists: list[str]) -> list[str]:
    return ",".join(lists).replace(",", " ").replace("-", "_").lower().split()
