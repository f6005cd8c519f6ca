"""Every error code that the server, the gateway or the SDK can give, with its status."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from http import HTTPStatus
from types import ModuleType

from aliquot.model.errors import AliquotError
from tests.releases.surface.entries import Entries, either, entry
from tests.releases.surface.source import modules


def describe() -> Entries:
    found = defaultdict(set, statuses("model", "server", "gateway", "client"))
    for status, code in _plain_replies():
        found[code] = found[code] | {status}
    return {code: entry(status=either(some)) for code, some in found.items()}


@cache
def statuses(*packages: str) -> dict[str, set[int]]:
    found = defaultdict(set)
    for module, tree in modules(*packages, holding="Error"):
        for node in ast.walk(tree):
            for kind, code in _codes_at(module, node):
                found[code].add(kind.status)
    return dict(found)


def _plain_replies() -> Iterator[tuple[int, str]]:
    """Refusals made below the routes, by a call that begins with a status and a code."""
    for module, tree in modules("model", "server", "gateway", "local", holding="HTTPStatus."):
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and len(node.args) > 1:
                kind, _, name = ast.unparse(node.args[0]).partition(".")
                if kind == "HTTPStatus":
                    yield from (
                        (HTTPStatus[name].value, it) for it in _values(module, node.args[1])
                    )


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
