"""Environment variables, and the values of the Helm charts."""

import re
from pathlib import Path

import yaml
from pydantic_settings import BaseSettings

from tests.releases.surface.entries import Entries, Entry, as_default, entry
from tests.releases.surface.schemas import Schemas
from tests.releases.surface.source import PACKAGE, modules, text_of

_ROOT = Path(__file__).parents[3]
_VARIABLE = re.compile(r"\b(?:ALIQUOT|PET)_[A-Z_]*[A-Z]\b")


def variables() -> Entries:
    """Each program's settings, and the other variables that the manual speaks of."""
    found: Entries = {}
    for module, _ in modules(holding="Settings):"):
        for kind in vars(module).values():
            if _is_settings(kind) and kind.__module__ == module.__name__:
                found |= _own_fields(kind)
    mentioned = _named_in(_ROOT / "docs", "*.md") & _named_in(PACKAGE, "*.py")
    del found["ALIQUOT_DEFAULT_IMAGE"].facts["default"]  # each release may name a newer image
    return {name: Entry() for name in mentioned} | found


def chart_values() -> Entries:
    return {
        file.parent.name: _value(yaml.safe_load(text_of(file)))
        for file in (_ROOT / "deploy" / "charts").glob("*/values.yaml")
    }


def _is_settings(kind: object) -> bool:
    return isinstance(kind, type) and BaseSettings in kind.__mro__


def _own_fields(kind: type[BaseSettings]) -> Entries:
    schema = kind.model_json_schema()
    fields = Schemas(schema.get("$defs", {}), inline=True).input(schema).children
    return {
        f"{kind.model_config['env_prefix']}{name.upper()}": fields[name]
        for name, field in kind.model_fields.items()
        if name in kind.__annotations__ and not _is_settings(field.annotation)
    }


def _named_in(folder: Path, pattern: str) -> set[str]:
    return {name for file in folder.rglob(pattern) for name in _VARIABLE.findall(text_of(file))}


def _value(value: object) -> Entry:
    if isinstance(value, dict) and value:
        # What a program needs of a node changes with the program.
        return entry({k: Entry() if k == "resources" else _value(v) for k, v in value.items()})
    return entry(default=as_default(value))
