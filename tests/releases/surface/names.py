"""Permissions, webhook events and metrics."""

import tempfile
import typing
from pathlib import Path
from unittest.mock import patch

from prometheus_client.metrics import MetricWrapperBase

from aliquot.model.api.notifications import TOPICS
from aliquot.server import exposition
from aliquot.server.notices.kinds import NoticeKind
from aliquot.server.web.permissions import ROLES, SCOPES
from tests.releases.surface.entries import Entries, Entry, entry
from tests.releases.surface.source import modules
from tests.support.world import World


def permissions() -> Entries:
    return {
        f"{noun} {name}": entry(_names(held))
        for noun, table in (("role", ROLES), ("scope", SCOPES))
        for name, held in table.items()
    }


def webhook_events() -> Entries:
    return {"events": entry(_names(typing.get_args(NoticeKind))), "topics": entry(_names(TOPICS))}


def metrics() -> Entries:
    """Those that can be queried, and those that Prometheus scrapes, with their labels."""
    gauges = patch.object(exposition, "GaugeMetricFamily", wraps=exposition.GaugeMetricFamily)
    with tempfile.TemporaryDirectory() as folder, World(Path(folder), nodes=[]) as world:
        found = {
            one.name: entry(_names(one.labels), kind=one.kind, unit=one.unit, combine=one.combine)
            for one in world.admin.metrics.list()
        }
        with gauges as made:
            world.request("GET", "/metrics").raise_for_status()
    for call in made.call_args_list:
        found[call.args[0]] = entry(_names(call.kwargs["labels"]), type="gauge")
    for module, _ in modules(holding="registry=REGISTRY"):
        for counted in vars(module).values():
            if isinstance(counted, MetricWrapperBase):
                (family,) = counted.describe()
                found[family.name] = entry(_names(counted._labelnames), type=family.type)
    return found


def _names(names: typing.Iterable[str]) -> Entries:
    return {str(name): Entry() for name in names}
