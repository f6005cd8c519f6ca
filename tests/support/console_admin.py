"""What an admin does in the console, by its buttons. Each takes a signed-in page."""

from playwright.sync_api import expect


def go_to(page, panel, link):
    page.get_by_role("navigation", name=panel, exact=True).get_by_role("link", name=link).click()


def press(page, button):
    page.get_by_role("button", name=button, exact=True).click()


def row_of(page, text):
    return page.get_by_role("row").filter(has_text=text)


def choose(page, row, item):
    """Picks `item` from the "..." of a row."""
    press(page, f"More for {row}")
    page.get_by_role("menuitem", name=item).click()


def field(page, label):
    return page.get_by_role("dialog").get_by_role("textbox", name=label)


def submit(page, action):
    """Presses a dialog's main button, and waits until that has worked."""
    button = page.get_by_role("dialog").get_by_role("button", name=action, exact=True)
    button.click()
    expect(button).to_be_hidden()


def create_group(page, organization, name):
    go_to(page, "Admin", "People")
    press(page, "New group")
    field(page, "Name").fill(name)
    page.get_by_role("dialog").get_by_label("Organization").select_option(organization)
    submit(page, "Create group")
    expect(page.get_by_role("heading", name=f"{organization}/{name}")).to_be_visible()


def add_user(page, email, group):
    """Returns the sign-in link that is shown."""
    go_to(page, "Admin", "People")
    press(page, "New user")
    field(page, "E-mail").fill(email)
    page.get_by_role("dialog").get_by_role("combobox", name="Group").select_option(group)
    submit(page, "Create user")
    link = page.get_by_role("dialog").locator("code").inner_text()
    submit(page, "Done")
    return link


def allocate(page, email, amount):
    """From the user's group, or if that has nothing, from the highest level the admin has."""
    go_to(page, "Admin", "People")
    choose(page, email, "Allocate credits")
    field(page, "Amount").fill(amount)
    submit(page, "Allocate credits")
