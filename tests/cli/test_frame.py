"""What holds for every command, with no server."""

import json
import os
import subprocess
import sys

import pytest

from aliquot import __version__
from aliquot.cli import loading, output
from aliquot.cli.main import COMMANDS
from aliquot.client import Group
from aliquot.client.credentials import login_path
from tests.support.installation import ALIQUOT, free_port


def command_lines(command, line):
    if not hasattr(command, "commands"):
        yield line
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from command_lines(subcommand, f"{line} {name}")


@pytest.fixture
def nowhere(monkeypatch, aliquot):
    """A server that is not there."""
    url = f"http://127.0.0.1:{free_port()}"
    monkeypatch.setenv("ALIQUOT_URL", url)
    monkeypatch.setenv("ALIQUOT_API_KEY", "key")
    monkeypatch.setattr("aliquot.cli.common._RETRY_SECONDS", 0)
    return url


def test_every_command_has_help_and_takes_json(aliquot):
    overview = aliquot("--help").out
    for section in COMMANDS.values():
        for name, entry in section.items():
            assert f"\n  {name} " in overview
            for line in command_lines(loading.load(name, *entry), name):
                assert "--json" in aliquot(f"{line} --help").out


def test_it_knows_its_version(aliquot):
    assert aliquot("--version").out == f"aliquot {__version__}\n"


def test_a_session_command_imports_neither_the_server_nor_other_heavy_parts(nowhere):
    program = (
        "import sys, aliquot.cli.main, aliquot.cli.common as common; common._RETRY_SECONDS = 0\n"
        "aliquot.cli.main.run(['run', '--', 'true']); print(*sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "Cannot reach" in done.stderr
    heavy = {"aliquot.server", "numpy", "sqlalchemy", "aiohttp", "rich.console", "cryptography"}
    heavy |= {"aliquot.model.api.billing", "aliquot.model.api.fleet"}
    assert heavy & set(done.stdout.split()) == set()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("staart", "Did you mean 'start'"),
        ("start --vrm 1GiB", "--vram"),
        ("start --vram 10", "has no unit"),
        ("start --vram 0GiB", "at least 1 MiB"),
        ("start --cores nan", "finite"),
        ("start --cores half", "not a percentage"),
        ("start --gpus two", "--gpus"),
        ("start --gpus 0.5", "For part of a card, give --vram"),
        ("start --max-runtime soon", "not a duration"),
        ("start --name a/b", "not a valid name"),
        ("start --env NOT_SET_HERE", "NAME=VALUE"),
        ("start -- echo \udcff", "UTF-8"),
        ("show \udcff", "Nothing is named"),
        ("user list --search \udcff", "UTF-8"),
        ("run", "Give the job's command"),
        ("volume create data", "--size"),
        ("credits allocate 1e3 --to lab", "not an amount"),
        ("user create nobody --group a/b", "not an e-mail address"),
        ("key create --scope all", "--scope"),
        ("policy set global", "Name a limit"),
        ("policy set global --max-sessions few", "max_sessions"),
        ("audit --since yesterday", "not a time"),
        ("audit --since 999999999999d", "not a time"),
        ("statement --limit 0", "at least 1"),
        ("login --email me@lab.test", "--password-stdin"),
        ("password", "--password-stdin"),
    ],
)
def test_a_bad_value_is_refused_in_one_sentence(aliquot, nowhere, line, cause):
    assert cause in aliquot.refusal(line)


def test_a_server_that_is_missing_or_unreachable_is_named(aliquot, nowhere, monkeypatch):
    assert aliquot.refusal("ps --json") == f"Cannot reach {nowhere}: Connection refused."
    monkeypatch.delenv("ALIQUOT_URL")
    assert "aliquot up" in aliquot.refusal("ps")


@pytest.mark.parametrize(
    ("variable", "value", "cause"),
    [
        ("ALIQUOT_URL", "gpus.test:8000", "not a server's address"),
        ("ALIQUOT_API_KEY", "clé\nx", "ALIQUOT_API_KEY is not a key"),
        ("ALIQUOT_CA_FILE", "no-such.pem", "Cannot read the CA file"),
    ],
)
def test_a_bad_variable_is_refused(aliquot, nowhere, monkeypatch, variable, value, cause):
    monkeypatch.setenv(variable, value)
    assert cause in aliquot.refusal("ps")


def test_a_damaged_login_is_reported_and_logout_clears_it(aliquot):
    login_path().parent.mkdir(parents=True)
    login_path().write_bytes(b'{"key": "aq_secret\xff')
    assert aliquot.refusal("ps") == f"{login_path()} is damaged: run `aliquot login` again."
    aliquot("logout")
    assert not login_path().exists()


def test_json_is_what_the_api_sent_even_if_the_server_is_newer(capsys):
    sent = {"id": "a", "name": "b", "organization": "c", "path": "c/b", "weight": 1}
    sent |= {"created_at": "2027-01-01T00:00:00.250000Z", "motto": {"text": "share"}}
    output.print_json([Group.model_validate(sent, extra="allow")])
    assert json.loads(capsys.readouterr().out) == [sent]


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_ends_it_quietly(unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*ALIQUOT, "--help"],
        stdout=writer,
        stderr=subprocess.PIPE,
        env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize(("closing", "code"), [("--help >&-", 0), ("ssh-key add - <&-", 1)])
def test_a_stream_that_the_shell_has_closed_counts_as_empty(closing, code, tmp_path):
    done = subprocess.run(
        ["/bin/sh", "-c", f'"$@" {closing}', "sh", *ALIQUOT],
        capture_output=True,
        env={"HOME": str(tmp_path)},
    )
    assert done.returncode == code
    assert b"NoneType" not in done.stderr


@pytest.mark.parametrize("terminal", [False, True])
def test_text_in_a_table_stays_text_and_is_never_cut(capsys, monkeypatch, terminal):
    monkeypatch.setenv("COLUMNS", "40")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    output.use_json(False)
    output.table(["NAME", "NOTE"], [["[red]王芳[/]", "\x1b[2J\u202e\n" + "z" * 60]])
    lines = capsys.readouterr().out.splitlines()
    shown = "".join(lines)
    assert "[red]王芳[/]" in shown
    assert r"\x1b[2J\u202e\n" in shown
    assert shown.count("z") == 60
    assert max(map(len, lines)) <= 40 if terminal else len(lines) == 2
