"""JSON Schema as entries. An input says what it `accepts`, and a reply what it `gives`."""

from collections.abc import Iterator

from tests.releases.surface.entries import Entries, Entry, as_default, either, entry, literal

_CONSTRAINTS = {
    "minimum": "min",
    "exclusiveMinimum": "above",
    "maximum": "max",
    "exclusiveMaximum": "below",
    "minLength": "min_length",
    "minItems": "min_length",
    "minProperties": "min_length",
    "maxLength": "max_length",
    "maxItems": "max_length",
    "maxProperties": "max_length",
    "pattern": "pattern",
}


class Schemas:
    """With `inline`, a schema's name is no part of the surface, and it stands where it is used."""

    def __init__(self, definitions: dict, inline: bool = False) -> None:
        self._definitions, self._inline = definitions, inline
        self.named: Entries = {}
        """The schemas that have been referred to."""

    def input(self, schema: dict, required: bool = False) -> Entry:
        return self._value(schema, True, required)

    def reply(self, schema: dict) -> Entry:
        return self._value(schema, False, True)

    def _value(self, schema: dict, is_input: bool, required: bool | None = None) -> Entry:
        types, facts, children = [], {}, {}
        for one in self._alternatives(schema):
            types += self._types(one, is_input)
            children |= self._inside(one, is_input)
            if is_input:
                facts |= {_CONSTRAINTS[key]: _plain(one[key]) for key in _CONSTRAINTS if key in one}
                facts |= {"closed": True} if one.get("additionalProperties") is False else {}
        if not is_input:
            return entry(children, gives=either(types), optional=required is False)
        default = as_default(schema.get("default"))
        return entry(children, accepts=either(types), required=required, default=default, **facts)

    def _alternatives(self, schema: dict) -> Iterator[dict]:
        if self._inline and "$ref" in schema:
            schema = self._definitions[_name_of(schema)]
        if nested := schema.get("anyOf") or schema.get("oneOf"):
            for one in nested:
                yield from self._alternatives(one)
        else:
            yield schema

    def _types(self, schema: dict, is_input: bool) -> list[str]:
        if "$ref" in schema:
            return [self._refer(_name_of(schema), is_input)]
        if "enum" in schema or "const" in schema:
            return [literal(value) for value in schema.get("enum") or [schema["const"]]]
        is_time = schema.get("format") in ("date", "date-time")
        return [schema["format"] if is_time else schema.get("type", "any")]

    def _inside(self, schema: dict, is_input: bool) -> Entries:
        found = {
            name: self._value(field, is_input, name in schema.get("required", ()))
            for name, field in schema.get("properties", {}).items()
        }
        found |= {
            f"(item {index})": self._value(item, is_input)
            for index, item in enumerate(schema.get("prefixItems", ()))
        }
        each = schema.get("items") or schema.get("additionalProperties")
        key = schema.get("propertyNames", {})
        for pattern, value in schema.get("patternProperties", {}).items():
            each, key = value, key | {"pattern": pattern}
        if isinstance(each, dict):
            found["(each)"] = self._value(each, is_input)
        if is_input and isinstance(each, dict) and schema["type"] == "object":
            found["(key)"] = self._value({"type": "string"} | key, is_input)
        return found

    def _refer(self, full_name: str, is_input: bool) -> str:
        name = full_name.removesuffix("-Input").removesuffix("-Output")
        key = f"{'input' if is_input else 'reply'} {name}"
        if key not in self.named:
            self.named[key] = Entry()  # for a schema that holds itself
            self.named[key] = self._value(self._definitions[full_name], is_input)
        return name


def _name_of(reference: dict) -> str:
    return reference["$ref"].rpartition("/")[2]


def _plain(bound: object) -> object:
    return int(bound) if isinstance(bound, float) and bound.is_integer() else bound
