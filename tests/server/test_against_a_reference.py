"""Random histories of credits and sessions, compared after each step with `reference.py`.

Set ALIQUOT_TEST_HISTORIES to try more of them.
"""

import os
from collections import Counter
from contextlib import ExitStack
from decimal import Decimal
from inspect import signature
from itertools import count
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from aliquot.model.errors import ConflictError
from tests.server import reference
from tests.support.world import DATABASES, World

HISTORIES = int(os.environ.get("ALIQUOT_TEST_HISTORIES", "3"))

CHOICES = {
    "owner": ["ada@acme.test", "bob@acme.test"],
    "amount": [250_000, 41_666, 1, 1_500_001],
    "is_job": [True, False],
    "pick": range(6),
    "verbs": [["pause"], ["resume"], ["resume"], ["pause", "resume"], ["stop"], ["stop", "resume"]],
    "cause": ["stopped", "exited", "lost"],
    "ms": [1_860_001, 299_999, 7, 4_000_000],
    "rate": [777_777, 0, 3_000_000, 1_000_000],
    "renumbered": [True, False],
    "operator_too": [True, False],
}


def choices_for(method):
    return {name: CHOICES[name] for name in list(signature(method).parameters) if name != "self"}


def step(method):
    """A rule that draws each of its arguments from `CHOICES`."""
    return rule(**{name: st.sampled_from(v) for name, v in choices_for(method).items()})(method)


def micros(text):
    return int(Decimal(text) * 10**6)


def decimal(amount):
    return Decimal(amount) / 10**6


def accepts(call, *arguments):
    try:
        call(*arguments)
    except ConflictError:
        return False
    return True


