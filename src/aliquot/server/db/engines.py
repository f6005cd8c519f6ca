"""Connections to SQLite and PostgreSQL, set up for one writer and readers that never wait."""

import json
import re
import sqlite3
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from aliquot.model.errors import InvalidError
from aliquot.server.settings import ServerSettings

COMMITS_CHANNEL = "aliquot_commits"

# PostgreSQL ends the transaction of a frozen server after this long, if no other server has.
_IDLE_WRITER_MS = 60_000

_MIGRATION_LOCK = 0x616C7174

_ONLY_MARKS = re.compile(r"\([?, ]+\)")
_MAX_MARKS = 999  # what every build of SQLite allows


@dataclass(frozen=True)
class Engines:
    reader: Engine
    writer: Engine
    server_id: str
    """How PostgreSQL, and so the other servers, know this one's connections."""

    @property
    def is_shared(self) -> bool:
        """Whether other servers may be using the same database."""
        return self.writer.dialect.name == "postgresql"

    def lock_schema(self, connection: Connection) -> None:
        if self.is_shared:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            # Its holder may wait for a backup, which takes as long as it takes.
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")

    def notify_peers(self, connection: Connection) -> None:
        connection.exec_driver_sql(f"NOTIFY {COMMITS_CHANNEL}, '{self.server_id}'")

    def close(self) -> None:
        self.reader.dispose()
        self.writer.dispose()


def database_url(settings: ServerSettings) -> URL:
    if settings.database_url is None:
        return URL.create("sqlite", database=str(settings.data_dir / "aliquot.db"))
    try:
        url = make_url(settings.database_url)
    except (ArgumentError, ValueError):
        url = None
    if url and url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url and url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(drivername="sqlite")
    raise InvalidError(
        "The database must be given as postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE."
    )


def open_engines(url: URL, server_id: str, readers: int = 1, *, pings: bool = False) -> Engines:
    """With `pings`, a pooled connection to PostgreSQL is tried before each use."""
    engine = partial(
        create_engine,
        url,
        json_serializer=partial(json.dumps, ensure_ascii=False),
        hide_parameters=True,
        max_overflow=0,
    )
    if url.get_backend_name() == "sqlite":
        return Engines(
            _sqlite(engine(pool_size=readers), "BEGIN"),
            _sqlite(engine(pool_size=1), "BEGIN IMMEDIATE"),
            server_id,
        )

    def postgresql(size: int, *options: str) -> Engine:
        flags = " ".join([str(url.query.get("options", "")), *(f"-c {o}" for o in options)])
        arguments = {"options": flags, "connect_timeout": 10, "application_name": server_id}
        return engine(pool_size=size, connect_args=arguments, pool_pre_ping=pings)

    return Engines(
        postgresql(
            readers,
            r"default_transaction_isolation=repeatable\ read",
            "default_transaction_read_only=on",
        ),
        postgresql(
            1,
            r"default_transaction_isolation=read\ committed",
            f"idle_in_transaction_session_timeout={_IDLE_WRITER_MS}",
        ),
        server_id,
    )


def _sqlite(engine: Engine, begin: str) -> Engine:
    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: Any) -> None:
        connection.isolation_level = None
        for pragma in (
            "busy_timeout=30000",
            "journal_mode=WAL",
            "synchronous=FULL",
            "foreign_keys=ON",
        ):
            connection.execute(f"PRAGMA {pragma}")
        connection.execute(f"PRAGMA query_only={begin == 'BEGIN'}")

    @event.listens_for(engine, "begin")
    def start(connection: Connection) -> None:
        connection.connection.cursor().execute(begin)

    event.listen(engine, "do_executemany", _insert_together)
    return engine


def _insert_together(cursor: sqlite3.Cursor, statement: str, rows: list[Any], _: Any) -> bool:
    """Whether it did. `executemany` would let other threads cut in after every row.

    The cursor's `rowcount` is then that of the last statement only.
    """
    head, _, marks = statement.partition(" VALUES ")
    if not (head.startswith("INSERT") and _ONLY_MARKS.fullmatch(marks) and type(rows[0]) is tuple):
        return False
    most = max(1, _MAX_MARKS // marks.count("?"))
    for start in range(0, len(rows), most):
        some = rows[start : start + most]
        cursor.execute(f"{head} VALUES {','.join([marks] * len(some))}", [*chain(*some)])
    return True
