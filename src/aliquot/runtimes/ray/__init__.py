"""A run whose members make a Ray cluster, in every runtime."""

import math
from functools import cache
from pathlib import Path

from aliquot.model.quantities import MIB
from aliquot.model.sync import RunSpec

ENVIRONMENT = {
    "RAY_USAGE_STATS_ENABLED": "0",
    # With statistics off, Ray still reports that they are. No request can be made to this.
    "RAY_USAGE_STATS_REPORT_URL": "off:",
}

ON_LOOPBACK = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
"""For a machine's own network, where Ray would otherwise take work from anyone who can reach it."""


def around(command: list[str], spec: RunSpec, dashboard_host: str) -> list[str]:
    """`command`, run on rank 0 once all members have joined. All members have one size."""
    if not spec.ray:
        return command
    member = spec.members[0]
    size = math.ceil(member.cpu_milli / 1000), len(member.cards), member.memory_mib * MIB
    return ["python3", "-I", "-S", "-c", _node_text(), dashboard_host, *map(str, size), *command]


@cache
def _node_text() -> str:
    return Path(__file__).with_name("node.py").read_text(encoding="utf-8")
