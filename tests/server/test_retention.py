"""Nothing grows without bound, unless it is meant to be kept."""

from aliquot.model.clock import DAY, MINUTE
from aliquot.server.db import pruning
from aliquot.server.db.base import Base
from aliquot.server.monitoring import store_tables
from aliquot.server.notices import outbox
from aliquot.server.sessions import history
from tests.support.world import World

# A new table goes in one of these, and docs/limits.md says so if users would want to know.
PRUNED_BY_RETENTION = """
    changes replies session_events audit api_keys notices inbox notice_keys outbox alerts silences
"""
PRUNED_AS_THEY_ARE_WRITTEN = """
    attempts device_requests sign_ups schedule_firings serving_gateways usage_postings replicas
    metric_head metric_inbox metric_subjects metric_frames
"""
BOUNDED_BY_A_COUNT = """
    users groups roles secrets ssh_keys volumes workspaces session_apps schedules dashboards
    webhooks registries allowances alert_rules reservations provider_rules session_ports
"""
A_FEW_FOR_EACH_OF_ANOTHER = """
    head lease books branding mail_server billing_settings sign_up_settings memberships identities
    sign_in_links second_factors muted_topics accounts grants recalls holds tallies customers
    policy_settings workspace_spending cluster_contacts bookings dependencies failing_cards
    strays
"""
MADE_BY_PLATFORM_ADMINS = """
    organizations providers offerings presets images clusters nodes node_pools storage_pools plans
    packs webhook_networks
"""
KEPT_AS_THE_RECORD_OF_WHAT_RAN_AND_WAS_PAID = """
    ledger sessions runs arrays endpoints endpoint_replicas endpoint_keys endpoint_key_use recipes
    rates usage_series usage_totals charges invoices letterheads payments renewals expiries
    credit_requests skipped_numbers
"""


def test_every_table_is_pruned_bounded_or_kept_on_purpose():
    named = " ".join(
        (
            PRUNED_BY_RETENTION,
            PRUNED_AS_THEY_ARE_WRITTEN,
            BOUNDED_BY_A_COUNT,
            A_FEW_FOR_EACH_OF_ANOTHER,
            MADE_BY_PLATFORM_ADMINS,
            KEPT_AS_THE_RECORD_OF_WHAT_RAN_AND_WAS_PAID,
        )
    )
    assert sorted(named.split()) == sorted(
        {*Base.metadata.tables, *store_tables.head.metadata.tables}
    )


def sizes(world, tables):
    return {table: world.sql(f"SELECT count(*) FROM {table}")[0][0] for table in tables}


def test_years_of_steady_use_leave_the_pruned_tables_level(world, monkeypatch):
    monkeypatch.setattr(pruning, "KEPT_CHANGES", 50)
    ada = world.user("ada")
    [(ada_id,)] = world.sql("SELECT id FROM users WHERE email = :it", it=ada.email)

    def live_through(periods):
        for _ in range(periods):
            world.advance(80 * DAY)
            world.cluster.end(world.run(ada, preset="S"))
            ada.keys.revoke(ada.keys.create().id)
            world.api("POST", "/silences", json={"matchers": {"node": "a"}, "duration_seconds": 60})
            with world.server.database.write() as tx:
                outbox.notify(tx, [ada_id], "session.note", "Hello", "", key=str(world.now))
            world.settle()
            world.server.courier.step(world.now)
            world.prune()
        return sizes(world, {*PRUNED_BY_RETENTION.split(), "sessions"} - {"alerts", "outbox"})

    earlier, later = live_through(11), live_through(3)
    assert later.pop("sessions") == earlier.pop("sessions") + 3
    assert later == earlier
    assert all(later.values()), later


def test_a_backlog_goes_a_batch_at_a_time_and_a_setting_keeps_it(tmp_path, monkeypatch):
    monkeypatch.setattr(pruning, "ROWS", 4)
    with World(tmp_path, event_days=0) as world:
        ada = world.user("ada")
        ada.sessions.stop(ada.sessions.start())
        tables = ["audit", "replies"]
        left, events = sum(sizes(world, tables).values()), sizes(world, ["session_events"])
        world.advance(1000 * DAY)
        assert left > 12
        while left >= 4:
            assert world.server.retention.step(world.now) < world.now + MINUTE
            left -= 4
            assert sum(sizes(world, tables).values()) == left
        assert world.server.retention.step(world.now) > world.now + MINUTE
        assert sizes(world, [*tables, *events]) == {"audit": 0, "replies": 0, **events}


def test_a_session_keeps_only_its_newest_events(world, monkeypatch):
    monkeypatch.setattr(history, "MAX_EVENTS", 5)
    ada = world.user("ada")
    busy, calm = ada.sessions.start(), ada.sessions.start()
    for _ in range(4):
        ada.sessions.pause(busy)
        ada.sessions.resume(busy)
    before = ada.sessions.events(busy)
    world.prune()
    assert (ada.sessions.events(busy), len(ada.sessions.events(calm))) == (before[-5:], 1)


def test_an_account_whose_keys_are_all_dead_still_cannot_be_invited_anew(world):
    ada, lead = world.user("ada"), world.user("lead", role="group_admin")
    world.now += DAY
    ada.keys.create()
    for key in world.admin.keys.list(user=ada.email):
        world.admin.keys.revoke(key.id)
    before = sizes(world, ["api_keys"])["api_keys"]
    world.advance(100 * DAY)
    world.prune()
    assert sizes(world, ["api_keys"])["api_keys"] == before - 1
    reply = world.api("POST", f"/users/{ada.email}/invitation", lead)
    assert reply.json()["code"] == "has_signed_in"
