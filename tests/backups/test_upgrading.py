"""A migration backs up first, and an older program refuses newer data."""

import json
import shutil
from contextlib import contextmanager

import pytest

from aliquot.client.credentials import load_login, login_path
from aliquot.local.directory import DataDirectory
from aliquot.server.db import schema
from tests.support.backups import back_up_world, restore_world
from tests.support.installation import Shell
from tests.support.world import refused

_NEXT = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9000", "{current}"


def upgrade():
    op.create_table("of_the_next_release", sa.Column("id", sa.Text, primary_key=True))
    op.execute("UPDATE users SET name = 'Migrated'")
"""


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """While it is entered, this program has one more migration."""
    migrations = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
    (migrations / "versions/9000_next.py").write_text(_NEXT.format(current=schema.REVISION))

    @contextmanager
    def upgraded():
        with monkeypatch.context() as patch:
            patch.setattr(schema, "MIGRATIONS", migrations)
            patch.setattr(schema, "REVISION", "9000")
            yield

    return upgraded


def test_a_migration_backs_up_first_and_either_release_restores_that(world, next_release, tmp_path):
    name, backups = world.admin.me().name, world.settings.data_dir / "backups"
    with next_release():
        backups.write_text("in the way")
        with refused("backup_failed", "was not migrated"):
            world.new_server()
        assert world.sql("SELECT name FROM users") == [(name,)]
        backups.unlink()
        world.restart_server()
        assert world.admin.me().name == "Migrated"
        newer = back_up_world(world, tmp_path / "newer")
    (older,) = backups.iterdir()
    with refused("newer_schema"):
        world.new_server()
    with refused("newer_schema"):
        back_up_world(world, newer)

    restore_world(world, older)
    assert world.admin.me().name == name
    with next_release():
        restore_world(world, older)
        assert world.admin.me().name == "Migrated"
        world.advance(1)


def test_a_newer_store_of_metrics_is_refused_and_the_server_goes_on(world):
    world.server.monitor.step(world.now)
    with world.server.monitor.store.annex.write() as connection:
        connection.exec_driver_sql("UPDATE metrics_format SET format = 99")
    world.restart_server()
    with refused("newer_format", "The store of metrics has format 99"):
        world.server.monitor.store.receive(world.cluster.id, b"", world.now)
    assert world.start(world.user("ada")).state == "running"


def test_newer_files_are_refused_as_newer_even_if_they_cannot_be_read(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    login_path().parent.mkdir()
    for file in (login_path(), tmp_path / "up.json"):
        file.write_text(json.dumps({"format": 2, "port": {"now": "nested"}}))
    for read in (load_login, DataDirectory(tmp_path).recall):
        with refused("newer_format", "Upgrade Aliquot"):
            read()


def test_a_newer_state_folder_is_refused_by_up_and_by_the_operator(tmp_path):
    state, shell = tmp_path / "data/cluster", Shell(tmp_path / "home")
    (state / "runs/run-of-a-newer-shape").mkdir(parents=True)
    (state / "format").write_text("2\n")
    assert "has format 2" in shell.refusal("up", "--data-dir", state.parent)
    settings = {"ALIQUOT_STATE_DIR": str(state), "ALIQUOT_SERVER_URL": "http://server.invalid"}
    assert "has format 2" in shell.refusal("operator", env=settings)
    assert (state / "runs/run-of-a-newer-shape").exists()
