"""Carries requests to the server and replies back, or does not."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple


class Reply(NamedTuple):
    status: int
    body: bytes


@dataclass
class Request:
    sender: str
    name: str
    method: str
    path: str
    key: str
    query: str = ""
    body: bytes = b""
    idempotency_key: str | None = None
    summary: str = ""
    """For the history, which must hold no key."""
    answer: Callable[[Reply | None], None] | None = None
    """Gets None if the connection breaks. It is unset once nobody waits."""
    committed: Callable[[], None] = lambda: None
    """Called whenever the server commits on its behalf, whatever becomes of the reply."""
    is_expired: Callable[[], bool] = lambda: False

    def settle(self, reply: Reply | None) -> None:
        answer, self.answer = self.answer, None
        if answer:
            answer(reply)


class Network:
    def __init__(self, dice, server) -> None:
        self._dice, self._server = dice, server
        self._serials = count()
        self._in_flight: dict[int, tuple[Request, Reply | None]] = {}
        self.delayed: list[Request] = []
        self.cuts: dict[str, tuple[str, ...]] = {}
        """By sender: whether its `requests`, its `replies` or both are held up."""

    def send(self, request: Request) -> int:
        serial = next(self._serials)
        self._in_flight[serial] = request, None
        return serial

    def deliverable(self) -> list[int]:
        return sorted(
            serial
            for serial, (request, reply) in self._in_flight.items()
            if ("replies" if reply else "requests") not in self.cuts.get(request.sender, ())
        )

    def deliver_next(self, requests_only: bool = False) -> None:
        serials = self.deliverable()
        if requests_only:
            serials = [serial for serial in serials if self._is_write(*self._in_flight[serial])]
        if len(serials) > 1 and self._dice.strikes("messages reordered", 0.15):
            self._dice.shuffle(serials)
        # Those that arrive together may share a transaction.
        for serial in serials[: 3 if self._dice.strikes("messages in a burst", 0.03) else 1]:
            self.deliver(serial)

    def deliver(self, serial: int) -> None:
        request, reply = self._in_flight.pop(serial)
        if reply:
            self._deliver_reply(request, reply)
            return
        strikes = self._dice.strikes
        if strikes("request lost", 0.02):
            self._lose(request)
        elif strikes("request late", 0.02):
            self.delayed.append(replace(request, answer=None))
            self._lose(request)
        else:
            if strikes("request repeated", 0.03):
                self.delayed.append(replace(request, answer=None))
            self._arrive(serial, request)

    def deliver_delayed(self) -> None:
        request = self.delayed.pop(self._dice.randrange(len(self.delayed)))
        self._arrive(next(self._serials), request)

    def _arrive(self, serial: int, request: Request) -> None:
        def respond(reply: Reply | None) -> None:
            if request.answer:
                self._in_flight[serial] = request, reply or _BROKEN

        if request.is_expired():
            return
        self._dice.note("request", request.name, f"from {request.sender} {request.summary}")
        self._server.handle(request, respond)

    def _deliver_reply(self, request: Request, reply: Reply) -> None:
        if reply is _BROKEN:
            request.settle(None)
        elif self._dice.strikes("reply lost", 0.03):
            self._lose(request)
        else:
            request.settle(reply)

    def _lose(self, request: Request) -> None:
        """Mostly the connection is reset. Otherwise the sender is left to time out."""
        if request.idempotency_key or self._dice.chance(0.9):
            request.settle(None)

    @staticmethod
    def _is_write(request: Request, reply: Reply | None) -> bool:
        return reply is None and request.method != "GET"


_BROKEN = Reply(0, b"")
