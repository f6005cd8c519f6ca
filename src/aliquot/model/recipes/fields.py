"""From a recipe's keys to the fields of a request. It follows the request's own model."""

import difflib
import math
import re
import shlex
from collections.abc import Callable, Iterable
from pathlib import PurePosixPath
from typing import Any, get_origin

from pydantic import BaseModel, ValidationError

from aliquot.model.clock import SECOND
from aliquot.model.errors import AliquotError, InvalidError
from aliquot.model.quantities import parse_cpu, parse_duration, parse_size
from aliquot.model.recipes.document import (
    PLACEHOLDER,
    LineError,
    Node,
    hide_placeholders,
    show_placeholders,
)

# A field such as `vram_mib` is written as people type it: `vram: 10GiB`.
_UNITS: dict[str, Callable[[str], object]] = {
    "mib": parse_size,
    "milli": parse_cpu,
    "seconds": lambda text: math.ceil(parse_duration(text) / SECOND),
    "percent": lambda text: text.strip().removesuffix("%"),
}
_SHELLS = ("sh", "bash", "dash", "ash", "zsh", "ksh", "fish")
_QUOTED = re.compile(r"""'[^']*'|\\.|"((?:\\.|[^"\\])*)\"""", re.DOTALL)
_USE_A_SHELL = "a command is not run by a shell; for one, write it as [sh, -c, 'SCRIPT']."


def keys_of(model: type[BaseModel]) -> dict[str, str]:
    """The field that each key stands for."""
    parts = {name: name.rpartition("_") for name in model.model_fields}
    return {stem if unit in _UNITS else name: name for name, (stem, _, unit) in parts.items()}


def entries(node: Node, what: str, known: Iterable[str]) -> dict[str, Node]:
    """Those that have a value. In their keys, letter case and - or _ make no difference."""
    if not isinstance(node.value, dict):
        raise LineError(node.line, f"{what} should be lines of `key: value`.")
    known, found = sorted(known), dict[str, Node]()
    for written, child in node.value.items():
        key = written.lower().replace("-", "_")
        if key.startswith("x_"):  # a place for anchors and notes, as in Compose files
            continue
        if written.startswith("\xa0"):
            raise LineError(child.line, "it is indented with a no-break space: use spaces.")
        if key not in known:
            near = difflib.get_close_matches(key, known, 1)
            hint = f"did you mean {near[0]}?" if near else f"it has {', '.join(known)}."
            raise LineError(child.line, f"{what} has no key {written!r}: {hint}")
        if key in found:
            first = found[key].line
            raise LineError(child.line, f"{written!r} is given twice, first on line {first}.")
        found[key] = child
    return {key: child for key, child in found.items() if not child.is_null}


def field_of(model: type[BaseModel], key: str, node: Node) -> tuple[str, Any]:
    """The field's name and its checked value."""
    name, value = keys_of(model)[key], node.plain()
    try:
        if name != key:
            value = _UNITS[name.rpartition("_")[2]](text_of(key, node))
        elif get_origin(model.model_fields[name].annotation) is list and isinstance(value, str):
            value = [value]
        elif "Literal[" in str(model.model_fields[name].annotation) and isinstance(value, str):
            value = value.lower()
        checked = model.__pydantic_validator__.validate_assignment(
            model.model_construct(), name, value
        )
    except ValidationError as error:
        raise _fault(key, node, error) from None
    except LineError:
        raise
    except InvalidError as error:
        raise LineError(node.line, error.message) from None
    return name, getattr(checked, name)


def text_of(key: str, node: Node) -> str:
    if not isinstance(node.value, str):
        raise LineError(node.line, f"{key} takes one value, not a list or a mapping.")
    return node.value


