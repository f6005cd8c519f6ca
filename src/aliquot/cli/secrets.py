"""Values that sessions get as variables."""

import sys
from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.common import can_prompt, completing, connect
from aliquot.client import InvalidError
from aliquot.model.api.secrets import MAX_VALUE_BYTES, check_secret_name

app = typer.Typer()

Name = Annotated[
    str,
    typer.Argument(
        metavar="NAME",
        help="That of the variable.",
        autocompletion=completing(lambda client: client.secrets.list()),
    ),
]


@app.command("list")
def list_secrets() -> None:
    """List your secrets. Their values cannot be read back."""
    with connect() as client:
        output.listing(
            client.secrets.list(),
            {
                "NAME": lambda secret: secret.name,
                "SET": lambda secret: text.moment(secret.updated_at),
            },
            "No secrets.",
        )


@app.command("set")
def set_secret(name: Name) -> None:
    """Store a secret. Its value is asked for, or read from standard input."""
    check_secret_name(name)
    value = typer.prompt("Value", hide_input=True) if can_prompt() else _piped_value()
    with connect() as client:
        secret = client.secrets.set(name, value)
    output.result(
        secret, f"Stored {secret.name}: give it to a session with --secret {secret.name}."
    )


@app.command()
def delete(name: Name) -> None:
    """Remove a secret."""
    with connect() as client:
        client.secrets.delete(name)
    output.done(f"Deleted secret {name}.")


def _piped_value() -> str:
    """One line loses its line break. Several are kept as they are, since a key file needs its."""
    data = sys.stdin.buffer.read(MAX_VALUE_BYTES + 3)
    if len(data) > MAX_VALUE_BYTES + 2:
        raise InvalidError(f"A secret holds at most {MAX_VALUE_BYTES // 1024} KiB.")
    try:
        value = data.decode()
    except UnicodeDecodeError:
        raise InvalidError("A secret must be UTF-8 text: encode it, as base64 say.") from None
    line = value.removesuffix("\n").removesuffix("\r")
    return value if "\n" in line else line
