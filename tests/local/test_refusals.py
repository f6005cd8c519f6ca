"""What `up` and `down` refuse: in one sentence, and before anything is made."""

import socket
from datetime import UTC, datetime

import pytest

from aliquot.cli.main import run
from aliquot.local.certificates import Authority
from tests.support.home import use_home
from tests.support.installation import free_port


@pytest.fixture
def refusal(tmp_path, monkeypatch, capsys):
    use_home(monkeypatch, tmp_path / "home")

    def refuse(*flags, command="up"):
        before = set(tmp_path.rglob("*"))
        port = ["--port", free_port()] if command == "up" else []
        code = run([command, *map(str, ["--data-dir", tmp_path / "data", *port, *flags])])
        printed = capsys.readouterr()
        assert (code, printed.out) == (1, "")
        assert set(tmp_path.rglob("*")) == before
        (sentence,) = printed.err.splitlines()
        assert not sentence.startswith("Unexpected")
        return sentence

    return refuse


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--port 0", "--port"),
        ("--port 70000", "--port"),
        ("--port http", "--port"),
        ("--simulate-gpus A100", "like 2xA100:80GiB"),
        ("--simulate-gpus 2xA100:80", "no unit"),
        ("--simulate-gpus 0xA100:80GiB", "between 1 and"),
        ("--simulate-gpus 2xA100:80GiB --cards 1-2", "no card 2"),
        ("--cards first", "like 0-3"),
        ("--runtime slurm", "--runtime cannot be 'slurm'"),
        ("--database mysql://user:hunter2@localhost/db", "postgresql://"),
        ("--listen 0.0.0.0:8700", "as --port"),
        ("--listen 300.1.1.1", "not an address"),
        ("--listen http://here/", "not an address"),
        ("--public-url gpu.example.org", "like https://"),
        ("--public-url https://gpu.example.org/aliquot", "no path"),
        ("--public-url https://me:hunter2@gpu.example.org", "like https://"),
        ("--public-url https://gpu.example.org:99999", "like https://"),
        ("--public-url http://gpu.example.org", "must start with https://"),
        ("--tls-cert cert.pem", "together"),
        ("--tls-cert /no/cert.pem --tls-key /no/key.pem", "Cannot read /no/cert.pem"),
        ("--session-ports 9100-9000", "not a range"),
        ("--session-ports 9000-70000", "at most 1000"),
        ("--session-ports 9000-9009 --session-domain example.org", "not both"),
        ("--session-domain https://example.org", "not a domain"),
        ("--port 8999 --gateway-port 8999", "must differ"),
    ],
)
def test_a_bad_flag_is_named(refusal, flags, cause):
    sentence = refusal(*flags.split())

    assert cause in sentence
    assert "hunter2" not in sentence


@pytest.mark.parametrize("flag", ["--port", "--gateway-port", "--session-ports"])
def test_a_port_in_use_is_named_with_the_flag_that_changes_it(refusal, flag):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]

        assert refusal(flag, port) == f"Port {port} is in use: choose another with {flag}."


def test_a_database_that_cannot_be_reached_leaves_no_folder_and_shows_no_password(refusal):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgresql://me:hunter2@127.0.0.1:{closed.getsockname()[1]}/db"

        sentence = refusal("--database", url)

    assert "database cannot be used" in sentence
    assert "hunter2" not in sentence


def test_a_key_that_belongs_to_another_certificate_is_refused(refusal, tmp_path):
    files = []
    for name in ("one", "two"):
        authority = Authority(tmp_path / name, datetime.now(UTC))
        authority.renew(["localhost"], datetime.now(UTC))
        files.append(authority.certificate.chain_file)

    assert "not a certificate and its key" in refusal("--tls-cert", files[0], "--tls-key", files[1])


def test_a_data_directory_that_cannot_be_made_is_refused(refusal, tmp_path):
    (tmp_path / "data").write_text("a file")

    assert "is not a folder" in refusal()
    assert "Cannot use" in refusal("--data-dir", tmp_path / "data" / "below")
    assert "is empty" in refusal("--data-dir", "")


def test_a_folder_like_tmp_is_not_closed_to_its_other_users(refusal, tmp_path):
    shared = tmp_path / "data"
    shared.mkdir()
    shared.chmod(0o1777)
    (shared / "someone-elses").touch()

    assert "a folder of its own" in refusal()
    assert shared.stat().st_mode & 0o7777 == 0o1777


def test_a_damaged_record_of_the_flags_is_not_taken_for_a_first_start(refusal, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "up.json").write_text("{")

    assert "up.json is damaged" in refusal()


def test_down_names_a_folder_that_holds_no_installation(refusal, tmp_path):
    assert f"no installation in {tmp_path / 'data'}" in refusal(command="down")
