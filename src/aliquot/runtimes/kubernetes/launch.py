"""Making a run's pods. This happens once, in the operator that made its resource."""

from aliquot.model.errors import ConflictError
from aliquot.model.sync import MemberSpec
from aliquot.runtimes.kubernetes import names
from aliquot.runtimes.kubernetes.cluster import Cluster
from aliquot.runtimes.kubernetes.manifests import Manifests
from aliquot.runtimes.kubernetes.names import Object
from aliquot.runtimes.kubernetes.nodes import Node
from aliquot.runtimes.kubernetes.tenancy import door_between_members


class Launch:
    def __init__(self, cluster: Cluster, manifests: Manifests, obstacle: str | None) -> None:
        """With an `obstacle`, the run is refused."""
        self._cluster = cluster
        self._manifests = manifests
        self._obstacle = obstacle
        self._made: set[tuple[str, str]] = set()

    async def proceed(self, owner_uid: str) -> None:
        """May be repeated after a failure. A `ConflictError` means that it could run elsewhere."""
        manifests, spec = self._manifests, self._manifests.spec
        if self._obstacle:
            raise ConflictError(self._obstacle)
        wanted: list[tuple[str, Object]] = [("secrets", manifests.secret(owner_uid))]
        if len(spec.members) > 1 or spec.circle:
            door = door_between_members(manifests.owned(spec.id, owner_uid))
            wanted.append(("networkpolicies", door))
        for member in spec.members:
            node = self._node_of(member)
            if member.cards and node.by_claim:
                wanted.append(("resourceclaims", manifests.card_claim(member, owner_uid)))
            wanted.append(("pods", manifests.pod(member, node, owner_uid)))
        for kind, item in wanted:
            if (key := (kind, item["metadata"]["name"])) not in self._made:
                await self._cluster.api.create(names.path(kind, manifests.namespace), item)
                self._made.add(key)

    def _node_of(self, member: MemberSpec) -> Node:
        node = self._cluster.node(member.node)
        if node is None:
            raise ConflictError(f"The cluster no longer has the node {member.node}.")
        if not set(member.cards) <= {card.uuid for card in node.cards}:
            raise ConflictError(f"The node {member.node} no longer has the cards chosen for it.")
        return node
