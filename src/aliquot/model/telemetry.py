"""What each program counts about itself, for Prometheus. No label takes a value from a user."""

import sys

from prometheus_client import (
    CollectorRegistry,
    Gauge,
    ProcessCollector,
    disable_created_metrics,
)

from aliquot import __version__

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"

disable_created_metrics()  # type: ignore[no-untyped-call]

REGISTRY = CollectorRegistry()
ProcessCollector(namespace="aliquot", registry=REGISTRY)
Gauge(
    "aliquot_process_allocated_blocks",
    "Blocks of memory that Python has in use. A leak shows here before it does in resident memory.",
    registry=REGISTRY,
).set_function(sys.getallocatedblocks)

_BUILD = Gauge("aliquot_build_info", "Always 1.", ["program", "version"], registry=REGISTRY)


def introduce(program: str) -> None:
    _BUILD.labels(program, __version__).set(1)
