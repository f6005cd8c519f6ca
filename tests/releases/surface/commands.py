"""Every command, with its arguments and each spelling of its options."""

import re
import typing
from collections.abc import Iterator
from pathlib import Path

from aliquot.cli import loading
from aliquot.cli.main import COMMANDS
from tests.releases.surface.annotations import written
from tests.releases.surface.entries import Entries, Entry, as_default, entry


def every_command() -> Iterator[tuple[str, object]]:
    """Those that run something, by their whole name."""

    def below(name, command):
        if not hasattr(command, "commands") or command.invoke_without_command:
            yield name, command
        for word, subcommand in getattr(command, "commands", {}).items():
            yield from below(f"{name} {word}", subcommand)

    for section in COMMANDS.values():
        for name, (target, summary) in section.items():
            yield from below(name, loading.load(name, target, summary))


def describe() -> Entries:
    return {name: command_entry(command) for name, command in every_command()}


def command_entry(command) -> Entry:
    arguments = [one for one in command.params if one.param_type_name == "argument"]
    found = {
        _word_for(one): _parameter(one, position=position)
        for position, one in enumerate(arguments, 1)
    }
    assert len(found) == len(arguments), f"Two arguments of {command.name} share a metavar."
    for option in command.params:
        if option not in arguments:
            found |= {flag: _parameter(option) for flag in (*option.opts, *option.secondary_opts)}
    return entry(found, json=found.pop("--json", None) is not None)


def _parameter(one, position: int | None = None) -> Entry:
    kind = one.type_descriptor.annotation
    kind = typing.get_args(kind)[0] if typing.get_origin(kind) is list else kind
    return entry(
        accepts=written(str if kind is Path else kind),
        position=position,
        required=one.required,
        default=None if one.default is False else as_default(one.default),
        min=one.min,
        max=one.max,
        repeats=one.multiple or one.nargs < 0,
        variable=one.envvar,
    )


def _word_for(argument) -> str:
    """As the help has it, so that renaming a function's parameter breaks nothing."""
    return " ".join(re.findall(r"\w+", argument.metavar or argument.name.upper()))
