"""Ways into the console, and the pages on which admins set them up."""

import io
import re
import time
from subprocess import DEVNULL, PIPE, Popen

import pyotp
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.console import PHONE, button, choose_from_menu, link, row, submit_dialog
from tests.support.installation import Shell
from tests.support.oidc import oidc_provider

HOSTILE = "=1+1</title><img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def provider(site):
    site.admin.organizations.create("uni")
    site.admin.groups.create("uni/cs101")
    with oidc_provider() as running:
        yield running


@pytest.fixture
def campus(site, provider):
    rules = [{"value": "cs101", "group": "uni/cs101"}]
    site.admin.providers.create(
        "campus",
        issuer=provider.issuer,
        client_id="aliquot",
        client_secret="s3cret",
        organization="uni",
        rules=rules,
    )
    yield provider
    site.admin.providers.delete("campus")


@pytest.fixture
def terminal(site, campus, tmp_path):
    """`aliquot login`, running where there is no display, as over SSH."""
    shell = Shell(tmp_path)
    env = {
        name: value for name, value in shell.env.items() if not re.search("DISPLAY|BROWSER", name)
    }
    with Popen(
        [*shell.command, "login", site.url],
        env=env,
        text=True,
        stdin=DEVNULL,
        stdout=PIPE,
        stderr=PIPE,
    ) as login:
        yield shell, login
        login.kill()


def go_through(page, label, subject):
    button(page, f"Sign in with {label}").click()
    page.locator("input[name=sub]").fill(subject)
    button(page, "Authorize").click()


def test_an_admin_sets_up_a_provider_and_a_student_lands_in_the_mapped_group(
    site, provider, open_console
):
    admin = open_console(site.admin)
    page = admin.visit("/admin/access/providers")
    button(page, "New provider").click()
    for label, text in {
        "Name": "sso",
        "On its button": "Campus ID",
        "Issuer": provider.issuer,
        "Client ID": "aliquot",
        "Client secret": "s3cret",
    }.items():
        page.get_by_role("dialog").get_by_label(re.compile(f"^{label}")).fill(text)
    page.get_by_role("dialog").get_by_label("Organization").select_option("uni")
    admin.check()
    button(page, "Save provider").click()
    expect(page.get_by_role("dialog")).to_contain_text("/sign-in/callback")
    submit_dialog(page, "Done")
    choose_from_menu(page, "Campus ID", "Groups and roles")
    button(page, "Add a rule").click()
    page.get_by_label("Has the value").fill("cs101")
    page.get_by_label("Group", exact=True).select_option("uni/cs101")
    admin.check()
    submit_dialog(page, "Save rules")

    provider.set_user(
        "ada", email="ada@uni.test", email_verified=True, name=HOSTILE, groups=["cs101"]
    )
    student = open_console()
    page = student.visit("/account")
    student.check()
    go_through(page, "Campus ID", "ada")
    you = page.get_by_role("region", name="You")
    expect(you).to_contain_text("uni/cs101")
    expect(you).to_contain_text(HOSTILE)

    provider.set_user("eve", email="ada@uni.test", email_verified=False, groups=["cs101"])
    impostor = open_console()
    impostor.allow_error("status of 403")
    page = impostor.visit("/")
    go_through(page, "Campus ID", "eve")
    expect(page.get_by_role("alert")).to_contain_text("has not verified that ada@uni.test is yours")
    assert page.evaluate("localStorage.getItem('aliquot.key')") is None


def test_a_terminal_with_no_browser_of_its_own_is_signed_in_from_a_phone(
    site, campus, terminal, open_console
):
    campus.set_user("bob", email="bob@uni.test", email_verified=True, groups=["cs101"])
    shell, login = terminal
    url, code = re.search(r"open (\S+) and enter (\S+)", login.stderr.readline()).groups()

    phone = open_console(viewport=PHONE)
    page = phone.visit(url.removeprefix(site.url))
    go_through(page, "campus", "bob")
    page.get_by_label("Code").fill(code.lower())
    button(page, "Continue").click()
    expect(page.get_by_role("main")).to_contain_text("bob@uni.test")
    phone.check()
    button(page, "Approve").click()

    assert "as bob@uni.test" in login.communicate(timeout=60)[0]
    assert shell.json("whoami")["email"] == "bob@uni.test"


