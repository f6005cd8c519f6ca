"""From a JSON schema and a value that it accepts: that value with one part at an edge."""

from collections.abc import Iterator

from tests.fuzz import odd_values as odd

UNSTORABLE_NOTES = (*map(ascii, odd.UNSTORABLE[:2]), f"={2**63}")
"""How the notes end of values that hold a NUL, a lone surrogate or more than 64 bits."""

_DEEPEST = 5


class Edges:
    """`known` has a good value for fields of these names; each is also tried in every other."""

    def __init__(self, document: dict, known: dict[str, object]) -> None:
        self._schemas = document["components"]["schemas"]
        self._known = known
        self._names = sorted({value for value in known.values() if isinstance(value, str)})

    def of(self, schema: dict, good, place: str = "") -> Iterator[tuple[str, object]]:
        """Each changed value, after a note of what was changed."""
        if place.count(".") > _DEEPEST:
            return
        yield from ((f"{place}={other}", other) for other in odd.OTHER_TYPES[: 3 if place else 8])
        for choice in self._choices(schema):
            if choice.get("type") == "object":
                yield from self._of_object(choice, good, place)
            elif choice.get("type") == "array":
                yield from self._of_array(choice, good, place)
            else:
                for value in self._of_scalar(choice):
                    yield f"{place}={value!a:.40}", value

    def plain(self, schema: dict, name: str = ""):
        """A value that is likely to be accepted."""
        schema = self._choices(schema)[0]
        kind = schema.get("type")
        if values := schema.get("enum"):
            return values[0]
        if kind == "object":
            fields = schema.get("properties", {})
            return {key: self.plain(fields[key], key) for key in schema.get("required", [])}
        if kind == "array":
            return [self.plain(schema.get("items", {}), name.removesuffix("s"))]
        if kind in ("integer", "number"):
            return max(1, int(schema.get("minimum", 1)))
        return True if kind == "boolean" else self._known.get(name, "a")

    def _choices(self, schema) -> list[dict]:
        if not isinstance(schema, dict):
            return [{}]
        if "$ref" in schema:
            return self._choices(self._schemas[schema["$ref"].rpartition("/")[2]])
        if parts := schema.get("anyOf") or schema.get("oneOf"):
            return [one for part in parts for one in self._choices(part) if one != {"type": "null"}]
        return [schema]

    def _of_object(self, schema: dict, good, place: str):
        good = good if isinstance(good, dict) else self.plain(schema)
        fields = dict(schema.get("properties", {}))
        if not fields:
            key = next(iter(good), None) or self.plain(schema.get("propertyNames", {}))
            fields[key] = schema.get("additionalProperties", {})
            for text in [*odd.UNSTORABLE, *odd.WORDS]:
                yield f"{place}{{}} has {text!a:.40}", {**good, text: self.plain(fields[key])}
        for name, field in fields.items():
            for note, value in self.of(field, good.get(name), f"{place}.{name}"):
                yield note, {**good, name: value}

    def _of_array(self, schema: dict, good, place: str):
        name = place.rpartition(".")[2]
        first, *rest = good if isinstance(good, list) and good else self.plain(schema, name)
        for count in (0, 2, min(schema.get("maxItems", 300), 300)):
            yield f"{place} has {count}", [first] * count
        for note, value in self.of(schema.get("items", {}), first, f"{place}[0]"):
            yield note, [value, *rest]

    def _of_scalar(self, schema: dict) -> list:
        kind = schema.get("type")
        if values := schema.get("enum"):
            return values
        if kind in ("integer", "number"):
            bounds = [int(schema[bound]) for bound in ("minimum", "maximum") if bound in schema]
            if len(bounds) == 2:
                middle = [(bounds[0] + bounds[1]) // 2]
                return bounds + middle + (odd.FLOATS if kind == "number" else [2**63])
            return bounds + odd.INTEGERS + (odd.FLOATS if kind == "number" else [])
        if kind == "boolean":
            return [False]
        if schema.get("format") in ("date", "date-time"):
            return odd.TIMES
        longest = schema.get("maxLength", 10**6)
        fitting = [text for text in (*odd.TEXTS, *self._names) if len(text) <= longest]
        return [*fitting, *(odd.INTEGERS + odd.FLOATS if kind is None else [])]
