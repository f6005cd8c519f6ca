"""Whether runs are alive on this machine, asked while no operator is."""

import fcntl

from aliquot.runtimes.docker.records import load_records
from aliquot.runtimes.layout import Layout
from aliquot.runtimes.process.supervisor.records import LOCK


def has_live_runs(layout: Layout) -> bool:
    """A container counts until its end has been recorded."""
    if not layout.runs.is_dir():
        return False
    for lock in layout.runs.glob(f"*/*/{LOCK}"):
        with lock.open() as file:
            try:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                return True
    return any(not member.ending for run in load_records(layout) for member in run.members)
