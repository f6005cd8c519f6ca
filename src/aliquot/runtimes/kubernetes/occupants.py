"""What each pod of the cluster takes of its node, and so what is left for us."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from decimal import Decimal

from aliquot.model.quantities import MIB, WHOLE_CARD, cores_from_percent
from aliquot.model.sync import CardReport, NodeReport
from aliquot.runtimes.kubernetes import hami
from aliquot.runtimes.kubernetes.names import OPERATOR_LABEL, RUN_LABEL, Object
from aliquot.runtimes.kubernetes.nodes import Node, host_of
from aliquot.runtimes.kubernetes.values import condition, quantity

_EXPORTER_PORTS = {
    ("app.kubernetes.io/component", "hami-device-plugin"): 9394,
    ("app", "nvidia-dcgm-exporter"): 9400,
    ("app.kubernetes.io/name", "dcgm-exporter"): 9400,
}


@dataclass(frozen=True, slots=True)
class Pod:
    node: str | None
    """None unless it takes room there: it is placed, and has not finished."""
    cpu_milli: int
    memory_mib: int
    whole_cards: int
    shares: dict[str, hami.Share]
    exporter: str | None
    """Where it serves metrics of cards, if it does."""
    run_id: str | None
    state: Object | None
    """The object itself, for our own pods only."""


def read_pod(pod: Object, operator_namespace: str) -> Pod:
    metadata, spec, status = pod["metadata"], pod["spec"], pod.get("status", {})
    labels, annotations = metadata.get("labels", {}), metadata.get("annotations", {})
    finished = status.get("phase") in ("Succeeded", "Failed")
    is_ours = labels.get(OPERATOR_LABEL) == operator_namespace and RUN_LABEL in labels
    booked = hami.booked_node(annotations)
    initializing = condition(pod, "Initialized").get("status") != "True"
    port = next((p for (key, value), p in _EXPORTER_PORTS.items() if labels.get(key) == value), 0)
    address = status.get("podIP")
    return Pod(
        node=None if finished else spec.get("nodeName") or booked,
        cpu_milli=int(_requested(spec, "cpu") * 1000),
        memory_mib=int(_requested(spec, "memory") / MIB),
        whole_cards=int(_requested(spec, hami.NVIDIA_RESOURCE)),
        shares=hami.shares_of(annotations, len(spec["containers"]), initializing) if booked else {},
        exporter=f"http://{host_of(address)}:{port}/metrics" if port and address else None,
        run_id=labels[RUN_LABEL] if is_ours else None,
        state=essentials(pod) if is_ours else None,
    )


def essentials(pod: Object) -> Object:
    """One of our pods, without the bulk that we wrote ourselves."""
    kept = ("name", "namespace", "annotations", "finalizers", "deletionTimestamp")
    return {
        "metadata": {key: pod["metadata"][key] for key in kept if key in pod["metadata"]},
        "spec": {"nodeName": pod["spec"].get("nodeName")},
        "status": pod.get("status", {}),
    }


def _requested(spec: Object, resource: str) -> Decimal:
    """As the scheduler counts it: sidecars add up, and other init containers run one at a time."""

    def of(holder: Object) -> Decimal:
        resources = holder.get("resources", {})
        return quantity(
            {**resources.get("limits", {}), **resources.get("requests", {})}.get(resource)
        )

    sidecars = peak = Decimal(0)
    for container in spec.get("initContainers", []):
        peak = max(peak, sidecars + of(container))
        if container.get("restartPolicy") == "Always":
            sidecars += of(container)
    total = max(peak, sidecars + sum(map(of, spec["containers"])), of(spec))
    return total + quantity(spec.get("overhead", {}).get(resource))


def report_nodes(
    nodes: Iterable[Node],
    pods: Iterable[Pod],
    held: Mapping[str, Set[str]],
    claimed: Set[str] = frozenset(),
) -> list[NodeReport]:
    """`held` has the cards of each live run. Any other pod is foreign, even if it was ours once.

    `claimed` has the cards that others hold by ResourceClaims.
    """
    foreign: defaultdict[str, list[Pod]] = defaultdict(list)
    for pod in pods:
        if pod.node and pod.run_id not in held:
            foreign[pod.node].append(pod)
    our_cards = set().union(*held.values())
    return [
        NodeReport(
            name=node.name,
            cpu_milli=node.cpu_milli,
            memory_mib=node.memory_mib,
            cards=(
                _less_shares(node, foreign[node.name])
                if node.families
                else _less_whole_cards(node, foreign[node.name], our_cards, claimed)
            ),
            cuda=node.cuda,
            rack=node.rack,
            rdma_domain=node.rdma_domain,
            fault=node.fault,
            foreign_cpu_milli=sum(pod.cpu_milli for pod in foreign[node.name]),
            foreign_memory_mib=sum(pod.memory_mib for pod in foreign[node.name]),
        )
        for node in sorted(nodes, key=lambda node: node.name)
    ]


def _less_shares(node: Node, pods: list[Pod]) -> list[CardReport]:
    taken: defaultdict[str, hami.Share] = defaultdict(hami.Share)
    for pod in pods:
        for uuid, share in pod.shares.items():
            taken[uuid] = taken[uuid].plus(share)
    return [_less(card, taken[card.uuid]) for card in node.cards]


def _less_whole_cards(
    node: Node, pods: list[Pod], our_cards: Set[str], claimed: Set[str]
) -> list[CardReport]:
    """Of the device plugin's only the number is known, so they are said to be the last ones."""
    free = [card.uuid for card in node.cards if not card.fault and card.uuid not in our_cards]
    taken = [uuid for uuid in reversed(free) if uuid not in claimed][
        : sum(pod.whole_cards for pod in pods)
    ]
    return [
        _less(card, hami.Share(card.vram_mib, 100, 1))
        if card.uuid in taken or card.uuid in claimed
        else card
        for card in node.cards
    ]


def _less(card: CardReport, share: hami.Share) -> CardReport:
    if not share.slots:
        return card
    # HAMi lets nobody onto a card whose cores are all booked, even for no cores.
    slots = card.max_slices if share.percent >= 100 else min(share.slots, card.max_slices)
    return card.model_copy(
        update={
            "foreign_vram_mib": min(share.vram_mib, card.vram_mib),
            "foreign_cores": min(cores_from_percent(share.percent), WHOLE_CARD),
            "foreign_slices": slots,
        }
    )
