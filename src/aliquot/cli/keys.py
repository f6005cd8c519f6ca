"""API keys."""

from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.common import connect
from aliquot.model.api.people import Key, KeyScope, NewKey

app = typer.Typer()
KeyOwner = Annotated[str | None, typer.Option(metavar="EMAIL", help="Whose; by default, yours.")]
KeyName = Annotated[str | None, typer.Option(metavar="TEXT", help="What it is for.")]
Scope = Annotated[
    KeyScope, typer.Option(help="read only looks; sessions adds sessions and volumes.")
]
ExpiresIn = Annotated[
    str | None, typer.Option(metavar="DURATION", help="Such as 30d; by default, never.")
]


@app.command("create")
def create_key(
    name: KeyName = None, user: KeyOwner = None, scope: Scope = "full", expires_in: ExpiresIn = None
) -> None:
    """Make an API key, and print it this once."""
    with connect() as client:
        print_new_key(client.keys.create(name, user=user, scope=scope, expires_in=expires_in))


@app.command("list")
def list_keys(user: KeyOwner = None) -> None:
    """List API keys."""
    with connect() as client:
        print_keys(client.keys.list(user=user))


@app.command("revoke")
def revoke_key(key: Annotated[str, typer.Argument(metavar="ID", help="From `key list`.")]) -> None:
    """Make a key useless."""
    with connect() as client:
        client.keys.revoke(key)
    output.done(f"Revoked {key}.")


def print_new_key(made: NewKey) -> None:
    output.result(made, made.key)
    if not output.wants_json():
        output.note(f"This is key {made.id} of {made.user}. It is not shown again.")


def print_keys(keys: list[Key]) -> None:
    output.listing(
        keys,
        {
            "ID": lambda key: key.id,
            "NAME": lambda key: key.name,
            "SCOPE": lambda key: key.scope,
            "AGE": lambda key: text.age(key.created_at),
            "EXPIRES": lambda key: text.moment(key.expires_at) or "never",
        },
        "No keys.",
    )
