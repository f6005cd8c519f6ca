"""From the link that `aliquot up` prints to a new user's first bill, all in the browser."""

import re
from decimal import Decimal

import pytest
from playwright.sync_api import expect

from tests.e2e.notebook import Notebook
from tests.support import console_admin
from tests.support.console import button, link, row

ADA = "ada@example.org"
PASSWORD = "analytical engine"


@pytest.mark.timeout(600)
def test_a_new_user_runs_a_notebook_and_reads_the_bill(site, open_console):
    admin = open_console()
    admin.page.goto(re.search(r"http\S+/sign-in#\S+", site.output)[0])
    expect(button(admin.page, "Sign in")).to_be_visible()
    admin.check()
    button(admin.page, "Sign in").click()
    expect(admin.page.get_by_text("Nothing is running")).to_be_visible()
    console_admin.create_group(admin.page, "default", "vision")
    invitation = console_admin.add_user(admin.page, ADA, "default/vision")
    console_admin.allocate(admin.page, ADA, "50")

    ada = open_console()
    page = ada.page
    page.goto(invitation)
    page.get_by_label("Choose a password").fill(PASSWORD)
    button(page, "Set password and sign in").click()
    link(page, "New session").click()
    expect(page.get_by_role("navigation")).to_have_count(1)  # no Admin or Cluster panel

    page.get_by_role("radio", name="XL", exact=True).check()
    summary = page.get_by_role("group", name="Summary")
    expect(summary).to_contain_text("0.50 credits an hour")
    for fact in ("40 GiB of A100", "Simulated", "Slice not enforced", "StartsNow", "lasts4d 4h"):
        expect(summary).to_contain_text(fact)
    page.get_by_label("Name").fill("first")
    ada.check()
    button(page, "Start session").click()

    # The new tab waits for the session by itself.
    with ada.context.expect_page() as opened:
        link(page, "Open").click()
    lab = opened.value
    lab.wait_for_url(re.compile(r":\d+/lab"))
    assert lab.evaluate("window.opener") is None
    assert Notebook(lab, lab.url).run("open('answer', 'w').write(str(6 * 7))") == "2"
    lab.close()
    ada.check()

    link(page, "Terminal").click()
    terminal = page.get_by_role("group", name="Terminal")
    expect(terminal.get_by_role("textbox")).to_be_focused()
    page.keyboard.type("echo the answer is $(cat answer)\n")
    expect(terminal).to_contain_text("the answer is 42")
    ada.check()

    button(page, "Pause").click()
    expect(button(page, "Resume")).to_be_visible()
    (session,) = site.admin.sessions.list(owner=ADA)
    assert (session.group, session.state) == ("default/vision", "paused")
    assert 0 < Decimal(session.cost) <= Decimal(session.running_seconds) / 7200 + Decimal("1e-6")

    link(page, "Wallet").click()
    expect(row(page, "Received")).to_contain_text("+50.00")
    charge = row(page, "Running time")
    expect(link(charge, "first")).to_be_visible()
    expect(charge).to_contain_text(f"−{session.cost}")
    left = (50 - Decimal(session.cost)).quantize(Decimal("0.01"), "ROUND_DOWN")
    expect(page.get_by_role("group", name="Balance")).to_contain_text(str(left))

    page.get_by_title("Theme and signing out").click()
    page.get_by_role("menuitem", name="Sign out").click()
    page.get_by_label("E-mail address").fill(ADA)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(row(page, "first")).to_contain_text("Paused")
