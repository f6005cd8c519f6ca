import pytest

from aliquot.model.api.secrets import MAX_SECRETS, MAX_VALUE_BYTES
from aliquot.server.db.base import Base
from tests.support.world import refused

VALUE = "hunter2-王-\nsecond line"


def test_a_secret_reaches_the_run_that_names_it_and_is_nowhere_else(world, caplog):
    caplog.set_level("INFO")
    ada = world.user("ada")
    ada.secrets.set("TOKEN", VALUE)
    ada.secrets.set("OTHER", "unasked")
    session = world.start(ada, preset="S", secrets=["TOKEN"], env={"A": "b"})
    assert world.cluster.run_of(session).spec.env == {"A": "b", "TOKEN": VALUE}
    assert world.cluster.run_of(world.start(ada, preset="S")).spec.env == {}

    assert [secret.name for secret in ada.secrets.list()] == ["OTHER", "TOKEN"]
    assert world.admin.secrets.list() == []
    assert [entry.target for entry in world.admin.audit.list(action="secret.set")] == [
        ada.email
    ] * 2
    stored = [
        bytes(cell) if isinstance(cell, memoryview) else cell
        for table in Base.metadata.tables
        for row in world.sql(f"SELECT * FROM {table}")
        for cell in row
    ]
    assert "hunter2" not in f"{stored} {caplog.text} {ada.secrets.list()} {session}"


def test_a_resumed_session_gets_the_value_of_that_time(world):
    ada = world.user("ada")
    ada.secrets.set("TOKEN", "old")
    session = world.start(ada, preset="S", secrets=["TOKEN"])
    world.get(ada.sessions.pause(session))
    ada.secrets.set("TOKEN", "new")
    world.get(ada.sessions.resume(session))
    assert world.cluster.run_of(session).spec.env == {"TOKEN": "new"}


def test_a_secret_is_its_owners_alone(world):
    ada, bob = world.user("ada"), world.user("bob")
    ada.secrets.set("TOKEN", "hers")
    for other in (bob, world.admin):
        with refused("no_secret", "aliquot secret set TOKEN"):
            other.sessions.start(secrets=["TOKEN"])
        with refused("not_found"):
            other.secrets.delete("TOKEN")
    bob.secrets.set("TOKEN", "his")
    assert world.cluster.run_of(world.start(ada, secrets=["TOKEN"])).spec.env == {"TOKEN": "hers"}


def test_a_secret_cannot_be_deleted_until_the_sessions_that_name_it_are_stopped(world):
    ada = world.user("ada")
    ada.secrets.set("TOKEN", "x")
    session = world.start(ada, name="train", secrets=["TOKEN"])
    with refused("in_use", "train"):
        ada.secrets.delete("TOKEN")
    ada.sessions.stop(session)
    ada.secrets.delete("TOKEN")
    assert world.get(session).state == "terminated"
    assert ada.secrets.list() == []


@pytest.mark.parametrize(
    ("name", "value", "code"),
    [
        ("CUDA_VISIBLE_DEVICES", "hunter2", "reserved_variable"),
        ("LD_PRELOAD", "hunter2", "reserved_variable"),
        ("my-token", "hunter2", "invalid"),
        ("TOKEN=hunter2", "x", "invalid"),
        ("TOKEN", "hunter2\0", "invalid"),
        ("TOKEN", "hunter2" + "王" * (MAX_VALUE_BYTES // 3), "invalid"),
        ("TOKEN", "", "invalid"),
    ],
    ids=range(7),
)
def test_a_bad_secret_is_refused_without_repeating_its_value(world, name, value, code):
    reply = world.api("PUT", f"/secrets/{name}", json={"value": value})
    assert reply.json()["code"] == code
    assert "hunter2" not in reply.text


def test_a_name_cannot_be_both_a_variable_and_a_secret(world):
    world.admin.secrets.set("TOKEN", "x")
    with refused("invalid", "both"):
        world.admin.sessions.start(secrets=["TOKEN"], env={"TOKEN": "y"})


def test_at_the_limit_a_secret_can_be_replaced_but_not_added(world):
    for index in range(MAX_SECRETS):
        world.admin.secrets.set(f"S{index}", "x")
    world.admin.secrets.set("S0", "y")
    with refused("too_many"):
        world.admin.secrets.set("MORE", "x")
