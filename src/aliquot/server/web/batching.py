"""Lets requests that arrive together share one transaction, and so one flush to disk."""

import asyncio
import contextvars
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from aliquot.model.errors import UnavailableError
from aliquot.server.db.database import Database
from aliquot.server.db.transaction import Transaction
from aliquot.server.db.turns import Line, Party, party

Job = Callable[[Transaction], bytes]
_Waiting = tuple[Job, Future[bytes]]

_MAX_BATCH = 100
_MAX_SHARE = 16
"""Of one tenant in a batch, since all in it wait for the whole."""
_BATCHES = Party("batches", "")


class Batcher:
    """For jobs that do not see each other's appended rows, so a constraint must catch any clash."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._line: Line[_Waiting] = Line()
        self._lock = threading.Lock()

    async def write(self, job: Job) -> bytes:
        future: Future[bytes] = Future()
        with self._lock:
            if not self._line:
                self._ask_for_a_turn()
            self._line.add(party.get(), (job, future))
        return await asyncio.wrap_future(future)

    def _ask_for_a_turn(self) -> None:
        contextvars.Context().run(self._database.writer.submit, self._write_batch, _BATCHES)

    def _write_batch(self) -> None:
        batch: list[tuple[Party, _Waiting]] = []
        shares: Counter[str] = Counter()
        with self._lock:
            while len(batch) < _MAX_BATCH and (
                taken := self._line.take(lambda who: shares[who.tenant] < _MAX_SHARE)
            ):
                who, (_, future) = taken
                if future.set_running_or_notify_cancel():
                    batch.append(taken)
                    shares[who.tenant] += 1
            has_more = bool(self._line)
        if not self._commit([waiting for _, waiting in batch]):
            # One was refused, and took the others' work with it. Each now uses its own turn.
            for who, waiting in batch:
                self._database.writer.submit(partial(self._commit, [waiting]), who)
        if has_more:
            self._ask_for_a_turn()

    def _commit(self, batch: list[_Waiting]) -> bool:
        """Whether all have been answered."""
        try:
            with self._database.write() as tx:
                replies = [job(tx) for job, _ in batch]
        except Exception as error:
            # If the database failed, the commit may have happened, so only the clients, with
            # their keys, can repeat it.
            if len(batch) > 1 and not isinstance(error, UnavailableError):
                return False
            for _, future in batch:
                future.set_exception(error)
        else:
            for (_, future), reply in zip(batch, replies, strict=True):
                future.set_result(reply)
        return True
