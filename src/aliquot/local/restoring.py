"""`aliquot restore`. It unpacks and settles the backup beside the state, and then swaps them.

The swap follows a plan on disk, each step of which can be repeated. While the plan exists no
server starts, and the next restore finishes it.
"""

import contextlib
import os
import re
import tarfile
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from pydantic import SecretStr, ValidationError
from sqlalchemy import URL

from aliquot.local.backing_up import printable
from aliquot.local.directory import DataDirectory, Remembered
from aliquot.local.joining import JoinedDirectory
from aliquot.local.programs import CLUSTER
from aliquot.model.clock import Clock, system_clock, to_datetime
from aliquot.model.errors import AliquotError, ConflictError, InvalidError, UnavailableError
from aliquot.model.files import sync_folder, write_private
from aliquot.model.formats import Stored, require_known_state
from aliquot.runtimes.folders import delete_tree
from aliquot.runtimes.layout import Layout
from aliquot.runtimes.leftovers import has_live_runs
from aliquot.server.audit import log as audit
from aliquot.server.backups import archive
from aliquot.server.backups.archive import Manifest
from aliquot.server.backups.opening import connected, one_transaction
from aliquot.server.backups.saving import (
    ADMIN_KEY,
    DATABASE,
    FLAGS,
    LOGS,
    RESTORE_PLAN,
    SERVER_KEY,
    TLS,
    VOLUMES,
)
from aliquot.server.backups.settling import Settlement, settle
from aliquot.server.backups.since import read_since
from aliquot.server.backups.trees import Unpacker, forget_members
from aliquot.server.db import copying, schema
from aliquot.server.db.engines import database_url
from aliquot.server.settings import ServerSettings

_STAGE = ".restoring"
_KEPT = "replaced"
_DATABASE_FILES = (f"{DATABASE}-shm", f"{DATABASE}-wal", DATABASE)
_FILES = (SERVER_KEY, ADMIN_KEY, TLS, FLAGS)
_FOLDER = re.compile(rf"(?:{VOLUMES}|{LOGS})/[A-Za-z0-9][^/\0]*")


@dataclass(frozen=True)
class RestoreFlags:
    file: Path
    data_dir: Path
    database: str | None = None
    volumes: bool = False
    """Replace those that exist too."""
    latest: bool = False
    """Nothing has happened since the backup."""


class Restored(Settlement):
    """What `restore --json` prints."""

    data_dir: Path
    created_at: datetime
    has_volumes: bool
    restored_volumes: list[str]
    untouched_volumes: list[str]
    """The backup has them too, but they exist here."""
    kept: list[Path]
    """The folders that hold what was replaced."""
    kept_schema: str | None


class _Plan(Stored):
    noun = "The interrupted restore"

    checksum: str
    stamp: str
    database: str | None
    names: list[str]
    """What is swapped, from the data directory."""
    outcome: Restored


def restore(flags: RestoreFlags, clock: Clock = system_clock) -> Restored:
    directory, file = DataDirectory(flags.data_dir), flags.file.expanduser()
    directory.refuse_if_running("end it first")
    if JoinedDirectory(directory.path).is_joined():
        raise ConflictError(f"{directory.path} belongs to `aliquot join`: give another --data-dir.")
    require_known_state(directory.cluster)
    manifest, checksum = archive.verify(file)
    root, is_new = directory.path, not directory.path.exists()
    with directory.locked():
        if (earlier := _read_plan(root)) and _carry_out(root, earlier).checksum == checksum:
            return earlier.outcome
        try:
            _clear_stages(root)
            plan = _prepare(flags, file, directory, manifest, checksum, clock)
            os.sync()
            write_private(root / RESTORE_PLAN, plan.model_dump_json())
            return _carry_out(root, plan).outcome
        except OSError as error:
            cause = f"{error.strerror} ({error.filename})" if error.filename else error.strerror
            raise UnavailableError(f"The restore into {root} failed: {cause}.") from error
        finally:
            if not (root / RESTORE_PLAN).exists():
                _clear_stages(root)
                if is_new and not (root / SERVER_KEY).exists():
                    delete_tree(root)


