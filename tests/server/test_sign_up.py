from aliquot.model.clock import DAY
from tests.support.outbox import enable_mail, notices_of, waiting_mails
from tests.support.world import refused

PASSWORD = "correct horse battery"


def signed_up(world, email, **details):
    visitor = world.client(None)
    visitor.sign_ups.create(email, **details)
    (link,) = [mail.url for mail in waiting_mails(world) if mail.to == email]
    return world.client(visitor.sign_ups.confirm(link, PASSWORD).key)


def test_a_new_account_has_no_sessions_or_storage_until_approved_or_funded(world):
    tutor = world.user("tutor", role="group_admin")
    stranger = world.user("stranger", "acme/speech", role="group_admin")
    enable_mail(world)
    world.admin.sign_ups.configure("group", group="acme/vision")
    ada, bob, eve = (signed_up(world, f"{name}@mail.test") for name in ("ada", "bob", "eve"))
    for attempt in (
        lambda: ada.sessions.start(preset="cpu"),
        lambda: ada.volumes.create("data", "1GiB"),
    ):
        with refused("account_pending"):
            attempt()
    assert ada.volumes.list() == []
    assert len(tutor.sign_ups.list()) == len(notices_of(world, tutor)) == 3
    assert stranger.sign_ups.list() == []

    tutor.sign_ups.approve("ada@mail.test")
    world.admin.credits.allocate(50, "acme/vision", through=True)
    assert bob.me().pending
    tutor.credits.allocate(5, "bob@mail.test")
    tutor.sign_ups.decline("eve@mail.test")

    assert world.start(ada, preset="cpu").state == world.start(bob).state == "running"
    assert "account.approved" in [notice.kind for notice in notices_of(world, bob)]
    assert tutor.sign_ups.list() == []
    with refused("user_disabled"):
        eve.me()


def test_a_customer_gets_an_organization_and_runs_it_once_it_is_funded(world):
    enable_mail(world)
    world.group("acme/vision")
    world.admin.sign_ups.configure("organization")
    ada = signed_up(world, "ada@mail.test", organization="ACME")
    assert (ada.me().organization, ada.me().role) == ("ACME 2", "organization_admin")
    for attempt in (
        lambda: ada.users.create("friend@mail.test", group="default"),
        lambda: ada.service_accounts.create("ci", group="default"),
        lambda: ada.sign_ups.approve("ada@mail.test"),
    ):
        with refused("account_pending"):
            attempt()

    world.admin.credits.allocate(10, "ACME 2")
    ada.credits.allocate(10, "ada@mail.test", through=True)
    assert world.start(ada).state == "running"


def test_signing_up_reveals_no_account_and_reserves_no_address(world):
    visitor, ada = world.client(None), world.user("ada")
    with refused("sign_up_off"):
        visitor.sign_ups.create("kim@acme.test")
    enable_mail(world)
    world.admin.sign_ups.configure("group", group="acme/vision", domains=["acme.test"])
    with refused("wrong_domain"):
        visitor.sign_ups.create("eve@acme.test.evil.test")

    receipts = [
        visitor.sign_ups.create(email, name="Win a prize")
        for email in (ada.email, "kim@acme.test", "bob@acme.test")
    ]
    assert receipts[0] == receipts[1]
    mails = {mail.to: mail for mail in waiting_mails(world)}
    assert "#" not in mails[ada.email].url
    assert "prize" not in str(mails)

    world.admin.users.create("kim@acme.test", group="acme/vision")
    with refused("name_taken"):
        visitor.sign_ups.confirm(mails["kim@acme.test"].url, PASSWORD)
    assert [one.email for one in world.admin.sign_ups.list()] == ["bob@acme.test"]
    world.now += DAY
    with refused("link_expired"):
        visitor.sign_ups.confirm(mails["bob@acme.test"].url, PASSWORD)


def test_without_mail_the_admin_who_approves_gets_the_link_to_pass_on(world):
    visitor = world.client(None)
    world.admin.sign_ups.configure("group", group=world.group("acme/vision"))
    with refused("in_use"):
        world.admin.groups.delete("acme/vision")
    for _ in range(2):
        assert not visitor.sign_ups.create("kim@mail.test", name="Kim").mailed
    (waiting,) = world.admin.sign_ups.list()
    assert (waiting.name, waiting.confirmed) == ("Kim", False)
    assert len(notices_of(world, world.admin)) == 1

    link = world.admin.sign_ups.approve(waiting.email).sign_in_link
    kim = world.client(visitor.sign_in_with_link(link).key)
    assert world.start(kim, preset="cpu").state == "running"
