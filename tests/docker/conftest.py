import pytest

from tests.support.podman import docker_harness


@pytest.fixture
async def docker(tmp_path):
    async with docker_harness(tmp_path / "state") as harness:
        yield harness
