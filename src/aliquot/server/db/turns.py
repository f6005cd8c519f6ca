"""Fair turns at the server's threads and at its write lock, so that a flood delays only its own."""

import contextvars
import threading
from collections import Counter, deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Party(NamedTuple):
    """Whom work is done for. Tenants take turns, and so do the members of each."""

    tenant: str
    member: str


SERVER = Party("server", "")

party: contextvars.ContextVar[Party] = contextvars.ContextVar("party", default=SERVER)


class Line(Generic[T]):
    """Gives out its items by turns, and each party's in the order they came."""

    def __init__(self) -> None:
        self._tenants: dict[str, dict[Party, deque[T]]] = {}

    def __bool__(self) -> bool:
        return bool(self._tenants)

    def add(self, who: Party, item: T) -> None:
        self._tenants.setdefault(who.tenant, {}).setdefault(who, deque()).append(item)

    def take(self, may_go: Callable[[Party], bool] = lambda _: True) -> tuple[Party, T] | None:
        waiting = (who for members in self._tenants.values() for who in members)
        if (who := next(filter(may_go, waiting), None)) is None:
            return None
        # Both go to the back of their lines.
        members = self._tenants.pop(who.tenant)
        items = members.pop(who)
        item = items.popleft()
        if items:
            members[who] = items
        if members:
            self._tenants[who.tenant] = members
        return who, item


class Threads:
    """Runs work by turns, and keeps some threads free of any one tenant or member."""

    def __init__(self, name: str, count: int, per_tenant: int = 1, per_member: int = 1) -> None:
        self._executor = ThreadPoolExecutor(count, name)
        self._idle = count
        self._per_tenant, self._per_member = per_tenant, per_member
        self._line: Line[tuple[Future[Any], Callable[[], Any]]] = Line()
        self._busy: Counter[Party | str] = Counter()
        self._lock = threading.Lock()

    def submit(self, work: Callable[[], T], who: Party | None = None) -> Future[T]:
        """By default the work is the current `party`'s."""
        future: Future[T] = Future()
        who = who or party.get()
        with self._lock:
            self._line.add(who, (future, partial(contextvars.copy_context().run, work)))
            if self._idle and self._may_go(who):
                self._executor.submit(self._serve)
                self._idle -= 1
        return future

    def shutdown(self) -> None:
        self._executor.shutdown()

    def _may_go(self, who: Party) -> bool:
        return self._busy[who.tenant] < self._per_tenant and self._busy[who] < self._per_member

    def _serve(self) -> None:
        while True:
            with self._lock:
                if (taken := self._line.take(self._may_go)) is None:
                    self._idle += 1
                    return
                who, (future, work) = taken
                self._count(who, 1)
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work())
                except BaseException as error:
                    future.set_exception(error)
            with self._lock:
                self._count(who, -1)

    def _count(self, who: Party, change: int) -> None:
        for key in (who, who.tenant):
            self._busy[key] += change
            if not self._busy[key]:
                del self._busy[key]


class OrderedLock:
    """First come, first served. A plain lock lets the thread that frees it take it again."""

    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._waiting: deque[threading.Lock] = deque()

    def __enter__(self) -> None:
        turn = threading.Lock()
        with self._guard:
            if self._waiting:
                turn.acquire()
            self._waiting.append(turn)
        try:
            turn.acquire()
        except BaseException:  # Ctrl-C, in a command that opens the database itself
            self._leave(turn)
            raise

    def __exit__(self, *_: object) -> None:
        self._leave(self._waiting[0])

    def _leave(self, turn: "threading.Lock") -> None:
        with self._guard:
            was_first = self._waiting[0] is turn
            self._waiting.remove(turn)
            if was_first and self._waiting:
                self._waiting[0].release()
