"""Organizations, groups and users."""

from typing import Annotated

import typer

from aliquot.cli import output, rosters, text
from aliquot.cli.common import TimeZone, clearable, connect
from aliquot.cli.sign_ups import print_invitation
from aliquot.client import InvitedUser
from aliquot.model.api.people import GroupRole

org_app = typer.Typer()
group_app = typer.Typer()
user_app = typer.Typer()
user_app.add_typer(rosters.app)

Org = Annotated[str, typer.Argument(metavar="ORG")]
Group = Annotated[str, typer.Argument(metavar="ORG/GROUP")]
Email = Annotated[str, typer.Argument(metavar="EMAIL")]
InOrg = Annotated[str | None, typer.Option("--org", metavar="ORG", help="Only this one's.")]
NewName = Annotated[str | None, typer.Option("--name", metavar="NAME", help="A new name.")]
Weight = Annotated[
    int | None, typer.Option(metavar="N", help="Fair share of the queue, relative to its siblings.")
]
Role = Annotated[GroupRole, typer.Option(help="The role in the group.")]


@org_app.command("create")
def create_org(name: Org, weight: Weight = None) -> None:
    """Add an organization."""
    with connect() as client:
        made = client.organizations.create(name, weight=weight)
    output.result(made, f"Created organization {made.name}.")


@org_app.command("list")
def list_orgs() -> None:
    """List organizations."""
    with connect() as client:
        output.listing(
            client.organizations.list(),
            {
                "NAME": lambda org: org.name,
                "ID": lambda org: org.id,
                "WEIGHT": lambda org: org.weight,
            },
            "No organizations.",
        )


@org_app.command("update")
def update_org(org: Org, name: NewName = None, weight: Weight = None) -> None:
    """Rename an organization or change its weight."""
    with connect() as client:
        changed = client.organizations.update(org, name=name, weight=weight)
    output.result(changed, f"Organization {changed.name} has weight {changed.weight}.")


@org_app.command("delete")
def delete_org(org: Org) -> None:
    """Remove an empty organization."""
    with connect() as client:
        client.organizations.delete(org)
    output.done(f"Deleted organization {org}.")


@group_app.command("create")
def create_group(group: Group, weight: Weight = None) -> None:
    """Add a group to an organization."""
    with connect() as client:
        made = client.groups.create(group, weight=weight)
    output.result(made, f"Created group {made.path}.")


@group_app.command("list")
def list_groups(org: InOrg = None) -> None:
    """List groups."""
    with connect() as client:
        output.listing(
            client.groups.list(organization=org),
            {
                "GROUP": lambda group: group.path,
                "ID": lambda group: group.id,
                "WEIGHT": lambda group: group.weight,
            },
            "No groups.",
        )


@group_app.command("update")
def update_group(group: Group, name: NewName = None, weight: Weight = None) -> None:
    """Rename a group or change its weight."""
    with connect() as client:
        changed = client.groups.update(group, name=name, weight=weight)
    output.result(changed, f"Group {changed.path} has weight {changed.weight}.")


@group_app.command("delete")
def delete_group(group: Group) -> None:
    """Remove an empty group."""
    with connect() as client:
        client.groups.delete(group)
    output.done(f"Deleted group {group}.")


@group_app.command()
def members(group: Group) -> None:
    """List a group's members."""
    list_users(group=group)


@group_app.command("add-member")
def add_member(
    group: Group,
    email: Email,
    role: Annotated[GroupRole | None, typer.Option(help="By default, as it is, or member.")] = None,
    last_day: Annotated[
        str | None, typer.Option(metavar="DATE", help="Of the membership, or none.")
    ] = None,
    time_zone: TimeZone = None,
) -> None:
    """Add a user to a group, or change their role or last day in it."""
    with connect() as client:
        user = client.groups.add_member(
            group, email, role=role, last_day=clearable(last_day), time_zone=time_zone
        )
    output.result(user, f"{user.email} is in {text.groups(user)}.")


