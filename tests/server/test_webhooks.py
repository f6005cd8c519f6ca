"""Webhooks, against real receivers on this machine."""

import socket
from datetime import UTC, datetime
from functools import partial

import pytest
from standardwebhooks import Webhook

from aliquot.model.clock import DAY, HOUR, MINUTE, SECOND
from aliquot.server.notices import outbox
from aliquot.server.notifications.reach import may_reach
from tests.support.receivers import HOST, WebhookReceiver, deliver
from tests.support.waiting import wait_until
from tests.support.world import refused, with_role


@pytest.fixture
def receiver():
    with WebhookReceiver() as receiver:
        yield receiver


@pytest.fixture
def names(monkeypatch):
    """Stands in for DNS: each name has the answers to its next look-ups."""
    answers, real = {}, socket.getaddrinfo

    def look_up(host, *rest, **options):
        host = host.decode() if isinstance(host, bytes) else host
        return real(HOST if host == HOST else answers[host].pop(0), *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    return answers


def announce(world, kind, title="News", text=""):
    with world.server.database.write() as tx:
        outbox.notify(tx, [], kind, title, text, link="/inbox", tenant_id=outbox.PLATFORM)


def test_only_public_addresses_are_reachable_however_they_are_written():
    private = [
        "0.0.0.0",
        "10.1.2.3",
        "100.64.0.1",
        "127.0.0.2",
        "169.254.1.1",
        "172.16.0.1",
        "192.168.1.1",
        "192.0.0.192",
        "198.18.0.1",
        "224.0.0.1",
        "255.255.255.255",
        "::",
        "::1",
        "fe80::1%eth0",
        "fec0::1",
        "fd00::1",
        "ff02::1",
        "::10.0.0.1",
        "::ffff:10.0.0.1",
        "64:ff9b::a00:1",
        "64:ff9b:1::1",
        "2002:a00:1::",
        "2001::1",
    ]
    assert [address for address in private if may_reach(address, [])] == []
    public = ["93.184.216.34", "2606:2800:220:1::1", "::ffff:93.184.216.34", "64:ff9b::5db8:d822"]
    assert all(may_reach(address, []) for address in public)
    allowed = [address for address in private if may_reach(address, ["10.0.0.0/24", "fd00::/8"])]
    assert allowed == ["fd00::1", "::ffff:10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::"]


def test_a_tenant_reaches_a_private_address_only_while_it_is_allowed(world, receiver, names):
    ada = world.user("ada")
    for url in (receiver.url, f"http://localhost:{receiver.port}/"):
        with refused("private_address", "aliquot webhook allow"):
            ada.webhooks.create("mine", url)
    for url in (
        "file:///tmp/x",
        "http://a:b@c.test/",
        "http://c.test:99999/",
        "c.test",
        "http:// ",
    ):
        with refused("invalid", "webhook's address"):
            ada.webhooks.create("mine", url)
    names["hook.test"] = [HOST] * 2
    ada.webhooks.create("mine", f"http://hook.test:{receiver.port}/a?b=c")
    test = ada.webhooks.test("mine")
    deliver(world)
    assert "private address" in ada.outbox.get(test.id).error
    assert receiver.calls == []

    assert world.admin.webhooks.allow([HOST]).allowed == [f"{HOST}/32"]
    deliver(world, after=MINUTE)
    [call] = receiver.calls
    assert (call.headers["Host"], call.path) == (f"hook.test:{receiver.port}", "/a?b=c")
    assert names["hook.test"] == [], "the address that is checked is the one connected to"

    with WebhookReceiver() as elsewhere:
        receiver.status, receiver.headers = 307, {"Location": elsewhere.url}
        ada.webhooks.update("mine", url=receiver.url)
        ada.webhooks.test("mine")
        deliver(world)
        assert "redirects are not followed" in ada.webhooks.list()[0].error
        assert elsewhere.calls == []
    world.admin.webhooks.allow([])
    deliver(world, after=MINUTE)
    assert len(receiver.calls) == 2


def test_https_checks_the_certificate_against_the_name(world, names, certificate, trusting):
    trusting()
    with WebhookReceiver(tls=certificate) as receiver:
        for name in ("hook.test", "other.test"):
            names[name] = [HOST]
            world.admin.webhooks.create(name, f"https://{name}:{receiver.port}/", owner="platform")
            world.admin.webhooks.test(name)
            deliver(world)
    right, wrong = world.admin.webhooks.list()
    assert (right.error, len(receiver.calls)) == (None, 1)
    assert "Hostname mismatch" in wrong.error


def test_each_owner_hears_what_concerns_it_signed_and_no_more(world, receiver):
    world.admin.webhooks.allow([HOST])
    ada, bob = world.user("ada"), world.user("bob")
    boss = world.user("boss", role="organization_admin")
    rival = world.user("rival", "rival/lab", role="organization_admin")
    made = {
        name: client.webhooks.create(name, f"{receiver.url}/{name}", **options)
        for name, client, options in (
            ("ada", ada, {}),
            ("bob", bob, {}),
            ("group", boss, {"owner": "acme/vision"}),
            ("org", boss, {"owner": "acme", "topics": ["job"]}),
            ("rival", rival, {"owner": "rival"}),
            ("alerts", world.admin, {"owner": "platform", "topics": ["alert"]}),
        )
    }
    for client, owner in ((ada, "acme/vision"), (boss, "platform"), (boss, ada.email)):
        with refused("forbidden"):
            client.webhooks.create("more", receiver.url, owner=owner)
    assert [hook.name for hook in boss.webhooks.list()] == ["group", "org"]
    made["ada"] = ada.webhooks.rotate("ada")

    job = world.run(ada, name="train")
    world.cluster.end(job, exit_code=0)
    world.settle()
    deliver(world)
    calls = {call.path.rpartition("/")[2]: call for call in receiver.calls}
    assert sorted(calls) == ["ada", "group", "org"]
    for name, call in calls.items():
        at = datetime.fromtimestamp(int(call.headers["webhook-timestamp"]), UTC)
        signature = Webhook(made[name].secret).sign(
            call.headers["webhook-id"], at, call.body.decode()
        )
        assert call.headers["webhook-signature"] == signature
    said = calls["org"].json["data"]
    assert (said["session_id"], said["exit_code"], said["owner"]) == (job.id, 0, ada.email)
    assert "/hook" not in str([world.sql("SELECT * FROM webhooks"), world.admin.audit.list()])

    world.admin.webhooks.create("empty", receiver.url, owner=world.group("acme/empty"))
    world.admin.groups.delete("acme/empty")
    assert "empty" not in [hook.name for hook in world.admin.webhooks.list()]


def test_a_role_that_only_looks_cannot_redirect_a_webhook_or_make_one(world, receiver):
    world.admin.webhooks.allow([HOST])
    auditor = with_role(
        world, "auditor", "platform_admin", "inspect_platform", "oversee", "account"
    )
    for owner in ("platform", "acme", "acme/vision"):
        hook = world.admin.webhooks.create("ops", receiver.url, owner=owner).id
        call = world.admin.webhooks.test(hook).id
        assert hook in [seen.id for seen in auditor.webhooks.list()]
        for attempt in (
            partial(auditor.webhooks.update, hook, url=f"{receiver.url}/mine"),
            partial(auditor.webhooks.create, "more", receiver.url, owner=owner),
            partial(auditor.webhooks.rotate, hook),
            partial(auditor.webhooks.test, hook),
            partial(auditor.webhooks.delete, hook),
            partial(auditor.outbox.retry, call),
        ):
            with refused("forbidden", "which your role lacks"):
                attempt()


def test_calls_back_off_survive_a_restart_and_arrive_in_order_under_one_id(world, receiver):
    admin = world.admin
    admin.webhooks.create("ops", receiver.url, owner="platform")
    receiver.status, waits = 503, []
    announce(world, "alert.firing")
    announce(world, "alert.resolved")
    for _ in range(11):
        deliver(world, after=waits[-1] * SECOND if waits else 0)
        waits.append(round(admin.outbox.list()[0].next_attempt_at.timestamp() - world.now / SECOND))
    assert waits == [5, 10, 20, 40, 80, 160, 320, 640, 1280, 1800, 1800]

    world.restart_server()
    receiver.status = 200
    deliver(world, after=30 * MINUTE)
    deliver(world, after=HOUR)
    assert receiver.types() == ["alert.firing", "alert.resolved"]
    assert len({call.headers["webhook-id"] for call in receiver.calls}) == 2

    receiver.stop()
    announce(world, "alert.firing")
    deliver(world)
    deliver(world, after=3 * DAY)
    [failed] = admin.outbox.list(state="failed")
    assert failed.error == "It cannot be reached: Connection refused."
    receiver.start()
    admin.outbox.retry(failed.id)
    deliver(world)
    assert receiver.types()[2:] == ["alert.firing"]

    receiver.status = 410
    announce(world, "alert.firing")
    deliver(world)
    assert not admin.webhooks.list()[0].enabled


def test_a_receiver_that_hangs_holds_up_nobody_and_slack_gets_plain_text(world, receiver):
    with WebhookReceiver() as hanging:
        hanging.may_answer.clear()
        world.admin.webhooks.create("hanging", hanging.url, owner="platform")
        world.admin.webhooks.create("chat", receiver.url, owner="platform", format="slack")
        announce(world, "job.ended", "<!channel> & co", "<http://evil.test|click>")
        world.server.courier.step(world.now)
        wait_until(lambda: hanging.calls and world.admin.outbox.list(state="sent"))
        world.server.courier.step(world.now + SECOND)
        hanging.may_answer.set()
        world.server.courier.wait()
    assert len(hanging.calls) == 1
    [call] = receiver.calls
    assert call.json["text"].splitlines() == [
        "&lt;!channel&gt; &amp; co",
        "&lt;http://evil.test|click&gt;",
        "<http://localhost:8700/inbox>",
    ]
    assert [b["text"]["type"] for b in call.json["blocks"]] == ["plain_text"] * 2 + ["mrkdwn"]


def test_a_server_that_does_not_lead_sends_nothing_and_tests_are_rationed(world, receiver):
    world.admin.webhooks.create("ops", receiver.url, owner="platform")
    for _ in range(10):
        world.admin.webhooks.test("ops")
    with refused("rate_limited"):
        world.admin.webhooks.test("ops")
    leadership = world.server.database.leadership
    leadership.is_contested = True
    for leadership.epoch in (None, 41):  # a follower, then a leader that has been replaced
        deliver(world)
    assert receiver.calls == []
    leadership.is_contested = False
    deliver(world)
    assert len(receiver.calls) == 10
