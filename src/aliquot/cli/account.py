"""Signing in and out, and passwords."""

import os
from pathlib import Path
from typing import Annotated

import typer

from aliquot.cli import output, prompts, signing_in, text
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
from aliquot.model.api.people import NewKey

_NO_WAY = "Give a sign-in link, --browser, --key, or --email with --password-stdin."

PasswordStdin = Annotated[
    bool, typer.Option("--password-stdin", help="Read the password from standard input.")
]


def login(
    address: Annotated[
        str | None,
        typer.Argument(metavar="URL", help="The server, or a one-time sign-in link in quotes."),
    ] = None,
    browser: Annotated[
        bool, typer.Option("--browser", help="Approve it in a browser, on any machine.")
    ] = False,
    email: Annotated[
        str | None, typer.Option("--email", metavar="EMAIL", help="Sign in with a password.")
    ] = None,
    password_stdin: PasswordStdin = False,
    code: Annotated[
        str | None, typer.Option("--code", metavar="CODE", help="For two-factor sign-in.")
    ] = None,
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
    """Sign in through a browser, or with a one-time link, a password or an API key.

    The browser is the default where the server has a provider. With a link, the
    password that you give becomes yours.
    """
    address, _, token = (address or _usual_server()).partition("#")
    url = normal_url(address.strip().rstrip("/").removesuffix("/sign-in"))
    if sum(map(bool, (token, email, key, browser))) > 1 or ((key or browser) and password_stdin):
        raise InvalidError("Sign in one way: with a link, --browser, --email or --key.")
    if not (token or can_prompt()) and bool(email) != password_stdin:
        raise InvalidError(_NO_WAY)
    # A link works once, so find out now if its key could not be kept.
    login_path().parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    ca = establish_trust(url, fingerprint, ca_file, lambda: _pinned_ca(url))

    if key:
        secret = prompts.read_line("the key").strip() if key == "-" else key
    else:
        with connect(Credentials(url, ca=ca)) as anonymous:
            if browser:
                secret = signing_in.through_browser(anonymous).key
            else:
                given = prompts.read_line("the password") if password_stdin else None
                secret = _sign_in(anonymous, token, email, given, code).key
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


def password(
    password_stdin: PasswordStdin = False,
    forgot: Annotated[
        str | None, typer.Option(metavar="EMAIL", help="Have a link mailed to choose a new one.")
    ] = None,
) -> None:
    """Set or change your password.

    On standard input, give the current one first, on a line of its own, if you have one.
    """
    if forgot:
        with connect() as client:
            client.request_password_reset(forgot)
        output.done(f"If {forgot} has an account, a link is on its way.")
        return
    if not (password_stdin or can_prompt()):
        raise InvalidError("There is no terminal to ask on: use --password-stdin.")
    with connect() as client:
        current = None
        if client.me().has_password:
            current = (
                prompts.read_line("the current password")
                if password_stdin
                else prompts.ask("Current password", hide_input=True)
            )
        new = (
            prompts.read_line("the new password")
            if password_stdin
            else prompts.choose("New password")
        )
        client.change_password(new, current_password=current)
    output.done("Your password is set.")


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


def _sign_in(
    client: Client, token: str, email: str | None, given: str | None, code: str | None
) -> NewKey:
    if token:
        return signing_in.with_link(client, token, given, code)
    if not email and client.sign_in_options().providers:
        return signing_in.through_browser(client)
    if not (email or can_prompt()):
        raise InvalidError(_NO_WAY)
    return signing_in.with_password(client, email or prompts.ask("E-mail"), given, code)
