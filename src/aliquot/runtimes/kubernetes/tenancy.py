"""An organization's namespace, and the walls around it."""

import asyncio
import ipaddress
from collections import defaultdict
from collections.abc import Sequence

from aliquot.runtimes.kubernetes import names
from aliquot.runtimes.kubernetes.api import Api
from aliquot.runtimes.kubernetes.names import Object

Network = ipaddress.IPv4Network | ipaddress.IPv6Network

# Private, shared, link-local and special ranges: the clouds' metadata services are among them.
_CLOSED = {
    "0.0.0.0/0": [
        *("0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "168.63.129.16/32"),
        *("169.254.0.0/16", "172.16.0.0/12", "192.0.0.0/24", "192.168.0.0/16", "198.18.0.0/15"),
        *("224.0.0.0/4", "240.0.0.0/4"),
    ],
    "2000::/3": ["2001::/32", "2002::/16"],  # these two carry IPv4 addresses inside them
}
_METADATA = ("169.254.0.0/16", "100.100.100.200/32", "168.63.129.16/32", "fd00:ec2::/32")
_NAMESPACE_LABEL = "kubernetes.io/metadata.name"


class Namespaces:
    def __init__(self, api: Api, own: str, allowed_networks: Sequence[Network]) -> None:
        self._api = api
        self._own = own
        self._allowed_networks = allowed_networks
        self._prepared: set[str] = set()
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def prepare(self, namespace: str) -> None:
        """Once in each life of the operator, so that changed settings reach old namespaces."""
        async with self._locks[namespace]:
            if namespace not in self._prepared:
                for kind, item in self._furniture(namespace):
                    inside = None if kind == "namespaces" else namespace
                    await self._api.apply(names.path(kind, inside, item["metadata"]["name"]), item)
                self._prepared.add(namespace)

    def doubt(self, namespace: str) -> None:
        """Someone may have deleted it."""
        self._prepared.discard(namespace)

    def _furniture(self, namespace: str) -> list[tuple[str, Object]]:
        labels = {
            names.OPERATOR_LABEL: self._own,
            "pod-security.kubernetes.io/enforce": "restricted",
            "pod-security.kubernetes.io/enforce-version": "latest",
        }
        metadata = {"name": namespace, "labels": labels}
        return [
            ("namespaces", {"apiVersion": "v1", "kind": "Namespace", "metadata": metadata}),
            ("rolebindings", self._binding("operator")),
            ("rolebindings", self._binding("gateway")),
            ("networkpolicies", walls(self._own, self._allowed_networks)),
        ]

    def _binding(self, program: str) -> Object:
        """Neither program may change or enter anything outside these namespaces."""
        group = "rbac.authorization.k8s.io"
        role = f"{self._own}-{program}-sessions"
        return {
            "apiVersion": f"{group}/v1",
            "kind": "RoleBinding",
            "metadata": {"name": f"aliquot-{program}"},
            "roleRef": {"apiGroup": group, "kind": "ClusterRole", "name": role},
            "subjects": [
                {"kind": "ServiceAccount", "name": f"aliquot-{program}", "namespace": self._own}
            ],
        }


def walls(operator_namespace: str, allowed_networks: Sequence[Network]) -> Object:
    gateway = {
        "namespaceSelector": {"matchLabels": {_NAMESPACE_LABEL: operator_namespace}},
        "podSelector": {"matchLabels": {"app.kubernetes.io/component": "gateway"}},
    }
    name_servers = {
        "to": [{"namespaceSelector": {"matchLabels": {_NAMESPACE_LABEL: "kube-system"}}}],
        "ports": [{"protocol": protocol, "port": 53} for protocol in ("UDP", "TCP")],
    }
    blocks = [{"cidr": public, "except": closed} for public, closed in _CLOSED.items()]
    blocks += map(_allowed, allowed_networks)
    return _policy(
        {"name": "aliquot"},
        {},
        ingress=[{"from": [gateway]}],
        egress=[name_servers, {"to": [{"ipBlock": block} for block in blocks]}],
    )


def _allowed(network: Network) -> Object:
    """A wide range does not open the metadata services inside it: they must be named."""
    inside = [
        str(closed)
        for closed in map(ipaddress.ip_network, _METADATA)
        if closed.prefixlen > network.prefixlen and closed.network_address in network
    ]
    return {"cidr": str(network), "except": inside}


def door_between_members(metadata: Object) -> Object:
    labels = metadata["labels"]
    members = {"matchLabels": {names.RUN_LABEL: labels[names.RUN_LABEL]}}
    bond = names.CIRCLE_LABEL if names.CIRCLE_LABEL in labels else names.RUN_LABEL
    peers = [{"podSelector": {"matchLabels": {bond: labels[bond]}}}]
    return _policy(metadata, members, ingress=[{"from": peers}], egress=[{"to": peers}])


def _policy(metadata: Object, pods: Object, **rules: list[Object]) -> Object:
    return {
        "apiVersion": "networking.k8s.io/v1",
        "kind": "NetworkPolicy",
        "metadata": metadata,
        "spec": {"podSelector": pods, "policyTypes": ["Ingress", "Egress"], **rules},
    }
