"""`server` and `database`: the control plane by itself."""

from pathlib import Path
from typing import Annotated, Any

import typer

from aliquot.cli import output
from aliquot.client.discovery import default_data_dir
from aliquot.model.logs import start_logging

database_app = typer.Typer()


def _option(metavar: str, text: str, variable: str | None = None, **more: Any) -> Any:
    return typer.Option(metavar=metavar, help=text, envvar=variable, **more)


DataDir = Annotated[Path | None, _option("FOLDER", "Holds the server's key, and SQLite.")]


def server(
    data_dir: DataDir = None,
    database: Annotated[
        str | None, _option("URL", "PostgreSQL; replicas need it.", "ALIQUOT_DATABASE_URL")
    ] = None,
    listen: Annotated[str, _option("ADDRESS", "0.0.0.0 is all.")] = "127.0.0.1",
    port: Annotated[int, _option("PORT", "The port to listen on.", min=1, max=65_535)] = 8700,
    public_url: Annotated[
        str | None, _option("URL", "Where users reach it.", "ALIQUOT_PUBLIC_URL")
    ] = None,
    tls_cert: Annotated[Path | None, _option("FILE", "A certificate chain, in PEM.")] = None,
    tls_key: Annotated[Path | None, _option("FILE", "The key of --tls-cert.")] = None,
    client_ca: Annotated[
        Path | None, _option("FILE", "Let in only clients with a certificate from this CA.")
    ] = None,
) -> None:
    """Run the server alone, in the foreground. Clusters join it with `cluster add`."""
    from aliquot.local.standalone import ServerFlags, run_server

    start_logging("server", "INFO")
    folder = data_dir or default_data_dir()
    flags = ServerFlags(folder, database, listen, port, public_url, tls_cert, tls_key, client_ca)
    run_server(flags, output.note)


@database_app.command()
def move(
    to: Annotated[str, _option("URL", "An empty PostgreSQL database.")], data_dir: DataDir = None
) -> None:
    """Move an installation from SQLite to PostgreSQL. End its server first; sessions run on."""
    from aliquot.local.moving import move_to_postgresql

    counts, kept = move_to_postgresql(data_dir or default_data_dir(), to)
    output.result(
        {"rows": counts, "sqlite_file": str(kept)},
        f"Moved {sum(counts.values()):,} rows; the old file is kept as {kept}.",
        "`aliquot up` now uses PostgreSQL by itself; `aliquot server` needs --database.",
    )
