"""Becoming a cluster of the server."""

import contextlib
import logging
import secrets
from collections.abc import Awaitable, Callable
from pathlib import Path

from aliquot.model.errors import (
    AliquotError,
    InvalidError,
    RateLimitedError,
    UnauthenticatedError,
)
from aliquot.model.files import write_private
from aliquot.model.message import Message
from aliquot.model.sync import DESIRED_PATH, JOIN_PATH, Join, Joined
from aliquot.operator.settings import OperatorSettings
from aliquot.uplink.connection import Backoff, Transport

log = logging.getLogger(__name__)


async def join(
    settings: OperatorSettings,
    transport: Transport,
    keep: Callable[[], Awaitable[None]] | None = None,
) -> None:
    """Returns once the server knows our keys, however long it is away. A refusal raises.

    `keep` copies the state folder to somewhere that lasts, if the folder itself does not.
    """
    if settings.join_token is None:
        if not settings.operator_key_file.exists():
            raise InvalidError(
                "This cluster has not joined a server: set ALIQUOT_JOIN_TOKEN to its token."
            )
        return
    request = _saved_request(settings.state_dir / "join.json", settings.join_token)
    if keep:
        await keep()
    try:
        reply = await _call_patiently(transport, "POST", JOIN_PATH, request)
    except AliquotError as refusal:
        # A token that is spent or has expired is often left in a service's settings.
        if not settings.operator_key_file.exists():
            raise
        try:
            await _call_patiently(transport, "GET", DESIRED_PATH, None, wait=0)
        except UnauthenticatedError:
            raise refusal from None
        log.info("The join token was refused, but this cluster's keys work")
    else:
        write_private(settings.operator_key_file, request.operator_key + "\n")
        write_private(settings.gateway_key_file, request.gateway_key + "\n")
        if keep:
            await keep()
        log.info("Joined as the cluster %s", Joined.model_validate_json(reply).cluster_name)


def _saved_request(file: Path, token: str) -> Join:
    """Each token gets new keys. They are saved first, and replace the old once accepted."""
    with contextlib.suppress(OSError, ValueError):
        if (earlier := Join.model_validate_json(file.read_bytes())).token == token:
            return earlier
    operator_key, gateway_key = (f"{kind}_{secrets.token_urlsafe(32)}" for kind in ("aqo", "aqg"))
    request = Join(token=token, operator_key=operator_key, gateway_key=gateway_key)
    write_private(file, request.model_dump_json())
    return request


async def _call_patiently(
    transport: Transport, method: str, path: str, body: Message | None, **query: int
) -> bytes:
    backoff = Backoff("Joining")
    while True:
        try:
            return await transport.call(method, path, body, **query)
        except AliquotError as error:
            if error.status < 500 and not isinstance(error, RateLimitedError):
                raise
            await backoff.failed(error)
