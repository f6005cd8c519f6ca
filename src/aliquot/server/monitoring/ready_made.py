"""The dashboards that come ready made."""

from collections.abc import Callable

from aliquot.model.api.dashboards import Dashboard, Widget
from aliquot.model.api.monitoring import MetricQuery
from aliquot.server.web.caller import Caller
from aliquot.server.web.permissions import Permission


def _widget(kind: str, title: str, *metrics: str, by: str = "", **options: object) -> Widget:
    queries = [MetricQuery(metric=metric, by=by.split(), **options) for metric in metrics]
    return Widget(title=title, kind=kind, queries=queries)


def _fleet() -> list[Widget]:
    return [
        _widget("number", "Healthy cards", "fleet_cards"),
        _widget("number", "Cards booked", "fleet_cards_booked"),
        _widget("number", "Cards in use", "fleet_cards_used"),
        _widget("number", "Queued sessions", "queue_depth"),
        _widget(
            "lines", "Booked and used", "fleet_cards_used", "fleet_cards_booked", "fleet_cards"
        ),
        _widget("lines", "Cards in use by offering", "fleet_cards_used", by="offering"),
        _widget("lines", "Queue", "queue_depth"),
        _widget("lines", "Waits", "queue_wait", "start_wait"),
        _widget("lines", "Spend by organization", "group_spend", by="organization", limit=8),
        _widget("lines", "Power by cluster", "fleet_power", by="cluster", limit=8),
        _widget("ranking", "Cards held but idle", "group_cards_idle", by="group", limit=8),
        _widget("ranking", "Hottest cards", "card_temperature", by="node card", limit=8),
        _widget("lines", "Failing cards", "fleet_cards_failing"),
        _widget("lines", "Storage pools", "storage_pool_used", by="storage_pool", limit=8),
    ]


def _node() -> list[Widget]:
    return [
        _widget("number", "Cards booked", "card_booked"),
        _widget("number", "Card utilisation", "card_utilization"),
        _widget("number", "Hottest card", "card_temperature"),
        _widget("number", "Power", "card_power"),
        _widget("lines", "Utilisation by card", "card_utilization", by="card", limit=16),
        _widget("lines", "VRAM", "card_vram_used", "card_vram_booked"),
        _widget("lines", "Temperature by card", "card_temperature", by="card", limit=16),
        _widget("lines", "Power by card", "card_power", by="card", limit=16),
        _widget("lines", "CPU, memory and disk", "node_cpu", "node_memory", "node_disk"),
        _widget("lines", "Memory errors by card", "card_errors", by="card", limit=16),
        _widget("lines", "Cards in use by session", "session_cards_used", by="session", limit=8),
    ]


def _tenant() -> list[Widget]:
    return [
        _widget("number", "Cards held", "group_cards_held"),
        _widget("number", "Cards in use", "group_cards_used"),
        _widget("number", "Queued sessions", "queue_depth"),
        _widget("number", "Credits an hour", "group_spend"),
        _widget(
            "lines", "Held and used", "group_cards_used", "group_cards_held", "group_cards_idle"
        ),
        _widget("lines", "Spend by group", "group_spend", by="group", limit=8),
        _widget("lines", "Cards in use by session", "session_cards_used", by="session", limit=8),
        _widget("lines", "VRAM of sessions", "session_vram_used", "session_vram_held"),
        _widget("lines", "Queue", "queue_depth"),
        _widget("lines", "Waits", "queue_wait", "start_wait"),
        _widget("ranking", "Cards held by user", "session_cards_held", by="user", limit=8),
        _widget("ranking", "Fullest volumes", "volume_full", by="user volume", limit=8),
    ]


def _session() -> list[Widget]:
    return [
        _widget("lines", "Cards", "session_cards_used", "session_cards_held"),
        _widget("lines", "VRAM", "session_vram_used", "session_vram_held"),
        _widget("lines", "CPU", "session_cpu"),
        _widget("lines", "Memory", "session_memory"),
    ]


READY: dict[str, tuple[Permission, list[str], Callable[[], list[Widget]]]] = {
    "fleet": (Permission.INSPECT_PLATFORM, [], _fleet),
    "node": (Permission.INSPECT_PLATFORM, ["node"], _node),
    "tenant": (Permission.VIEW, ["organization", "group"], _tenant),
    "session": (Permission.VIEW, ["session"], _session),
}


def ready_dashboard(caller: Caller, id_: str) -> Dashboard:
    permission, scope, widgets = READY[id_]
    caller.require(permission)
    return Dashboard(
        id=id_,
        name=id_.capitalize(),
        owner=None,
        shared_with=None,
        scope=scope,
        widgets=[widget.model_dump() for widget in widgets()],
        can_edit=False,
        version=1,
        updated_at=None,
    )


def ready_dashboards(caller: Caller) -> list[Dashboard]:
    return [ready_dashboard(caller, id_) for id_, (needs, *_) in READY.items() if caller.can(needs)]
