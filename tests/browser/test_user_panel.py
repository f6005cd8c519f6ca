"""Sessions, volumes and the account, as a member sees them."""

import re
import tarfile

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from playwright.sync_api import expect

from tests.support.console import PHONE, button, choose_from_menu, link, row, submit_dialog
from tests.support.installation import free_port

SLEEP = ["sleep", "600"]
SERVE = ["sh", "-c", "echo '<h1>Served</h1>' > index.html; exec python -m http.server $PORT"]
MARKUP = "<img src=x onerror=alert(1)>"


def running(user, command=SLEEP, **options):
    return user.sessions.wait(user.sessions.start(command, **options), "running")


def test_the_list_follows_changes_made_elsewhere_and_says_why_a_session_waits(user, open_console):
    console = open_console(user)
    page = console.visit("/")
    expect(page.get_by_text("Nothing is running")).to_be_visible()

    running(user, name="single", gpus=1)
    user.sessions.start(SLEEP, name="pair", gpus=2)
    expect(row(page, "single")).to_contain_text("Running")
    expect(row(page, "pair")).to_contain_text(re.compile("Queued.*Needs 2 A100"))
    console.check()

    page.get_by_role("searchbox").fill("pai")
    expect(row(page, "single")).to_have_count(0)
    assert page.url.endswith("?search=pai")
    link(page, "pair").click()
    page.get_by_role("button", name="Start now as exclusive").click()
    expect(page.get_by_text("Interactive · 1 × A100")).to_be_visible()

    button(page, "Stop").click()
    submit_dialog(page, "Stop session")
    expect(page.get_by_text("Stopped", exact=True)).to_be_visible()


def test_a_job_gets_its_secret_and_its_log_stays_text(user, open_console):
    console = open_console(user)
    page = console.visit("/account/secrets")
    button(page, "New secret").click()
    page.get_by_label("Name").fill("TOKEN")
    page.get_by_label("Value").fill("hunter2")
    submit_dialog(page, "Save")
    expect(row(page, "TOKEN")).to_be_visible()

    console.visit("/sessions/new")
    page.get_by_role("radio", name="Custom").check()
    page.get_by_label("VRAM of each").press_sequentially("2.5")
    expect(page.get_by_role("group", name="Summary")).to_contain_text("2.5 GiB of A100")
    page.get_by_text("Job", exact=True).click()
    page.get_by_label("Command").fill(f'echo "{MARKUP} $TOKEN $MODE"; exit 3')
    page.get_by_placeholder("As variables").click()
    page.get_by_role("option", name="TOKEN").click()
    page.keyboard.press("Escape")
    page.get_by_text("More options").click()
    page.get_by_label("Variables").fill("MODE")
    button(page, "Start session").click()
    expect(page.get_by_role("alert")).to_have_text("Line 1 of the variables is not NAME=VALUE.")
    console.check()
    page.get_by_label("Variables").fill("MODE=a=b")
    button(page, "Start session").click()

    expect(page.get_by_role("alert")).to_have_text("It exited with code 3.")
    link(page, "Logs").click()
    expect(page.get_by_role("log")).to_have_text(f"{MARKUP} hunter2 a=b")
    with page.expect_download() as saved:
        button(page, "Download").click()
    assert saved.value.path().read_text() == f"{MARKUP} hunter2 a=b\n"


def test_a_link_to_a_paused_session_resumes_it_at_another_size_and_opens_it(user, open_console):
    session = running(user, SERVE, name="site", preset="S")
    user.sessions.wait(user.sessions.pause(session), "paused")
    console = open_console(user)
    page = console.visit(f"/sessions/{session.id}?open=1")
    expect(button(page, "Resume and open")).to_be_focused()
    assert user.sessions.get(session).state == "paused"

    button(page, "Change size").click()
    page.get_by_role("radio", name="M", exact=True).check()
    console.check()
    button(page, "Resume").click()
    expect(page.get_by_role("heading", name="Served")).to_be_visible()
    assert user.sessions.get(session).preset == "M"
    console.visit("/")


def test_a_port_shared_with_the_group_opens_for_another_member(site, user, open_console):
    port = str(free_port())
    running(user, [*SERVE[:2], SERVE[2].replace("$PORT", port)], name="demo", preset="S")
    owner = open_console(user)
    page = owner.visit("/sessions/demo?tab=connect")
    expect(page.get_by_text(re.compile(r"ssh -p \d+ demo@"))).to_be_visible()
    button(page, "Add a port").click()
    page.get_by_role("textbox", name="Port").fill(port)
    page.get_by_label("Members of default/default").check()
    owner.check()
    submit_dialog(page, "Add")
    expect(row(page, f"Port {port}")).to_contain_text("default/default")

    colleague = open_console(site.add_user("colleague@example.org"))
    with colleague.context.expect_page() as opened:
        link(row(colleague.visit("/"), f"Port {port}"), "Open").click()
    expect(opened.value.get_by_role("heading", name="Served")).to_be_visible()


