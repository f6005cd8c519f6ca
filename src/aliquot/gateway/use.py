"""Telling the server in which runs someone is typing, so that it does not pause them as idle."""

import asyncio

from aliquot.model.errors import AliquotError
from aliquot.model.routing import USE_PATH, Use
from aliquot.uplink.connection import Backoff, Transport

_BATCH_SECONDS = 1.0


class UseReporter:
    def __init__(self) -> None:
        self._runs: set[str] = set()
        self._wanted = asyncio.Event()

    def note(self, run_id: str) -> None:
        self._runs.add(run_id)
        self._wanted.set()

    async def report_forever(self, server: Transport) -> None:
        backoff = Backoff("Reporting use")
        while True:
            await self._wanted.wait()
            self._wanted.clear()
            runs, self._runs = self._runs, set()
            try:
                await server.call("POST", USE_PATH, Use(typed_in=sorted(runs)))
            except AliquotError as error:
                for run_id in runs:
                    self.note(run_id)
                await backoff.failed(error)
            else:
                backoff.succeeded()
                await asyncio.sleep(_BATCH_SECONDS)
