"""The cluster chart against a real API server, and what its service accounts may do."""

import json
import shlex
import subprocess
import sys

import pytest

from aliquot import __version__
from aliquot.gateway.settings import GatewaySettings
from aliquot.operator.settings import OperatorSettings
from tests.support.kubernetes import (
    CHARTS,
    IMAGE,
    REQUIRED,
    Release,
    get,
    kubectl,
    restricted_namespace,
    tool,
)
from tests.support.waiting import wait_until

needs_a_cluster = pytest.mark.kubernetes
CLUSTER_CHART = CHARTS / "aliquot-cluster"
NOWHERE = "nodeSelector.none=such"
"""The pods are admitted and then left unplaced, since their image is not here."""


def test_the_cluster_chart_has_the_programs_version():
    assert f'appVersion: "{__version__}"' in (CLUSTER_CHART / "Chart.yaml").read_text()


def test_other_runtimes_do_not_pay_for_importing_the_kubernetes_client():
    programs = "import sys, aliquot.operator.main, aliquot.gateway.main, aliquot.local.up"
    check = f"{programs}; sys.exit('kubernetes_asyncio' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def admitted_pods(namespace, count):
    def all_made():
        pods = get("pods", "-n", namespace)["items"]
        return pods if len(pods) >= count else None

    return wait_until(all_made, "the chart's pods")


@needs_a_cluster
def test_the_cluster_chart_is_admitted_under_the_restricted_level_with_all_its_options():
    namespace = restricted_namespace()
    values = (
        *(f"operator.{NOWHERE}", f"gateway.{NOWHERE}", "image.pullSecrets={login}"),
        *("server.caCert=PEM", "server.clientCertSecret=client", "gateway.caCert=PEM"),
        *("gateway.tlsSecret=tls", "gateway.ingress.enabled=true", "gateway.ingress.tlsSecret=tls"),
    )
    flags = [f"--set={value}" for value in values]
    tool("helm", "install", "aliquot", CLUSTER_CHART, "-n", namespace, *REQUIRED, *flags)

    for pod in admitted_pods(namespace, 3):
        (container,) = pod["spec"]["containers"]
        folders = tuple(mount["mountPath"] for mount in container["volumeMounts"])
        files = [v["value"] for v in container["env"] if v.get("value", "").startswith("/")]
        assert len(files) >= 4
        assert all(file.startswith(folders) for file in files)
    ingress = get("ingress", "aliquot-gateway", "-n", namespace)["spec"]
    assert ingress["tls"][0]["hosts"] == ["gpu.example.org", "*.gpu.example.org"]
    tool("helm", "uninstall", "aliquot", "-n", namespace)


@needs_a_cluster
def test_the_charts_values_become_the_programs_settings(monkeypatch):
    release = Release(
        None,
        *("sessions.allowedNetworks={10.1.0.0/16,10.2.0.7}", "cards.useHami=false"),
        *("storage.sharedClasses={nfs}", "gateway.sessionPorts=9000-9002", "joinToken=123"),
    )
    for program in ("operator", "gateway"):
        for name, value in release.environment(program).items():
            monkeypatch.setenv(name, value)
    operator, gateway = OperatorSettings(), GatewaySettings()

    assert list(map(str, operator.allowed_networks)) == ["10.1.0.0/16", "10.2.0.7/32"]
    assert (operator.join_token, operator.kubernetes.use_hami) == ("123", False)
    assert operator.kubernetes.shared_storage_classes == ["nfs"]
    assert (gateway.address.session_ports, gateway.address.ssh_port) == ((9000, 9002), 2222)
    service = get("service", "aliquot-gateway", "-n", release.namespace)["spec"]
    assert [port["port"] for port in service["ports"]] == [443, 2222, 9000, 9001, 9002]


@needs_a_cluster
@pytest.mark.parametrize(
    ("value", "words"),
    [
        ("gateway.url=", "Set gateway.url"),
        ("server.url=", "Set server.url"),
        ("gateway.url=x", "such as"),
        ("gateway.url=https://GATEWAY.EXAMPLE.ORG", "Replace GATEWAY.EXAMPLE.ORG"),
    ],
)
def test_a_missing_or_wrong_value_is_named(value, words):
    assert words in tool(
        "helm", "template", CLUSTER_CHART, *REQUIRED, f"--set={value}", succeeds=False
    )


@needs_a_cluster
async def test_neither_program_has_rights_beyond_its_work(harness):
    await harness.volume()
    release = harness.release

    def refusal(program, command, stdin=None):
        config = f"--kubeconfig={release.kubeconfigs[program]}"
        return kubectl(config, *shlex.split(command), stdin=stdin, succeeds=False)

    own, tenant, role = release.namespace, release.tenant, f"{release.namespace}-operator-sessions"
    for program, command in [
        ("operator", f"get secrets -n {tenant}"),
        ("operator", f"get secret aliquot-join-token -n {own}"),
        ("operator", f"run p --image={IMAGE} -n default"),
        ("operator", f"create rolebinding b --clusterrole=admin --user=u -n {tenant}"),
        ("gateway", f"get secret aliquot-operator-keys -n {own}"),
        ("gateway", f"run p --image={IMAGE} -n {tenant}"),
        ("gateway", "get --raw /api/v1/namespaces/default/pods/p/exec"),
        ("gateway", "get --raw /api/v1/namespaces/default/pods/p/log"),
    ]:
        assert "forbidden" in refusal(program, command).lower(), command
    elsewhere = f"create rolebinding b --clusterrole={role} --user=u -n default"
    assert "only what belongs to its organizations" in refusal("operator", elsewhere)
    assert "must enforce the restricted" in refusal("operator", f"create namespace {own}-org-x")
    spec = {"capacity": {"storage": "1Gi"}, "accessModes": ["ReadWriteOnce"]}
    folder = {"metadata": {"name": f"{tenant}-x"}, "spec": spec | {"hostPath": {"path": "/none"}}}
    raw = "create --raw /api/v1/persistentvolumes -f -"
    assert "only NFS" in refusal("operator", raw, json.dumps(folder))
