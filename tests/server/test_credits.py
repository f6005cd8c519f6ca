"""Credits down the tenancy tree and back, holds, and refunds."""

from aliquot.model.clock import HOUR, MINUTE, to_datetime
from tests.support.world import refused


def balances(client, owner=None):
    wallet = client.credits.wallet(owner)
    return wallet.available, wallet.held, wallet.spent


def test_credits_move_down_one_level_at_a_time(world):
    boss = world.user("boss", role="organization_admin", credits=0)
    lead = world.user("lead", role="group_admin", credits=0)
    ada = world.user("ada", credits=0)
    with refused("insufficient_credits", "acme has 0 credits"):
        boss.credits.allocate(1, "acme/vision")
    with refused("forbidden"):
        boss.credits.allocate(1, "acme")
    world.admin.credits.allocate(100, "acme")
    with refused("forbidden"):
        lead.credits.allocate(1, "acme/vision")
    with refused("insufficient_credits", "acme/vision has 0"):
        lead.credits.allocate(1, ada.email, through=True)

    boss.credits.allocate(40, "acme/vision")
    lead.credits.allocate("2.000001", ada.email)
    boss.credits.allocate(5, ada.email, through=True)

    owners = ("acme", "acme/vision", ada.email)
    assert [boss.credits.wallet(o).available for o in owners] == ["55", "37.999999", "7.000001"]
    assert world.admin.credits.wallet().available == "1000"


def test_a_move_that_fails_half_way_moves_nothing(world):
    ada = world.user("ada", credits=10)
    lead = world.user("lead", role="group_admin", credits=0)
    with refused("insufficient_credits"):
        lead.users.create("new@acme.test", group="acme/vision", credits=5)
    assert [user.email for user in lead.users.list()] == [ada.email, lead.email]
    with refused("invalid", "at most 1,000,000,000,000"):
        world.admin.credits.allocate(10**12, ada.email, through=True)
    with refused("invalid", "more than 0"):
        world.admin.credits.allocate(0, "acme")
    assert balances(ada) == ("10", "0", "0")


def test_a_group_can_reclaim_only_what_it_gave(world):
    ada = world.user("ada", credits=10)
    other = world.user("lead", "acme/speech", role="group_admin", credits=0)
    other.groups.add_member("acme/speech", ada.email)
    world.admin.credits.allocate(3, ada.email, group="acme/speech", through=True)

    with refused("more_than_given", "gave ada@acme.test 3 credits"):
        other.credits.reclaim(4, ada.email)
    with refused("not_found"):
        other.credits.reclaim(1, ada.email, group="acme/vision")
    assert other.credits.reclaim(3, ada.email).available == "10"
    assert other.credits.wallet("acme/speech").available == "3"
    with refused("insufficient_credits", "passed on"):
        world.admin.credits.reclaim(1, "acme/vision")
    assert world.admin.credits.reclaim(10, ada.email, through=True).available == "0"
    assert world.admin.credits.wallet("acme").available == "0"


def test_admission_holds_an_hour_and_the_end_gives_back_what_was_not_used(world):
    ada = world.user("ada", credits=10)
    session = world.start(ada, preset="L")
    assert (session.price_per_hour, balances(ada)) == ("0.25", ("9.75", "0.25", "0"))
    world.advance(12 * MINUTE)
    assert balances(ada) == ("9.75", "0.2", "0.05")
    assert ada.credits.wallet().seconds_left == 40 * 3600 - 720

    ada.sessions.stop(session)
    assert world.get(session).cost == "0.05"
    assert balances(ada) == ("9.95", "0", "0.05")
    statement = [(entry.kind, entry.amount) for entry in reversed(ada.credits.statement())]
    assert statement == [
        ("allocate", "10"),
        ("hold", "0.25"),
        ("charge", "0.05"),
        ("release", "0.2"),
    ]
    assert len(ada.credits.statement(since=to_datetime(world.now))) == 2
    assert len(ada.credits.statement(until=to_datetime(world.now))) == 2


