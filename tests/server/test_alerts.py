"""Rules, alerts, grouping and silences, on a clock that the test moves."""

from datetime import timedelta

from aliquot.model.clock import DAY, HOUR, MINUTE, SECOND, to_datetime
from tests.support.monitoring import sample
from tests.support.world import GIB, a_node, refused, with_role


def watch(world, after=10 * SECOND, **figures):
    """The alerts after one more round of sampling and evaluating."""
    sample(world, after, **figures)
    world.server.watch.step(world.now)
    return sorted((alert.rule, alert.state) for alert in world.admin.alerts.list())


def told(client):
    notices = client.notifications.list(unread=True)
    client.notifications.mark_read()
    return [n.title for n in reversed(notices) if n.kind.startswith(("alert.", "card."))]


def set_fault(cluster, node, index, fault):
    report = cluster.nodes[node].model_copy(deep=True)
    report.cards[index].fault = fault
    cluster.nodes[node] = report


def test_a_failing_card_takes_no_work_its_users_are_told_and_one_alert_fires_and_resolves(world):
    ada, bob = world.user("ada"), world.user("bob")
    hers, his = world.run(ada, name="train", preset="L"), world.run(bob, gpus=1)
    [card] = [card for card in world.admin.nodes.get("node-1").cards if card.id in hers.cards]
    assert watch(world) == []

    set_fault(world.cluster, "node-1", card.index, "Xid 79")
    assert watch(world) == [("card-failing", "firing")]
    world.restart_server()
    assert watch(world, after=5 * MINUTE) == [("card-failing", "firing")]
    assert (
        world.admin.alerts.list()[0].summary == f"Card {card.index} of node-1 is failing: Xid 79."
    )
    assert told(world.admin) == ["Critical: card-failing on node-1"]
    assert (told(ada), told(bob)) == (["The card under train is failing"], [])
    waiting = world.run(bob, preset="L")
    assert (waiting.state, world.get(hers).state, his.state) == ("queued", "running", "running")

    set_fault(world.cluster, "node-1", card.index, None)
    assert watch(world) == []
    assert told(world.admin) == ["Resolved: card-failing on node-1"]
    assert world.get(waiting).cards == [card.id]
    assert len(world.admin.alerts.list(state="resolved")) == 1
    actions = [entry.action for entry in world.admin.audit.list() if "card." in entry.action]
    assert actions == ["card.uncordon", "card.cordon"]
    watch(world, after=31 * DAY)
    world.prune()
    assert world.admin.alerts.list(state="resolved") == []


def test_a_fault_is_told_to_each_group_apart_and_to_no_admin_who_may_not_see_alerts(world):
    ada = world.user("ada")
    world.admin.groups.add_member(world.group("acme/speech"), ada.email)
    auditor = with_role(world, "auditor", "platform_admin", "inspect_platform", "use")
    cashier = with_role(world, "cashier", "platform_admin", "record_payments", "use")
    for group in ("vision", "speech"):
        job = world.run(ada, name=group, preset="L", group=f"acme/{group}")
    [card] = [card for card in world.admin.nodes.get("node-1").cards if card.id in job.cards]
    set_fault(world.cluster, "node-1", card.index, "Xid 79")
    watch(world)
    assert sorted(told(ada)) == [
        f"The card under {name} is failing" for name in ("speech", "vision")
    ]
    assert (told(auditor), told(cashier)) == (["Critical: card-failing on node-1"], [])


def test_a_taint_is_trouble_unless_an_admin_set_it(world):
    for fault, is_trouble in [
        ("It has the taint gpu.nvidia.com/xid.", True),
        ("It has the taint example.org/repair.", False),
        ("It has the taint node.kubernetes.io/disk-pressure.", True),
        ("It is cordoned in Kubernetes.", False),
    ]:
        world.cluster.nodes["node-1"] = a_node(fault=fault)
        set_fault(world.cluster, "node-1", 0, fault)
        rules = [rule for rule, _ in watch(world)]
        assert rules == ["card-failing", "node-silent"] * is_trouble
        [card] = world.admin.metrics.latest("card", where={"card": "0"}).items
        [node] = world.admin.metrics.latest("node").items
        assert card.values["card_fault"] == 1 - node.values["node_up"] == is_trouble


def test_a_rule_waits_out_its_duration_and_a_gap_resolves_nothing(world):
    hot = [("card-hot", "pending")] * 2
    assert watch(world, celsius=95) == hot
    assert watch(world, after=4 * MINUTE, celsius=85) == []
    assert watch(world, celsius=95) == watch(world, after=4 * MINUTE, celsius=95) == hot
    assert told(world.admin) == world.admin.alerts.list(state="resolved") == []

    firing = [("card-hot", "firing")] * 2
    assert watch(world, after=MINUTE, celsius=96.5) == firing
    assert "Temperature is 96.5 °C, above 85 °C (card " in world.admin.alerts.list()[0].summary
    assert told(world.admin) == ["Warning: card-hot on node-1 (2 alerts)"]
    assert watch(world, after=HOUR) == firing
    world.now += HOUR
    world.server.watch.step(world.now)
    assert told(world.admin) == []
    assert watch(world, after=10 * HOUR, celsius=95) == firing
    assert told(world.admin) == ["Warning: card-hot on node-1 (2 alerts)"]
    assert watch(world, celsius=60) == []
    assert told(world.admin) == ["Resolved: card-hot on node-1 (2 alerts)"]


