"""Requests to the API: errors, retries and pages."""

import ipaddress
import ssl
import sys
import time
import uuid
from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from typing import Any, TypeVar
from urllib.parse import quote, urlsplit

import httpx2
from pydantic import ValidationError

from aliquot import __version__
from aliquot.client.credentials import Credentials
from aliquot.model.api.common import API_PREFIX, Page, Problem
from aliquot.model.errors import (
    AliquotError,
    InvalidError,
    NotFoundError,
    RateLimitedError,
    UnauthenticatedError,
    UnavailableError,
    error_for,
)
from aliquot.model.message import Message

M = TypeVar("M", bound=Message)
Query = dict[str, str | int | float | bool | datetime | list[str] | None]

_PAGE_SIZE = 1000
_CONNECT_SECONDS = 5
_LONGEST_WAIT = 10
_OUTAGE_STATUSES = (502, 503, 504)


def path(*segments: str) -> str:
    """A path in which no name can reach another route."""
    for segment in segments:
        if segment in ("", ".", "..") or "/" in segment or not segment.isprintable():
            raise NotFoundError(f"Nothing is named {segment!r}.")
    return "".join("/" + quote(segment, safe="") for segment in segments)


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


class Http:
    def __init__(
        self,
        credentials: Credentials,
        transport: httpx2.BaseTransport | None = None,
        timeout: float = 30,
        retry_seconds: float = 0,
        verify: ssl.SSLContext | bool | None = None,
    ) -> None:
        self.credentials = credentials
        self._timeout = timeout
        self._retry_seconds = retry_seconds
        if verify is None:
            # An empty context spares plain HTTP the loading of the system's certificates.
            plain = credentials.url.startswith("http:")
            verify = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if plain else credentials.verify()
        try:
            self._client = httpx2.Client(
                transport=transport,
                verify=verify,
                trust_env=not is_loopback(credentials.url),
                headers={"User-Agent": f"aliquot/{__version__}"},
            )
        except (ImportError, ValueError, httpx2.InvalidURL) as error:
            raise InvalidError(f"The proxy settings cannot be used: {error}") from error

    def close(self) -> None:
        self._client.close()

    def get(self, reply: type[M], route: str, query: Query | None = None, wait: float = 0) -> M:
        return self._parse(reply, self.send("GET", route, query=query, wait=wait))

    def list(
        self, item: type[M], route: str, query: Query | None = None, limit: int | None = None
    ) -> list[M]:
        """All pages, or as many as hold `limit` items."""
        if limit is not None and limit < 1:
            raise InvalidError("A limit must be at least 1.")
        query = {**(query or {}), "limit": min(limit or _PAGE_SIZE, _PAGE_SIZE)}
        return list(islice(self._items(item, route, query), limit and min(limit, sys.maxsize)))

    def post(self, reply: type[M], route: str, body: Message | None = None) -> M:
        """The same Idempotency-Key goes with each attempt, so the call takes effect once."""
        return self._parse(reply, self.send("POST", route, body, once=str(uuid.uuid4())))

    def call(
        self,
        method: str,
        reply: type[M],
        route: str,
        body: Message | None = None,
        query: Query | None = None,
    ) -> M:
        return self._parse(reply, self.send(method, route, body, query))

    def send(
        self,
        method: str,
        route: str,
        body: Message | None = None,
        query: Query | None = None,
        *,
        once: str | None = None,
        wait: float = 0,
    ) -> bytes:
        headers = self._authorization(route) | ({"Idempotency-Key": once} if once else {})
        if body is not None:
            headers["Content-Type"] = "application/json"
        response = self.request(
            method,
            API_PREFIX + route,
            repeatable=_is_repeatable(method, route) or once is not None,
            wait=wait,
            headers=headers,
            content=None if body is None else body.model_dump_json(exclude_unset=True),
            params=_parameters(query or {}),
        )
        if not response.is_success:
            raise self._refusal(response)
        return response.content

    def lines(self, route: str, query: Query, silence: float) -> Iterator[str]:
        """A reply as it arrives, from a server that may say nothing for `silence` seconds."""
        try:
            with self._client.stream(
                "GET",
                self.credentials.url + API_PREFIX + route,
                headers=self._authorization(route),
                params=_parameters(query),
                timeout=httpx2.Timeout(self._timeout + silence, connect=_CONNECT_SECONDS),
            ) as response:
                if not response.is_success:
                    response.read()
                    raise self._refusal(response)
                yield from response.iter_lines()
        except httpx2.HTTPError as error:
            raise self._unreachable(error) from error

    def request(
        self, method: str, route: str, *, repeatable: bool = False, wait: float = 0, **parts: Any
    ) -> httpx2.Response:
        """Tries again through an outage. What is not `repeatable`, only if it was never sent."""
        timeout = httpx2.Timeout(self._timeout + wait, connect=min(self._timeout, _CONNECT_SECONDS))
        pauses = self._pauses()
        patience = self._retry_seconds and max(self._retry_seconds, self._timeout)
        while True:
            try:
                response = self._client.request(
                    method, self.credentials.url + route, timeout=timeout, **parts
                )
            except UnicodeError as error:
                raise InvalidError("The request holds text that is not valid UTF-8.") from error
            except httpx2.InvalidURL as error:
                raise InvalidError(f"The request cannot be sent: {error}.") from error
            except httpx2.HTTPError as error:
                failure = self._unreachable(error)
                unsent = isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout)
                hopeful = failure.code == "unreachable" and (repeatable or unsent)
                if not (hopeful and next(pauses, False)):
                    raise failure from error
            else:
                # The server has done nothing, so any call can be sent again.
                if 0 < (asked := _retry_after(response) or 0) <= min(patience, _LONGEST_WAIT):
                    patience -= asked
                    time.sleep(asked)
                    continue
                outage = repeatable and response.status_code in _OUTAGE_STATUSES
                if not (outage and next(pauses, False)):
                    return response

    def _authorization(self, route: str) -> dict[str, str]:
        if self.credentials.key:
            return {"Authorization": f"Bearer {self.credentials.key}"}
        if route.startswith("/sign-in") or route == "/branding":
            return {}
        raise UnauthenticatedError(
            f"You are not signed in to {self.credentials.url}: "
            "run `aliquot login` or set ALIQUOT_API_KEY."
        )

    def _pauses(self) -> Iterator[bool]:
        """Sleeps before each further attempt. Its time counts from the first failure."""
        deadline = time.monotonic() + self._retry_seconds
        pause = 0.05
        while (left := deadline - time.monotonic()) > 0:
            time.sleep(min(pause, left))
            pause = min(2 * pause, 1)
            yield True

    def _items(self, item: type[M], route: str, query: Query) -> Iterator[M]:
        while True:
            page: Page[M] = self.get(Page.__class_getitem__(item), route, query)  # type: ignore[arg-type]
            yield from page.items
            if page.next_cursor is None:
                return
            query["cursor"] = page.next_cursor

    def _parse(self, reply: type[M], content: bytes) -> M:
        try:
            # Fields from a newer server are kept, for `--json` to show.
            return reply.model_validate_json(content, extra="allow")
        except ValidationError:
            raise AliquotError(
                f"The answer from {self.credentials.url} is not one that Aliquot {__version__} "
                "understands: check the address and the server's version.",
                "bad_reply",
            ) from None

    def _refusal(self, response: httpx2.Response) -> AliquotError:
        try:
            problem = Problem.model_validate_json(response.content)
        except ValidationError:
            answered = f"{self.credentials.url} answered {response.status_code}"
            if response.status_code >= 500:
                return UnavailableError(f"{answered} {response.reason_phrase}: try again later.")
            if response.has_redirect_location:
                advice = f"it redirects to {response.headers['location']}"
            else:
                advice = "check that it is an Aliquot server"
            return error_for(response.status_code, f"{answered}: {advice}.", "bad_reply")
        refusal = error_for(response.status_code, problem.detail, problem.code)
        refusal.request_id = problem.request_id
        if isinstance(refusal, RateLimitedError):
            refusal.retry_after = _retry_after(response)
        return refusal

    def _unreachable(self, error: httpx2.HTTPError) -> UnavailableError:
        url = self.credentials.url
        cause: BaseException = error
        while not isinstance(cause, OSError) and (inner := cause.__cause__ or cause.__context__):
            cause = inner
        if isinstance(cause, ssl.SSLCertVerificationError):
            detail = str(getattr(cause, "verify_message", cause)).rstrip(".")
            return UnavailableError(
                f"The certificate of {url} is not trusted ({detail}): "
                "pin its CA with `aliquot login`, or set ALIQUOT_CA_FILE.",
                "untrusted_certificate",
            )
        if isinstance(error, httpx2.TimeoutException):
            detail = "it did not answer in time"
        else:
            detail = getattr(cause, "strerror", None) or str(error) or "the connection was lost"
        return UnavailableError(f"Cannot reach {url}: {detail.rstrip('.')}.", "unreachable")


class Namespace:
    """The calls about one subject."""

    def __init__(self, http: Http) -> None:
        self._http = http


def _is_repeatable(method: str, route: str) -> bool:
    """Without a key. A password's second change would be refused, as the old one is then wrong."""
    if method == "POST":
        return route.endswith(("/tickets", "/quote"))
    return method in ("GET", "PATCH", "PUT") and route != "/me/password"


def _retry_after(response: httpx2.Response) -> int | None:
    text = response.headers.get("Retry-After", "") if response.status_code == 429 else ""
    return int(text) if text.isdecimal() and len(text) < 10 else None


def _parameters(query: Query) -> dict[str, Any]:
    return {
        # A time without a zone is local, as elsewhere in Python.
        name: value.astimezone().isoformat() if isinstance(value, datetime) else value
        for name, value in query.items()
        if value is not None and value is not False
    }
