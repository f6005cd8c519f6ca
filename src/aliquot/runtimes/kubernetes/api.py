"""Calls to the API server, as plain JSON.

`kubernetes_asyncio` finds the cluster, its credentials and its TLS settings. Its typed models are
left out: they take far longer to build than the JSON takes to parse.
"""

import asyncio
import contextlib
import json
from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Any, Self

import aiohttp
from kubernetes_asyncio import config
from kubernetes_asyncio.client import Configuration
from kubernetes_asyncio.client.rest import RESTClientObject

from aliquot.model.errors import InvalidError, UnavailableError
from aliquot.runtimes.kubernetes.names import Object
from aliquot.runtimes.kubernetes.settings import KubernetesSettings

MERGE = "application/merge-patch+json"
STRATEGIC = "application/strategic-merge-patch+json"
_APPLY = "application/apply-patch+yaml"
_CALL_SECONDS = 20
_CALLS_AT_ONCE = 32
_PAGE = 500

Query = Mapping[str, str] | Sequence[tuple[str, str]]


class ApiError(UnavailableError):
    def __init__(self, message: str, answer: int = 0) -> None:
        super().__init__(message)
        self.answer = answer
        """The HTTP status, or 0 if there was none."""


class Api:
    def __init__(self, configuration: Any) -> None:
        self._configuration = configuration
        # Unlimited, since each watch, log and command holds a connection for as long as it lasts.
        self._http: aiohttp.ClientSession = RESTClientObject(configuration, maxsize=0).pool_manager
        self._slots = asyncio.Semaphore(_CALLS_AT_ONCE)

    @classmethod
    async def connect(cls, settings: KubernetesSettings) -> Self:
        configuration = Configuration()
        try:
            if settings.config:
                await config.load_kube_config(
                    str(settings.config), client_configuration=configuration, persist_config=False
                )
            else:
                config.load_incluster_config(configuration)
        except config.ConfigException as error:
            raise InvalidError(
                "Cannot find the Kubernetes cluster: run inside it, or set "
                f"ALIQUOT_KUBERNETES_CONFIG to a kubeconfig ({str(error).rstrip('.')})."
            ) from error
        return cls(configuration)

    async def close(self) -> None:
        await self._http.close()

    async def get(self, path: str, **query: str) -> Object | None:
        return await self._unless(404, "GET", path, query=query)

    async def create(self, path: str, body: Object) -> Object | None:
        """None if it exists already."""
        return await self._unless(409, "POST", path, body)

    async def replace(self, path: str, body: Object) -> Object | None:
        """None if someone has changed it since `body` was read."""
        return await self._unless(409, "PUT", path, body)

    async def patch(self, path: str, body: Object, kind: str = MERGE) -> Object | None:
        """None if it is gone."""
        return await self._unless(404, "PATCH", path, body, headers={"Content-Type": kind})

    async def apply(self, path: str, body: Object) -> Object:
        """Creates it, or makes our fields of it so."""
        query = {"fieldManager": "aliquot", "force": "true"}
        return await self.call("PATCH", path, body, query=query, headers={"Content-Type": _APPLY})

    async def delete(self, path: str) -> None:
        await self._unless(404, "DELETE", path)

    async def pages(
        self, path: str, query: Mapping[str, str], headers: Mapping[str, str] | None = None
    ) -> AsyncIterator[Object]:
        cursor: dict[str, str] = {"limit": str(_PAGE)}
        while True:
            page = await self.call("GET", path, query={**query, **cursor}, headers=headers)
            yield page
            if not (next_page := page["metadata"].get("continue")):
                return
            cursor["continue"] = next_page

    async def call(self, method: str, path: str, body: Object | None = None, **how: Any) -> Object:
        timeout = aiohttp.ClientTimeout(total=_CALL_SECONDS)
        async with self._slots, self.request(method, path, body, timeout=timeout, **how) as reply:
            answer: Object = json.loads(await reply.read())
            return answer

    async def _unless(
        self, expected: int, method: str, path: str, body: Object | None = None, **how: Any
    ) -> Object | None:
        try:
            return await self.call(method, path, body, **how)
        except ApiError as error:
            if error.answer == expected:
                return None
            raise

    @contextlib.asynccontextmanager
    async def request(
        self,
        method: str,
        path: str,
        body: Object | None = None,
        *,
        timeout: aiohttp.ClientTimeout,
        query: Query = (),
        headers: Mapping[str, str] | None = None,
        host: str | None = None,
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        """`host` is a kubelet, which must show a certificate from the cluster's own CA."""
        try:
            async with self._http.request(
                method,
                (host or self._configuration.host) + path,
                params=query,
                data=None if body is None else json.dumps(body),
                headers={
                    "Content-Type": "application/json",
                    **await self._login(),
                    **(headers or {}),
                },
                timeout=timeout,
                server_hostname=None if host else self._configuration.tls_server_name,
                allow_redirects=False,
            ) as reply:
                if reply.status >= 300:
                    raise ApiError(_reason(await reply.text(errors="replace")), reply.status)
                yield reply
        except (aiohttp.ClientError, TimeoutError) as error:
            raise _unreachable(error) from error

    async def websocket(
        self, path: str, query: Query, protocol: str
    ) -> aiohttp.ClientWebSocketResponse:
        try:
            async with asyncio.timeout(_CALL_SECONDS):
                return await self._http.ws_connect(
                    self._configuration.host + path,
                    params=query,
                    headers=await self._login(),
                    protocols=[protocol],
                    server_hostname=self._configuration.tls_server_name,
                )
        except aiohttp.WSServerHandshakeError as error:
            # Its own text has the address, and so the command and its variables.
            raise ApiError(f"Kubernetes answered {error.status}.", error.status) from None
        except (aiohttp.ClientError, TimeoutError) as error:
            raise _unreachable(error) from error

    async def _login(self) -> dict[str, str]:
        """Asked each time, since a service account's token is renewed."""
        settings = await self._configuration.auth_settings()
        return {each["key"]: each["value"].strip() for each in settings.values() if each["value"]}


def _unreachable(error: Exception) -> ApiError:
    return ApiError(f"Cannot reach Kubernetes: {str(error) or type(error).__name__}.")


def _reason(text: str) -> str:
    with contextlib.suppress(ValueError, KeyError, TypeError):
        text = json.loads(text)["message"]
    return f"Kubernetes says: {text.strip().rstrip('.')[:1000]}."
