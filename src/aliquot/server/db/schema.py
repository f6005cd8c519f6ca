"""Brings a database's schema up to this release."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from aliquot.model.errors import ConflictError
from aliquot.server.db.base import Base
from aliquot.server.db.planning import describe_indexes

MIGRATIONS = Path(__file__).parent / "migrations"

REVISION = "0001"

VERSION_TABLE = "alembic_version"


def revision_of(connection: Connection) -> str | None:
    """None for an empty database."""
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    revision: str | None = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    return revision


def refuse_newer_schema(revision: str, what: str = "This database") -> None:
    if revision > REVISION:
        raise ConflictError(
            f"{what} has schema {revision}, from a newer Aliquot; this one knows up to "
            f"{REVISION}. Upgrade Aliquot.",
            "newer_schema",
        )


def is_outdated(connection: Connection) -> bool:
    return (revision_of(connection) or REVISION) < REVISION


def migrate(connection: Connection, to: str | None = None) -> None:
    _upgrade(connection, to or REVISION)
    describe_indexes(connection, Base.metadata)


def _upgrade(connection: Connection, to: str) -> None:
    current = revision_of(connection) or ""
    refuse_newer_schema(current)
    if current == to:
        return
    # Alembic takes a while to import, and most starts do not need it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, to)


def make_append_only(connection: Connection, table: str) -> None:
    """Have the database itself refuse to change or delete the table's rows."""
    refusal = f"'{table} is append-only'"
    if connection.dialect.name == "sqlite":
        for verb in ("update", "delete"):
            connection.exec_driver_sql(
                f"CREATE TRIGGER {table}_no_{verb} BEFORE {verb} ON {table} "
                f"BEGIN SELECT RAISE(ABORT, {refusal}); END"
            )
        return
    connection.exec_driver_sql(
        f"CREATE FUNCTION {table}_refuse() RETURNS trigger LANGUAGE plpgsql "
        f"AS $$ BEGIN RAISE EXCEPTION {refusal}; END $$"
    )
    connection.exec_driver_sql(
        f"CREATE TRIGGER {table}_append_only BEFORE UPDATE OR DELETE ON {table} "
        f"FOR EACH ROW EXECUTE FUNCTION {table}_refuse()"
    )
