from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal

from fastapi import Depends, Response
from sqlalchemy import func, select

from aliquot.model.api.common import Ref
from aliquot.model.api.reports import Dimension, UsageReport
from aliquot.model.clock import DAY
from aliquot.model.errors import InvalidError
from aliquot.server.billing.calendar import date_of, day_start, month_start, start_of
from aliquot.server.billing.focus import focus_csv
from aliquot.server.billing.reports import report
from aliquot.server.billing.tables import SeriesRow
from aliquot.server.billing.totals import Selection
from aliquot.server.catalog.tables import OfferingRow
from aliquot.server.db.database import Database
from aliquot.server.db.named import peek_named
from aliquot.server.db.transaction import Transaction
from aliquot.server.sessions.usage import PostingRow
from aliquot.server.tenancy.tree import find_group, find_organization, find_user
from aliquot.server.web.caller import Caller
from aliquot.server.web.downloads import CSV, download
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router
from aliquot.server.workspaces.lookup import find_workspace

router = Router("reports")

_YEARS = range(2000, 2101)


@dataclass(frozen=True)
class Filters:
    since: date | None = None
    until: date | None = None
    organization: Ref | None = None
    group: Ref | None = None
    user: Ref | None = None
    workspace: Ref | None = None
    offering: Ref | None = None
    region: Ref | None = None

    def period(self, now: int) -> tuple[int, int]:
        if any(day and day.year not in _YEARS for day in (self.since, self.until)):
            raise InvalidError(f"A report covers the years {_YEARS[0]} to {_YEARS[-1]}.")
        until = start_of(self.until) if self.until else day_start(now) + DAY
        since = start_of(self.since) if self.since else month_start(until - 1)
        if since >= until:
            raise InvalidError(
                f"A report from {date_of(since)} until {date_of(until)} has no days: it leaves out "
                "the day that `until` names."
            )
        return since, until

    def selection(self, tx: Transaction, caller: Caller) -> Selection:
        ids = {
            "organization_id": self.organization
            and find_organization(tx, caller, self.organization).id,
            "group_id": self.group and find_group(tx, caller, self.group).id,
            "user_id": self.user and find_user(tx, caller, self.user).id,
            "workspace_id": self.workspace
            and find_workspace(tx, caller, self.workspace, self.group).id,
            "offering_id": self.offering and peek_named(tx, OfferingRow, self.offering).id,
        }
        wanted = {label: [id_] for label, id_ in ids.items() if id_}
        if self.region:
            wanted["region"] = [
                spelling
                for table in (SeriesRow, PostingRow)
                for spelling in tx.db.scalars(
                    select(table.region)
                    .where(func.lower(table.region) == self.region.lower())
                    .distinct()
                )
            ]
        return Selection(caller, wanted)


@router.get("/reports/usage", Permission.VIEW)
def get_usage_report(
    tx: Transaction,
    caller: Caller,
    filters: Annotated[Filters, Depends()],
    by: Dimension = "group",
    plot: bool = False,
) -> UsageReport:
    """The caller's own use, and that of all they administer, in whole UTC days.

    `until` is the first day left out: by default, tomorrow. `since` is by default the first of the
    month. With `plot`, the dearest rows have curves.
    """
    return report(tx, filters.selection(tx, caller), by, *filters.period(tx.now), plot)


@router.get("/reports/focus", Permission.VIEW, file_type=CSV)
def get_focus_report(
    database: Database,
    caller: Caller,
    filters: Annotated[Filters, Depends()],
    step: Literal["day", "month"] = "day",
) -> Response:
    """The same use, with the columns of FOCUS 1.2: a row for each user, place and `step`."""
    with database.read() as tx:
        since, until = filters.period(tx.now)
        content = focus_csv(tx, filters.selection(tx, caller), since, until, step == "day")
    return download(content, CSV, f"focus-{date_of(since)}-{date_of(until)}")
