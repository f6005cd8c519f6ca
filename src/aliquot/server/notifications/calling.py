"""Calling a webhook, as standardwebhooks.com lays it out."""

import asyncio
import base64
import hmac
import html
import json
import os
import socket
import ssl
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from http import HTTPStatus
from typing import Any

import httpx2

from aliquot import __version__
from aliquot.model.clock import SECOND, Clock
from aliquot.server.notifications.failures import GoneError, ReceiverDownError, RejectedError
from aliquot.server.notifications.reach import may_reach

TIMEOUT_SECONDS = 15

_CONNECT_SECONDS = 5
_ABOUT_THIS_MESSAGE = (400, 413, 422)


@dataclass(frozen=True)
class WebhookSender:
    url: str
    secret: bytes
    format: str
    allowed_networks: Sequence[str]
    clock: Clock

    def send(self, id_: str, content: bytes) -> None:
        body = slack_form(json.loads(content)["data"]) if self.format == "slack" else content
        timestamp = str(self.clock() // SECOND)
        signature = hmac.digest(self.secret, f"{id_}.{timestamp}.".encode() + body, "sha256")
        headers = {
            "Content-Type": "application/json",
            "User-Agent": f"aliquot/{__version__}",
            "webhook-id": id_,
            "webhook-timestamp": timestamp,
            "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
        }
        try:
            url = httpx2.URL(self.url)
            call = _post(url, self._addresses_of(url), headers, body)
            status = asyncio.run(asyncio.wait_for(call, TIMEOUT_SECONDS))
        except (TimeoutError, httpx2.TimeoutException):
            raise ReceiverDownError("It did not answer in time.") from None
        except (OSError, UnicodeError, httpx2.HTTPError, httpx2.InvalidURL) as error:
            raise ReceiverDownError(f"It cannot be reached: {_cause_of(error)}.") from None
        _require_success(status)

    def close(self) -> None:
        pass

    def _addresses_of(self, url: httpx2.URL) -> list[str]:
        found = socket.getaddrinfo(url.raw_host.decode(), None, type=socket.SOCK_STREAM)
        addresses = dict.fromkeys(str(info[4][0]) for info in found)
        if permitted := [a for a in addresses if may_reach(a, self.allowed_networks)]:
            return permitted
        raise ReceiverDownError(
            f"{url.host} has a private address, which a platform admin has not allowed."
        )


def slack_form(said: dict[str, Any]) -> bytes:
    """As plain text, so that no name can mention a channel or pass for a link."""
    blocks = [
        {"type": kind, "text": {"type": "plain_text", "text": text[:limit], "emoji": False}}
        for kind, text, limit in (("header", said["title"], 150), ("section", said["text"], 3000))
        if text
    ]
    lines = [html.escape(said[part], quote=False) for part in ("title", "text")]
    if said["url"]:
        lines.append(f"<{html.escape(said['url'], quote=False)}>")
        blocks.append({"type": "section", "text": {"type": "mrkdwn", "text": lines[-1]}})
    return json.dumps({"text": "\n".join(lines), "mrkdwn": False, "blocks": blocks}).encode()


async def _post(url: httpx2.URL, addresses: list[str], headers: dict[str, str], body: bytes) -> int:
    """To the very addresses that were checked: no second look-up, no proxy and no redirect."""
    timeout = httpx2.Timeout(None, connect=_CONNECT_SECONDS)
    async with httpx2.AsyncClient(verify=system_trust(), trust_env=False, timeout=timeout) as http:
        while True:
            try:
                async with http.stream(
                    "POST",
                    url.copy_with(host=addresses.pop(0)),
                    content=body,
                    headers={**headers, "Host": url.netloc.decode()},
                    extensions={"sni_hostname": url.raw_host.decode()},
                ) as response:
                    return response.status_code
            except (httpx2.ConnectError, httpx2.ConnectTimeout):
                if not addresses:
                    raise


def _require_success(status: int) -> None:
    if 200 <= status < 300:
        return
    if status == HTTPStatus.GONE:
        raise GoneError("It answered 410, so it has been turned off.")
    if status in _ABOUT_THIS_MESSAGE:
        raise RejectedError(f"It answered {status}.")
    hint = ", and redirects are not followed" if 300 <= status < 400 else ""
    raise ReceiverDownError(f"It answered {status}{hint}.")


def _cause_of(error: BaseException) -> str:
    if isinstance(error, httpx2.ProtocolError):  # its text would quote what was received
        return "it gave no HTTP answer"
    while not isinstance(error, ssl.SSLError) and (inner := error.__cause__ or error.__context__):
        error = inner.exceptions[0] if isinstance(inner, ExceptionGroup) else inner
    if isinstance(error, ConnectionError) and error.errno:
        return os.strerror(error.errno)
    return str(getattr(error, "strerror", None) or error).rstrip(".")


@cache
def system_trust() -> ssl.SSLContext:
    return ssl.create_default_context()