def command_of(node: Node) -> Node:
    """A list of words. A line is split here, before any parameter has its value."""
    if isinstance(node.value, str):
        node = Node([Node(word, node.line) for word in _split(node.value, node.line)], node.line)
    words = node.value if isinstance(node.value, list) else [node]
    in_shell = is_script = False
    for word in words:
        if not isinstance(word.value, str):
            raise LineError(word.line, "each word of a command is text: quote one with a colon.")
        if is_script and not word.value.startswith(("-", "+")):
            if found := PLACEHOLDER.search(word.value):
                raise LineError(
                    word.line,
                    f"a shell would run the value of {found[1]}: put it in a variable under env, "
                    'and write "$VARIABLE" in the script.',
                )
            in_shell = is_script = word.value in ("pipefail", "errexit", "nounset")
        elif in_shell and re.fullmatch(r"-[a-z]+", word.value) and "c" in word.value:
            is_script = True
        may_be_one = word is words[0] and PLACEHOLDER.search(word.value) is not None
        in_shell = in_shell or may_be_one or PurePosixPath(word.value).name in _SHELLS
    return node


def variables_of(node: Node) -> Node:
    """A mapping, also from a list of `NAME=VALUE`."""
    if not isinstance(node.value, list):
        return node
    variables: dict[str, Node] = {}
    for item in node.value:
        name, equals, value = item.value.partition("=") if isinstance(item.value, str) else [""] * 3
        if not equals or name in variables:
            raise LineError(item.line, "write each variable once, as `NAME: value` with no dash.")
        variables[name] = Node(value, item.line)
    return Node(variables, node.line)


def apps_of(node: Node) -> Node:
    """From `[vscode, 7860]`, `{demo: 7860}`, or each app's settings in full."""
    if isinstance(node.value, dict):
        named = node.value
    else:
        items = node.value if isinstance(node.value, list) else [node]
        named = {text_of("an app in a list", item): Node({}, item.line) for item in items}
    apps = dict(named)
    for name, app in named.items():
        if isinstance(app.value, str):
            apps[name] = Node({} if app.is_null else {"port": app}, app.line)
    return Node(apps, node.line)


def _split(line: str, number: int) -> list[str]:
    line = hide_placeholders(line).replace("\\\n", " ").strip()
    bare = _QUOTED.sub("_", line)
    in_double_quotes = re.sub(r"\\.", "", "".join(_QUOTED.findall(line)))
    special = re.search(r"[|&;<>\n`$]", bare) or re.search(r"[`$]", in_double_quotes)
    if curly := re.search(r"(?<![^\s=])[“„‘]", bare):
        raise LineError(number, f"the command holds the typographic quote {curly[0]}: use ' or \".")
    if "\xa0" in bare:
        raise LineError(number, "the command holds a no-break space: use a plain one.")
    try:
        words = shlex.split(line)
    except ValueError:
        raise LineError(number, "a quote in the command is not closed.") from None
    is_for_a_shell = words and PurePosixPath(words[0]).name in _SHELLS
    if special and not (is_for_a_shell and special.string is not bare):
        held = "several lines" if special[0] == "\n" else special[0]
        raise LineError(number, f"the command holds {held}, but {_USE_A_SHELL}")
    return [show_placeholders(word) for word in words]


def _fault(key: str, node: Node, error: ValidationError) -> LineError:
    fault = error.errors()[0]
    for step in fault["loc"][1:]:
        if isinstance(node.value, dict) and step in node.value:
            node, key = node.value[str(step)], str(step)
        elif isinstance(node.value, list) and isinstance(step, int):
            node = node.value[step]
    if isinstance(cause := fault.get("ctx", {}).get("error"), AliquotError):
        names = node.value.items() if isinstance(node.value, dict) else ()
        named = (it for name, it in names if cause.message.startswith((f"{name} ", repr(name))))
        return LineError(next(named, node).line, cause.message)
    rule = re.sub(r"^(Input|String|List|Dictionary|Value) should", "should", fault["msg"])
    if fault["type"] == "extra_forbidden":
        rule = "is not one of its keys"
    return LineError(node.line, f"{key} {rule.partition(', unable')[0]}.")
