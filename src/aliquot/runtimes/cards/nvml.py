"""NVIDIA cards, through NVML."""

import math
from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pynvml

from aliquot.model.quantities import MIB
from aliquot.model.readings import CardReading
from aliquot.model.sync import CardReport
from aliquot.runtimes.cards.interface import CardUse, Tenant
from aliquot.runtimes.cards.links import islands

_FOREIGN_STEP_MIB = 256

# A desktop's few MiB on every card must not stop anyone from taking a card whole.
_FOREIGN_IGNORED_MIB = 64


def start_nvml() -> str | None:
    """Why NVML cannot be used, if it cannot."""
    try:
        pynvml.nvmlInit()
    except pynvml.NVMLError as error:
        return str(error)
    return None


def stop_nvml() -> None:
    _optional(pynvml.nvmlShutdown)


def count_cards() -> int:
    return int(_optional(pynvml.nvmlDeviceGetCount) or 0)


@dataclass
class _Reading:
    """One card's processes. None where the driver would not say."""

    vram: dict[int, int | None] | None = None
    percent: dict[int, float] | None = None
    mps_clients: set[int] = field(default_factory=set)


class NvmlCards:
    """NVML must have been started."""

    simulated = False

    def __init__(self, indexes: Set[int]) -> None:
        self._indexes = sorted(indexes)
        self._known: dict[int, CardReport] = {}
        self._nvlink: dict[str, int] = {}
        self._wired: set[int] = set()
        self._sampled_until: dict[int, int] = {}
        self._earlier_pids: dict[str, Set[int]] = {}

    def cuda(self) -> int | None:
        version: int | None = _optional(pynvml.nvmlSystemGetCudaDriverVersion)
        return version

    def report(self, tenants: Mapping[str, Tenant]) -> list[CardReport]:
        for index in self._indexes:
            try:
                self._known[index] = self._describe(index, tenants)
            except pynvml.NVMLError as error:
                # A card that has stopped answering cannot even give its name.
                if index in self._known:
                    fault = f"The driver cannot reach it: {error}."
                    self._known[index] = self._known[index].model_copy(update={"fault": fault})
        if self._wired != self._known.keys():  # wires do not move, and pairs are many
            self._nvlink, self._wired = self._find_nvlinks(), set(self._known)
        return [
            card.model_copy(update={"nvlink": self._nvlink.get(card.uuid)})
            for card in self._known.values()
        ]

    def use(self, tenants: Mapping[str, Tenant]) -> dict[str, CardUse]:
        booked = {uuid for tenant in tenants.values() for uuid in tenant.booked_mib}
        readings = {
            card.uuid: self._read(index)
            for index, card in self._known.items()
            if card.uuid in booked
        }
        uses = {}
        for run_id, tenant in tenants.items():
            if tenant.booked_mib:
                # The driver's samples include processes that have exited since the last call.
                pids = tenant.pids | self._earlier_pids.get(run_id, set())
                own = [readings.get(uuid, _Reading()) for uuid in tenant.booked_mib]
                percents = [_percent_of(pids, reading) for reading in own]
                vram = [_bytes_of(pids, reading) for reading in own]
                uses[run_id] = CardUse(
                    percent=None if None in percents else sum(filter(None, percents)),
                    vram_mib=None if None in vram else sum(filter(None, vram)) // MIB,
                )
        self._earlier_pids = {run_id: tenant.pids for run_id, tenant in tenants.items()}
        return uses

    def readings(self) -> list[CardReading]:
        handles = {
            card.uuid: _optional(pynvml.nvmlDeviceGetHandleByIndex, index)
            for index, card in list(self._known.items())
        }
        return [_gauges(uuid, handle) for uuid, handle in handles.items() if handle is not None]

    def close(self) -> None:
        stop_nvml()

    def _describe(self, index: int, tenants: Mapping[str, Tenant]) -> CardReport:
        handle = pynvml.nvmlDeviceGetHandleByIndex(index)
        uuid = pynvml.nvmlDeviceGetUUID(handle)
        memory = _optional(pynvml.nvmlDeviceGetMemoryInfo, handle, pynvml.nvmlMemory_v2)
        if memory is None:  # drivers before 510 do not say what they keep
            usable = pynvml.nvmlDeviceGetMemoryInfo(handle).total
        else:
            usable = memory.total - memory.reserved
        mode = _optional(pynvml.nvmlDeviceGetComputeMode, handle)
        card = CardReport(
            uuid=uuid,
            index=index,
            model=pynvml.nvmlDeviceGetName(handle),
            vram_mib=usable // MIB,
            fault=_fault(handle, mode),
            numa=_numa_node(handle),
        )
        if mode == pynvml.NVML_COMPUTEMODE_EXCLUSIVE_PROCESS:
            card.max_slices = 1
        card.foreign_vram_mib = min(card.vram_mib, self._foreign_mib(card, handle, tenants))
        return card

    def _find_nvlinks(self) -> dict[str, int]:
        handles = {
            card.uuid: handle
            for index, card in self._known.items()
            if (handle := _optional(pynvml.nvmlDeviceGetHandleByIndex, index)) is not None
        }

        def are_linked(one: str, other: str) -> bool:
            pair = handles[one], handles[other], pynvml.NVML_P2P_CAPS_INDEX_NVLINK
            return bool(
                _optional(pynvml.nvmlDeviceGetP2PStatus, *pair) == pynvml.NVML_P2P_STATUS_OK
            )

        return islands(list(handles), are_linked)

    def _foreign_mib(self, card: CardReport, handle: Any, tenants: Mapping[str, Tenant]) -> int:
        ours = {pid for tenant in tenants.values() for pid in tenant.pids}
        others = {
            pid: size or 0
            for pid, size in (_vram_by_process(handle) or {}).items()
            if pid not in ours
        }
        # From inside a container NVML's pids name nothing. Up to what is booked, that is us.
        hidden = sum(size for pid, size in others.items() if _is_hidden(pid))
        booked = sum(tenant.booked_mib.get(card.uuid, 0) for tenant in tenants.values()) * MIB
        mib = (sum(others.values()) - min(hidden, booked)) / MIB
        if mib <= _FOREIGN_IGNORED_MIB:
            return 0
        before = self._known[card.index].foreign_vram_mib if card.index in self._known else 0
        if before - 2 * _FOREIGN_STEP_MIB < mib <= before:
            return before
        return math.ceil(mib / _FOREIGN_STEP_MIB) * _FOREIGN_STEP_MIB

    def _read(self, index: int) -> _Reading:
        handle = _optional(pynvml.nvmlDeviceGetHandleByIndex, index)
        if handle is None:
            return _Reading()
        clients = _optional(pynvml.nvmlDeviceGetMPSComputeRunningProcesses, handle) or []
        return _Reading(
            vram=_vram_by_process(handle),
            percent=self._percent_by_process(index, handle),
            mps_clients={client.pid for client in clients},
        )

    def _percent_by_process(self, index: int, handle: Any) -> dict[int, float] | None:
        since = self._sampled_until.get(index, 0)
        try:
            samples = pynvml.nvmlDeviceGetProcessUtilization(handle, since)
        except pynvml.NVMLError as error:
            # Both mean that there are no samples: nothing ran.
            quiet = error.value in (pynvml.NVML_ERROR_NOT_FOUND, pynvml.NVML_SUCCESS)
            return {} if quiet else None
        self._sampled_until[index] = max([since, *(sample.timeStamp for sample in samples)])
        by_process: dict[int, list[int]] = {}
        for sample in samples:
            by_process.setdefault(sample.pid, []).append(sample.smUtil)
        return {pid: sum(values) / len(values) for pid, values in by_process.items()}


