"""Returning freed memory to the system.

glibc keeps what each thread has freed, so the server would stay as large as it was when it loaded
the fleet: hundreds of MiB more than it needs, with 10,000 sessions.
"""

import asyncio
import ctypes

_EVERY_SECONDS = 60


def give_back_memory() -> None:
    """Other C libraries have no such call."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(ctypes.c_size_t(0))


async def keep_giving_back_memory() -> None:
    while True:
        await asyncio.sleep(_EVERY_SECONDS)
        await asyncio.to_thread(give_back_memory)
