"""The manual's examples run as they are written."""

import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.manual.pages import CHECKOUT, KEEPS_RUNNING, PAGES, Page
from tests.manual.reader import SharedInstallation, write_certificate, write_samples
from tests.manual.sandbox import Sandbox
from tests.manual.terminal import Terminal, quick_tools
from tests.ssh.laptop import needs_openssh
from tests.support.installation import Installation

pytestmark = needs_openssh

STARTS_A_SERVER = [
    name for name, page in PAGES.items() if any(KEEPS_RUNNING in it.marks for it in page.examples)
]
NEEDS_A_SERVER = [
    name
    for name, page in PAGES.items()
    if page.examples and name not in (*STARTS_A_SERVER, "user-guide.md", "contributing.md")
]


@pytest.fixture(scope="module")
def top():
    # Not pytest's folder, whose name is too long for a socket's path.
    with tempfile.TemporaryDirectory(prefix="manual") as folder:
        yield Path(folder).resolve()


@pytest.fixture(scope="module")
def sandbox(top):
    sandbox = Sandbox(top)
    yield sandbox
    sandbox.close()


@pytest.fixture(scope="module")
def tools(sandbox, top):
    with ExitStack() as stack:
        yield sandbox.call(stack.enter_context, quick_tools(top))


@pytest.fixture
def home(sandbox, top):
    """Of someone who has no installation. What they start is killed afterwards."""
    with sandbox.call(Installation, tempfile.mkdtemp(dir=top)) as unstarted:
        yield unstarted.shell.home


@pytest.mark.parametrize("name", STARTS_A_SERVER)
def test_a_page_that_starts_from_an_empty_machine(sandbox, tools, home, name):
    write_certificate(home)
    terminal = Terminal(home, home, tools)
    try:
        sandbox.call(terminal.follow, PAGES[name])
    finally:
        for server in terminal.servers:
            server.terminate()
            server.wait(60)


def test_the_contributors_guide_in_a_copy_of_the_checkout(sandbox, tools, home):
    clone = home / "aliquot"
    shutil.copytree(CHECKOUT / "tests", clone / "tests")
    shutil.copy(CHECKOUT / "pyproject.toml", clone)
    (clone / "src").symlink_to(CHECKOUT / "src")
    (clone / ".venv").symlink_to(sys.prefix)
    sandbox.call(Terminal(home, clone, tools).follow, PAGES["contributing.md"])


@pytest.fixture(scope="class")
def shared(sandbox, top):
    """It has the usual port only while its class runs, since the pages above want that too."""
    with sandbox.call(SharedInstallation, top / "shared") as installation:
        sandbox.call(installation.furnish)
        yield installation


class TestOnOneInstallation:
    @pytest.fixture(autouse=True)
    def _tidy(self, sandbox, shared):
        yield
        sandbox.call(shared.tidy)

    def test_the_users_guide_as_a_member_with_only_a_link(self, sandbox, tools, shared, home):
        terminal = Terminal(home, home, tools, LINK=sandbox.call(shared.invite_a_member))
        sandbox.call(terminal.follow, PAGES["user-guide.md"])

    @pytest.mark.parametrize("name", NEEDS_A_SERVER)
    def test_a_reference_page(self, sandbox, tools, shared, name):
        folder = write_samples(shared.home / Path(name).stem)
        terminal = Terminal(
            shared.home, folder, tools, ALIQUOT_API_KEY=shared.reader.credentials.key
        )
        sandbox.call(terminal.follow, PAGES[name])


@pytest.mark.parametrize(
    "example",
    [
        "```sh\naliquot ps | cat\necho There is no server.\n```",
        "<!-- prints: 2 -->\n```sh\necho 1\n```",
    ],
)
def test_an_example_that_goes_wrong_is_noticed(sandbox, tools, home, example):
    with pytest.raises(AssertionError, match=r"page\.md"):
        sandbox.call(Terminal(home, home, tools).follow, Page(Path("page.md"), example))


def test_examples_have_no_network_and_cannot_write_elsewhere(sandbox, tmp_path):
    assert sandbox.call(socket.if_nameindex) == [(1, "lo")]
    assert sandbox.call(subprocess.run, ["touch", tmp_path / "file"]).returncode == 1
    assert list(tmp_path.iterdir()) == []
