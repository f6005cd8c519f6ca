"""What the charts give a Prometheus Operator. Its resources are rendered, not installed."""

import json
import shutil
import subprocess

import pytest
import yaml

from tests.support.kubernetes import CHARTS, REQUIRED

SERVER = ("--set=publicUrl=https://gpu.example.org", "--set=database.url=postgresql://db/aliquot")
ON = "--set=monitoring.serviceMonitor=true,monitoring.labels.release=mine"

pytestmark = [
    pytest.mark.kubernetes,
    pytest.mark.skipif(not shutil.which("helm"), reason="It needs helm."),
]


def render(chart, *values, succeeds=True):
    command = ["helm", "template", CHARTS / chart, "--kube-version=1.34.0", *values]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode == 0) == succeeds, done.stderr
    return done.stdout if succeeds else done.stderr


def of_kind(text, kind):
    return [one for one in yaml.safe_load_all(text) if one and one["kind"] == kind]


def test_each_service_monitor_leads_to_a_port_of_its_programs_pods():
    server = render("aliquot-server", *SERVER, ON, "--set=monitoring.keySecret=key,tls.secret=tls")
    text = server + render("aliquot-cluster", *REQUIRED, ON)
    pods = [one["spec"]["template"] for one in of_kind(text, "Deployment")]
    reached = []
    for monitor in of_kind(text, "ServiceMonitor"):
        assert monitor["metadata"]["labels"]["release"] == "mine"
        wanted, [endpoint] = (
            monitor["spec"]["selector"]["matchLabels"],
            monitor["spec"]["endpoints"],
        )
        [(selector, port)] = [
            (service["spec"]["selector"], port["targetPort"])
            for service in of_kind(text, "Service")
            for port in service["spec"]["ports"]
            if wanted.items() <= service["metadata"]["labels"].items()
            and port["name"] == endpoint["port"]
        ]
        [pod] = [pod for pod in pods if selector.items() <= pod["metadata"]["labels"].items()]
        [container] = pod["spec"]["containers"]
        assert port in [one["name"] for one in container["ports"]]
        reached.append(container["name"])
    assert sorted(reached) == ["gateway", "operator", "server"]
    assert "Set monitoring.keySecret" in render("aliquot-server", *SERVER, ON, succeeds=False)


def test_the_rules_and_the_dashboard_arrive_as_their_files_have_them():
    text = render(
        "aliquot-server", *SERVER, "--set=monitoring.rules=true,monitoring.dashboard=true"
    )
    files = CHARTS / "aliquot-server/monitoring"
    [rules] = of_kind(text, "PrometheusRule")
    assert rules["spec"] == yaml.safe_load((files / "rules.yaml").read_text())
    [dashboard] = [
        one["data"] for one in of_kind(text, "ConfigMap") if "aliquot.json" in one["data"]
    ]
    assert json.loads(dashboard["aliquot.json"]) == json.loads(
        (files / "dashboard.json").read_text()
    )
