import itertools

import pytest

from tests.ssh.laptop import Laptop
from tests.support.installation import TWO_CARDS, Installation

_numbers = itertools.count()


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    with Installation(tmp_path_factory.mktemp("lab")) as installation:
        yield installation.start(*TWO_CARDS, "--trust-users")
        assert "Traceback" not in installation.output, installation.output


@pytest.fixture(scope="session")
def new_user(lab):
    def add(**fields):
        return lab.add_user(f"user-{next(_numbers)}@example.org", **fields)

    return add


@pytest.fixture(scope="session")
def start():
    def start(client, name=None, command=("sleep", "3600"), **options):
        session = client.sessions.start(
            command, name=name, gpus=0, cpu=0.01, memory="64MiB", **options
        )
        session = client.sessions.wait(session, timeout="60s")
        assert session.state == "running", session.message
        return session

    return start


@pytest.fixture(scope="session")
def ada(new_user):
    return new_user()


@pytest.fixture(scope="session")
def laptop(lab, ada):
    return Laptop(lab.shell_of(ada))


@pytest.fixture(scope="session")
def host(ada, laptop, start):
    """Started after `ssh-config`, which must cover it all the same."""
    return f"{start(ada, 'Train_1.b').name}.aliquot"
