"""Refuses requests that are too large or too many, before they are parsed or wait for a thread."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from aliquot.model import sync
from aliquot.model.api.rosters import IMPORT_PATH, MAX_ROSTER_BYTES
from aliquot.model.errors import AliquotError, InvalidError, TooLargeError, UnauthenticatedError
from aliquot.model.ids import is_id
from aliquot.model.quantities import MIB
from aliquot.model.readings import READINGS_PATH
from aliquot.server.db.database import Database
from aliquot.server.db.turns import Party, party
from aliquot.server.web.parties import STRANGERS, Parties, address_of, stranger
from aliquot.server.web.problems import refusal
from aliquot.server.web.rates import Rates
from aliquot.server.web.routing import key_in

MAX_BODY = MIB
MAX_BODY_WITHOUT_KEY = 64 * 1024
MAX_REPORT = 64 * MIB

_MAX_ROSTER = MAX_ROSTER_BYTES * 3 // 2  # in base64
_ADDRESS, _USER = "This address", "This account"


class RequestLimits:
    def __init__(self, app: ASGIApp, database: Database, rates: Rates) -> None:
        self._app = app
        self._rates = rates
        self._parties = Parties(database)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A class that opens the console together asks for its files from one address.
        if scope["type"] != "http" or (
            scope["method"] == "GET" and scope["path"].startswith("/assets/")
        ):
            await self._app(scope, receive, send)
            return
        key = key_in(_header(scope, b"authorization").decode("latin-1"))
        try:
            who, denial = await self._identify(scope, key)
            is_cluster = is_id(who.tenant, "clu")
            limit = _size_limit(scope["path"], who, is_cluster)
            _require_sound(scope, limit, denial)
            if not is_cluster:
                self._rates.begin(who.member, _ADDRESS if who.tenant == STRANGERS else _USER)
        except AliquotError as error:
            await refusal(error)(scope, receive, send)
            return
        received = 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise denial or _too_large(limit)
            return message

        async def watched(message: Message) -> None:
            if message.get("status") == 401:  # a revoked key must not use up its owner's rate
                self._parties.forget(key)
            await send(message)

        earlier = party.set(who)
        try:
            await self._app(scope, counted, watched)
        finally:
            party.reset(earlier)
            if not is_cluster:
                self._rates.end(who.member)

    async def _identify(self, scope: Scope, key: str) -> tuple[Party, AliquotError | None]:
        """With the reason, if a key was sent and does not work."""
        if key and (known := self._parties.recall(key)):
            return known, None
        if not key:
            return stranger(scope), None
        asker = f"keys from {address_of(scope)}"  # a flood without keys leaves this count alone
        self._rates.begin(asker, _ADDRESS)
        try:
            return await self._parties.look_up(key, address_of(scope)), None
        except UnauthenticatedError as error:
            return stranger(scope), error
        finally:
            self._rates.end(asker)


def _size_limit(path: str, who: Party, is_cluster: bool) -> int:
    if who.tenant == STRANGERS:
        return MAX_BODY_WITHOUT_KEY
    if is_cluster and path in (sync.REPORT_PATH, READINGS_PATH):
        return MAX_REPORT
    return _MAX_ROSTER if path == IMPORT_PATH else MAX_BODY


def _require_sound(scope: Scope, limit: int, denial: AliquotError | None) -> None:
    if "\0" in scope["path"] or b"%00" in scope["query_string"]:
        raise InvalidError("The address holds a NUL character.")
    length = _header(scope, b"content-length")
    if length.isdigit() and (len(length) > 18 or int(length) > limit):
        raise denial or _too_large(limit)


def _header(scope: Scope, wanted: bytes) -> bytes:
    return next((value for name, value in scope["headers"] if name == wanted), b"")


def _too_large(limit: int) -> TooLargeError:
    most = f"{limit // MIB} MiB" if limit >= MIB else f"{limit // 1024} KiB without an API key"
    return TooLargeError(f"The request is larger than the limit of {most}.")
