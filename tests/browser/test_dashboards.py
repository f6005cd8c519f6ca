"""Plots of what a real operator has measured."""

import re

from playwright.sync_api import expect

from tests.support.console import button, choose_from_menu, link, submit_dialog
from tests.support.waiting import wait_until

_HAS_A_LINE = """title => {
    const canvas = document.querySelector(`figure[aria-label="${title}"] canvas`);
    if (!canvas?.width) return false;
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const isBlue = (at) => data[at + 3] > 200 && data[at + 2] > 200 && data[at] < 100;
    return data.some((_, at) => at % 4 === 0 && isBlue(at));
}"""


def widget(page, title):
    return page.get_by_role("main").get_by_role("group", name=title, exact=True)


def expect_a_line(page, title):
    """The first line is blue, and nothing else on a plot is."""
    page.wait_for_function(_HAS_A_LINE, arg=title, polling=500)


def add_widget(page, title, metric, kind="Plot", by=None):
    button(page, "Add a widget").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Title").fill(title)
    dialog.get_by_text(kind, exact=True).click()
    dialog.get_by_label("Metric", exact=True).select_option(metric)
    if by:
        dialog.get_by_placeholder("One line for all").click()
        page.get_by_role("option", name=by, exact=True).click()
        dialog.get_by_label("Title").click()
    submit_dialog(page, "Add")
    widget(page, title).wait_for()


def test_a_dashboard_is_built_reloaded_and_shared_and_advice_is_taken(open_console, site, user):
    session = user.sessions.start(["sleep", "600"], preset="exclusive", name="work")
    console = open_console(user)
    page = console.visit("/dashboards")
    button(page, "New dashboard").click()
    page.get_by_role("dialog").get_by_label("Name").fill("My <b>cards</b>")
    page.get_by_label("Shared with", exact=True).select_option(session.group)
    submit_dialog(page, "Create")
    add_widget(page, "Memory", "session_memory", by="Session")
    add_widget(page, "Held", "group_cards_held", kind="Number")
    add_widget(page, "Spend", "group_spend")
    choose_from_menu(page, "Held", "Move earlier")
    titles = page.get_by_role("main").locator("[data-kind]")
    expect(titles.first).to_have_attribute("aria-label", "Held")

    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("My <b>cards</b>")
    expect(titles).to_have_text(["Held1", re.compile(r"work[\d.]+ MiB"), re.compile("Spend1/h")])
    for title in ("Memory", "Spend"):
        expect_a_line(page, title)
    console.check()

    admins = open_console(site.admin)
    theirs = admins.visit("/dashboards")
    link(theirs, "My <b>cards</b>").click()
    expect(button(theirs, "Make a copy")).to_be_visible()
    expect(button(theirs, "Add a widget")).to_have_count(0)
    admins.visit("/dashboards/node")
    expect(widget(theirs, "Temperature by card")).to_contain_text(re.compile(r"card 1[\d.]+ °C"))
    expect_a_line(theirs, "CPU, memory and disk")
    admins.check()
    admins.visit("/admin/idle-cards")
    expect(link(theirs, session.group)).to_be_visible()

    user.sessions.wait(user.sessions.pause(session), "paused")
    console.visit("/sessions/work?tab=metrics")
    expect_a_line(page, "Memory")
    expect(page.get_by_role("main")).to_contain_text("preset S would have cost a sixteenth")
    page.get_by_role("button", name="Resume as S").click()
    wait_until(lambda: user.sessions.get(session).preset == "S", "the smaller size")
    assert user.sessions.wait(session, "running").price_per_hour == "0.0625"
