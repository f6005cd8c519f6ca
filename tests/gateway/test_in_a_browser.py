"""Real JupyterLab and real Chromium, with the gateway between them."""

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.console import CHROMIUM, launch_options
from tests.support.waiting import eventually

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs chromium on PATH")

NOTEBOOK = {
    "nbformat": 4,
    "nbformat_minor": 4,
    "metadata": {"kernelspec": {"name": "python3", "display_name": "Python"}},
    "cells": [
        {
            "cell_type": "code",
            "source": "6 * 7",
            "metadata": {},
            "outputs": [],
            "execution_count": None,
        }
    ],
}


@pytest.fixture
async def page():
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(**launch_options())
        page = await chromium.new_page()
        page.set_default_timeout(40_000)
        yield page
        await chromium.close()


async def test_jupyterlab_works_never_shows_its_token_and_only_typing_is_activity(rig, page):
    run, marker = rig.start(), rig.start("sleep", "600")

    async def was_typed_in():
        """Since the last call. Use is reported in order, so the marker comes after it."""
        rig.streams(marker).exec(["grep", "-q", "x"], stdin=b"x")
        await eventually(lambda: rig.typed_in(marker))
        typed = rig.typed_in(run)
        rig.server.uses.clear()
        return typed

    saved = {"type": "notebook", "content": NOTEBOOK}
    rig.browser(run).put("/api/contents/a.ipynb", json=saved).raise_for_status()
    assert await was_typed_in()

    await page.goto(rig.link(run))
    await page.locator(".jp-DirListing-item", has_text="a.ipynb").dblclick()
    await page.get_by_text("| Idle").wait_for()
    assert not await was_typed_in()

    await page.locator(".jp-Cell .cm-content").click()
    await page.keyboard.press("Shift+Enter")
    await expect(page.locator(".jp-OutputArea-output")).to_have_text("42", timeout=60_000)
    assert await was_typed_in()

    await page.get_by_role("tab", name="Launcher").click()
    await page.get_by_title("Start a new terminal session").first.click()
    await page.locator(".xterm-screen").click()
    await was_typed_in()
    await page.keyboard.type("true")
    await eventually(lambda: rig.typed_in(run), timeout=20)

    rig.route(run, warnings=["It is <b>idle</b>."])
    await page.get_by_role("alert").get_by_text("It is <b>idle</b>.").wait_for()

    assert "ticket" not in page.url
    assert run.app_secret not in await page.content()
    names = {cookie["name"] for cookie in await page.context.cookies()}
    assert names <= {f"aliquot-port-{rig.port}", "_xsrf"}
