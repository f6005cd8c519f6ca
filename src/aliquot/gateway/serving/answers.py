"""Reading an engine's answer as it passes: its events, and the tokens that it has used."""

import re
from typing import Any

from pydantic_core import from_json

from aliquot.gateway.upstream import UpstreamError
from aliquot.model.serving import TokenUse

MAX_EVENT_BYTES = 8 * 2**20
_MAX_TOKENS = 10**8

# A quote inside generated text is escaped, so none of these can match there.
_EVENT_END = re.compile(rb"(?<=\n\n)|(?<=\r\n\r\n)")
_TOKEN = re.compile(rb'"(?:content|text|reasoning_content|reasoning|arguments)":\s*"[^"]')
_USAGE = re.compile(rb'"usage":\s*\{')
_FINISH = re.compile(
    rb'^data: ?\[DONE\]|"finish_reason":\s*"|^(?:data: ?\{\s*"error"|error:)', re.M
)


class Answer:
    def __init__(self, estimated_prompt_tokens: int, wants_usage: bool) -> None:
        self.is_finished = False
        self.has_tokens = False
        self.use = TokenUse(requests=1, prompt_tokens=estimated_prompt_tokens)
        """An estimate, of one token an event, until the engine has said."""
        self._wants_usage = wants_usage
        self._rest = b""

    def whole_events(self, data: bytes) -> bytes:
        """What to pass on. Part of an event is kept back, so an error can follow at any time."""
        *events, self._rest = _EVENT_END.split(self._rest + data)
        if len(self._rest) > MAX_EVENT_BYTES:
            raise UpstreamError(f"it sent an event of over {MAX_EVENT_BYTES // 2**20} MiB")
        return b"".join([event for event in events if self._is_for_caller(event)])

    def last_event(self) -> bytes:
        """Some servers end without the empty line."""
        return self.whole_events(b"\n\n") if _FINISH.search(self._rest) else b""

    def read_usage(self, text: bytes) -> dict[str, Any]:
        """Takes the engine's own counts from a JSON object, and returns that."""
        try:
            found = from_json(text)
        except ValueError:
            return {}
        if not isinstance(found, dict):
            return {}
        if isinstance(usage := found.get("usage"), dict):
            details = usage.get("prompt_tokens_details")
            self.use.prompt_tokens = _count(usage, "prompt_tokens")
            self.use.completion_tokens = _count(usage, "completion_tokens")
            self.use.cached_tokens = _count(details, "cached_tokens")
        return found

    def _is_for_caller(self, event: bytes) -> bool:
        self.is_finished = self.is_finished or bool(_FINISH.search(event))
        if _TOKEN.search(event):
            self.has_tokens = True
            self.use.completion_tokens += 1
        if not _USAGE.search(event):
            return True
        # We always ask for usage. One who did not would trip over a chunk with no choice.
        chunk = self.read_usage(event.partition(b"data:")[2])
        return self._wants_usage or not chunk or bool(chunk.get("choices"))


def _count(counts: object, name: str) -> int:
    value = counts.get(name) if isinstance(counts, dict) else None
    return value if type(value) is int and 0 <= value <= _MAX_TOKENS else 0
