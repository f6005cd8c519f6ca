from typing import Generic, TypeVar

from pydantic import Field

from aliquot.model.message import Message

T = TypeVar("T")


class Box(Message, Generic[T]):
    content: T
    """What is inside,
    if anything."""
    label: str
    """On the lid."""
    weight: int = Field(description="In grams.")
    """Not shown."""


class Crate(Box[int]):
    label: str = "fragile"
    slats: int
    """How many."""


def test_a_field_is_described_by_the_docstring_where_it_was_last_declared():
    fields = Crate.model_json_schema()["properties"]
    assert {name: field.get("description") for name, field in fields.items()} == {
        "content": "What is inside,\nif anything.",
        "label": None,
        "weight": "In grams.",
        "slats": "How many.",
    }
