import pytest

from tests.support.kubernetes import KubernetesHarness, shared_release


@pytest.fixture
async def harness():
    async with KubernetesHarness(shared_release()) as made:
        yield made
