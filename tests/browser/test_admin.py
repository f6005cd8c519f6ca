"""The Admin panel, by its buttons. The tests share an installation, each with its own tenants."""

from decimal import Decimal

import pytest
from playwright.sync_api import expect

from tests.support.console import PHONE
from tests.support.console_admin import (
    add_user,
    allocate,
    choose,
    create_group,
    field,
    go_to,
    press,
    row_of,
    submit,
)
from tests.support.waiting import wait_until


@pytest.fixture
def console(site, open_console):
    return open_console(site.admin)


def available(site, *owners):
    return [Decimal(site.admin.credits.wallet(owner).available) for owner in owners]


def own_limits(site, target):
    return {setting.field: setting.value for setting in site.admin.policies.get(target).settings}


def test_an_admin_builds_the_tree_and_manages_its_people(site, console):
    page = console.visit("/admin")
    press(page, "New organization")
    field(page, "Name").fill("研究所")
    submit(page, "Create organization")
    expect(page.get_by_text("No groups yet")).to_be_visible()
    create_group(page, "研究所", "vision")
    assert "/sign-in#" in add_user(page, "ada@example.org", "研究所/vision")
    allocate(page, "ada@example.org", "50")
    expect(row_of(page, "ada@example.org")).to_contain_text("50.00")
    choose(page, "ada@example.org", "Make an admin of 研究所/vision")
    expect(row_of(page, "ada@example.org")).to_contain_text("Group admin")
    choose(page, "ada@example.org", "Disable")
    submit(page, "Disable user")
    expect(row_of(page, "ada@example.org")).to_contain_text("Disabled")
    console.check()

    create_group(page, "研究所", "speech")
    press(page, "Add an existing user")
    page.get_by_role("dialog").get_by_label("E-mail").first.fill("ada@example.org")
    submit(page, "Add to group")
    choose(page, "ada@example.org", "Remove from 研究所/speech")
    submit(page, "Remove from group")
    # The event stream can outrun the reply, and have the page ask once more by the old name.
    console.allow_error("status of 404")
    choose(page, "研究所/speech", "Change name or weight")
    field(page, "Name").fill("audio")
    submit(page, "Save")
    choose(page, "研究所/audio", "Delete")
    submit(page, "Delete group")
    assert [group.name for group in site.admin.groups.list(organization="研究所")] == ["vision"]

    go_to(page, "Admin", "Audit log")
    page.get_by_role("searchbox").fill("disable ada")
    expect(page.get_by_role("row")).to_have_count(2)
    console.check()
    press(page, "user.disable")
    expect(page.get_by_role("dialog")).to_contain_text(site.admin.me().email)


def test_a_group_admin_works_within_their_group_and_is_offered_nothing_else(site, open_console):
    site.admin.groups.create("default/course")
    teacher = site.add_user("teacher@example.org", group="default/course", role="admin", funds="1")
    site.admin.users.create("kim@example.org", group="default/course")
    site.admin.credits.allocate("30", "default/course", through=True)
    site.admin.policies.set("default/course", max_sessions=3)
    console = open_console(teacher, theme="dark")
    page = console.visit("/admin/people")
    tree = page.get_by_role("navigation", name="Organizations and groups")
    expect(tree.get_by_role("link")).to_have_text(["course30.00"])
    for name in ("New group", "New organization", "Allocate credits"):
        expect(page.get_by_role("button", name=name)).to_have_count(0)
    for name in ("Catalog", "Fleet map"):
        expect(page.get_by_role("link", name=name)).to_have_count(0)
    press(page, "More for kim@example.org")
    expect(page.get_by_role("menuitem", name="Allocate credits")).to_be_visible()
    expect(page.get_by_role("menuitem", name="Disable")).to_have_count(0)
    page.keyboard.press("Escape")
    add_user(page, "lee@example.org", "default/course")

    go_to(page, "Admin", "Credits")
    page.get_by_role("checkbox", name="Select kim@example.org").check()
    page.get_by_role("checkbox", name="Select lee@example.org").check()
    press(page, "Allocate")
    console.allow_error("status of 409")
    field(page, "Amount for each").fill("20")
    press(page, "Allocate credits")
    expect(page.get_by_role("alert")).to_contain_text("Nothing was moved")
    console.check()
    field(page, "Amount for each").fill("12.5")
    submit(page, "Allocate credits")
    choose(page, "lee@example.org", "Reclaim credits")
    field(page, "Amount").fill("2.5")
    submit(page, "Reclaim credits")
    assert available(site, "kim@example.org", "lee@example.org", "default/course") == [
        12.5,
        10,
        7.5,
    ]
    console.check()
    page.get_by_role("link", name="lee@example.org").click()
    expect(row_of(page, "Reclaimed")).to_contain_text("\N{MINUS SIGN}2.50")
    console.check()

    page = console.visit("/admin/policies?target=kim@example.org")
    limit = row_of(page, "Sessions at once")
    expect(limit).to_contain_text("From default/course")
    press(page, "Edit: Sessions at once")
    field(page, "Value").fill("8")
    console.check()
    submit(page, "Save")
    expect(limit).to_contain_text("3asked 8")
    console.check()
    expect(console.visit("/cluster/map").get_by_text("is for platform admins")).to_be_visible()


