"""Walking the product's own code, for the names that no table lists."""

import ast
import importlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import ModuleType

import aliquot

PACKAGE = Path(aliquot.__file__).parent


def modules(*packages: str, holding: str) -> Iterator[tuple[ModuleType, ast.Module]]:
    """Only those whose text holds `holding` are imported."""
    for package in packages or ("",):
        for file in sorted((PACKAGE / package).rglob("*.py")):
            if holding in text_of(file) and file.stem != "__main__":
                parts = file.relative_to(PACKAGE.parent).with_suffix("").parts
                name = ".".join(parts).removesuffix(".__init__")
                yield importlib.import_module(name), ast.parse(text_of(file))


@cache
def text_of(file: Path) -> str:
    return file.read_text(encoding="utf-8")
