"""Finding an `aliquot up` that runs on this machine.

Each one keeps a record under $XDG_STATE_HOME/aliquot/running, locked for as long as it lives. So
one that was killed is never taken for running, and its key never goes to whoever has its port now.
"""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from aliquot.model.errors import UnauthenticatedError
from aliquot.model.files import write_private
from aliquot.model.message import Message


class LocalServer(Message):
    url: str
    data_dir: Path
    ca_file: Path | None = None

    def admin_key(self) -> str:
        path = self.data_dir / "admin.key"
        try:
            return path.read_text(errors="replace").strip()
        except OSError as error:
            raise UnauthenticatedError(
                f"Cannot read {path} ({error.strerror}): sign in with `aliquot login {self.url}`."
            ) from error


def xdg_dir(variable: str, fallback: str) -> Path:
    """Aliquot's folder under one of the XDG base directories."""
    return Path(os.environ.get(variable) or Path.home() / fallback) / "aliquot"


def default_data_dir() -> Path:
    chosen = os.environ.get("ALIQUOT_DATA_DIR")
    return Path(chosen).expanduser() if chosen else xdg_dir("XDG_DATA_HOME", ".local/share")


@contextmanager
def announce(url: str, data_dir: Path, ca_file: Path | None = None) -> Iterator[None]:
    """Lets this user's other shells find the server until the block, or the process, ends."""
    import fcntl  # Not on Windows, where the rest of the SDK still works.

    server = LocalServer(
        url=url.rstrip("/"), data_dir=data_dir.resolve(), ca_file=ca_file and ca_file.resolve()
    )
    path = _records() / f"{hashlib.sha256(bytes(server.data_dir)).hexdigest()[:16]}.json"
    write_private(path, server.model_dump_json())
    with path.open("r+") as record:
        fcntl.flock(record, fcntl.LOCK_EX)
        try:
            yield
        finally:
            path.unlink(missing_ok=True)


def running_servers() -> list[LocalServer]:
    """The one started last comes first."""
    found = [record for path in _records().glob("*.json") if (record := _read_if_live(path))]
    return [server for _, server in sorted(found, key=lambda record: -record[0])]


def find_local_server() -> LocalServer | None:
    """The one on the default data folder; unless ALIQUOT_DATA_DIR is set, else the newest."""
    servers = running_servers()
    preferred = default_data_dir().resolve()
    for server in servers:
        if server.data_dir == preferred:
            return server
    return servers[0] if servers and not os.environ.get("ALIQUOT_DATA_DIR") else None


def _records() -> Path:
    return xdg_dir("XDG_STATE_HOME", ".local/state") / "running"


def _read_if_live(path: Path) -> tuple[int, LocalServer] | None:
    import fcntl

    try:
        with path.open("rb") as record:
            try:
                fcntl.flock(record, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                return path.stat().st_mtime_ns, LocalServer.model_validate_json(record.read())
    except (OSError, ValidationError):
        pass
    return None
