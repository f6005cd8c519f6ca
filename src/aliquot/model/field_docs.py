"""The docstring under a field becomes its description in the OpenAPI document.

Pydantic's `use_attribute_docstrings` reads the source whenever a class is defined, which slows
every start. This reads it only when a JSON schema is asked for.
"""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise
from typing import Any


def describe_fields(schema: dict[str, Any], model: type) -> None:
    for name, field in schema["properties"].items():
        owner = next(
            (base for base in model.__mro__ if name in inspect.get_annotations(base)), model
        )
        if text := _docstrings(owner.__module__).get((owner.__name__, name)):
            field.setdefault("description", text)


@cache
def _docstrings(module: str) -> dict[tuple[str, str], str]:
    """By the names of class and field."""
    found = {}
    for statement in ast.parse(inspect.getsource(sys.modules[module])).body:
        if isinstance(statement, ast.ClassDef):
            for pair in pairwise(statement.body):
                match pair:
                    case ast.AnnAssign(ast.Name(field)), ast.Expr(ast.Constant(str(text))):
                        found[statement.name, field] = inspect.cleandoc(text)
    return found
