"""Adding many people from a file, and removing people."""

from datetime import date, datetime
from typing import Annotated, Literal

from pydantic import Field

from aliquot.model.api.common import API_PREFIX, Credits, Ref, Text
from aliquot.model.message import Input, Message
from aliquot.model.quantities import MIB
from aliquot.model.recurrence import Day, ZoneName

IMPORT_PATH = API_PREFIX + "/rosters/import"
MAX_ROSTER_BYTES = 8 * MIB
MAX_ROSTER_ROWS = 20_000

RosterColumn = Literal["name", "group", "role", "credits", "expires"]


class RosterImport(Input):
    content: Annotated[str, Field(max_length=2 * MAX_ROSTER_BYTES)]
    """The file's bytes in base64: CSV, TSV, XLSX, XLS or ODS."""
    file_name: Text = "The roster"
    """What messages call it."""
    group: Ref
    """For rows that name none. A name in the `group` column is sought in its organization."""
    dry_run: bool = False
    credits: Credits | None = None
    """For rows that give none, as is `last_day`."""
    last_day: Day | None = None
    time_zone: ZoneName = "UTC"
    """In which the last days end."""
    ignore: Annotated[list[RosterColumn], Field(max_length=5)] = []
    """Columns that mean something else in this file."""
    create_groups: bool = False
    remove_missing: bool = False
    """Members whom the file does not list leave the groups that it does. Admins stay."""


class RosterRow(Message):
    line: int | None
    """Null for someone whom the file does not list."""
    action: str
    """`create`, `join`, `restore`, `update`, `keep`, `skip` or `remove`."""
    email: str
    name: str
    group: str
    role: str
    credits: str
    """What this import gives them."""
    last_day: date | None
    remark: str


class RosterProblem(Message):
    line: int | None
    message: str


class Roster(Message):
    """What an import did, or would do."""

    applied: bool
    summary: str
    counts: dict[str, int]
    """By action."""
    credits: str
    new_groups: list[str]
    rows: list[RosterRow]
    problems: list[RosterProblem]
    """Only a dry run answers with any: an import that has one is refused whole."""
    notes: list[str]
    """What was inferred or left out."""
    mailed: int
    """Invitations."""
    links_csv: str | None
    """`email,name,link` of the new users who got no mail. It cannot be had again."""


class RosterFile(Message):
    csv: str
    """It can be imported again."""


class Removal(Input):
    keep_volumes_seconds: Annotated[int, Field(ge=0, le=10 * 366 * 86_400)] | None = None
    """By default, the server's `removed_volume_days`."""


class RemovedUser(Message):
    email: str
    stopped_sessions: int
    returned: str
    """What running sessions held follows once they have ended."""
    volumes: int
    volumes_kept_until: datetime
