"""Limits: setting them, and showing which apply and why."""

from typing import Annotated, Any

import typer

from aliquot.cli import output, text
from aliquot.cli.common import connect
from aliquot.client import AliquotError, Client, InvalidError, Policy, Setting
from aliquot.client._policies import split_unit
from aliquot.model.api.policies import PolicyValue

app = typer.Typer()

Target = Annotated[str, typer.Argument(metavar="TARGET", help="global, ORG, ORG/GROUP or EMAIL.")]


def _limit(metavar: str, about: str) -> Any:
    return typer.Option(metavar=metavar, help=about)


@app.command()
def show(
    target: Annotated[
        str | None,
        typer.Argument(metavar="TARGET", help="global, ORG, ORG/GROUP or EMAIL; by default, you."),
    ] = None,
    group: Annotated[
        str | None, typer.Option(metavar="ORG/GROUP", help="For a user: under this group.")
    ] = None,
    own: Annotated[
        bool, typer.Option("--own", help="Only what is set on the target itself.")
    ] = False,
) -> None:
    """Show the limits that apply, and where each comes from."""
    with connect() as client:
        if own:
            _print_policy(client.policies.get(target or client.me().email))
            return
        policy = client.policies.effective(target, group=group)
    under = f" in {policy.group}" if policy.group not in (None, policy.target) else ""
    output.result(policy, f"Limits of {policy.target}{under}:")
    output.table(
        ["LIMIT", "VALUE", "FROM", "SET BY"],
        ([_name(one), _value(one), one.source, one.set_by] for one in policy.settings),
    )


@app.command("list")
def list_policies() -> None:
    """List every limit that has been set."""
    with connect() as client:
        policies = client.policies.list()
    rows = [
        [policy.target, _name(one), _value(one), one.set_by]
        for policy in policies
        for one in policy.settings
    ]
    output.result(policies)
    if rows:
        output.table(["TARGET", "LIMIT", "VALUE", "SET BY"], rows)
    elif not output.wants_json():
        output.note("No limits are set: `aliquot policy show` has the defaults.")


@app.command("set")
def set_limits(
    context: typer.Context,
    target: Target,
    max_sessions: Annotated[str | None, _limit("N", "Sessions at once.")] = None,
    max_vram: Annotated[str | None, _limit("SIZE", "Card memory at once.")] = None,
    max_cores: Annotated[str | None, _limit("PERCENT", "Card compute; 100 is one card.")] = None,
    max_cpu: Annotated[str | None, _limit("N", "CPUs at once.")] = None,
    max_memory: Annotated[str | None, _limit("SIZE", "Main memory at once.")] = None,
    max_volume: Annotated[str | None, _limit("SIZE", "Space in volumes.")] = None,
    max_runtime: Annotated[str | None, _limit("DURATION", "The longest run.")] = None,
    idle_timeout: Annotated[str | None, _limit("DURATION", "Pause a session idle so long.")] = None,
    max_extensions: Annotated[
        str | None, _limit("N", "How often in a run an idle pause may be put off.")
    ] = None,
    cpu_counts_as_activity: Annotated[
        str | None, _limit("yes|no", "Whether CPU work keeps a session from being idle.")
    ] = None,
    max_priority: Annotated[str | None, _limit("N", "The highest --priority.")] = None,
    node_pools: Annotated[
        str | None, _limit("A,B", "Grant these node pools to the target alone.")
    ] = None,
    public_apps: Annotated[
        str | None, _limit("yes|no", "Whether apps may be opened to anyone.")
    ] = None,
    allowed_images: Annotated[
        str | None, _limit("A,B", "Images that users may name: patterns with *, or `catalog`.")
    ] = None,
    total_sessions: Annotated[str | None, _limit("N", "For all members together.")] = None,
    total_vram: Annotated[str | None, _limit("SIZE", "Likewise.")] = None,
    total_cores: Annotated[str | None, _limit("PERCENT", "Likewise.")] = None,
    total_cpu: Annotated[str | None, _limit("N", "Likewise.")] = None,
    total_memory: Annotated[str | None, _limit("SIZE", "Likewise.")] = None,
    total_volume: Annotated[str | None, _limit("SIZE", "Likewise.")] = None,
) -> None:
    """Set limits; the others stay as they are.

    A --max limit applies to each user under the target. Any amount may be `unlimited`.
    """
    limits = {name: value for name, value in context.params.items() if value is not None}
    del limits["target"]
    if not limits:
        raise InvalidError("Name a limit to set, such as --max-sessions 2.")
    for field, names in (("node_pools", node_pools), ("allowed_images", allowed_images)):
        if names not in (None, "unlimited"):
            limits[field] = [name.strip() for name in str(names).split(",") if name.strip()]
    with connect() as client:
        _print_policy(client.policies.set(target, **limits))
        for one in () if output.wants_json() else _clamped(client, target):
            output.note(f"A higher limit holds: {_name(one)} is {_value(one)}.")


def _clamped(client: Client, target: str) -> list[Setting]:
    try:
        settings = client.policies.effective(target).settings
    except AliquotError:  # the limits have been set all the same
        return []
    return [one for one in settings if one.clamped_from is not None]


@app.command(context_settings={"ignore_unknown_options": True})
def unset(
    target: Target,
    limits: Annotated[list[str], typer.Argument(metavar="LIMIT", help="Such as max-vram.")],
) -> None:
    """Remove limits, so that they are inherited again."""
    with connect() as client:
        _print_policy(client.policies.unset(target, *(one.removeprefix("--") for one in limits)))


def _print_policy(policy: Policy) -> None:
    if not policy.settings:
        output.result(policy, f"Nothing is set on {policy.target}.")
        return
    output.result(policy, f"Set on {policy.target}:")
    output.table(
        ["LIMIT", "VALUE", "SET BY"],
        ([_name(one), _value(one), one.set_by] for one in policy.settings),
    )


def _name(setting: Setting) -> str:
    return split_unit(setting.field)[0].replace("_", "-")


def _value(setting: Setting) -> str:
    value = limit_text(setting.field, setting.value)
    if setting.clamped_from is None:
        return value
    return f"{value} (clamped from {limit_text(setting.field, setting.clamped_from)})"


def limit_text(field: str, value: PolicyValue) -> str:
    match value, split_unit(field)[1]:
        case bool(flag), _:
            return text.yes(flag)
        case list(names), _:
            return ", ".join(names) or "none"
        case int(mib), "_mib":
            return str(text.size(mib))
        case int(milli), "_milli":
            return str(text.cpus(milli))
        case int(seconds), "_seconds":
            return text.duration(seconds)
        case int(percent), "_percent":
            return f"{percent}%"
    return str(value)
