"""YAML as nested text, with the line of each value.

No value is given a type here, so `no`, `on` and `1.10` stay as they were written.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from aliquot.model.errors import InvalidError

MAX_CHARACTERS = 256 * 1024
MAX_VALUES = 20_000
MAX_DEPTH = 10

PLACEHOLDER = re.compile(r"\$\{\{ *([A-Za-z_][A-Za-z0-9_-]*) *\}\}")

# Inside [a, b] braces are syntax and in a command spaces are, so a placeholder passes through
# those parsers between two private-use characters.
_HIDDEN = re.compile("\uf8f0([A-Za-z0-9_-]+)\uf8f1")
_UNREADABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_ODD_INDENT = re.compile(r" *([\t\xa0])")
_PLAIN_TAGS = re.compile(r"!|tag:yaml\.org,2002:(str|int|float|bool|seq|map)")


@dataclass(frozen=True)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    line: int
    is_null: bool = False
    """Nothing was written, or `~` or `null` with no quotes."""

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value

    def texts(self) -> Iterator[tuple[str, int]]:
        """Each text in it, with its line."""
        if isinstance(self.value, str):
            yield self.value, self.line
            return
        for node in self.value.values() if isinstance(self.value, dict) else self.value:
            yield from node.texts()


class LineError(InvalidError):
    """A fault whose file is yet to be named."""

    def __init__(self, line: int, fault: str) -> None:
        super().__init__(fault)
        self.line = line

    def in_file(self, source: str) -> InvalidError:
        return InvalidError(f"{source}, line {self.line}: {self.message}", "bad_recipe")


def hide_placeholders(text: str) -> str:
    return PLACEHOLDER.sub("\uf8f0\\1\uf8f1", text)


def show_placeholders(text: str) -> str:
    return _HIDDEN.sub(r"${{ \1 }}", text)


def read_document(text: str) -> Node:
    import yaml

    text = re.sub(r"\r+\n?", _line_breaks, text.lstrip("\ufeff").removesuffix("\x1a"))
    if len(text) > MAX_CHARACTERS:
        raise LineError(1, f"a recipe holds at most {MAX_CHARACTERS // 1024} KiB.")
    # Text that was copied from a web page, where no real key ends in a no-break space.
    text = re.sub(r"(?m)^( *[\w-]+:| *-)\xa0", r"\1 ", text)
    if odd := _UNREADABLE.search(text):
        line = text.count("\n", 0, odd.start()) + 1
        raise LineError(line, f"remove the control character {odd[0]!r}.")
    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    try:
        return _Builder(yaml.parse(hide_placeholders(text), loader)).document()
    except yaml.MarkedYAMLError as error:
        lines = text.split("\n")
        unclosed = error.context_mark and re.search("quoted|flow|simple key", error.context or "")
        mark = error.context_mark if unclosed else error.problem_mark
        index = min(mark.line if mark else 0, len(lines) - 1)
        raise LineError(index + 1, _syntax_fault(lines[index], error.problem or "")) from None


def _line_breaks(found: re.Match[str]) -> str:
    return "\n" if found[0].endswith("\n") else "\n" * len(found[0])


def _syntax_fault(line: str, problem: str) -> str:
    if odd := _ODD_INDENT.match(line):
        used = "a tab" if odd[1] == "\t" else "a no-break space"
        return f"it is indented with {used}: use spaces."
    if line.startswith("```"):
        return "remove the lines of ``` that were copied with the recipe."
    return f"this is not valid YAML ({problem}): check its indentation, and quote text with : or #."


class _Builder:
    """Counts as it goes, so that aliases which multiply are refused before they cost anything."""

    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._values = 0
        self._characters = 0

    def document(self) -> Node:
        found: list[Node] = []
        for event in self._events:
            if _kind(event) == "DocumentStart":
                node = self._node(next(self._events), 0)
                found += [] if node.is_null else [node]
                if len(found) > 1:
                    raise LineError(node.line, "a second recipe begins: keep one in each file.")
        if not found:
            raise LineError(1, "the recipe is empty.")
        return found[0]

    def _node(self, event: Any, depth: int) -> Node:
        line, kind = event.start_mark.line + 1, _kind(event)
        if kind == "Alias":
            if event.anchor not in self._anchors:
                raise LineError(line, f"*{event.anchor} names no anchor: quote text with a *.")
            node, *size = self._anchors[event.anchor]
            self._count(line, *size)
            return node
        if depth > MAX_DEPTH:
            raise LineError(line, f"it is nested more than {MAX_DEPTH} deep.")
        if event.tag and not _PLAIN_TAGS.fullmatch(event.tag):
            raise LineError(line, f"the tag {event.tag} means nothing here: quote text with a !.")
        before = self._values, self._characters
        self._count(line, 1, len(event.value) if kind == "Scalar" else 0)
        if kind == "Scalar":
            is_null = not event.style and event.value in ("", "~", "null", "Null", "NULL")
            node = Node(show_placeholders(event.value), line, is_null)
        elif kind == "SequenceStart":
            node = Node(list(self._children(depth)), line)
        else:
            node = Node(self._mapping(depth), line)
        if event.anchor:
            size = [self._values - before[0], self._characters - before[1]]
            self._anchors[event.anchor] = (node, size[0], size[1])
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        while not _kind(event := next(self._events)).endswith("End"):
            yield self._node(event, depth + 1)

    def _mapping(self, depth: int) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        own: dict[str, Node] = {}
        children = self._children(depth)
        for key, node in zip(children, children, strict=True):
            if not isinstance(key.value, str):
                raise LineError(key.line, "a key must be text; a parameter is written ${{ name }}.")
            if key.value == "<<":
                for source in node.value if isinstance(node.value, list) else [node]:
                    if not isinstance(source.value, dict):
                        raise LineError(key.line, "<< takes the alias of a mapping.")
                    merged = source.value | merged
            elif key.value in own:
                first = own[key.value].line
                raise LineError(key.line, f"{key.value!r} is given twice, first on line {first}.")
            else:
                own[key.value] = Node(node.value, key.line, node.is_null)
        return merged | own

    def _count(self, line: int, values: int, characters: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > MAX_VALUES or self._characters > MAX_CHARACTERS:
            most = f"{MAX_VALUES:,} values or {MAX_CHARACTERS // 1024} KiB"
            raise LineError(line, f"with its aliases written out, the recipe is past {most}.")


def _kind(event: object) -> str:
    return type(event).__name__.removesuffix("Event")
