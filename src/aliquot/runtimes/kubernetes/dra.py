"""Dynamic resource allocation: cards that NVIDIA's driver publishes, and claims on them."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, replace
from typing import Any

from aliquot.model.quantities import parse_size
from aliquot.model.sync import CardReport, MemberSpec
from aliquot.runtimes.kubernetes import names
from aliquot.runtimes.kubernetes.api import Api
from aliquot.runtimes.kubernetes.mirror import Key, Mirror
from aliquot.runtimes.kubernetes.names import Object
from aliquot.runtimes.kubernetes.nodes import Node
from aliquot.runtimes.kubernetes.settings import KubernetesSettings
from aliquot.runtimes.kubernetes.values import mib

DRIVER = "gpu.nvidia.com"
_STANDARD = "resource.kubernetes.io"
_NAME_IN_POD = "cards"

DeviceKey = tuple[str, str]
"""Pool and name."""


@dataclass(frozen=True)
class Device:
    name: str
    attributes: dict[str, Any]
    vram_mib: int
    taint: str | None

    @property
    def card(self) -> str:
        """Itself, or the card that it is a part or another form of."""
        return str(self.attributes.get("parentUUID") or self.attributes.get("uuid") or "")


@dataclass(frozen=True)
class Slice:
    node: str | None
    pool: str
    generation: int
    devices: list[Device]

    @classmethod
    def read(cls, item: Object) -> "Slice":
        spec = item["spec"]
        devices = list(map(_read_device, spec.get("devices") or []))
        return cls(spec.get("nodeName"), spec["pool"]["name"], spec["pool"]["generation"], devices)


@dataclass(frozen=True)
class Claim:
    run_id: str | None
    devices: frozenset[DeviceKey]


def _read_device(device: Object) -> Device:
    def short(named: Object) -> Object:
        return {name.removeprefix(f"{DRIVER}/"): value for name, value in named.items()}

    taints = [t["key"] for t in device.get("taints", []) if t["effect"] != "None"]
    return Device(
        name=device["name"],
        attributes={
            name: next(iter(typed.values()), None)
            for name, typed in short(device.get("attributes", {})).items()
        },
        vram_mib=mib(short(device.get("capacity", {})).get("memory", {}).get("value")),
        taint=next(iter(taints), None),
    )


class PublishedCards:
    """Empty until it is opened, which a cluster without the API never is."""

    def __init__(self, api: Api, settings: KubernetesSettings) -> None:
        self._api = api
        self._settings = settings
        self._by_node: defaultdict[str | None, dict[Key, Slice]] = defaultdict(dict)
        self._slices = Mirror(
            api,
            names.path("resourceslices"),
            Slice.read,
            self._slice_changed,
            fieldSelector=f"spec.driver={DRIVER}",
        )
        self._claims = Mirror(api, names.path("resourceclaims"), self._read_claim)

    async def open(self) -> None:
        if self._settings.use_dra and await self._api.get(f"/apis/{names.DRA_VERSION}"):
            await self._slices.open()
            await self._claims.open()

    async def close(self) -> None:
        await self._slices.close()
        await self._claims.close()

    def furnish(self, node: Node) -> Node:
        """The node with its published cards, unless HAMi manages it."""
        devices = [] if node.families else self._devices_on(node.name).values()
        whole = [d for d in devices if d.attributes.get("type") == "gpu" and d.card and d.vram_mib]
        if not whole:
            return node
        whole.sort(key=lambda device: (len(device.name), device.name))
        reserve = parse_size(self._settings.card_reserve)
        numa = _numa_of(whole)
        cards = [
            CardReport(
                uuid=device.card,
                index=index,
                model=str(device.attributes.get("productName") or "NVIDIA GPU"),
                vram_mib=max(1, device.vram_mib - reserve),
                max_slices=1,
                fault=device.taint and f"It has the taint {device.taint}.",
                numa=numa[index],
            )
            for index, device in enumerate(whole)
        ]
        return replace(
            node, cards=cards, by_claim=True, warning=None, cuda=_cuda(whole[0]) or node.cuda
        )

    def claimed_by_others(self, live_runs: Set[str] | Mapping[str, object]) -> set[str]:
        """The uuids of those cards."""
        self._slices.require_current()
        self._claims.require_current()
        claims = [claim for claim in self._claims.items.values() if claim.run_id not in live_runs]
        taken = {device for claim in claims for device in claim.devices}
        return {
            device.card
            for node in (self._by_node if taken else ())
            for key, device in self._devices_on(node).items()
            if key in taken
        }

    def _devices_on(self, node: str | None) -> dict[DeviceKey, Device]:
        """A driver replaces a pool by publishing a higher generation before it removes the old."""
        slices = self._by_node[node].values() if node in self._by_node else ()
        newest = {each.pool: each.generation for each in sorted(slices, key=lambda s: s.generation)}
        return {
            (each.pool, device.name): device
            for each in slices
            if each.generation == newest[each.pool]
            for device in each.devices
        }

    def _slice_changed(self, key: Key, old: Slice | None, new: Slice | None) -> None:
        if old:
            del self._by_node[old.node][key]
        if new:
            self._by_node[new.node][key] = new

    def _read_claim(self, item: Object) -> Claim:
        labels = item["metadata"].get("labels", {})
        is_ours = labels.get(names.OPERATOR_LABEL) == self._settings.namespace
        results = item.get("status", {}).get("allocation", {}).get("devices", {}).get("results", [])
        return Claim(
            run_id=labels.get(names.RUN_LABEL) if is_ours else None,
            devices=frozenset(
                (result["pool"], result["device"])
                for result in results
                # A monitor's access takes nothing.
                if result["driver"] == DRIVER and not result.get("adminAccess")
            ),
        )


def claim(metadata: Object, member: MemberSpec, device_class: str) -> Object:
    """For exactly the cards that were chosen."""
    attributes = f"device.attributes[{json.dumps(DRIVER)}]"
    chosen = f"has({attributes}.uuid) && {attributes}.uuid in {json.dumps(member.cards)}"
    exactly = {
        "deviceClassName": device_class,
        "count": len(member.cards),
        "selectors": [{"cel": {"expression": chosen}}],
    }
    return {
        "apiVersion": names.DRA_VERSION,
        "kind": "ResourceClaim",
        "metadata": metadata,
        "spec": {"devices": {"requests": [{"name": _NAME_IN_POD, "exactly": exactly}]}},
    }


def use_claim(pod: Object, container: Object, name: str) -> None:
    """`pod` is a pod's spec."""
    pod["resourceClaims"] = [{"name": _NAME_IN_POD, "resourceClaimName": name}]
    container["resources"]["claims"] = [{"name": _NAME_IN_POD}]
    # The cards come by CDI. An image's `all` would have NVIDIA's runtime add the rest.
    container["env"].append({"name": "NVIDIA_VISIBLE_DEVICES", "value": "void"})


def _numa_of(devices: Iterable[Device]) -> list[int | None]:
    """Where the driver does not say, cards under one PCIe root are on one NUMA node at least."""
    found = [device.attributes for device in devices]
    stated = [each.get(f"{_STANDARD}/numaNode") for each in found]
    if all(isinstance(number, int) for number in stated):
        return stated
    roots = [each.get(f"{_STANDARD}/pcieRoot") for each in found]
    known = sorted({str(root) for root in roots if root})
    return [known.index(str(root)) if root else None for root in roots]


def _cuda(device: Device) -> int | None:
    version = re.match(r"(\d{1,3})\.(\d{1,2})", str(device.attributes.get("cudaDriverVersion")))
    return int(version[1]) * 1000 + int(version[2]) * 10 if version else None