def _optional(call: Callable[..., Any], *arguments: Any) -> Any:
    """None where this card or driver lacks the call."""
    try:
        return call(*arguments)
    except pynvml.NVMLError:
        return None


def _gauges(uuid: str, handle: Any) -> CardReading:
    rates = _optional(pynvml.nvmlDeviceGetUtilizationRates, handle)
    # The older call counts what the driver keeps as used.
    memory = _optional(pynvml.nvmlDeviceGetMemoryInfo, handle, pynvml.nvmlMemory_v2)
    if memory is None:
        memory = _optional(pynvml.nvmlDeviceGetMemoryInfo, handle)
    milliwatts = _optional(pynvml.nvmlDeviceGetPowerUsage, handle)
    errors = [
        _optional(pynvml.nvmlDeviceGetTotalEccErrors, handle, kind, pynvml.NVML_VOLATILE_ECC)
        for kind in (
            pynvml.NVML_MEMORY_ERROR_TYPE_CORRECTED,
            pynvml.NVML_MEMORY_ERROR_TYPE_UNCORRECTED,
        )
    ]
    return CardReading(
        uuid=uuid,
        percent=None if rates is None else rates.gpu,
        vram_mib=None if memory is None else memory.used // MIB,
        celsius=_optional(pynvml.nvmlDeviceGetTemperature, handle, pynvml.NVML_TEMPERATURE_GPU),
        watts=None if milliwatts is None else milliwatts / 1000,
        errors=None if None in errors else sum(errors),
    )


