"""`aliquot down`: pause every session, then end `aliquot up`."""

import contextlib
import os
import signal
import time
from collections.abc import Callable
from pathlib import Path

from aliquot.client import Session
from aliquot.local.directory import DataDirectory
from aliquot.local.pausing import Note, Pauser
from aliquot.model.errors import (
    ForbiddenError,
    NotFoundError,
    UnauthenticatedError,
    UnavailableError,
)
from aliquot.runtimes.layout import Layout
from aliquot.runtimes.leftovers import has_live_runs

_POLL_SECONDS = 0.1
_UP_SECONDS = 60
"""The longest that `up` may take to start or to end."""


def run_down(data_dir: Path, note: Note) -> list[Session]:
    """Returns the sessions that it paused."""
    directory = DataDirectory(data_dir)
    paused = _pause_and_end(directory, note)
    if has_live_runs(Layout(directory.cluster)):
        note("Runs that the server does not know go on: start it, and see `aliquot stray list`.")
    return paused


def _pause_and_end(directory: DataDirectory, note: Note) -> list[Session]:
    if directory.running() is None and directory.recall() is None:
        raise NotFoundError(f"There is no installation in {directory.path}: check --data-dir.")
    _wait(lambda: (now := directory.running()) is None or bool(now.local_url), "start")
    running = directory.running()
    try:
        if running is None or running.local_url is None:
            from aliquot.local.offline import pause_offline

            return pause_offline(directory, note)
        with directory.client(running.local_url, retry_seconds=5) as client:
            paused = Pauser(client, note).finish()
    except (UnauthenticatedError, ForbiddenError):
        raise UnauthenticatedError(
            f"{directory.admin_key_file} does not hold a platform admin's key: put one there."
        ) from None
    # Only while it holds the lock is the number sure to be its own.
    if directory.running() == running:
        with contextlib.suppress(ProcessLookupError):
            os.kill(running.pid, signal.SIGTERM)
    _wait(lambda: directory.running() != running, "end")
    return paused


def _wait(condition: Callable[[], bool], verb: str) -> None:
    deadline = time.monotonic() + _UP_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise UnavailableError(f"`aliquot up` did not {verb} in time: look at its output.")
        time.sleep(_POLL_SECONDS)
