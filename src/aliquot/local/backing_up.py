"""`aliquot backup`."""

from collections.abc import Callable
from pathlib import Path

from aliquot.local.directory import DataDirectory
from aliquot.model.clock import Clock, system_clock
from aliquot.model.errors import AliquotError, InvalidError, NotFoundError
from aliquot.server.audit import log as audit
from aliquot.server.backups.opening import connected, one_transaction
from aliquot.server.backups.saving import Saved, refuse_if_half_restored, save
from aliquot.server.db import schema
from aliquot.server.db.engines import database_url
from aliquot.server.settings import ServerSettings


def back_up(
    file: Path,
    data_dir: Path,
    database: str | None,
    note: Callable[[str], None],
    *,
    volumes: bool = False,
    clock: Clock = system_clock,
) -> Saved:
    if str(file) == "-":
        raise InvalidError("A backup is not written to standard output: name a file.")
    directory = DataDirectory(data_dir)
    refuse_if_half_restored(directory.path)
    remembered = directory.recall()
    database = database or (remembered and remembered.database) or None
    settings = ServerSettings(data_dir=directory.path, database_url=database)
    url = database_url(settings)
    nothing = NotFoundError(
        f"There is no server's state in {'that database' if database else directory.path}: "
        "name it with --data-dir, and with --database if `aliquot server` uses PostgreSQL."
    )
    if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
        raise nothing
    with connected(url) as engines:
        with engines.reader.begin() as connection:
            if schema.revision_of(connection) is None:
                raise nothing
        saved = save(settings, engines, file.expanduser().absolute(), clock(), volumes)
    # An older server may still be running on an older schema, which is not ours to write to.
    if saved.revision == schema.REVISION:
        try:
            with one_transaction(settings, clock) as tx:
                details = {"size_bytes": saved.size_bytes, "volumes": saved.volumes}
                audit.record(tx, "backup.create", printable(saved.file), "", **details)
        except AliquotError as error:
            note(f"The backup is whole, but the audit log has no row for it. {error.message}")
    return saved


def printable(path: Path) -> str:
    return bytes(path).decode(errors="replace")
