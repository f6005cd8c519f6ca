"""Sixteen HTTP clients, the same for both systems."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

import aiohttp

CLIENTS = 16


async def call(http: aiohttp.ClientSession, method: str, path: str, **options) -> dict:
    async with http.request(method, path, **options) as response:
        if not response.ok:
            raise SystemExit(f"{method} {path}: {response.status} {await response.text()}")
        return await response.json() if response.status != 204 else {}


async def share_out(items: Sequence, send: Callable[[int, object], Awaitable]) -> None:
    """Each client sends its next item once the last one has been answered."""
    remaining = iter(items)

    async def client(index: int) -> None:
        for item in remaining:
            await send(index, item)

    await asyncio.gather(*map(client, range(CLIENTS)))
