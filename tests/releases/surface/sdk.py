"""What `aliquot.client` exports, and every method that can be reached from it."""

import dataclasses
import inspect
import typing
from collections.abc import Callable, Iterator

from pydantic import BaseModel

import aliquot.client
from aliquot.client import Client, Credentials
from tests.releases.surface.annotations import written
from tests.releases.surface.entries import Entries, Entry, as_default, either, entry

_KIND = inspect.Parameter


def exports() -> dict[str, object]:
    return {name: getattr(aliquot.client, name) for name in aliquot.client.__all__}


def namespaces() -> dict[str, type]:
    with Client(Credentials("http://localhost")) as client:
        return {name: type(getattr(client, name)) for name in Client.__annotations__}


def describe() -> Entries:
    found = {name: _export(value) for name, value in exports().items()}
    return found | {f"client.{name}": entry(members(kind)) for name, kind in namespaces().items()}


def members(kind: type) -> Entries:
    found = {name: signature(function) for name, function in methods(kind)}
    for name, value in inspect.getmembers(kind):
        if isinstance(value, property) and not name.startswith("_") and _is_ours(value.fget):
            found[name] = entry(gives=written(hints(value.fget)["return"]))
    if dataclasses.is_dataclass(kind):
        found |= {field.name: Entry() for field in dataclasses.fields(kind)}
    return found


def methods(kind: type) -> Iterator[tuple[str, Callable]]:
    """The public ones, and the constructors of what callers make themselves."""
    for name, function in inspect.getmembers(kind, inspect.isfunction):
        is_constructor = name == "__init__" and kind in (Client, Credentials)
        is_protocol = name in ("__enter__", "__iter__")
        if is_constructor or (_is_ours(function) and (is_protocol or not name.startswith("_"))):
            yield name, function


def hints(function: Callable) -> dict[str, object]:
    # Modules import some types only for type checkers, to start quickly.
    return typing.get_type_hints(function, localns=exports())


def signature(function: Callable) -> Entry:
    types_, found = hints(function), {}
    for position, one in enumerate(list(inspect.signature(function).parameters.values())[1:], 1):
        hint = types_[one.name]
        if one.kind is _KIND.VAR_KEYWORD and typing.get_origin(hint) is typing.Unpack:
            options = typing.get_type_hints(typing.get_args(hint)[0])
            found |= {name: entry(accepts=written(kind)) for name, kind in options.items()}
        elif one.kind is _KIND.VAR_KEYWORD:
            found["**"] = entry(accepts=written(hint))
        elif one.kind is _KIND.VAR_POSITIONAL:
            found["*"] = entry(accepts=written(hint), position=position)
        else:
            found[one.name] = entry(
                accepts=written(hint),
                required=one.default is one.empty,
                default=None if one.default is one.empty else as_default(one.default),
                position=None if one.kind is _KIND.KEYWORD_ONLY else position,
                positional_only=one.kind is _KIND.POSITIONAL_ONLY,
            )
    return entry(found, gives=written(types_["return"]))


def _export(value: object) -> Entry:
    if not isinstance(value, type):
        return Entry()
    if issubclass(value, BaseException):
        bases = either(base.__name__ for base in value.__mro__[1:-3])
        return entry(members(value), bases=bases or None, status=value.status)
    # A model's fields are those of the API's schema of the same name.
    return entry(members(value), model=issubclass(value, BaseModel))


def _is_ours(function: Callable) -> bool:
    return function.__module__.startswith("aliquot.")
