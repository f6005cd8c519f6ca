"""The schema, what the database itself refuses, and what it must never hold."""

import base64
import logging

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect
from sqlalchemy.exc import DBAPIError, IntegrityError

from aliquot.model.api.sessions import TicketRequest
from aliquot.server.db.base import Base
from aliquot.server.web.idempotency import Reply
from tests.support.monitoring import sample
from tests.support.postgres import postgres
from tests.support.world import ADMIN_KEY, World, refused


def test_the_migrations_make_exactly_the_tables_that_the_code_declares(world):
    with world.server.database.engines.reader.connect() as connection:
        differences = compare_metadata(MigrationContext.configure(connection), Base.metadata)
    assert differences == [], "See docs/compatibility.md."


def test_the_database_itself_refuses_a_changed_ledger_and_a_debt(world):
    for statement, refusal in [
        ("UPDATE ledger SET amount = amount + 1", "append-only"),
        ("DELETE FROM ledger", "append-only"),
        ("UPDATE accounts SET available = -1", "no_debt"),
        ("UPDATE grants SET amount = -1", "no_debt"),
    ]:
        with pytest.raises(DBAPIError, match=refusal):
            world.sql(statement)


def test_more_rows_than_one_statement_takes_are_stored_all_or_none(world):
    def store(ids):
        with world.server.database.write() as tx:
            for id_ in ids:
                tx.append(Reply, id=str(id_), request_digest=f"? VALUES {id_}", body=b"", at=-1)
        return dict(world.sql("SELECT id, request_digest FROM replies WHERE at = -1"))

    with pytest.raises(IntegrityError):
        store([*range(1000), 0])
    assert store([]) == {}
    assert store(range(1000)) == {str(id_): f"? VALUES {id_}" for id_ in range(1000)}


def test_a_database_of_a_newer_release_or_of_another_key_is_refused_and_left_as_it_is(world):
    [(revision,)] = world.sql("SELECT version_num FROM alembic_version")
    world.sql("UPDATE alembic_version SET version_num = '9999'")
    with refused("newer_schema", "Upgrade Aliquot"):
        world.new_server()
    world.sql("UPDATE alembic_version SET version_num = :revision", revision=revision)

    key = world.settings.key_file.read_text()
    world.settings.key_file.write_text("the key of some other installation\n")
    with refused("wrong_server_key"):
        world.new_server()
    world.settings.key_file.write_text(key)
    world.restart_server()
    assert not world.server.bootstrap("aq_" + "0" * 48)


def test_no_secret_is_stored_or_logged_in_plain_text(world, caplog):
    caplog.set_level(logging.DEBUG, "aliquot")
    ada, password, value = world.user("ada"), "a password of my own", "the value of a variable"
    used, unused = (
        world.admin.users.create(f"{name}@acme.test", group="acme/vision").sign_in_link
        for name in ("bob", "cyd")
    )
    session = world.start(ada, name="in-plain-text", env={"TOKEN": value})
    secrets = [
        ADMIN_KEY,
        ada.credentials.key,
        ada.sign_in_with_link(used, password=password).key,
        unused.partition("#")[2],
        password,
        value,
        world.cluster.run_of(session).spec.app_secret,
        ada.sessions.ticket(session, TicketRequest(purpose="open")).ticket,
        world.admin.clusters.create("east").join_token,
        world.cluster.operator_key,
        world.cluster.gateway_key,
        world.settings.key_file.read_text().strip(),
    ]
    tables = inspect(world.server.database.engines.reader).get_table_names()
    stored = b" ".join(
        bytes(cell) if isinstance(cell, bytes | memoryview) else str(cell).encode()
        for table in tables
        for row in world.sql(f'SELECT * FROM "{table}"')
        for cell in row
    )
    assert b"in-plain-text" in stored
    assert b"$argon2id$" in stored
    for secret in secrets:
        assert secret.encode() not in stored
        assert base64.b64encode(secret.encode()) not in stored
        assert secret not in caplog.text
    assert value not in world.api("GET", f"/sessions/{session.id}").text


def test_the_server_carries_on_after_postgresql_has_dropped_its_connections(tmp_path):
    with World(tmp_path, "postgresql") as world:
        ada = world.user("ada")
        sample(world, celsius=50)
        postgres().cut_connections(world.settings.database_url)
        sample(world, celsius=60)
        assert {it.value for it in world.server.monitor.latest("card_temperature")} == {60}
        assert world.start(ada).state == "running"
