"""Cards as ResourceSlices. The scheduler that allocates claims is real; the driver is not."""

import contextlib
import json

import pytest

from tests.kubernetes.pretending import kubelet_on_paper, node_without_a_kubelet
from tests.support.kubernetes import IMAGE, create, get, kubectl, restricted_namespace
from tests.support.runs import a_member
from tests.support.waiting import eventually

pytestmark = pytest.mark.kubernetes

DRIVER = "gpu.nvidia.com"
VERSION = "resource.k8s.io/v1"


def a_device(node, index, **attributes):
    strings = {
        "type": "gpu",
        "uuid": f"GPU-{node}-{index}",
        "productName": "NVIDIA H100",
        "resource.kubernetes.io/pcieRoot": f"pci0000:{index // 2}0",
        **attributes,
    }
    return {
        "name": f"gpu-{index}",
        "attributes": {
            **{name: {"string": value} for name, value in strings.items()},
            "cudaDriverVersion": {"version": "12.8.0"},
        },
        "capacity": {"memory": {"value": "80Gi"}},
    }


def publish(node, devices, generation=1):
    pool = {"name": node, "generation": generation, "resourceSliceCount": 1}
    spec = {"driver": DRIVER, "nodeName": node, "pool": pool, "devices": devices}
    metadata = {"name": f"{node}-{generation}"}
    create({"apiVersion": VERSION, "kind": "ResourceSlice", "metadata": metadata, "spec": spec})


@contextlib.asynccontextmanager
async def node_with_a_driver(harness):
    whole_cards = f"device.driver == '{DRIVER}' && device.attributes['{DRIVER}'].type == 'gpu'"
    device_class = {
        "apiVersion": VERSION,
        "kind": "DeviceClass",
        "metadata": {"name": DRIVER},
        "spec": {"selectors": [{"cel": {"expression": whole_cards}}]},
    }
    kubectl("apply", "--server-side", "-f", "-", stdin=json.dumps(device_class))
    with node_without_a_kubelet() as node:
        part = a_device(node, 9, type="mig", parentUUID=f"GPU-{node}-1")
        publish(node, [*(a_device(node, index) for index in range(4)), part])
        await cards_become(harness, node, lambda cards: len(cards) == 4)
        async with kubelet_on_paper(node):
            yield node


async def cards_become(harness, node, holds):
    async def there():
        report = await harness.node_report(node)
        return report if report and holds(report.cards) else None

    return await eventually(there, "the node's cards to change")


def whole(node, *indexes):
    return a_member(node=node, cards=[f"GPU-{node}-{index}" for index in indexes], exclusive=True)


def allocated(namespace, name):
    results = get("resourceclaim", name, "-n", namespace)["status"]["allocation"]["devices"]
    return sorted(result["device"] for result in results["results"])


def taken(cards):
    return [card.index for card in cards if card.foreign_slices]


async def test_published_cards_are_offered_and_the_chosen_ones_are_claimed(harness):
    async with node_with_a_driver(harness) as node:
        report = await harness.node_report(node)
        assert report.cuda == 12080
        assert [card.numa for card in report.cards] == [0, 0, 1, 1]
        assert {(c.model, c.vram_mib, c.max_slices) for c in report.cards} == {
            ("NVIDIA H100", 80 * 1024 - 512, 1)
        }

        # Left to itself, the scheduler would take the first two.
        run = await harness.start("train", members=[whole(node, 3, 2)])
        await harness.running(run)
        assert allocated(harness.release.tenant, f"{run.id}-0") == ["gpu-2", "gpu-3"]
        assert (
            "nvidia.com/gpu"
            not in get(*harness.pod(run))["spec"]["containers"][0]["resources"]["limits"]
        )
        assert taken((await harness.node_report(node)).cards) == []

        await harness.stop(run)
        await harness.runtime.forget(run.id)
        again = await harness.start("train", members=[whole(node, 3)])
        await harness.running(again)
        assert allocated(harness.release.tenant, f"{again.id}-0") == ["gpu-3"]
        await harness.stop(again)

        publish(node, [a_device(node, 0)], generation=2)
        await cards_become(harness, node, lambda cards: len(cards) == 1)


async def test_a_card_that_another_has_claimed_is_taken_and_a_run_for_it_is_refused(harness):
    namespace = restricted_namespace()
    async with node_with_a_driver(harness) as node:
        that_card = f"device.attributes['{DRIVER}'].uuid == 'GPU-{node}-2'"
        exactly = {"deviceClassName": DRIVER, "selectors": [{"cel": {"expression": that_card}}]}
        metadata = {"name": "theirs", "namespace": namespace}
        confined = {
            "runAsNonRoot": True,
            "allowPrivilegeEscalation": False,
            "capabilities": {"drop": ["ALL"]},
            "seccompProfile": {"type": "RuntimeDefault"},
        }
        claim = {"devices": {"requests": [{"name": "card", "exactly": exactly}]}}
        pod = {
            "containers": [{"name": "session", "image": IMAGE, "securityContext": confined}],
            "resourceClaims": [{"name": "card", "resourceClaimName": "theirs"}],
        }
        create(
            {"apiVersion": VERSION, "kind": "ResourceClaim", "metadata": metadata, "spec": claim},
            {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": pod},
        )
        await cards_become(harness, node, lambda cards: taken(cards) == [2])

        report = await harness.ended(await harness.start("train", members=[whole(node, 2)]))
        assert report.cause == "refused"
        assert "cannot allocate all claims" in report.message

        kubectl("delete", "pod", "theirs", "-n", namespace, "--force")
        await cards_become(harness, node, lambda cards: taken(cards) == [])
