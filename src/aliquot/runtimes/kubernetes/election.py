"""Of several operators, the one that holds the Lease acts."""

import asyncio
import contextlib
import logging
import math
import secrets
import socket
import time
from collections.abc import AsyncIterator
from datetime import UTC, datetime

from aliquot.model.errors import UnavailableError
from aliquot.model.quantities import parse_duration
from aliquot.runtimes.kubernetes import names
from aliquot.runtimes.kubernetes.api import Api, ApiError
from aliquot.runtimes.kubernetes.names import Object
from aliquot.runtimes.kubernetes.settings import KubernetesSettings

log = logging.getLogger(__name__)

LEASE = "aliquot-operator"


class Election:
    """No two clocks are compared: a lease has run out when we have seen it unchanged that long."""

    def __init__(self, api: Api, settings: KubernetesSettings) -> None:
        self._api = api
        self._namespace = settings.namespace
        self._address = names.path("leases", settings.namespace, LEASE)
        self._seconds = max(1, math.ceil(parse_duration(settings.lease) / 1000))
        self._identity = f"{socket.gethostname()}-{secrets.token_hex(4)}"
        self._lease: Object = {}
        self._renewed = 0.0

    @contextlib.asynccontextmanager
    async def leading(self) -> AsyncIterator[None]:
        """Waits for the lease. If that is lost, the block is cancelled and an error raised."""
        await self._campaign()
        log.info("Leading as %s", self._identity)
        try:
            # The block's own deadline, so that a leader woken from a freeze does nothing more.
            async with asyncio.timeout_at(self._safe_until()) as term:
                renewing = asyncio.create_task(self._renew(term))
                try:
                    yield
                finally:
                    renewing.cancel()
        except TimeoutError:
            if not term.expired():
                raise
            raise UnavailableError("It could not renew its lease, so another may lead.") from None
        finally:
            if not term.expired():
                with contextlib.suppress(ApiError, TimeoutError):
                    await asyncio.wait_for(self._resign(), 2)

    def _safe_until(self) -> float:
        left = self._renewed + self._seconds * 2 / 3 - time.monotonic()
        return asyncio.get_running_loop().time() + left

    async def _campaign(self) -> None:
        version, since = None, 0.0
        while True:
            try:
                self._lease = await self._api.get(self._address) or {}
                spec = self._lease.get("spec", {})
                if version != (current := self._lease.get("metadata", {}).get("resourceVersion")):
                    if version is None and spec.get("holderIdentity"):
                        log.info("Standing by while %s leads", spec["holderIdentity"])
                    version, since = current, time.monotonic()
                has_run_out = time.monotonic() - since > spec.get("leaseDurationSeconds", 0)
                if (has_run_out or not spec.get("holderIdentity")) and await self._take():
                    return
            except ApiError as error:
                if error.answer in (401, 403, 404):
                    raise
                log.warning("Cannot read the lease: %s", error)
            await asyncio.sleep(self._seconds / 8)

    async def _renew(self, term: asyncio.Timeout) -> None:
        while True:
            await asyncio.sleep(self._seconds / 6)
            with contextlib.suppress(ApiError, TimeoutError):
                async with asyncio.timeout(self._seconds / 3):
                    is_ours = await self._take() or (await self._reread() and await self._take())
                if not term.expired():
                    term.reschedule(self._safe_until() if is_ours else 0)

    async def _reread(self) -> bool:
        """Whether it is still ours, as after a write whose answer was lost."""
        self._lease = await self._api.get(self._address) or {}
        return bool(self._lease.get("spec", {}).get("holderIdentity") == self._identity)

    async def _take(self) -> bool:
        asked = time.monotonic()
        spec = {
            "holderIdentity": self._identity,
            "leaseDurationSeconds": self._seconds,
            "renewTime": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ"),
        }
        if self._lease:
            taken = await self._api.replace(self._address, self._lease | {"spec": spec})
        else:
            lease = {"metadata": {"name": LEASE}, "spec": spec}
            taken = await self._api.create(names.path("leases", self._namespace), lease)
        if taken:
            self._lease, self._renewed = taken, asked
        return taken is not None

    async def _resign(self) -> None:
        if await self._reread():
            await self._api.replace(self._address, self._lease | {"spec": {}})
