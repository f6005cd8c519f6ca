"""Signing in and out, passwords and API keys."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.common import can_prompt, connect
from aliquot.cli.trust import establish_trust
from aliquot.client import AliquotError, Client, Credentials, InvalidError, UnauthenticatedError
from aliquot.client.credentials import (
    SavedLogin,
    load_login,
    login_path,
    normal_url,
    save_login,
)
from aliquot.client.discovery import find_local_server
from aliquot.model.api.people import KeyScope

key_app = typer.Typer()

_LONGEST_SECRET = 10_000

PasswordStdin = Annotated[
    bool, typer.Option("--password-stdin", help="Read the password from standard input.")
]
KeyOwner = Annotated[str | None, typer.Option(metavar="EMAIL", help="Whose; by default, yours.")]


def login(
    address: Annotated[
        str | None,
        typer.Argument(metavar="URL", help="The server, or a one-time sign-in link in quotes."),
    ] = None,
    email: Annotated[
        str | None, typer.Option("--email", metavar="EMAIL", help="Sign in with a password.")
    ] = None,
    password_stdin: PasswordStdin = False,
    key: Annotated[
        str | None,
        typer.Option("--key", metavar="KEY", help="Use an API key; - reads standard input."),
    ] = None,
    fingerprint: Annotated[
        str | None,
        typer.Option(metavar="SHA256", help="Pin the server's own CA if it has this fingerprint."),
    ] = None,
    ca_file: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Trust this CA for the server.")
    ] = None,
) -> None:
    """Sign in with a one-time link, an e-mail address and password, or an API key.

    With a link, the password that you give becomes yours.
    """
    address, _, token = (address or _usual_server()).partition("#")
    url = normal_url(address.strip().rstrip("/").removesuffix("/sign-in"))
    if sum(map(bool, (token, email, key))) > 1 or (key and password_stdin):
        raise InvalidError("Sign in one way: with a link, with --email, or with --key.")
    if not (token or key or can_prompt() or (email and password_stdin)):
        raise InvalidError("Give a sign-in link, --key, or --email with --password-stdin.")
    # A link works once, so find out now if its key could not be kept.
    login_path().parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    ca = establish_trust(url, fingerprint, ca_file, lambda: _pinned_ca(url))

    if key:
        secret = _read_line("the key").strip() if key == "-" else key
    else:
        with connect(Credentials(url, ca=ca)) as anonymous:
            secret = _sign_in(anonymous, token, email, password_stdin)
    with connect(Credentials(url, secret, ca, "--key")) as client:
        user = client.me()
    save_login(SavedLogin(url=url, key=secret, ca=ca, revoke_on_logout=not key))
    output.result(user, f"Signed in to {url} as {user.email}.")
    if os.environ.get("ALIQUOT_API_KEY") or os.environ.get("ALIQUOT_URL", url).rstrip("/") != url:
        output.note("ALIQUOT_URL and ALIQUOT_API_KEY come first: unset them to use this login.")


def logout() -> None:
    """Forget the saved login, and revoke its key if signing in made it."""
    saved = _readable_login()
    if saved and saved.revoke_on_logout:
        try:
            with connect(Credentials(normal_url(saved.url), saved.key, saved.ca)) as client:
                client.sign_out()
        except UnauthenticatedError:
            pass
        except AliquotError as error:
            output.note(f"The key is forgotten here, but not revoked. {error.message}")
    login_path().unlink(missing_ok=True)
    output.done(f"Signed out of {saved.url}." if saved else "No login was saved.")


def whoami() -> None:
    """Show who you are, on which server, and where the key came from."""
    with connect() as client:
        user = client.me()
    output.details(
        user, {**text.user(user), "Server": client.url, "Key": client.credentials.source}
    )


def password(password_stdin: PasswordStdin = False) -> None:
    """Set or change your password.

    On standard input, give the current one first, on a line of its own, if you have one.
    """
    if not (password_stdin or can_prompt()):
        raise InvalidError("There is no terminal to ask on: use --password-stdin.")
    with connect() as client:
        current = None
        if client.me().has_password:
            current = (
                _read_line("the current password")
                if password_stdin
                else _ask("Current password", hide_input=True)
            )
        new = _read_line("the new password") if password_stdin else _choose("New password")
        client.change_password(new, current_password=current)
    output.done("Your password is set.")


@key_app.command("create")
def create_key(
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="What it is for.")] = None,
    user: KeyOwner = None,
    scope: Annotated[
        KeyScope, typer.Option(help="read only looks; sessions adds sessions and volumes.")
    ] = "full",
    expires_in: Annotated[
        str | None, typer.Option(metavar="DURATION", help="Such as 30d; by default, never.")
    ] = None,
) -> None:
    """Make an API key, and print it this once."""
    with connect() as client:
        made = client.keys.create(name, user=user, scope=scope, expires_in=expires_in)
    output.result(made, made.key)
    if not output.wants_json():
        output.note(f"This is key {made.id} of {made.user}. It is not shown again.")


@key_app.command("list")
def list_keys(user: KeyOwner = None) -> None:
    """List API keys."""
    with connect() as client:
        output.listing(
            client.keys.list(user=user),
            {
                "ID": lambda key: key.id,
                "NAME": lambda key: key.name,
                "SCOPE": lambda key: key.scope,
                "AGE": lambda key: text.age(key.created_at),
                "EXPIRES": lambda key: text.moment(key.expires_at) or "never",
            },
            "No keys.",
        )


@key_app.command("revoke")
def revoke_key(key: Annotated[str, typer.Argument(metavar="ID", help="From `key list`.")]) -> None:
    """Make a key useless."""
    with connect() as client:
        client.keys.revoke(key)
    output.done(f"Revoked {key}.")


def _readable_login() -> SavedLogin | None:
    """Signing in or out is how a damaged login is mended, so it must not get in the way."""
    try:
        return load_login()
    except InvalidError:
        return None


def _usual_server() -> str:
    if url := os.environ.get("ALIQUOT_URL"):
        return url
    if known := _readable_login() or find_local_server():
        return known.url
    raise InvalidError("Name the server or give a sign-in link: `aliquot login URL`.")


def _pinned_ca(url: str) -> str | None:
    saved = _readable_login()
    return saved.ca if saved and saved.url == url else None


def _sign_in(client: Client, token: str, email: str | None, password_stdin: bool) -> str:
    given = _read_line("the password") if password_stdin else None
    if token:
        if given is None and can_prompt():
            given = _choose("Choose a password (Enter for none)") or None
        return client.sign_in_with_link(token, password=given).key
    return client.sign_in(email or _ask("E-mail"), given or _ask("Password", hide_input=True)).key


def _ask(question: str, hide_input: bool = False) -> str:
    return str(typer.prompt(question, "", hide_input, show_default=False, err=True))


def _choose(question: str) -> str:
    chosen = _ask(question, hide_input=True)
    if chosen and chosen != _ask("Once more", hide_input=True):
        raise InvalidError("The two passwords differ.")
    return chosen


def _read_line(what: str) -> str:
    try:
        line = sys.stdin.readline(_LONGEST_SECRET).rstrip("\r\n") if sys.stdin else ""
    except UnicodeDecodeError:
        raise InvalidError("Standard input is not valid UTF-8.") from None
    if not line:
        raise InvalidError(f"Standard input does not hold {what}.")
    return line
