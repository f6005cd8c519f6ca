"""`aliquot run`: a job that behaves like a local command."""

import sys
from contextlib import suppress
from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.arrays import Indexes, Parallel, run_array
from aliquot.cli.common import connect
from aliquot.cli.job_options import dependency_options, job_options
from aliquot.cli.launch import DryRun, print_quote
from aliquot.cli.options import ends_with_command, session_options, size_options, with_options
from aliquot.cli.progress import attached, relayed_warnings, wait_for
from aliquot.cli.recipes import recipe_options
from aliquot.client import Client, InvalidError, NotFoundError, Session
from aliquot.client._sessions import SessionOptions


@ends_with_command
@with_options(recipe_options, job_options, dependency_options, size_options, session_options)
def run(
    options: SessionOptions,
    command: Annotated[list[str] | None, typer.Argument(metavar="-- CMD")] = None,
    indexes: Indexes = None,
    parallel: Parallel = None,
    detach: Annotated[
        bool, typer.Option("--detach", "-d", help="Return once the job is queued.")
    ] = False,
    dry_run: DryRun = False,
) -> None:
    """Run a job, stream its output and exit with its exit code.

    Ctrl-C leaves it running. With --json, the job's output goes to standard error.
    """
    if not (command or options.get("recipe") or options.get("recipe_file")):
        raise InvalidError("Give the job's command: `aliquot run -- python train.py`.")
    if parallel is not None and indexes is None:
        raise InvalidError("--parallel limits an array: give --array too.")
    with connect() as client:
        if dry_run:
            print_quote(client.sessions.quote(command or None, kind="job", **options))
            return
        if indexes is not None:
            run_array(client, indexes, parallel, command or None, options, detach)
            return
        job = client.sessions.run(command or None, **options)
        if detach:
            output.result(
                job,
                f"{job.name} ({job.id}) is {job.state}: `aliquot logs -f {job.name}` follows it.",
            )
            return
        with attached(client, job) as patient, relayed_warnings(client, job):
            job = _follow(patient, job)
    output.result(job)
    if job.state == "paused":
        output.note(f"{text.outcome(job)} `aliquot resume {job.name}` runs it from the start.")
    elif job.reason != "completed":
        output.note(text.outcome(job))
    raise typer.Exit(_exit_code(job))


def _follow(client: Client, job: Session) -> Session:
    """Shows the output of each run in turn, until the job has terminated or is paused."""
    streamed = 0

    def has_news(now: Session) -> bool:
        return _readable_runs(now) > streamed or now.state == "paused"

    while True:
        job = wait_for(client, job, has_news)
        while streamed < _readable_runs(job):
            streamed += 1
            if streamed > 1:
                output.note(f"{job.name} was queued again; run {streamed} begins from the start.")
            _copy_output(client, job, streamed)
        if job.state in ("paused", "terminated"):
            return job
        job = _after_run(client, job, streamed)
        if job.reason == "preempted":
            output.note(f"{job.name} was preempted: guaranteed work needs its room.")


def _readable_runs(job: Session) -> int:
    """Those whose log is complete or growing: one that is still changing state may have none."""
    return job.runs - (job.state in ("starting", "pausing", "terminating"))


def _after_run(client: Client, job: Session, run: int) -> Session:
    """The output ends a moment before the server hears of it, and that needs no spinner."""
    return next(
        now for now in client.sessions.watch(job) if now.state != "running" or now.runs > run
    )


def _copy_output(client: Client, job: Session, run: int) -> None:
    target = (sys.stderr if output.wants_json() else sys.stdout).buffer
    live = job.state == "running" and job.runs == run
    # A run that failed to start has no log.
    with suppress(NotFoundError):
        for chunk in client.sessions.streams(job).all_logs(job.members, follow=live, run=run):
            target.write(chunk)
            target.flush()


def _exit_code(job: Session) -> int:
    """0 only for a job that finished by itself: one that we signalled may have exited with 0."""
    if job.reason == "completed":
        return 0
    if job.state == "terminated" and job.exit_code and 0 < job.exit_code < 256:
        return job.exit_code
    return 1
