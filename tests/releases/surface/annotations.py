"""Python's type annotations as text."""

import collections.abc
import enum
import types
import typing

from tests.releases.surface.entries import either, literal


def written(hint: object) -> str:
    """The same text for the same type, however it was spelt and in any version of Python."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (typing.Union, types.UnionType):
        return either(part for one in arguments for part in _parts(one))
    if origin is typing.Literal:
        return either(_parts(hint))
    if origin is collections.abc.Callable:
        takes = "..." if arguments[0] is ... else ",".join(map(written, arguments[0]))
        return f"Callable[[{takes}],{written(arguments[1])}]"
    if origin:
        return f"{origin.__name__}[{','.join(map(written, arguments))}]"
    if isinstance(hint, enum.EnumMeta):
        return either(member.name for member in hint)
    return "None" if hint in (None, type(None)) else getattr(hint, "__name__", str(hint))


def _parts(hint: object) -> list[str]:
    if typing.get_origin(hint) is typing.Literal:
        return [literal(value) for value in typing.get_args(hint)]
    return [written(hint)]