def test_files_go_into_and_out_of_a_volume_that_nothing_mounts(user, open_console, tmp_path):
    console = open_console(user)
    page = console.visit("/volumes")
    button(page, "New volume").click()
    page.get_by_label("Name").fill("data")
    submit_dialog(page, "Create volume")
    link(page, "data").click()
    expect(page.get_by_text("This folder is empty")).to_be_visible()
    assert [session.gpus for session in user.sessions.list()] == [0]

    button(page, "New folder").click()
    page.get_by_label("Name").fill("1.50")
    submit_dialog(page, "Create folder")
    link(page, "1.50").click()
    expect(page.get_by_text("This folder is empty")).to_be_visible()
    name, content = "ä #1 & 50%?.html", bytes(range(256)) * 12_000
    (tmp_path / name).write_bytes(b"old")
    page.locator("input[type=file]").set_input_files(tmp_path / name)
    expect(row(page, name)).to_contain_text("3 B")
    (tmp_path / name).write_bytes(content)
    page.locator("input[type=file]").set_input_files(tmp_path / name)
    submit_dialog(page, "Replace")
    expect(row(page, name)).to_contain_text("2.9 MiB")
    console.check()

    page.reload()
    with page.expect_download() as saved:
        button(page, f"Download {name}").click()
    assert saved.value.path().read_bytes() == content
    link(page, "data").click()
    with page.expect_download() as saved:
        button(page, "Download 1.50").click()
    with tarfile.open(saved.value.path()) as archive:
        assert archive.getnames() == ["1.50", f"1.50/{name}"]

    button(page, "Delete 1.50").click()
    submit_dialog(page, "Delete")
    expect(page.get_by_text("This folder is empty")).to_be_visible()


def test_a_volume_is_grown_shared_deleted_and_restored(user, open_console):
    user.volumes.create("scans", "1GiB")
    console = open_console(user)
    page = console.visit("/volumes")
    choose_from_menu(page, "scans", "Grow")
    page.get_by_label("New size").fill("0.5")
    console.allow_error("status of 4")
    button(page, "Grow volume").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    page.get_by_label("New size").fill("1.5")
    submit_dialog(page, "Grow volume")
    expect(button(page, "More for scans")).to_be_focused()
    choose_from_menu(page, "scans", "Share")
    submit_dialog(page, "Save")
    expect(row(page, "scans")).to_contain_text("Shared with default/default, read-only")
    assert user.volumes.get("scans").size_mib == 1536

    choose_from_menu(page, "scans", "Delete")
    submit_dialog(page, "Delete volume")
    button(page, "Restore").click()
    page.get_by_label("Name").fill("scans-2")
    submit_dialog(page, "Restore volume")
    expect(link(page, "scans-2")).to_be_visible()


def test_keys_are_made_and_revoked_and_a_private_key_is_never_sent(site, user, open_console):
    console = open_console(user)
    page = console.visit("/account/api-keys")
    button(page, "New API key").click()
    page.get_by_label("Name").fill(MARKUP)
    button(page, "Create key").click()
    key = page.get_by_role("dialog", name="Your new API key").locator("code").last.inner_text()
    submit_dialog(page, "Done")
    assert site.client(key).me() == user.me()
    button(row(page, MARKUP), "Revoke").click()
    submit_dialog(page, "Revoke key")
    expect(row(page, MARKUP)).to_have_count(0)

    pair, formats = Ed25519PrivateKey.generate(), serialization
    private = pair.private_bytes(
        formats.Encoding.PEM, formats.PrivateFormat.OpenSSH, formats.NoEncryption()
    )
    public = pair.public_key().public_bytes(formats.Encoding.OpenSSH, formats.PublicFormat.OpenSSH)
    link(page, "SSH keys").click()
    button(page, "Add SSH key").click()
    page.get_by_label("Public key").fill(private.decode())
    expect(button(page, "Add key")).to_be_disabled()
    page.get_by_label("Public key").fill(f"{public.decode()} laptop")
    submit_dialog(page, "Add key")
    expect(row(page, "laptop")).to_contain_text("SHA256:")


