"""Brings a database's schema up to this release."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from aliquot.model.errors import ConflictError
from aliquot.server.db.base import Base
from aliquot.server.db.planning import describe_indexes

MIGRATIONS = Path(__file__).parent / "migrations"

REVISION = "0001"


def migrate(connection: Connection) -> None:
    _upgrade(connection)
    describe_indexes(connection, Base.metadata)


def _upgrade(connection: Connection) -> None:
    current = None
    if inspect(connection).has_table("alembic_version"):
        current = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if current == REVISION:
        return
    if current is not None and current > REVISION:
        raise ConflictError(
            f"This database has schema {current}, from a newer Aliquot; this one knows up to "
            f"{REVISION}. Upgrade Aliquot.",
            "newer_schema",
        )
    # Alembic takes a while to import, and most starts do not need it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, REVISION)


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
