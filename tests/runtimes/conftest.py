import pytest

from tests.support.kubernetes import KubernetesHarness, shared_release
from tests.support.podman import docker_harness
from tests.support.runtimes import process_harness


@pytest.fixture
async def docker(tmp_path):
    async with docker_harness(tmp_path / "state") as harness:
        yield harness


@pytest.fixture
async def kubernetes():
    async with KubernetesHarness(shared_release()) as harness:
        yield harness


@pytest.fixture
async def process(tmp_path):
    # The space and the length are there to trip up scripts and Unix sockets.
    async with process_harness(tmp_path / f"state {'long' * 25}") as harness:
        yield harness


@pytest.fixture(
    params=[
        "process",
        pytest.param("docker", marks=pytest.mark.podman),
        pytest.param("kubernetes", marks=pytest.mark.kubernetes),
    ]
)
def harness(request):
    """Each runtime in turn. Tests that take it may count on `sh` and `python3` only."""
    return request.getfixturevalue(request.param)
