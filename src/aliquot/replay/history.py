"""The platform's own history, as the two tables of a trace."""

from collections.abc import Sequence

from aliquot.model.api.sessions import HistoryNode, HistoryRun
from aliquot.model.clock import SECOND, from_datetime
from aliquot.replay.trace import as_seconds
from aliquot.tables.writer import Cell, write_table


def nodes_table(nodes: Sequence[HistoryNode]) -> bytes:
    rows = ((it.name, it.cpu_milli, it.memory_mib, it.cards, it.model) for it in nodes)
    return write_table(["sn", "cpu_milli", "memory_mib", "gpu", "model"], rows)


def requests_table(runs: Sequence[HistoryRun]) -> bytes:
    """`runs` is not empty. Times count from the first, as spreadsheets round long numbers."""
    origin = from_datetime(min(run.queued_at for run in runs))
    records = [_record(run, origin) for run in sorted(runs, key=lambda run: run.queued_at)]
    return write_table(list(records[0]), (list(record.values()) for record in records))


def _record(run: HistoryRun, origin: int) -> dict[str, Cell]:
    queued_at = from_datetime(run.queued_at)
    return {
        "name": run.id,
        "cpu_milli": run.cpu_milli,
        "memory_mib": run.memory_mib,
        "num_gpu": run.cards,
        "gpu_milli": max(run.card_milli, 1) if run.cards else 0,
        "gpu_spec": run.model if run.cards else "",
        "organization": run.organization,
        "group": run.group.removeprefix(f"{run.organization}/"),
        "user": run.user,
        "members": run.members,
        "priority": run.priority,
        "spot": "yes" if run.spot else "no",
        "max_runtime": run.max_runtime_seconds,
        "creation_time": as_seconds(queued_at - origin),
        "deletion_time": as_seconds(queued_at - origin + round(run.running_seconds * SECOND)),
    }
