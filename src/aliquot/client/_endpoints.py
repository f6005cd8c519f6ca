"""Model endpoints and their keys. Any OpenAI client can talk to an endpoint's `url`."""

from __future__ import annotations

import builtins
import time
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, Unpack

from aliquot.client._http import Namespace, path
from aliquot.client._recipes import read_recipe_file
from aliquot.client._sessions import SessionOptions, WaitTimeoutError, fields_of
from aliquot.client._values import Clear, Duration, body, length_of, seconds
from aliquot.model.api.endpoints import (
    Endpoint,
    EndpointCreate,
    EndpointKey,
    EndpointKeyCreate,
    EndpointKeyUpdate,
    EndpointUpdate,
    EndpointUsage,
    Engine,
    NewEndpoint,
    NewEndpointKey,
)
from aliquot.model.api.sessions import SessionCreate
from aliquot.model.errors import InvalidError

EndpointRef = str | Endpoint
"""A name, an id, or an endpoint that an earlier call returned."""

_POLL_SECONDS = (0.1, 1.0)
_AT_REST = ("ready", "asleep", "paused", "failed")
_ENGINE = ("ready_path", "cache_salt", "handoff")
_COUNTS = ("min_replicas", "max_replicas", "prefill_replicas", "target_in_flight", "routing")
_DURATIONS = ("scale_down_after", "request_wait", "ready_timeout")


class EndpointOptions(SessionOptions, total=False):
    """Those of a session say what each replica asks for."""

    replicas: int | None
    """Sets both `min_replicas` and `max_replicas`."""
    min_replicas: int | None
    max_replicas: int | None
    prefill_replicas: int | None
    target_in_flight: int | None
    scale_down_after: Duration | None
    request_wait: Duration | None
    ready_timeout: Duration | None
    routing: str | None
    ready_path: str | None
    cache_salt: bool | None
    handoff: str | None


class Endpoints(Namespace):
    """Calls that change an endpoint return at once; `wait` waits."""

    def create(
        self, model: str, command: Sequence[str] | None = None, **options: Unpack[EndpointOptions]
    ) -> NewEndpoint:
        """`command` is any OpenAI-compatible server that listens on `$PORT`."""
        request = body(EndpointCreate, model=model, **_fields(command, dict(options)))
        return self._http.post(NewEndpoint, "/endpoints", request)

    def update(
        self,
        endpoint: EndpointRef,
        command: Sequence[str] | None = None,
        *,
        model: str | None = None,
        **options: Unpack[EndpointOptions],
    ) -> Endpoint:
        """Anything but scaling and routing replaces its replicas in turn."""
        if options.get("name"):
            raise InvalidError("An endpoint keeps its name.")
        request = body(EndpointUpdate, model=model, **_fields(command, dict(options)))
        return self._http.call("PATCH", Endpoint, _path(endpoint), request)

    def list(self, *, all_users: bool = False) -> builtins.list[Endpoint]:
        """Those of your groups, or also those that you oversee."""
        return self._http.list(Endpoint, "/endpoints", {"all_users": all_users})

    def get(self, endpoint: EndpointRef) -> Endpoint:
        return self._http.get(Endpoint, _path(endpoint))

    def watch(
        self, endpoint: EndpointRef, *, timeout: Duration | None = None
    ) -> Iterator[Endpoint]:
        """As it is now and then, until it is ready, asleep, paused or has failed."""
        deadline = time.monotonic() + (float("inf") if timeout is None else length_of(timeout))
        pause, longest = _POLL_SECONDS
        while True:
            endpoint = self.get(endpoint)
            yield endpoint
            if endpoint.state in _AT_REST:
                return
            if time.monotonic() > deadline:
                raise WaitTimeoutError(f"{endpoint.name} is {endpoint.state}. {endpoint.message}")
            time.sleep(pause)
            pause = min(longest, pause * 1.1)

    def wait(self, endpoint: EndpointRef, *, timeout: Duration | None = None) -> Endpoint:
        """The last of `watch`."""
        return next(now for now in self.watch(endpoint, timeout=timeout) if now.state in _AT_REST)

    def restart(self, endpoint: EndpointRef) -> Endpoint:
        return self._http.post(Endpoint, _path(endpoint, "restart"))

    def pause(self, endpoint: EndpointRef) -> Endpoint:
        return self._http.post(Endpoint, _path(endpoint, "pause"))

    def resume(self, endpoint: EndpointRef) -> Endpoint:
        return self._http.post(Endpoint, _path(endpoint, "resume"))

    def delete(self, endpoint: EndpointRef) -> None:
        self._http.send("DELETE", _path(endpoint))

    def keys(self, endpoint: EndpointRef) -> builtins.list[EndpointKey]:
        """With the tokens that each has used."""
        return self._http.list(EndpointKey, _path(endpoint, "keys"))

    def create_key(
        self,
        endpoint: EndpointRef,
        name: str,
        *,
        user: str | None = None,
        tenant: str | None = None,
        requests_per_minute: int | None = None,
        tokens_per_minute: int | None = None,
        expires_in: Duration | None = None,
    ) -> NewEndpointKey:
        request = body(
            EndpointKeyCreate,
            name=name,
            user=user,
            tenant=tenant,
            requests_per_minute=requests_per_minute,
            tokens_per_minute=tokens_per_minute,
            expires_in_seconds=seconds(expires_in),
        )
        return self._http.post(NewEndpointKey, _path(endpoint, "keys"), request)

    def update_key(
        self,
        endpoint: EndpointRef,
        key: str,
        *,
        requests_per_minute: int | Clear | None = None,
        tokens_per_minute: int | Clear | None = None,
    ) -> EndpointKey:
        request = body(
            EndpointKeyUpdate,
            requests_per_minute=requests_per_minute,
            tokens_per_minute=tokens_per_minute,
        )
        return self._http.call("PATCH", EndpointKey, _path(endpoint, "keys", key), request)

    def revoke_key(self, endpoint: EndpointRef, key: str) -> None:
        self._http.send("DELETE", _path(endpoint, "keys", key))

    def playground_key(self, endpoint: EndpointRef) -> NewEndpointKey:
        """A key that lasts an hour. Any member of its group can have one."""
        return self._http.post(NewEndpointKey, _path(endpoint, "playground"))

    def usage(
        self,
        endpoint: EndpointRef,
        *,
        since: datetime | None = None,
        until: datetime | None = None,
    ) -> builtins.list[EndpointUsage]:
        """By key and UTC day, newest first."""
        return self._http.list(
            EndpointUsage, _path(endpoint, "usage"), {"since": since, "until": until}
        )


def _path(endpoint: EndpointRef, *rest: str) -> str:
    return path("endpoints", endpoint if isinstance(endpoint, str) else endpoint.id, *rest)


def _fields(command: Sequence[str] | None, options: dict[str, Any]) -> dict[str, Any]:
    fields = {name: options.pop(name, None) for name in (*_COUNTS, "name", "recipe", "parameters")}
    fields |= {f"{name}_seconds": seconds(options.pop(name, None)) for name in _DURATIONS}
    if (count := options.pop("replicas", None)) is not None:
        if (fields["min_replicas"], fields["max_replicas"]) != (None, None):
            raise InvalidError("Give a number of replicas, or their fewest and most, not both.")
        fields |= {"min_replicas": count, "max_replicas": max(1, count)}
    if file := options.pop("recipe_file", None):
        fields["recipe_text"] = read_recipe_file(file)
    fields["engine"] = body(Engine, **{name: options.pop(name, None) for name in _ENGINE})
    fields["replica"] = body(SessionCreate, command=command, **fields_of(options))
    return fields
