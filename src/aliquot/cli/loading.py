"""Builds the command tree, importing only the command that is used."""

import importlib
import os
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from aliquot import __version__
from aliquot.cli import output
from aliquot.model.errors import InvalidError

Sections = Mapping[str, Mapping[str, tuple[str, str]]]

_COMPLETION_VARIABLE = "_ALIQUOT_COMPLETE"


def invoke(sections: Sections, arguments: Sequence[str]) -> None:
    root = _root(sections)
    if os.environ.get(_COMPLETION_VARIABLE):
        root.main([], "aliquot", _COMPLETION_VARIABLE)
    try:
        with root.make_context("aliquot", list(arguments)) as context:
            root.invoke(context)
    except typer.TyperException as error:
        raise _usage_error(error) from error


def _usage_error(error: Any) -> Exception:
    message = " ".join(error.format_message().split())
    if isinstance(error, typer.BadParameter) and not message.startswith("Missing"):
        return InvalidError(message.rstrip(".") + ".")
    context = getattr(error, "ctx", None)
    if message.startswith(("Missing command", "Usage:")) and context:
        print(context.get_help())
        return typer.Exit(0)
    command = context.command_path if context else "aliquot"
    return InvalidError(f"{message.rstrip('.')} (see `{command} --help`).")


def _root(sections: Sections) -> TyperGroup:
    entries = {name: entry for section in sections.values() for name, entry in section.items()}

    class Root(TyperGroup):
        def resolve_command(self, ctx: Any, args: list[str]) -> Any:
            if args[0] in entries:
                self.add_command(load(args[0], *entries[args[0]]))
            return super().resolve_command(ctx, args)

        def format_commands(self, ctx: Any, formatter: Any) -> None:
            width = max(map(len, entries))
            for title, section in sections.items():
                if not section:
                    continue
                with formatter.section(title):
                    formatter.write_dl(
                        [(name.ljust(width), summary) for name, (_, summary) in section.items()]
                    )

    app = typer.Typer(
        cls=Root, rich_markup_mode=None, context_settings={"help_option_names": ["-h", "--help"]}
    )
    app.callback()(_aliquot)
    root = typer.main.get_command(app)
    assert isinstance(root, Root)
    # Stand-ins are enough to complete and to suggest a command's name.
    for name, (_, summary) in entries.items():
        root.add_command(TyperCommand(name, short_help=summary))
    return root


def load(name: str, target: str, summary: str) -> Any:
    module, _, attribute = target.partition(":")
    found = getattr(importlib.import_module(f"aliquot.cli.{module}"), attribute)
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command()(_json_only)
    json_option = typer.main.get_command(app).params[0]
    if isinstance(found, typer.Typer):
        app.add_typer(found, name=name)
    else:
        app.command(name, **getattr(found, "command_settings", {}))(found)
    command = typer.main.get_group(app).commands[name]
    command.help = command.help or summary
    _add_everywhere(command, json_option)
    return command


def _add_everywhere(command: Any, option: Any) -> None:
    if not any("--json" in parameter.opts for parameter in command.params):
        command.params.append(option)
    for subcommand in getattr(command, "commands", {}).values():
        _add_everywhere(subcommand, option)


def _use_json(wanted: bool) -> None:
    if wanted:
        output.use_json(True)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"aliquot {__version__}")
        raise typer.Exit


_Json = Annotated[
    bool,
    typer.Option("--json", help="Print only JSON.", callback=_use_json, expose_value=False),
]


def _json_only(json: _Json = False) -> None:
    """Typer makes options only from a function's parameters."""


def _aliquot(
    version: Annotated[
        bool,
        typer.Option(
            "--version", help="Print the version.", callback=_print_version, is_eager=True
        ),
    ] = False,
    json: _Json = False,
) -> None:
    """Notebooks, shells and jobs on a slice of a GPU, a whole card or many."""
