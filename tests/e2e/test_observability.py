"""One `aliquot up`, watched from outside: by Prometheus, a mail server and a webhook receiver."""

import json
import re
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import httpx2
import pytest
import yaml
from standardwebhooks import Webhook

from aliquot.client import ConflictError, NotFoundError
from tests.support.installation import TWO_CARDS, Installation, hold_port
from tests.support.receivers import HOST, MailServer, WebhookReceiver
from tests.support.waiting import wait_until

MONITORING = Path(__file__).parents[2] / "deploy/charts/aliquot-server/monitoring"

needs_prometheus = pytest.mark.skipif(
    not (shutil.which("prometheus") and shutil.which("promtool")),
    reason="It needs Debian's prometheus.",
)


@pytest.fixture(scope="module")
def ports():
    with hold_port() as operator, hold_port() as gateway, hold_port() as prometheus:
        held = {"operator": operator, "gateway": gateway, "prometheus": prometheus}
        yield SimpleNamespace(**{name: one.getsockname()[1] for name, one in held.items()})


@pytest.fixture(scope="module")
def platform(tmp_path_factory, ports):
    env = {
        "ALIQUOT_LOG_FORMAT": "json",
        "ALIQUOT_OPERATOR_METRICS_PORT": str(ports.operator),
        "ALIQUOT_GATEWAY_METRICS_PORT": str(ports.gateway),
        "ALIQUOT_PROMETHEUS_URL": f"http://{HOST}:{ports.prometheus}",
    }
    with Installation(tmp_path_factory.mktemp("observed"), env=env) as installation:
        yield installation.start(*TWO_CARDS)


@pytest.fixture
def prometheus(platform, ports, tmp_path):
    key = platform.admin.keys.create("prometheus", scope="read").key
    targets = {"server": platform.port, "operator": ports.operator, "gateway": ports.gateway}
    jobs = [
        {"job_name": name, "static_configs": [{"targets": [f"{HOST}:{port}"]}]}
        for name, port in targets.items()
    ]
    jobs[0]["authorization"] = {"credentials": key}
    settings = {
        "global": {"scrape_interval": "1s"},
        "rule_files": [str(MONITORING / "rules.yaml")],
        "scrape_configs": jobs,
    }
    (tmp_path / "prometheus.yml").write_text(yaml.safe_dump(settings))
    listen = f"--web.listen-address={HOST}:{ports.prometheus}"
    command = ["prometheus", "--config.file=prometheus.yml", "--storage.tsdb.path=data", listen]
    with subprocess.Popen(command, cwd=tmp_path) as process:
        yield SimpleNamespace(key=key, targets=targets)
        process.kill()


def get(url, key=None, **headers):
    headers |= {"Authorization": f"Bearer {key}"} if key else {}
    return httpx2.get(url, headers=headers, trust_env=False)


def promtool(*arguments, given=None):
    done = subprocess.run(["promtool", *arguments], input=given, text=True, capture_output=True)
    assert done.returncode == 0, done.stdout + done.stderr


@needs_prometheus
def test_prometheus_scrapes_all_three_programs_and_answers_a_widgets_query(platform, prometheus):
    admin = platform.admin
    job = admin.sessions.run(["sleep", "600"], preset="L")

    def newest(query):
        reply = httpx2.post(
            f"{platform.url}/api/v1/metrics/promql",
            json={"query": query, "last_seconds": 60},
            headers={"Authorization": f"Bearer {prometheus.key}"},
            trust_env=False,
        )
        lines = reply.json()["lines"] if reply.is_success else []
        return {line["labels"].get("job", ""): line["values"][-1] for line in lines}

    wait_until(lambda: newest("up") == dict.fromkeys(prometheus.targets, 1), "three targets")
    wait_until(lambda: newest("sum(aliquot_cards_booked)") == {"": 0.25}, "the booking")
    assert newest("aliquot_cards_healthy") == {"server": 2}
    wait_until(lambda: newest("aliquot_operator_runs") == {"operator": 1}, "the run")

    exposed = ""
    for port in prometheus.targets.values():
        text = get(f"http://{HOST}:{port}/metrics", port == platform.port and prometheus.key).text
        promtool("check", "metrics", given=text)
        assert all(re.match(r"(# \w+ )?aliquot_", line) for line in text.splitlines())
        exposed += text
    assert job.id not in exposed
    assert 'route="/api/v1/sessions"' in exposed

    panels = json.loads((MONITORING / "dashboard.json").read_text())["panels"]
    groups = yaml.safe_load((MONITORING / "rules.yaml").read_text())["groups"]
    queries = [
        one["expr"] for whole in panels + groups for one in whole.get("targets") or whole["rules"]
    ]
    assert {
        name for name in re.findall(r"aliquot_\w+", str(queries)) if name not in exposed
    } == set()
    for query in queries:
        admin.metrics.promql(query.replace("$cluster", ".*").replace("$__rate_interval", "1m"))

    member = platform.add_user("ada@example.org").credentials.key
    assert [get(f"{platform.url}/metrics", key).status_code for key in (None, member)] == [401, 403]
    admin.sessions.stop(job)


