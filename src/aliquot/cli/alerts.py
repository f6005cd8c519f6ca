"""Alerts, their rules, and silences."""

from collections.abc import Mapping
from datetime import datetime
from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.common import Name, Newest, completing, connect
from aliquot.client import InvalidError
from aliquot.model.api.alerts import AlertRule

rule_app = typer.Typer()
silence_app = typer.Typer()

RuleName = Annotated[
    str, typer.Argument(metavar="RULE", autocompletion=completing(lambda c: c.alert_rules.list()))
]
Above = Annotated[float | None, typer.Option(metavar="N", help="Fire when the metric is above.")]
Below = Annotated[float | None, typer.Option(metavar="N", help="Fire when it is below.")]
Lasting = Annotated[
    str | None, typer.Option("--for", metavar="DURATION", help="Only once that has lasted so long.")
]
Severity = Annotated[str | None, typer.Option(metavar="info|warning|critical")]
Where = Annotated[
    list[str] | None, typer.Option(metavar="LABEL=VALUE", help="Only these; * matches any text.")
]
GroupBy = Annotated[
    list[str] | None,
    typer.Option("--by", metavar="LABEL", help="One message for each of its values."),
]


def alerts(
    resolved: Annotated[bool, typer.Option("--resolved", help="Those that are over.")] = False,
    limit: Newest = None,
) -> None:
    """List the alerts that are pending or firing."""
    with connect() as client:
        output.listing(
            client.alerts.list(state="resolved" if resolved else None, limit=limit),
            {
                "RULE": lambda alert: alert.rule,
                "SEVERITY": lambda alert: alert.severity,
                "STATE": lambda alert: alert.state + (", silenced" if alert.silenced_by else ""),
                "SINCE": lambda alert: text.moment(alert.resolved_at or alert.since),
                "SUMMARY": lambda alert: alert.summary,
            },
            "No alerts.",
        )


@rule_app.command("list")
def list_rules() -> None:
    """List the rules, the ready-made first."""
    with connect() as client:
        output.listing(
            client.alert_rules.list(),
            {
                "NAME": lambda rule: rule.name,
                "FIRES WHEN": _condition,
                "SEVERITY": lambda rule: rule.severity,
                "WHERE": lambda rule: _written(rule.matchers),
                "GROUPED BY": lambda rule: ", ".join(rule.group_by),
                "ON": lambda rule: text.yes(rule.enabled),
            },
            "No rules.",
        )


@rule_app.command("create")
def create_rule(
    name: Name,
    metric: Annotated[str, typer.Argument(metavar="METRIC", help="See `aliquot metrics list`.")],
    above: Above = None,
    below: Below = None,
    lasting: Lasting = None,
    severity: Severity = None,
    where: Where = None,
    group_by: GroupBy = None,
) -> None:
    """Watch a metric. Each card, node or other subject of it gets an alert of its own."""
    with connect() as client:
        rule = client.alert_rules.create(
            name,
            metric,
            above=above,
            below=below,
            lasting=lasting,
            severity=severity,
            matchers=_matchers(where or []),
            group_by=group_by,
        )
    output.result(rule, f"{rule.name} fires when {_condition(rule)}.")


@rule_app.command("update")
def update_rule(
    rule: RuleName,
    above: Above = None,
    below: Below = None,
    lasting: Lasting = None,
    severity: Severity = None,
    where: Where = None,
    group_by: GroupBy = None,
    enabled: Annotated[bool | None, typer.Option("--enable/--disable")] = None,
) -> None:
    """Change a rule. `--where none` and `--by none` empty those lists."""
    with connect() as client:
        changed = client.alert_rules.update(
            rule,
            enabled=enabled,
            above=above,
            below=below,
            lasting=lasting,
            severity=severity,
            matchers=_matchers([] if where == ["none"] else where) if where else None,
            group_by=[] if group_by == ["none"] else group_by or None,
        )
    state = f"fires when {_condition(changed)}" if changed.enabled else "is off"
    output.result(changed, f"{changed.name} {state}.")


@rule_app.command("delete")
def delete_rule(rule: RuleName) -> None:
    """Remove a rule. A ready-made one goes back to how it came."""
    with connect() as client:
        client.alert_rules.delete(rule)
        remains = any(one.name == rule.casefold() for one in client.alert_rules.list())
    output.done(
        f"{rule} is as it came; --disable turns it off." if remains else f"Deleted rule {rule}."
    )


@silence_app.command("list")
def list_silences(
    all_: Annotated[bool, typer.Option("--all", help="The expired too.")] = False,
) -> None:
    """List the silences that are active or yet to come."""
    with connect() as client:
        output.listing(
            client.silences.list(expired=all_),
            {
                "ID": lambda silence: silence.id,
                "MATCHES": lambda silence: _written(silence.matchers),
                "STATE": lambda silence: silence.state,
                "FROM": lambda silence: text.moment(silence.starts_at),
                "UNTIL": lambda silence: text.moment(silence.ends_at),
                "BY": lambda silence: silence.created_by,
                "NOTE": lambda silence: silence.note,
            },
            "No silences.",
        )


@silence_app.command("create")
def create_silence(
    matchers: Annotated[
        list[str], typer.Argument(metavar="LABEL=VALUE...", help="Such as rule=card-* node=gpu-7.")
    ],
    duration: Annotated[str, typer.Option("--for", metavar="DURATION")] = "2h",
    start: Annotated[str | None, typer.Option(metavar="TIME", help="By default, now.")] = None,
    note: Annotated[str | None, typer.Option(metavar="TEXT")] = None,
) -> None:
    """Send no messages about the alerts that match."""
    try:
        starts_at = datetime.fromisoformat(start).astimezone() if start else None
    except (ValueError, OverflowError):
        raise InvalidError(f"{start!r} is not a time: write it like 2027-01-31T14:00.") from None
    with connect() as client:
        made = client.silences.create(_matchers(matchers), duration, starts_at=starts_at, note=note)
    until = text.moment(made.ends_at)
    output.result(made, f"{made.id} silences {_written(made.matchers)} until {until}.")


@silence_app.command()
def end(silence: Annotated[str, typer.Argument(metavar="ID")]) -> None:
    """End a silence now."""
    with connect() as client:
        client.silences.end(silence)
    output.done(f"Ended silence {silence}.")


def _matchers(pairs: list[str]) -> dict[str, str]:
    matchers: dict[str, str] = {}
    for pair in pairs:
        label, _, value = pair.partition("=")
        if not value:
            raise InvalidError(f"{pair!r} is not a matcher: write it like node=gpu-7.")
        if matchers.setdefault(label, value) != value:
            raise InvalidError(f"All matchers must hold, so {label} can have only one value.")
    return matchers


def _written(matchers: Mapping[str, str]) -> str:
    return " ".join(f"{label}={value}" for label, value in matchers.items())


def _condition(rule: AlertRule) -> str:
    lasting = f" for {text.duration(rule.for_seconds)}" if rule.for_seconds else ""
    return f"{rule.metric} is {rule.comparison} {rule.threshold:g}{lasting}"
