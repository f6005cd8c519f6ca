"""A surface is a tree of names with facts. Its text has a line for each, indented and sorted:

input SessionCreate
  members: accepts=integer default=1 max=64 min=1
"""

import json
import re
import shlex
from collections.abc import Iterable
from dataclasses import dataclass, field

_INDENT = "  "
_NEEDS_QUOTES = r"""[\s'"\\]"""


@dataclass
class Entry:
    facts: dict[str, str] = field(default_factory=dict)
    """A fact such as `required` has an empty value."""
    children: "Entries" = field(default_factory=dict)


Entries = dict[str, Entry]


def entry(children: Entries | None = None, /, **facts: object) -> Entry:
    """Facts that are None or False are left out."""
    stated = {
        name: "" if value is True else str(value)
        for name, value in facts.items()
        if value is not None and value is not False
    }
    return Entry(stated, children or {})


def either(alternatives: Iterable[object]) -> str:
    return "|".join(sorted({str(one) for one in alternatives}))


def literal(value: object) -> str:
    """One value, as distinct from a type."""
    return f"`{value}`"


def as_default(value: object) -> str | None:
    if isinstance(value, str) and value:
        return value
    return None if value is None else json.dumps(value, sort_keys=True, default=str)


def as_text(entries: Entries, depth: int = 0) -> str:
    lines = []
    for name, one in sorted(entries.items()):
        facts = " ".join(_written(*fact) for fact in sorted(one.facts.items()))
        lines.append(f"{_INDENT * depth}{name}{': ' if facts else ''}{facts}\n")
        lines.append(as_text(one.children, depth + 1))
    return "".join(lines)


def from_text(text: str) -> Entries:
    levels: list[Entries] = [{}]
    for line in text.splitlines():
        depth = (len(line) - len(line.lstrip())) // len(_INDENT)
        name, _, facts = line.strip().partition(": ")
        one = Entry(dict(fact.partition("=")[::2] for fact in shlex.split(facts)))
        levels[depth][name] = one
        levels[depth + 1 :] = [one.children]
    return levels[0]


def _written(name: str, value: str) -> str:
    if not value:
        return name
    return f"{name}={shlex.quote(value) if re.search(_NEEDS_QUOTES, value) else value}"
