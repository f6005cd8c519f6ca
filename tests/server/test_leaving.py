"""Removing people, and memberships that end. The world begins on 10 March 2027 at 09:00."""

from aliquot.client import CLEAR
from aliquot.model.clock import DAY, HOUR, MINUTE
from tests.support.outbox import notices_of
from tests.support.world import refused


def volumes_of(world, client):
    return sorted(volume.name for volume in world.admin.volumes.list(owner=client.email))


def test_removal_stops_sessions_returns_credits_and_keeps_volumes_for_a_time(world):
    ada, lead = world.user("ada", credits=10), world.user("lead", role="group_admin", credits=0)
    ada.volumes.create("data", "1GiB")
    paused = world.start(ada, preset="XL")
    ada.sessions.pause(paused)
    running = world.start(ada, preset="exclusive")
    ada.credit_requests.create(5)
    world.advance(15 * MINUTE)

    gone = lead.users.remove(ada.email)
    assert (gone.stopped_sessions, gone.returned, gone.volumes) == (2, "9", 2)
    assert f"{gone.volumes_kept_until:%m-%d}" == "04-09"
    with refused("user_disabled"):
        ada.me()
    assert {world.get(it).reason for it in (paused, running)} == {"user_removed"}
    world.advance(MINUTE)
    wallet = lead.credits.wallet(ada.email)
    assert (wallet.available, wallet.held, wallet.spent) == ("0", "0", "0.25")
    assert lead.credits.wallet("acme/vision").available == "9.75"
    assert lead.credit_requests.list(state="pending") == []
    assert [it.email for it in lead.users.list()] == [lead.email]
    assert len(lead.users.list(removed=True)) == 2
    assert lead.rosters.load(b"email\nada@acme.test", "acme/vision").counts == {"skip": 1}

    world.advance(29 * DAY)
    assert lead.users.remove(ada.email).volumes_kept_until == gone.volumes_kept_until
    assert volumes_of(world, ada) == ["data", "home"]
    world.advance(DAY)
    assert volumes_of(world, ada) == []


def test_enabling_undoes_a_removal_and_only_who_is_in_charge_can_remove(world):
    ada, lead = world.user("ada"), world.user("lead", role="group_admin")
    boss = world.user("boss", role="organization_admin")
    ada.volumes.create("data", "1GiB")
    with refused("own_account"):
        lead.users.remove(lead.email)
    with refused("forbidden", "organization admin"):
        lead.users.remove(boss.email)
    with refused("forbidden", "organization admin"):
        lead.users.remove(ada.email, keep_volumes="0s")
    world.admin.groups.add_member(world.group("acme/lab"), ada.email)
    world.admin.credits.allocate(7, ada.email, group="acme/lab", through=True)
    with refused("forbidden", "another group too"):
        lead.users.remove(ada.email)

    assert boss.users.remove(ada.email, keep_volumes="2d").returned == "107"
    assert [boss.credits.wallet(f"acme/{it}").available for it in ("vision", "lab")] == ["100", "7"]
    assert boss.users.update(ada.email, disabled=False).removed_at is None
    world.advance(3 * DAY)
    assert [volume.name for volume in ada.volumes.list()] == ["data"]


def test_a_membership_ends_with_its_last_day_and_the_last_one_removes_its_user(world):
    admin = world.admin
    ada, bob, cy = (world.user(name, credits=0) for name in ("ada", "bob", "cy"))
    boss = world.user("boss", role="organization_admin", credits=0)
    admin.groups.add_member(world.group("acme/lab"), bob.email)
    roster = "\n".join(["email", *(it.email for it in (ada, bob, cy, boss))]).encode()
    admin.rosters.load(roster, "acme/vision", credits=10, last_day="2027-03-20")
    admin.groups.add_member("acme/vision", cy.email, last_day=CLEAR)
    admin.credits.allocate(3, bob.email, group="acme/lab", through=True)
    world.advance(10 * DAY + 14 * HOUR, every=4 * DAY)
    assert [it.title for it in notices_of(world, ada)] == [
        "Your membership of acme/vision ends at 2027-03-21 00:00 UTC"
    ]
    in_class, in_lab = (world.start(bob, preset="cpu", group=it) for it in ("vision", "lab"))

    world.advance(HOUR)
    assert [world.get(it).reason for it in (in_class, in_lab)] == ["membership_ended", None]
    assert [it.group for it in bob.me().groups] == ["acme/lab"]
    assert [it.credits.wallet().available for it in (bob, cy, boss)] == ["3", "10", "10"]
    assert admin.users.get(ada.email).removed_at is not None
    assert admin.credits.wallet("acme/vision").available == "20"

    next_term = admin.rosters.load(b"email,credits\nada@acme.test,10", "acme/lab")
    assert next_term.counts == {"restore": 1}
    world.advance(MINUTE)
    assert [it.group for it in ada.me().groups] == ["acme/lab"]
    assert ada.credits.wallet().available == "10"


def test_taking_a_member_out_of_a_group_returns_what_that_group_gave(world):
    ada = world.user("ada", credits=10)
    world.admin.groups.add_member(world.group("acme/lab"), ada.email)
    world.admin.credits.allocate(3, ada.email, group="acme/lab", through=True)

    world.admin.groups.remove_member("acme/lab", ada.email)

    assert ada.credits.wallet().available == "10"
    assert world.admin.credits.wallet("acme/lab").available == "3"
