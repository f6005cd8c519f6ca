import shutil

from sqlalchemy import Column, MetaData, Text, create_engine, inspect

from aliquot.server.db import schema
from aliquot.server.db.base import Base
from scripts.add_migration import draft


def test_a_drafted_migration_makes_what_the_tables_gained(tmp_path, monkeypatch):
    migrations = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
    monkeypatch.setattr(schema, "MIGRATIONS", migrations)
    tables = MetaData(naming_convention=Base.metadata.naming_convention)
    for table in Base.metadata.tables.values():
        table.to_metadata(tables)
    assert draft("nothing", tables) is None

    tables.tables["sessions"].append_column(Column("colour", Text))
    path = draft("add_colours", tables)

    monkeypatch.setattr(schema, "REVISION", path.name[:4])
    with create_engine("sqlite://").connect() as connection:
        schema.migrate(connection)
        assert "colour" in [one["name"] for one in inspect(connection).get_columns("sessions")]
    assert draft("nothing", tables) is None
