"""What users hear of their sessions and credits, and the inbox that holds it."""

from aliquot.model.clock import DAY, HOUR, MINUTE, SECOND
from aliquot.server.notices import outbox
from aliquot.server.notifications import deliveries
from tests.support.world import refused


def heard(client):
    """The titles of what is new, oldest first."""
    notices = client.notifications.list(unread=True)
    client.notifications.mark_read()
    return [notice.title for notice in reversed(notices)]


def test_owners_hear_of_a_start_after_a_real_wait_and_of_ends_that_were_not_their_doing(world):
    ada, bob = world.user("ada"), world.user("bob")
    train = world.run(ada, name="train", gpus=2)
    notebook = world.start(bob, name="notebook", gpus=1)
    world.advance(30 * MINUTE)
    assert heard(ada) == heard(bob) == []

    world.cluster.end(train, exit_code=3)
    world.settle()
    [ended], [started] = ada.notifications.list(), bob.notifications.list()
    assert (ended.kind, ended.link) == ("job.ended", f"/sessions/{train.id}")
    assert ended.text == "It exited with code 3. It ran for 30m and cost 1 credits."
    assert started.text.startswith("It waited for 30m.")
    assert (heard(ada), heard(bob)) == (["train has failed"], ["notebook has started"])

    bob.sessions.pause(notebook)
    ada.sessions.stop(world.run(ada, name="mine"))
    world.admin.sessions.stop(world.run(ada, name="theirs"))
    world.cluster.end(world.run(ada, name="done"), exit_code=0)
    world.settle()
    assert (heard(ada), heard(bob)) == (["theirs was stopped", "done has finished"], [])


def test_an_idle_warning_links_to_an_extension_as_often_as_policy_allows(world):
    ada = world.user("ada")
    world.admin.policies.set("acme", idle_timeout="1h", max_extensions=1)
    session = world.start(ada, name="notebook")
    world.cluster.set_activity(session)
    with refused("not_idle"):
        ada.sessions.extend(session)

    world.advance(52 * MINUTE, every=4 * MINUTE)
    [warning] = ada.notifications.list()
    assert (warning.link, warning.link_label) == (
        f"/sessions/{session.id}/extend",
        "Keep it running",
    )
    with refused("forbidden"):
        world.admin.sessions.extend(session)
    assert ada.sessions.extend(session).warnings == []

    world.advance(52 * MINUTE, every=4 * MINUTE)
    assert world.get(session).state == "running"
    assert ada.notifications.list()[0].link == f"/sessions/{session.id}"
    with refused("no_extensions_left"):
        ada.sessions.extend(session)
    world.advance(12 * MINUTE, every=4 * MINUTE)
    assert heard(ada) == [*["notebook will soon be paused"] * 2, "notebook was paused"]


def test_low_credits_are_told_of_once_until_more_have_been_given(world):
    ada = world.user("ada", credits=3)
    world.run(ada, name="train", gpus=1)
    heard(ada)

    def after(ms):
        world.advance(ms, every=10 * MINUTE)
        world.server.upkeep.step(world.now)
        return heard(ada)

    assert after(50 * MINUTE) == []
    assert after(20 * MINUTE) == ["Your credits are running low"]
    assert "for 1h50m" in ada.notifications.list()[0].text
    assert after(10 * MINUTE) == []
    world.admin.credits.allocate(1, ada.email, through=True)
    heard(ada)
    assert after(10 * MINUTE) == []
    assert after(HOUR) == ["Your credits are running low"]
    assert after(100 * MINUTE) == ["train will soon be paused", "train was paused"]


def test_an_inbox_is_its_owners_alone_and_bounded_and_a_key_outlives_its_notice(world, monkeypatch):
    monkeypatch.setattr(deliveries, "INBOX_SIZE", 3)
    ada, bob = world.user("ada"), world.user("bob")
    both = [ada.me().id, bob.me().id]

    def say(title, to=both, **options):
        with world.server.database.write() as tx:
            return outbox.notify(tx, to, "account.news", title, "", **options)

    assert say("once", both[:1], key="k")
    assert say("once", key="k")
    assert not say("once", key="k")
    for number in range(4):
        say(f"line\n{number}")
    newest = ada.notifications.list()[0].id
    assert ada.notifications.mark_read([newest]).count == 4
    assert (bob.notifications.unread(), world.admin.notifications.list()) == (5, [])

    world.server.courier.step(world.now)
    world.prune()
    assert [notice.title for notice in bob.notifications.list()] == ["line 3", "line 2", "line 1"]
    world.now += 90 * DAY + SECOND
    world.prune()
    assert world.sql("SELECT id FROM notices") == world.sql("SELECT id FROM inbox") == []
    assert not say("once", key="k")
