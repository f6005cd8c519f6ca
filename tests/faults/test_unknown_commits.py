"""A connection that breaks during COMMIT leaves the server not knowing whether it happened."""

import contextlib

import pytest
from sqlalchemy.exc import OperationalError

from aliquot.model.errors import UnavailableError
from aliquot.server.db.transaction import Transaction


@pytest.fixture(params=[True, False], ids=["it happened", "it did not"])
def broken_commit(request, monkeypatch):
    real = Transaction.commit

    def commit(tx):
        if request.param:
            real(tx)
        raise OperationalError("COMMIT", None, Exception("server closed the connection"))

    @contextlib.contextmanager
    def breaking():
        with monkeypatch.context() as patch:
            patch.setattr(Transaction, "commit", commit)
            yield request.param

    return breaking


def test_an_admission_is_neither_lost_nor_made_twice(world, broken_commit):
    ada = world.user("ada")
    sessions = [ada.sessions.run(["train"], preset="exclusive") for _ in range(3)]
    with broken_commit(), pytest.raises(UnavailableError):
        world.server.dispatcher.step(world.now)
    world.settle()
    found = [(world.get(it).state, world.get(it).runs) for it in sessions]
    assert found == [("running", 1), ("running", 1), ("queued", 0)]


def test_caches_follow_what_is_stored_and_a_repeated_call_acts_once(world, broken_commit):
    ada = world.user("ada")
    before = ada.sessions.quote(preset="exclusive").price_per_hour
    with broken_commit() as happened:
        repriced = world.api("PATCH", "/offerings/A100", json={"rate": "7"})
        once = {"headers": {"Idempotency-Key": "once"}, "json": {"kind": "job", "command": ["a"]}}
        submitted = world.api("POST", "/sessions", **once)
    for reply in (repriced, submitted):
        assert (reply.status_code, reply.json()["code"]) == (503, "database_unavailable")
    assert ada.sessions.quote(preset="exclusive").price_per_hour == ("7" if happened else before)
    made = world.api("POST", "/sessions", **once).json()
    assert [session.id for session in world.admin.sessions.list()] == [made["id"]]
