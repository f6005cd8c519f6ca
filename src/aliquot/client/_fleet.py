"""Clusters, nodes, node pools, and the history of their use."""

from __future__ import annotations

import builtins
from collections.abc import Sequence
from datetime import datetime

from aliquot.client._http import Namespace, path
from aliquot.client._values import Clear, Size, body, mebibytes
from aliquot.model.api.fleet import (
    Cluster,
    ClusterCreate,
    ClusterUpdate,
    Cordon,
    Drain,
    JoinableCluster,
    Node,
    NodePool,
    NodePoolCreate,
    NodePoolUpdate,
    NodeUpdate,
    Strategy,
    Stray,
    StrayAdoption,
)
from aliquot.model.api.fleet_map import FleetMap
from aliquot.model.api.sessions import HistoryNode, HistoryRun
from aliquot.model.api.storage import Volume


class Clusters(Namespace):
    def list(self) -> builtins.list[Cluster]:
        return self._http.list(Cluster, "/clusters")

    def create(
        self, name: str, *, region: str | None = None, gateway_url: str | None = None
    ) -> JoinableCluster:
        request = body(ClusterCreate, name=name, region=region, gateway_url=gateway_url)
        return self._http.post(JoinableCluster, "/clusters", request)

    def rotate(self, cluster: str) -> JoinableCluster:
        """A new join token. The old keys work until the operator has joined with it."""
        return self._http.post(JoinableCluster, path("clusters", cluster, "rotate"))

    def revoke(self, cluster: str) -> Cluster:
        """Voids its keys and its join token at once."""
        return self._http.post(Cluster, path("clusters", cluster, "revoke"))

    def delete(self, cluster: str) -> None:
        """Only one that has never had a session or a volume."""
        self._http.send("DELETE", path("clusters", cluster))

    def update(self, cluster: str, *, region: str | None = None) -> Cluster:
        request = body(ClusterUpdate, region=region)
        return self._http.call("PATCH", Cluster, path("clusters", cluster), request)

    def write_off(self, cluster: str) -> Cluster:
        """Gives up the runs of an unreachable cluster."""
        return self._http.post(Cluster, path("clusters", cluster, "write-off"))


class Nodes(Namespace):
    def list(self, *, cluster: str | None = None, pool: str | None = None) -> builtins.list[Node]:
        return self._http.list(Node, "/nodes", {"cluster": cluster, "pool": pool})

    def map(self, *, cluster: str | None = None, ids: Sequence[str] | None = None) -> FleetMap:
        """Each card with its slices, and who holds those that you may see."""
        nodes = None if ids is None else ",".join(ids)
        return self._http.get(FleetMap, "/fleet/map", {"cluster": cluster, "nodes": nodes})

    def get(self, node: str) -> Node:
        return self._http.get(Node, path("nodes", node))

    def update(self, node: str, *, pool: str | Clear | None = None) -> Node:
        return self._http.call("PATCH", Node, path("nodes", node), body(NodeUpdate, pool=pool))

    def cordon(self, node: str, *, note: str | None = None) -> Node:
        """It takes no new work; what runs there carries on."""
        return self._http.post(Node, path("nodes", node, "cordon"), body(Cordon, note=note))

    def uncordon(self, node: str) -> Node:
        return self._http.post(Node, path("nodes", node, "uncordon"))

    def drain(self, node: str, *, note: str | None = None, requeue_jobs: bool = False) -> Node:
        """Cordons it and pauses its interactive sessions. Jobs finish, unless `requeue_jobs`."""
        request = body(Drain, note=note, requeue_jobs=requeue_jobs)
        return self._http.post(Node, path("nodes", node, "drain"), request)


class NodePools(Namespace):
    def list(self) -> builtins.list[NodePool]:
        return self._http.list(NodePool, "/node-pools")

    def create(
        self,
        name: str,
        *,
        strategy: Strategy = "pack",
        separate_organizations: bool = False,
        core_ratio: float = 1,
        lend_unused: bool = False,
    ) -> NodePool:
        request = body(
            NodePoolCreate,
            name=name,
            strategy=strategy,
            separate_organizations=separate_organizations,
            core_ratio=core_ratio,
            lend_unused=lend_unused,
        )
        return self._http.post(NodePool, "/node-pools", request)

    def update(
        self,
        pool: str,
        *,
        strategy: Strategy | None = None,
        separate_organizations: bool | None = None,
        core_ratio: float | None = None,
        lend_unused: bool | None = None,
    ) -> NodePool:
        request = body(
            NodePoolUpdate,
            strategy=strategy,
            separate_organizations=separate_organizations,
            core_ratio=core_ratio,
            lend_unused=lend_unused,
        )
        return self._http.call("PATCH", NodePool, path("node-pools", pool), request)

    def delete(self, pool: str) -> None:
        self._http.send("DELETE", path("node-pools", pool))


class Strays(Namespace):
    """Runs and volumes that clusters have and the server does not know, as after a restore."""

    def list(self, *, cluster: str | None = None) -> builtins.list[Stray]:
        return self._http.list(Stray, "/strays", {"cluster": cluster})

    def stop(self, run: str) -> Stray:
        """It leaves the list once it is gone."""
        return self._http.post(Stray, path("strays", run, "stop"))

    def adopt(self, volume: str, *, owner: str, name: str, size: Size | None = None) -> Volume:
        """Gives a volume, with its files, to a user."""
        size_mib = None if size is None else mebibytes(size)
        request = body(StrayAdoption, owner=owner, name=name, size_mib=size_mib)
        return self._http.post(Volume, path("strays", volume, "adopt"), request)


class History(Namespace):
    """The fleet and its past runs, as `aliquot replay` needs them. For platform admins."""

    def nodes(self) -> list[HistoryNode]:
        return self._http.list(HistoryNode, "/history/nodes")

    def runs(
        self, *, since: datetime | None = None, until: datetime | None = None
    ) -> list[HistoryRun]:
        return self._http.list(HistoryRun, "/history/runs", {"since": since, "until": until})
