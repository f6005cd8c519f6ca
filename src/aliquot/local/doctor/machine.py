"""Checks of this machine: its cards, ports and disk."""

import os
import shutil
from collections import Counter
from pathlib import Path

from aliquot.local import hosts, ports
from aliquot.local.directory import DataDirectory
from aliquot.local.doctor.findings import Finding, fault, ok, warning
from aliquot.model.errors import AliquotError
from aliquot.model.quantities import MIB, format_cuda
from aliquot.runtimes.cards import nvml
from aliquot.runtimes.cards.machine import open_cards
from aliquot.runtimes.settings import RuntimeSettings
from aliquot.runtimes.slices import find_enforcement

PCI_DEVICES = Path("/sys/bus/pci/devices")
DRIVER_VERSION = Path("/proc/driver/nvidia/version")

_NVIDIA, _DISPLAY_CLASS = "0x10de", "0x03"
_FULL_GIB, _LOW_GIB = 1, 20


def check_cards(settings: RuntimeSettings) -> tuple[list[Finding], list[str]]:
    """Also returns the uuids of the real ones."""
    if settings.simulate_gpus:
        return [ok("cards", f"Simulated: {settings.simulate_gpus}.")], []
    if (cause := nvml.start_nvml()) is not None:
        return [_why_no_nvml(cause)], []
    try:
        cards = open_cards(settings)
        reports, cuda = cards.report({}), cards.cuda()
        cards.close()
    except AliquotError as error:
        return [fault("cards", error.message, "Correct --cards.")], []
    finally:
        nvml.stop_nvml()
    supports = f", and supports CUDA {format_cuda(cuda)}" if cuda else ""
    findings = [ok("driver", f"NVIDIA's driver answers through NVML{supports}.")]
    if not reports:
        return [*findings, fault("cards", "The driver sees no card.", "See `dmesg`.")], []
    models = Counter(card.model for card in reports)
    findings.append(ok("cards", ", ".join(f"{n} × {model}" for model, n in models.items()) + "."))
    for card in reports:
        if card.fault:
            remedy = f"See `nvidia-smi -q -i {card.index}`, or leave it out with --cards."
            findings.append(fault("cards", f"Card {card.index}: {card.fault}", remedy))
    return [*findings, _check_slices(settings)], [card.uuid for card in reports]


def check_ports(directory: DataDirectory, wanted: list[int]) -> Finding:
    listed = ", ".join(map(str, wanted))
    if holder := directory.running():
        return ok("ports", f"Aliquot runs (process {holder.pid}) and has port {listed}.")
    for port in wanted:
        try:
            ports.listen(hosts.LOOPBACK, port).close()
        except AliquotError as error:
            return fault("ports", error.message)
    return ok("ports", f"Port {listed} is free.")


def check_disk(folder: Path) -> Finding:
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        return fault("disk", f"This account cannot write to {nearest}.", "Give another --data-dir.")
    free_gib = shutil.disk_usage(nearest).free / MIB / 1024
    message = f"{free_gib:,.1f} GiB is free for {folder}."
    if free_gib >= _LOW_GIB:
        return ok("disk", message)
    remedy = "Volumes and logs go there: make room, or give a --data-dir on a larger disk."
    return (fault if free_gib < _FULL_GIB else warning)("disk", message, remedy)


def _why_no_nvml(cause: str) -> Finding:
    if DRIVER_VERSION.exists():
        remedy = (
            "Reboot: the driver was upgraded while it was loaded."
            if "mismatch" in cause.lower()
            else "Install the driver's libnvidia-ml, and let this account open /dev/nvidia*."
        )
        return fault("nvml", f"NVIDIA's driver is loaded, but NVML says: {cause}.", remedy)
    if any(map(_is_nvidia_card, PCI_DEVICES.glob("*"))):
        remedy = "Install it, reboot, and check that `nvidia-smi` works."
        return fault("driver", "This machine has an NVIDIA card, but no driver is loaded.", remedy)
    remedy = "To try Aliquot without one, give --simulate-gpus 2xA100:80GiB."
    return warning("cards", "This machine has no NVIDIA card, so sessions are CPU-only.", remedy)


def _is_nvidia_card(device: Path) -> bool:
    vendor, kind = ((device / name).read_text().strip() for name in ("vendor", "class"))
    return vendor == _NVIDIA and kind.startswith(_DISPLAY_CLASS)


def _check_slices(settings: RuntimeSettings) -> Finding:
    match find_enforcement(settings):
        case "hami":
            return ok("slices", "HAMi-core enforces them.")
        case "mps":
            return ok("slices", "MPS enforces them.")
    return warning(
        "slices",
        "Nothing enforces them: a program can use more of a card than it booked.",
        f"Put HAMi-core's library at {settings.hami_library}, or start an MPS daemon.",
    )
