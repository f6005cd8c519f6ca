"""Writes the first migration afresh from the tables. Only until that migration is released."""

import subprocess
import sys

from alembic.autogenerate import produce_migrations, render_python_code
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

import aliquot.server.app  # noqa: F401 (defines every table)
from aliquot.server.db.base import Base, JsonOf
from aliquot.server.db.schema import MIGRATIONS

TEMPLATE = '''"""The first schema."""

import sqlalchemy as sa
from alembic import op

from aliquot.server.db.schema import make_append_only

revision = "0001"
down_revision = None


def upgrade() -> None:
{operations}
    for table in ("ledger", "invoices", "letterheads", "payments"):
        make_append_only(op.get_bind(), table)
'''


def render_item(kind, item, _context):
    return "sa.Text()" if kind == "type" and isinstance(item, JsonOf) else False


def main():
    with create_engine("sqlite://").connect() as connection:
        script = produce_migrations(MigrationContext.configure(connection), Base.metadata)
    lines = render_python_code(script.upgrade_ops, render_item=render_item).splitlines()
    operations = "\n".join(line for line in lines if not line.strip().startswith("#"))
    path = MIGRATIONS / "versions" / "0001_first.py"
    path.write_text(TEMPLATE.format(operations=operations))
    subprocess.run([sys.executable, "-m", "ruff", "format", "-q", path], check=True)


if __name__ == "__main__":
    main()
