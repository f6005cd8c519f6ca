"""Users and an admin who work through the SDK, and remember all that it acknowledged."""

import dataclasses
import hashlib
import itertools
import time
from decimal import Decimal

from aliquot.client import UnavailableError
from tests.e2e.actions import reaches
from tests.faults.programs import PATIENCE_SECONDS
from tests.faults.promises import LASTING, Job, Lasting, assert_exactly_once
from tests.support.installation import GROUP
from tests.support.waiting import wait_until

FUNDS = 1000
SMALL = {"vram": "1GiB", "cores": 1, "cpu": "0.01", "memory": "16MiB"}

_MOST_LASTING = 3
_MOST_KEPT = 40
"""Of secrets, schedules and volumes each, to stay within a user's limits."""


class User:
    def __init__(self, client, random, programs, scratch):
        self.client, self._random, self._scratch = client, random, scratch
        self._names = (f"n{number}x" for number in itertools.count())
        self.jobs, self.arrays, self.lasting = {}, {}, {}
        self._secrets, self._files, self._schedules = {}, {}, []
        self.set_secret()
        self._desk = reaches(client, client.sessions.start(["sleep", "inf"], **SMALL), "running")
        (home,) = client.volumes.list()
        self._volumes = [home.id]
        self.home = programs.state_dir / "volumes" / home.id
        self.actions = {
            self.run_job: 6,
            self.run_array: 1,
            self.steer: 8,
            self.upload: 3,
            self.set_secret: 1,
            self.add_schedule: 1,
            self.add_volume: 1,
        }

    def run_job(self, seconds=None):
        job = self._a_job(seconds)
        session = self.client.sessions.run(job.command, secrets=[job.secret], **SMALL)
        self.jobs[session.id] = job
        return session

    def run_array(self):
        job = self._a_job()
        array = self.client.arrays.create(
            "0-1", job.command, parallel=1, secrets=[job.secret], **SMALL
        )
        for index in (0, 1):
            self.arrays[array.id, index] = dataclasses.replace(job, name=f"{job.name}{index}")

    def start_lasting(self):
        name, is_job = next(self._names), self._random.random() < 0.5
        start = self.client.sessions.run if is_job else self.client.sessions.start
        session = start(["sh", "-c", LASTING, "lasting", name], **SMALL)
        self.lasting[session.id] = Lasting(session.id, is_job, self.home / f"{name}.life")

    def steer(self):
        live = [it for it in self.lasting.values() if it.want != "terminated"]
        if len(live) < _MOST_LASTING:
            self.start_lasting()
            return
        sessions, chosen = self.client.sessions, self._random.choice(live)
        if not chosen.has_caught_up(sessions.get(chosen.id)):
            return
        if self._random.random() < 0.25:
            call, want = sessions.stop, "terminated"
        elif chosen.want == "running":
            call, want = sessions.pause, "paused"
        else:
            call, want = sessions.resume, "running"
        call(chosen.id)
        chosen.was_told(want)

    def upload(self):
        name, content = next(self._names), self._random.randbytes(self._random.randrange(2**20))
        self._scratch.write_bytes(content)

        def arrives():
            try:
                self.client.sessions.streams(self._desk).upload(self._scratch, name)
            except UnavailableError:  # the SDK leaves it to its caller to copy again
                there = self.home / name
                assert not there.exists() or there.read_bytes() == content, f"{there} is partial"
                time.sleep(0.3)
                return False
            return True

        wait_until(arrives, "an upload", PATIENCE_SECONDS)
        self._files[name] = hashlib.sha256(content).digest()

    def set_secret(self):
        if len(self._secrets) < _MOST_KEPT:
            name, value = next(self._names).upper(), self._random.randbytes(8).hex()
            self.client.secrets.set(name, value)
            self._secrets[name] = value

    def add_schedule(self):
        if len(self._schedules) < _MOST_KEPT:
            made = self.client.schedules.create(next(self._names), "0 0 29 2 *", ["true"], **SMALL)
            self._schedules.append(made.id)

    def add_volume(self):
        if len(self._volumes) < _MOST_KEPT:
            self._volumes.append(self.client.volumes.create(next(self._names), "1MiB").id)

    def is_steady(self):
        return all(
            lasting.has_caught_up(session) or lasting.is_put_off(session)
            for session in self.client.sessions.list()
            if (lasting := self.lasting.get(session.id))
        )

    def has_finished(self):
        waiting = [it for it in self.client.sessions.list() if it.id != self._desk.id]
        return not self.client.arrays.list() and all(
            it.id in self.lasting and self.lasting[it.id].has_caught_up(it) for it in waiting
        )

    def verify(self, *, finished):
        client = self.client
        sessions = client.sessions.list(terminated=True)
        own = {it.id: it for it in sessions if it.parent_id is None}
        assert_exactly_once("sessions", [self._desk.id, *self.jobs, *self.lasting], own.keys())
        assert (own[self._desk.id].state, own[self._desk.id].runs) == ("running", self._desk.runs)
        for id_, job in self.jobs.items():
            job.verify(self, own[id_])
        for id_, lasting in self.lasting.items():
            lasting.verify(own[id_])

        arrays = [it.id for it in client.arrays.list(ended=True)]
        assert_exactly_once("arrays", list({id_ for id_, _ in self.arrays}), arrays)
        made = [((it.parent_id, it.array_index), it) for it in sessions if it.parent_id]
        due = self.arrays if finished else dict(made)
        assert_exactly_once("jobs of arrays", list(due), [key for key, _ in made])
        for key, session in made:
            self.arrays[key].verify(self, session)
        self.verify_records()

    def verify_records(self):
        client = self.client
        assert_exactly_once("secrets", [*self._secrets], [it.name for it in client.secrets.list()])
        assert_exactly_once("schedules", self._schedules, [it.id for it in client.schedules.list()])
        assert_exactly_once("volumes", self._volumes, [it.id for it in client.volumes.list()])
        for name, digest in self._files.items():
            assert hashlib.sha256((self.home / name).read_bytes()).digest() == digest, name
        wait_until(lambda: not any(self.home.glob(".aliquot-copy-*")), "half a copy to be removed")

    def stop_all_and_verify_the_wallet(self):
        sessions = self.client.sessions
        for session in [sessions.stop(it) for it in sessions.list()]:
            reaches(self.client, session, "terminated")
        spent = sum(Decimal(it.cost) for it in sessions.list(terminated=True))
        wallet = self.client.credits.wallet()
        assert spent > 0
        assert (Decimal(wallet.available), Decimal(wallet.held)) == (FUNDS - spent, 0)

    def _a_job(self, seconds=None):
        random = self._random
        seconds = round(random.uniform(0, 2), 2) if seconds is None else seconds
        secret = random.choice(list(self._secrets.items()))
        return Job(next(self._names), seconds, random.choice((0, 0, 1, 3, 42)), *secret)


