"""Drafts the next migration from what the tables have and the migrations lack."""

import argparse
import re
import subprocess
import sys
from pathlib import Path

from alembic.autogenerate import produce_migrations, render_python_code
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, create_engine

import aliquot.server.app  # noqa: F401 (defines every table)
from aliquot.server.db import schema
from aliquot.server.db.base import Base, JsonOf

TEMPLATE = '''"""{title}."""

import sqlalchemy as sa
from alembic import op

revision = "{revision}"
down_revision = "{previous}"


def upgrade() -> None:
{operations}
'''


def _render_item(kind: str, item: object, _context: object) -> str | bool:
    return "sa.Text()" if kind == "type" and isinstance(item, JsonOf) else False


def draft(name: str, tables: MetaData) -> Path | None:
    """None if the migrations already make these tables."""
    with create_engine("sqlite://").connect() as connection:
        schema.migrate(connection)
        changes = produce_migrations(MigrationContext.configure(connection), tables).upgrade_ops
    if changes is None or changes.is_empty():
        return None
    # In batches, since SQLite can alter little in place.
    code = render_python_code(changes, render_item=_render_item, render_as_batch=True)
    revision = f"{int(schema.REVISION) + 1:04}"
    path = schema.MIGRATIONS / "versions" / f"{revision}_{name}.py"
    path.write_text(
        TEMPLATE.format(
            title=name.replace("_", " ").capitalize(),
            revision=revision,
            previous=schema.REVISION,
            operations="\n".join(x for x in code.splitlines() if not x.strip().startswith("#")),
        )
    )
    subprocess.run([sys.executable, "-m", "ruff", "format", "-q", path], check=True)
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="what it does, such as add_session_labels")
    name = parser.parse_args().name
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
        parser.error("A name has only lower-case letters, digits and underscores.")
    path = draft(name, Base.metadata)
    if path is None:
        sys.exit("The migrations already make the tables that the code declares.")
    print(f'Wrote {path}. Read it, and set REVISION to "{path.name[:4]}" in server/db/schema.py.')


if __name__ == "__main__":
    main()
