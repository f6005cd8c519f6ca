"""The operator's side of the Kubernetes runtime."""

import asyncio
import contextlib
import logging
from typing import Self

from aliquot.model.clock import system_clock
from aliquot.model.readings import NodeReading
from aliquot.model.sync import (
    ClusterFacts,
    DesiredVolume,
    FoundVolume,
    RunReport,
    RunSpec,
    VolumeReport,
)
from aliquot.runtimes.interface import Inventory, Member, Sample
from aliquot.runtimes.kubernetes import names
from aliquot.runtimes.kubernetes.api import Api, ApiError
from aliquot.runtimes.kubernetes.cluster import Cluster
from aliquot.runtimes.kubernetes.launch import Launch
from aliquot.runtimes.kubernetes.manifests import Manifests, claim_of
from aliquot.runtimes.kubernetes.members import Verdict
from aliquot.runtimes.kubernetes.mirror import Key, Mirror
from aliquot.runtimes.kubernetes.nodes import Node
from aliquot.runtimes.kubernetes.occupants import Pod, report_nodes
from aliquot.runtimes.kubernetes.pods import release
from aliquot.runtimes.kubernetes.record import Record
from aliquot.runtimes.kubernetes.runs import Run
from aliquot.runtimes.kubernetes.usage import Usage
from aliquot.runtimes.settings import RuntimeSettings

log = logging.getLogger(__name__)

_DELETED = Verdict("lost", "Its AliquotSession was deleted from outside Aliquot.")


