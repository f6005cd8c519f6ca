"""What a node offers, from its labels, its annotations and its status."""

import re
from dataclasses import dataclass

from pydantic import ValidationError

from aliquot.model.quantities import parse_size
from aliquot.model.sync import CardReport
from aliquot.runtimes.kubernetes import hami
from aliquot.runtimes.kubernetes.names import Object
from aliquot.runtimes.kubernetes.settings import KubernetesSettings
from aliquot.runtimes.kubernetes.values import condition, mib, milli, moment, quantity

_MOST_CARDS = 4096


@dataclass(frozen=True)
class Node:
    name: str
    cpu_milli: int
    memory_mib: int
    cards: list[CardReport]
    families: dict[str, str]
    """Of each card that HAMi manages. The kubelet picks the others, so their ids are our own."""
    cuda: int | None
    fault: str | None
    warning: str | None
    silent_since: int | None
    is_locked: bool
    labels: dict[str, str]
    kubelet: str | None
    rack: str | None
    rdma_domain: str | None
    by_claim: bool = False
    """Its cards are published as ResourceSlices, and had by ResourceClaims."""

    @property
    def knows_uuids(self) -> bool:
        return self.by_claim or bool(self.families)


def read_node(node: Object, settings: KubernetesSettings) -> Node:
    metadata, status = node["metadata"], node.get("status", {})
    labels, annotations = metadata.get("labels", {}), metadata.get("annotations", {})
    allocatable = status.get("allocatable", {})
    reserve = parse_size(settings.card_reserve)
    fault, warning = _fault(node, settings.tolerations), None
    try:
        devices = hami.devices_of(annotations) if settings.use_hami else []
        cards = _cards(devices, node, reserve)
    except ValueError as error:
        devices, fault = [], fault or f"Its cards are unknown: {error}."
        cards = []
    else:
        if not cards and quantity(allocatable.get(hami.NVIDIA_RESOURCE)):
            warning = "has cards that neither HAMi nor GPU feature discovery describes"
    ready = condition(node, "Ready")
    return Node(
        name=metadata["name"],
        cpu_milli=milli(allocatable.get("cpu")),
        memory_mib=mib(allocatable.get("memory")),
        cards=cards,
        families={device.uuid: device.family for device in devices},
        cuda=_cuda(labels),
        fault=fault,
        warning=warning,
        silent_since=(
            moment(ready.get("lastTransitionTime")) if ready.get("status") == "Unknown" else None
        ),
        is_locked=hami.is_locked(annotations),
        labels=labels,
        kubelet=_kubelet(status),
        rack=next(filter(None, map(labels.get, settings.rack_labels)), None),
        rdma_domain=next(filter(None, map(labels.get, settings.rdma_labels)), None),
    )


def _cards(devices: list[hami.Device], node: Object, reserve_mib: int) -> list[CardReport]:
    try:
        if devices:
            return _hami_cards(devices, node, reserve_mib)
        return _plain_cards(node, reserve_mib)
    except (ValidationError, OverflowError) as error:
        raise ValueError("its labels or annotations describe no possible card") from error


