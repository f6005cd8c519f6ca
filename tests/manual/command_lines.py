"""Finds `aliquot` command lines in text, and holds them against the real command line."""

import re
import shlex
from functools import cache

import typer

from aliquot.cli import loading
from aliquot.cli.main import COMMANDS

_CALL = re.compile(r"(?:^|[|;&(]|^\$|sudo) *(?:\w+=\S* +)*(?:\S*/)?aliquot +(?=\S)")


@cache
def root():
    """With every command loaded."""
    group = loading._root(COMMANDS)
    for section in COMMANDS.values():
        for name, entry in section.items():
            group.add_command(loading.load(name, *entry))
    return group


def leaves(command=None, path=()):
    """Each command that does something, by its words."""
    command = command or root()
    if not hasattr(command, "commands"):
        return {path: command}
    below = (leaves(one, (*path, name)) for name, one in command.commands.items())
    return {words: leaf for found in below for words, leaf in found.items()}


def flags(command):
    named = (flag for it in command.params for flag in (*it.opts, *it.secondary_opts))
    return {"--help", *(flag for flag in named if flag.startswith("-"))}


def calls(script):
    """The arguments of each `aliquot` in a shell script."""
    for line in script.replace("\\\n", " ").splitlines():
        for call in _CALL.finditer(line):
            lexer = shlex.shlex(line[call.end() :], posix=True, punctuation_chars=True)
            lexer.whitespace_split = True
            words = []
            while (word := lexer.get_token()) is not None and not re.fullmatch("[|;&()<>]+", word):
                words.append(word)
            yield words


def fault_in_call(words):
    """Why the command line would refuse these arguments, whatever their values."""
    if "--help" in words or "--version" in words:
        return fault_in_mention(words)
    command, rest = _resolve(words)
    if hasattr(command, "commands"):
        return f"{rest[0]} is not a command" if rest else "a command is missing"
    context = typer.Context(command, **command.context_settings)
    try:
        given, extra, _ = command.make_parser(context).parse_args(list(rest))
    except typer.TyperException as error:
        return error.format_message()
    if extra and not context.allow_extra_args:
        return f"it does not take {extra}"
    missing = [it.opts[0] for it in command.params if it.required and not given.get(it.name)]
    return f"it lacks {missing}" if missing else None


def fault_in_mention(words):
    """A sentence may leave parts out, and write them as `NAME` or `[--flag]`."""
    command, rest = _resolve(words)
    if hasattr(command, "commands") and rest and rest[0][0].isalpha() and rest[0].islower():
        return f"{rest[0]} is not a command"
    ours = " ".join(rest).replace("[", " ").partition(" -- ")[0]
    unknown = set(re.findall(r"(?<!\S)--?[a-z][a-z-]*+(?![A-Z])", ours)) - flags(command)
    return f"it has no {sorted(unknown)}" if unknown else None


def _resolve(words):
    command = root()
    while words and words[0] in getattr(command, "commands", ()):
        command, words = command.commands[words[0]], words[1:]
    return command, words
