"""The Python SDK: `Client`, the objects that it returns and the errors that it raises.

The names are listed in __init__.pyi. Each is imported on first use, so that a program pays only
for the part of the API that it needs.
"""

import ast
import importlib
from pathlib import Path

_MODULE_OF = {
    alias.name: statement.module
    for statement in ast.parse(Path(__file__).with_suffix(".pyi").read_bytes()).body
    for alias in statement.names
}

__all__ = sorted(_MODULE_OF)


def __getattr__(name: str) -> object:
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = found = getattr(importlib.import_module(_MODULE_OF[name]), name)
    return found


def __dir__() -> list[str]:
    return __all__
