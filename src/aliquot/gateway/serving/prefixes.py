"""A prompt as a chain of blocks, each of which stands for everything up to its end.

The gateway has no tokenizer. Equal text gives equal tokens, so text is compared instead.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pydantic_core import to_json

BLOCK_CHARACTERS = 512
MAX_BLOCKS = 2048
CHARACTERS_PER_TOKEN = 4

# An image is megabytes of base64, yet costs an engine about as much as a page of text.
_ATTACHMENT_CHARACTERS = 2048

Pieces = Iterator[tuple[str, int]]
"""Text, and how many characters it counts for."""


class Prompt(NamedTuple):
    blocks: list[int]
    ends: list[int]
    """How many characters there are up to the end of each block."""
    size: int
    instructions: int
    """How many characters come before the first message of a user."""


def prompt_of(body: dict[str, Any], salt: str) -> Prompt:
    blocks: list[int] = []
    ends: list[int] = []
    link, size, instructions = hash((salt, str(body.get("model")))), 0, 0
    for role, pieces in _messages(body):
        opens = role in ("system", "developer") and instructions == size
        for text, weight in pieces:
            size += weight
            if len(blocks) < MAX_BLOCKS:
                link = hash((link, role, text))
                blocks.append(link)
                ends.append(size)
        instructions = size if opens else instructions
    return Prompt(blocks, ends, size, instructions)


def _messages(body: dict[str, Any]) -> Iterator[tuple[str, Pieces]]:
    """Blocks begin afresh with each message, so even a short conversation is known again."""
    messages = body.get("messages")
    if not isinstance(messages, list):
        yield "user", _cut(_text(body.get("prompt")))
        return
    yield "system", _cut(_text(body.get("tools")))
    for message in messages:
        if isinstance(message, dict):
            yield _text(message.get("role")), _content(message)


def _content(message: dict[str, Any]) -> Pieces:
    content = message.get("content")
    for part in content if isinstance(content, list) else [content]:
        if isinstance(part, dict) and "text" not in part:
            yield _text(part), _ATTACHMENT_CHARACTERS
        else:
            yield from _cut(_text(part["text"] if isinstance(part, dict) else part))
    yield from _cut(_text(message.get("tool_calls")))


def _cut(text: str) -> Pieces:
    for start in range(0, len(text), BLOCK_CHARACTERS):
        piece = text[start : start + BLOCK_CHARACTERS]
        yield piece, len(piece)


def _text(value: object) -> str:
    return value if isinstance(value, str) else "" if value is None else to_json(value).decode()
