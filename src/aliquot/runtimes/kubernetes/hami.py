"""HAMi's side of cards: what it says of a node and of a pod, and how a pod asks it for a share."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from aliquot.model.errors import InvalidError
from aliquot.model.quantities import cores_to_percent
from aliquot.model.sync import MemberSpec
from aliquot.runtimes.cards.links import islands

NVIDIA = "NVIDIA"
NVIDIA_RESOURCE = "nvidia.com/gpu"
IGNORE_LABEL = {"hami.io/webhook": "ignore"}
"""Without it the webhook sends a pod for a plain node to a scheduler that refuses that node."""
LOCK_MS = 5 * 60_000
"""How long a pod that died while it was being bound can keep others from its node."""

ASCEND_TEMPLATES = {
    "Ascend910A": [2184, 4369, 8738, 17476],
    "Ascend910B2": [8192, 16384, 32768],
    "Ascend910B3": [16384, 32768],
    "Ascend910B4": [8192, 16384],
    "Ascend910B4-1": [16384, 32768],
    "Ascend910C": [16384, 32768],
    "Ascend310P": [3072, 6144, 12288],
}

_ONE_NVLINK = 100
"""In the score of a pair of cards. PCIe alone gives at most 60."""

_UNREADABLE = (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError)
_SHARE = re.compile(r"([^,\[]+)(?:\[[^\]]*\])?,[^,]*,(\d{1,9}),(\d{1,9})")
_ALLOCATED = re.compile(r"hami\.io/(vgpu|Ascend[\w-]+)-devices-allocated")


@dataclass(frozen=True)
class Device:
    uuid: str
    index: int
    family: str
    """`NVIDIA`, or a key of `ASCEND_TEMPLATES`."""
    model: str
    vram_mib: int
    slots: int
    healthy: bool
    mode: str
    numa: int
    percent: int = 100
    """What the slices on an NVIDIA card may add up to: 100 times `deviceCoreScaling`."""

    @property
    def resource(self) -> str:
        return NVIDIA_RESOURCE if self.family == NVIDIA else f"huawei.com/{self.family}"


class Share(NamedTuple):
    vram_mib: int = 0
    percent: int = 0
    slots: int = 0

    def plus(self, other: "Share") -> "Share":
        return Share(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))


class Request(NamedTuple):
    limits: dict[str, str]
    annotations: dict[str, str]


def devices_of(annotations: Mapping[str, str]) -> list[Device]:
    """Raises `ValueError` for an annotation that cannot be read."""
    keys = {NVIDIA: "hami.io/node-nvidia-register"}
    keys |= {family: f"hami.io/node-register-{family}" for family in ASCEND_TEMPLATES}
    devices = []
    for family, key in keys.items():
        text = annotations.get(key, "").strip()
        try:
            devices += (_from_json if text.startswith("[") else _from_commas)(text, family)
        except _UNREADABLE as error:
            raise ValueError(f"its annotation {key} cannot be read") from error
    return sorted(devices, key=lambda device: (device.family, device.index, device.uuid))


def _from_json(text: str, family: str) -> list[Device]:
    # Zero and false are left out, so a card with no `health` is unhealthy.
    return [
        Device(
            uuid=str(card["id"]),
            index=int(card.get("index", 0)),
            family=family,
            model=_model(card.get("type", family)),
            vram_mib=int(card.get("devmem", 0)),
            slots=int(card.get("count", 0)),
            healthy=card.get("health") is True,
            mode=card.get("mode", "hami-core"),
            numa=_numa(card.get("numa", 0)),
            percent=int(card.get("devcore", 100)),
        )
        for card in json.loads(text)
    ]


def _from_commas(text: str, family: str) -> list[Device]:
    devices = []
    for card in filter(None, text.split(":")):
        uuid, slots, vram, cores, model, numa, health, *rest = card.split(",")
        index, mode = rest or ("0", "hami-core")
        devices.append(
            Device(
                uuid,
                int(index),
                family,
                _model(model),
                int(vram),
                int(slots),
                health == "true",
                mode,
                _numa(numa),
                int(cores),
            )
        )
    return devices


def _model(name: str) -> str:
    """As NVML has it: HAMi puts `NVIDIA-` in front, in older versions even of `NVIDIA L40S`."""
    return name.removeprefix("NVIDIA-")


def _numa(given: str | int) -> int:
    return min(max(int(given), 0), 1023)


def nvlink_islands(annotations: Mapping[str, str], uuids: list[str]) -> dict[str, int]:
    """HAMi scores pairs only if it is set to, and cards are as usable without."""
    try:
        cards = json.loads(annotations.get("hami.io/node-nvidia-score", "[]"))
        scores = {card["uuid"]: card.get("score") or {} for card in cards}
        return islands(uuids, lambda one, other: scores.get(one, {}).get(other, 0) >= _ONE_NVLINK)
    except _UNREADABLE:
        return {}


def cordoned_cards(annotations: Mapping[str, str]) -> set[str]:
    return {uuid.strip() for uuid in annotations.get("hami.io/device-cordon", "").split(",")}


def is_locked(node_annotations: Mapping[str, str]) -> bool:
    return "hami.io/mutex.lock" in node_annotations


def booked_node(pod_annotations: Mapping[str, str]) -> str | None:
    """A share is booked from when HAMi has chosen the node, which is before the pod is bound."""
    return pod_annotations.get("hami.io/vgpu-node")


def binding_failed(pod_annotations: Mapping[str, str]) -> bool:
    return pod_annotations.get("hami.io/bind-phase") == "failed"


def shares_of(
    annotations: Mapping[str, str], containers: int, initializing: bool
) -> dict[str, Share]:
    """What a pod holds of each card. Entries beyond its `containers` are init containers'."""
    held: dict[str, Share] = {}
    for key, text in annotations.items():
        if not _ALLOCATED.fullmatch(key):
            continue
        entries = [_shares_in(entry) for entry in text.removesuffix(";").split(";")]
        first = max(0, len(entries) - containers)
        for entry in entries[first:]:
            for uuid, share in entry.items():
                held[uuid] = held.get(uuid, Share()).plus(share)
        for entry in entries[:first] if initializing else []:
            for uuid, share in entry.items():
                held[uuid] = Share(*map(max, held.get(uuid, Share()), share))
    return held


