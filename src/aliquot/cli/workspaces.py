"""Workspaces and their budgets."""

from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.common import Description, TimeZone, clearable, completing, connect
from aliquot.client import Workspace
from aliquot.model.api.workspaces import AtBudget, BudgetPeriod

app = typer.Typer()

Ref = Annotated[
    str,
    typer.Argument(
        metavar="WORKSPACE",
        help="NAME, or ORG/GROUP/NAME.",
        autocompletion=completing(lambda client: client.workspaces.list()),
    ),
]
Group = Annotated[str | None, typer.Option(metavar="ORG/GROUP", help="Of this group.")]
Budget = Annotated[str | None, typer.Option(metavar="N", help="Credits in a period, or none.")]
Period = Annotated[BudgetPeriod | None, typer.Option(help="Of the budget; by default, month.")]
Action = Annotated[
    AtBudget | None, typer.Option(help="Only warn, or also pause what costs credits.")
]


@app.command()
def create(
    workspace: Ref,
    group: Group = None,
    description: Description = None,
    budget: Budget = None,
    period: Period = None,
    time_zone: TimeZone = None,
    at_budget: Action = None,
) -> None:
    """Add a workspace to a group. Its members use it with --workspace."""
    with connect() as client:
        made = client.workspaces.create(
            workspace,
            group=group,
            description=description,
            budget=None if budget == "none" else budget,
            period=period,
            time_zone=time_zone,
            at_budget=at_budget,
        )
    output.result(made, f"Created {made.path}, with {_budget(made) or 'no budget'}.")


@app.command("list")
def list_workspaces(
    group: Group = None,
    archived: Annotated[bool, typer.Option("--all", help="Add the archived.")] = False,
) -> None:
    """List workspaces, and what they have cost in this period."""
    with connect() as client:
        output.listing(
            client.workspaces.list(group=group, archived=archived),
            {
                "WORKSPACE": lambda it: it.path,
                "STATE": lambda it: it.state,
                "SPENT": lambda it: it.spent,
                "BUDGET": _budget,
                "SESSIONS": lambda it: it.sessions,
                "VOLUMES": lambda it: it.volumes,
            },
            "No workspaces.",
        )


@app.command()
def show(workspace: Ref) -> None:
    """Show one workspace."""
    with connect() as client:
        _show(client.workspaces.get(workspace))


@app.command()
def update(
    workspace: Ref,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="A new name.")] = None,
    description: Description = None,
    budget: Budget = None,
    period: Period = None,
    time_zone: TimeZone = None,
    at_budget: Action = None,
    archived: Annotated[
        bool | None, typer.Option("--archive/--reopen", help="Close it to new work, or open it.")
    ] = None,
) -> None:
    """Change a workspace or its budget."""
    with connect() as client:
        changed = client.workspaces.update(
            workspace,
            name=name,
            description=description,
            budget=clearable(budget),
            period=period,
            time_zone=time_zone,
            at_budget=at_budget,
            archived=archived,
        )
    _show(changed)


@app.command()
def delete(workspace: Ref) -> None:
    """Remove a workspace that has never had a session. Its volumes stay."""
    with connect() as client:
        client.workspaces.delete(workspace)
    output.done(f"Deleted the workspace {workspace}.")


def _budget(workspace: Workspace) -> str | None:
    if workspace.budget is None:
        return None
    period = "in all" if workspace.period == "total" else f"a {workspace.period}"
    return f"{text.count(workspace.budget, 'credit')} {period} (then it {workspace.at_budget}s)"


def _show(workspace: Workspace) -> None:
    is_spending = workspace.price_per_hour != "0"
    output.details(
        workspace,
        {
            "Workspace": workspace.path,
            "Id": workspace.id,
            "Description": workspace.description,
            "State": workspace.state,
            "Budget": _budget(workspace),
            "Spent": f"{workspace.spent} in this period, {workspace.spent_in_all} in all",
            "Spending": text.price(workspace.price_per_hour) if is_spending else None,
            "Period ends": text.moment(workspace.period_ends_at),
            "Sessions": workspace.sessions,
            "Volumes": f"{workspace.volumes} ({text.size(workspace.volume_mib)})",
        },
    )
