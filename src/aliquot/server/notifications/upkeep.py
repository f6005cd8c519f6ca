"""What is said as time passes."""

from aliquot.model.clock import MINUTE
from aliquot.server.db.database import Database
from aliquot.server.notifications import session_news


class Upkeep:
    def __init__(self, database: Database) -> None:
        self._database = database

    def step(self, now: int) -> int:
        if self._database.leadership.is_presumed:
            with self._database.read() as tx:
                owners = session_news.owners_near_empty(tx)
            if owners:
                with self._database.write() as tx:
                    session_news.warn_of_low_credits(tx, owners)
        return now + MINUTE
