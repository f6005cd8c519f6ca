"""What goes wrong in clusters, and how a run ends when it does."""

import asyncio
import json

import pytest

from aliquot.runtimes.interface import Member
from aliquot.runtimes.kubernetes import names
from aliquot.runtimes.kubernetes.api import Api
from aliquot.runtimes.kubernetes.manifests import Manifests
from aliquot.runtimes.kubernetes.mirror import Mirror
from aliquot.runtimes.kubernetes.settings import KubernetesSettings
from tests.kubernetes.pretending import (
    Wire,
    ago,
    container_status,
    kubelet_on_paper,
    node_without_a_kubelet,
    set_status,
)
from tests.support.kubernetes import (
    IMAGE,
    KubernetesHarness,
    cluster_folder,
    create,
    get,
    kubectl,
    shared_release,
)
from tests.support.runs import a_member, a_run
from tests.support.waiting import eventually

pytestmark = pytest.mark.kubernetes

POLITE = "trap 'echo bye; exit 0' TERM; echo ready; sleep 600 & wait"
NO_FINALIZERS = ("--type=merge", "-p", '{"metadata": {"finalizers": null}}')


def pods_of(harness, run):
    return get("pods", "-n", harness.release.tenant, "-l", f"aliquot.dev/run={run.id}")["items"]


async def several(harness, count, script=POLITE, **fields):
    return await asyncio.gather(*(harness.shell(script, **fields) for _ in range(count)))


async def test_a_run_whose_pod_or_resource_is_deleted_or_evicted_is_lost_for_good(harness):
    deleted, evicted, disowned = runs = await several(harness, 3)
    tenant = harness.release.tenant

    kubectl("delete", *harness.pod(deleted), "--wait=false")
    eviction = {
        "apiVersion": "policy/v1",
        "kind": "Eviction",
        "metadata": {"name": f"{evicted.id}-0"},
    }
    address = f"{names.path('pods', tenant, f'{evicted.id}-0')}/eviction"
    kubectl("create", "--raw", address, "-f", "-", stdin=json.dumps(eviction))
    kubectl("delete", "aliquotsession", disowned.id, "-n", tenant, "--wait=false")

    for run, word in zip(runs, ("pod was deleted", "evicted", "deleted from outside"), strict=True):
        report = await harness.ended(run)
        assert (report.cause, word in report.message, report.running_ms > 0) == ("lost", True, True)
        await harness.runtime.start(run)
    await harness.restart()
    assert [pods_of(harness, run) for run in runs] == [[], [], []]
    assert [(await harness.ended(run)).cause for run in runs] == ["lost"] * 3


async def test_a_pod_deleted_by_hand_keeps_its_card_and_its_log_until_it_is_gone(harness):
    script = "trap 'echo saving; until [ -e done ]; do sleep .1; done; exit' TERM"
    run = await harness.shell(f"{script}; echo ready; sleep 600 & wait", grace_ms=120_000)
    kubectl("delete", *harness.pod(run), "--wait=false")
    await harness.printed(run, "saving")
    assert (await harness.report(run)).state == "running"
    command = await harness.access.exec(Member(run.id), ["touch", "done"])
    await command.wait()
    await command.close()
    assert (await harness.ended(run)).cause == "lost"
    assert (pods_of(harness, run), await harness.log(run)) == ([], "ready\nsaving\n")


async def test_what_ends_or_is_deleted_while_no_operator_runs_is_known_afterwards(harness):
    deleted, erased = await several(harness, 2)
    finishing = await harness.shell("echo ready; until [ -e done ]; do sleep .1; done; exit 6")
    await harness.runtime.close()

    kubectl("delete", *harness.pod(deleted), "--wait=false")
    kubectl("patch", *harness.pod(erased), *NO_FINALIZERS)
    kubectl("delete", *harness.pod(erased), "--force")
    kubectl(
        "exec", *harness.pod(finishing)[1:], "--", "sh", "-c", "(sleep .5; touch done) >&- 2>&- &"
    )
    kubectl(
        "wait", *harness.pod(finishing), "--for=jsonpath={.status.phase}=Failed", "--timeout=90s"
    )
    await harness.restart()

    assert [(await harness.ended(run)).cause for run in (deleted, erased)] == ["lost", "lost"]
    report = await harness.ended(finishing)
    assert (report.cause, report.members[0].exit_code) == ("exited", 6)
    assert pods_of(harness, erased) == []


async def test_a_pod_erased_while_the_watch_is_down_is_noticed_with_no_restart():
    release = shared_release()
    async with Wire(release.kubeconfigs["operator"]) as wire:
        harness = KubernetesHarness(release)
        harness.kubeconfigs["operator"] = wire.kubeconfig
        async with harness:
            run = await harness.sleeper()
            wire.cut()
            kubectl("patch", *harness.pod(run), *NO_FINALIZERS)
            kubectl("delete", *harness.pod(run), "--force")
            assert (await harness.report(run)).state == "running"
            wire.is_cut = False
            assert (await harness.ended(run)).cause == "lost"


