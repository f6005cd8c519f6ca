"""Lets requests that arrive together share one transaction, and so one flush to disk."""

import asyncio
from collections.abc import Callable

from aliquot.model.errors import UnavailableError
from aliquot.server.db.database import Database
from aliquot.server.db.transaction import Transaction

Job = Callable[[Transaction], bytes]

_MAX_BATCH = 100


class Batcher:
    """For jobs that do not see each other's appended rows, so a constraint must catch any clash."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[tuple[Job, asyncio.Future[bytes]]] = []
        self._writing: asyncio.Task[None] | None = None

    async def write(self, job: Job) -> bytes:
        future: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, future))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_all())
        return await future

    async def _write_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:_MAX_BATCH], self._waiting[_MAX_BATCH:]
            outcomes = await asyncio.to_thread(self._run, [job for job, _ in batch])
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                if future.done():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)

    def _run(self, jobs: list[Job]) -> list[bytes | Exception]:
        try:
            with self._database.write() as tx:
                return [job(tx) for job in jobs]
        except UnavailableError as error:
            # The commit may have happened, so only the clients, with their keys, can repeat it.
            return [error] * len(jobs)
        except Exception as error:
            if len(jobs) == 1:
                return [error]
        # One of them was refused, and took the others' work with it.
        return [outcome for job in jobs for outcome in self._run([job])]
