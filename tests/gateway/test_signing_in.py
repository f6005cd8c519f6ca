import aiohttp
import pytest
from joserfc.jwk import OKPKey

from aliquot.gateway.cookies import LIFETIME, MAX_COOKIES, SignIns
from aliquot.gateway.directory import Grant
from aliquot.model.clock import system_clock
from aliquot.model.routing import OPEN_PATH
from tests.gateway.rig import GATEWAY_KEY
from tests.support.runs import a_run

PAGE = {"Accept": "text/html"}


def test_a_link_sets_one_guarded_cookie_and_leads_to_a_clean_address(rig, app):
    browser = rig.browser(app, signed_in=False)
    assert browser.get("/").status_code == 401
    reply = browser.get(rig.link(app))
    assert reply.headers["Location"] == "/"
    (cookie,) = reply.headers.get_list("Set-Cookie")
    assert "HttpOnly" in cookie
    assert "Domain" not in cookie
    assert browser.get("/").json()["session"] == "shared"


@pytest.mark.parametrize(
    ("purpose", "fields", "code"),
    [
        ("open", {"expires_at": 1}, "ticket_expired"),
        ("open", {"origin": "http://other.localhost"}, "wrong_ticket"),
        ("open", {"origin": None}, "wrong_ticket"),
        ("open", {"cluster_id": "cls-other"}, "wrong_ticket"),
        ("open", {"access_ends_at": 1}, "access_ended"),
        ("logs", {}, "wrong_ticket"),
    ],
)
def test_a_ticket_for_something_else_signs_nobody_in(rig, app, purpose, fields, code):
    browser = rig.browser(app, signed_in=False)
    reply = browser.get(OPEN_PATH, params={"ticket": rig.ticket(app, purpose, **fields)})
    assert reply.json()["code"] == code
    assert not browser.cookies


def test_a_ticket_that_the_server_did_not_sign_is_refused(rig, app, monkeypatch):
    monkeypatch.setattr(rig.server, "signing_key", OKPKey.generate_key("Ed25519"))
    browser = rig.browser(app, signed_in=False)
    for ticket in (rig.ticket(app, "open"), "", "a.b.c", "é", "W10.e30.", "MQ.e30.AA", "." * 9000):
        assert browser.get(OPEN_PATH, params={"ticket": ticket}).json()["code"] == "bad_ticket"


def test_a_cookie_is_good_only_unchanged_and_at_its_own_origin(rig, app, sleeper, browser):
    cookie = browser.build_request("GET", "/").headers["Cookie"]
    stranger, elsewhere = rig.browser(app, signed_in=False), rig.browser(sleeper, signed_in=False)
    assert stranger.get("/", headers={"Cookie": cookie}).is_success
    assert elsewhere.get("/", headers={"Cookie": cookie}).status_code == 401
    changed = cookie.replace(app.session_id, sleeper.session_id)
    assert stranger.get("/", headers={"Cookie": changed}).status_code == 401


def test_a_tab_whose_login_has_expired_gets_401s_and_no_cookies_and_can_sign_in_again(rig, app):
    grant = Grant(app.session_id, app.user_id, "key-000000000000", None)
    browser = rig.browser(app)
    (held,) = browser.cookies.jar

    def sign_in_at(moment):
        (cookie,) = SignIns(GATEWAY_KEY).issue(grant, rig.origin(app), "", moment)
        held.value = cookie.partition(";")[0].partition("=")[2]

    sign_in_at(system_clock() - LIFETIME + 60_000)
    assert browser.get("/api/status").is_success
    sign_in_at(system_clock() - LIFETIME)
    for _ in range(200):
        reply = browser.get("/api/status")
        assert reply.status_code == 401
        assert "Set-Cookie" not in reply.headers
    assert browser.get(rig.link(app), follow_redirects=True).is_success
    assert len(browser.cookies) == 1


def test_signing_in_on_many_ports_keeps_only_the_newest_cookies():
    sign_ins, jar = SignIns("secret"), {"theirs": "1"}
    for port in range(9000, 9100):
        sent = "; ".join(f"{name}={value}" for name, value in jar.items())
        for cookie in sign_ins.issue(Grant("s", "u", "k", None), f"http://box:{port}", sent, 0):
            name, _, jar[name] = cookie.partition(";")[0].partition("=")
            if "Max-Age=0;" in cookie:
                del jar[name]
    assert list(jar) == ["theirs"] + [f"aliquot-port-{n}" for n in range(9100 - MAX_COOKIES, 9100)]


def test_an_app_neither_sees_our_cookies_nor_sets_them_nor_any_for_a_parent_domain(rig, browser):
    ours = f"aliquot-port-{rig.port}"
    wanted = ["wide=1; DOMAIN =localhost; Path=/", f"{ours}=x", f"={ours}=x", f"__Host-{ours}=x"]
    reply = browser.get("/cookies", params={"set": wanted})
    assert reply.headers.get_list("Set-Cookie") == ["wide=1; Path=/"]
    assert browser.get("/").json()["headers"]["Cookie"] == "wide=1"


@pytest.mark.parametrize(
    ("method", "headers", "status"),
    [
        ("POST", {"Origin": "http://other.localhost"}, 403),
        ("POST", {"Origin": "null"}, 403),
        ("GET", {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "script"}, 403),
        ("GET", {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"}, 403),
        ("GET", {"Referer": "http://other.localhost/"}, 403),
        ("GET", {"Referer": "http://other.localhost/", **PAGE}, 200),
        ("GET", {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 200),
        ("POST", {"Sec-Fetch-Site": "same-origin", "Origin": "null"}, 200),
    ],
)
def test_other_origins_may_only_link_to_a_session(browser, method, headers, status):
    assert browser.request(method, "/", headers=headers).status_code == status


async def test_another_origin_cannot_open_a_websocket(rig, browser):
    with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
        async with rig.socket(browser, "/socket", origin="http://other.localhost"):
            pass
    assert refused.value.status == 403


def test_a_browser_is_told_of_a_pause_and_stays_signed_in_over_it(rig, app):
    first = rig.start("sleep", "60")
    browser = rig.browser(first)
    rig.route(first, "paused", message="Idle for <b>long</b>.")
    page = browser.get("/", headers=PAGE)
    assert page.status_code == 503
    assert "<code>aliquot resume experiment</code>" in page.text
    assert "Idle for &lt;b&gt;long&lt;/b&gt;." in page.text

    rig.route(app.model_copy(update={"session_id": first.session_id}))  # resumed as another run
    assert browser.get("/").json()["session"] == "shared"

    rig.route(first, "terminated")
    assert "experiment has ended" in browser.get("/", headers=PAGE).text
    assert browser.get("/api").json()["code"] == "session_ended"


def test_an_expired_link_says_how_to_get_another(rig):
    run = a_run()
    page = rig.browser(run, signed_in=False).get(rig.link(run, expires_at=1), headers=PAGE)
    assert page.status_code == 401
    assert "<code>aliquot open</code>" in page.text
