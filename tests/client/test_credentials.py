import stat
import subprocess
import sys

import pytest

from aliquot.client import Client, InvalidError, UnauthenticatedError, UnavailableError
from aliquot.client.credentials import (
    SavedLogin,
    find_credentials,
    login_path,
    normal_url,
    save_login,
)
from aliquot.client.discovery import announce, default_data_dir, running_servers
from tests.support.home import use_home

SAVED = "https://gpus.test"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    use_home(monkeypatch, tmp_path)


def local_server(data_dir, port):
    data_dir.mkdir(parents=True)
    (data_dir / "admin.key").write_text(f"key-{port}\n")
    return announce(f"http://127.0.0.1:{port}", data_dir)


def found():
    credentials = find_credentials()
    return credentials.url, credentials.key


def test_the_environment_beats_the_login_which_beats_the_local_server(tmp_path, monkeypatch):
    with local_server(tmp_path / "one", 1001):
        assert found() == ("http://127.0.0.1:1001", "key-1001")
        save_login(SavedLogin(url=SAVED, key="saved"))
        assert found() == (SAVED, "saved")
        monkeypatch.setenv("ALIQUOT_API_KEY", "given")
        assert found() == (SAVED, "given")
        monkeypatch.setenv("ALIQUOT_URL", "https://other.test")
        assert found() == ("https://other.test", "given")


@pytest.mark.parametrize(
    "url",
    [
        "https://other.test",
        "http://gpus.test",
        "https://gpus.test:8443",
        "https://gpus.test/elsewhere",
        "http://127.0.0.1:1002",
    ],
)
def test_a_key_from_a_file_never_goes_to_another_address(tmp_path, url):
    save_login(SavedLogin(url=SAVED, key="saved"))
    with local_server(tmp_path / "one", 1001), Client(url) as client:
        assert client.credentials.key is None
        with pytest.raises(UnauthenticatedError, match="aliquot login"):
            client.me()


def test_naming_a_known_address_finds_its_key(tmp_path):
    save_login(SavedLogin(url=SAVED, key="saved"))
    assert find_credentials("HTTPS://GPUS.test:443/").key == "saved"
    with local_server(tmp_path / "one", 1001), local_server(tmp_path / "two", 1002):
        assert find_credentials("http://127.0.0.1:1001").key == "key-1001"


def test_of_several_local_servers_one_that_still_runs_is_found(tmp_path, monkeypatch):
    with local_server(tmp_path / "one", 1001):
        with local_server(tmp_path / "two", 1002):
            assert found()[1] == "key-1002"
            with monkeypatch.context() as choosing:
                choosing.setenv("ALIQUOT_DATA_DIR", str(tmp_path / "one"))
                assert found()[1] == "key-1001"
        assert found()[1] == "key-1001"
    with pytest.raises(UnavailableError, match="aliquot up"):
        found()


def test_a_trial_server_does_not_displace_the_one_on_the_default_folder(tmp_path):
    with local_server(default_data_dir(), 1001), local_server(tmp_path / "trial", 1002):
        assert found()[1] == "key-1001"


def test_a_chosen_data_folder_is_not_swapped_for_another(tmp_path, monkeypatch):
    monkeypatch.setenv("ALIQUOT_DATA_DIR", str(tmp_path / "stopped"))
    with local_server(tmp_path / "one", 1001), pytest.raises(UnavailableError):
        found()


def test_a_killed_server_is_not_taken_for_running(tmp_path):
    program = (
        "import pathlib; from aliquot.client.discovery import announce\n"
        "with announce('http://127.0.0.1:1001', pathlib.Path('.')): print(flush=True); input()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=tmp_path
    ) as server:
        server.stdout.readline()
        assert [one.data_dir for one in running_servers()] == [tmp_path.resolve()]
        server.kill()
    assert running_servers() == []


def test_only_its_owner_can_read_the_login():
    save_login(SavedLogin(url=SAVED, key="saved"))
    assert stat.S_IMODE(login_path().stat().st_mode) == 0o600


def test_the_key_is_in_no_repr():
    with Client("http://127.0.0.1:1001", "aq_secret") as client:
        assert "aq_secret" not in repr(client) + repr(client.credentials)


@pytest.mark.parametrize(
    "url",
    ["gpus.test", "ftp://a", "http://", "http://a:x", "http://[::1", "http://a b", "http://a..b"],
)
def test_a_malformed_address_is_refused(url):
    with pytest.raises(InvalidError, match="not a server's address"):
        normal_url(url)


def test_the_address_of_the_api_means_its_server():
    assert normal_url("https://gpus.test/lab/api/v1/") == "https://gpus.test/lab"


def test_a_secret_in_an_address_is_not_repeated():
    for url in ("https://me:secret@gpus.test", "https://gpus.test/sign-in#secret"):
        with pytest.raises(InvalidError) as refusal:
            normal_url(url)
        assert "secret" not in refusal.value.message
