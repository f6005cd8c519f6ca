"""Deciding which CA vouches for a server, before any secret is sent to it."""

import ssl
from collections.abc import Callable
from pathlib import Path

import typer

from aliquot.cli import output
from aliquot.cli.common import can_prompt
from aliquot.client import Credentials, InvalidError
from aliquot.client._authority import Authority, fetch_authority, is_trusted
from aliquot.client._http import is_loopback
from aliquot.client.credentials import read_ca


def has_fingerprint(pem: str, fingerprint: str) -> bool:
    try:
        return Authority(ssl.PEM_cert_to_DER_cert(pem)).matches(fingerprint)
    except ValueError:
        return False


def establish_trust(
    url: str, fingerprint: str | None, ca_file: Path | None, recall: Callable[[], str | None]
) -> str | None:
    """The CA to pin, or None if the system's will do. `recall` gives the one pinned before."""
    if fingerprint is not None and (ca_file or url.startswith("http:")):
        raise InvalidError("--fingerprint needs an https:// address, and no --ca-file.")
    if url.startswith("http:") and not is_loopback(url):
        output.note(f"Warning: {url} is not encrypted, so others on the way can read your key.")
    if fingerprint is None:
        if (given := read_ca(ca_file)) or url.startswith("http:"):
            return given
        pinned = recall()
        if is_trusted(Credentials(url, ca=pinned)):
            return pinned
        if pinned:
            output.note(f"Warning: {url} no longer matches the CA that you pinned before.")

    authority = fetch_authority(url)
    if fingerprint is not None:
        if not authority.matches(fingerprint):
            raise InvalidError(
                f"The CA of {url} has the fingerprint {authority.fingerprint}, not the one given."
            )
    elif not can_prompt():
        raise InvalidError(
            f"{url} has its own CA: if `aliquot up` printed the same, add "
            f"--fingerprint {authority.fingerprint}."
        )
    else:
        output.note(f"{url} has its own certificate authority, with the SHA-256 fingerprint")
        output.note(f"  {authority.fingerprint}")
        if not typer.confirm("Is that what `aliquot up` printed on the server?", err=True):
            raise InvalidError("Nothing was sent: the server's CA was not confirmed.")
    return authority.pem
