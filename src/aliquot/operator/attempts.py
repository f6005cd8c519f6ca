"""Calls to a runtime, any of which may fail or hang without harm to the others."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from prometheus_client import Counter

from aliquot.model.clock import SECOND
from aliquot.model.telemetry import REGISTRY

log = logging.getLogger(__name__)

T = TypeVar("T")

_CALL_SECONDS = 30
_CALLS_AT_ONCE = 32
_FIRST_RETRY_MS = 100
_LONGEST_RETRY_MS = 10 * SECOND

_CALLS = Counter(
    "aliquot_operator_runtime_calls", "Calls to the runtime.", ["outcome"], registry=REGISTRY
)
_OK, _FAILED = map(_CALLS.labels, ("ok", "failed"))


@dataclass
class Task:
    """Something to do, again and again if need be."""

    name: str
    due: int = 0
    failures: int = 0
    error: str | None = None
    """Why the last attempt failed, if it did."""


class Attempts:
    def __init__(self) -> None:
        self._slots = asyncio.Semaphore(_CALLS_AT_ONCE)

    async def make(self, task: Task, call: Callable[[], Awaitable[T]], now: int) -> T | None:
        """On failure returns None, and sets the task's `error` and when it is next `due`."""
        try:
            async with self._slots, asyncio.timeout(_CALL_SECONDS):
                result = await call()
        except Exception as error:
            _FAILED.inc()
            task.error = str(error) or type(error).__name__
            if not task.failures:
                log.warning("%s failed and will be retried: %s", task.name, task.error)
                log.debug("It failed here", exc_info=True)
            task.due = now + min(_LONGEST_RETRY_MS, _FIRST_RETRY_MS << min(task.failures, 10))
            task.failures += 1
            return None
        _OK.inc()
        task.failures, task.error = 0, None
        return result
