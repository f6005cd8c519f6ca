"""The cluster that tests/cluster/kubernetes.sh starts. Tests never talk to any other.

Mark a test `kubernetes`, and run `tests/cluster/kubernetes.sh .venv/bin/pytest -m kubernetes`.
"""

import base64
import functools
import json
import os
import secrets
import shlex
import subprocess
from pathlib import Path

import pytest

from aliquot.runtimes.kubernetes.settings import KubernetesSettings
from aliquot.runtimes.opening import open_access, open_runtime
from aliquot.runtimes.settings import RuntimeSettings
from tests.support.runtimes import Harness
from tests.support.waiting import eventually

CHARTS = Path(__file__).parents[2] / "deploy/charts"
IMAGE = "localhost/aliquot/python:test"
NODE = "aliquot-node"
REQUIRED = ("--set=server.url=http://127.0.0.1:1", "--set=gateway.url=https://gpu.example.org")
ORGANIZATION = "org-000000000000"


def cluster_folder():
    """Skips the test unless KUBECONFIG is the script's."""
    folder = Path(os.environ.get("K8S_STATE", "/"))
    if os.environ.get("K8S_MODE") != "node" or os.environ["KUBECONFIG"] != f"{folder}/kubeconfig":
        reason = os.environ.get("K8S_MISSING", "run it through tests/cluster/kubernetes.sh")
        pytest.skip(f"It needs a Kubernetes of its own: {reason}.")
    return folder


def tool(*command, stdin=None, succeeds=True):
    """Runs kubectl or helm as the cluster's admin. Returns its output, or else its errors."""
    cluster_folder()
    done = subprocess.run(
        list(map(str, command)), input=stdin, capture_output=True, text=True, timeout=120
    )
    assert (done.returncode == 0) == succeeds, f"{command}:\n{done.stdout}{done.stderr}"
    return done.stdout if succeeds else done.stderr


kubectl = functools.partial(tool, "kubectl")


def get(*what):
    return json.loads(kubectl("get", *what, "-o", "json"))


def create(*objects):
    kubectl("create", "-f", "-", stdin="\n".join(map(json.dumps, objects)))


def restricted_namespace():
    name = f"t{secrets.token_hex(4)}"
    labels = {f"pod-security.kubernetes.io/{mode}": "restricted" for mode in ("enforce", "warn")}
    create({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name, "labels": labels}})
    return name


class Release:
    """The cluster chart in a namespace of its own, with no pods: tests run its programs."""

    def __init__(self, command=None, *values):
        """`command` is one that `cluster add` has printed."""
        self.namespace = restricted_namespace()
        self.tenant = f"{self.namespace}-{ORGANIZATION}"
        self.folder = cluster_folder() / self.namespace
        self.folder.mkdir()
        chart = CHARTS / "aliquot-cluster"
        plain = f"helm install aliquot {shlex.quote(str(chart))} {shlex.join(REQUIRED)}"
        self.install(command or plain, "operator.replicas=0", "gateway.replicas=0", *values)
        self.kubeconfigs = {name: self._kubeconfig(name) for name in ("operator", "gateway")}

    def install(self, command, *values):
        flags = [f"--namespace={self.namespace}", *(f"--set={value}" for value in values)]
        tool(*shlex.split(command), *flags)

    def _kubeconfig(self, program):
        token = kubectl("create", "token", f"aliquot-{program}", "-n", self.namespace).strip()
        config = json.loads(kubectl("config", "view", "--raw", "-o", "json"))
        config["users"][0]["user"] = {"token": token}
        (file := self.folder / f"{program}.kubeconfig").write_text(json.dumps(config))
        return file

    def environment(self, program):
        """What the chart gives the program's container."""
        pod = get("deployment", f"aliquot-{program}", "-n", self.namespace)["spec"]["template"]
        found = {}
        for variable in pod["spec"]["containers"][0]["env"]:
            if source := variable.get("valueFrom", {}).get("secretKeyRef"):
                secret = get("secret", source["name"], "-n", self.namespace)
                variable["value"] = base64.b64decode(secret["data"][source["key"]]).decode()
            found[variable["name"]] = variable["value"]
        return found


@functools.cache
def shared_release():
    """One for each test process."""
    return Release()


class KubernetesHarness(Harness):
    """Each side has only the rights of its own service account."""

    def __init__(self, release, log_retention="1GiB", **kubernetes):
        self.release = release
        self.kubeconfigs = dict(release.kubeconfigs)
        self.log_retention = log_retention
        # Runs book little, so that many fit the one node, and may use more.
        self.options = {
            "cpu_burst": 40,
            "placement_deadline": "5s",
            "scrape_interval": "1s",
            **kubernetes,
        }

    def settings_of(self, program):
        options = {"config": self.kubeconfigs[program], **self.options}
        return RuntimeSettings(
            state_dir=self.release.folder,
            runtime="kubernetes",
            default_image=IMAGE,
            log_retention=self.log_retention,
            kubernetes=KubernetesSettings(namespace=self.release.namespace, **options),
        )

    async def _open(self):
        self.runtime = await open_runtime(self.settings_of("operator"))
        self.access = await open_access(self.settings_of("gateway"))
        self.node = await self.node_report(NODE)

    async def __aexit__(self, *_):
        try:
            for report in await self.runtime.observe():
                await self.runtime.stop(report.id)
            for report in await self.runtime.observe():
                await self.ended(report)
                await self.runtime.forget(report.id)
        finally:
            await self.close()

    async def node_report(self, name):
        nodes = (await self.runtime.inventory()).nodes
        return next((node for node in nodes if node.name == name), None)

    async def sees_node(self, name):
        return await eventually(lambda: self.node_report(name), f"the node {name}")

    def member(self, **fields):
        return super().member(**{"cpu_milli": 25, "memory_mib": 128, **fields})

    async def volume(self, **fields):
        return await super().volume(**{"storage_class": "standard", **fields})

    def pod(self, run, rank=0):
        """kubectl's arguments for it."""
        return "pod", f"{run.id}-{rank}", "-n", self.release.tenant