def test_an_organization_admin_gives_only_what_their_organization_has(site, open_console):
    site.admin.organizations.create("acme")
    site.admin.groups.create("acme/ads")
    site.admin.credits.allocate("40", "acme")
    head = site.add_user("head@example.org", group="acme/ads", funds=None)
    site.admin.users.update("head@example.org", role="organization_admin")
    page = open_console(head).visit("/admin/people")
    allocate(page, "head@example.org", "15")
    tree = page.get_by_role("navigation", name="Organizations and groups")
    expect(tree.get_by_role("link")).to_have_text(["acme25.00", "ads0.00"])
    expect(page.get_by_role("button", name="Allocate credits")).to_have_count(0)
    go_to(page, "Admin", "Catalog")
    expect(row_of(page, "A100")).to_be_visible()
    # Anyone may look at an offering's rates by region.
    expect(page.get_by_role("main").get_by_role("button")).to_have_text(["All alike"])


def test_a_limit_is_set_inherited_and_unset(site, console):
    site.admin.organizations.create("lab")
    site.admin.groups.create("lab/nlp")
    page = console.visit("/admin/policies?target=lab")
    for label, amount in (("VRAM", "20"), ("Longest run", "2"), ("CPU, in total", "64")):
        press(page, f"Edit: {label}")
        field(page, "Value").fill(amount)
        submit(page, "Save")
    limits = {"max_runtime_seconds": 7200, "total_cpu_milli": 64_000}
    assert own_limits(site, "lab") == {"max_vram_mib": 20 * 1024, **limits}
    page.get_by_role("link", name="nlp").click()
    expect(row_of(page, "On all of lab")).to_contain_text("64 CPU")
    row_of(page, "20 GiB").get_by_role("link", name="lab").click()
    expect(row_of(page, "20 GiB")).to_contain_text("Set here")
    press(page, "Edit: VRAM")
    page.get_by_role("radio", name="Inherit: Unlimited").check()
    submit(page, "Save")
    assert own_limits(site, "lab") == limits


def test_the_catalog_is_edited(site, console):
    page = console.visit("/admin/catalog")
    press(page, "Edit: A100")
    field(page, "Rate").fill("2.5")
    submit(page, "Save")
    press(page, "New offering")
    for label, text in {"Name": "H100", "Model": "NVIDIA H100", "VRAM": "80", "Rate": "4"}.items():
        field(page, label).fill(text)
    submit(page, "Create offering")
    assert {o.name: o.rate for o in site.admin.offerings.list()} == {"A100": "2.5", "H100": "4"}
    console.check()

    page.get_by_role("link", name="Presets").click()
    press(page, "New preset")
    field(page, "Name").fill("roomy")
    field(page, "Memory").fill("48")
    submit(page, "Create preset")
    expect(row_of(page, "roomy")).to_contain_text("48 GiB")
    console.check()
    choose(page, "roomy", "Delete")
    submit(page, "Delete preset")
    expect(row_of(page, "roomy")).to_have_count(0)

    page.get_by_role("link", name="Images").click()
    press(page, "New image")
    field(page, "Name").fill("torch")
    field(page, "Reference").fill("registry.example.org/torch:2")
    submit(page, "Add image")
    expect(row_of(page, "torch")).to_contain_text("registry.example.org/torch:2")
    console.check()

    page.get_by_role("link", name="Logins").click()
    press(page, "New login")
    login = {"Host": "registry.example.org", "User name": "robot", "Password": "a token"}
    for label, text in login.items():
        field(page, label).fill(text)
    submit(page, "Save login")
    expect(row_of(page, "robot")).to_contain_text("Everyone")


def test_other_peoples_sessions_are_seen_as_they_come_then_paused_refunded_and_stopped(
    site, open_console
):
    console = open_console(site.admin, viewport=PHONE)
    page = console.visit("/admin/credits/write-offs")
    expect(page.get_by_text("Nothing has been written off")).to_be_visible()
    console.check()
    page = console.visit("/admin/queue")
    expect(page.get_by_text("Nobody is waiting")).to_be_visible()
    bob = site.add_user("bob@example.org", funds="100")
    site.admin.policies.set("bob@example.org", max_sessions=1)
    small = {"command": ["sleep", "600"], "preset": "S"}
    first = bob.sessions.wait(bob.sessions.start(name="first", **small), "running")
    second = bob.sessions.start(name="second", **small)
    reason = wait_until(lambda: bob.sessions.get(second).wait, "a reason to wait").message
    expect(row_of(page, "second")).to_contain_text(reason)
    console.check()

    page = console.visit("/admin/sessions?owner=bob@example.org")
    press(page, "Stop: second")
    submit(page, "Stop session")
    press(page, "Pause: first")
    assert Decimal(bob.sessions.wait(first, "paused").cost) > 0
    press(page, "Refund: first")
    submit(page, "Refund credits")
    assert Decimal(bob.credits.wallet().spent) == 0
    assert bob.sessions.get(second).state == "terminated"
