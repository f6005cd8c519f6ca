"""The ways in which `login` gets a key."""

import socket
import time
from collections.abc import Callable

from aliquot.cli import output, prompts
from aliquot.cli.browser import open_browser
from aliquot.cli.common import can_prompt
from aliquot.client import Client, ConflictError, ForbiddenError, InvalidError, NewKey

_POLL_SECONDS = 2  # so that a class of 300 stays within the rate of one address


def through_browser(client: Client) -> NewKey:
    request = client.devices.start(output.safe(socket.gethostname()))
    output.note(f"In a browser on any machine, open {request.url} and enter {request.code}")
    open_browser(f"{request.url}?code={request.code}")
    while True:
        try:
            return client.devices.collect(request.token)
        except ConflictError:
            time.sleep(_POLL_SECONDS)


def with_link(client: Client, token: str, password: str | None, code: str | None) -> NewKey:
    is_optional = token.startswith("aql_")
    if password is None and can_prompt():
        password = prompts.choose("Choose a password" + " (Enter for none)" * is_optional) or None
    if not token.startswith("aqs_"):
        return _with_code(
            lambda code: client.sign_in_with_link(token, password=password, code=code), code
        )
    if password is None:
        raise InvalidError("A new account needs a password: type one, or use --password-stdin.")
    return client.sign_ups.confirm(token, password)


def with_password(client: Client, email: str, password: str | None, code: str | None) -> NewKey:
    known = password or prompts.ask("Password", hide_input=True)
    return _with_code(lambda code: client.sign_in(email, known, code=code), code)


def _with_code(attempt: Callable[[str | None], NewKey], code: str | None) -> NewKey:
    try:
        return attempt(code)
    except ForbiddenError as error:
        if error.code != "code_required":
            raise
    if not can_prompt():
        raise InvalidError("This account has two-factor sign-in: add --code.")
    return attempt(prompts.ask("Code from your app, or a recovery code"))
