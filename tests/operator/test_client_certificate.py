import subprocess

import pytest

from aliquot.model.errors import UnavailableError
from aliquot.uplink.connection import HttpTransport
from aliquot.uplink.settings import UplinkSettings
from tests.support.replicas import ServerProcess


async def test_a_clusters_programs_show_their_certificate_to_a_server_that_asks(tmp_path):
    cert, key = tmp_path / "tls.crt", tmp_path / "tls.key"
    subprocess.run(  # noqa: ASYNC221
        [
            *("openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=both"),
            *("-addext", "subjectAltName=IP:127.0.0.1", "-out", cert, "-keyout", key),
        ],
        check=True,
    )
    server = ServerProcess(tmp_path, "--tls-cert", cert, "--tls-key", key, "--client-ca", cert)
    url = server.url.replace("http:", "https:")
    settings = UplinkSettings(server_url=url, state_dir=tmp_path, client_cert=cert, client_key=key)
    known, stranger = (HttpTransport(url, str, cert, each) for each in (settings.identity, None))
    try:
        server.wait_until_serving()
        assert await known.call("GET", "/healthz")
        with pytest.raises(UnavailableError):
            await stranger.call("GET", "/healthz")
    finally:
        server.kill()
        await known.close()
        await stranger.close()
