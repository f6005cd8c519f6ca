"""Keeping the operator and the gateway running beside the server."""

import asyncio
import contextlib
import logging
import os
import sys
import time
from collections.abc import Mapping

from aliquot.model.errors import UnavailableError

log = logging.getLogger(__name__)

_STOP_SECONDS = 5
_STEADY_SECONDS = 10
_LONGEST_PAUSE_SECONDS = 10
_FAILED_STARTS_ALLOWED = 2

# The shell's sign-in and the database are no business of the children.
_WITHHELD = ("ALIQUOT_URL", "ALIQUOT_API_KEY", "ALIQUOT_DATABASE_URL", "PGPASSWORD")


class Child:
    """One program, started again whenever it dies, and never outliving this process."""

    def __init__(self, name: str, settings: Mapping[str, object]) -> None:
        """Settings travel as `ALIQUOT_*` variables, which other users cannot list."""
        self.name = name
        self._environment = {k: v for k, v in os.environ.items() if k not in _WITHHELD}
        self._environment["ALIQUOT_LOG_LEVEL"] = logging.getLevelName(log.getEffectiveLevel())
        for setting, value in settings.items():
            self._environment[f"ALIQUOT_{setting.upper()}"] = "" if value is None else str(value)
        self._process: asyncio.subprocess.Process | None = None
        self._keeper: asyncio.Task[None] | None = None
        self._quick_deaths = 0

    async def __aenter__(self) -> "Child":
        await self._spawn()
        self._keeper = asyncio.create_task(self._keep_alive())
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._keeper:
            self._keeper.cancel()
            await asyncio.wait([self._keeper])
        await self.end_process()

    def check_starts(self) -> None:
        if self._quick_deaths >= _FAILED_STARTS_ALLOWED:
            raise UnavailableError(f"The {self.name} cannot start; its message above says why.")

    async def end_process(self) -> None:
        """Inside the `async with` block, a new process then takes its place."""
        process = self._process
        if process is None:
            return
        with contextlib.suppress(ProcessLookupError):
            process.terminate()
            try:
                await asyncio.wait_for(process.wait(), _STOP_SECONDS)
            except TimeoutError:
                process.kill()
        await process.wait()

    async def _spawn(self) -> asyncio.subprocess.Process:
        # -P keeps the current folder off the import path. With a session of its own the child
        # is not hit by Ctrl-C, so this process decides the order in which things end.
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "aliquot.local.tethered", f"aliquot.{self.name}"),
            stdin=asyncio.subprocess.PIPE,
            stdout=sys.__stderr__,
            cwd="/",
            env=self._environment,
            start_new_session=True,
        )
        return self._process

    async def _keep_alive(self) -> None:
        process = self._process
        while True:
            began = time.monotonic()
            if process:
                code = await process.wait()
                how = f"was ended by signal {-code}" if code < 0 else f"exited with code {code}"
                log.warning("The %s %s, and is started again.", self.name, how)
            steady = time.monotonic() - began > _STEADY_SECONDS
            self._quick_deaths = 0 if steady else self._quick_deaths + 1
            await asyncio.sleep(min(_LONGEST_PAUSE_SECONDS, 0.1 * self._quick_deaths**2))
            try:
                process = await self._spawn()
            except OSError as error:
                log.warning("The %s could not be started: %s", self.name, error)
                process = None