class KubernetesRuntime:
    def __init__(self, api: Api, settings: RuntimeSettings) -> None:
        self._api = api
        self._settings = settings
        self._cluster = Cluster(api, settings, self._node_changed, self._pod_changed)
        self._records = Mirror(
            api,
            names.path("aliquotsessions"),
            Record.read,
            self._record_changed,
            labelSelector=names.ours(settings.kubernetes.namespace),
        )
        self._usage = Usage(self._cluster)
        self._runs: dict[str, Run] = {}
        self._launches: dict[str, Launch] = {}
        """Of runs whose resource we have asked for, and may or may not have got."""
        self._forgotten: set[str] = set()
        """Until the watch has caught up with their deletion."""

    @classmethod
    async def open(cls, settings: RuntimeSettings) -> Self:
        runtime = cls(await Api.connect(settings.kubernetes), settings)
        try:
            await runtime._cluster.archive.open()
            await runtime._cluster.published.open()
            # Runs come last, since each looks at its pods as soon as it is adopted.
            for mirror in (*runtime._cluster.mirrors, runtime._records):
                await mirror.open()
            for namespace in {run.record.namespace for run in runtime._runs.values()}:
                with contextlib.suppress(ApiError):  # as when it is being deleted
                    await runtime._cluster.namespaces.prepare(namespace)
        except BaseException:
            await runtime.close()
            raise
        return runtime

    async def close(self) -> None:
        await self._records.close()
        await asyncio.gather(*(run.close() for run in self._runs.values()))
        for mirror in self._cluster.mirrors:
            await mirror.close()
        await self._cluster.published.close()
        await self._usage.close()
        await self._api.close()

    async def inventory(self) -> Inventory:
        cluster = self._cluster
        cluster.nodes.require_current()
        await self._release_orphans()
        nodes = cluster.all_nodes()
        held = {
            run_id: {card for member in run.record.members for card in member.cards}
            for run_id, run in self._runs.items()
            if not run.has_ended
        }
        classes, shared = cluster.volumes.class_names(), cluster.settings.shared_storage_classes
        facts = ClusterFacts(
            runtime="kubernetes",
            enforcement="hami" if any(node.families for node in nodes) else "none",
            runs_images=True,
            storage_classes=classes,
            one_node_classes=[name for name in classes if name not in shared],
        )
        claimed = cluster.published.claimed_by_others(held)
        return Inventory(facts, report_nodes(nodes, cluster.pods.items.values(), held, claimed))

    async def start(self, spec: RunSpec) -> None:
        if spec.id in self._runs:
            return
        manifests = Manifests(spec, self._settings.kubernetes, self._settings.default_image)
        namespace = manifests.namespace
        try:
            await self._cluster.namespaces.prepare(namespace)
            obstacle = self._storage_obstacle(spec, namespace)
            self._launches[spec.id] = Launch(self._cluster, manifests, obstacle)
            made = await self._api.create(
                names.path("aliquotsessions", namespace), manifests.session()
            ) or await self._api.call("GET", names.path("aliquotsessions", namespace, spec.id))
        except ApiError:
            self._cluster.namespaces.doubt(namespace)
            raise
        self._adopt(Record.read(made))

    async def stop(self, run_id: str) -> None:
        self._launches.pop(run_id, None)
        if run := self._runs.get(run_id):
            run.stop(Verdict("stopped"))
        else:  # whoever follows its log must learn that there will be none
            await self._cluster.archive.save(names.pod_name(Member(run_id)), [])

    async def observe(self) -> list[RunReport]:
        self._cluster.pods.require_current()
        now = system_clock()
        return [run.report(now) for run in self._runs.values()]

    async def sample(self) -> dict[str, Sample]:
        return self._usage.sample(
            {
                run_id: [(pod.name, pod.spec) for pod in run.pods]
                for run_id, run in self._runs.items()
                if run.is_running
            }
        )

    async def readings(self) -> list[NodeReading]:
        return self._usage.readings()

    async def forget(self, run_id: str) -> None:
        run = self._runs.get(run_id)
        if run is None or not run.has_ended:
            return
        address = names.path("aliquotsessions", run.record.namespace, run_id)
        if await self._api.patch(address, {"metadata": {"finalizers": None}}):
            await self._api.delete(address)
        if (run.record.namespace, run_id) in self._records.items:
            self._forgotten.add(run_id)
        self._runs.pop(run_id, None)
        await run.close()

    async def sync_volume(self, volume: DesiredVolume) -> VolumeReport:
        volumes = self._cluster.volumes
        claim = volumes.key_of(volume)
        report = await volumes.sync(volume, self._mounted_on(claim))
        report.used_mib = self._usage.volume_mib(claim, volume.size_mib)
        return report

    async def list_volumes(self) -> list[FoundVolume]:
        return self._cluster.volumes.found()

    async def wait_for_change(self) -> None:
        await self._cluster.changed.wait()
        self._cluster.changed.clear()

    def _adopt(self, record: Record) -> None:
        launch = self._launches.pop(record.name, None)
        if record.name not in self._runs and record.name not in self._forgotten:
            is_new = record.status.phase is None
            self._runs[record.name] = Run(self._cluster, record, launch if is_new else None)

    def _record_changed(self, key: Key, _: Record | None, record: Record | None) -> None:
        if record:
            self._adopt(record)
        else:
            self._forgotten.discard(key[1])
        if (record is None or record.is_deleted) and (run := self._runs.get(key[1])):
            run.stop(_DELETED)

    def _pod_changed(self, _: Key, old: Pod | None, new: Pod | None) -> None:
        if (pod := new or old) and (run := self._runs.get(pod.run_id or "")):
            run.poke()

    def _node_changed(self, key: Key, old: Node | None, new: Node | None) -> None:
        if new and self._cluster.published.furnish(new).warning and not (old and old.warning):
            log.warning("The node %s %s, so they are not offered", new.name, new.warning)
        if old is None or new is None or old.silent_since != new.silent_since:
            for run in self._runs.values():
                if any(member.node == key[1] for member in run.record.members):
                    run.poke()

    async def _release_orphans(self) -> None:
        """Pods whose resource was removed by force while no operator ran."""
        for key, pod in list(self._cluster.pods.items.items()):
            metadata = pod.state["metadata"] if pod.state else {}
            is_held = names.FINALIZER in metadata.get("finalizers", [])
            if is_held and "deletionTimestamp" in metadata and pod.run_id not in self._runs:
                with contextlib.suppress(ApiError):
                    await release(self._api, *key)

    def _mounted_on(self, claim: Key) -> str | None:
        for run in self._runs.values():
            record = run.record
            if claim[1] in record.claims and claim[0] == record.namespace and not run.has_ended:
                return record.members[0].node
        return None

    def _storage_obstacle(self, spec: RunSpec, namespace: str) -> str | None:
        """Kubernetes would place the pod, and then leave it waiting for the volume for ever."""
        for mount in spec.mounts:
            claim = namespace, claim_of(mount.volume_id, mount.source)
            if self._cluster.volumes.is_for_one_node(claim):
                node = self._mounted_on(claim)
                if node and any(member.node != node for member in spec.members):
                    return f"The volume {mount.name!r} is in use on {node}, and cannot be on two."
        return None