def _prepare(
    flags: RestoreFlags,
    file: Path,
    directory: DataDirectory,
    manifest: Manifest,
    checksum: str,
    clock: Clock,
) -> _Plan:
    """Everything that may refuse. It writes only to the stages."""
    root, stage = directory.path, directory.path / _STAGE
    here = _flags_in(directory)
    present = ServerSettings(
        data_dir=root, database_url=flags.database or (here and here.database) or None
    )
    url, stamp = database_url(present), _free_stamp(root, clock())
    is_postgresql = url.get_backend_name() == "postgresql"
    if flags.database and not is_postgresql:
        raise InvalidError("Give --database as postgresql://USER:PASSWORD@HOST/NAME, or omit it.")
    replaces_tables = is_postgresql and _holds_tables(url)
    if flags.volumes and not manifest.volumes:
        raise InvalidError(f"{file} holds no volumes: it was taken without --volumes.")
    if flags.volumes and has_live_runs(Layout(directory.cluster)):
        raise ConflictError(
            "Runs still use these volumes: stop any strays, and run `aliquot down` first."
        )

    names, untouched = _unpack(file, root, replaces_volumes=flags.volumes)
    key = (stage / SERVER_KEY).read_text(errors="replace").strip()
    if present.server_key and present.server_key.get_secret_value().strip() != key:
        raise ConflictError(
            "ALIQUOT_SERVER_KEY is not this backup's key: unset it, and afterwards give it the "
            f"content of {root / SERVER_KEY}.",
            "wrong_server_key",
        )
    database = present.database_url if is_postgresql else None
    if remembered := here or _flags_in(DataDirectory(stage)):
        DataDirectory(stage).remember(remembered.model_copy(update={"database": database}))

    staged = present.model_copy(
        update={"data_dir": stage, "database_url": None, "server_key": SecretStr(key)}
    )
    with one_transaction(staged, clock) as tx:
        witness = database_url(staged) if flags.latest else url
        exists = witness.get_backend_name() != "sqlite" or Path(witness.database or "").is_file()
        since = read_since(witness, tx.context.keyring.fingerprint) if exists else None
        settlement = settle(tx, since)
        if remembered:  # `up` gives its own cluster new keys at each start
            settlement.clusters_to_rejoin = [
                n for n in settlement.clusters_to_rejoin if n != CLUSTER
            ]
        details = settlement.model_dump(include={"next_numbers", "later_volumes"})
        details["taken_at"] = manifest.model_dump(mode="json")["created_at"]
        audit.record(tx, "backup.restore", printable(file.absolute()), "", **details)

    names = [*_DATABASE_FILES, *(n for n in _FILES if (stage / n).exists()), *names]
    replaced = (name for name in names if _is_occupied(root / name))
    outcome = Restored(
        **dict(settlement),
        data_dir=root,
        created_at=manifest.created_at,
        has_volumes=manifest.volumes,
        restored_volumes=[Path(name).name for name in names if name.startswith(VOLUMES)],
        untouched_volumes=untouched,
        kept=sorted({_kept(root, name, stamp).parent for name in replaced}),
        kept_schema=f"{_KEPT}_{stamp}" if replaces_tables else None,
    )
    return _Plan(checksum=checksum, stamp=stamp, database=database, names=names, outcome=outcome)


def _unpack(file: Path, root: Path, replaces_volumes: bool) -> tuple[list[str], list[str]]:
    """Returns the names of the folders that it has staged, and the volumes that it has skipped."""
    unpackers: dict[str, Unpacker | None] = {}
    try:
        with archive.reading(file) as tar:
            tar.next()
            while member := tar.next():
                forget_members(tar)
                folder = _FOLDER.match(member.name)
                name = folder[0] if folder else member.name.partition("/")[0]
                if not (folder or name in (DATABASE, *_FILES)):
                    raise tarfile.ExtractError(f"{member.name!r} does not belong in a backup")
                if name not in unpackers:
                    stays = folder and not (replaces_volumes and name.startswith(VOLUMES))
                    unpackers[name] = None
                    if not (stays and _is_occupied(root / name)):
                        for parent in reversed(_staged(Path(), name).parents):
                            (root / parent).mkdir(0o700, exist_ok=True)
                        unpackers[name] = Unpacker(tar, name, _staged(root, name))
                if unpacker := unpackers[name]:
                    unpacker.unpack(member)
    except archive.UNREADABLE as error:
        raise archive.damaged(file, str(error)) from None
    for unpacker in filter(None, unpackers.values()):
        unpacker.finish()
    if not all(_staged(root, name).is_file() for name in (DATABASE, SERVER_KEY)):
        raise archive.damaged(file, "it lacks the database or its key")
    return (
        [name for name, unpacker in unpackers.items() if unpacker and _FOLDER.match(name)],
        [
            Path(n).name
            for n, unpacker in unpackers.items()
            if not unpacker and n.startswith(VOLUMES)
        ],
    )


