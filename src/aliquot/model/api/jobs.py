"""Arrays and schedules, which make ordinary jobs, and folders uploaded for a job."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from aliquot.model.api.common import Name, Text
from aliquot.model.api.sessions import Session, SessionCreate
from aliquot.model.indexes import parse_indexes
from aliquot.model.message import Input, Message
from aliquot.model.recurrence import ZoneName

INDEX_VARIABLE = "ALIQUOT_ARRAY_INDEX"
COUNT_VARIABLE = "ALIQUOT_ARRAY_COUNT"
DUE_VARIABLE = "ALIQUOT_SCHEDULED_AT"

Overlap = Literal["skip", "queue", "replace", "allow"]
Missed = Literal["latest", "skip", "all"]


def _indexes(text: str) -> str:
    parse_indexes(text)
    return "".join(text.split())


class ArrayCreate(Input):
    indexes: Annotated[str, Field(max_length=100_000), AfterValidator(_indexes)]
    """Such as `0-99`, `1,3,10-19` or `0-99:5`."""
    parallel: Annotated[int, Field(ge=1, le=1000)] = 100
    """The most of its jobs that are unfinished at once."""
    job: SessionCreate
    """Its `name` and `after` are the array's."""


class Array(Message):
    id: str
    name: str
    state: str
    """`waiting`, `running` or `stopping`; at last `completed`, `failed` or `stopped`."""
    message: str
    version: int
    """Grows with each change; see `after_version`."""
    owner: str
    group: str
    command: list[str]
    indexes: str
    parallel: int
    total: int
    """The sum of the next four."""
    not_started: int
    unfinished: int
    succeeded: int
    failed: int
    """Those that were stopped included."""
    failed_indexes: str
    cost: str
    """Of the runs that have ended."""
    created_at: datetime
    ended_at: datetime | None


class ScheduleCreate(Input):
    name: Name
    cron: Text
    """Five fields, such as `30 2 * * *`, or `@hourly`, `@daily`, `@weekly`, `@monthly`."""
    time_zone: ZoneName = "UTC"
    overlap: Overlap = "skip"
    """What happens if its last job has not ended."""
    missed: Missed = "latest"
    """Which of the times that passed while the server was down still get a job."""
    job: SessionCreate


class ScheduleUpdate(Input):
    cron: Text | None = None
    time_zone: ZoneName | None = None
    overlap: Overlap | None = None
    missed: Missed | None = None
    job: SessionCreate | None = None
    """It replaces the whole job."""
    paused: bool | None = None
    """Times that pass during a pause do not count as missed."""


class Firing(Message):
    number: int
    due_at: datetime | None
    """Null for one that its owner asked for."""
    fired_at: datetime
    outcome: str
    """`started`, `skipped`, `missed` or `refused`."""
    message: str
    session_id: str | None
    session_name: str | None
    session_state: str | None
    session_reason: str | None


class Schedule(Message):
    id: str
    name: str
    owner: str
    group: str
    cron: str
    description: str
    """`cron` in words."""
    time_zone: str
    overlap: str
    missed: str
    command: list[str]
    paused: bool
    next_times: list[datetime]
    """Up to three; none while it is paused."""
    last: Firing | None
    created_at: datetime


class UploadCreate(Input):
    name: Text
    """Of the folder."""
    size_bytes: Annotated[int, Field(ge=0, le=2**60)]
    job: SessionCreate
    """What it is for. A job that would be refused is refused now, before anything is sent."""


class Upload(Message):
    """Where to send a folder. The files go to the session's gateway, never to the server."""

    session: Session
    """One of the caller's that mounts their home volume."""
    started_for_it: bool
    """Stop the session afterwards."""
    folder: str
    """From `$HOME`. It is yet to be made."""
    cluster: str
    """Where the job must run."""
