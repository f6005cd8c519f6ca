"""A test here fails if its browser logs an error, or ends on a page with a serious axe finding.

Call `console.check()` for the pages and dialogs on the way.
"""

import itertools

import pytest
from playwright.sync_api import expect

from tests.support.console import PATIENCE_MS, Console, launch_chromium, missing_tool
from tests.support.installation import TWO_CARDS, Installation

expect.set_options(timeout=PATIENCE_MS)
_serials = itertools.count(1)


@pytest.fixture(scope="module")
def chromium():
    if reason := missing_tool():
        pytest.skip(reason)
    with launch_chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    """One `aliquot up` for a whole file of tests."""
    with Installation(tmp_path_factory.mktemp("site")) as installation:
        yield installation.start(*TWO_CARDS, "--trust-users")


@pytest.fixture
def open_console(chromium, site):
    """Makes a browser: signed in as an SDK client's user, or signed out."""
    consoles = []

    def open_one(client=None, **options):
        consoles.append(Console(chromium, site.url, **options))
        if client:
            consoles[-1].sign_in_with_key(client.credentials.key)
        return consoles[-1]

    yield open_one
    try:
        for console in consoles:
            console.check()
    finally:
        for console in consoles:
            console.context.close()


@pytest.fixture
def user(site):
    """A new member with 100 credits. Their sessions are stopped afterwards."""
    client = site.add_user(f"user-{next(_serials)}@example.org")
    yield client
    for session in client.sessions.list():
        client.sessions.wait(client.sessions.stop(session), "terminated")
