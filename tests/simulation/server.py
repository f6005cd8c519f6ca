"""The real server as one simulated program: its requests, its loops, and its failures."""

from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from random import Random
from traceback import format_exception

from aliquot.model.clock import SECOND
from aliquot.model.errors import UnavailableError
from aliquot.server.dispatch.loop import Loop
from tests.simulation.clocks import Clock, Inline, VirtualLoop
from tests.simulation.network import Reply, Request
from tests.support.world import _Server as QuickServer

_serving: ContextVar[Request | None] = ContextVar("serving", default=None)


@dataclass
class _Thread:
    """What `dispatch.loop.looping` keeps."""

    loop: Loop
    due: int | None = 0


class ServerProgram:
    def __init__(self, dice, settings, wall: Clock) -> None:
        self._dice, self._settings = dice, settings
        self.wall = wall
        self.monotonic = Clock(0)
        self.after_commit = lambda: None
        self.meddle = lambda: None
        """Called between the transactions of a loop's step, as another thread might be."""
        self._random = Random(dice.random())
        self._server = None
        self._stepping: _Thread | None = None
        self._is_dying = False

    @property
    def is_up(self) -> bool:
        return self._server is not None

    def start(self) -> None:
        self._server = server = QuickServer(self._settings, self.wall, self._random)
        server.database.write = partial(self._write, server.database.write)
        self._loop = VirtualLoop(self.monotonic, self._raised)
        server.database.workers._executor = server.database.writer._executor = Inline(self._loop)
        server.rates._clock = self._loop.time
        self._unanswered = {}
        self._threads = [_Thread(loop) for loop in server.loops()]
        self._listening = ExitStack()
        for thread in self._threads:
            self._listening.enter_context(
                server.database.wakeups.listening(thread.loop.topics, partial(self._wake, thread))
            )

    def kill(self) -> None:
        self._is_dying = True
        self._loop.kill()
        for respond in self._unanswered.values():
            respond(None)
        self._listening.close()
        self._server.close()
        self._server, self._is_dying = None, False

    def handle(self, request: Request, respond) -> None:
        if self.is_up:
            self._unanswered[id(respond)] = respond
            self._loop.spawn(self._serve(request, respond))
        else:
            respond(None)

    def run_due(self) -> None:
        if self.is_up:
            self._loop.run_due()
            if self._is_dying and not self._stepping:
                self.kill()

    def due_loops(self) -> list[str]:
        threads = self._threads if self.is_up else ()
        now = self.monotonic.now
        return [it.loop.name for it in threads if it.due is not None and it.due <= now]

    def step_loop(self, name: str) -> None:
        self._dice.note("loop", name)
        self._stepping = thread = next(it for it in self._threads if it.loop.name == name)
        thread.due = None
        try:
            deadline = thread.loop.step(self.wall.now)
        except UnavailableError:
            deadline = self.wall.now + SECOND
        except Exception as error:
            deadline = self._raised(error)
        self._stepping = None
        if thread.due is None and deadline is not None:
            thread.due = self.monotonic.now + deadline - self.wall.now

    def _wake(self, thread: _Thread) -> None:
        if thread is not self._stepping or self._loop.is_busy:
            thread.due = 0

    def _raised(self, error) -> None:
        self._dice.fail("errors", "the server raised " + "".join(format_exception(error, limit=-8)))

    @contextmanager
    def _write(self, write, *arguments, **options):
        request, is_a_loop = _serving.get(), not self._loop.is_busy
        if is_a_loop and not self._is_dying and self._dice.strikes("write overtaken", 0.15):
            self.meddle()
            self._loop.run_due()
        self._risk("before a transaction")
        with write(*arguments, **options) as tx:
            yield tx
            self._risk("before a commit")
        if request:
            request.committed()
        self.after_commit()
        self._risk("after a commit")

    def _risk(self, when: str) -> None:
        """A dying server reaches neither database nor network again, and is killed shortly."""
        strikes = self._dice.strikes
        self._is_dying = self._is_dying or strikes(f"server crashes {when}", 0.001)
        if self._is_dying or strikes(f"database fails {when}", 0.004):
            raise UnavailableError("The database has gone away.", "database_unavailable")

    async def _serve(self, request: Request, respond) -> None:
        _serving.set(request)
        headers = {
            "host": "localhost:8700",
            "authorization": f"Bearer {request.key}",
            "content-type": "application/json",
            "content-length": str(len(request.body)),
        }
        if request.idempotency_key:
            headers["idempotency-key"] = request.idempotency_key
        scope = {
            "type": "http",
            "scheme": "http",
            "client": ("127.0.0.1", 1),
            "method": request.method,
            "path": request.path,
            "query_string": request.query.encode(),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        }
        unread, sent = [{"type": "http.request", "body": request.body}], []

        async def receive():
            return unread.pop() if unread else await self._loop.create_future()

        async def send(message):
            sent.append(message)

        await self._server.app(scope, receive, send)
        if not self._is_dying:
            del self._unanswered[id(respond)]
            respond(Reply(sent[0]["status"], b"".join(part["body"] for part in sent[1:])))
