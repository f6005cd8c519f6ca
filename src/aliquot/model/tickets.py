"""Tickets: the server's signed word that one user may reach one session through a gateway."""

from typing import Literal

from joserfc import jws
from joserfc.errors import JoseError
from joserfc.jwk import OKPKey

from aliquot.model.errors import UnauthenticatedError
from aliquot.model.message import Message

_ALGORITHM = "Ed25519"
_HEADER = "eyJhbGciOiJFZDI1NTE5In0."  # {"alg":"Ed25519"}

Purpose = Literal["open", "connect", "logs"]
"""`open` signs a browser in; `connect` allows exec, files and tunnels; `logs` only reads."""


class Ticket(Message):
    purpose: Purpose
    cluster_id: str
    session_id: str
    user_id: str
    key_id: str
    expires_at: int
    """It must be presented by then."""
    access_ends_at: int | None = None
    """When the API key expires, and with it whatever the ticket opened."""
    origin: str | None = None
    """For `open`: the only origin at which it is good."""
    run_id: str | None = None
    """For `logs`: the run to read, which may have ended."""
    run_has_ended: bool = False
    app_id: str | None = None
    """For `open`: one of the session's apps, in place of the session's own."""


def sign_ticket(ticket: Ticket, private_key: OKPKey) -> str:
    payload = ticket.model_dump_json(exclude_none=True)
    return jws.serialize_compact({"alg": _ALGORITHM}, payload, private_key, [_ALGORITHM])


def export_public_key(key: OKPKey) -> str:
    return str(key.as_dict(private=False)["x"])


def read_ticket(token: str, public_key: str, now: int) -> Ticket:
    key = OKPKey.import_key({"kty": "OKP", "crv": "Ed25519", "x": public_key})
    # Nothing has vouched for the header yet, so the library sees none but the one we write.
    if not token.startswith(_HEADER):
        raise _not_valid()
    try:
        payload = jws.deserialize_compact(token, key, [_ALGORITHM]).payload
        ticket = Ticket.model_validate_json(payload)
    except (JoseError, ValueError) as error:
        raise _not_valid() from error
    if now >= ticket.expires_at:
        raise UnauthenticatedError(
            "This link has expired: get a new one with `aliquot open`.", "ticket_expired"
        )
    return ticket


def _not_valid() -> UnauthenticatedError:
    return UnauthenticatedError("This ticket is not valid.", "bad_ticket")
