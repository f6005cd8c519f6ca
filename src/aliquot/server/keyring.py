"""Everything that is signed or encrypted derives from one secret, kept outside the database."""

import hmac
import os
import secrets
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from joserfc.jwk import OKPKey

from aliquot.model.files import write_private

_NONCE_BYTES = 12


class Keyring:
    def __init__(self, secret: str) -> None:
        self._secret = secret.encode()
        self._cipher = AESGCM(self._derive("seal"))
        self.ticket_key = OKPKey.import_key(
            Ed25519PrivateKey.from_private_bytes(self._derive("tickets"))
        )
        self.fingerprint = self._derive("fingerprint").hex()[:16]

    @classmethod
    def load_or_create(cls, path: Path) -> "Keyring":
        if not path.exists():
            write_private(path, secrets.token_urlsafe(32) + "\n")
        return cls(path.read_text().strip())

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
