"""A group's containers for sessions, volumes and their costs."""

from __future__ import annotations

import builtins

from aliquot.client._http import Namespace, Query, path
from aliquot.client._values import Amount, Clear, body, decimal
from aliquot.model.api.workspaces import (
    AtBudget,
    BudgetPeriod,
    Workspace,
    WorkspaceCreate,
    WorkspaceUpdate,
)


class Workspaces(Namespace):
    """A workspace is named `ORG/GROUP/NAME`, by its id, or by its name where that is enough."""

    def list(self, *, group: str | None = None, archived: bool = False) -> builtins.list[Workspace]:
        return self._http.list(Workspace, "/workspaces", {"group": group, "archived": archived})

    def get(self, workspace: str) -> Workspace:
        return self._http.get(Workspace, *_place(workspace))

    def create(
        self,
        workspace: str,
        *,
        group: str | None = None,
        description: str | None = None,
        budget: Amount | None = None,
        period: BudgetPeriod | None = None,
        time_zone: str | None = None,
        at_budget: AtBudget | None = None,
    ) -> Workspace:
        """By default the budget is for each month in UTC, and only warns."""
        named_group, _, name = workspace.rpartition("/")
        request = body(
            WorkspaceCreate,
            name=name,
            group=named_group or group,
            description=description,
            budget=decimal(budget),
            period=period,
            time_zone=time_zone,
            at_budget=at_budget,
        )
        return self._http.post(Workspace, "/workspaces", request)

    def update(
        self,
        workspace: str,
        *,
        name: str | None = None,
        description: str | None = None,
        budget: Amount | Clear | None = None,
        period: BudgetPeriod | None = None,
        time_zone: str | None = None,
        at_budget: AtBudget | None = None,
        archived: bool | None = None,
    ) -> Workspace:
        request = body(
            WorkspaceUpdate,
            name=name,
            description=description,
            budget=decimal(budget),
            period=period,
            time_zone=time_zone,
            at_budget=at_budget,
            archived=archived,
        )
        route, query = _place(workspace)
        return self._http.call("PATCH", Workspace, route, request, query)

    def delete(self, workspace: str) -> None:
        route, query = _place(workspace)
        self._http.send("DELETE", route, query=query)


def _place(workspace: str) -> tuple[str, Query]:
    group, _, name = workspace.rpartition("/")
    return path("workspaces", name), {"group": group or None}
