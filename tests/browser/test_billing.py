"""Selling, invoices and reports in the console, on a clock that the test moves."""

from pathlib import Path

from playwright.sync_api import expect

from aliquot.model.clock import DAY
from tests.support.billing import a_customer, go_to, listening, rows_of
from tests.support.console import PHONE, Console, button, link, row, submit_dialog
from tests.support.world import ADMIN_KEY, World

MARKUP = "<img src=x onerror=alert(1)> 王芳"


def fill(page, **values):
    for label, value in values.items():
        page.get_by_role("dialog").get_by_label(label).first.fill(value)


def download(page, name):
    with page.expect_download() as saved:
        button(page, name).click()
    return Path(saved.value.path()).read_bytes()


def test_a_plan_is_offered_bought_invoiced_and_paid(chromium, tmp_path):
    with World(tmp_path) as world, listening(world) as url:
        seller, buyer = Console(chromium, url), Console(chromium, url, viewport=PHONE)
        seller.sign_in_with_key(ADMIN_KEY)
        buyer.sign_in_with_key(a_customer(world).credentials.key)

        page = seller.visit("/billing/plans")
        button(page, "New plan").click()
        fill(page, Name="team", Price="31", Currency="EUR", Credits="310")
        page.get_by_label("Add a limit").select_option("max_sessions")
        fill(page, Value="4")
        seller.check()
        submit_dialog(page, "Save")
        expect(row(page, "team")).to_contain_text("Sessions at once: 4")
        link(page, "Settings").last.click()
        button(page, "Add a tax").click()
        page.get_by_label("Name of the tax").fill("VAT")
        page.get_by_label("Percent").fill("20")
        button(page, "Save").click()
        expect(page.get_by_text("Saved.")).to_be_visible()

        phone = buyer.visit("/billing")
        button(phone, "Choose a plan").click()
        phone.get_by_role("radio").check()
        expect(phone.get_by_role("dialog")).to_contain_text("adds 22.00 EUR")
        submit_dialog(phone, "Subscribe")
        button(phone, "Edit").click()
        fill(phone, name=MARKUP)
        submit_dialog(phone, "Save")
        expect(row(phone, "22 of 31 days")).to_contain_text("22.00 EUR")
        buyer.check()

        world.run(world.user("ada"), preset="L", max_runtime="2d")
        world.advance(2 * DAY)
        go_to(world, "2027-04-02")
        link(page, "Invoices").click()
        link(page, "INV-000001").click()
        expect(page.get_by_role("main")).to_contain_text(MARKUP)
        assert download(page, "PDF") == world.admin.invoices.pdf("INV-000001")
        button(page, "Record payment").click()
        fill(page, Reference="bank-1")
        submit_dialog(page, "Record payment")
        expect(row(page, "bank-1")).to_contain_text("26.40 EUR")
        seller.check()

        seller.visit("/reports?from=2027-03-01&to=2027-03-31")
        button(page, "acme/vision").click()
        expect(row(page, "ada@acme.test")).to_contain_text("12.00")
        expect(page.locator("canvas")).to_be_visible()
        days = [
            each["PricingCurrencyEffectiveCost"] for each in rows_of(download(page, "FOCUS CSV"))
        ]
        assert days == ["3.75", "6.0", "2.25"]
        seller.check()

        world.admin.roles.create("clerk", based_on="platform_admin", permissions=["view_billing"])
        kim, clerk = world.user("kim"), Console(chromium, url)
        world.admin.users.update(kim.email, role="clerk")
        clerk.sign_in_with_key(kim.credentials.key)
        page = clerk.visit("/billing/invoices/INV-000001")
        expect(button(page, "PDF")).to_be_visible()
        expect(link(page, "Billing")).to_be_visible()
        for beyond in (button(page, "Record payment"), link(page, "People")):
            expect(beyond).to_have_count(0)
        clerk.check()
        for console in (seller, buyer, clerk):
            console.context.close()
