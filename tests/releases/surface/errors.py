"""Every error code that the server, the gateway or the SDK can give, with its status."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from types import ModuleType

from aliquot.model.errors import AliquotError
from tests.releases.surface.entries import Entries, either, entry
from tests.releases.surface.source import modules


def describe() -> Entries:
    found = statuses("model", "server", "gateway", "client")
    return {code: entry(status=either(some)) for code, some in found.items()}


@cache
def statuses(*packages: str) -> dict[str, set[int]]:
    found = defaultdict(set)
    for module, tree in modules(*packages, holding="Error"):
        for node in ast.walk(tree):
            for kind, code in _codes_at(module, node):
                found[code].add(kind.status)
    return dict(found)


def _codes_at(module: ModuleType, node: ast.AST) -> Iterator[tuple[type[AliquotError], str]]:
    if isinstance(node, ast.ClassDef) and (kind := _refusal(module, node.name)):
        yield kind, kind.code
    elif isinstance(node, ast.Call) and (kind := _refusal(module, ast.unparse(node.func))):
        given = [*node.args[1:2], *(one.value for one in node.keywords if one.arg == "code")]
        # A subclass with arguments of its own may take something else in second place.
        codes = (code for argument in given for code in _values(module, argument))
        yield from ((kind, code) for code in codes if code.isidentifier())


def _refusal(module: ModuleType, name: str) -> type[AliquotError] | None:
    kind = vars(module).get(name)
    return kind if isinstance(kind, type) and issubclass(kind, AliquotError) else None


def _values(module: ModuleType, node: ast.expr) -> list[str]:
    if isinstance(node, ast.IfExp):
        return _values(module, node.body) + _values(module, node.orelse)
    value = node.value if isinstance(node, ast.Constant) else vars(module).get(ast.unparse(node))
    return [value] if isinstance(value, str) else []
