"""The operator's view of a member, from what its supervisor leaves on disk."""

import contextlib
import fcntl
import os
import signal
from pathlib import Path

from aliquot.runtimes.interface import Member
from aliquot.runtimes.layout import Layout
from aliquot.runtimes.logfiles import finish_log
from aliquot.runtimes.process.planning import marks_of
from aliquot.runtimes.process.supervisor import records
from aliquot.runtimes.process.supervisor.records import Cause, Status, monotonic_ms
from aliquot.runtimes.process.supervisor.tree import (
    Process,
    all_processes,
    descendants,
    read_process,
    send_signal,
)

_TICKS_A_SECOND = os.sysconf("SC_CLK_TCK")


class WatchedMember:
    def __init__(self, layout: Layout, member: Member, *, same_boot: bool) -> None:
        self.id = member
        self.folder = layout.member(member)
        self.status: Status = {"state": "starting", "running_ms": 0}
        self.has_leftovers = False
        """Its supervisor has died, and what it left is being killed."""
        self._log = layout.log(member)
        self._same_boot = same_boot
        self._doomed: set[tuple[int, int]] = set()

    @property
    def has_ended(self) -> bool:
        return self.status["state"] == "ended"

    def refresh(self) -> None:
        if self.has_ended:
            return
        # In this order: a supervisor writes its last status before it lets go of the lock.
        now = monotonic_ms()
        supervised = self._is_supervised()
        recorded = records.read_status(self.folder)
        known_ms = self.status["running_ms"]
        self.status = recorded or self.status
        if self.has_ended:
            return
        if supervised and "running_since" in self.status:
            known_ms = now - self.status["running_since"]
        self.status["running_ms"] = max(self.status["running_ms"], known_ms)
        if not supervised:
            self._clear_up(began=recorded is not None)

    def stop(self) -> None:
        if self.has_ended:
            return
        with contextlib.suppress(OSError):  # on a full disk the signal alone has to do
            (self.folder / records.STOP).touch()
        status = records.read_status(self.folder)
        if status and "supervisor" in status and self._is_supervised():
            send_signal([status["supervisor"]], signal.SIGTERM)

    def end(self, cause: Cause, message: str | None) -> None:
        """Record an end on behalf of a supervisor that is not there."""
        status: Status = {**self.status, "state": "ended", "cause": cause}
        status["ended_at"] = monotonic_ms()
        if message:
            status["message"] = message
        self.status = status
        # On a full disk the end is still known until a restart, which finds it out again.
        with contextlib.suppress(OSError):
            finish_log(self._log)
        with contextlib.suppress(OSError):
            records.write_status(self.folder, status)

    def usage(self) -> tuple[list[Process], int | None]:
        """Its processes, and the CPU milliseconds of all that it has ever had."""
        supervisor = read_process(self.status.get("supervisor", 0))
        if supervisor is None or self.has_ended:
            return [], None
        processes = descendants(supervisor.pid)
        ticks = supervisor.reaped_ticks + sum(p.own_ticks + p.reaped_ticks for p in processes)
        return processes, ticks * 1000 // _TICKS_A_SECOND

    def _is_supervised(self) -> bool:
        try:
            with (self.folder / records.LOCK).open() as lock:
                fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
        except FileNotFoundError:
            pass
        return False

    def _clear_up(self, *, began: bool) -> None:
        if not self._same_boot:
            self._end_unsupervised("The machine restarted.")
        elif began:
            leftovers = self._leftovers()
            self.has_leftovers = bool(leftovers)
            send_signal([process.pid for process in leftovers], signal.SIGKILL)
            if not leftovers:
                self._end_unsupervised("Its supervising process was killed.")
        elif error := self._last_error():
            self.end("start_failed", f"Its supervising process could not start: {error}")
        else:
            self.end("refused", "Aliquot was interrupted while starting it.")

    def _end_unsupervised(self, message: str) -> None:
        if "cause" in self.status:  # it was already ending, for a reason that still holds
            cause = self.status["cause"]
            self.end(cause, None)
        else:
            self.end("lost", message)

    def _last_error(self) -> str:
        with contextlib.suppress(FileNotFoundError):
            text = (self.folder / records.ERRORS).read_text(errors="replace")
            return text.strip().rpartition("\n")[2][:300]
        return ""

    def _leftovers(self) -> list[Process]:
        """Those last recorded or marked as the member's, with their sessions and descendants."""
        self._doomed |= {(pid, started) for pid, started in self.status.get("processes", [])}
        marks = {f"{name}={value}".encode() for name, value in marks_of(self.id).items()}
        table = [process for process in all_processes() if not process.is_zombie]
        found = {
            process
            for process in table
            if (process.pid, process.started) in self._doomed or marks <= _environment(process.pid)
        }
        while True:
            pids = {process.pid for process in found}
            more = {p for p in table if p.parent in pids or p.session in pids} - found
            if not more:
                break
            found |= more
        self._doomed |= {(process.pid, process.started) for process in found}
        return list(found)


def _environment(pid: int) -> set[bytes]:
    try:
        return set(Path(f"/proc/{pid}/environ").read_bytes().split(b"\0"))
    except OSError:
        return set()