def _hami_cards(devices: list[hami.Device], node: Object, reserve_mib: int) -> list[CardReport]:
    metadata = node["metadata"]
    allocatable = node.get("status", {}).get("allocatable", {})
    cordoned = hami.cordoned_cards(metadata["annotations"])
    sizes = {device.vram_mib for device in devices}
    # HAMi may be set to oversell memory. The label has the true size, but of one model only.
    true_mib = _number(metadata.get("labels", {}), "gpu.memory") if len(sizes) == 1 else 0
    distinct = len({device.index for device in devices}) == len(devices)
    nvlink = hami.nvlink_islands(metadata["annotations"], [device.uuid for device in devices])
    cards = []
    for position, device in enumerate(devices):
        fault = None
        if not quantity(allocatable.get(device.resource)):
            fault = "HAMi's device plugin does not run on its node."
        elif not device.healthy:
            fault = "HAMi reports it as unhealthy."
        elif device.uuid in cordoned:
            fault = "It is cordoned in HAMi."
        elif device.family == hami.NVIDIA and device.mode != "hami-core":
            fault = f"HAMi has it in {device.mode} mode, and Aliquot needs hami-core."
        vram_mib = device.vram_mib
        if device.family == hami.NVIDIA:
            vram_mib = min(vram_mib, true_mib or vram_mib) - reserve_mib
        cards.append(
            CardReport(
                uuid=device.uuid,
                index=device.index if distinct else position,
                model=device.model,
                vram_mib=max(1, vram_mib),
                max_slices=max(1, device.slots),
                core_scaling=max(device.percent / 100, 1) if device.family == hami.NVIDIA else 1,
                nvlink=nvlink.get(device.uuid),
                numa=device.numa,
                slice_vram_mib=hami.ASCEND_TEMPLATES.get(device.family, []),
                fault=fault,
            )
        )
    return cards


def _plain_cards(node: Object, reserve_mib: int) -> list[CardReport]:
    labels = node["metadata"].get("labels", {})
    usable = int(quantity(node.get("status", {}).get("allocatable", {}).get(hami.NVIDIA_RESOURCE)))
    model, vram_mib = labels.get("nvidia.com/gpu.product"), _number(labels, "gpu.memory")
    if not model or not vram_mib:
        return []
    is_shared = model.endswith("-SHARED") or _number(labels, "gpu.replicas") > 1
    if (count := _number(labels, "gpu.count") or usable) > _MOST_CARDS:
        raise ValueError(f"it claims to have {count} of them")
    cards = []
    for index in range(count):
        fault = None
        if is_shared:
            fault = "NVIDIA's device plugin shares it out, so it cannot be given whole."
        elif index >= usable:
            fault = "NVIDIA's device plugin does not offer it."
        cards.append(
            CardReport(
                uuid=f"{node['metadata']['name']}-gpu-{index}",
                index=index,
                model=model.removesuffix("-SHARED").replace("-", " "),
                vram_mib=max(1, vram_mib - reserve_mib),
                max_slices=1,
                fault=fault,
            )
        )
    return cards


def _number(labels: dict[str, str], name: str) -> int:
    text = labels.get(f"nvidia.com/{name}", "")
    return int(text) if re.fullmatch(r"[0-9]{1,7}", text) else 0


def _cuda(labels: dict[str, str]) -> int | None:
    for name in ("cuda.runtime-version", "cuda.runtime"):
        if major := _number(labels, f"{name}.major"):
            return major * 1000 + _number(labels, f"{name}.minor") * 10
    return None


def _fault(node: Object, tolerations: list[Object]) -> str | None:
    if condition(node, "Ready").get("status") != "True":
        return "Kubernetes reports it as not ready."
    spec = node.get("spec", {})
    if spec.get("unschedulable"):
        return "It is cordoned in Kubernetes."
    for taint in spec.get("taints", []):
        if taint["effect"] != "PreferNoSchedule" and not any(
            _tolerates(toleration, taint) for toleration in tolerations
        ):
            return f"It has the taint {taint['key']}, which sessions do not tolerate."
    return None


def _tolerates(toleration: Object, taint: Object) -> bool:
    any_value = toleration.get("operator") == "Exists"
    return (
        toleration.get("key", "") in ("", taint["key"])
        and toleration.get("effect", "") in ("", taint["effect"])
        and (any_value or toleration.get("value", "") == taint.get("value", ""))
    )


def _kubelet(status: Object) -> str | None:
    port = status.get("daemonEndpoints", {}).get("kubeletEndpoint", {}).get("Port")
    addresses = [each for each in status.get("addresses", []) if each["type"] == "InternalIP"]
    return f"https://{host_of(addresses[0]['address'])}:{port}" if port and addresses else None


def host_of(address: str) -> str:
    return f"[{address}]" if ":" in address else address