def test_a_wallet_that_covers_five_minutes_is_enough_and_one_that_does_not_waits(world):
    ada = world.user("ada", credits="0.083332")
    session = world.start(ada, gpus=1)
    assert (session.state, session.wait.reason) == ("queued", "no_credits")
    assert "0.083333" in session.message
    assert session.wait.position is None
    assert world.start(world.user("bob"), gpus=1).state == "running"

    world.admin.credits.allocate("0.000001", ada.email, through=True)
    assert world.get(session).state == "running"
    assert balances(ada) == ("0", "0.083333", "0")


def test_only_cards_cost_and_a_rate_of_zero_needs_no_credits(world):
    ada = world.user("ada", credits=0)
    world.admin.offerings.update("A100", rate=0)
    sessions = [world.start(ada, preset="cpu"), world.start(ada, gpus=1)]
    world.advance(3 * HOUR, every=HOUR)
    assert [(s.state, s.cost) for s in map(world.get, sessions)] == [("running", "0")] * 2
    assert ada.credits.statement() == []


def test_four_quarters_cost_what_one_whole_card_does(world):
    world.admin.offerings.update("A100", rate="2.7")
    ada, bob = world.user("ada"), world.user("bob")
    sessions = [world.start(bob, gpus=1), *(world.start(ada, preset="L") for _ in range(4))]
    world.advance(HOUR)
    for session in sessions:
        world.admin.sessions.stop(session)
    world.settle()
    assert balances(ada) == balances(bob) == ("97.3", "0", "2.7")


def test_a_live_hold_cannot_be_reclaimed_but_a_paused_sessions_hold_yields(world):
    ada = world.user("ada", credits=1)
    first = world.start(ada, gpus=1)
    second = world.start(ada, preset="XL")
    assert second.wait.reason == "no_credits"
    with refused("insufficient_credits", "held by running sessions"):
        world.admin.credits.reclaim("0.1", ada.email)

    ada.sessions.pause(first)
    assert world.get(second).state == "running"
    assert balances(ada) == ("0", "1", "0")
    world.admin.credits.reclaim("0.5", ada.email)
    assert balances(ada) == ("0", "0.5", "0")
    ada.sessions.resume(first)
    assert world.get(first).wait.reason == "no_credits"


def test_a_new_rate_applies_from_the_next_run(world):
    ada = world.user("ada")
    session = world.start(ada, gpus=1)
    world.admin.offerings.update("A100", rate=3)
    world.advance(HOUR)
    ada.sessions.pause(session)
    assert world.get(session).cost == "1"
    world.advance(5 * HOUR)
    ada.sessions.resume(session)
    assert world.get(session).price_per_hour == "3"
    world.advance(HOUR)
    assert (world.get(session).cost, world.get(session).running_seconds) == ("4", 7200)


def test_a_refund_is_a_new_entry_and_never_more_than_was_charged(world):
    ada = world.user("ada", credits=10)
    session = world.run(ada, gpus=1)
    world.advance(2 * HOUR, every=HOUR)
    with refused("more_than_charged"):
        world.admin.sessions.refund(session)
    world.cluster.end(session)
    world.settle()

    assert world.admin.sessions.refund(session, "0.5", note="bad card").cost == "1.5"
    with refused("more_than_charged", "1.5 credits left"):
        world.admin.sessions.refund(session, "1.500001")
    assert world.admin.sessions.refund(session).cost == "0"
    assert balances(ada) == ("10", "0", "0")
    newest = [(entry.kind, entry.amount, entry.note) for entry in ada.credits.statement(limit=2)]
    assert newest == [("refund", "1.5", ""), ("refund", "0.5", "bad card")]


def test_a_rate_too_large_to_bill_is_refused(world):
    with refused("invalid", "rate"):
        world.admin.offerings.update("A100", rate=10**12)
    with refused("invalid", "rate"):
        world.admin.offerings.create("H100", model="H100", vram="80GiB", rate=10**12)
