"""JupyterLab in a real Chromium."""

import contextlib
import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.support.console import CHROMIUM, PATIENCE_MS, launch_chromium

needs_chromium = pytest.mark.skipif(CHROMIUM is None, reason="chromium is not on PATH")


@contextlib.contextmanager
def browser_page(*, wildcard=None):
    """A page that can reach only this machine. `wildcard` is (domain, address), in place of DNS."""
    mappings = ["*.{} {}".format(*wildcard)] if wildcard else []
    with launch_chromium(*mappings) as browser:
        # Chromium cannot be given a CA, so the tests of TLS check certificates themselves.
        page = browser.new_page(ignore_https_errors=True)
        page.set_default_timeout(PATIENCE_MS)
        yield page


class Notebook:
    """A new notebook, made by following a link and clicking the launcher."""

    def __init__(self, page, link, *, returning=False):
        page.goto(link, wait_until="commit")
        if returning:  # or the tabs of the last visit would come back in place of the launcher
            page.goto(urljoin(link, "/lab?reset"))
        page.get_by_role("menuitem", name="File", exact=True).wait_for()
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        self._page = page
        page.locator(".jp-LauncherCard[data-category=Notebook]:visible").first.click()
        self._panel = page.locator(".jp-NotebookPanel:visible")
        self._panel.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]").wait_for()
        # Until the kernel has answered, JupyterLab skips a cell that it is told to run.
        page.locator("#jp-main-statusbar").get_by_text("| Idle").wait_for()

    def run(self, code):
        """Types one line into the last cell, runs it, and returns its output."""
        cells = self._panel.locator(".jp-CodeCell")
        cell = cells.nth(cells.count() - 1)
        cell.locator(".cm-content").click()
        self._page.keyboard.insert_text(code)
        self._page.keyboard.press("Shift+Enter")
        finished = expect(cell.locator(".jp-InputPrompt"))
        finished.to_contain_text(re.compile(r"\d"), timeout=PATIENCE_MS)
        cell.locator(".jp-OutputArea-output").first.wait_for()
        return "\n".join(cell.locator(".jp-OutputArea-output").all_inner_texts()).strip()