class Admin:
    """Moves credits to and from users who never spend any, so each wallet has one right sum."""

    def __init__(self, client, random):
        self.client, self._random = client, random
        self._others = [user.email for user in client.users.list()]
        self._balances = {}
        self.add_user()
        self.actions = {self.add_user: 1, self.move_credits: 6}

    def add_user(self):
        email = f"saver{len(self._balances)}@example.org"
        self.client.users.create(email, group=GROUP, credits=5)
        self._balances[email] = Decimal(5)

    def move_credits(self):
        email = self._random.choice(list(self._balances))
        amount = Decimal(self._random.randrange(1, 10**6)) / 10**6
        if amount < self._balances[email] and self._random.random() < 0.5:
            self.client.credits.reclaim(amount, email, through=True)
            amount = -amount
        else:
            self.client.credits.allocate(amount, email, through=True)
        self._balances[email] += amount

    def verify(self):
        stored = [user.email for user in self.client.users.list()]
        assert_exactly_once("users", [*self._others, *self._balances], stored)
        wallets = {it.owner: it for it in self.client.credits.wallets(level="user")}
        for email, balance in self._balances.items():
            assert Decimal(wallets[email].available) == balance, f"{wallets[email]}, not {balance}"
        check = self.client.check()
        assert check.ok, [result for result in check.checks if result.problems]
