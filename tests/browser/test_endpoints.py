"""Deploying a model, talking to it, and what that leaves in its keys and plots."""

import shlex
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.support.console import button, choose_from_menu, link, row, submit_dialog
from tests.support.waiting import wait_until

ENGINE = shlex.join([sys.executable, str(Path(__file__).parents[1] / "serving/stand_in.py")])


def test_a_model_is_deployed_tried_plotted_and_deleted(open_console, user):
    console = open_console(user)
    page = console.visit("/endpoints")
    link(page, "Deploy a model").click()
    page.get_by_label("Model").first.fill("lab/<b>Tiny")
    console.check()
    page.get_by_label("Engine").select_option(label="A command of your own")
    page.get_by_label("Command").fill(ENGINE)
    button(page, "Deploy").click()
    expect(page.get_by_role("dialog")).to_contain_text("aqe_")
    submit_dialog(page, "Done")
    expect(row(page, "b-tiny-1")).to_contain_text("Ready")
    console.check()

    link(page, "Playground").click()
    page.get_by_label("Longest answer").fill("4")

    def has_plotted():
        page.get_by_label("Message").fill("<i>Hello")
        button(page, "Send").click()
        expect(page.get_by_role("log").locator("> div").last).to_contain_text("60 of 100 prompt")
        page.wait_for_timeout(2000)  # a playground key is limited to 30 requests a minute
        lines = user.metrics.query("endpoint_cache_hits", last="5m").lines
        return [value for line in lines for value in line.values if value is not None]

    assert set(wait_until(has_plotted, "a sample with a request in it")) == {60}
    expect(page.get_by_role("log")).to_contain_text("<i>Hellow0 w1 w2 w3")
    console.check()

    link(page, "Plots").click()
    for title in ("Time to first token", "Tokens a second", "Cache hits"):
        expect(page.get_by_role("group", name=title, exact=True).locator("canvas")).to_be_visible()
    console.check()

    link(page, "Keys").click()
    button(page, "New key").click()
    page.get_by_role("dialog").get_by_label("Name").fill("shop")
    page.get_by_label("Requests a minute").fill("5")
    button(page, "Create key").click()
    submit_dialog(page, "Done")
    expect(row(page, "shop")).to_contain_text("5 requests a minute")
    console.check()

    button(page, "Change").click()
    page.get_by_label("Most replicas").fill("3")
    console.check()
    submit_dialog(page, "Save")
    changed = user.endpoints.get("b-tiny")
    assert (changed.max_replicas, changed.revision) == (3, 1)

    choose_from_menu(page, "b-tiny", "Delete")
    console.allow_error("status of 404")
    submit_dialog(page, "Delete endpoint")
    expect(page.get_by_text("No endpoints yet")).to_be_visible()
