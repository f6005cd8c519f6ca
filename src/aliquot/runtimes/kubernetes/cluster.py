"""What the operator knows of its cluster, and its ways of changing it."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from aliquot.model.quantities import MIB, parse_size
from aliquot.runtimes.kubernetes import names
from aliquot.runtimes.kubernetes.api import Api
from aliquot.runtimes.kubernetes.dra import PublishedCards
from aliquot.runtimes.kubernetes.logs import Archive
from aliquot.runtimes.kubernetes.mirror import Key, Mirror
from aliquot.runtimes.kubernetes.nodes import Node, read_node
from aliquot.runtimes.kubernetes.occupants import Pod, read_pod
from aliquot.runtimes.kubernetes.tenancy import Namespaces
from aliquot.runtimes.kubernetes.volumes import Volumes
from aliquot.runtimes.settings import RuntimeSettings


class Cluster:
    def __init__(
        self,
        api: Api,
        settings: RuntimeSettings,
        on_node: Callable[[Key, Node | None, Node | None], None],
        on_pod: Callable[[Key, Pod | None, Pod | None], None],
    ) -> None:
        self.api = api
        self.settings = own = settings.kubernetes
        self.changed = asyncio.Event()
        self.nodes = Mirror(
            api,
            names.path("nodes"),
            partial(read_node, settings=own),
            on_node,
            labelSelector=own.node_selector,
        )
        self.pods = Mirror(
            api, names.path("pods"), partial(read_pod, operator_namespace=own.namespace), on_pod
        )
        self.published = PublishedCards(api, own)
        self.namespaces = Namespaces(api, own.namespace, settings.allowed_networks)
        self.volumes = Volumes(api, own, self.namespaces, self.nodes)
        self.archive = Archive(api, own.namespace, parse_size(settings.log_retention) * MIB)

    @property
    def mirrors(self) -> list[Mirror[Any]]:
        volumes = self.volumes
        return [self.nodes, self.pods, volumes.claims, volumes.classes, volumes.places]

    def node(self, name: str) -> Node | None:
        node = self.nodes.items.get(("", name))
        return node and self.published.furnish(node)

    def all_nodes(self) -> list[Node]:
        return list(map(self.published.furnish, self.nodes.items.values()))
