"""The files in a member's folder, through which supervisor, operator and gateway talk.

A supervisor outlives upgrades, so these only ever gain optional fields.
"""

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NotRequired, TypedDict

PLAN = "plan.json"
STATUS = "status.json"
LOCK = "lock"
"""Held for as long as the supervisor lives."""
STOP = "stop"
"""Made by the operator before it sends SIGTERM, which tells that from a shutdown's."""
CONTROL = "control"
"""The socket that takes commands to run."""
ERRORS = "errors"
"""The supervisor's own standard error."""

Cause = Literal["exited", "stopped", "runtime_cap", "start_failed", "refused", "lost"]


class Plan(TypedDict):
    argv: list[str]
    env: dict[str, str]
    workdir: str
    port: int
    ready_request: str | None
    """An HTTP request that the port answers with 200 once the member counts as running."""
    read_only: list[str]
    grace_ms: int
    start_deadline_ms: int
    max_runtime_ms: int | None
    log: str
    doorbell: str
    """A named pipe that gets a byte at each change of state."""


class Status(TypedDict):
    state: Literal["starting", "running", "ended"]
    running_ms: int
    """As of the last write."""
    supervisor: NotRequired[int]
    running_since: NotRequired[int]
    """By `monotonic_ms`."""
    processes: NotRequired[list[tuple[int, int]]]
    """Pids with their start times, for finding them should the supervisor be killed."""
    cause: NotRequired[Cause]
    message: NotRequired[str]
    exit_code: NotRequired[int]
    ended_at: NotRequired[int]


class ExecRequest(TypedDict):
    """Sent as a file's descriptor, with those of the three streams.

    The answer is an empty line once it is accepted, then a line with the exit code.
    """

    argv: list[str]
    env: dict[str, str]
    terminal: bool


def monotonic_ms() -> int:
    """The same in every process, until the next boot."""
    return time.monotonic_ns() // 1_000_000


def read_plan(folder: Path) -> Plan:
    plan: Plan = json.loads((folder / PLAN).read_bytes())
    return plan


def read_status(folder: Path) -> Status | None:
    try:
        status: Status = json.loads((folder / STATUS).read_bytes())
    except (FileNotFoundError, ValueError):  # after a power cut, or while it is overwritten
        return None
    return status


def write_status(folder: Path, status: Status) -> None:
    scratch = folder / f".{STATUS}"
    try:
        _write(scratch, "w", status)
        scratch.replace(folder / STATUS)
    except OSError:
        # A session can fill the disk, and must still be able to end. Overwriting needs no room.
        _write(folder / STATUS, "r+", status)


def _write(path: Path, mode: str, status: Status) -> None:
    with path.open(mode) as file:
        file.write(json.dumps(status))
        file.truncate()
        if status["state"] == "ended":
            os.fsync(file.fileno())


@contextmanager
def control_address(folder: Path) -> Iterator[str]:
    """A short name for the socket, since its real path may not fit the 108 bytes allowed."""
    descriptor = os.open(folder, os.O_PATH)
    try:
        yield f"/proc/self/fd/{descriptor}/{CONTROL}"
    finally:
        os.close(descriptor)
