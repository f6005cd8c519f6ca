"""How fast kube-apiserver and kube-scheduler create and bind pods, with no rate limit."""

import asyncio
import contextlib
import json
import os
import re
import ssl
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

import aiohttp

from benchmarks.fleet.clients import call, share_out
from benchmarks.fleet.trace import Node, Task

SCRIPTS = Path(__file__).parents[2] / "tests" / "cluster"
PODS = "/api/v1/namespaces/default/pods"

# Kubernetes has no slices, so a node's cards are one sum of thousandths: an easier problem.
CARD_MILLI = "aliquot.dev/card-milli"


@contextlib.contextmanager
def control_plane(state: Path) -> Iterator[tuple[str, ssl.SSLContext]]:
    env = {
        **os.environ,
        "K8S_STATE": str(state),
        "K8S_SCHEDULER_FLAGS": "--kube-api-qps=100000 --kube-api-burst=100000",
        # The other controllers would spend the two cores on nodes that have no kubelet.
        "K8S_CONTROLLER_FLAGS": "--controllers=serviceaccount,root-ca-cert-publisher",
    }
    subprocess.run([SCRIPTS / "up.sh", "control-plane"], env=env, check=True)
    try:
        tls = ssl.create_default_context(cafile=state / "pki/ca.crt")
        tls.load_cert_chain(state / "pki/admin.crt", state / "pki/admin.key")
        yield re.search(r"server: (\S+)", (state / "kubeconfig").read_text())[1], tls
    finally:
        subprocess.run([SCRIPTS / "down.sh"], env=env, check=True)


def node_object(node: Node) -> dict:
    room = {
        "cpu": f"{node.cpu_milli}m",
        "memory": f"{node.memory_mib}Mi",
        "pods": "1000",
        CARD_MILLI: str(node.cards * 1000),
    }
    return {"metadata": {"name": node.name}, "status": {"capacity": room, "allocatable": room}}


def pod_object(task: Task) -> dict:
    limits = {
        "cpu": f"{task.cpu_milli}m",
        "memory": f"{task.memory_mib}Mi",
        CARD_MILLI: str(task.cards * task.card_milli),
    }
    container = {"name": "main", "image": "none", "resources": {"limits": limits}}
    return {
        "metadata": {"generateName": "task-"},
        "spec": {"containers": [container], "tolerations": [{"operator": "Exists"}]},
    }


async def bind_rate(
    url: str, tls: ssl.SSLContext, nodes: list[Node], tasks: list[Task]
) -> tuple[float, int]:
    """Pods a second up to the last binding, and how many were bound."""
    connector = aiohttp.TCPConnector(ssl=tls)
    async with aiohttp.ClientSession(url, connector=connector, read_bufsize=2**20) as http:
        await share_out(
            nodes, lambda _, n: call(http, "POST", "/api/v1/nodes", json=node_object(n))
        )
        await asyncio.sleep(2)  # the scheduler is still taking the nodes in
        bound: dict[str, float] = {}

        query = {"watch": "1", "fieldSelector": "spec.nodeName!="}
        query["resourceVersion"] = (await call(http, "GET", PODS))["metadata"]["resourceVersion"]

        async def watch() -> None:
            # Spreading can leave no room for the largest pods. They are not waited for long.
            with contextlib.suppress(TimeoutError):
                while len(bound) < len(tasks):  # the API server ends a watch when it likes
                    async with http.get(PODS, params=query) as events:
                        while line := await asyncio.wait_for(events.content.readline(), 10):
                            pod = json.loads(line)["object"]["metadata"]
                            query["resourceVersion"] = pod["resourceVersion"]
                            bound.setdefault(pod["name"], time.perf_counter())
                            if len(bound) == len(tasks):
                                return

        began = time.perf_counter()
        await asyncio.gather(
            watch(),
            share_out(tasks, lambda _, task: call(http, "POST", PODS, json=pod_object(task))),
        )
    return len(bound) / (max(bound.values()) - began), len(bound)
