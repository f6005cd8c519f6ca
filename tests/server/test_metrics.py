"""Samples, their history, and who sees them."""

import pytest

from aliquot.model.clock import DAY, HOUR, MINUTE, SECOND
from aliquot.model.readings import READINGS_PATH
from aliquot.server.monitoring import monitor, tenant_source
from aliquot.server.monitoring.series import (
    Family,
    Metric,
    Rate,
    Ratio,
    Reading,
    Source,
    tenant_labels,
)
from tests.support.monitoring import sample, send_readings
from tests.support.world import GIB, World, refused


@pytest.fixture
def lab(tmp_path):
    """For what does not depend on the database."""
    with World(tmp_path) as world:
        yield world


def values(chart):
    return {line.name: line.values for line in chart.lines}


def only(client, kind, **where):
    (found,) = client.metrics.latest(kind, where=where).items
    return found.values


def test_what_is_booked_stands_beside_what_is_used_and_silence_leaves_a_gap(world):
    ada, admin = world.user("ada"), world.admin
    session = world.start(ada, preset="L", name="work")
    world.start(ada, gpus=1)
    world.start(ada, gpus=1)
    by_card = {"GPU-node-1-0": {"percent": 20, "celsius": 61}, "GPU-node-1-1": {"percent": 0}}
    sample(world, by_card=by_card)

    assert only(ada, "session", session="work") == {
        "session_cards_held": 0.25,
        "session_cards_used": 0.2,
        "session_vram_held": 10 * GIB,
        "session_vram_used": 5 * GIB,
        "session_cpu": 0.5,
        "session_memory": 100,
        "session_spend": 0.25,
    }
    group = only(ada, "group")
    assert [group[name] for name in ("group_spend", "queue_depth", "queue_wait")] == [1.25, 1, 10]
    assert only(admin, "offering") == {
        "fleet_cards": 2,
        "fleet_cards_failing": 0,
        "fleet_cards_booked": 1.25,
        "fleet_cards_used": 0.2,
    }
    assert only(admin, "node") == {"node_up": 1, "node_cpu": 25, "node_memory": 50}
    hot = world.server.monitor.latest("card_temperature")
    assert [(each.labels["card"], each.value) for each in hot] == [("0", 61)]

    world.cluster.silent = True
    for _ in range(6):
        sample(world)
    assert only(admin, "node") == {"node_up": 0}
    world.cluster.silent = False
    sample(world, percent=0)

    chart = admin.metrics.query("card_utilization", by="card", last="70s")
    assert (chart.step_seconds, chart.times[-1]) == (10, world.now // SECOND)
    assert values(chart) == {
        "card 0": [20] * 5 + [None] * 2 + [0],
        "card 1": [0] * 5 + [None] * 2 + [0],
    }
    used = ada.metrics.query("session_vram_used", where={"session": session.id}, last="30s")
    assert values(used) == {"VRAM in use": [5 * GIB, None, None, 5 * GIB]}


def test_a_tenant_sees_only_its_own(world):
    ada, bob = world.user("ada"), world.user("bob")
    cy = world.user("cy", "acme/speech")
    lead = world.user("lead", role="group_admin")
    boss = world.user("boss", "acme/speech", role="organization_admin")
    rival = world.user("rival", "rival/lab", role="organization_admin")
    for name, client in {"a": ada, "b": bob, "c": cy, "r": rival}.items():
        world.start(client, preset="S", name=name)
    sample(world, percent=1)

    def seen(client, kind, metric):
        history = sorted(values(client.metrics.query(metric, by=kind)))
        assert history == sorted(each.labels[kind] for each in client.metrics.latest(kind).items)
        return " ".join(history)

    viewers = (ada, lead, boss, rival, world.admin)
    assert [seen(each, "session", "session_cpu") for each in viewers] == [
        "a",
        "a b",
        "a b c",
        "r",
        "a b c r",
    ]
    assert [seen(each, "group", "group_sessions") for each in viewers[:4]] == [
        "acme/vision",
        "acme/vision",
        "acme/speech acme/vision",
        "rival/lab",
    ]
    assert rival.metrics.query("session_cpu", where={"organization": "acme"}).lines == []
    assert {metric.kind for metric in boss.metrics.list()} >= {"session", "group", "volume"}
    assert "card" not in {metric.kind for metric in boss.metrics.list()}
    with refused("forbidden"):
        boss.metrics.query("card_utilization")
    with refused("forbidden"):
        boss.metrics.latest("node")


def test_history_is_rolled_up_with_its_peaks_and_outlasts_a_restart(world):
    def history(last, **options):
        chart = world.admin.metrics.query("card_utilization", last=last, **options)
        return chart.step_seconds, [value for value in chart.lines[0].values if value is not None]

    for percent in (10, 90, None, 20):
        sample(world, percent=percent)
    assert history("5h") == history("5h", combine="max") == (60, [40])
    world.restart_server()
    sample(world, 2 * MINUTE, percent=80)
    assert history("5h") == (60, [40, 80])
    assert history("2d") == (600, [50])

    sample(world, 3 * DAY, percent=5)
    assert history("5h") == (60, [5])
    assert history("30d") == (3600, [50, 5])
    assert history("30d", peak=True) == (3600, [90, 5])
    assert history("300d") == (86_400, [50, 5])


def test_sessions_that_take_turns_add_up_to_what_was_held_at_a_time(lab):
    ada = lab.user("ada")
    for name in "abc":
        session = lab.start(ada, preset="XL", name=name)
        for _ in range(2):
            sample(lab)
        ada.sessions.stop(session)
        lab.settle()
    total = ada.metrics.query("session_cards_held", last="2d")
    assert total.lines[0].values[-1] == pytest.approx(0.5)

    # Their columns are used again in a later hour, by another tenant's session.
    sample(lab, 5 * MINUTE)
    rival = lab.user("rival", "rival/lab")
    lab.advance(HOUR)
    lab.start(rival, preset="S", name="r")
    sample(lab)
    for last in ("6h", "30d"):
        for client, expected in (
            (ada, {"a": {0.5}, "b": {0.5}, "c": {0.5}}),
            (rival, {"r": {0.0625}}),
        ):
            chart = client.metrics.query("session_cards_held", by="session", peak=True, last=last)
            assert {name: set(own) - {None} for name, own in values(chart).items()} == expected


def test_replicas_share_one_history_and_take_no_write_lock(world):
    first, second = world.server, world.new_server()
    try:
        ada = world.user("ada")
        for number, (receiver, sampler) in enumerate([(first, second), (second, first)] * 2):
            world.start(ada, preset="S", name=f"s{number}")
            world.advance(10 * SECOND)
            world.server = receiver
            with first.database.write():
                send_readings(world, percent=number)
                sampler.monitor.step(world.now)
                receiver.monitor.step(world.now)
            assert {each.value for each in receiver.monitor.latest("card_utilization")} == {number}
        assert values(world.admin.metrics.query("card_utilization", last="30s")) == {
            "Card utilisation": [0, 1, 2, 3]
        }
        chart = ada.metrics.query("session_cpu", by="session", last="30s")
        assert values(chart) == {f"s{n}": [None] * n + [0.5] * (4 - n) for n in range(4)}
    finally:
        world.server = first
        second.close()


def test_a_later_subject_records_running_totals_for_its_group(lab):
    ada, rival = lab.user("ada"), lab.user("rival", "rival/lab")
    group_id = lab.admin.groups.list(organization="acme")[0].id
    totals = iter([(100, 2, 1), (400, 3, 5), (400, 3, 5), (50, 1, 1)])

    def collect(tx):
        tokens, seconds, requests = next(totals)
        figures = {"tokens": Rate(tokens), "delay": Ratio(seconds, requests)}
        yield Reading("model", {"model": "m", **tenant_labels(tx, group_id)}, figures)

    metrics = [Metric(name, name, "count", "sum", "") for name in ("tokens", "delay")]
    source = Source([Family("model", ["model"], metrics, for_tenants=True)], collect)
    lab.server.monitor.close()
    lab.server.monitor = monitor.Monitor(lab.server.database, [source])
    lab.server.app.state.monitor = lab.server.monitor
    for _ in range(4):
        sample(lab)

    assert values(ada.metrics.query("tokens", "delay", last="30s")) == {
        "tokens": [None, 30, 0, None],
        "delay": [None, 0.25, None, None],
    }
    assert rival.metrics.query("tokens").lines == []


def test_volumes_pools_and_a_very_large_fleet(lab, monkeypatch):
    ada = lab.user("ada")
    volume = ada.volumes.create("data", "10GiB")
    lab.admin.storage_pools.update("main", capacity="40GiB")
    lab.settle()
    sample(lab)
    assert only(lab.admin, "storage_pool") == {"storage_pool_booked": 25}
    lab.cluster.volume_reports[volume.id].used_mib = 8 * GIB
    sample(lab)
    assert only(ada, "volume") == {"volume_used": 8 * GIB, "volume_full": 80}
    assert only(lab.admin, "storage_pool")["storage_pool_full"] == 20
    assert lab.user("bob").metrics.latest("volume").items == []

    monkeypatch.setattr(monitor, "MANY_SUBJECTS", 3)
    assert lab.server.monitor.step(lab.now + 10 * SECOND) % MINUTE == 0
    assert ada.metrics.query("volume_used", last="15m").step_seconds == 60
    lab.now += 3 * MINUTE
    assert lab.server.monitor.latest("volume_used") == []


def test_bad_questions_and_bad_readings_are_refused_with_their_cause(lab):
    metrics = lab.admin.metrics
    with refused("not_found", "no metric 'gpu'"):
        metrics.query("gpu")
    with refused("invalid", "choose from card, node, offering, cluster"):
        metrics.query("card_power", by="user")
    with refused("invalid", "not measured of a card"):
        metrics.latest("card", sort="queue_depth")
    with refused("not_found", "choose from card, node"):
        metrics.latest("gpus")
    with refused("no_prometheus", "ALIQUOT_PROMETHEUS_URL"):
        metrics.promql("up")
    for since, until, status in [
        ("2027-01-02", "2027-01-01", 422),
        ("0001-01-01", "9999-01-01", 200),
        ("1990-01-01", "1990-01-02", 200),
        ("2090-01-01", "2090-01-02", 200),
    ]:
        body = {"queries": [{"metric": "card_power"}], "since": since, "until": until}
        assert lab.api("POST", "/metrics/query", json=body).status_code == status

    def put(key, figure):
        content = f'{{"nodes": [{{"name": "node-1", "cpu_percent": {figure}}}]}}'
        headers = {"Content-Type": "application/json"}
        return lab.request("PUT", READINGS_PATH, key, content=content, headers=headers).status_code

    operator_key = lab.cluster.operator_key
    assert [put(lab.cluster.gateway_key, 1), put(operator_key, "1e999")] == [401, 422]
    assert put(lab.add_cluster("other").operator_key, 99) == 204
    sample(lab)
    assert lab.server.monitor.latest("node_cpu") == []


def test_sampling_outlasts_a_wrong_clock_a_failing_source_and_a_damaged_store(lab, monkeypatch):
    def recorded():
        (line,) = lab.admin.metrics.query("card_utilization", last="2d").lines
        return [value for value in line.values if value is not None]

    sample(lab, percent=1)
    sample(lab, 30 * MINUTE, percent=2)
    sample(lab, DAY, percent=3)
    lab.now -= DAY - HOUR
    assert lab.server.monitor.latest("card_utilization") == []
    monkeypatch.setattr(tenant_source, "holdings", None)
    sample(lab, percent=4)
    sample(lab, 20 * MINUTE, percent=5)
    assert recorded() == [1, 2, 4, 5]

    lab.restart_server()
    (lab.settings.data_dir / "metrics.db").write_text("This is not a database. " * 100)
    with refused("unavailable", "The store of metrics cannot be used"):
        recorded()
    assert lab.start(lab.admin).state == "running"
