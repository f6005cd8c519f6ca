"""The web console in a real Chromium, watched for errors."""

import contextlib
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from aliquot.server.console.files import BUILT

# The same engine in each. The first has no windows to draw, and so takes a third less CPU.
_BUILDS = ("chromium-headless-shell", "chromium", "chromium-browser")
CHROMIUM = next(filter(None, map(shutil.which, _BUILDS)), None)
AXE = Path(__file__).parents[2] / "console/node_modules/axe-core/axe.min.js"
DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 800}
PATIENCE_MS = 60_000

_SERIOUS_FINDINGS = """async () => {
    const { violations } = await axe.run(document, { resultTypes: ["violations"] });
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.html}\\n${n.failureSummary}`));
}"""
_IS_STILL = """() => !document.querySelector("[aria-label=Loading]") && document.getAnimations()
    .every((a) => a.playState !== "running" || a.effect.getTiming().iterations === Infinity)"""


def missing_tool():
    """Why the browser tests cannot run here, or None."""
    if CHROMIUM is None:
        return "chromium is not on PATH"
    if not (AXE.exists() and (BUILT / "index.html").exists()):
        return "the console is not built: run `make lint-console console`"
    return None


def launch_options(*mappings):
    """It can reach only this machine. Each of `mappings` is `PATTERN ADDRESS`, in place of DNS."""
    rules = [f"MAP {mapping}" for mapping in (*mappings, "* ~NOTFOUND")]
    rules += ["EXCLUDE *localhost", "EXCLUDE 127.0.0.*"]
    flags = ["--no-proxy-server", f"--host-resolver-rules={', '.join(rules)}"]
    return {"executable_path": CHROMIUM, "args": flags}


@contextlib.contextmanager
def launch_chromium(*mappings):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(*mappings))
        yield browser
        browser.close()


class Console:
    """One person's browser. `errors` gathers what the console's own tab logs or throws."""

    def __init__(self, browser, url, *, viewport=DESKTOP, theme="light", **options):
        self.url = url
        self.context = browser.new_context(
            viewport=viewport, color_scheme=theme, reduced_motion="reduce", **options
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self.errors = []
        self._expected = []
        self.page.on("console", self._logged)
        self.page.on("pageerror", lambda error: self.errors.append(f"uncaught: {error}"))

    def sign_in_with_key(self, key):
        """Skips the sign-in page. Call it before the first `visit`."""
        self.page.goto(f"{self.url}/sign-in")
        self.page.evaluate("key => localStorage.setItem('aliquot.key', key)", key)

    def visit(self, path):
        self.page.goto(self.url + path)
        self.page.get_by_role("main").wait_for()
        return self.page

    def allow_error(self, text):
        """Chromium logs each refused request, so a test that provokes one says `status of 409`."""
        self._expected.append(text)

    def settle(self):
        self.page.wait_for_function(_IS_STILL)

    def check(self):
        """The page as it stands has no serious axe finding, and fits the window's width."""
        self.settle()
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        findings = self.page.evaluate(_SERIOUS_FINDINGS)
        assert not findings, f"at {self.page.url}:\n" + "\n\n".join(findings)
        excess = self.page.evaluate("document.documentElement.scrollWidth - innerWidth")
        assert excess <= 0, f"{self.page.url} is {excess} pixels wider than the window"
        assert not self.errors, f"the browser logged errors by {self.page.url}: {self.errors}"

    def _logged(self, message):
        said = f"{message.text} ({message.location.get('url')})"
        is_ours = self.page.url.startswith(self.url)  # not a session that the tab has gone on to
        if is_ours and message.type == "error" and not any(text in said for text in self._expected):
            self.errors.append(said)


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def link(scope, name):
    return scope.get_by_role("link", name=name, exact=True)


def row(page, text):
    return page.get_by_role("row").filter(has_text=text)


def submit_dialog(page, action):
    button(page.get_by_role("dialog"), action).click()
    page.get_by_role("dialog").wait_for(state="detached")


def choose_from_menu(page, name, item):
    button(page, f"More for {name}").click()
    page.get_by_role("menuitem", name=item).click()
