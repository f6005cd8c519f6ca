"""Process trees, read from /proc. (A supervisor cannot use psutil.)"""

import contextlib
import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

_PROC = Path("/proc")
_LISTS_CHILDREN = (_PROC / "thread-self/children").exists()


class Process(NamedTuple):
    pid: int
    parent: int
    session: int
    started: int
    """In ticks since boot. With the pid, it names one process for good."""
    is_zombie: bool
    own_ticks: int
    reaped_ticks: int
    """CPU time of the descendants that it has waited for."""
    resident_pages: int


def read_process(pid: int) -> Process | None:
    try:
        fields = (_PROC / f"{pid}/stat").read_bytes().rpartition(b")")[2].split()
    except OSError:
        return None
    return Process(
        pid=pid,
        parent=int(fields[1]),
        session=int(fields[3]),
        started=int(fields[19]),
        # A process whose first thread has exited looks like one while its others work on.
        is_zombie=fields[0] in (b"Z", b"X") and int(fields[17]) <= 1,
        own_ticks=int(fields[11]) + int(fields[12]),
        reaped_ticks=int(fields[13]) + int(fields[14]),
        resident_pages=int(fields[21]),
    )


def all_processes() -> list[Process]:
    pids = [int(entry.name) for entry in _PROC.iterdir() if entry.name.isdigit()]
    return [process for process in map(read_process, pids) if process]


def descendants(root: int) -> list[Process]:
    """Parents come before their children."""
    table = None if _LISTS_CHILDREN else all_processes()
    found: dict[int, Process] = {}
    parents = [root]
    while parents:
        parent = parents.pop()
        children = _children(parent) if table is None else [p for p in table if p.parent == parent]
        for child in children:
            if child.pid not in found:
                found[child.pid] = child
                parents.append(child.pid)
    return list(found.values())


def send_signal(pids: Iterable[int], number: int) -> None:
    for pid in pids:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.kill(pid, number)


def _children(parent: int) -> list[Process]:
    pids: list[bytes] = []
    with contextlib.suppress(OSError):
        for thread in (_PROC / f"{parent}/task").iterdir():
            with contextlib.suppress(OSError):
                pids += (thread / "children").read_bytes().split()
    return [child for pid in pids if (child := read_process(int(pid)))]
