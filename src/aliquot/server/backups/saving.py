"""What goes into a backup: the database at one moment, the keys that it needs, and volumes."""

import json
import logging
import os
import tempfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from sqlalchemy import text

from aliquot import __version__
from aliquot.model.clock import to_datetime
from aliquot.model.errors import AliquotError, ConflictError, InvalidError, UnavailableError
from aliquot.model.files import sync_folder
from aliquot.model.message import Message
from aliquot.server.backups import archive
from aliquot.server.backups.archive import Manifest
from aliquot.server.backups.trees import Packer
from aliquot.server.db import schema
from aliquot.server.db.copying import snapshot
from aliquot.server.db.engines import Engines
from aliquot.server.keyring import Keyring
from aliquot.server.settings import ServerSettings

log = logging.getLogger(__name__)

# Members are named by their place in a data directory.
DATABASE = "aliquot.db"
SERVER_KEY = "server.key"
ADMIN_KEY = "admin.key"
FLAGS = "up.json"
TLS = "tls"
VOLUMES = "cluster/volumes"
LOGS = "cluster/logs"

RESTORE_PLAN = "restore.json"
"""It lies in the data directory for as long as a restore is half done."""


class Saved(Message):
    """What `backup --json` prints."""

    file: Path
    size_bytes: int
    created_at: datetime
    revision: str
    volumes: int | None
    """How many it holds, or None if they were not asked for."""
    left_out: list[str]


def refuse_if_half_restored(data_dir: Path) -> None:
    if (data_dir / RESTORE_PLAN).exists():
        raise ConflictError(
            f"A restore into {data_dir} was interrupted: run `aliquot restore` again to finish it.",
            "restore_interrupted",
        )


def save(settings: ServerSettings, engines: Engines, file: Path, now: int, volumes: bool) -> Saved:
    """`file` is replaced at the end, or not at all."""
    with engines.reader.begin() as connection:
        revision = schema.revision_of(connection) or ""
        schema.refuse_newer_schema(revision)
        key = _key_for(settings, connection.scalar(text("SELECT key_fingerprint FROM head")))
    if file.exists() and not (
        file.is_file() and (archive.is_backup(file) or not file.stat().st_size)
    ):
        raise InvalidError(f"{file} exists and is not a backup: name another file.")
    manifest = Manifest(
        version=__version__, revision=revision, created_at=to_datetime(now), volumes=volumes
    )
    try:
        with tempfile.TemporaryDirectory(prefix=".aliquot-backup-", dir=file.parent) as name:
            scratch = Path(name)
            snapshot(engines, scratch / DATABASE)
            (scratch / DATABASE).chmod(0o600)
            with archive.writing(scratch / "backup", manifest) as tar:
                archive.add_bytes(tar, SERVER_KEY, f"{key}\n".encode())
                for member, content in _small_files(settings.data_dir).items():
                    archive.add_bytes(tar, member, content)
                packer = Packer(tar, ignored=scratch)
                packer.pack(scratch / DATABASE, DATABASE)
                if (settings.data_dir / TLS).is_dir():
                    packer.pack((settings.data_dir / TLS).resolve(), TLS)
                count = _pack_each(packer, settings.data_dir, VOLUMES) if volumes else None
                if volumes:
                    _pack_each(packer, settings.data_dir, LOGS)
            (scratch / "backup").replace(file)
            sync_folder(file.parent)
    except OSError as error:
        raise UnavailableError(
            f"The backup cannot be written to {file}: {error.strerror}."
        ) from error
    return Saved(
        file=file,
        size_bytes=file.stat().st_size,
        created_at=manifest.created_at,
        revision=revision,
        volumes=count,
        left_out=packer.left_out,
    )


def save_before_migrating(settings: ServerSettings, engines: Engines, now: int) -> None:
    folder = settings.backup_dir or settings.data_dir / "backups"
    # One for each schema, so that a migration which keeps failing cannot fill the disk.
    file = folder / f"before-{schema.REVISION}.backup"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        save(settings, engines, file, now, volumes=False)
    except (OSError, UnavailableError) as error:
        cause = error.message if isinstance(error, AliquotError) else f"{folder}: {error.strerror}."
        raise UnavailableError(
            f"The database was not migrated, since it could not be backed up first. {cause} "
            "Make room, or set ALIQUOT_BACKUP_DIR.",
            "backup_failed",
        ) from error
    log.warning("Migrating the database to schema %s. It is backed up in %s", schema.REVISION, file)


def _key_for(settings: ServerSettings, fingerprint: str) -> str:
    key = ""
    if settings.server_key:
        key = settings.server_key.get_secret_value().strip()
    elif settings.key_file.exists():
        key = settings.key_file.read_text(errors="replace").strip()
    if Keyring(key).fingerprint != fingerprint:
        raise ConflictError(
            "A backup is of no use without the database's own server key: put that in "
            f"{settings.key_file}, or in ALIQUOT_SERVER_KEY.",
            "wrong_server_key",
        )
    return key


def _small_files(data_dir: Path) -> dict[str, bytes]:
    files = {}
    if (data_dir / ADMIN_KEY).exists():
        files[ADMIN_KEY] = (data_dir / ADMIN_KEY).read_bytes()
    elif given := os.environ.get("ALIQUOT_ADMIN_KEY"):
        files[ADMIN_KEY] = f"{given.strip()}\n".encode()
    with suppress(FileNotFoundError, ValueError):
        # With no database, so that a trial restore elsewhere can never reach the real one.
        flags = json.loads((data_dir / FLAGS).read_bytes()) | {"database": None}
        files[FLAGS] = json.dumps(flags, indent=2).encode()
    return files


def _pack_each(packer: Packer, data_dir: Path, parent: str) -> int:
    folders = sorted(path for path in (data_dir / parent).glob("[!.]*") if path.is_dir())
    for folder in folders:
        packer.pack(folder.resolve(), f"{parent}/{folder.name}")
    return len(folders)
