import io
import itertools
import json
import sys
from types import SimpleNamespace

import pytest

from aliquot.cli.main import run
from tests.support.home import use_home
from tests.support.installation import TWO_CARDS, Installation

_numbers = itertools.count(1)


class Terminal:
    """Runs commands inside the test process, which is many times quicker than starting one."""

    def __init__(self, capture, monkeypatch):
        self._capture = capture
        self._monkeypatch = monkeypatch

    def become(self, client):
        self._monkeypatch.setenv("ALIQUOT_URL", client.url)
        self._monkeypatch.setenv("ALIQUOT_API_KEY", client.credentials.key)
        return self

    def __call__(self, line, *more, expect=0, stdin=""):
        """`line` is split at spaces; each of `more` is one argument."""
        self._monkeypatch.setattr(sys, "stdin", io.StringIO(stdin))
        self._capture.readouterr()
        code = run([*line.split(), *map(str, more)])
        out, err = self._capture.readouterr()
        assert expect in (None, code), f"aliquot {line} exited {code}:\n{out}{err}"
        return SimpleNamespace(out=out, err=err, code=code)

    def json(self, line, *more, **options):
        ours, dashes, theirs = line.partition(" -- ")
        return json.loads(self(f"{ours} --json{dashes}{theirs}", *more, **options).out)

    def refusal(self, line, *more, **options):
        said = self(line, *more, expect=1, **options)
        (sentence,) = said.err.splitlines()
        assert not said.out
        assert not sentence.startswith("Unexpected"), sentence
        return sentence

    def row(self, line, containing):
        """The one line of the output that has this text, with single spaces."""
        (found,) = [row for row in self(line).out.splitlines() if containing in row]
        return " ".join(found.split())


@pytest.fixture
def aliquot(capfd, monkeypatch, tmp_path):
    """The command line of someone who knows no server yet."""
    use_home(monkeypatch, tmp_path)
    return Terminal(capfd, monkeypatch)


@pytest.fixture(scope="session")
def platform(tmp_path_factory):
    """One installation for all these tests, so each makes its own objects and frees its cards."""
    with Installation(tmp_path_factory.mktemp("cli")) as installation:
        yield installation.start(*TWO_CARDS, "--trust-users")


@pytest.fixture
def unique():
    """Part of no other such name, nor of a random id, which never has a `u`."""
    return f"u{next(_numbers):03}"


@pytest.fixture
def admin(aliquot, platform):
    return aliquot.become(platform.admin)


@pytest.fixture
def member(platform, unique):
    """A new user's client. Their sessions are stopped after the test."""
    client = platform.add_user(f"{unique}@lab.test")
    email = client.me().email
    yield client
    sessions = platform.admin.sessions
    for session in [sessions.stop(one) for one in sessions.list(owner=email)]:
        while session.state != "terminated":
            session = sessions.wait(session, "terminated", timeout="60s")


@pytest.fixture
def user(aliquot, member):
    return aliquot.become(member)
