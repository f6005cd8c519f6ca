"""`aliquot database move`: from SQLite to PostgreSQL."""

import contextlib
from pathlib import Path

from aliquot.local.directory import DataDirectory
from aliquot.model.errors import InvalidError, NotFoundError
from aliquot.server.app import Server
from aliquot.server.db.copying import move_installation
from aliquot.server.db.engines import database_url
from aliquot.server.settings import ServerSettings


def move_to_postgresql(data_dir: Path, url: str) -> tuple[dict[str, int], Path]:
    """Returns each table's rows, and where the SQLite file is kept."""
    directory = DataDirectory(data_dir)
    remembered = directory.recall()
    old = ServerSettings(
        data_dir=directory.path, database_url=remembered.database if remembered else None
    )
    new = ServerSettings(data_dir=directory.path, database_url=url)
    if database_url(new).get_backend_name() != "postgresql":
        raise InvalidError("Give --to as postgresql://USER:PASSWORD@HOST/NAME.")
    source_url = database_url(old)
    file = Path(source_url.database or "")
    if source_url.get_backend_name() != "sqlite" or not file.is_file():
        raise NotFoundError(f"{directory.path} holds no installation on SQLite.")

    with directory.locked():
        with contextlib.closing(Server(old)) as source, contextlib.closing(Server(new)) as target:
            counts = move_installation(source.database, target.database)
        if remembered:
            directory.remember(remembered.model_copy(update={"database": url}))
        # Under another name, so that no later start can take it for the current state.
        kept = file.rename(file.with_name(f"{file.name}.moved"))
    return counts, kept
