"""Telling the server in which runs someone is typing, so that they do not count as idle,
and who has logged in over SSH, which does not pass through it.
"""

import asyncio
from collections import deque

from aliquot.model.errors import AliquotError
from aliquot.model.routing import USE_PATH, SshLogin, Use
from aliquot.uplink.connection import Backoff, Transport

_BATCH_SECONDS = 1.0
_LOGINS_KEPT = 2000


class UseReporter:
    def __init__(self) -> None:
        self._runs: set[str] = set()
        self._logins: deque[SshLogin] = deque(maxlen=_LOGINS_KEPT)
        self._wanted = asyncio.Event()

    def note(self, run_id: str) -> None:
        self._runs.add(run_id)
        self._wanted.set()

    def note_login(self, login: SshLogin) -> None:
        self._logins.append(login)
        self._wanted.set()

    async def report_forever(self, server: Transport) -> None:
        backoff = Backoff("Reporting use")
        while True:
            await self._wanted.wait()
            self._wanted.clear()
            runs, self._runs = self._runs, set()
            logins = list(self._logins)
            self._logins.clear()
            try:
                await server.call("POST", USE_PATH, Use(typed_in=sorted(runs), ssh_logins=logins))
            except AliquotError as error:
                for run_id in runs:
                    self.note(run_id)
                for login in logins:
                    self.note_login(login)
                await backoff.failed(error)
            else:
                backoff.succeeded()
                await asyncio.sleep(_BATCH_SECONDS)