def test_someone_signs_up_is_approved_and_turns_on_a_second_factor(site, open_console):
    admin = open_console(site.admin)
    desk = admin.visit("/admin/access/sign-ups")
    button(desk, "Who can sign up").click()
    desk.get_by_label("People who sign up").select_option("group")
    submit_dialog(desk, "Save")

    console = open_console()
    console.allow_error("status of 403")
    page = console.visit("/")
    link(page, "Sign up").click()
    page.get_by_label("Your name").fill(HOSTILE)
    page.get_by_label("E-mail address").fill("kim@mail.test")
    button(page, "Sign up").click()
    expect(page.get_by_role("status")).to_contain_text("Once an admin has approved")

    expect(row(desk, "kim@mail.test")).to_contain_text(HOSTILE)
    choose_from_menu(desk, "kim@mail.test", "Approve")
    page.goto(desk.get_by_role("dialog").locator("code").inner_text())
    page.get_by_label("Choose a password").fill("correct horse battery")
    button(page, "Set password and sign in").click()
    link(page, "Account").click()
    link(page, "Sign-in").click()
    button(page, "Set up").click()
    dialog = page.get_by_role("dialog")
    app = pyotp.TOTP(dialog.locator("code").inner_text())
    console.check()
    dialog.get_by_role("textbox").fill(app.now())
    button(page, "Turn on").click()
    expect(dialog).to_contain_text("Your recovery codes")
    submit_dialog(page, "Done")

    page.get_by_title("Theme and signing out").click()
    page.get_by_role("menuitem", name="Sign out").click()
    page.get_by_label("E-mail address").fill("kim@mail.test")
    page.get_by_label("Password", exact=True).fill("correct horse battery")
    button(page, "Sign in").click()
    page.get_by_label("Code").fill(app.at(int(time.time()) + 30))
    button(page, "Sign in").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Sessions")


def test_an_admin_gives_a_service_account_a_custom_role_and_a_key(site, open_console):
    console = open_console(site.admin)
    page = console.visit("/admin/access/roles")
    button(page, "New role").click()
    page.get_by_label("Name").fill("bursar")
    page.get_by_label("Allocate and reclaim credits").check()
    console.check()
    submit_dialog(page, "Save role")
    link(page, "Service accounts").click()
    button(page, "New service account").click()
    page.get_by_label("Name").fill("pay")
    page.get_by_label("Group", exact=True).select_option("default/default")
    page.get_by_label("Role", exact=True).select_option("bursar")
    submit_dialog(page, "Create account")
    choose_from_menu(page, "pay@default.service.invalid", "New API key")
    page.get_by_label("Name").fill("shop")
    button(page, "Create key").click()
    key = page.get_by_role("dialog").get_by_text(re.compile("^aq_")).inner_text()
    assert "manage_credits" in site.client(key).me().permissions


def test_the_branding_shows_on_the_sign_in_page_as_text_and_stays_readable(site, open_console):
    Image.new("RGB", (120, 40), "gold").save(logo := io.BytesIO(), "JPEG")
    page = open_console(site.admin, theme="dark").visit("/admin/access/branding")
    page.get_by_label("Name").fill(HOSTILE)
    page.get_by_label("Colour").fill("#ffcc00")
    page.get_by_label("Colour").press("Enter")
    expect(page).to_have_title(f"Access · {HOSTILE}")
    file = {"name": "logo.jpg", "mimeType": "image/jpeg", "buffer": logo.getvalue()}
    page.locator("input[type=file]").set_input_files(file)
    expect(button(page, "Remove logo")).to_be_visible()

    visitor = open_console(viewport=PHONE)
    page = visitor.visit("/")
    expect(page.get_by_role("heading")).to_have_text(f"Sign in to {HOSTILE}")
    expect(page.locator("img")).to_have_js_property("naturalWidth", 120)
    fill = button(page, "Sign in").evaluate("it => getComputedStyle(it).backgroundColor")
    red, green, blue = map(int, re.findall(r"\d+", fill))
    assert red > green > blue == 0
