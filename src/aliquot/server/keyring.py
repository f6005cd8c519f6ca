"""Everything that is signed or encrypted derives from one secret, kept outside the database."""

import hmac
import os
import secrets

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from joserfc.jwk import OKPKey

from aliquot.model.files import write_private
from aliquot.server.settings import ServerSettings

_NONCE_BYTES = 12


class Keyring:
    def __init__(self, secret: str) -> None:
        self._secret = secret.encode()
        self._cipher = AESGCM(self._derive("seal"))
        self.ticket_key = OKPKey.import_key(
            Ed25519PrivateKey.from_private_bytes(self._derive("tickets"))
        )
        self.fingerprint = self._derive("fingerprint").hex()[:16]

    def seal(self, plain: bytes) -> bytes:
        nonce = os.urandom(_NONCE_BYTES)
        return nonce + self._cipher.encrypt(nonce, plain, None)

    def unseal(self, sealed: bytes) -> bytes:
        return self._cipher.decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], None)

    def app_secret(self, run_id: str) -> str:
        return self._derive(f"app {run_id}").hex()

    def secret_for(self, purpose: str) -> bytes:
        return self._derive(f"for {purpose}")

    def _derive(self, purpose: str) -> bytes:
        return hmac.digest(self._secret, purpose.encode(), "sha256")


def keyring_of(settings: ServerSettings) -> Keyring:
    """Given no secret, it makes one."""
    if settings.server_key:
        return Keyring(settings.server_key.get_secret_value().strip())
    if not settings.key_file.exists():
        write_private(settings.key_file, secrets.token_urlsafe(32) + "\n")
    return Keyring(settings.key_file.read_text().strip())
