"""Telling the server which replicas are ready, how busy endpoints are, and what keys have used."""

import asyncio
import contextlib
import itertools
import secrets

from aliquot.gateway.serving.endpoints import Endpoints
from aliquot.model.errors import AliquotError
from aliquot.model.serving import (
    REPORT_EVERY_SECONDS,
    SERVING_PATH,
    ReplicaHealth,
    ServingReport,
    Traffic,
)
from aliquot.uplink.connection import Backoff, Transport

_BATCH_SECONDS = 0.5
_LAST_REPORT_SECONDS = 2


class ServingReporter:
    def __init__(self, endpoints: Endpoints) -> None:
        self._endpoints = endpoints
        self._stream = secrets.token_hex(8)
        self._sequence = itertools.count(1)
        self._unacknowledged: ServingReport | None = None

    async def report_forever(self, server: Transport) -> None:
        backoff, news = Backoff("Reporting on endpoints"), self._endpoints.has_news
        while True:
            if self._unacknowledged is None:
                seconds = REPORT_EVERY_SECONDS if self._endpoints.by_id else None
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(news.wait(), seconds)
                news.clear()
            try:
                await self._send(server)
            except AliquotError as error:
                await backoff.failed(error)
            else:
                backoff.succeeded()
                await asyncio.sleep(_BATCH_SECONDS)

    async def report_last(self, server: Transport) -> None:
        """So that stopping the gateway loses no count."""
        with contextlib.suppress(AliquotError, TimeoutError):
            async with asyncio.timeout(_LAST_REPORT_SECONDS):
                if self._unacknowledged:
                    await self._send(server)
                if self._endpoints.by_id:
                    await self._send(server, leaving=True)

    async def _send(self, server: Transport, leaving: bool = False) -> None:
        self._unacknowledged = self._unacknowledged or self._report(leaving)
        await server.call("POST", SERVING_PATH, self._unacknowledged)
        self._unacknowledged = None

    def _report(self, leaving: bool) -> ServingReport:
        endpoints = self._endpoints.by_id
        replicas = {run: it for each in endpoints.values() for run, it in each.replicas.items()}
        traffic = {id_: endpoint.take_traffic() for id_, endpoint in endpoints.items()}
        health = ReplicaHealth(
            ready={run: it.ready for run, it in replicas.items() if it.ready is not None},
            drained=[run for run, it in replicas.items() if it.route.draining and not it.in_flight],
            in_flight={run: it.in_flight for run, it in replicas.items() if it.in_flight},
        )
        return ServingReport(
            stream=self._stream,
            sequence=next(self._sequence),
            health=None if leaving else health,
            traffic={id_: it for id_, it in traffic.items() if it != Traffic()},
        )
