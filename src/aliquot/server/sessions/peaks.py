"""The most that a run has used, and how much work it has done, folded in at each heartbeat."""

from collections.abc import Sequence
from typing import NamedTuple

from aliquot.model.sync import SILENT_AFTER_MS, Measure


class Peaks(NamedTuple):
    measured_ms: int = 0
    """The running time that the other fields speak for."""
    vram_mib: int = 0
    memory_mib: int = 0
    card_percent: int = 0
    card_percent_ms: int = 0
    """Card use, summed over time, as `cpu_milli_ms` is CPU use."""
    cpu_milli_ms: int = 0


def peaks_after(stored: Sequence[int] | None, measure: Measure, running_ms: int) -> Peaks:
    """`running_ms` is as of the heartbeat before."""
    peaks = Peaks(*stored or ())
    percent = max(0, min(1e6, measure.card_percent or 0))  # whatever an operator sends
    cpu_milli = measure.cpu_milli or 0
    is_whole = None not in (
        measure.card_percent,
        measure.vram_mib,
        measure.cpu_milli,
        measure.memory_mib,
    )
    span_ms = min(max(0, measure.running_ms - running_ms), SILENT_AFTER_MS) if is_whole else 0
    return Peaks(
        peaks.measured_ms + span_ms,
        max(peaks.vram_mib, measure.vram_mib or 0),
        max(peaks.memory_mib, measure.memory_mib or 0),
        max(peaks.card_percent, round(percent)),
        peaks.card_percent_ms + round(percent * span_ms),
        peaks.cpu_milli_ms + cpu_milli * span_ms,
    )
