"""Public keys in the forms in which people have them."""

import subprocess
import textwrap

import httpx2
import pytest

from aliquot.client import Client
from aliquot.model.errors import InvalidError
from aliquot.model.ssh_keys import decode_key_file, read_public_keys
from tests.ssh.laptop import make_key, needs_openssh

pytestmark = needs_openssh


def keygen(*arguments):
    return subprocess.run(["ssh-keygen", *arguments], capture_output=True, check=True).stdout


@pytest.fixture(scope="module", params=["ed25519", "ecdsa -b 521", "rsa -b 2048"])
def key(request, tmp_path_factory):
    return make_key(tmp_path_factory.mktemp("key") / "me@laptop", "-t", *request.param.split())


def test_every_usual_form_gives_the_fingerprint_that_openssh_gives(key):
    line = key.read_text()
    ssh2 = keygen("-e", "-f", key)
    forms = [
        line.encode(),
        line.strip().encode(),
        line.replace("\n", "\r\n").encode("utf-8-sig"),
        line.replace("\n", "\r\n").encode("utf-16"),
        f"\n# mine\n  {line}\n\n".replace(" ", "\t").encode(),
        line.replace(" ", "\N{NO-BREAK SPACE}").encode("cp1252"),
        textwrap.fill(line, 60).encode(),
        ssh2,
        ssh2.replace(b"\n", b"\r\n").replace(b"Comment: ", b"Comment: \\\r\n"),
    ]
    if "ed25519" not in line:
        forms.append(keygen("-e", "-m", "PKCS8", "-f", key))
    fingerprint = keygen("-l", "-f", key).split()[1].decode()

    for form in forms:
        (read,) = read_public_keys(decode_key_file(form))
        assert (read.fingerprint, read.text) == (fingerprint, line.rpartition(" ")[0]), form
    assert [it.comment for it in read_public_keys(line * 2)] == ["me@laptop"] * 2


def test_what_cannot_be_used_is_refused_with_its_cause(key, tmp_path):
    kind, body, _ = key.read_text().split()
    short = make_key(tmp_path / "short", "-t", "rsa", "-b", "1024")
    keygen("-s", short.with_suffix(""), "-I", "id", key)
    for text, cause in [
        ("", "not an SSH public key"),
        ("hello\nworld", "not an SSH public key"),
        (f"{kind} {body[:-8]}", "cut short"),
        (f"ssh-other {body}", "damaged"),
        (f'command="uptime" {kind} {body}', "would not be applied"),
        (short.read_text(), "1024 bits"),
        (key.with_name("me@laptop-cert.pub").read_text(), "not taken"),
    ]:
        with pytest.raises(InvalidError, match=cause):
            read_public_keys(text)


def test_a_private_key_is_refused_and_never_sent(key):
    sent = []
    client = Client("http://localhost", "key", transport=httpx2.MockTransport(sent.append))
    private = key.with_suffix("").read_text()
    putty = f"PuTTY-User-Key-File-3: ssh-rsa\nPublic-Lines: 1\n{key.read_text()}Private-Lines: 1\n"
    for text in (private, key.read_text() + private, putty):
        with pytest.raises(InvalidError, match="private key") as refusal:
            client.ssh_keys.add(text)
        assert private.splitlines()[1] not in str(refusal.value)
    assert sent == []
