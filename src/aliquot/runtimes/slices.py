"""The variables that show a member only its own cards, and hold it to its slice of them."""

import math
from collections.abc import Mapping
from pathlib import Path

from aliquot.model.quantities import cores_to_percent
from aliquot.model.sync import Enforcement, MemberSpec
from aliquot.runtimes.settings import RuntimeSettings

HAMI_LOCK_FOLDER = Path("/tmp/vgpulock")
"""HAMi-core needs it to exist."""


def find_enforcement(settings: RuntimeSettings) -> Enforcement:
    if settings.simulate_gpus:
        return "none"
    if settings.hami_library.is_file():
        return "hami"
    # Without a live daemon CUDA silently runs with no limits, so a stale pipe must not count.
    try:
        daemon = int((settings.mps_pipe_dir / "nvidia-cuda-mps-control.pid").read_text())
    except (OSError, ValueError):
        return "none"
    return "mps" if Path(f"/proc/{daemon}").exists() else "none"


def visible_cards(member: MemberSpec) -> dict[str, str]:
    uuids = ",".join(member.cards)
    return {"CUDA_VISIBLE_DEVICES": uuids, "NVIDIA_VISIBLE_DEVICES": uuids or "none"}


def is_slice(member: MemberSpec) -> bool:
    return bool(member.cards) and not member.exclusive


def hami_limits(
    member: MemberSpec, indexes: Mapping[str, int], library: Path, cache: Path
) -> dict[str, str]:
    """`indexes` numbers the cards as the member sees them; `cache` is a file of its own."""
    return {
        # HAMi-core reads these as integers, and would take any uuid for card 0.
        "CUDA_VISIBLE_DEVICES": ",".join(str(indexes[uuid]) for uuid in member.cards),
        "CUDA_DEVICE_ORDER": "PCI_BUS_ID",
        "LD_PRELOAD": str(library),
        "CUDA_REDIRECT": str(library),
        "CUDA_DEVICE_MEMORY_LIMIT": f"{_vram_mib(member)}m",
        "CUDA_DEVICE_SM_LIMIT": _percent(member),
        "CUDA_DEVICE_MEMORY_SHARED_CACHE": str(cache),
        "GPU_CORE_UTILIZATION_POLICY": "force",
    }


def mps_limits(member: MemberSpec, pipe_dir: Path) -> dict[str, str]:
    limits = [f"{position}={_vram_mib(member)}M" for position in range(len(member.cards))]
    return {
        "CUDA_MPS_PIPE_DIRECTORY": str(pipe_dir),
        "CUDA_MPS_ACTIVE_THREAD_PERCENTAGE": _percent(member),
        "CUDA_MPS_PINNED_DEVICE_MEM_LIMIT": ",".join(limits),
    }


# To both enforcers a limit of 0 is no limit at all.
def _vram_mib(member: MemberSpec) -> int:
    return max(1, member.vram_mib)


def _percent(member: MemberSpec) -> str:
    return str(max(1, math.ceil(cores_to_percent(member.cores))))
