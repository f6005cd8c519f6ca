"""Jobs that start at set times."""

import shlex
from datetime import datetime
from typing import Annotated, cast
from zoneinfo import ZoneInfo

import typer

from aliquot.cli import output, text
from aliquot.cli.common import AllUsers, TimeZone, completing, connect
from aliquot.cli.job_options import job_options
from aliquot.cli.options import session_options, size_options, with_options
from aliquot.cli.recipes import recipe_options
from aliquot.client import Firing, Schedule
from aliquot.client._sessions import SessionOptions
from aliquot.model.api.jobs import Missed, Overlap

app = typer.Typer()

Name = Annotated[
    str,
    typer.Argument(
        metavar="SCHEDULE", autocompletion=completing(lambda client: client.schedules.list())
    ),
]
Command = Annotated[list[str] | None, typer.Argument(metavar="-- CMD")]
OverlapRule = Annotated[
    str | None,
    typer.Option(
        metavar="RULE", help="If the last job has not ended: skip (default), queue, replace, allow."
    ),
]
MissedRule = Annotated[
    str | None,
    typer.Option(metavar="RULE", help="For times in an outage: latest (default), skip, all."),
]
_CRON = typer.Option(metavar="'M H D M W'", help="Such as '30 2 * * *', or @daily.")


@app.command()
@with_options(recipe_options, job_options, size_options, session_options)
def create(
    options: SessionOptions,
    schedule: Annotated[str, typer.Argument(metavar="NAME")],
    cron: Annotated[str, _CRON],
    command: Command = None,
    time_zone: TimeZone = None,
    overlap: OverlapRule = None,
    missed: MissedRule = None,
) -> None:
    """Run a job at set times. It takes the options of `run`."""
    with connect() as client:
        _print(
            client.schedules.create(
                schedule,
                cron,
                command or None,
                time_zone=time_zone,
                overlap=cast(Overlap | None, overlap),
                missed=cast(Missed | None, missed),
                **options,
            )
        )


@app.command()
@with_options(recipe_options, job_options, size_options, session_options)
def update(
    options: SessionOptions,
    schedule: Name,
    command: Command = None,
    cron: Annotated[str | None, _CRON] = None,
    time_zone: TimeZone = None,
    overlap: OverlapRule = None,
    missed: MissedRule = None,
) -> None:
    """Change a schedule. A command or a recipe replaces its whole job, options included."""
    with connect() as client:
        _print(
            client.schedules.update(
                schedule,
                command or None,
                cron=cron,
                time_zone=time_zone,
                overlap=cast(Overlap | None, overlap),
                missed=cast(Missed | None, missed),
                **options,
            )
        )


@app.command("list")
def list_schedules(all_users: AllUsers = False) -> None:
    """List your schedules."""
    with connect() as client:
        output.listing(
            client.schedules.list(all_users=all_users),
            {
                "NAME": lambda it: it.name,
                **({"ID": lambda it: it.id, "OWNER": lambda it: it.owner} if all_users else {}),
                "CRON": lambda it: it.cron,
                "ZONE": lambda it: it.time_zone,
                "NEXT": lambda it: "paused" if it.paused else _there(it.next_times[0], it),
                "LAST": lambda it: it.last and _outcome(it.last),
            },
            "No schedules.",
        )


@app.command()
def show(schedule: Name) -> None:
    """Show a schedule and its next times."""
    with connect() as client:
        _print(client.schedules.get(schedule))


@app.command()
def history(
    schedule: Name,
    limit: Annotated[int, typer.Option(metavar="N", help="Only the newest N.")] = 20,
) -> None:
    """List what came of each time, newest first."""
    with connect() as client:
        found = client.schedules.get(schedule)
        output.listing(
            client.schedules.firings(found.id, limit=limit),
            {
                "TIME": lambda it: _there(it.due_at or it.fired_at, found),
                "JOB": lambda it: it.session_name,
                "OUTCOME": _outcome,
                "NOTE": lambda it: "" if it.session_id else it.message,
            },
            "Its time has not come yet.",
        )


@app.command()
def run(schedule: Name) -> None:
    """Make its job now, besides the set times."""
    with connect() as client:
        firing = client.schedules.run(schedule)
    job = firing.session_name
    output.result(firing, f"{job} is queued: `aliquot logs -f {job}` follows it.")


@app.command()
def pause(schedule: Name) -> None:
    """Make no more jobs until it is resumed."""
    with connect() as client:
        found = client.schedules.pause(schedule)
    output.result(found, f"{found.name} is paused; its jobs carry on.")


@app.command()
def resume(schedule: Name) -> None:
    """Go on from its next time."""
    with connect() as client:
        _print(client.schedules.resume(schedule))


@app.command()
def delete(schedule: Name) -> None:
    """Remove a schedule. Its jobs carry on."""
    with connect() as client:
        client.schedules.delete(schedule)
    output.done(f"Deleted schedule {schedule}.")


def _print(schedule: Schedule) -> None:
    times = ", ".join(_there(at, schedule) for at in schedule.next_times)
    output.details(
        schedule,
        {
            "Name": f"{schedule.name} ({schedule.id})",
            "When": f"{schedule.description}, in {schedule.time_zone} ({schedule.cron})",
            "Next": "none: it is paused" if schedule.paused else times,
            "Command": shlex.join(schedule.command),
            "Overlap": schedule.overlap,
            "Missed": schedule.missed,
            "Last": schedule.last
            and f"{_outcome(schedule.last)}, {text.moment(schedule.last.fired_at)}",
        },
    )


def _outcome(firing: Firing) -> str:
    if firing.session_state == "terminated":
        return firing.session_reason or "terminated"
    return firing.session_state or firing.outcome


def _there(moment: datetime, schedule: Schedule) -> str:
    return f"{moment.astimezone(ZoneInfo(schedule.time_zone)):%a %Y-%m-%d %H:%M}"
