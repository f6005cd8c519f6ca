import pytest

from tests.gateway.rig import Rig


@pytest.fixture(scope="session")
def rig(tmp_path_factory):
    with Rig(tmp_path_factory.mktemp("gateway")) as rig:
        yield rig.start_gateway(ssh_port=rig.ssh_port)


@pytest.fixture
def own_rig(tmp_path):
    """For a test that starts and stops the gateway itself."""
    with Rig(tmp_path) as rig:
        yield rig


@pytest.fixture(scope="session")
def app(rig):
    return rig.start_app(env={"NAME": "shared"})


@pytest.fixture
def browser(rig, app):
    return rig.browser(app)


@pytest.fixture(scope="session")
def sleeper(rig):
    return rig.start("sleep", "3600")
