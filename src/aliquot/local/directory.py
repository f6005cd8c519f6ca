"""The data directory: its lock, and what it remembers between starts."""

import contextlib
import fcntl
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from aliquot.client import Client, Credentials
from aliquot.model.errors import ConflictError, InvalidError, UnauthenticatedError
from aliquot.model.files import write_private
from aliquot.model.formats import Stored
from aliquot.model.message import Message
from aliquot.model.reserve import Reserve, is_disk_full

_LOCK_PATIENCE_SECONDS = 0.5


class Remembered(Stored):
    """Flags that describe the installation rather than one start of it."""

    noun = "The data directory"

    port: int | None = None
    database: str | None = None
    runtime: str = "process"
    simulate_gpus: str | None = None
    cards: str | None = None
    demo: bool = False
    gateway_port: int | None = None
    ssh_port: int | None = None
    first_session_port: int | None = None
    sharing_flags: str = ""
    """Those that let others in. They are only recalled to the user, never applied."""


R = TypeVar("R", bound=Remembered)


class Running(Message):
    """What `up` writes into the lock file."""

    pid: int
    local_url: str | None = None
    """Plain HTTP on loopback. None while it starts."""


class DataDirectory:
    def __init__(self, path: Path, command: str = "up") -> None:
        self.path = path.expanduser().resolve()
        self.admin_key_file = self.path / "admin.key"
        self.cluster = self.path / "cluster"
        self.tls = self.path / "tls"
        self._remembered_file = self.path / f"{command}.json"
        self._lock_file = self.path / f"{command}.lock"

    def recall(self) -> Remembered | None:
        """None until a first start has made the installation."""
        return self.recall_as(Remembered)

    def recall_as(self, kind: type[R]) -> R | None:
        try:
            return kind.model_validate_json(self._remembered_file.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise self._unusable(error) from None
        except ValidationError:
            raise InvalidError(
                f"{self._remembered_file} is damaged: restore it, or delete it and give the "
                "flags of the first start again."
            ) from None

    def holds_installation(self) -> bool:
        return self._remembered_file.exists() or self.cluster.exists()

    def client(self, url: str, retry_seconds: float = 0) -> Client:
        """As the first admin, whatever the shell is signed in as."""
        credentials = Credentials(url)
        with contextlib.suppress(OSError, UnauthenticatedError):
            credentials = Credentials(url, self.admin_key_file.read_text(errors="replace").strip())
        return Client(credentials, retry_seconds=retry_seconds)

    def remember(self, remembered: Remembered) -> None:
        write_private(self._remembered_file, remembered.model_dump_json(indent=2) + "\n")

    def running(self) -> Running | None:
        """Who holds the lock. The kernel frees it however its holder ends, so it is never stale."""
        try:
            with self._lock_file.open("rb") as file:
                while not _try_lock(file.fileno(), fcntl.LOCK_SH):
                    file.seek(0)
                    with contextlib.suppress(ValidationError):
                        return Running.model_validate_json(file.read())
                    time.sleep(0.02)  # its holder is writing
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            raise self._unusable(error) from None
        return None

    def refuse_if_running(self, remedy: str = "use that one") -> None:
        if holder := self.running():
            raise ConflictError(
                f"Aliquot already runs in {self.path} (process {holder.pid}): {remedy}, "
                "or give another --data-dir.",
                "already_running",
            )

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Make the directory if need be, and keep every other `up` out of it."""
        try:
            self.path.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._refuse_if_shared()
            descriptor = os.open(self._lock_file, os.O_RDWR | os.O_CREAT, 0o600)
        except OSError as error:
            raise self._unusable(error) from None
        try:
            # `running` takes the lock for an instant, which must not pass for another `up`.
            deadline = time.monotonic() + _LOCK_PATIENCE_SECONDS
            while not _try_lock(descriptor, fcntl.LOCK_EX):
                if time.monotonic() > deadline:
                    self.refuse_if_running()
                time.sleep(0.02)
            self.path.chmod(0o700)
            Reserve(self.path).create()
            self.announce(None)
            yield
        except OSError as error:
            if is_disk_full(error):
                raise self._unusable(error) from None
            raise
        finally:
            os.close(descriptor)

    def announce(self, local_url: str | None) -> None:
        # In place: replacing the file would drop the lock.
        self._lock_file.write_text(Running(pid=os.getpid(), local_url=local_url).model_dump_json())

    def _refuse_if_shared(self) -> None:
        """It is about to be closed to everyone else, which must not happen to /tmp, say."""
        status = self.path.stat()
        if status.st_mode & 0o1000 and any(self.path.iterdir()) and not self._lock_file.exists():
            raise InvalidError(
                f"{self.path} is shared with others: give Aliquot a folder of its own, "
                f"such as {self.path / 'aliquot'}."
            )
        if status.st_uid != os.geteuid() and (self._lock_file.exists() or os.geteuid() != 0):
            raise InvalidError(
                f"{self.path} belongs to another user: run as them, or give another --data-dir."
            )

    def _unusable(self, error: OSError) -> InvalidError:
        cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        return InvalidError(f"Cannot use {self.path} as the data directory: {cause}.")


def _try_lock(descriptor: int, kind: int) -> bool:
    try:
        fcntl.flock(descriptor, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
