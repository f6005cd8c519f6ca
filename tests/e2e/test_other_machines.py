"""`up --listen`: everything over TLS, with wildcard DNS and without."""

import hashlib
import re
import socket
import ssl
from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest

from aliquot.local.certificates import Authority
from tests.e2e.actions import finished
from tests.e2e.notebook import Notebook, browser_page, needs_chromium
from tests.support.installation import GROUP, TWO_CARDS, Shell

# It stands for the machine's public address: `up` serves only 127.0.0.1 without TLS.
ADDRESS = "127.0.0.2"
DOMAIN = "sessions.example.test"


def shake_hands(port, name, ca_file):
    """Raises unless the port has a certificate for `name` from that CA."""
    context = ssl.create_default_context(cafile=ca_file)
    context.verify_flags |= ssl.VERIFY_X509_STRICT
    with socket.create_connection((ADDRESS, port)) as plain:
        context.wrap_socket(plain, server_hostname=name).close()


@needs_chromium
@pytest.mark.timeout(400)
@pytest.mark.parametrize("domain", [DOMAIN, None], ids=["wildcard domain", "a port each"])
def test_a_user_on_another_machine_pins_the_ca_and_does_everything_over_tls(
    installation, tmp_path, domain
):
    naming = ["--session-domain", domain] if domain else []
    installation.start(*TWO_CARDS, "--trust-users", "--listen", ADDRESS, *naming)
    url = f"https://{ADDRESS}:{installation.port}"
    ca_file = installation.data_dir / "tls" / "ca.pem"
    (fingerprint,) = re.findall(r"SHA-256 +(\S+)", installation.output)
    ca = ssl.PEM_cert_to_DER_cert(ca_file.read_text())
    assert fingerprint == hashlib.sha256(ca).digest().hex(":").upper()
    invited = installation.admin.users.create("far@example.org", group=GROUP, credits="10")
    assert invited.sign_in_link.startswith(f"{url}/")

    laptop = Shell(installation.folder / "laptop")
    assert "fingerprint" in laptop.refusal("login", invited.sign_in_link, "--fingerprint", "0" * 64)
    laptop.run("login", invited.sign_in_link, "--fingerprint", fingerprint)

    job = laptop.run("run", "--name", "job", "--", "echo", "over tls")
    assert job.stdout == laptop.run("logs", "job").stdout == "over tls\n"
    (link,) = re.findall(r"https://\S+", laptop.run("start", "--name", "lab").stdout)
    (laptop.home / "in.txt").write_text("there and back")
    laptop.run("cp", "in.txt", "lab:in.txt")
    laptop.run("exec", "lab", "--", "sh", "-c", "cat in.txt - > out.txt", stdin=" again")
    laptop.run("cp", "lab:out.txt", "out.txt")
    assert (laptop.home / "out.txt").read_text() == "there and back again"

    origin = urlsplit(link)
    (listed,) = re.findall(r"Open ports +(.*)", installation.output)
    assert str(installation.port) in listed
    if domain:
        assert origin.hostname.endswith(f".{domain}")
        assert f"{origin.port} (gateway)" in listed
    else:
        ((first, last),) = re.findall(r"(\d+)-(\d+)", listed)
        assert origin.hostname == ADDRESS
        assert int(first) <= origin.port <= int(last)
    shake_hands(origin.port, origin.hostname, ca_file)
    with browser_page(wildcard=(DOMAIN, ADDRESS)) as page:
        assert Notebook(page, link).run("print(open('out.txt').read())") == "there and back again"

    # The admin's own shell needs no login.
    assert installation.shell.run("run", "--", "echo", "at home").stdout == "at home\n"


def test_a_given_certificate_need_not_name_this_machine(installation, tmp_path):
    company = Authority(tmp_path / "company", datetime.now(UTC))
    company.renew(["gpu.example.test"], datetime.now(UTC))
    pem = company.certificate.chain_file

    installation.start(
        *TWO_CARDS,
        *("--listen", ADDRESS, "--tls-cert", pem, "--tls-key", pem),
        *("--public-url", f"https://gpu.example.test:{installation.port}"),
    )

    assert finished(installation.admin, ["true"]).exit_code == 0
    gateway = urlsplit(installation.admin.clusters.list()[0].gateway_url)
    assert gateway.hostname == "gpu.example.test"
    for port in (installation.port, gateway.port):
        shake_hands(port, "gpu.example.test", company.ca_file)
    assert "SHA-256" not in installation.output
    assert not (installation.data_dir / "tls").exists()
