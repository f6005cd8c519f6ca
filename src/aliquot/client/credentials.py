"""Which server to talk to and with which key, and the login that `aliquot login` saves."""

import os
import re
import ssl
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import ValidationError

from aliquot.client.discovery import find_local_server, running_servers, xdg_dir
from aliquot.model.api.common import API_PREFIX
from aliquot.model.errors import InvalidError, UnauthenticatedError, UnavailableError
from aliquot.model.files import write_private
from aliquot.model.formats import Stored


class SavedLogin(Stored):
    noun = "The saved login"

    url: str
    key: str
    ca: str | None = None
    """The pinned certificate authority, as PEM."""
    revoke_on_logout: bool = False
    """True if signing in made the key. One that the user brought may be in use elsewhere."""


@dataclass(frozen=True)
class Credentials:
    url: str
    key: str | None = field(default=None, repr=False)
    ca: str | None = field(default=None, repr=False)
    source: str = "arguments"
    """Where the key came from, for people."""

    def __post_init__(self) -> None:
        if self.key is not None and not re.fullmatch(r"[!-~]{1,1000}", self.key):
            raise UnauthenticatedError(f"The API key from {self.source} is not a key.")

    def verify(self) -> ssl.SSLContext | bool:
        """What to trust (our own authority, else the system's), and any certificate to show."""
        own = os.environ.get("ALIQUOT_CLIENT_CERT")
        if self.ca is None and not own:
            return True
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        try:
            if self.ca is None:
                context.load_default_certs()
            else:
                context.load_verify_locations(cadata=self.ca)
        except (ssl.SSLError, TypeError, ValueError) as error:
            raise InvalidError(f"The CA given for {self.url} is not a PEM certificate.") from error
        if own:
            try:
                context.load_cert_chain(own, os.environ.get("ALIQUOT_CLIENT_KEY") or None)
            except OSError as error:
                raise InvalidError(
                    "ALIQUOT_CLIENT_CERT and ALIQUOT_CLIENT_KEY must name a certificate and its "
                    "key, in PEM."
                ) from error
        return context


def login_path() -> Path:
    return xdg_dir("XDG_CONFIG_HOME", ".config") / "login.json"


def save_login(login: SavedLogin) -> None:
    write_private(login_path(), login.model_dump_json(indent=2) + "\n")


def load_login() -> SavedLogin | None:
    try:
        return SavedLogin.model_validate_json(login_path().read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise InvalidError(f"Cannot read {login_path()}: {error.strerror}.") from error
    except ValidationError:
        # Not chained: the error quotes the file, and so the key.
        raise InvalidError(f"{login_path()} is damaged: run `aliquot login` again.") from None


def normal_url(text: str) -> str:
    """One spelling for each server, so that addresses can be compared."""
    text = text.strip()
    try:
        parts = urlsplit(text)
        host, port = parts.hostname or "", parts.port
        host.encode("idna")
    except ValueError:
        host = ""
    if "@" in text:
        raise InvalidError("A server's address takes no user name or password.")
    malformed = not text.isprintable() or re.search(r"[\s?#\\]", text)
    if not host or malformed or parts.scheme not in ("http", "https"):
        shown = text.partition("#")[0]
        raise InvalidError(
            f"{shown!r} is not a server's address: write it like https://gpus.example.org."
        )
    address = f"[{host}]" if ":" in host else host
    if port not in (None, {"http": 80, "https": 443}[parts.scheme]):
        address += f":{port}"
    return f"{parts.scheme}://{address}{parts.path.rstrip('/').removesuffix(API_PREFIX)}"


def read_ca(path: str | Path | None) -> str | None:
    """The named file, else the one that ALIQUOT_CA_FILE names."""
    path = path or os.environ.get("ALIQUOT_CA_FILE")
    if not path:
        return None
    try:
        # Bundles may have comments in any script, which `ssl` refuses.
        return Path(path).read_text(encoding="ascii", errors="ignore")
    except OSError as error:
        raise InvalidError(f"Cannot read the CA file {path}: {error.strerror}.") from error


def find_credentials(
    url: str | None = None, key: str | None = None, ca_file: str | Path | None = None
) -> Credentials:
    """Arguments, else the environment, else the saved login, else the local `aliquot up`.

    A key found in a file goes only to the address that was saved with it.
    """
    source = "arguments" if key else "ALIQUOT_API_KEY"
    key = (key or os.environ.get("ALIQUOT_API_KEY", "")).strip() or None
    url = url or os.environ.get("ALIQUOT_URL")
    url = normal_url(url) if url else None
    ca = read_ca(ca_file)
    if url and key and (ca or url.startswith("http:")):
        return Credentials(url, key, ca, source)

    login = load_login()
    if login and url in (None, saved_url := normal_url(login.url)):
        source = source if key else str(login_path())
        return Credentials(saved_url, key or login.key, ca or login.ca, source)

    if url:
        local = next((one for one in running_servers() if normal_url(one.url) == url), None)
    else:
        local = find_local_server()
    if local:
        source = source if key else str(local.data_dir / "admin.key")
        ca = ca or read_ca(local.ca_file)
        return Credentials(normal_url(local.url), key or local.admin_key(), ca, source)
    if url:
        return Credentials(url, key, ca, source)
    raise UnavailableError(
        "No Aliquot server was found: start one with `aliquot up`, "
        "sign in with `aliquot login URL`, or set ALIQUOT_URL.",
        "no_server",
    )
