"""Tells whose a request is, mostly without the database. It grants nothing: routes check keys."""

import asyncio
import ipaddress
from collections import OrderedDict
from functools import lru_cache, partial

from starlette.types import Scope

from aliquot.model.errors import UnauthenticatedError
from aliquot.server.db.database import Database
from aliquot.server.db.turns import Party

STRANGERS = "strangers"

# Apart from the strangers, so that a key is never looked up behind their password hashing.
_LOOK_UPS = "look-ups"
_MAX_KEYS = 50_000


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


def address_of(scope: Scope) -> str:
    """The machine that asks. Behind a trusted proxy, the one that the proxy names."""
    return machine(scope["client"][0]) if scope.get("client") else ""


@lru_cache(1024)
def machine(host: str) -> str:
    """One IPv6 machine can have any address of its /64."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    if address.ipv4_mapped or address.is_loopback:
        return str(address.ipv4_mapped or address)
    return str(ipaddress.IPv6Network((int(address), 64), strict=False))
