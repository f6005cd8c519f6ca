"""The SDK's entry point."""

from __future__ import annotations

import importlib
from pathlib import Path
from typing import TYPE_CHECKING, Self

import httpx2

from aliquot.client._http import Http
from aliquot.client._values import body
from aliquot.client.credentials import Credentials, find_credentials
from aliquot.model.errors import UnavailableError

if TYPE_CHECKING:
    from aliquot.client import (
        _access,
        _accounts,
        _alerts,
        _allowances,
        _billing,
        _branding,
        _catalog,
        _credits,
        _dashboards,
        _endpoints,
        _events,
        _fleet,
        _invoices,
        _jobs,
        _metrics,
        _notifications,
        _people,
        _policies,
        _providers,
        _recipes,
        _reservations,
        _rosters,
        _secrets,
        _sessions,
        _storage,
        _workspaces,
    )
    from aliquot.model.api.accounts import SignInOptions
    from aliquot.model.api.fleet import Check
    from aliquot.model.api.people import NewKey, User


class Client:
    """A connection to one Aliquot server, as one user. Threads may share it.

    What is not given comes from ALIQUOT_URL, ALIQUOT_API_KEY and ALIQUOT_CA_FILE, else from what
    `aliquot login` saved, else from the `aliquot up` that runs on this machine. A call is tried
    again for `retry_seconds` while the server cannot be reached, and still takes effect only once.
    """

    # Each namespace is imported and made on first use, from its annotation.
    sessions: _sessions.Sessions
    arrays: _jobs.Arrays
    schedules: _jobs.Schedules
    recipes: _recipes.Recipes
    volumes: _storage.Volumes
    workspaces: _workspaces.Workspaces
    credits: _credits.Credits
    allowances: _allowances.Allowances
    credit_requests: _allowances.CreditRequests
    expiries: _allowances.Expiries
    organizations: _people.Organizations
    groups: _people.Groups
    users: _people.Users
    rosters: _rosters.Rosters
    reservations: _reservations.Reservations
    endpoints: _endpoints.Endpoints
    secrets: _secrets.Secrets
    keys: _people.Keys
    two_factor: _accounts.SecondFactor
    devices: _accounts.Devices
    providers: _providers.Providers
    sign_ups: _accounts.SignUps
    service_accounts: _accounts.ServiceAccounts
    roles: _accounts.Roles
    branding: _branding.Brand
    ssh_keys: _access.SshKeys
    apps: _access.Apps
    audit: _people.Audit
    policies: _policies.Policies
    offerings: _catalog.Offerings
    presets: _catalog.Presets
    images: _catalog.Images
    registries: _catalog.Registries
    clusters: _fleet.Clusters
    nodes: _fleet.Nodes
    strays: _fleet.Strays
    node_pools: _fleet.NodePools
    storage_pools: _storage.StoragePools
    metrics: _metrics.Metrics
    dashboards: _dashboards.Dashboards
    advice: _dashboards.Advice
    notifications: _notifications.Notifications
    mail: _notifications.Mail
    webhooks: _notifications.Webhooks
    outbox: _notifications.Outbox
    alerts: _alerts.Alerts
    alert_rules: _alerts.AlertRules
    silences: _alerts.Silences
    plans: _billing.Plans
    packs: _billing.Packs
    billing: _billing.Billing
    invoices: _invoices.Invoices
    reports: _invoices.Reports
    events: _events.Events
    history: _fleet.History

    def __init__(
        self,
        url: str | Credentials | None = None,
        key: str | None = None,
        *,
        ca_file: str | Path | None = None,
        timeout: float = 30,
        retry_seconds: float = 15,
        transport: httpx2.BaseTransport | None = None,
    ) -> None:
        self.credentials = (
            url if isinstance(url, Credentials) else find_credentials(url, key, ca_file)
        )
        self._http = Http(self.credentials, transport, timeout, retry_seconds)

    if not TYPE_CHECKING:  # to which this would make any misspelt name valid

        def __getattr__(self, name: str) -> object:
            if name not in Client.__annotations__:
                raise AttributeError(f"'Client' object has no attribute {name!r}")
            module, _, kind = Client.__annotations__[name].partition(".")
            namespace = getattr(importlib.import_module(f"aliquot.client.{module}"), kind)
            return vars(self).setdefault(name, namespace(self._http))

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *Client.__annotations__})

    @property
    def url(self) -> str:
        return self.credentials.url

    def me(self) -> User:
        from aliquot.model.api.people import User

        return self._http.get(User, "/me")

    def sign_in(self, email: str, password: str, *, code: str | None = None) -> NewKey:
        """A new key, to make another `Client` with. This call needs none."""
        from aliquot.model.api.people import NewKey, SignIn

        request = body(SignIn, email=email, password=password, code=code)
        return self._http.call("POST", NewKey, "/sign-in", request)

    def sign_in_with_link(
        self, link: str, *, password: str | None = None, code: str | None = None
    ) -> NewKey:
        """Spends a one-time link, or its token, on a new key. `password` becomes the user's."""
        from aliquot.model.api.people import LinkSignIn, NewKey

        request = body(LinkSignIn, token=link.rpartition("#")[2], password=password, code=code)
        return self._http.call("POST", NewKey, "/sign-in/link", request)

    def sign_in_options(self) -> SignInOptions:
        """This call needs no key."""
        from aliquot.model.api.accounts import SignInOptions

        return self._http.get(SignInOptions, "/sign-in/options")

    def request_password_reset(self, email: str) -> None:
        """Mails a link, if the address has an account. This call needs no key."""
        from aliquot.model.api.accounts import ResetRequest

        self._http.send("POST", "/sign-in/reset", body(ResetRequest, email=email))

    def console_link(self) -> str:
        """Signs a browser in to the console as you. It works once, within ten minutes."""
        from aliquot.model.api.people import SignInLink

        return self._http.call("POST", SignInLink, "/me/sign-in-link").link

    def sign_out(self) -> None:
        """Revokes this client's key."""
        self._http.send("POST", "/sign-out")

    def change_password(self, password: str, *, current_password: str | None = None) -> None:
        from aliquot.model.api.people import PasswordChange

        request = body(PasswordChange, password=password, current_password=current_password)
        self._http.send("PUT", "/me/password", request)

    def check(self) -> Check:
        """Audits ledger, holds, capacity and what really runs against each other."""
        from aliquot.model.api.fleet import Check

        return self._http.get(Check, "/check")

    def is_ready(self) -> bool:
        """Whether the server can be reached and sessions can start."""
        try:
            return self._http.request("GET", "/readyz").is_success
        except UnavailableError:
            return False

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"Client({self.url!r})"
