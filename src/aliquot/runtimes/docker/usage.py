"""Finds containers' processes as this machine numbers them, which is how NVML does too."""

import contextlib
import re
from collections import defaultdict
from pathlib import Path

from aliquot.runtimes.process.supervisor.tree import Process, all_processes

# Engines name a container's cgroup after its id, and Podman names its monitor's so too.
_CONTAINER_ID = re.compile(r"(?<!conmon-)\b[0-9a-f]{64}\b")


def processes_by_container() -> dict[str, list[Process]]:
    found = defaultdict(list)
    for process in all_processes():
        with contextlib.suppress(OSError):
            groups = Path(f"/proc/{process.pid}/cgroup").read_text(errors="replace")
            for container_id in set(_CONTAINER_ID.findall(groups)):
                found[container_id].append(process)
    return found
