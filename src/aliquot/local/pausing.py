"""Bringing every session to rest, through the API."""

import contextlib
import time
from collections.abc import Callable

from aliquot.client import Client, Session
from aliquot.model.errors import ConflictError, ForbiddenError, NotFoundError

_POLL_SECONDS = 0.1

Note = Callable[[str], None]


class Pauser:
    def __init__(self, client: Client, note: Note) -> None:
        self._client = client
        self._note = note
        self._asked: set[str] = set()

    def ask(self) -> list[Session]:
        """Returns the sessions that have yet to come to rest."""
        # Anyone else would be shown only some of the sessions.
        if self._client.me().role != "platform_admin":
            raise ForbiddenError("Only a platform admin can pause all sessions.")
        # First, or each would start a replica for every one that is paused.
        for endpoint in self._client.endpoints.list(all_users=True):
            if endpoint.state not in ("paused", "failed"):
                with contextlib.suppress(NotFoundError):  # it has just been deleted
                    self._client.endpoints.pause(endpoint)
                    self._note(f"Pausing the endpoint {endpoint.name} ({endpoint.owner}).")
        live = [s for s in self._client.sessions.list(all_users=True) if s.state != "paused"]
        # The queued go first, or they would start on the cards that the others give up.
        for session in sorted(live, key=lambda session: session.state != "queued"):
            if session.state in ("queued", "starting", "running"):
                with contextlib.suppress(ConflictError):  # it has just ended
                    self._client.sessions.pause(session)
                    self._note(f"Pausing {session.name} ({session.owner}).")
                    self._asked.add(session.id)
        return live

    def finish(self, check: Callable[[], None] = lambda: None) -> list[Session]:
        """Waits until all are at rest, or `check` raises. Returns those that it paused."""
        while self.ask():
            check()
            time.sleep(_POLL_SECONDS)
        return [s for s in self._client.sessions.list(all_users=True) if s.id in self._asked]
