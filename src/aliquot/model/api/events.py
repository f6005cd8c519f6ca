"""The event stream."""

from aliquot.model.message import Message

KEEP_ALIVE_SECONDS = 15
"""The stream is never silent for longer."""


class Event(Message):
    """What has changed since the event before. It carries no state: ask for that afresh."""

    topics: list[str] = []
    """Of `sessions`, `usage`, `wallet`, `volumes`, `nodes`, `inbox`, `outbox`,
    `alerts`, `endpoints`, `settings` and `audit`."""
    sessions: list[str] | None = []
    """The ids of those that changed, as for `nodes`; null if they are too many to list."""
    nodes: list[str] | None = []
    reset: bool = False
    """Anything may have changed."""