async def test_a_watch_from_a_version_that_has_expired_lists_again(caplog):
    namespace = shared_release().namespace
    api = await Api.connect(KubernetesSettings(config=cluster_folder() / "kubeconfig"))
    # The API server remembers nothing of a custom kind from before it was defined.
    mirror = Mirror(api, names.path("aliquotlogs", namespace), lambda item: True)
    await mirror.open()
    try:
        mirror._version, mirror.items = (
            "1",
            {(namespace, "long-gone"): True},
        )  # as after a long sleep
        await eventually(lambda: (namespace, "long-gone") not in mirror.items)
        metadata = {"name": "later", "namespace": namespace}
        create({"apiVersion": names.API_VERSION, "kind": "AliquotLog", "metadata": metadata})
        await eventually(lambda: (namespace, "later") in mirror.items)
        assert not caplog.records
    finally:
        await mirror.close()
        await api.close()


async def test_a_run_whose_operator_died_before_making_its_pod_goes_back_to_the_queue(harness):
    await harness.volume()  # which makes the namespace
    run = a_run("true", members=[harness.member()])
    resource = Manifests(run, harness.settings_of("operator").kubernetes, IMAGE).session()
    resource["metadata"]["namespace"] = harness.release.tenant
    create(resource)
    await harness.restart()
    await harness.runtime.start(run)
    report = await harness.ended(run)
    assert (report.cause, report.running_ms, pods_of(harness, run)) == ("refused", 0, [])


async def test_a_run_that_cannot_be_placed_is_refused_and_one_that_cannot_start_fails(harness):
    too_big = await harness.start("true", members=[harness.member(memory_mib=2**24)])
    no_node = await harness.start("true", members=[a_member(node="gone")])
    no_card = await harness.start("true", members=[harness.member(cards=["GPU-gone"])])
    cases = [
        (too_big, "refused", "Insufficient memory"),
        (no_node, "refused", "no longer has the node gone"),
        (no_card, "refused", "no longer has the cards"),
        (await harness.start("true", image="Not An Image"), "start_failed", "not a valid image"),
        (await harness.start("x", image="localhost/aliquot/pause:test"), "start_failed", "/bin/sh"),
        (await harness.start("true", workdir="nowhere"), "start_failed", "/home/user/nowhere"),
        (await harness.start(), "start_failed", "has no JupyterLab"),
    ]
    for run, cause, words in cases:
        report = await harness.ended(run)
        assert (report.cause, report.running_ms, words in report.message) == (cause, 0, True), (
            report
        )


async def test_a_silent_node_stops_the_clock_and_in_the_end_loses_its_run():
    async with KubernetesHarness(shared_release(), node_patience="10m") as harness:
        with node_without_a_kubelet() as node:
            await harness.sees_node(node)
            run = await harness.start("true", members=[a_member(node=node)])
            await eventually(lambda: any(p["spec"].get("nodeName") for p in pods_of(harness, run)))
            container = container_status({"running": {"startedAt": ago(1000)}})
            silence = {"type": "Ready", "status": "Unknown", "lastTransitionTime": ago(300)}
            set_status("node", node, conditions=[silence])

            async def is_not_ready():
                return (await harness.node_report(node)).fault

            await eventually(is_not_ready)
            set_status(*harness.pod(run), phase="Running", containerStatuses=[container])
            assert 690_000 < (await harness.running(run)).running_ms < 710_000

            set_status("node", node, conditions=[silence | {"lastTransitionTime": ago(601)}])
            report = await harness.ended(run)
            assert (report.cause, report.message) == ("lost", f"Its node {node} stopped answering.")
            assert 690_000 < report.running_ms < 710_000
            # Nobody knows that the pod has ended, so it is not forced, and still takes room.
            assert (await harness.node_report(node)).foreign_memory_mib == 512


async def test_a_launcher_that_dies_of_the_signal_leaves_its_child_time_to_save(harness):
    child = "trap 'sleep 1; echo saved; exit' TERM; echo ready; while :; do sleep .1; done"
    run = await harness.shell('sh -c "$CHILD"; echo never', env={"CHILD": child}, grace_ms=60_000)
    assert (await harness.stop(run)).cause == "stopped"
    assert (await harness.log(run)).endswith("saved\n")


async def test_the_oldest_saved_logs_go_when_there_are_too_many():
    async with KubernetesHarness(shared_release(), log_retention="1MiB") as harness:
        runs = [a_run() for _ in range(70)]
        for run in runs:
            await harness.runtime.stop(run.id)
        kept = kubectl("get", "aliquotlogs", "-n", harness.release.namespace, "-o", "name")
        assert (len(kept.split()), runs[0].id in kept, runs[-1].id in kept) == (64, False, True)


async def test_looking_at_runs_and_volumes_costs_no_call_however_many_there_are(monkeypatch):
    calls, request = [], Api.request

    def counted(api, method, path, *rest, **options):
        calls.append(path)
        return request(api, method, path, *rest, **options)

    with node_without_a_kubelet() as node:
        harness = KubernetesHarness(shared_release(), placement_deadline="5m")
        async with kubelet_on_paper(node), harness:
            await harness.sees_node(node)
            volume = await harness.volume()
            runs = [await harness.start("true", members=[a_member(node=node)]) for _ in range(30)]
            for run in runs:
                await harness.running(run)
            monkeypatch.setattr(Api, "request", counted)
            for _ in range(50):
                await asyncio.sleep(0.01)
                assert len(await harness.runtime.observe()) == 30
                await harness.runtime.inventory()
                await harness.runtime.sync_volume(volume)
            assert len(calls) < 10, calls  # a watch may be renewed, and the paper node beats
