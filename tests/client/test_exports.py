"""The SDK as one whole: what it exports, and the words that it uses."""

import inspect
import typing

from pydantic import BaseModel

from aliquot.client import AliquotError, Client, SessionStreams
from aliquot.model import errors
from tests.releases.surface import sdk


def every_method():
    for kind in (Client, SessionStreams, *sdk.namespaces().values()):
        for name, function in sdk.methods(kind):
            yield f"{kind.__name__}.{name}", function


def classes_in(hint, found):
    """Ours, and those of their fields."""
    if isinstance(hint, type) and hint.__module__.startswith("aliquot.") and hint not in found:
        if not typing.is_typeddict(hint):
            found.add(hint)
        if issubclass(hint, BaseModel):
            hint.model_rebuild()
            for field in hint.model_fields.values():
                classes_in(field.annotation, found)
    for argument in typing.get_args(hint):
        classes_in(argument, found)


def test_it_exports_the_types_of_its_calls_and_its_errors_and_nothing_else():
    wanted = {Client}
    for _, function in every_method():
        for hint in sdk.hints(function).values():
            classes_in(hint, wanted)
    wanted |= {kind for kind in vars(errors).values() if inspect.isclass(kind)}
    wanted = {kind.__name__ for kind in wanted}

    exported = sdk.exports()
    assert sorted(wanted - exported.keys()) == []
    others = {name: exported[name] for name in exported.keys() - wanted - {"CLEAR"}}
    assert [name for name, kind in others.items() if not issubclass(kind, AliquotError)] == []


def test_a_timeout_is_a_duration_that_is_given_by_name():
    waiting = {
        name: (found.kind, str(found.annotation))
        for name, function in every_method()
        if (found := inspect.signature(function).parameters.get("timeout")) and "__" not in name
    }
    assert len(waiting) > 5
    for name, (kind, annotation) in waiting.items():
        assert kind is inspect.Parameter.KEYWORD_ONLY, name
        assert "Duration" in annotation or "timedelta" in annotation, name
