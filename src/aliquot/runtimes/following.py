"""Streams a saved log, for `Access.logs`."""

import asyncio
from collections.abc import AsyncGenerator
from pathlib import Path

from aliquot.model.errors import NotFoundError
from aliquot.runtimes.logfiles import is_finished, read_log

_FIRST_PAUSE_SECONDS = 0.01
_LONGEST_PAUSE_SECONDS = 0.2


async def stream_log(
    folder: Path, offset: int, *, follow: bool
) -> AsyncGenerator[tuple[int, bytes], None]:
    if not follow and not folder.is_dir():
        raise NotFoundError("This run has no log: it has not begun, or its log has expired.")
    offset = max(0, offset)
    pause = _FIRST_PAUSE_SECONDS
    while True:
        # Asked before reading, so that the last bytes cannot slip in between.
        last_look = not follow or is_finished(folder)
        start, data = read_log(folder, offset)
        if data:
            yield start, data
            offset, pause = start + len(data), _FIRST_PAUSE_SECONDS
            await asyncio.sleep(0)
        elif last_look:
            return
        else:
            await asyncio.sleep(pause)
            pause = min(pause * 1.2, _LONGEST_PAUSE_SECONDS)
