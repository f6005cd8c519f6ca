"""Reading a recipe, and making a request from it and the values of its parameters."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from aliquot.model.api.recipes import FilledRecipe, RecipeHeading, RecipeParameter
from aliquot.model.api.sessions import SessionCreate
from aliquot.model.errors import InvalidError
from aliquot.model.recipes import fields
from aliquot.model.recipes.document import PLACEHOLDER, LineError, Node, read_document

MAX_PARAMETERS = 100
MAX_FILLED_CHARACTERS = 2**20

_ALSO_CALLED = {"variables": "env", "environment": "env", "ports": "apps", "params": "parameters"}
_SHAPES = {"command": fields.command_of, "env": fields.variables_of, "apps": fields.apps_of}
_SHARE = ("preset", "vram_mib", "cores_percent")


@dataclass(frozen=True)
class Template:
    source: str
    """What messages call it."""
    text: str
    heading: RecipeHeading
    session: dict[str, Node]
    endpoint: Node | None

    def fill(self, parameters: Mapping[str, str], overrides: SessionCreate | None) -> FilledRecipe:
        """For a session by itself."""
        if self.heading.kind == "endpoint":
            raise InvalidError(f"{self.source} describes an endpoint: use it with `aliquot serve`.")
        request = self.session_request(parameters, overrides)
        body = request.model_dump(mode="json", exclude_unset=True)
        return FilledRecipe(source=self.source, session=body)

    def session_request(
        self, parameters: Mapping[str, str], overrides: SessionCreate | None = None
    ) -> SessionCreate:
        """The fields that `overrides` sets win. Variables, volumes, secrets and apps add up."""
        values = self._values(parameters)
        with _naming(self.source):
            own = _fields(SessionCreate, self.session, values)
        if self.heading.kind in ("interactive", "job"):
            own["kind"] = self.heading.kind
        given = overrides or SessionCreate()
        return SessionCreate(
            **overridden(own, {name: getattr(given, name) for name in given.model_fields_set})
        )

    def endpoint_fields(
        self, model: type[BaseModel], parameters: Mapping[str, str]
    ) -> dict[str, Any]:
        """What stands under `endpoint`, as checked fields of `model`."""
        values = self._values(parameters)
        if self.endpoint is None:
            return {}
        with _naming(self.source):
            found = fields.entries(self.endpoint, "endpoint", fields.keys_of(model))
            return _fields(model, found, values)

    def _values(self, given: Mapping[str, str]) -> dict[str, str]:
        declared = {parameter.name: parameter for parameter in self.heading.parameters}
        for name in given.keys() - declared.keys():
            has = ", ".join(declared) or "none"
            raise InvalidError(f"{self.source} has no parameter {name!r}: it has {has}.")
        values = {}
        for name, parameter in declared.items():
            value = given.get(name, parameter.default)
            if value is None:
                raise InvalidError(f"{self.source} needs a value: give --param {name}=VALUE.")
            if parameter.choices and value not in parameter.choices:
                choices = ", ".join(parameter.choices)
                raise InvalidError(f"The parameter {name} is one of {choices}, not {value!r}.")
            values[name] = value
        return values


def read_recipe(text: str, source: str) -> Template:
    """Everything is checked but the values that need a parameter which has no default."""
    with _naming(source):
        found = _top_level(read_document(text))
        parameters = _parameters(found.pop("parameters", None))
        endpoint = found.pop("endpoint", None)
        about = {key: found.pop(key) for key in RecipeHeading.model_fields if key in found}
        heading = RecipeHeading(**_fields(RecipeHeading, about, None), parameters=parameters)
        if endpoint and heading.kind != "endpoint":
            raise LineError(endpoint.line, "only a recipe with `kind: endpoint` has this key.")
        defaults = {parameter.name: parameter.default for parameter in parameters}
        if endpoint:
            _names_used(endpoint, defaults)
        known = {name: value for name, value in defaults.items() if value is not None}
        ready = {k: n for k, n in found.items() if _names_used(n, defaults) <= known.keys()}
        _fields(SessionCreate, ready, known)
    return Template(source, text, heading, found, endpoint)


@contextmanager
def _naming(source: str) -> Iterator[None]:
    try:
        yield
    except LineError as error:
        raise error.in_file(source) from None


def _top_level(document: Node) -> dict[str, Node]:
    known = {*fields.keys_of(SessionCreate), *RecipeHeading.model_fields, *_ALSO_CALLED, "endpoint"}
    found: dict[str, Node] = {}
    for written, node in fields.entries(document, "a recipe", known).items():
        key = _ALSO_CALLED.get(written, written)
        node = _SHAPES[key](node) if key in _SHAPES else node
        if earlier := found.get(key):
            if not (
                isinstance(earlier.value, dict)
                and isinstance(node.value, dict)
                and earlier.value.keys().isdisjoint(node.value)
            ):
                raise LineError(node.line, f"{written} repeats what line {earlier.line} says.")
            node = Node(earlier.value | node.value, earlier.line)
        found[key] = node
    return found


def _parameters(node: Node | None) -> list[RecipeParameter]:
    if node is None:
        return []
    if not isinstance(node.value, dict) or len(node.value) > MAX_PARAMETERS:
        raise LineError(node.line, f"parameters are up to {MAX_PARAMETERS} of `name: default`.")
    parameters = []
    for name, given in node.value.items():
        if not PLACEHOLDER.fullmatch(f"${{{{{name}}}}}") or " " in name:
            raise LineError(given.line, f"{name!r} is no parameter's name: use letters, _ and -.")
        if isinstance(given.value, str):
            given = Node({"default": given}, given.line)
        found = fields.entries(given, name, ("default", "description", "choices"))
        parameter = RecipeParameter(name=name, **_fields(RecipeParameter, found, None))
        if parameter.choices and parameter.default not in (None, *parameter.choices):
            raise LineError(given.line, f"the default of {name} is not among its choices.")
        parameters.append(parameter)
    return parameters


def _names_used(node: Node, declared: Mapping[str, object]) -> set[str]:
    used = set()
    for text, line in node.texts():
        if "${{" in PLACEHOLDER.sub("", text):
            raise LineError(line, "a parameter is written ${{ name }}.")
        for name in PLACEHOLDER.findall(text):
            if name not in declared:
                raise LineError(line, f"{name} is not listed under parameters.")
            used.add(name)
        for name in re.findall(r"(?<!\$)\{\{ *([\w-]+) *\}\}", text):
            if name in declared:
                raise LineError(line, f"write the parameter as ${{{{ {name} }}}}, with a $.")
    return used


def _fields(
    model: type[BaseModel], found: Mapping[str, Node], values: Mapping[str, str] | None
) -> dict[str, Any]:
    """A key whose value comes out empty counts as left out."""
    if values is not None:
        _require_modest(found.values(), values)
        filled = {key: _filled(node, values) for key, node in found.items()}
        found = {key: node for key, node in filled.items() if node.value != ""}
    return dict(fields.field_of(model, key, node) for key, node in found.items())


def _require_modest(nodes: Iterable[Node], values: Mapping[str, str]) -> None:
    """A long value in many places multiplies as an alias does."""
    total = 0
    for text, line in (pair for node in nodes for pair in node.texts()):
        total += sum(len(values[name]) for name in PLACEHOLDER.findall(text))
        if total > MAX_FILLED_CHARACTERS:
            raise LineError(line, "with its parameters written out, the recipe is past 1 MiB.")


def _filled(node: Node, values: Mapping[str, str]) -> Node:
    if isinstance(node.value, dict):
        return Node({key: _filled(it, values) for key, it in node.value.items()}, node.line)
    if isinstance(node.value, list):
        return Node([_filled(it, values) for it in node.value], node.line)
    # In one pass, so that a value which looks like a placeholder stays as it is.
    return Node(PLACEHOLDER.sub(lambda found: values[found[1]], node.value), node.line)


def overridden(own: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    """Drops what a size that is given would contradict."""
    dropped: list[str] = []
    if given.get("gpus") == 0 or given.get("preset") == "cpu":
        dropped += [*_SHARE, "gpus", "offering"]
    elif given.get("preset"):
        dropped += [*_SHARE, "gpus"]
    elif given.get("vram_mib") or given.get("cores_percent"):
        dropped += ["preset"] if own.get("gpus") != 0 else ["preset", "gpus"]
    elif given.get("gpus") and own.get("preset") == "cpu":
        dropped += ["preset"]
    if given.get("image"):
        dropped += ["image_optional"]
    merged = {name: value for name, value in own.items() if name not in dropped}
    if "env" in merged:
        merged["env"] = {k: v for k, v in own["env"].items() if k not in given.get("secrets", ())}
    if "secrets" in merged:
        merged["secrets"] = [name for name in own["secrets"] if name not in given.get("env", ())]
    for name, value in given.items():
        if isinstance(value, dict):
            value = merged.get(name, {}) | value
        elif isinstance(value, list) and name != "command":
            value = list(dict.fromkeys([*merged.get(name, ()), *value]))
        merged[name] = value
    return merged
