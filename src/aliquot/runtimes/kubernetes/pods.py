"""One pod of a run, for as long as the operator has to do with it."""

import asyncio
import contextlib
import logging

from aliquot.model.clock import SECOND
from aliquot.model.quantities import parse_duration
from aliquot.model.sync import MemberSpec
from aliquot.runtimes.interface import Member
from aliquot.runtimes.kubernetes import gathering, names
from aliquot.runtimes.kubernetes.api import STRATEGIC, Api, ApiError
from aliquot.runtimes.kubernetes.cluster import Cluster
from aliquot.runtimes.kubernetes.logs import Excerpt
from aliquot.runtimes.kubernetes.members import MemberState, Verdict, read_member
from aliquot.runtimes.kubernetes.names import Object
from aliquot.runtimes.kubernetes.occupants import essentials
from aliquot.runtimes.kubernetes.record import Record

log = logging.getLogger(__name__)

_WATCH_LAG_MS = 5 * SECOND
_STUCK_AFTER_MS = 3 * SECOND
_LOG_SECONDS = 30
_LOG_ATTEMPTS = 3


async def release(api: Api, namespace: str, name: str) -> None:
    """Deletes a pod for good. Never by force, which would free a card that is still in use."""
    address = names.path("pods", namespace, name)
    finalizer = {"metadata": {"$deleteFromPrimitiveList/finalizers": [names.FINALIZER]}}
    if await api.patch(address, finalizer, STRATEGIC):
        await api.delete(address)


class MemberPod:
    def __init__(self, cluster: Cluster, record: Record, spec: MemberSpec) -> None:
        self.spec = spec
        self.name = names.pod_name(Member(record.name, spec.rank))
        self.state = MemberState()
        self.is_gone = False
        self.look_again_at: int | None = None
        self.output = Excerpt()
        self._cluster = cluster
        self._record = record
        self._address = names.path("pods", record.namespace, self.name)
        self._pod: Object | None = None
        self._expected_until = 0
        self._missing_node_since: int | None = None
        self._signalled_at: int | None = None
        self._is_released = False
        self._is_saved = False
        self._is_introduced = False
        self._rescue: asyncio.Task[None] | None = None

    def expect(self, now: int) -> None:
        """It has just been made, so the watch may not have shown it yet."""
        self._expected_until = now + _WATCH_LAG_MS

    @property
    def address(self) -> str | None:
        return self._pod["status"].get("podIP") if self._pod else None

    @property
    def has_gathered(self) -> bool:
        """It has its address, its image and its volumes."""
        return self._pod is not None and bool(self.address) and gathering.has_arrived(self._pod)

    async def introduce(self, addresses: list[str]) -> None:
        """Tells it where all members are, which lets its command start."""
        if not self._is_introduced:
            annotations = gathering.annotations(addresses, self.spec.rank)
            await self._cluster.api.patch(self._address, {"metadata": {"annotations": annotations}})
            self._is_introduced = True

    def silent_since(self, now: int) -> int | None:
        if node := self._cluster.node(self.spec.node):
            self._missing_node_since = None
            return node.silent_since
        self._missing_node_since = self._missing_node_since or now
        return self._missing_node_since

    async def look(self, now: int) -> None:
        self.look_again_at = None
        if self.is_gone:
            return
        seen = self._cluster.pods.items.get((self._record.namespace, self.name))
        if seen and seen.state:
            self._pod = seen.state
        elif self._pod is None and now < self._expected_until:
            self.look_again_at = self._expected_until
            return
        elif found := await self._cluster.api.get(self._address):
            self._pod, self.look_again_at = essentials(found), now + _WATCH_LAG_MS
        else:
            self._give_up("Its pod was deleted from outside Aliquot.")
            return
        self.state = read_member(self._pod, self.spec, self._record.image, self._record.notebook)
        if self._is_deleted and self.state.has_started and not self._is_released:
            self._rescue = self._rescue or asyncio.create_task(self._read_output(follow=True))
        if silent_since := self.silent_since(now):
            self.look_again_at = silent_since + parse_duration(self._cluster.settings.node_patience)
            # What is left of the pod counts against its node, as a foreign one does.
            if now >= self.look_again_at:
                await self.remove()
                self._give_up(f"Its node {self.spec.node} stopped answering.")

    def _give_up(self, message: str) -> None:
        self.is_gone, self.look_again_at = True, None
        if not self.state.is_over:
            self.state = MemberState(
                running_since=self.state.running_since,
                is_over=True,
                verdict=Verdict("lost", message),
                was_signalled=True,
            )

    @property
    def _is_deleted(self) -> bool:
        return self._pod is not None and "deletionTimestamp" in self._pod["metadata"]

    async def signal(self, now: int) -> None:
        """A deadline ends it with its grace period and, unlike deletion, leaves its log."""
        if self.state.is_over or self._is_deleted:
            return
        is_placed = self._pod is None or self._pod["spec"]["nodeName"]
        if is_placed and self._signalled_at is None:
            await self._cluster.api.patch(self._address, {"spec": {"activeDeadlineSeconds": 1}})
            self._signalled_at = now
        if self.state.has_started:
            return
        # A kubelet that waits for a volume or an image does not look at deadlines.
        if is_placed and self._signalled_at and now < self._signalled_at + _STUCK_AFTER_MS:
            self.look_again_at = self._signalled_at + _STUCK_AFTER_MS
        else:
            await self._cluster.api.delete(self._address)

    async def save_log(self) -> None:
        if self._is_saved:
            return
        if self._rescue:
            await asyncio.wait([self._rescue], timeout=2)
            self._rescue.cancel()
        elif self.state.has_started and not self.is_gone:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_LOG_SECONDS):
                    await self._read_output(follow=False)
        try:
            await self._cluster.archive.save(self.name, self.output.parts())
        except ApiError as error:  # a card must not stay taken for want of room for a log
            if not 400 <= error.answer < 429:
                raise
            log.warning("The log of %s was not saved: %s", self.name, error)
        self._is_saved = True

    async def _read_output(self, *, follow: bool) -> None:
        """The kubelet drops a deleted pod's log as soon as it ends, so that one is followed."""
        for attempt in range(_LOG_ATTEMPTS):
            try:
                await self.output.read(
                    self._cluster.api, self._record.namespace, self.name, follow=follow
                )
            except ApiError as error:
                if error.answer in (400, 404):
                    return
                log.warning("Cannot read the log of %s: %s", self.name, error)
                await asyncio.sleep(attempt)
            else:
                return

    async def last_warning(self) -> str | None:
        """Only events say why a volume is not mounted."""
        selector = f"involvedObject.name={self.name},type=Warning"
        address = names.path("events", self._record.namespace)
        events = (await self._cluster.api.get(address, fieldSelector=selector) or {}).get("items")
        return " ".join(events[-1]["message"].split())[:500] if events else None

    async def remove(self) -> None:
        if not (self.is_gone or self._is_released):
            await release(self._cluster.api, self._record.namespace, self.name)
            self._is_released = True

    def close(self) -> None:
        if self._rescue:
            self._rescue.cancel()