@needs_prometheus
def test_promtool_accepts_the_rules_and_they_fire_as_meant():
    promtool("check", "rules", "--lint-fatal", MONITORING / "rules.yaml")
    promtool("test", "rules", Path(__file__).with_name("prometheus_rules.yaml"))


def test_an_error_shows_the_request_id_that_the_json_log_has(platform):
    def logged(id_):
        lines = [json.loads(line) for line in platform.output.splitlines() if line.startswith("{")]
        return [
            (line["program"], line["status"]) for line in lines if line.get("request_id") == id_
        ]

    with pytest.raises(NotFoundError) as refusal:
        platform.admin.sessions.get("nothing")
    assert logged(refusal.value.request_id) == [("server", 404)]

    gateway = platform.admin.clusters.list()[0].gateway_url.replace("localhost", HOST)
    reply = get(f"{gateway}/_aliquot/nothing")
    assert logged(reply.json()["request_id"]) == [("gateway", 404)]
    assert reply.headers["X-Request-Id"] == reply.json()["request_id"]

    for offered, is_kept in (("from-a-proxy", True), ('"}{', False)):
        reply = get(f"{platform.url}/api/v1/me", **{"X-Request-Id": offered})
        assert (reply.json()["request_id"] == offered) == is_kept


def test_a_card_fault_alerts_once_through_an_outage_is_silenced_and_resolves(platform):
    shell, faults = platform.shell, platform.data_dir / "cluster/faults"
    faults.mkdir(exist_ok=True)

    def alerts():
        return sorted((a.labels["card"], bool(a.silenced_by)) for a in platform.admin.alerts.list())

    with MailServer() as smtp, WebhookReceiver() as receiver:
        plain = ("--port", smtp.port, "--security", "none")
        shell.run("mail", "set", HOST, *plain, "--from", "gpus@example.org")
        made = shell.json(
            "webhook", "create", "ops", receiver.url, "--owner", "platform", "--topic", "alert"
        )
        assert "Sent to" in shell.run("mail", "test").stdout
        smtp.stop()
        receiver.stop()

        (faults / "0").write_text("Xid 79: it fell off the bus")
        wait_until(lambda: sum(bool(one.error) for one in platform.admin.outbox.list()) == 2)
        platform.kill()
        smtp.start()
        receiver.start()
        platform.start()
        wait_until(lambda: receiver.calls and len(smtp.mails) == 2, "both messages")
        assert "Xid 79" in smtp.mails[1].get_body(("plain",)).get_content()
        assert "Xid 79" in shell.run("alerts").stdout

        shell.run("silence", "create", "rule=card-failing", "card=1", "--for", "1h")
        (faults / "1").write_text("A known fault")
        wait_until(lambda: alerts() == [("0", False), ("1", True)], "a silenced alert")
        for index in "01":
            (faults / index).unlink()
        wait_until(lambda: alerts() == [] and len(receiver.calls) == 2, "both to resolve")
        # Mails on one topic are a minute apart, which an admin can cut short.
        for mail in platform.admin.outbox.list(state="waiting"):
            with suppress(ConflictError):  # it has just left
                platform.admin.outbox.retry(mail.id)
        wait_until(lambda: len(smtp.mails) == 3, "the last mail")

    events = [Webhook(made["secret"]).verify(call.body, call.headers) for call in receiver.calls]
    assert [(event["type"], event["data"]["card"], event["data"]["count"]) for event in events] == [
        ("alert.firing", "0", 1),
        ("alert.resolved", "0", 1),
    ]
    assert smtp.subjects()[1:] == [event["data"]["title"] for event in events]
    assert len(platform.admin.alerts.list(state="resolved")) == 2
