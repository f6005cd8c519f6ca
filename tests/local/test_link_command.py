"""How `make run` puts `aliquot` on PATH. /usr/local/bin is never on these tests' PATH."""

import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "scripts" / "link-command"


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


def checkout(folder):
    command = folder / ".venv/bin/aliquot"
    command.parent.mkdir(parents=True)
    command.write_text(f"#!/bin/sh\necho '{folder.name}'\n")
    command.chmod(0o755)
    return command


def sh(script, home, *folders):
    path = ":".join([*(str(home / folder) for folder in folders), "/usr/bin", "/bin"])
    env = {"HOME": str(home), "PATH": path}
    return subprocess.check_output(["sh", "-ec", script], env=env, text=True)


def link(command, home, *folders):
    return sh(f"'{SCRIPT}' '{command}'", home, *folders)


def test_the_command_is_linked_once_and_follows_the_checkout_that_ran_last(tmp_path, home):
    first, second = checkout(tmp_path / "first"), checkout(tmp_path / "second")
    folders = ("bin", ".local/bin")

    assert f"Linked {home}/.local/bin/aliquot" in link(first, home, *folders)
    assert link(first, home, *folders) == ""
    assert sh("aliquot", home, *folders) == "first\n"

    assert "Linked" in link(second, home, *folders)
    assert sh("aliquot", home, *folders) == "second\n"


@pytest.mark.parametrize("is_link", [False, True])
def test_another_aliquot_is_left_alone_and_the_printed_line_gets_round_it(tmp_path, home, is_link):
    theirs = home / ".local/bin/aliquot"
    theirs.parent.mkdir(parents=True)
    if is_link:
        theirs.symlink_to("/bin/true")
    else:
        theirs.write_text("#!/bin/sh\n")
        theirs.chmod(0o755)
    before = theirs.read_bytes()

    said = link(checkout(tmp_path / 'my $odd "folder"'), home, ".local/bin", "bin")

    assert theirs.read_bytes() == before
    assert sh(f"{said.splitlines()[-1]}; aliquot", home, ".local/bin") == 'my $odd "folder"\n'


def test_with_no_folder_on_path_nothing_is_made(tmp_path, home):
    assert "export PATH=" in link(checkout(tmp_path / "only"), home)
    assert not home.exists()
