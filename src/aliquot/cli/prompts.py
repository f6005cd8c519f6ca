"""Asking for passwords and codes, on a terminal or from standard input."""

import sys

import typer

from aliquot.client import InvalidError

_LONGEST_SECRET = 10_000


def ask(question: str, hide_input: bool = False) -> str:
    return str(typer.prompt(question, "", hide_input, show_default=False, err=True))


def choose(question: str) -> str:
    chosen = ask(question, hide_input=True)
    if chosen and chosen != ask("Once more", hide_input=True):
        raise InvalidError("The two passwords differ.")
    return chosen


def read_line(what: str) -> str:
    try:
        line = sys.stdin.readline(_LONGEST_SECRET).rstrip("\r\n") if sys.stdin else ""
    except UnicodeDecodeError:
        raise InvalidError("Standard input is not valid UTF-8.") from None
    if not line:
        raise InvalidError(f"Standard input does not hold {what}.")
    return line
