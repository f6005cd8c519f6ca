"""The server's chart against a real API server, and the server started as the chart starts it."""

import base64
import json
import ssl
import subprocess
from datetime import UTC, datetime

import httpx2
import pytest

from aliquot import __version__
from aliquot.client import Client
from aliquot.local.certificates import Authority
from tests.support.installation import ALIQUOT, Shell, free_port
from tests.support.kubernetes import CHARTS, get, kubectl, restricted_namespace, tool
from tests.support.waiting import wait_until

CHART = CHARTS / "aliquot-server"
REQUIRED = ("--set=publicUrl=https://gpu.example.org", "--set=database.url=postgresql://db/aliquot")


def install(namespace, *values):
    tool("helm", "upgrade", "--install", "aliquot", CHART, "-n", namespace, *REQUIRED, *values)
    return get("deployment", "aliquot-server", "-n", namespace)["spec"]["template"]["spec"]


def test_its_version_is_the_products():
    assert f'appVersion: "{__version__}"' in (CHART / "Chart.yaml").read_text()


@pytest.mark.kubernetes
def test_it_lints_and_says_what_is_missing():
    tool("helm", "lint", "--strict", CHART, *REQUIRED)
    for values, words in (
        (REQUIRED[1:], "Set publicUrl"),
        (REQUIRED[:1], "Set database.url"),
        ((*REQUIRED, "--set=publicUrl=gpu.example.org"), "must be an address"),
        ((*REQUIRED, "--set=tls.clientCaCert=PEM"), "needs tls.secret"),
    ):
        template = ("helm", "template", CHART, "--kube-version=1.34.0")
        assert words in tool(*template, *values, succeeds=False)


@pytest.mark.kubernetes
def test_its_pods_are_restricted_and_an_upgrade_keeps_its_keys():
    namespace = restricted_namespace()
    install(namespace, "--set=replicas=0")
    keys = get("secret", "aliquot-server-keys", "-n", namespace)["data"]
    everything = (
        "--set=nodeSelector.nowhere=here,tls.secret=tls,tls.caCert=A,tls.clientCaCert=B",
        "--set=ingress.enabled=true,ingress.tlsSecret=tls,ingress.className=any",
        "--set=image.pullSecrets={pull},env.ALIQUOT_GRACE_SECONDS=5,backupClaim=kept",
    )
    pod = install(namespace, *everything)
    (server,) = pod["containers"]
    assert {"name": "backups", "persistentVolumeClaim": {"claimName": "kept"}} in pod["volumes"]
    assert {"name": "backups", "mountPath": "/backups"} in server["volumeMounts"]
    assert {"name": "ALIQUOT_BACKUP_DIR", "value": "/backups"} in server["env"]
    assert get("secret", "aliquot-server-keys", "-n", namespace)["data"] == keys
    assert pod["automountServiceAccountToken"] is False
    assert "tcpSocket" in server["readinessProbe"]
    wait_until(lambda: len(get("pods", "-n", namespace)["items"]) == 2, "two pods to be admitted")
    (rule,) = get("ingress", "aliquot-server", "-n", namespace)["spec"]["rules"]
    assert rule["host"] == "gpu.example.org"
    tool("helm", "uninstall", "aliquot", "-n", namespace)
    assert get("secret", "aliquot-server-keys", "-n", namespace)["data"] == keys


@pytest.mark.kubernetes
def test_its_arguments_and_settings_start_a_server(tmp_path, postgres_url):
    namespace, port = restricted_namespace(), free_port()
    authority = Authority(tmp_path / "ca", datetime.now(UTC))
    authority.renew(["127.0.0.1"], datetime.now(UTC))
    values = f"--set=replicas=0,tls.secret=tls,database.url={postgres_url}"
    pod = install(namespace, values, f"--set-file=tls.caCert={authority.ca_file}")
    files = get("configmap", "aliquot-server-authorities", "-n", namespace)["data"]
    files = {f"authorities/{name}": text for name, text in files.items()}
    files |= dict.fromkeys(
        ["tls/tls.crt", "tls/tls.key"], authority.certificate.key_file.read_text()
    )
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)

    text = json.dumps(pod["containers"][0]).replace("/tmp/", f"{tmp_path}/")
    text = text.replace("/etc/aliquot", str(tmp_path)).replace("8700", str(port))
    container, env = json.loads(text), Shell(tmp_path).env
    for variable in container["env"]:
        if source := variable.get("valueFrom", {}).get("secretKeyRef"):
            secret = get("secret", source["name"], "-n", namespace)["data"]
            variable["value"] = base64.b64decode(secret[source["key"]]).decode()
        env[variable["name"]] = variable["value"]
    probe = container["readinessProbe"]["httpGet"]
    url = f"{probe['scheme'].lower()}://127.0.0.1:{probe['port']}"
    tls = ssl.create_default_context(cafile=authority.ca_file)

    def is_ready():
        assert server.poll() is None
        try:
            return httpx2.get(url + probe["path"], verify=tls).is_success
        except httpx2.TransportError:
            return False

    with subprocess.Popen([*ALIQUOT, *container["args"]], env=env) as server:
        try:
            wait_until(is_ready, "the readiness probe", timeout=120)
            assert httpx2.get(f"{url}/ca.pem", verify=tls).content == authority.pem
            with Client(url, env["ALIQUOT_ADMIN_KEY"], ca_file=authority.ca_file) as admin:
                assert admin.clusters.list() == []
        finally:
            server.terminate()


@pytest.mark.kubernetes
def test_the_doctor_reads_the_cluster(tmp_path):
    shell = Shell(tmp_path)
    findings = {
        found["check"]: found for found in shell.json("doctor", "--kubernetes", expect=None)
    }
    assert [findings[check]["status"] for check in ("api", "crd", "nodes", "storage")] == ["ok"] * 4

    namespace = restricted_namespace()
    kubectl("create", "serviceaccount", "nobody", "-n", namespace)
    config = json.loads(kubectl("config", "view", "--raw", "-o", "json"))
    token = kubectl("create", "token", "nobody", "-n", namespace).strip()
    config["users"][0]["user"] = {"token": token}
    (file := tmp_path / "kubeconfig").write_text(json.dumps(config))
    findings = shell.json("doctor", "--kubernetes", env={"KUBECONFIG": str(file)}, expect=1)
    assert {found["check"] for found in findings if found["status"] == "fault"} == {
        "nodes",
        "storage",
    }
