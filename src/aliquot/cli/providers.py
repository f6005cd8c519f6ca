"""OpenID Connect providers, and the rules that give groups and roles."""

from typing import Annotated

import typer

from aliquot.cli import output, prompts, text
from aliquot.cli.common import Name, clearable, connect
from aliquot.client import CLEAR, Client, NotFoundError, UnavailableError
from aliquot.model.api.people import GroupRole
from aliquot.model.api.providers import Provider, ProviderRule

app = typer.Typer()

Label = Annotated[str | None, typer.Option(metavar="TEXT", help="For its sign-in button.")]
SecretStdin = Annotated[
    bool, typer.Option("--secret-stdin", help="Read the client secret from standard input.")
]
Scopes = Annotated[
    str | None, typer.Option(metavar="LIST", help="By default, 'openid email profile'.")
]
DefaultGroup = Annotated[
    str | None, typer.Option(metavar="GROUP", help="For those whom no rule gives one; or none.")
]
Domains = Annotated[
    list[str] | None,
    typer.Option("--domain", metavar="DOMAIN", help="Only addresses there. Repeatable; or none."),
]
Trust = Annotated[
    bool | None,
    typer.Option(help="Take addresses in the domains as verified if the provider is silent on it."),
]
CreateUsers = Annotated[bool | None, typer.Option(help="Make accounts at the first sign-in.")]
Value = Annotated[str, typer.Argument(metavar="VALUE", help="As the provider writes it.")]
Claim = Annotated[str, typer.Option(metavar="NAME", help="Such as realm_access.roles.")]


@app.command("list")
def list_providers() -> None:
    """List providers."""
    with connect() as client:
        output.listing(
            client.providers.list(),
            {
                "NAME": lambda one: one.name,
                "ISSUER": lambda one: one.issuer,
                "ORGANIZATION": lambda one: one.organization,
                "RULES": lambda one: len(one.rules),
            },
            "No providers.",
        )


@app.command()
def show(name: Name) -> None:
    """Show a provider and its rules."""
    with connect() as client:
        _print(client.providers.get(name))


@app.command()
def create(
    name: Name,
    issuer: Annotated[str, typer.Option(metavar="URL")],
    client_id: Annotated[str, typer.Option(metavar="ID")],
    org: Annotated[str, typer.Option("--org", metavar="ORG", help="Whose users it signs in.")],
    secret_stdin: SecretStdin = False,
    label: Label = None,
    scopes: Scopes = None,
    default_group: DefaultGroup = None,
    domains: Domains = None,
    trust_addresses: Trust = None,
    create_users: CreateUsers = None,
) -> None:
    """Let an organization's people sign in through OpenID Connect."""
    with connect() as client:
        provider = client.providers.create(
            name,
            issuer=issuer,
            client_id=client_id,
            organization=org,
            client_secret=prompts.read_line("the secret").strip() if secret_stdin else None,
            label=label,
            scopes=scopes,
            default_group=clearable(default_group),
            domains=[] if domains == ["none"] else domains,
            trust_addresses=trust_addresses,
            create_users=create_users,
        )
        _print(provider)
        if problem := client.providers.check(provider.id).problem:
            output.note(problem)


@app.command()
def update(
    name: Name,
    client_id: Annotated[str | None, typer.Option(metavar="ID")] = None,
    secret_stdin: SecretStdin = False,
    no_secret: Annotated[bool, typer.Option("--no-secret", help="Be a public client.")] = False,
    label: Label = None,
    scopes: Scopes = None,
    default_group: DefaultGroup = None,
    domains: Domains = None,
    trust_addresses: Trust = None,
    create_users: CreateUsers = None,
) -> None:
    """Change a provider. Its issuer and organization stay."""
    secret = prompts.read_line("the secret").strip() if secret_stdin else None
    with connect() as client:
        provider = client.providers.update(
            name,
            client_id=client_id,
            client_secret=CLEAR if no_secret else secret,
            label=label,
            scopes=scopes,
            default_group=clearable(default_group),
            domains=[] if domains == ["none"] else domains,
            trust_addresses=trust_addresses,
            create_users=create_users,
        )
    _print(provider)


@app.command("map")
def add_rule(
    name: Name,
    value: Value,
    claim: Claim = "groups",
    group: Annotated[str | None, typer.Option(metavar="ORG/GROUP", help="They join it.")] = None,
    admin: Annotated[bool, typer.Option("--admin", help="As an admin of that group.")] = False,
    role: Annotated[str | None, typer.Option(metavar="NAME", help="They get this role.")] = None,
) -> None:
    """Give a group or a role to whoever has this value in a claim."""
    group_role: GroupRole = "admin" if admin else "member"
    rule = ProviderRule(claim=claim, value=value, group=group, group_role=group_role, role=role)
    with connect() as client:
        rules = client.providers.get(name).rules
        _set_rules(client, name, rules if rule in rules else [*rules, rule])


@app.command("unmap")
def remove_rules(name: Name, value: Value, claim: Claim = "groups") -> None:
    """Remove the rules for a value. People lose what they gave at their next sign-in."""
    with connect() as client:
        rules = client.providers.get(name).rules
        kept = [rule for rule in rules if (rule.claim, rule.value) != (claim, value)]
        if kept == rules:
            raise NotFoundError(f"{name} has no rule for {value!r} in {claim}.")
        _set_rules(client, name, kept)


@app.command()
def check(name: Name) -> None:
    """Verify that the server can fetch the provider's description and keys."""
    with connect() as client:
        checked = client.providers.check(name)
    if checked.problem:
        raise UnavailableError(checked.problem)
    output.result(checked, f"{name} answers.")


@app.command()
def disconnect(email: Annotated[str, typer.Argument(metavar="EMAIL")]) -> None:
    """Forget who a user is at the provider, as when their account there was replaced."""
    with connect() as client:
        client.providers.disconnect(email)
    output.done(f"{email} is connected to no provider.")


@app.command()
def delete(name: Name) -> None:
    """Remove a provider. Its users stay, and need another way to sign in."""
    with connect() as client:
        client.providers.delete(name)
    output.done(f"Deleted provider {name}.")


def _set_rules(client: Client, name: str, rules: list[ProviderRule]) -> None:
    _print(client.providers.update(name, rules=[dict(rule) for rule in rules]))


def _print(provider: Provider) -> None:
    output.details(
        provider,
        {
            "Provider": f"{provider.name} ({provider.label})",
            "Issuer": provider.issuer,
            "Client": provider.client_id + (", with a secret" * provider.has_client_secret),
            "Redirect URI": provider.redirect_uri,
            "Scopes": provider.scopes,
            "Organization": provider.organization,
            "Default group": provider.default_group,
            "Domains": ", ".join(provider.domains) + " (trusted)" * provider.trust_addresses,
            "Creates users": text.yes(provider.create_users),
        },
    )
    if provider.rules:
        output.say()
        output.table(
            ["CLAIM", "VALUE", "GROUP", "AS", "ROLE"],
            ([r.claim, r.value, r.group, r.group and r.group_role, r.role] for r in provider.rules),
        )