def _carry_out(root: Path, plan: _Plan) -> _Plan:
    if plan.database and _staged(root, DATABASE).exists():
        _load_postgresql(root, plan)
    for name in plan.names:
        staged, place = _staged(root, name), root / name
        kept = _kept(root, name, plan.stamp)
        # What has no successor is moved too, or a stale log would be applied to the new database.
        is_due = staged.exists() or (
            name in _DATABASE_FILES and (name != DATABASE or plan.database)
        )
        if is_due and _is_occupied(place):
            kept.parent.mkdir(0o700, parents=True, exist_ok=True)
            place.rename(kept)
        if staged.exists():
            staged.rename(place)
    _detach(DataDirectory(_kept(root, FLAGS, plan.stamp).parent))
    os.sync()
    (root / RESTORE_PLAN).unlink()
    sync_folder(root)
    _clear_stages(root)
    return plan


def _load_postgresql(root: Path, plan: _Plan) -> None:
    """One transaction, before any file is moved. So if it fails, there is nothing to finish."""
    url = database_url(ServerSettings(data_dir=root, database_url=plan.database))
    try:
        with connected(url) as engines:
            copying.replace_installation(engines, _staged(root, DATABASE), f"{_KEPT}_{plan.stamp}")
    except AliquotError:
        (root / RESTORE_PLAN).unlink()
        _clear_stages(root)
        raise
    _staged(root, DATABASE).unlink()


def _detach(kept: DataDirectory) -> None:
    """What was replaced is a data directory of its own, which must not lead to the live data."""
    with contextlib.suppress(AliquotError):
        if (remembered := kept.recall()) and remembered.database:
            kept.remember(remembered.model_copy(update={"database": None}))


def _holds_tables(url: URL) -> bool:
    with connected(url) as engines, engines.reader.begin() as connection:
        copying.refuse_if_served(connection)
        return schema.revision_of(connection) is not None


def _flags_in(directory: DataDirectory) -> Remembered | None:
    """None also if they are damaged or newer: the backup's then take their place."""
    with contextlib.suppress(AliquotError):
        return directory.recall()
    return None


def _read_plan(root: Path) -> _Plan | None:
    try:
        return _Plan.model_validate_json((root / RESTORE_PLAN).read_bytes())
    except FileNotFoundError:
        return None
    except ValidationError:
        raise InvalidError(f"{root / RESTORE_PLAN} is damaged: delete it, and try again.") from None


def _staged(root: Path, name: str) -> Path:
    """Beside its place, since volumes may have a file system of their own."""
    return (root / name).parent / _STAGE / Path(name).name


def _kept(root: Path, name: str, stamp: str) -> Path:
    folder = f".{_KEPT}" if "/" in name else _KEPT
    return (root / name).parent / folder / stamp / Path(name).name


def _free_stamp(root: Path, now: int) -> str:
    stamps = (f"{to_datetime(now + 1000 * later):%Y%m%d_%H%M%S}" for later in count())
    return next(stamp for stamp in stamps if not (root / _KEPT / stamp).exists())


def _is_occupied(place: Path) -> bool:
    """An empty folder is not: an operator makes one for each volume that it does not find."""
    if place.is_dir() and not place.is_symlink():
        return any(place.iterdir())
    return os.path.lexists(place)


def _clear_stages(root: Path) -> None:
    for parent in ("", VOLUMES, LOGS):
        delete_tree(root / parent / _STAGE)
