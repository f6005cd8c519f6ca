"""A page that one session serves can neither read nor act on the console or another session."""

import sys

import pytest

from tests.gateway.rig import free_ports
from tests.support.console import PATIENCE_MS, Console, launch_chromium, missing_tool
from tests.support.installation import TWO_CARDS
from tests.support.waiting import wait_until

pytestmark = pytest.mark.skipif(bool(missing_tool()), reason=missing_tool() or "")

# It logs each request that reaches it.
FILE_SERVER = f"""
mkdir -p "$ALIQUOT_RUN_ID" && cd "$ALIQUOT_RUN_ID"
echo 'private words' > index.html
echo 'window.included = "private words"' > private.js
exec {sys.executable} -m http.server --bind 127.0.0.1 $PORT
"""

# Each way that a page has to reach an origin. It returns those by which it learnt something.
TRY_EVERY_WAY = """async (origin) => {
  const add = (tag, fields) => document.body.appendChild(
    Object.assign(document.createElement(tag), fields));
  const loaded = (it) => new Promise((done) => { it.onload = it.onerror = () => done(it); });
  const ways = {
    fetch: async () => (await fetch(`${origin}/?try-fetch`, {credentials: "include"})).text(),
    post: async () => (await fetch(`${origin}/?try-post`,
      {method: "POST", body: "x", credentials: "include", mode: "no-cors"})).status,
    frame: async () => (await loaded(add("iframe", {src: `${origin}/?try-frame`})))
      .contentWindow.document.body.innerHTML,
    script: async () => {
      window.included = null;
      await loaded(add("script", {src: `${origin}/private.js?try-script`}));
      return window.included;
    },
    socket: () => new Promise((done) => {
      new WebSocket(`${origin.replace("http", "ws")}/?try-socket`).onclose = () => done();
    }),
  };
  const learnt = [];
  for (const [name, attempt] of Object.entries(ways)) {
    if (await attempt().catch(() => null)) learnt.push(name);
  }
  return learnt;
}"""

SUBMIT_A_FORM = """(action) => {
  const fields = {action, method: "post", target: "_blank"};
  document.body.appendChild(Object.assign(document.createElement("form"), fields)).submit();
}"""

READ_THE_WINDOW = """() => {
  try { document.domain = "localhost"; } catch {}
  try { return [opened.document.body.innerText, opened.localStorage.getItem("aliquot.key")]; }
  catch (error) { return error.name; }
}"""


@pytest.fixture(scope="module")
def chromium():
    with launch_chromium() as browser:
        yield browser


@pytest.fixture(params=["host names", "a port each"])
def site(request, installation):
    if request.param == "host names":
        return request.getfixturevalue("lab")
    first = free_ports(4)
    return installation.start(*TWO_CARDS, "--session-ports", f"{first}-{first + 3}")


def opened_by(page, script, argument):
    with page.expect_popup() as popup:
        page.evaluate(script, argument)
    popup.value.wait_for_load_state(timeout=PATIENCE_MS)
    return popup.value


def test_a_sessions_page_reaches_neither_another_session_nor_the_console(site, start, chromium):
    admin = site.admin
    console = Console(chromium, site.url)
    console.sign_in_with_key(admin.credentials.key)
    console.visit("/sessions")
    page = console.context.new_page()

    def log_of(session):
        return b"".join(admin.sessions.streams(session).logs()).decode()

    def open_in_the_tab(session, app=None):
        page.goto(admin.sessions.streams(session).link(app))
        assert page.inner_text("body") == "private words"
        return page.url.rstrip("/")

    other, own = (start(admin, command=["sh", "-c", FILE_SERVER]) for _ in range(2))
    for session in (other, own):
        wait_until(lambda: "Serving HTTP" in log_of(session), "the file server")  # noqa: B023
    port = log_of(other).partition(" port ")[2].split()[0]
    origins = [open_in_the_tab(other), open_in_the_tab(other, port)]
    home = open_in_the_tab(own)
    assert len({home, site.url, *origins}) == 4

    # Each way does work where it is allowed to.
    assert page.evaluate(TRY_EVERY_WAY, home) == ["fetch", "post", "frame", "script"]
    opened_by(page, SUBMIT_A_FORM, f"{home}/?try-form").close()
    ways = ("fetch", "post", "frame", "script", "socket", "form")
    wait_until(lambda: all(f"try-{way}" in log_of(own) for way in ways), "each to be logged")
    window = opened_by(page, "url => { window.opened = open(url) }", home)
    assert page.evaluate("opened.document.body.innerText") == "private words"
    window.close()

    for origin in origins:
        assert page.evaluate(TRY_EVERY_WAY, origin) == []
        assert "cross_origin" in opened_by(page, SUBMIT_A_FORM, f"{origin}/?try-form").content()
    assert page.evaluate(TRY_EVERY_WAY, site.url) == []
    stop = f"{site.url}/api/v1/sessions/{other.id}/stop"
    assert "No API key" in opened_by(page, SUBMIT_A_FORM, stop).content()
    assert page.evaluate("[document.cookie, localStorage.length]") == ["", 0]

    # It may link to them, but cannot look into the window.
    for origin in (site.url, *origins):
        opened_by(page, "url => { window.opened = open(url) }", f"{origin}/?linked")
        assert page.evaluate(READ_THE_WINDOW) == "SecurityError"
    wait_until(lambda: log_of(other).count("?linked") == 2, "the links to be logged")
    assert "try-" not in log_of(other)
    assert admin.sessions.get(other).state == "running"
    console.context.close()
