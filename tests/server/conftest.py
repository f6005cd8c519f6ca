import ssl
from datetime import UTC, datetime

import pytest

from aliquot.local.certificates import Authority
from aliquot.server.notifications.calling import system_trust


@pytest.fixture
def authority(tmp_path):
    authority = Authority(tmp_path, datetime.now(UTC))
    authority.renew(["127.0.0.1", "hook.test"], datetime.now(UTC))
    return authority


@pytest.fixture
def certificate(authority):
    """For a receiver to serve with. The server does not trust it until `trusting` is called."""
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(authority.certificate.chain_file)
    return context


@pytest.fixture
def trusting(authority, monkeypatch):
    def trust():
        monkeypatch.setenv("SSL_CERT_FILE", str(authority.ca_file))
        system_trust.cache_clear()

    yield trust
    system_trust.cache_clear()
