"""Mail, through a real SMTP server."""

import pytest
from aiosmtpd.smtp import AuthResult

from aliquot.model.clock import DAY, HOUR, MINUTE
from aliquot.server.branding.brand import Brand
from aliquot.server.notices import outbox
from aliquot.server.notifications.letters import compose
from tests.support.receivers import MailServer, deliver
from tests.support.world import refused


@pytest.fixture
def smtp(world):
    with MailServer() as server:
        server.use_for(world.admin)
        yield server


def invite(world, address, **options):
    with world.server.database.write() as tx:
        return outbox.mail(tx, address, "account.invitation", f"Hello {address}", "Hi", **options)


def test_many_jobs_make_few_mails_and_a_topic_can_be_turned_off(world, smtp):
    ada, bob = world.user("ada"), world.user("bob")
    deliver(world)
    smtp.mails.clear()  # their invitations
    choices = bob.notifications.set_mail(job=False).topics
    assert [choice.topic for choice in choices if not choice.mail] == ["job"]
    for client, count in ((ada, 25), (bob, 1)):
        for number in range(count):
            world.cluster.end(world.run(client, name=f"try-{number}"), exit_code=0)
            world.settle()
            deliver(world)
    assert smtp.subjects() == ["try-0 has finished"]

    deliver(world, after=5 * MINUTE)
    assert smtp.subjects(ada.email) == ["try-0 has finished", "try-1 has finished, and 23 more"]
    text = smtp.mails[1].get_body(("plain",)).get_content()
    assert "try-20 has finished" in text
    assert "4 more" in text
    assert (len(smtp.mails), ada.notifications.unread(), bob.notifications.unread()) == (2, 25, 1)
    with refused("invalid", "There is no topic 'jobs'"):
        bob.notifications.set_mail(jobs=True)


def test_mail_outlasts_a_restart_and_a_server_that_is_down_and_its_link_is_sealed(world, smtp):
    smtp.stop()
    invite(world, "new@acme.test", url="http://localhost:8700/sign-in#aql_secret")
    invite(world, "late@acme.test", expires_at=world.now + MINUTE)
    deliver(world)
    assert "Connection refused" in world.admin.outbox.list()[0].error
    assert "aql_secret" not in str(world.sql("SELECT * FROM outbox")) + str(
        world.admin.outbox.list()
    )
    assert world.sql("SELECT id FROM notices") == []

    world.restart_server()
    smtp.start()
    deliver(world)
    assert smtp.mails == []
    deliver(world, after=MINUTE)
    deliver(world, after=HOUR)
    [mail] = smtp.mails
    assert "sign-in#aql_secret" in mail.get_body(("html",)).get_content()
    assert [one.state for one in world.admin.outbox.list()] == ["failed", "sent"]
    assert world.sql("SELECT sealed FROM outbox WHERE state = 'sent'") == [(None,)]

    world.now += 31 * DAY
    world.prune()
    assert world.admin.outbox.list() == []


def test_one_refused_address_holds_up_no_other_and_only_a_deferred_one_is_tried_again(world, smtp):
    smtp.answers = {"gone@acme.test": "550 No such user", "grey@acme.test": "451 Try later"}
    for address in ("gone@acme.test", "grey@acme.test", "王@acme.test", "ok@bücher.test"):
        invite(world, address)
    deliver(world)
    smtp.answers = {}
    deliver(world, after=MINUTE)
    assert [mail["To"] for mail in smtp.mails] == ["ok@xn--bcher-kva.test", "grey@acme.test"]
    failed = world.admin.outbox.list(state="failed")
    assert [one.recipient for one in failed] == ["王@acme.test", "gone@acme.test"]
    assert failed[1].error == "The mail server answered 550 No such user"

    world.admin.outbox.retry(failed[1].id)
    deliver(world)
    assert smtp.mails[-1]["To"] == "gone@acme.test"
    world.admin.mail.delete()
    assert not invite(world, "ok@acme.test")
    with refused("no_mail_server"):
        world.admin.mail.test()


@pytest.mark.parametrize("security", ["starttls", "tls"])
def test_a_login_travels_only_to_a_server_whose_certificate_is_trusted(
    world, security, certificate, trusting
):
    logins = []

    def check(_server, _session, _envelope, _mechanism, login):
        logins.append(login.password)
        return AuthResult(success=login.password == b"right", handled=False)

    how = {"tls_context": certificate} if security == "starttls" else {"tls": certificate}
    with MailServer(**how, authenticator=check, auth_require_tls=security == "starttls") as smtp:

        def outcome(**settings):
            smtp.use_for(world.admin, security=security, username="gpus", **settings)
            deliver(world)
            return world.admin.outbox.get(test.id)

        smtp.use_for(world.admin)
        test = world.admin.mail.test("ada@acme.test")
        assert "certificate verify failed" in outcome(password="right").error
        assert logins == []
        trusting()
        assert "answered 535" in outcome(password="wrong").error
        assert outcome(password="right").state == "sent"
        assert outcome(sender="other@acme.test").state == "sent"
        with refused("invalid", "Give the password"):
            world.admin.mail.set("other.test", username="gpus", sender="gpus@acme.test")
    assert "right" not in str(world.admin.audit.list()) + str(world.admin.mail.get())


def test_a_mail_wears_the_brand_and_what_people_wrote_stays_text():
    hostile = '<b>"Ünï", =?utf-8?q?x=0ABcc:_eve@evil.test?=</b>'
    letter = outbox.Letter(items=[outbox.Item(title=hostile, text=hostile, url='http://a.test/"')])
    brand = Brand(hostile, "#ffee00", b"a png")
    mail = compose("msg-1", letter, "gpus@acme.test", "ada@acme.test", brand, "http://a.test", 0)

    assert b"\nBcc" not in mail.as_bytes()
    assert [address.addr_spec for address in mail["From"].addresses] == ["gpus@acme.test"]
    page = mail.get_body(("html",)).get_content()
    assert "<b>" not in page
    assert "&lt;b&gt;&quot;Ünï" in page
    assert 'a.test/&quot;"' in page
    assert "background:#ffee00;color:#000000" in page
    [logo] = [part for part in mail.walk() if part.get_content_type() == "image/png"]
    assert logo.get_content() == b"a png"
    assert f"cid:{logo['Content-ID'].strip('<>')}" in page
