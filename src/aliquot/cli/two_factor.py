"""Codes from an authenticator app."""

import sys
from typing import Annotated

import typer

from aliquot.cli import output, prompts
from aliquot.cli.common import can_prompt, connect
from aliquot.client import InvalidError
from aliquot.model.api.accounts import RecoveryCodes

app = typer.Typer()

Code = Annotated[
    str | None, typer.Option("--code", metavar="CODE", help="From your app, or a recovery code.")
]


@app.command()
def status() -> None:
    """Show whether signing in takes a code."""
    with connect() as client:
        state = client.two_factor.status()
    left = f"on, with {state.recovery_codes_left} recovery codes left"
    output.result(state, f"Two-factor sign-in is {left if state.enabled else 'off'}.")


@app.command()
def enable(
    code: Annotated[
        str | None, typer.Option("--code", metavar="CODE", help="Finish a set-up begun before.")
    ] = None,
) -> None:
    """Show a secret for your app, then turn it on with a first code."""
    with connect() as client:
        if code is None:
            setup = client.two_factor.begin()
            if not can_prompt():
                output.result(setup, setup.uri)
                output.note("Add this to your app, then run `aliquot two-factor enable --code N`.")
                return
            import segno

            segno.make(setup.uri).terminal(sys.stderr, compact=True)
            output.note(f"Scan this with your app, or type in the key {setup.secret}")
        _print_codes(client.two_factor.enable(_given(code)))


@app.command()
def disable(code: Code = None) -> None:
    """Sign in without a code again."""
    with connect() as client:
        client.two_factor.disable(_given(code))
    output.done("Two-factor sign-in is off.")


@app.command("recovery-codes")
def renew_recovery_codes(code: Code = None) -> None:
    """Replace your recovery codes."""
    with connect() as client:
        _print_codes(client.two_factor.renew_recovery_codes(_given(code)))


@app.command()
def reset(email: Annotated[str, typer.Argument(metavar="EMAIL")]) -> None:
    """As an admin, turn it off for someone who has lost their app and their codes."""
    with connect() as client:
        client.two_factor.reset(email)
    output.done(f"Two-factor sign-in is off for {email}.")


def _given(code: str | None) -> str:
    if not (code or can_prompt()):
        raise InvalidError("There is no terminal to ask on: use --code.")
    return code or prompts.ask("Code")


def _print_codes(made: RecoveryCodes) -> None:
    output.result(made, *made.codes)
    output.note("Keep these recovery codes safe. Each works once, and they are not shown again.")