def test_signing_in_keeps_the_address_and_a_disabled_user_is_signed_out(site, user, open_console):
    email = user.me().email
    site.admin.policies.set(email, max_sessions=7)
    first = open_console(user)
    first.visit("/account").get_by_label("New password").fill("a long password")
    button(first.page, "Set password").click()
    expect(button(first.page, "Change password")).to_be_visible()

    console = open_console()
    console.allow_error("status of 401")
    page = console.visit("/account/limits")
    page.get_by_label("E-mail address").fill(email)
    page.get_by_label("Password", exact=True).fill("the wrong one")
    button(page, "Sign in").click()
    expect(page.get_by_role("alert")).to_have_text("The e-mail address or the password is wrong.")
    page.get_by_label("Password", exact=True).fill("a long password")
    button(page, "Sign in").click()
    expect(row(page, "Sessions at once")).to_contain_text("7Your own policy")

    first.allow_error("status of 401")
    site.admin.users.update(email, disabled=True)
    expect(page.get_by_role("heading", name="Sign in to Aliquot")).to_be_visible()
    site.admin.users.update(email, disabled=False)


def test_a_long_list_draws_only_what_is_in_view_and_reaches_its_end(site, open_console):
    unfunded = site.add_user("many@example.org", funds=None)
    for number in range(130):
        unfunded.sessions.run(SLEEP, name=f"job-{number}", preset="S")
    page = open_console(unfunded).visit("/sessions")
    expect(link(page, "job-129")).to_be_visible()
    assert page.get_by_role("row").count() < 40

    page.keyboard.press("End")
    expect(page.get_by_role("table")).to_have_attribute("aria-rowcount", "131")
    page.keyboard.press("End")
    expect(link(page, "job-0")).to_be_in_viewport()
    assert page.get_by_role("row").count() < 40


def test_every_page_suits_a_phone_in_the_dark(user, open_console):
    name = "a-name-that-is-as-long-as-a-name-can-be-0123456789-0123456789-x"
    running(user, name=name, preset="S")
    console = open_console(user, viewport=PHONE, theme="dark")
    tabs = [f"/sessions/{name}?tab={tab}" for tab in ("", "logs", "connect")]
    account = [f"/account/{part}" for part in ("", "limits", "api-keys", "ssh-keys", "secrets")]
    console.visit("/no-such-page")
    for path in ("/sessions", "/sessions/new", *tabs, "/volumes", "/wallet", *account):
        console.check()
        console.visit(path)
    console.check()
    button(console.page, "Menu").click()
    link(console.page, "Wallet").click()
    expect(console.page.get_by_role("dialog")).to_have_count(0)


def test_the_checks_of_these_tests_can_fail(user, open_console):
    console = open_console(user)
    page = console.visit("/wallet")
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        console.check()

    console.visit("/wallet")
    with page.expect_console_message():
        page.evaluate(
            "document.body.append(Object.assign(document.createElement('script'), {text: '1'}))"
        )
    with pytest.raises(AssertionError, match="Content Security Policy"):
        console.check()
    console.errors.clear()


def test_a_published_recipe_has_a_form_whose_values_stay_text(site, user, open_console):
    page = open_console(site.admin).visit("/recipes")
    button(page, "Publish a recipe").click()
    recipe = "name: greet\nkind: job\npreset: cpu\ncommand: echo ${{ who }}\nparameters:\n  who:"
    page.get_by_label("YAML").fill(recipe)
    submit_dialog(page, "Publish")
    expect(page.get_by_role("heading", name="greet")).to_be_visible()

    console = open_console(user)
    page = console.visit("/recipes")
    console.check()
    link(page, "greet").click()
    page.get_by_label("who").fill(MARKUP)
    expect(page.get_by_role("group", name="Summary")).to_contain_text("No card")
    console.check()
    button(page, "Run job").click()
    expect(page.get_by_text("Finished", exact=True)).to_be_visible()
    assert user.sessions.list(terminated=True)[0].command == ["echo", MARKUP]


def test_a_job_can_be_an_array_or_run_on_a_schedule(user, open_console):
    console = open_console(user)

    def new_job(name, command, how):
        link(console.visit("/batch"), "New job").click()
        console.page.get_by_label("Command").fill(command)
        console.page.get_by_label("Name").fill(name)
        console.page.get_by_text(how, exact=True).click()
        return console.page

    page = new_job("sweep", "exit $ALIQUOT_ARRAY_INDEX", "As an array")
    page.get_by_label("Indexes").fill("0-1")
    button(page, "Start array").click()
    expect(page.get_by_text("Of 2 jobs, 1 succeeded, 1 failed.")).to_be_visible()
    expect(row(page, "sweep.1")).to_contain_text("Failed")
    console.check()

    page = new_job("nightly", "true", "On a schedule")
    page.get_by_label("Cron").fill("30 2 29 2 *")
    console.check()
    button(page, "Save schedule").click()
    button(page, "Run now").click()
    expect(row(page, "nightly-")).to_contain_text("Finished")
    button(page, "Pause").click()
    expect(button(page, "Resume")).to_be_visible()
    console.check()
    expect(row(console.visit("/batch"), "nightly")).to_contain_text("Paused")
