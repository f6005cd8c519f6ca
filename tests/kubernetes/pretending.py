"""What a one-node cluster cannot have for real: more nodes, and a network that fails."""

import asyncio
import contextlib
import json
import secrets
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

from aliquot.runtimes.kubernetes import names
from aliquot.runtimes.kubernetes.api import Api
from aliquot.runtimes.kubernetes.mirror import Mirror
from aliquot.runtimes.kubernetes.settings import KubernetesSettings
from tests.support.kubernetes import IMAGE, cluster_folder, create, kubectl


@contextlib.contextmanager
def node_without_a_kubelet(**annotations):
    """The scheduler places pods on it, and a test writes their status."""
    name = f"paper-{secrets.token_hex(3)}"
    room = {"cpu": "1000", "memory": "4000Gi", "pods": "2000", "nvidia.com/gpu": "10"}
    status = {"capacity": room, "conditions": [{"type": "Ready", "status": "True"}]}
    metadata = {"name": name, "annotations": annotations, "labels": {"paper": name}}
    create({"apiVersion": "v1", "kind": "Node", "metadata": metadata, "status": status})
    try:
        kubectl("patch", "node", name, "-p", '{"spec": {"taints": null}}')
        yield name
    finally:
        kubectl("delete", "node", name)


def set_status(*what, **status):
    kubectl("patch", *what, "--subresource=status", "-p", json.dumps({"status": status}))


class Wire:
    """Carries connections to the API server, until it is cut."""

    def __init__(self, kubeconfig):
        self._config = json.loads(kubeconfig.read_text())
        self._target = urlsplit(self._config["clusters"][0]["cluster"]["server"])
        self.kubeconfig = kubeconfig.with_name(f"{secrets.token_hex(3)}.kubeconfig")
        self.is_cut = False
        self._writers = []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._carry, "127.0.0.1", 0)
        port = self._server.sockets[0].getsockname()[1]
        self._config["clusters"][0]["cluster"]["server"] = f"https://127.0.0.1:{port}"
        self.kubeconfig.write_text(json.dumps(self._config))
        return self

    async def __aexit__(self, *_):
        self.cut()
        self._server.close()

    def cut(self):
        self.is_cut = True
        for writer in self._writers:
            writer.transport.abort()

    async def _carry(self, reader, writer):
        async def copy(source, sink):
            with contextlib.suppress(OSError):
                while data := await source.read(2**16):
                    sink.write(data)
            sink.close()

        if self.is_cut:
            writer.close()
            return
        far = await asyncio.open_connection(self._target.hostname, self._target.port)
        self._writers += [writer, far[1]]
        await asyncio.gather(copy(reader, far[1]), copy(far[0], writer))


@contextlib.asynccontextmanager
async def kubelet_on_paper(node):
    """Says that each pod on the node runs, and that it has ended once it is told to stop."""
    api = await Api.connect(KubernetesSettings(config=cluster_folder() / "kubeconfig"))
    work = asyncio.Queue()

    def needs(pod):
        must_end = "activeDeadlineSeconds" in pod["spec"] or "deletionTimestamp" in pod["metadata"]
        phase = "Failed" if must_end else "Running"
        return None if pod["status"]["phase"] in (phase, "Failed") else phase

    async def answer():
        while True:
            key, phase = await work.get()
            state = {"running": {"startedAt": ago(0)}}
            if phase == "Failed":
                times = {"startedAt": ago(0), "finishedAt": ago(0)}
                state = {"terminated": {"exitCode": 143, "message": "signalled\n", **times}}
            status = {"phase": phase, "containerStatuses": [container_status(state)]}
            await api.patch(f"{names.path('pods', *key)}/status", {"status": status})

    async def beat():
        while True:
            ready = {"type": "Ready", "status": "True", "lastHeartbeatTime": ago(0)}
            address = f"{names.path('nodes', name=node)}/status"
            await api.patch(address, {"status": {"conditions": [ready]}})
            await asyncio.sleep(10)

    pods = Mirror(
        api,
        names.path("pods"),
        needs,
        lambda key, _, phase: phase and work.put_nowait((key, phase)),
        fieldSelector=f"spec.nodeName={node}",
    )
    await pods.open()
    tasks = [asyncio.create_task(each()) for each in (beat, *[answer] * 8)]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await pods.close()
        await api.close()


def container_status(state):
    fixed = {"name": "session", "image": IMAGE, "imageID": "", "restartCount": 0}
    return {**fixed, "ready": "running" in state, "state": state}


def ago(seconds):
    return (datetime.now(UTC) - timedelta(seconds=seconds)).strftime("%Y-%m-%dT%H:%M:%SZ")
