"""One member's life: start it, keep its output and its time, and end all that it began."""

import contextlib
import os
import resource
import selectors
import signal
import time
from pathlib import Path

from aliquot.runtimes.logfiles import LogWriter, finish_log
from aliquot.runtimes.process.supervisor import kernel, readiness
from aliquot.runtimes.process.supervisor.children import Children, SpawnError
from aliquot.runtimes.process.supervisor.commands import Commands
from aliquot.runtimes.process.supervisor.records import (
    STOP,
    Cause,
    Status,
    monotonic_ms,
    read_plan,
    write_status,
)
from aliquot.runtimes.process.supervisor.tree import descendants, send_signal

_RECORD_EVERY_MS = 5000
_ENDING_POLL_MS = 100

# All get handlers, so that none that the operator was started ignoring stays ignored in the member.
_SIGNALS = (signal.SIGCHLD, signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT)


class Supervisor:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._plan = read_plan(folder)
        self._status: Status = {"state": "starting", "running_ms": 0, "supervisor": os.getpid()}
        self._start_by = monotonic_ms() + self._plan["start_deadline_ms"]
        self._record_at = 0
        self._kill_at: int | None = None
        self._terminated: set[int] = set()
        self._got_sigterm = False
        self._last_output = b""
        self._log = LogWriter(Path(self._plan["log"]))
        self._selector = selectors.DefaultSelector()
        self._children = Children()
        self._commands = Commands(folder, self._plan, self._children, self._selector)
        request = self._plan["ready_request"]
        self._probe = (
            readiness.Probe(self._plan["port"], request, self._selector) if request else None
        )
        # The writing end stays open here too, so the pipe never reads as ended.
        self._output, self._output_sink = os.pipe()
        os.set_blocking(self._output, False)
        self._selector.register(self._output, selectors.EVENT_READ, self._copy_output)

    def run(self) -> None:
        kernel.adopt_orphans()
        self._listen_for_signals()
        # The operator makes the stop file and then looks for our pid; we do the reverse.
        write_status(self._folder, self._status)
        if (self._folder / STOP).exists():
            self._end("stopped")
        else:
            self._begin()
        while self._children.reap():
            now = monotonic_ms()
            wake_at = self._step(now)
            for key, _ in self._selector.select(max(0, wake_at - now) / 1000):
                key.data()
            if self._got_sigterm and not (self._folder / STOP).exists():
                self._end("lost", "It was ended from outside Aliquot, as by a shutdown.")
        self._finish()

    def _listen_for_signals(self) -> None:
        def note(number: int, _: object) -> None:
            self._got_sigterm |= number == signal.SIGTERM

        wakeups, sink = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        self._selector.register(wakeups, selectors.EVENT_READ, lambda: os.read(wakeups, 4096))
        signal.set_wakeup_fd(sink, warn_on_full_buffer=False)
        for number in _SIGNALS:
            signal.signal(number, note)
        signal.pthread_sigmask(signal.SIG_SETMASK, [])

    def _begin(self) -> None:
        plan = self._plan
        _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))
        if plan["read_only"]:
            try:
                kernel.make_read_only(plan["read_only"])
            except OSError as error:
                self._log.write(
                    b"aliquot: this machine cannot stop writes to read-only volumes (%s).\n"
                    % str(error.strerror).encode()
                )
        streams = (os.open(os.devnull, os.O_RDONLY), self._output_sink, self._output_sink)
        try:
            self._children.spawn(plan["argv"], plan["env"], plan["workdir"], streams, self._exited)
        except SpawnError as error:
            self._end("start_failed", str(error))
            return
        if self._probe is None:
            self._now_running()

    def _step(self, now: int) -> int:
        """Returns when to step again, unless something happens first."""
        due = [self._commands.kill_overdue(now)]
        if self._got_sigterm and (self._folder / STOP).exists():
            self._end("stopped")
        if self._kill_at is None and self._status["state"] == "starting":
            due.append(self._await_readiness(now))
        cap = self._plan["max_runtime_ms"]
        if self._kill_at is None and cap is not None and "running_since" in self._status:
            due.append(cap_at := self._status["running_since"] + cap)
            if now >= cap_at:
                self._end("runtime_cap", "It reached its runtime cap.")
        if self._kill_at is not None:
            self._press_on(now >= self._kill_at)
            due.append(now + _ENDING_POLL_MS)
        if now >= self._record_at:
            self._record()
        return min(self._record_at, *(at for at in due if at is not None), now + _RECORD_EVERY_MS)

    def _await_readiness(self, now: int) -> int:
        if self._probe is None or self._probe.ready:
            self._now_running()
        elif now >= self._start_by:
            seconds = self._plan["start_deadline_ms"] / 1000
            self._end("start_failed", f"It did not answer within {seconds:g} seconds of starting.")
        else:
            self._probe.ask()
        return now + readiness.POLL_MS

    def _now_running(self) -> None:
        self._status["state"] = "running"
        self._status["running_since"] = monotonic_ms()
        self._record()
        self._ring()

    def _exited(self, code: int) -> None:
        self._status["exit_code"] = code
        if self._status["state"] == "running":
            self._end("exited")
            return
        self._copy_output()
        last_line = self._last_output.decode(errors="replace").strip().rpartition("\n")[2]
        said = f": {last_line}" if last_line else "."
        self._end("start_failed", f"It exited with code {code} before it was ready{said}")

    def _end(self, cause: Cause, message: str | None = None) -> None:
        """The first cause stands."""
        if self._kill_at is not None:
            return
        self._kill_at = monotonic_ms() + self._plan["grace_ms"]
        self._status["cause"] = cause
        if message:
            self._status["message"] = message
        self._terminate({process.pid for process in descendants(os.getpid())})
        self._commands.wind_down()
        self._record_at = 0

    def _press_on(self, overdue: bool) -> None:
        left = descendants(me := os.getpid())
        if overdue:
            send_signal([process.pid for process in left], signal.SIGKILL)
        else:
            # Orphans forked while the signal was on its way. What a living process starts, such
            # as a program to save a checkpoint, is left to work.
            self._terminate({process.pid for process in left if process.parent == me})

    def _terminate(self, pids: set[int]) -> None:
        pids -= self._terminated
        self._terminated |= pids
        send_signal(sorted(pids), signal.SIGTERM)
        send_signal(pids, signal.SIGCONT)

    def _copy_output(self) -> bool:
        try:
            data = os.read(self._output, 2**20)
        except BlockingIOError:
            return False
        self._log.write(data)
        self._last_output = (self._last_output + data[-300:])[-300:]
        return True

    def _record(self) -> bool:
        now = monotonic_ms()
        self._record_at = now + _RECORD_EVERY_MS
        if self._status["state"] == "running":
            self._status["running_ms"] = now - self._status["running_since"]
        self._status["processes"] = [(p.pid, p.started) for p in descendants(os.getpid())]
        try:
            write_status(self._folder, self._status)
        except OSError:  # a full disk must not end the member
            return False
        return True

    def _finish(self) -> None:
        now = self._status["ended_at"] = monotonic_ms()
        self._status["running_ms"] = now - self._status.get("running_since", now)
        self._status["state"] = "ended"
        while self._copy_output():
            pass
        with contextlib.suppress(OSError):
            finish_log(Path(self._plan["log"]))
        while not self._record() and self._folder.exists():
            time.sleep(1)
        self._ring()

    def _ring(self) -> None:
        with contextlib.suppress(OSError):  # no operator is listening
            doorbell = os.open(self._plan["doorbell"], os.O_WRONLY | os.O_NONBLOCK)
            try:
                os.write(doorbell, b"!")
            finally:
                os.close(doorbell)