def _numa_node(handle: Any) -> int | None:
    """The first whose memory is near the card."""
    scope = pynvml.NVML_AFFINITY_SCOPE_NODE
    (near,) = _optional(pynvml.nvmlDeviceGetMemoryAffinity, handle, 1, scope) or [0]
    return next((node for node in range(64) if near >> node & 1), None)


def _fault(handle: Any, compute_mode: int | None) -> str | None:
    mig = _optional(pynvml.nvmlDeviceGetMigMode, handle)
    if mig and mig[0] == pynvml.NVML_DEVICE_MIG_ENABLE:
        return "It is in MIG mode, which this runtime cannot use."
    if compute_mode == pynvml.NVML_COMPUTEMODE_PROHIBITED:
        return "Its compute mode forbids all programs."
    _, _, remap_pending, remap_failed = (
        _optional(pynvml.nvmlDeviceGetRemappedRows, handle) or [0] * 4
    )
    if remap_failed:
        return "It has bad memory that could not be remapped."
    if remap_pending or _optional(pynvml.nvmlDeviceGetRetiredPagesPendingStatus, handle):
        return "It has bad memory, and needs a reset to stop using it."
    if _optional(
        pynvml.nvmlDeviceGetTotalEccErrors,
        handle,
        pynvml.NVML_MEMORY_ERROR_TYPE_UNCORRECTED,
        pynvml.NVML_VOLATILE_ECC,
    ):
        return "It has had uncorrectable memory errors since its last reset."
    return None


def _vram_by_process(handle: Any) -> dict[int, int | None] | None:
    compute = _optional(pynvml.nvmlDeviceGetComputeRunningProcesses, handle)
    if compute is None:
        return None
    graphics = _optional(pynvml.nvmlDeviceGetGraphicsRunningProcesses, handle) or []
    clients = _optional(pynvml.nvmlDeviceGetMPSComputeRunningProcesses, handle) or []
    return {process.pid: process.usedGpuMemory for process in (*graphics, *clients, *compute)}


def _is_hidden(pid: int) -> bool:
    return not Path(f"/proc/{pid}").exists()


def _percent_of(pids: Set[int], reading: _Reading) -> float | None:
    if reading.percent is None:
        return None
    own = sum(percent for pid, percent in reading.percent.items() if pid in pids)
    busy = {pid for pid, percent in reading.percent.items() if percent}
    if own or not busy:
        return own
    # Work may be this run's under another's name: the MPS server's, or a pid we cannot see.
    if pids & reading.mps_clients or any(map(_is_hidden, busy & set(reading.vram or ()))):
        return None
    return 0.0


def _bytes_of(pids: Set[int], reading: _Reading) -> int | None:
    if reading.vram is None:
        return None
    sizes = [size for pid, size in reading.vram.items() if pid in pids]
    if None in sizes or (not sizes and any(map(_is_hidden, reading.vram))):
        return None
    return sum(filter(None, sizes))
