"""OpenID Connect providers."""

from __future__ import annotations

import builtins
from collections.abc import Mapping, Sequence
from typing import TypedDict, Unpack

from aliquot.client._http import Namespace, path
from aliquot.client._values import Clear, body
from aliquot.model.api.providers import (
    Identity,
    Provider,
    ProviderCheck,
    ProviderCreate,
    ProviderRedirect,
    ProviderReturn,
    ProviderSignIn,
    ProviderUpdate,
)


class ProviderOptions(TypedDict, total=False):
    label: str | None
    client_secret: str | Clear | None
    scopes: str | None
    default_group: str | Clear | None
    domains: Sequence[str] | None
    trust_addresses: bool | None
    create_users: bool | None
    rules: Sequence[Mapping[str, str | None]] | None
    """Each has a `value`, a `group` or `role`, and perhaps `claim` and `group_role`."""


class Providers(Namespace):
    def list(self) -> builtins.list[Provider]:
        return self._http.list(Provider, "/providers")

    def get(self, provider: str) -> Provider:
        return self._http.get(Provider, path("providers", provider))

    def create(
        self,
        name: str,
        *,
        issuer: str,
        client_id: str,
        organization: str,
        **options: Unpack[ProviderOptions],
    ) -> Provider:
        required = {"issuer": issuer, "client_id": client_id, "organization": organization}
        request = body(ProviderCreate, name=name, **required, **options)
        return self._http.post(Provider, "/providers", request)

    def update(
        self, provider: str, *, client_id: str | None = None, **options: Unpack[ProviderOptions]
    ) -> Provider:
        request = body(ProviderUpdate, client_id=client_id, **options)
        return self._http.call("PATCH", Provider, path("providers", provider), request)

    def delete(self, provider: str) -> None:
        self._http.send("DELETE", path("providers", provider))

    def check(self, provider: str) -> ProviderCheck:
        """Whether the server can fetch the provider's description and keys."""
        return self._http.get(ProviderCheck, path("providers", provider, "check"))

    def identities(self, user: str) -> builtins.list[Identity]:
        return self._http.list(Identity, path("users", user, "identities"))

    def disconnect(self, user: str) -> None:
        """Forgets who the user is at each provider."""
        self._http.send("DELETE", path("users", user, "identities"))

    def start_sign_in(self, provider: str) -> ProviderRedirect:
        """For a front end of your own. Like `finish_sign_in`, it needs no key."""
        return self._http.call("POST", ProviderRedirect, path("sign-in", "providers", provider))

    def finish_sign_in(self, ticket: str, state: str, code: str) -> ProviderSignIn:
        request = body(ProviderReturn, ticket=ticket, state=state, code=code)
        return self._http.call("POST", ProviderSignIn, "/sign-in/callback", request)

    def start_connecting(self, provider: str) -> ProviderRedirect:
        return self._http.call("POST", ProviderRedirect, path("me", "providers", provider))

    def finish_connecting(self, ticket: str, state: str, code: str) -> None:
        request = body(ProviderReturn, ticket=ticket, state=state, code=code)
        self._http.send("POST", "/me/identities", request)
