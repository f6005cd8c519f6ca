"""Looking after endpoints and their keys."""

from collections.abc import Callable
from typing import Annotated

import typer

from aliquot.cli import output, serving, text
from aliquot.cli.common import AllUsers, Name, Since, Until, connect, parse_time
from aliquot.cli.serving import EndpointArgument
from aliquot.client import CLEAR, InvalidError
from aliquot.client._values import Clear
from aliquot.model.api.endpoints import Tokens

app = typer.Typer()
key_app = typer.Typer(help="Manage an endpoint's keys, their limits and their use.")
app.add_typer(key_app, name="key")
for _command in (serving.update, serving.restart, serving.resume):
    app.command(**vars(_command).get("command_settings", {}))(_command)

Key = Annotated[str, typer.Argument(metavar="KEY", help="A key's name or id.")]
Limit = Annotated[str | None, typer.Option(metavar="N", help="A limit, or `none`.")]

_TOKENS: dict[str, Callable[[Tokens], object]] = {
    "REQUESTS": lambda it: it.requests,
    "PROMPT": lambda it: it.prompt_tokens,
    "CACHED": lambda it: it.cached_tokens,
    "COMPLETION": lambda it: it.completion_tokens,
}


@app.command("list")
def list_endpoints(all_users: AllUsers = False) -> None:
    """List your groups' endpoints."""
    with connect() as client:
        output.listing(
            client.endpoints.list(all_users=all_users),
            {
                "NAME": lambda it: it.name,
                "STATE": lambda it: it.state,
                "READY": lambda it: f"{it.ready_replicas}/{it.wanted_replicas}",
                "MODEL": lambda it: it.model,
                "OWNER": lambda it: it.owner,
                "URL": lambda it: it.url,
            },
            "No endpoints: `aliquot serve MODEL` makes one.",
        )


@app.command()
def show(endpoint: EndpointArgument) -> None:
    """Show an endpoint, its replicas and what they wait for."""
    with connect() as client:
        found = client.endpoints.get(endpoint)
    serving.print_endpoint(found)
    if found.replicas:
        output.say()
        output.table(
            ("SESSION", "ROLE", "STATE", "REVISION", "REQUESTS", "GETS"),
            (
                (
                    it.session.name,
                    it.role,
                    it.state,
                    it.revision,
                    it.in_flight,
                    text.holding(it.session),
                )
                for it in found.replicas
            ),
        )


@app.command()
def pause(endpoint: EndpointArgument) -> None:
    """Stop its replicas once they have answered. It keeps its URL and keys."""
    with connect() as client:
        paused = client.endpoints.pause(endpoint)
    output.result(paused, f"Paused {paused.name}: `aliquot endpoint resume` starts it again.")


@app.command()
def delete(endpoint: EndpointArgument) -> None:
    """Stop its replicas once they have answered, and remove it."""
    with connect() as client:
        client.endpoints.delete(endpoint)
    output.done(f"Deleted endpoint {endpoint}.")


@app.command()
def usage(endpoint: EndpointArgument, since: Since = None, until: Until = None) -> None:
    """List the tokens used, by key and UTC day."""
    with connect() as client:
        output.listing(
            client.endpoints.usage(endpoint, since=parse_time(since), until=parse_time(until)),
            {"DAY": lambda it: it.day, "KEY": lambda it: it.key_name, **_TOKENS},
            "No requests.",
        )


@key_app.command("list")
def list_keys(endpoint: EndpointArgument) -> None:
    """List its keys, and the tokens that each has used."""
    with connect() as client:
        output.listing(
            client.endpoints.keys(endpoint),
            {
                "NAME": lambda key: key.name,
                "USER": lambda key: key.user,
                "TENANT": lambda key: key.tenant,
                "REQUESTS/MIN": lambda key: key.requests_per_minute,
                "TOKENS/MIN": lambda key: key.tokens_per_minute,
                **_TOKENS,
                "EXPIRES": lambda key: key.expires_at and text.moment(key.expires_at),
            },
            "No keys.",
        )


@key_app.command("create")
def create_key(
    endpoint: EndpointArgument,
    name: Name,
    user: Annotated[
        str | None, typer.Option(metavar="EMAIL", help="It ends if they are disabled.")
    ] = None,
    tenant: Annotated[
        str | None, typer.Option(metavar="NAME", help="Tenants share no cached prompts.")
    ] = None,
    requests_per_minute: Annotated[int | None, typer.Option(metavar="N")] = None,
    tokens_per_minute: Annotated[int | None, typer.Option(metavar="N")] = None,
    expires_in: Annotated[str | None, typer.Option(metavar="DURATION")] = None,
) -> None:
    """Make a key, and print it."""
    with connect() as client:
        key = client.endpoints.create_key(
            endpoint,
            name,
            user=user,
            tenant=tenant,
            requests_per_minute=requests_per_minute,
            tokens_per_minute=tokens_per_minute,
            expires_in=expires_in,
        )
    output.result(key, key.key)
    output.note("The key is shown only now.")


@key_app.command("update")
def update_key(
    endpoint: EndpointArgument,
    key: Key,
    requests_per_minute: Limit = None,
    tokens_per_minute: Limit = None,
) -> None:
    """Change a key's rate limits."""
    with connect() as client:
        changed = client.endpoints.update_key(
            endpoint,
            key,
            requests_per_minute=_limit(requests_per_minute),
            tokens_per_minute=_limit(tokens_per_minute),
        )
    output.result(changed, f"Changed the key {changed.name}.")


@key_app.command("revoke")
def revoke_key(endpoint: EndpointArgument, key: Key) -> None:
    """End a key, and its open requests."""
    with connect() as client:
        client.endpoints.revoke_key(endpoint, key)
    output.done(f"Revoked the key {key}.")


def _limit(written: str | None) -> int | Clear | None:
    if written in (None, "none"):
        return CLEAR if written else None
    try:
        return int(written or "")
    except ValueError:
        raise InvalidError(f"{written!r} is not a limit: write a whole number, or none.") from None
