"""All that a program can rely on, as text that a later version is compared with."""

from collections.abc import Callable
from pathlib import Path

from tests.releases.surface import commands, errors, names, routes, sdk, settings
from tests.releases.surface.entries import Entries, as_text

PARTS: dict[str, Callable[[], Entries]] = {
    "api": routes.api,
    "charts": settings.chart_values,
    "commands": commands.describe,
    "errors": errors.describe,
    "metrics": names.metrics,
    "permissions": names.permissions,
    "protocol": routes.protocol,
    "sdk": sdk.describe,
    "variables": settings.variables,
    "webhooks": names.webhook_events,
}


def record(release: Path) -> None:
    folder = release / "surface"
    folder.mkdir(parents=True, exist_ok=True)
    for part, describe in PARTS.items():
        (folder / f"{part}.txt").write_text(as_text(describe()), encoding="utf-8")
