"""A database without its server, for the commands that back it up and restore it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from random import SystemRandom
from typing import NoReturn

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from aliquot.model.clock import Clock
from aliquot.server.db.database import Database, unavailable
from aliquot.server.db.engines import Engines, open_engines
from aliquot.server.db.transaction import Context, Transaction
from aliquot.server.keyring import keyring_of
from aliquot.server.settings import ServerSettings
from aliquot.server.wiring import wired_hooks


@contextmanager
def connected(url: URL) -> Iterator[Engines]:
    """It makes and migrates nothing, and is not counted as a server."""
    try:
        with closing(open_engines(url, "backup")) as engines:
            yield engines
    except DBAPIError as error:
        raise unavailable(error) from error


@contextmanager
def one_transaction(settings: ServerSettings, clock: Clock) -> Iterator[Transaction]:
    """An older schema is migrated first, with no backup."""
    hooks = wired_hooks(_no_dispatcher)
    context = Context(settings, clock, SystemRandom(), keyring_of(settings), hooks)
    with closing(Database(context)) as database, database.write() as tx:
        yield tx


def _no_dispatcher() -> NoReturn:
    raise RuntimeError("There is no scheduler outside a server.")
