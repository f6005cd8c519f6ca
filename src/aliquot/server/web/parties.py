"""Tells whose a request is, mostly without the database. It grants nothing: routes check keys."""

import asyncio
from collections import OrderedDict
from functools import partial

from starlette.types import Scope

from aliquot.model.connections import machine
from aliquot.model.errors import UnauthenticatedError
from aliquot.server.db.database import Database
from aliquot.server.db.turns import Party

STRANGERS = "strangers"

# Apart from the strangers, so that a key is never looked up behind their password hashing.
_LOOK_UPS = "look-ups"
_MAX_KEYS = 50_000
_PROBES = ("/healthz", "/readyz")


class Parties:
    """A user is a member of their organization; a cluster is a tenant of its own."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._by_key: OrderedDict[int, Party] = OrderedDict()
        """By the key's hash, which Python salts: the keys themselves are not kept."""

    def recall(self, key: str) -> Party | None:
        return self._by_key.get(hash(key))

    async def look_up(self, key: str, address: str) -> Party:
        asking = self._database.workers.submit(partial(self._read, key), Party(_LOOK_UPS, address))
        found = self._by_key[hash(key)] = await asyncio.wrap_future(asking)
        if len(self._by_key) > _MAX_KEYS:
            self._by_key.popitem(last=False)
        return found

    def forget(self, key: str) -> None:
        self._by_key.pop(hash(key), None)

    def _read(self, key: str) -> Party:
        with self._database.read() as tx:
            try:
                caller = tx.hooks.authenticate(tx, key)
            except UnauthenticatedError:
                if program := tx.hooks.cluster_program(tx, key):
                    return Party(*program)
                raise
            return Party(caller.organization_id, caller.user_id)


def stranger(scope: Scope) -> Party:
    """Behind a proxy all have one address, and neither its health checks nor the sign-in page
    should wait for a class's passwords, or be refused for a flood of them."""
    kind = "reads" if scope["method"] in ("GET", "HEAD") else "writes"
    kind = "probes" if scope["path"] in _PROBES else kind
    return Party(STRANGERS, f"{kind} from {address_of(scope)}")


def address_of(scope: Scope) -> str:
    """The machine that asks. Behind a trusted proxy, the one that the proxy names."""
    return machine(scope["client"][0]) if scope.get("client") else ""
