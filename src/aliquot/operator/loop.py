"""Drives a `Reconciler` in real time: from the server's feed, the runtime's hints and deadlines."""

import asyncio
import contextlib
import secrets

from pydantic import ValidationError

from aliquot.model.errors import AliquotError
from aliquot.model.sync import DESIRED_PATH, Desired
from aliquot.operator.readings import send_readings
from aliquot.operator.reconciler import Reconciler
from aliquot.runtimes.interface import Runtime
from aliquot.uplink.connection import Backoff, Transport, follow


class Loop:
    def __init__(self, runtime: Runtime, transport: Transport) -> None:
        self._runtime = runtime
        self._transport = transport
        self._reconciler = Reconciler(runtime, transport, stream=secrets.token_hex(8))
        self._work = asyncio.Event()
        self._news = asyncio.Event()

    async def run(self) -> None:
        """Until cancelled. Reports have a task of their own, so a slow server delays no stop."""
        async with asyncio.TaskGroup() as tasks:
            for part in (self._follow_server, self._follow_runtime, self._step, self._report):
                tasks.create_task(part())
            tasks.create_task(send_readings(self._runtime, self._transport))

    async def _follow_server(self) -> None:
        async for desired in follow(self._transport, DESIRED_PATH, Desired):
            self._reconciler.accept(desired)
            self._work.set()

    async def _follow_runtime(self) -> None:
        backoff = Backoff("Watching the runtime")
        while True:
            try:
                await self._runtime.wait_for_change()
            except Exception as error:
                await backoff.failed(error)
            else:
                backoff.succeeded()
            self._work.set()

    async def _step(self) -> None:
        while True:
            self._work.clear()
            deadline = await self._reconciler.step(_now())
            self._news.set()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(max(1, deadline - _now()) / 1000):
                    await self._work.wait()

    async def _report(self) -> None:
        backoff = Backoff("Reporting")
        while True:
            await self._news.wait()
            self._news.clear()
            while self._reconciler.has_news():
                try:
                    if await self._reconciler.report(_now()):
                        self._work.set()
                except (AliquotError, ValidationError) as error:
                    await backoff.failed(error)
                else:
                    backoff.succeeded()


def _now() -> int:
    return round(asyncio.get_running_loop().time() * 1000)
