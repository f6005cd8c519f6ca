"""Clocks that move only when told to, and an event loop that runs on one."""

import asyncio
import contextvars
from types import SimpleNamespace


class Clock:
    def __init__(self, now: int, pace: float = 1) -> None:
        self.now = now
        self._pace = pace

    def __call__(self) -> int:
        return self.now

    def advance(self, ms: int) -> None:
        self.now += round(ms * self._pace)


class VirtualLoop(asyncio.BaseEventLoop):
    """One program's loop. It has no sockets and no threads, and never waits."""

    def __init__(self, clock: Clock, on_error) -> None:
        super().__init__()
        self.is_busy = False
        self._clock = clock
        self._clock_resolution = 1e-4
        self._selector = SimpleNamespace(select=lambda _timeout: ())
        self._spawned: set[asyncio.Task] = set()
        self._on_error = on_error
        self.set_exception_handler(lambda _, facts: on_error(facts.get("exception") or facts))

    def time(self) -> float:
        return self._clock.now / 1000

    def spawn(self, coroutine) -> None:
        task = self.create_task(coroutine, context=contextvars.Context())
        self._spawned.add(task)
        task.add_done_callback(self._reap)

    def run_due(self) -> None:
        if self._has_work():
            asyncio._set_running_loop(self)
            self.is_busy = True
            try:
                while self._has_work():
                    self._run_once()
            finally:
                self.is_busy = False
                asyncio._set_running_loop(None)

    def kill(self) -> None:
        self._on_error = lambda _error: None
        self.set_exception_handler(lambda *_: None)
        while tasks := asyncio.all_tasks(self):
            for task in tasks:
                task.cancel()
            self.run_due()
        self.close()

    def run_in_executor(self, _executor, function, *arguments):
        future = self.create_future()

        def run() -> None:
            if not future.cancelled():
                try:
                    future.set_result(function(*arguments))
                except Exception as error:
                    future.set_exception(error)

        self.call_soon(run)
        return future

    def _has_work(self) -> bool:
        return bool(self._ready or (self._scheduled and self._scheduled[0].when() <= self.time()))

    def _reap(self, task: asyncio.Task) -> None:
        self._spawned.discard(task)
        if not task.cancelled() and task.exception():
            self._on_error(task.exception())

    def _process_events(self, _events) -> None:
        pass

    def _write_to_self(self) -> None:
        pass


class Inline:
    """Stands in for a pool of threads: the loop does the work."""

    def __init__(self, loop: VirtualLoop) -> None:
        self.submit = loop.call_soon

    def shutdown(self) -> None:
        pass
