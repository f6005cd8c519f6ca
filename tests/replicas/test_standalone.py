"""`aliquot server`."""

import ssl
import subprocess
from datetime import UTC, datetime

import httpx2
import pytest

from aliquot.client import Client
from aliquot.local.certificates import Authority
from tests.support.installation import Shell, free_port
from tests.support.replicas import ServerProcess


def test_a_lone_server_makes_its_admin_and_asks_for_client_certificates(tmp_path):
    authority = Authority(tmp_path / "tls", datetime.now(UTC))
    authority.renew(["127.0.0.1"], datetime.now(UTC))
    pair = authority.certificate.key_file
    mine = {
        "ALIQUOT_CLIENT_CERT": str(tmp_path / "me.pem"),
        "ALIQUOT_CLIENT_KEY": str(tmp_path / "me.key"),
    }
    openssl = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=me -out me.pem -keyout me.key"
    subprocess.run(openssl.split(), cwd=tmp_path, check=True, capture_output=True)
    tls = ("--tls-cert", pair, "--tls-key", pair, "--client-ca", tmp_path / "me.pem")
    server = ServerProcess(tmp_path / "tls-server", *tls)
    plain = ServerProcess(tmp_path / "plain")
    try:
        plain.wait_until_serving()
        key = (tmp_path / "plain/data/admin.key").read_text().strip()
        with Client(plain.url, key) as client:
            assert client.me().role == "platform_admin"
            assert not client.is_ready()
        second = ("server", "--data-dir", tmp_path / "plain/data", "--port", free_port())
        assert "already runs" in plain.shell.refusal(*second)

        url = server.wait_until_serving().url.replace("http:", "https:")
        with pytest.raises(httpx2.TransportError):
            httpx2.get(url, verify=ssl.create_default_context(cafile=authority.ca_file))
        key = (tmp_path / "tls-server/data/admin.key").read_text().strip()
        env = {
            "ALIQUOT_URL": url,
            "ALIQUOT_API_KEY": key,
            "ALIQUOT_CA_FILE": str(authority.ca_file),
        }
        assert server.shell.json("whoami", env=env | mine)["email"] == "admin@localhost"
    finally:
        server.kill()
        plain.kill()


def test_weak_keys_and_half_a_certificate_are_refused(tmp_path):
    shell, server = (
        Shell(tmp_path),
        ("server", "--data-dir", tmp_path / "data", "--port", free_port()),
    )
    assert "at least 24" in shell.refusal(*server, env={"ALIQUOT_ADMIN_KEY": "short"})
    assert "ALIQUOT_SERVER_KEY" in shell.refusal(*server, env={"ALIQUOT_SERVER_KEY": "short"})
    assert "--tls-key" in shell.refusal(*server, "--tls-cert", "a.pem")
