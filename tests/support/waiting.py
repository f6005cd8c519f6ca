"""Waiting on conditions, so that no test sleeps for a guessed time."""

import asyncio
import inspect
import time

_POLL_SECONDS = 0.02


def wait_until(condition, what="the condition", timeout=60):
    """Returns the first truthy result of `condition()`."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(_POLL_SECONDS)
    return result


async def eventually(condition, what="the condition", timeout=60):
    """`wait_until` for coroutines; `condition` may be plain or async."""
    deadline = time.monotonic() + timeout
    while True:
        result = condition()
        if inspect.isawaitable(result):
            result = await result
        if result:
            return result
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        await asyncio.sleep(_POLL_SECONDS)
