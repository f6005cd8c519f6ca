"""The installation's own CA and certificate, and checks on one that the user brings."""

import ipaddress
import secrets
import ssl
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from aliquot.model.errors import InvalidError
from aliquot.model.files import write_private

RENEWAL_CHECK_SECONDS = 24 * 3600

_CA_LIFE = timedelta(days=20 * 365)
_LIFE = timedelta(days=820)  # Apple's systems refuse a longer one
_RENEW_BEFORE = timedelta(days=60)
_CLOCK_SKEW = timedelta(days=1)


@dataclass(frozen=True)
class Certificate:
    chain_file: Path
    key_file: Path

    def context(self) -> ssl.SSLContext:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.load_into(context)
        return context

    def load_into(self, context: ssl.SSLContext) -> None:
        def refuse_passphrase() -> str:
            raise InvalidError(f"{self.key_file} needs a passphrase: give a key without one.")

        for path in (self.chain_file, self.key_file):
            try:
                path.open("rb").close()
            except OSError as error:
                raise InvalidError(f"Cannot read {path}: {error.strerror}.") from None
        try:
            context.load_cert_chain(self.chain_file, self.key_file, refuse_passphrase)
        except ssl.SSLError:
            raise InvalidError(
                f"{self.chain_file} and {self.key_file} are not a certificate and its key, in PEM."
            ) from None


class Authority:
    """A CA that is made once and then kept, since users pin it."""

    def __init__(self, folder: Path, now: datetime) -> None:
        self.ca_file = folder / "ca.pem"
        # Key and certificate share a file, so that no crash can leave a pair that differs.
        self.certificate = Certificate(folder / "server.key", folder / "server.key")
        secret_file = folder / "ca.key"
        if not secret_file.exists():
            write_private(secret_file, _new_authority(now))
        try:
            secret = secret_file.read_bytes()
            self._ca = x509.load_pem_x509_certificate(secret)
            key = serialization.load_pem_private_key(secret, None)
        except ValueError:
            key = None
        if not isinstance(key, ec.EllipticCurvePrivateKey):
            raise InvalidError(f"{secret_file} is damaged: restore it, or delete it for a new CA.")
        self._key = key
        write_private(self.ca_file, self.pem)

    @property
    def pem(self) -> bytes:
        return self._ca.public_bytes(serialization.Encoding.PEM)

    @property
    def fingerprint(self) -> str:
        return self._ca.fingerprint(hashes.SHA256()).hex(":").upper()

    def renew(self, hosts: Iterable[str], now: datetime) -> bool:
        """Issue a certificate for `hosts`, unless the present one will do."""
        names = [_general_name(host) for host in sorted(set(hosts))]
        if self._has_named(names) and not self.nears_expiry(now):
            return False
        key = ec.generate_private_key(ec.SECP256R1())
        certificate = (
            _draft(_subject("Aliquot server"), key, now, _LIFE, signs_certificates=False)
            .issuer_name(self._ca.subject)
            .add_extension(x509.SubjectAlternativeName(names), critical=False)
            .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
            .add_extension(
                x509.AuthorityKeyIdentifier.from_issuer_public_key(self._key.public_key()),
                critical=False,
            )
            .sign(self._key, hashes.SHA256())
        )
        write_private(self.certificate.chain_file, _bundle(certificate, key))
        return True

    def nears_expiry(self, now: datetime) -> bool:
        issued = self._issued()
        return issued is None or not (
            issued.not_valid_before_utc <= now < issued.not_valid_after_utc - _RENEW_BEFORE
        )

    def _has_named(self, names: list[x509.GeneralName]) -> bool:
        issued = self._issued()
        if issued is None or issued.issuer != self._ca.subject:
            return False
        extension = issued.extensions.get_extension_for_class(x509.SubjectAlternativeName)
        return list(extension.value) == names

    def _issued(self) -> x509.Certificate | None:
        try:
            return x509.load_pem_x509_certificate(self.certificate.chain_file.read_bytes())
        except (OSError, ValueError):
            return None


def _new_authority(now: datetime) -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    # Browsers tell CAs apart by name.
    subject = _subject(f"Aliquot CA {secrets.token_hex(4)}")
    draft = _draft(subject, key, now, _CA_LIFE, signs_certificates=True)
    return _bundle(draft.issuer_name(subject).sign(key, hashes.SHA256()), key)


def _draft(
    subject: x509.Name,
    key: ec.EllipticCurvePrivateKey,
    now: datetime,
    life: timedelta,
    *,
    signs_certificates: bool,
) -> x509.CertificateBuilder:
    usage = x509.KeyUsage(
        digital_signature=not signs_certificates,
        key_cert_sign=signs_certificates,
        crl_sign=signs_certificates,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        encipher_only=False,
        decipher_only=False,
    )
    constraints = x509.BasicConstraints(signs_certificates, 0 if signs_certificates else None)
    return (
        x509.CertificateBuilder()
        .subject_name(subject)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - _CLOCK_SKEW)
        .not_valid_after(now + life)
        .add_extension(constraints, critical=True)
        .add_extension(usage, critical=True)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
    )


def _subject(name: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)])


def _general_name(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ipaddress.ip_address(host))
    except ValueError:
        return x509.DNSName(host)


def _bundle(certificate: x509.Certificate, key: ec.EllipticCurvePrivateKey) -> bytes:
    return certificate.public_bytes(serialization.Encoding.PEM) + key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