def test_alerts_are_grouped_and_a_silence_mutes_only_what_it_matches_while_it_lasts(world):
    admin, east = world.admin, world.add_cluster("east", [a_node("e[1]"), a_node("e2")])
    later = to_datetime(world.now) + timedelta(hours=1)
    admin.silences.create({"node": "e[1]", "rule": "card-*"}, "30m", note="A new riser")
    coming = admin.silences.create({"severity": "critical"}, "1h", starts_at=later)
    for cluster, node in ((world.cluster, "node-1"), (east, "e[1]"), (east, "e2")):
        set_fault(cluster, node, 0, "ECC")
    set_fault(east, "e[1]", 1, "It is cordoned in HAMi.")
    assert len(watch(world)) == 3
    assert sorted(told(admin)) == [f"Critical: card-failing on {node}" for node in ("e2", "node-1")]
    assert [alert.labels["node"] for alert in admin.alerts.list() if alert.silenced_by] == ["e[1]"]

    set_fault(east, "e2", 1, "ECC")
    watch(world)
    assert told(admin) == [], "its group has only just been told of"
    watch(world, after=30 * MINUTE)
    assert told(admin) == ["Critical: card-failing on east (2 alerts)"]

    world.advance(40 * MINUTE)
    set_fault(world.cluster, "node-1", 1, "ECC")
    watch(world)
    assert ([silence.id for silence in admin.silences.list()], told(admin)) == ([coming.id], [])
    admin.silences.end(coming.id)
    watch(world)
    assert told(admin) == ["Critical: card-failing on node-1"]
    with refused("invalid", "no label 'nod'"):
        admin.silences.create({"nod": "e2"}, "1h")
    for misspelt in ({"rule": "card-fail"}, {"severity": "Critical"}):
        with refused("invalid", "matches"):
            admin.silences.create(misspelt, "1h")
    with refused("invalid", "needs a matcher"):
        admin.silences.create({}, "1h")


def test_the_ready_rules_see_a_node_the_queue_a_pool_the_check_and_a_silent_cluster(world):
    admin, ada = world.admin, world.user("ada")
    east = world.add_cluster("east")
    admin.storage_pools.create("small", cluster="main", capacity="10GiB")
    volume = ada.volumes.create("data", "10GiB", pool="small")
    world.settle()
    reports = world.cluster.volume_reports
    reports[volume.id] = reports[volume.id].model_copy(update={"used_mib": 10 * GIB - 1})
    world.run(ada, gpus=2, cluster="main")
    world.run(ada, gpus=2, cluster="main")
    world.cluster.nodes["node-1"] = a_node(fault="Kubernetes reports it as not ready.")
    east.silent = True
    world.sql("UPDATE tallies SET sessions = sessions + 1")
    for after in (4 * HOUR + MINUTE, 3 * MINUTE):
        world.advance(after, every=30 * MINUTE)
        world.server.self_check.step(world.now)
        found = watch(world)
    names = (
        "check-failed cluster-silent node-silent queue-long storage-pool-booked storage-pool-full"
    )
    assert found == [(name, "firing") for name in names.split()]

    world.sql("UPDATE tallies SET sessions = sessions - 1")
    east.silent = False
    world.advance(MINUTE)
    world.server.self_check.step(world.now)
    assert {rule for rule, _ in watch(world)} == set(names.split()[2:])


def test_admins_are_warned_before_a_disk_is_full(world):
    for _ in range(3):
        sample(world, after=MINUTE, disk=91)
        world.server.watch.step(world.now)
    assert [(alert.rule, alert.state) for alert in world.admin.alerts.list()] == [
        ("disk-filling", "firing")
    ]


def test_admins_add_rules_on_any_metric_and_adjust_or_restore_the_ready_ones(world):
    rules = world.admin.alert_rules
    rules.create("cold", "card_temperature", below=20, severity="info", matchers={"card": "1"})
    assert rules.update("card-hot", above=5, lasting="0s", group_by=["card"]).built_in
    assert watch(world, celsius=10) == [*[("card-hot", "firing")] * 2, ("cold", "firing")]
    assert sorted(told(world.admin)) == [
        "Info: cold on node-1",
        *["Warning: card-hot on node-1"] * 2,
    ]

    rules.delete("cold")
    rules.update("card-hot", enabled=False)
    assert (watch(world, celsius=10), told(world.admin)) == ([], [])
    rules.delete("card-hot")
    [hot] = [rule for rule in rules.list() if rule.metric == "card_temperature"]
    assert (hot.threshold, hot.enabled) == (85, True)
    with refused("not_found", "no metric 'heat'"):
        rules.create("x", "heat", above=1)
    with refused("invalid", "no label 'user'"):
        rules.update("card-hot", group_by=["user"])
    with refused("name_taken"):
        rules.create("Card-Hot", "card_power", above=1)