def _shares_in(entry: str) -> dict[str, Share]:
    # Anyone can annotate a pod, so what does not parse is passed over.
    cards = (found.groups() for found in map(_SHARE.fullmatch, entry.split(":")) if found)
    return {uuid: Share(int(vram), int(percent), 1) for uuid, vram, percent in cards}


def request(member: MemberSpec, family: str) -> Request:
    """Every limit is set here, since HAMi's webhook, which would add some, fails open."""
    count, pinned = len(member.cards), ",".join(member.cards)
    # To HAMi no memory means the whole card, and no cores means no cap.
    vram = str(max(1, member.vram_mib))
    if family == NVIDIA:
        if member.exclusive:
            limits = {"nvidia.com/gpumem-percentage": "100", "nvidia.com/gpucores": "100"}
        else:
            # Rounded down, or shares that fill a card exactly would add up to more than it.
            percent = max(1, int(cores_to_percent(member.cores))) if member.cores else 0
            limits = {"nvidia.com/gpumem": vram, "nvidia.com/gpucores": str(percent)}
        return Request({NVIDIA_RESOURCE: str(count), **limits}, {"nvidia.com/use-gpuuuid": pinned})
    if count > 1 and not member.exclusive:
        raise InvalidError("Several Ascend cards can only be had whole: ask for exclusive cards.")
    if family == "Ascend910C" and count % 2:
        raise InvalidError("Ascend 910C cards are given in pairs: ask for an even number.")
    limits = {} if member.exclusive else {f"huawei.com/{family}-memory": vram}
    return Request(
        {f"huawei.com/{family}": str(count), **limits}, {f"hami.io/use-{family}-uuid": pinned}
    )