@group_app.command("remove-member")
def remove_member(group: Group, email: Email) -> None:
    """Take a user out of a group. What it gave them, and they have not spent, returns to it."""
    with connect() as client:
        client.groups.remove_member(group, email)
    output.done(f"{email} is no longer in {group}.")


@user_app.command("create")
def create_user(
    email: Email,
    group: Annotated[str, typer.Option(metavar="ORG/GROUP", help="Their first group.")],
    role: Role = "member",
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="Their full name.")] = None,
    amount: Annotated[
        str | None,
        typer.Option("--credits", metavar="N", help="Allocated through each level you administer."),
    ] = None,
) -> None:
    """Add a user, and print their one-time sign-in link."""
    with connect() as client:
        _print_link(client.users.create(email, group=group, name=name, role=role, credits=amount))


@user_app.command("list")
def list_users(
    org: InOrg = None,
    group: Annotated[
        str | None, typer.Option(metavar="ORG/GROUP", help="Only its members.")
    ] = None,
    search: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Part of a name or address.")
    ] = None,
    removed: Annotated[bool, typer.Option("--all", help="Add the removed.")] = False,
) -> None:
    """List users."""
    with connect() as client:
        output.listing(
            client.users.list(organization=org, group=group, search=search, removed=removed),
            {
                "EMAIL": lambda user: user.email,
                "NAME": lambda user: user.name,
                "ROLE": lambda user: (
                    (user.custom_role or user.role)
                    + (" (removed)" if user.removed_at else " (disabled)" * user.disabled)
                    + " (pending)" * user.pending
                ),
                "GROUPS": text.groups,
            },
            "No users.",
        )


@user_app.command("show")
def show_user(email: Email) -> None:
    """Show one user."""
    with connect() as client:
        user = client.users.get(email)
    output.details(
        user,
        {
            **text.user(user),
            "Id": user.id,
            "Weight": user.weight,
            "Disabled": text.yes(user.disabled),
            "Removed": text.moment(user.removed_at),
            "Volumes kept until": text.moment(user.volumes_kept_until),
            "Memberships end": ", ".join(
                f"{it.group} at {text.moment(it.expires_at)}" for it in user.groups if it.expires_at
            ),
            "Has password": text.yes(user.has_password),
            "Created": text.moment(user.created_at),
        },
    )


@user_app.command("update")
def update_user(email: Email, name: NewName = None, weight: Weight = None) -> None:
    """Change a user's name or weight."""
    with connect() as client:
        user = client.users.update(email, name=name, weight=weight)
    output.result(user, f"{user.email} is named {user.name} and has weight {user.weight}.")


@user_app.command("role")
def set_role(email: Email, role: Annotated[str, typer.Argument(metavar="ROLE")]) -> None:
    """Give a user a role: member, organization_admin, platform_admin, or a custom one."""
    with connect() as client:
        user = client.users.update(email, role=role)
    output.result(user, f"{user.email} has the role {user.custom_role or user.role}.")


@user_app.command()
def disable(email: Email) -> None:
    """Pause a user's sessions and shut out their keys."""
    with connect() as client:
        user = client.users.update(email, disabled=True)
    output.result(user, f"{user.email} is disabled.")


@user_app.command()
def enable(email: Email) -> None:
    """Let a disabled or removed user back in."""
    with connect() as client:
        user = client.users.update(email, disabled=False)
    output.result(user, f"{user.email} is enabled.")


@user_app.command()
def invite(email: Email) -> None:
    """Invite again someone who has never signed in."""
    with connect() as client:
        print_invitation(client.users.invite(email), "is invited")


@user_app.command()
def link(email: Email) -> None:
    """Print a new one-time sign-in link, as for a forgotten password."""
    with connect() as client:
        _print_link(client.users.sign_in_link(email))


def _print_link(user: InvitedUser) -> None:
    output.result(
        user,
        f"{user.email} {'has been mailed a link, or ' * user.mailed}can sign in once, within seven "
        "days, with:",
        f"  aliquot login '{user.sign_in_link}'",
    )
