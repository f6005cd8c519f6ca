"""`aliquot server`: the server by itself, for clusters to join. Several can share a PostgreSQL."""

import contextlib
import ssl
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import uvloop
from pydantic import SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from aliquot.local import hosts, ports
from aliquot.local.certificates import Certificate
from aliquot.local.directory import DataDirectory
from aliquot.local.ending import ending_signal
from aliquot.local.serving import Listener, serving
from aliquot.model.errors import InvalidError
from aliquot.model.files import write_private
from aliquot.model.tokens import new_token
from aliquot.server.app import Server
from aliquot.server.settings import ServerSettings

_MIN_KEY_LENGTH = 24


class _FirstAdmin(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="ALIQUOT_", env_ignore_empty=True)

    admin_key: SecretStr | None = None


@dataclass(frozen=True)
class ServerFlags:
    data_dir: Path
    database: str | None
    listen: str
    port: int
    public_url: str | None
    tls_cert: Path | None
    tls_key: Path | None
    client_ca: Path | None


def run_server(flags: ServerFlags, note: Callable[[str], None]) -> None:
    """Returns once a signal has ended it."""
    tls = _tls(flags)
    directory = DataDirectory(flags.data_dir)
    with contextlib.ExitStack() as held:
        listener = held.enter_context(ports.listen(flags.listen, flags.port))
        url = hosts.make_url("https" if tls else "http", flags.listen, ports.port_of(listener))
        settings = _settings(directory, flags.database, flags.public_url or url)
        if not (flags.database or "").startswith("postgres"):
            held.enter_context(directory.locked())
        server = Server(settings)
        held.callback(server.close)
        if not server.database.engines.is_shared:
            server.own_disk.folder = directory.path
        if server.is_new():
            server.bootstrap(_first_admin_key(directory, note))
        uvloop.run(_serve(server, Listener(listener, tls), lambda: note(f"Serving at {url}")))


async def _serve(server: Server, listener: Listener, on_ready: Callable[[], None]) -> None:
    ending = ending_signal()
    async with serving(server, [listener]):
        on_ready()
        await ending.wait()


def _settings(directory: DataDirectory, database: str | None, public_url: str) -> ServerSettings:
    try:
        return ServerSettings(data_dir=directory.path, database_url=database, public_url=public_url)
    except ValidationError as error:
        first = error.errors()[0]
        raise InvalidError(f"ALIQUOT_{str(first['loc'][0]).upper()}: {first['msg']}.") from None


def _first_admin_key(directory: DataDirectory, note: Callable[[str], None]) -> str:
    if given := _FirstAdmin().admin_key:
        if len(key := given.get_secret_value().strip()) < _MIN_KEY_LENGTH:
            raise InvalidError(f"ALIQUOT_ADMIN_KEY needs at least {_MIN_KEY_LENGTH} characters.")
        return key
    # Saved first: a key that the database knows but nobody has would lock everyone out.
    if not directory.admin_key_file.exists():
        write_private(directory.admin_key_file, new_token("aq") + "\n")
    note(f"The first admin's API key is in {directory.admin_key_file}")
    return directory.admin_key_file.read_text().strip()


def _tls(flags: ServerFlags) -> ssl.SSLContext | None:
    if not (flags.tls_cert and flags.tls_key):
        if flags.tls_cert or flags.tls_key or flags.client_ca:
            raise InvalidError("TLS needs both --tls-cert and --tls-key.")
        return None
    context = Certificate(flags.tls_cert, flags.tls_key).context()
    if flags.client_ca:
        try:
            context.load_verify_locations(flags.client_ca)
        except OSError:
            raise InvalidError(f"{flags.client_ca} is not a readable CA in PEM.") from None
        context.verify_mode = ssl.CERT_REQUIRED
    return context