class Histories(RuleBasedStateMachine):
    def __init__(self, folder, database):
        super().__init__()
        self.closing = ExitStack()
        self.world = world = self.closing.enter_context(World(folder, database))
        self.cluster, self.admin = world.cluster, world.admin
        self.cluster.stops_runs = False
        self.clients = {c.email: c for c in (world.user(n, credits=0) for n in ("ada", "bob"))}
        self.model = reference.Platform(rate=10**6, given=dict.fromkeys(self.clients, 0))
        self.sent = []

    def teardown(self):
        self.closing.close()

    @initialize(amount=st.sampled_from(CHOICES["amount"]))
    def begin(self, amount):
        for owner, is_job in zip(self.clients, (True, False), strict=True):
            self.allocate(owner, amount + 300_000)
            self.start(owner, is_job)

    @step
    def allocate(self, owner, amount):
        self.admin.credits.allocate(decimal(amount), owner, through=True)
        self.model.given[owner] += amount

    @step
    def reclaim(self, owner, amount):
        if accepts(self.admin.credits.reclaim, decimal(amount), owner):
            assert amount <= self.model.balance(owner)
            self.model.given[owner] -= amount
        else:
            assert amount > self.model.surely_free(owner)

    @step
    def start(self, owner, is_job):
        sessions = self.clients[owner].sessions
        made = (sessions.run if is_job else sessions.start)(["work"], preset="XL")
        self.model.sessions[made.id] = reference.Session(owner, is_job)

    @step
    def ask(self, pick, verbs):
        id_, session = self._pick(self.model.sessions, pick)
        for verb in verbs:
            want = {"pause": "paused", "resume": "running", "stop": "terminated"}[verb]
            call = getattr(self.clients[session.owner].sessions, verb)
            assert accepts(call, id_) == session.ask(want)

    @step
    def end_a_run(self, pick, cause):
        if not self.model.live():
            return
        id_, session = self._pick(self.model.live(), pick)
        if cause == "stopped" and session.state == "running":
            self.clients[session.owner].sessions.pause(id_)
            session.ask("paused")
        self.cluster.end(id_, cause)
        session.end_run(cause)

    @step
    def pass_time(self, ms):
        model = self.model
        for id_ in model.live():
            model.sessions[id_].runs[-1][1] += ms
        free = {id_: model.surely_free(s.owner, besides=s) for id_, s in model.sessions.items()}
        self.world.now += ms
        self.cluster.report(heartbeat=True)
        self.world.server.housekeeping.step(self.world.now)

        self._adopt_write_offs(free)
        for id_, seen in self._sessions().items():
            session = model.sessions[id_]
            if session.state == "running" and seen.state == "pausing":
                assert session.price
                assert free[id_] <= 0
                session.ask("paused")
            elif session.state == "running" and session.price:
                assert model.balance(session.owner) > 0

    @step
    def change_the_rate(self, rate):
        self.admin.offerings.update("A100", rate=decimal(rate))
        self.model.rate = rate

    @step
    def refund(self, pick, amount):
        id_, session = self._pick(self.model.sessions, pick)
        if session.state in reference.LIVE:
            return
        assert accepts(self.admin.sessions.refund, id_, decimal(amount)) == (amount <= session.cost)
        session.refunded += amount if amount <= session.cost else 0

    @step
    def repeat_a_report(self, pick, renumbered):
        report = self.sent[-1 - pick % len(self.sent)]
        if renumbered:
            report = self.cluster.next_report().model_copy(update={"runs": report.runs})
        self.cluster.send(report)

    @step
    def restart(self, operator_too):
        self.world.restart_server()
        if operator_too:
            self.cluster.restart()

    @invariant()
    def server_and_model_agree(self):
        model = self.model
        self.world.settle()
        self.sent.append(self.cluster.last_report)
        seen = self._sessions()
        for id_, session in model.sessions.items():
            if session.state == "queued" and seen[id_].state == "running":
                assert model.may_admit(session)
                model.admit(session)
        assert not any(model.must_admit(s) for s in model.sessions.values() if s.state == "queued")
        assert {id_: (s.state, s.runs, micros(s.cost)) for id_, s in seen.items()} == {
            id_: (s.state, len(s.runs), s.cost) for id_, s in model.sessions.items()
        }
        for owner, client in self.clients.items():
            wallet = client.credits.wallet()
            available, held, spent = map(micros, (wallet.available, wallet.held, wallet.spent))
            assert min(available, held) >= 0
            assert (available + held + spent, spent) == (model.given[owner], model.spent(owner))
            if all(session.state == "terminated" for session in model.of(owner)):
                assert held == 0

    def _adopt_write_offs(self, free):
        totals = Counter()
        for row in self.admin.credits.write_offs():
            totals[row.session_id] += micros(row.amount)
        for id_, session in self.model.sessions.items():
            if totals[id_] != session.written_off:
                assert 0 < totals[id_] - session.written_off <= -free[id_]
        for id_, session in self.model.sessions.items():
            session.written_off = totals[id_]

    def _sessions(self):
        return {s.id: s for s in self.admin.sessions.list(all_users=True, terminated=True)}

    def _pick(self, ids, pick):
        id_ = list(ids)[-1 - pick % len(ids)]
        return id_, self.model.sessions[id_]


@pytest.mark.parametrize("database", DATABASES)
def test_ledger_and_lifecycle_agree_with_a_reference_model(tmp_path, database):
    numbers = count()
    run_state_machine_as_test(
        lambda: Histories(tmp_path / str(next(numbers)), database),
        settings=settings(
            max_examples=HISTORIES,
            stateful_step_count=25,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )


@pytest.mark.parametrize("database", DATABASES)
def test_they_agree_over_a_long_history_that_reaches_the_rare_states(tmp_path, database):
    """Hypothesis begins with short and plain histories, in which no wallet ever runs dry."""
    random, history = Random(7), Histories(tmp_path, database)
    weights = {
        **dict.fromkeys(["reclaim", "change_the_rate", "repeat_a_report", "restart"], 1),
        **dict.fromkeys(["allocate", "start", "refund"], 2),
        **dict.fromkeys(["ask", "end_a_run", "pass_time"], 3),
    }
    with history.closing:
        history.begin(1)
        history.server_and_model_agree()
        for name in random.choices(list(weights), list(weights.values()), k=40 * HISTORIES):
            act = getattr(history, name)
            act(**{what: random.choice(values) for what, values in choices_for(act).items()})
            history.server_and_model_agree()

        sessions = history.model.sessions
        events = [event for id_ in sessions for event in history.admin.sessions.events(id_)]
        reached = {event.reason for event in events}
        assert reached >= {"out_of_credits", "refund", "completed", "lost", "stopped", "requested"}
        assert any(session.written_off for session in sessions.values())
        assert any(len(session.runs) > 1 for session in sessions.values())
