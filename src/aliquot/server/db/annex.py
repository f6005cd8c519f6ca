"""Tables whose writers take no turn at the main database's lock, for data that may be lost.

On SQLite they have a file of their own. On PostgreSQL they lie beside the others, so that all
replicas share them. They are made on first use, and no migration, backup or move covers them.
"""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from sqlalchemy import URL, Column, Connection, Engine, Integer, MetaData, Table, insert, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from aliquot.model.errors import UnavailableError
from aliquot.model.formats import refuse_newer
from aliquot.server.db.database import Database
from aliquot.server.db.engines import open_engines

_READERS = 3


class Annex:
    def __init__(self, database: Database, name: str, metadata: MetaData, format_: int = 1) -> None:
        main = database.engines
        file = URL.create("sqlite", database=str(database.context.settings.data_dir / f"{name}.db"))
        url = main.writer.url if main.is_shared else file
        self._engines = open_engines(url, main.server_id, _READERS, pings=True)
        self._name = name
        self._metadata = metadata
        self._format = format_
        self._preparing = threading.Lock()
        self._is_prepared = False

    def read(self) -> AbstractContextManager[Connection]:
        return self._transaction(self._engines.reader)

    def write(self) -> AbstractContextManager[Connection]:
        """One at a time in this process. Replicas must lock the rows that they contend for."""
        return self._transaction(self._engines.writer)

    def close(self) -> None:
        self._engines.close()

    @contextmanager
    def _transaction(self, engine: Engine) -> Iterator[Connection]:
        try:
            self._prepare()
            with engine.begin() as connection:
                yield connection
        except PoolTimeoutError as error:
            raise UnavailableError(f"The store of {self._name} is busy: try again.") from error
        except DBAPIError as error:
            cause = str(error.orig).strip().partition("\n")[0]
            raise UnavailableError(f"The store of {self._name} cannot be used: {cause}.") from error

    def _prepare(self) -> None:
        with self._preparing:
            if not self._is_prepared:
                with self._engines.writer.begin() as connection:
                    self._engines.lock_schema(connection)
                    self._stamp(connection)
                    self._metadata.create_all(connection)
                self._is_prepared = True

    def _stamp(self, connection: Connection) -> None:
        stamp = Table(f"{self._name}_format", MetaData(), Column("format", Integer, nullable=False))
        stamp.create(connection, checkfirst=True)
        if (found := connection.scalar(select(stamp))) is None:
            connection.execute(insert(stamp).values(format=self._format))
        refuse_newer(f"The store of {self._name}", found, self._format)
