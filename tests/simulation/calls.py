"""Calls to the API as the SDK makes them: tried again, under one Idempotency-Key."""

import json
from dataclasses import replace
from itertools import count
from urllib.parse import urlencode

from aliquot.model.clock import HOUR
from aliquot.server.api import ROUTERS
from tests.simulation.network import Request
from tests.support.world import ADMIN_KEY

_ROUTES = {route.name: route for router in ROUTERS for route in router.api.routes}
_TRIES = 3
# The server keeps a key for a day, and no client goes on trying for that long.
_PATIENCE_MS = 20 * HOUR
# These mean that the simulation has asked for something that the API does not have.
_MISTAKES = ("invalid", "not_found", "forbidden", "method_not_allowed", "idempotency_key_reused")


class Calls:
    def __init__(self, dice, network, server) -> None:
        self._dice, self._network, self._server = dice, network, server
        self.numbers = count(1)
        self.clock_travel = 0
        """How far the server's clock has moved, in either direction."""

    def make(self, operation, body=None, *, by=None, effect=None, then=None, bears=(), **named):
        """`effect` tells the model what a commit means, and `then` gets a successful reply."""
        route = _ROUTES[operation]
        [method] = route.methods
        query = {name: value for name, value in named.items() if name not in route.param_convertors}
        made_at, effects = self.clock_travel, [effect] if effect else []

        def committed() -> None:
            # Only a POST is remembered by its key. Anything else takes effect each time.
            if effects:
                (effects.pop() if method == "POST" else effects[0])()

        request = Request(
            by.email if by else "admin",
            operation,
            method,
            route.path_format.format(**named),
            by.key if by else ADMIN_KEY,
            urlencode(query),
            b"" if body is None else json.dumps(body).encode(),
            f"call-{next(self.numbers)}",
            summary="" if operation == "join" else f"{named} {body}",
            committed=committed,
            is_expired=lambda: self.clock_travel - made_at > _PATIENCE_MS,
        )

        def send(tries: int) -> int:
            def answer(reply) -> None:
                if reply and reply.status != 503:
                    self._receive(operation, reply, then, bears)
                elif tries > 1:
                    send(tries - 1)

            return self._network.send(replace(request, answer=answer))

        self._network.deliver(serial := send(_TRIES))
        return serial

    def ask(self, operation, body=None, **options):
        """The reply, at once. For when nothing fails."""
        replies = []
        serial = self.make(operation, body, then=replies.append, **options)
        self._server.run_due()
        if serial in self._network.deliverable():
            self._network.deliver(serial)
        if self._dice.broken:
            raise self._dice.broken
        return replies[0] if replies else None

    def _receive(self, operation, reply, then, bears) -> None:
        content = json.loads(reply.body or "{}")
        if reply.status < 300:
            self._dice.note("reply", "accepted", operation)
            if then:
                then(content)
            return
        code = content["code"]
        self._dice.note("refusal", code, content["detail"])
        if reply.status >= 500 or (code in _MISTAKES and code not in bears):
            self._dice.fail("errors", f"{operation} answered {reply.status}: {content['detail']}")
