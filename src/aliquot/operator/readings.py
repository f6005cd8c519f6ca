"""Sends what the nodes and cards read, apart from the reports, so that neither delays the other."""

import asyncio
import logging

from aliquot.model.readings import READINGS_PATH, Readings
from aliquot.runtimes.interface import Runtime
from aliquot.uplink.connection import Transport

log = logging.getLogger(__name__)

_EVERY_SECONDS = 10
_FIRST_AFTER_SECONDS = 1
_PATIENCE_SECONDS = 30


async def send_readings(runtime: Runtime, transport: Transport) -> None:
    """Until cancelled. What fails is not tried again: it leaves a gap."""
    is_failing = False
    await asyncio.sleep(_FIRST_AFTER_SECONDS)
    while True:
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await transport.call("PUT", READINGS_PATH, Readings(nodes=await runtime.readings()))
        except Exception as error:
            if not is_failing:
                log.warning("Metrics have a gap: %s", str(error) or type(error).__name__)
            is_failing = True
        else:
            is_failing = False
        await asyncio.sleep(_EVERY_SECONDS)
