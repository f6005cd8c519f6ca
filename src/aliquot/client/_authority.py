"""Trusting a server that made its own certificate authority."""

import hashlib
import re
import ssl
from dataclasses import dataclass

from aliquot.client._http import Http
from aliquot.client.credentials import Credentials
from aliquot.model.errors import UnavailableError

_CERTIFICATE = re.compile(r"-----BEGIN CERTIFICATE-----[\w\s+/=]+-----END CERTIFICATE-----", re.A)


@dataclass(frozen=True)
class Authority:
    der: bytes

    @property
    def pem(self) -> str:
        return ssl.DER_cert_to_PEM_cert(self.der)

    @property
    def fingerprint(self) -> str:
        """SHA-256, as OpenSSL writes it."""
        return hashlib.sha256(self.der).digest().hex(":").upper()

    def matches(self, fingerprint: str) -> bool:
        digits = re.sub(r"^.*=|^SHA-?256|[\s:]", "", fingerprint.strip().upper())
        return digits == self.fingerprint.replace(":", "")


def is_trusted(credentials: Credentials) -> bool:
    http = Http(credentials)
    try:
        http.request("GET", "/healthz")
    except UnavailableError as error:
        if error.code == "untrusted_certificate":
            return False
        raise
    finally:
        http.close()
    return True


def fetch_authority(url: str) -> Authority:
    """Unverified, so it means nothing until its fingerprint has been compared.

    Only the first certificate is taken, since the fingerprint vouches for no other.
    """
    http = Http(Credentials(url), verify=False)
    try:
        response = http.request("GET", "/ca.pem")
    finally:
        http.close()
    if response.is_success and (found := _CERTIFICATE.search(response.text)):
        try:
            return Authority(ssl.PEM_cert_to_DER_cert(found[0]))
        except ValueError:
            pass
    raise UnavailableError(
        f"{url} offers no CA to pin: ask its admin for the CA's file and give it with --ca-file.",
        "untrusted_certificate",
    )
