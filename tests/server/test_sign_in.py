"""Invitations, resets, second factors, limits on guessing, and signing a terminal in."""

from concurrent.futures import ThreadPoolExecutor

import pyotp
import pytest
from argon2 import PasswordHasher

from aliquot.client import AliquotError
from aliquot.model.clock import DAY, HOUR, MINUTE, SECOND
from aliquot.server.identity import routes, sign_in
from tests.support.outbox import enable_mail, notices_of, waiting_mails
from tests.support.world import refused

PASSWORD = "correct horse battery"


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    monkeypatch.setattr(sign_in, "_hasher", PasswordHasher(1, 8, 1))
    monkeypatch.setattr(sign_in, "_decoy_hash", lambda: sign_in.hash_password("decoy"))


@pytest.fixture
def visitor(world):
    return world.client(None)


@pytest.fixture
def ada(world):
    client = world.user("ada")
    client.change_password(PASSWORD)
    return client


def with_app(world, client):
    """A function that gives the app's code so many half-minutes from now, and recovery codes."""
    app = pyotp.parse_uri(client.two_factor.begin().uri)

    def code(steps=0):
        return app.at(world.now // SECOND + 30 * steps)

    recovery = client.two_factor.enable(code()).codes
    world.now += 5 * MINUTE
    return code, recovery


def outcome(call):
    try:
        call()
    except AliquotError as error:
        return error.code
    return "ok"


def test_an_invitation_is_mailed_or_else_passed_on_and_can_be_repeated_until_used(world, visitor):
    tutor = world.user("tutor", role="group_admin")
    first = tutor.users.create("kim@acme.test", group="vision")
    world.now += 7 * DAY
    again = tutor.users.invite(first.email)
    assert (first.mailed, again.mailed) == (False, False)

    enable_mail(world)
    assert tutor.users.invite(first.email).sign_in_link is None
    for stale in (first, again):
        with refused("link_expired"):
            visitor.sign_in_with_link(stale.sign_in_link)
    (mail,) = waiting_mails(world)
    assert visitor.sign_in_with_link(mail.url).user == mail.to == first.email
    with refused("has_signed_in"):
        tutor.users.invite(first.email)

    other = world.admin.users.create("bob@acme.test", group=world.group("acme/speech"))
    tutor.groups.add_member("acme/vision", other.email)
    with refused("forbidden", "also in acme/speech"):
        tutor.users.invite(other.email)


def test_a_reset_answers_alike_for_every_address_and_works_once(world, visitor, ada):
    with refused("no_mail_server"):
        visitor.request_password_reset(ada.email)
    world.admin.users.update(world.user("gone").email, disabled=True)
    enable_mail(world)
    elsewhere = world.client(visitor.sign_in(ada.email, PASSWORD).key)

    def ask(email):
        reply = world.api("POST", "/sign-in/reset", None, json={"email": email})
        return reply.status_code, reply.content and reply.json()["detail"]

    answers = [[ask(f"{name}@acme.test") for _ in range(6)] for name in ("ada", "gone", "nobody")]
    assert answers[0] == answers[1] == answers[2]
    assert [status for status, _ in answers[0]] == [204] * 5 + [429]
    mails = waiting_mails(world)
    assert {mail.to for mail in mails} == {ada.email}

    def use(mail):
        return outcome(lambda: visitor.sign_in_with_link(mail.url, password="another good one"))

    assert sorted(map(use, mails * 2)) == ["link_expired"] * 9 + ["ok"]
    assert visitor.sign_in(ada.email, "another good one")
    assert outcome(elsewhere.me) == "key_revoked"

    world.now += HOUR
    ask(ada.email)
    world.now += HOUR
    assert set(map(use, waiting_mails(world))) == {"link_expired"}


def test_guessing_is_cut_off_alike_for_every_address_even_at_once_or_over_a_restart(
    world, visitor, ada, monkeypatch
):
    def guess(email, password="not the password"):
        return outcome(lambda: visitor.sign_in(email, password))

    for email in (ada.email, "nobody@acme.test"):
        with ThreadPoolExecutor(7) as pool:
            answers = sorted(pool.map(guess, [email] * 14))
        assert answers == ["rate_limited"] * 4 + ["wrong_password"] * 10
    world.restart_server()
    with refused("rate_limited", "try again in 15 minutes"):
        visitor.sign_in(ada.email, PASSWORD)
    with refused("rate_limited"):
        ada.change_password("another good one", current_password=PASSWORD)
    with monkeypatch.context() as patch:
        patch.setattr(routes, "address_of", lambda _: "her own machine")
        assert guess(ada.email, PASSWORD) == "ok"
    world.now += 15 * MINUTE
    assert {guess(ada.email, PASSWORD) for _ in range(12)} == {"ok"}

    machines = iter(range(1000))
    monkeypatch.setattr(routes, "address_of", lambda _: str(next(machines)))
    assert [guess(ada.email) for _ in range(91)][-2:] == ["wrong_password", "rate_limited"]


def test_a_code_is_needed_with_a_password_or_link_and_works_once(world, visitor, ada):
    ada.two_factor.begin()
    with refused("wrong_code"):
        ada.two_factor.enable("abcdef")
    assert visitor.sign_in(ada.email, PASSWORD)
    code, _ = with_app(world, ada)

    def attempt(given, password=PASSWORD):
        return outcome(lambda: visitor.sign_in(ada.email, password, code=given))

    assert attempt(None) == "code_required"
    assert attempt(code(), "not the password") == "wrong_password"
    assert [attempt(code(-2)), attempt(code(2)), attempt("王")] == ["wrong_code"] * 3
    assert attempt(f"{code(-1)[:3]} {code(-1)[3:]}") == "ok"
    with ThreadPoolExecutor(3) as pool:
        assert sorted(pool.map(attempt, [code(1)] * 3)) == ["ok", "wrong_code", "wrong_code"]
    assert attempt(code()) == "wrong_code"

    world.now += 5 * MINUTE
    link = world.admin.users.sign_in_link(ada.email).sign_in_link
    with refused("code_required"):
        visitor.sign_in_with_link(link, password="another good one")
    assert visitor.sign_in_with_link(link, code=code())
    assert visitor.sign_in_with_link(ada.console_link())
    with refused("conflict", "on already"):
        ada.two_factor.begin()


def test_recovery_codes_work_once_and_an_admin_can_reset_whoever_is_not_above(world, visitor, ada):
    boss = world.user("boss", role="organization_admin")
    code, old = with_app(world, ada)
    assert visitor.sign_in(ada.email, PASSWORD, code=old[0].upper())
    assert ada.two_factor.status().recovery_codes_left == 9
    assert "A recovery code was used" in [notice.title for notice in notices_of(world, ada)]
    with refused("wrong_code"):
        visitor.sign_in(ada.email, PASSWORD, code=old[0])
    new = ada.two_factor.renew_recovery_codes(old[1]).codes
    assert new[0].replace("-", "") not in str(world.sql("SELECT * FROM second_factors"))

    tries = [outcome(lambda: ada.two_factor.disable(old[2])) for _ in range(9)]
    assert tries == ["wrong_code"] * 9
    with refused("rate_limited", "wrong codes"):
        visitor.sign_in(ada.email, PASSWORD, code=code())
    boss.two_factor.reset(ada.email)
    assert visitor.sign_in(ada.email, PASSWORD)
    assert boss.audit.list(action="two_factor.disable")[0].actor == boss.email

    root = world.user("root", role="platform_admin")
    code, _ = with_app(world, root)
    with refused("forbidden", "platform admin"):
        boss.two_factor.reset(root.email)
    root.two_factor.disable(code())
    assert not root.two_factor.status().enabled


def test_a_terminal_gets_one_key_from_whoever_approves_its_code(world, visitor, ada):
    asked, refused_one, late = (visitor.devices.start("gpu-7") for _ in range(3))
    with refused("not_approved_yet"):
        visitor.devices.collect(asked.token)
    assert ada.devices.get(asked.code.lower().replace("-", " ")).name == "gpu-7"
    ada.devices.approve(asked.code)
    with refused("conflict", "Someone else"):
        world.user("eve").devices.approve(asked.code)
    with refused("not_approved"):
        visitor.devices.collect(asked.code)
    key = visitor.devices.collect(asked.token)
    assert (world.client(key.key).me().email, key.name) == (ada.email, "sign-in on gpu-7")

    ada.devices.decline(refused_one.code)
    ada.devices.approve(late.code)
    for request, wait in ((asked, 0), (refused_one, 0), (late, 10 * MINUTE)):
        world.now += wait
        with refused("not_approved"):
            visitor.devices.collect(request.token)
