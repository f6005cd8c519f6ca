"""The options that only jobs have."""

from typing import Annotated

import typer

from aliquot.cli import output
from aliquot.cli.common import complete_session
from aliquot.client._sessions import SessionOptions


def job_options(
    upload: Annotated[
        str | None,
        typer.Option(metavar="DIR", help="Run in a copy of this folder, less what git ignores."),
    ] = None,
    retries: Annotated[
        int | None, typer.Option(metavar="N", help="Try again this often if it fails.")
    ] = None,
    retry_delay: Annotated[
        str | None,
        typer.Option(metavar="DURATION", help="Before the first retry (10s); it then doubles."),
    ] = None,
) -> SessionOptions:
    return SessionOptions(
        upload=upload, retries=retries, retry_delay=retry_delay, progress=output.note
    )


def dependency_options(
    after: Annotated[
        list[str] | None,
        typer.Option(
            metavar="JOB",
            help="Start once this job or array has completed. Can be repeated.",
            autocompletion=complete_session,
        ),
    ] = None,
) -> SessionOptions:
    return SessionOptions(after=after and [ref for some in after for ref in some.split(",")])
