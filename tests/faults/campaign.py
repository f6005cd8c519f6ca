"""Kills under load, with everything verified after each."""

import contextlib
import time
from collections import Counter
from random import Random

from aliquot.client import Client, UnavailableError
from tests.e2e.actions import log_of
from tests.faults.load import Calls, working
from tests.faults.people import FUNDS, Admin, User
from tests.faults.programs import PATIENCE_SECONDS, Programs
from tests.support.installation import GROUP
from tests.support.postgres import own_postgres

PROGRAMS = ("server", "operator", "gateway")
SHUTDOWNS = {"postgresql-fast": "fast", "postgresql-immediate": "immediate"}

_USERS = 3
_LONGEST_START_SECONDS = 3


class Campaign:
    def __init__(self, folder, seed, database="sqlite"):
        self._folder, self._database, self._random = folder, database, Random(seed)
        self._stack = contextlib.ExitStack()
        self.calls = Calls()
        self.kills = Counter()

    def __enter__(self):
        with contextlib.ExitStack() as stack:
            url = None
            if self._database == "postgresql":
                self._postgres = stack.enter_context(own_postgres())
                url = self._postgres.create()
            self.programs = stack.enter_context(Programs(self._folder, url))
            stack.enter_context(self.calls)
            self.programs.revive()
            self.programs.wait_until_ready()
            self._add_people()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def choose(self):
        """Whom to kill at once, and whom to kill again while they start."""
        random = self._random
        victims = random.sample(PROGRAMS, random.choice((1, 1, 1, 2, 3)))
        again = [random.choice(victims)] if random.random() < 0.25 else []
        if random.random() < 0.1:
            victims.append("supervisor")
        if self._database == "postgresql" and random.random() < 0.3:
            victims.append(random.choice(list(SHUTDOWNS)))
        return victims, again

    def kill(self, victims, again=()):
        random, programs = self._random, self.programs
        doomed = self._a_running_session() if "supervisor" in victims else None
        with working([*self.users, self.admin], random):
            time.sleep(random.uniform(0.2, 0.8))
            # A moment chosen blindly would seldom fall between a commit and its answer.
            self.calls.write_began.clear()
            self.calls.write_began.wait(2)
            time.sleep(random.expovariate(1 / 0.02))
            self.kills.update(programs.kill(victims))
            if doomed:
                programs.kill_supervisor(doomed)
                self.kills["supervisor"] += 1
            for name in SHUTDOWNS.keys() & victims:
                self._postgres.shut_down(SHUTDOWNS[name])
                self.kills[name] += 1
                time.sleep(random.uniform(0.5, 1.5))
                self._postgres.start()
            programs.revive()
            if again:
                time.sleep(random.uniform(0, _LONGEST_START_SECONDS))
                self.kills.update(f"{name} again" for name in programs.kill(again))
                programs.revive()
            time.sleep(random.uniform(0, 0.5))
        self.verify()

    def verify(self, *, finished=False):
        programs, first = self.programs, self.users[0]
        programs.wait_until_ready()
        probe = first.run_job(seconds=0)

        def has_a_log():
            with contextlib.suppress(UnavailableError):
                ended = first.client.sessions.wait(probe, "terminated", timeout="3m")
                return log_of(first.client, ended)
            time.sleep(0.1)
            return None

        programs.wait_for(has_a_log, "a job to pass through all three programs")
        for user in self.users:
            programs.wait_for(user.is_steady, "sessions to do as they were told")
            user.verify(finished=finished)
        self.admin.verify()
        assert not self.calls.failures
        assert "Traceback" not in programs.output, programs.output.partition("Traceback")[2][:5000]

    def finish(self):
        for user in self.users:
            self.programs.wait_for(user.has_finished, "every job to end")
        self.verify(finished=True)
        for user in self.users:
            user.stop_all_and_verify_the_wallet()
        self.admin.verify()

    def _a_running_session(self):
        """Its run's id. It is taken for lost from now on, so that its owner leaves it alone."""
        user = self._random.choice(self.users)
        user.start_lasting()
        *_, lasting = user.lasting.values()
        self.programs.wait_for(
            lambda: lasting.has_caught_up(user.client.sessions.get(lasting.id)), "a start"
        )
        lasting.lost_its_supervisor()
        return lasting.noted[-1][1]

    def _add_people(self):
        def client(key):
            url = self.programs.url
            return Client(url, key, retry_seconds=PATIENCE_SECONDS, transport=self.calls)

        admin = client(self.programs.admin_key)
        admin.offerings.update("A100", rate="360")
        self.users = []
        for number in range(_USERS):
            email = f"user{number}@example.org"
            admin.users.create(email, group=GROUP, credits=FUNDS)
            key, random = admin.keys.create(user=email).key, Random(self._random.random())
            scratch = self._folder / f"upload-{number}"
            self.users.append(User(client(key), random, self.programs, scratch))
        self.admin = Admin(admin, Random(self._random.random()))
