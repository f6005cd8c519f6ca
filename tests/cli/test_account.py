import hashlib
import json
import shlex
import ssl

import pexpect
import pytest

from aliquot.client import UnauthenticatedError
from aliquot.client.credentials import load_login
from tests.support.installation import GROUP, TWO_CARDS, Installation, Shell

PASSWORD = "correct horse battery "


@pytest.fixture
def invited(platform, unique):
    return platform.admin.users.create(f"{unique}@lab.test", group=GROUP)


@pytest.fixture(scope="module")
def secured(tmp_path_factory):
    """An installation that made its own CA."""
    with Installation(tmp_path_factory.mktemp("tls")) as made:
        yield made.start(*TWO_CARDS, "--public-url", f"https://localhost:{made.port}")


def fingerprint_of(installation):
    pem = (installation.data_dir / "tls" / "ca.pem").read_text()
    return hashlib.sha256(ssl.PEM_cert_to_DER_cert(pem)).digest().hex(":").upper()


def test_the_printed_login_command_works_once(aliquot, platform, unique):
    said = platform.shell.run("user", "create", f"{unique}@lab.test", "--group", GROUP).stdout
    _, *command = shlex.split(said.splitlines()[-1])
    assert f"as {unique}@lab.test" in aliquot(*command).out
    assert aliquot.json("whoami")["email"] == f"{unique}@lab.test"
    assert "link" in aliquot.refusal(*command)


def test_a_password_chosen_with_the_link_signs_in_until_it_is_changed(aliquot, invited):
    link, by_password = invited.sign_in_link, f"login --email {invited.email} --password-stdin"
    assert "at least 10" in aliquot.refusal("login --password-stdin", link, stdin="short\n")
    aliquot("login --password-stdin", link, stdin=f"{PASSWORD}\n")
    aliquot(by_password, stdin=PASSWORD)
    aliquot("password --password-stdin", stdin=f"{PASSWORD}\nanother long one\n")
    assert "password" in aliquot.refusal(by_password, stdin=PASSWORD)
    assert aliquot.json(by_password, stdin="another long one")["email"] == invited.email


def test_logout_revokes_a_key_that_login_made(aliquot, platform, invited):
    aliquot("login", invited.sign_in_link)
    client = platform.client(load_login().key)
    aliquot("logout")
    assert load_login() is None
    with pytest.raises(UnauthenticatedError):
        client.me()


def test_logout_leaves_a_key_that_the_user_brought(aliquot, platform, member):
    aliquot(f"login {platform.url} --key -", stdin=member.credentials.key + "\n")
    aliquot("logout")
    assert member.me().email


def test_a_wrong_key_does_not_replace_the_saved_login(aliquot, platform, member):
    aliquot(f"login {platform.url} --key", member.credentials.key)
    assert "key" in aliquot.refusal(f"login {platform.url} --key aq_wrong")
    assert load_login().key == member.credentials.key


def test_a_key_is_printed_alone_and_holds_to_its_scope_until_revoked(user, platform):
    reader = platform.client(user("key create --name ci --scope read --expires-in 1d").out.strip())
    key_id = user.row("key list", " ci ").split()[0]
    assert reader.me().email
    user("key revoke", key_id)
    with pytest.raises(UnauthenticatedError):
        reader.me()


def test_a_second_shell_finds_the_running_server(platform):
    assert str(platform.data_dir / "admin.key") in platform.shell.run("whoami").stdout


def test_a_servers_own_ca_is_pinned_only_with_its_fingerprint(aliquot, secured):
    link = secured.admin.users.create("pin@lab.test", group=GROUP).sign_in_link
    fingerprint = fingerprint_of(secured)
    assert fingerprint in secured.output
    assert f"--fingerprint {fingerprint}" in aliquot.refusal("login", link)
    assert "not the one given" in aliquot.refusal("login --fingerprint", "00" * 32, link)
    assert "not the one given" in aliquot.refusal("login --fingerprint", "", link)
    assert load_login() is None
    aliquot("login --fingerprint", fingerprint.lower().replace(":", ""), link)
    assert aliquot.json("whoami")["email"] == "pin@lab.test"
    aliquot("login --key", secured.admin.credentials.key)


def test_an_unknown_ca_is_refused_until_it_is_named(aliquot, secured, monkeypatch):
    aliquot.become(secured.admin)
    monkeypatch.setenv("ALIQUOT_URL", f"https://localhost:{secured.port}")
    assert "not trusted" in aliquot.refusal("whoami")
    monkeypatch.setenv("ALIQUOT_CA_FILE", str(secured.data_dir / "tls" / "ca.pem"))
    assert aliquot("run -- echo over TLS").out == "over TLS\n"


def test_on_a_terminal_login_asks_about_the_ca_and_for_a_hidden_password(secured, tmp_path):
    link = secured.admin.users.create("tty@lab.test", group=GROUP).sign_in_link
    shell = Shell(tmp_path)
    with pexpect.spawn(*shell.command, ["login", link], env=shell.env, encoding="utf-8") as login:
        for prompt, answer in [
            (fingerprint_of(secured) + r"[\s\S]*\[y/N\]", "y"),
            ("Choose a password.*: ", PASSWORD),
            ("Once more: ", PASSWORD),
        ]:
            login.expect(prompt)
            assert PASSWORD not in login.before
            if answer == PASSWORD:
                login.waitnoecho()
            login.sendline(answer)
        login.expect("Signed in")
        login.expect(pexpect.EOF)
    assert json.loads(shell.run("whoami", "--json").stdout)["has_password"]
