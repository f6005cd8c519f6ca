"""A course in the console: its roster, allowance, requests, workspace and a removal."""

from playwright.sync_api import expect

from aliquot.client import Client
from tests.support.console_admin import choose, field, go_to, press, row_of, submit


def upload(page, text):
    file = {"name": "class.csv", "mimeType": "text/csv", "buffer": text.encode("utf-16")}
    page.locator("input[type=file]").set_input_files(file)


def test_an_admin_runs_a_course(site, open_console):
    admin = site.admin
    admin.organizations.create("uni"), admin.groups.create("uni/ml")
    console = open_console(admin)
    page = console.visit("/admin/people?target=uni/ml")
    page.get_by_role("link", name="Import a roster").click()
    upload(page, "Name;E-mail Address\nAda;nobody\n")
    expect(page.get_by_role("list", name="Problems")).to_contain_text("line 2")
    expect(page.get_by_role("button", name="Import", exact=True)).to_be_disabled()
    rows = "".join(f"<b>Student {n}</b>;s{n}@uni.test;2,5\n" for n in range(80))
    upload(page, "Name;E-mail Address;Credits\n" + rows)
    expect(row_of(page, "s1@uni.test")).to_contain_text("<b>Student 1</b>")
    console.check()
    press(page, "Import")
    expect(page.get_by_text("Imported: 80 new; 200 credits in all.")).to_be_visible()
    with page.expect_download() as download:
        press(page, "Download links")
    assert download.value.path().read_text().count("/sign-in#") == 80

    page.get_by_role("link", name="Go to uni/ml").click()
    choose(page, "s1@uni.test", "Remove user")
    submit(page, "Remove user")
    expect(row_of(page, "s1@uni.test")).to_be_hidden()

    go_to(page, "Admin", "Credits")
    page.get_by_role("link", name="Allowances").click()
    press(page, "New allowance")
    page.get_by_role("dialog").get_by_label("To", exact=True).select_option("each uni/ml")
    field(page, "Amount").fill("3")
    console.check()
    submit(page, "Create allowance")
    expect(page.get_by_text("It needs 39.5 credits, which is 37 more")).to_be_visible()

    console.visit("/workspaces")
    press(page, "New workspace")
    page.get_by_role("dialog").get_by_label("Group").select_option("uni/ml")
    field(page, "Name").fill("thesis")
    field(page, "Budget").fill("50")
    submit(page, "Create workspace")
    expect(row_of(page, "thesis")).to_contain_text("0.00 of 50.00 this month")

    student = open_console(Client(site.url, admin.keys.create(user="s0@uni.test").key))
    wallet = student.visit("/wallet")
    expect(wallet.get_by_text("uni/ml has too few credits")).to_be_visible()
    press(wallet, "Ask for credits")
    field(wallet, "Amount").fill("2")
    submit(wallet, "Send request")
    page = console.visit("/admin/credits/requests")
    press(page, "Approve")
    submit(page, "Approve request")
    expect(wallet.get_by_role("group", name="Balance")).to_contain_text("4.50")

    go_to(wallet, "User", "Volumes")
    press(wallet, "New volume")
    field(wallet, "Name").fill("scans")
    wallet.get_by_role("dialog").get_by_label("Workspace").select_option(label="thesis")
    submit(wallet, "Create volume")
    student.visit("/workspaces")
    wallet.get_by_role("link", name="thesis").click()
    expect(row_of(wallet, "scans")).to_contain_text("s0@uni.test")
