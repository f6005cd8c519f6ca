"""The SDK's entry point."""

from pathlib import Path
from typing import Self

import httpx2

from aliquot.client._access import Apps, SshKeys
from aliquot.client._accounts import (
    Accounts,
    Devices,
    Roles,
    SecondFactor,
    ServiceAccounts,
    SignUps,
)
from aliquot.client._alerts import AlertRules, Alerts, Silences
from aliquot.client._allowances import Allowances, CreditRequests, Expiries
from aliquot.client._billing import Billing, Packs, Plans
from aliquot.client._branding import Brand
from aliquot.client._catalog import Images, Offerings, Presets, Registries
from aliquot.client._credits import Credits
from aliquot.client._dashboards import Advice, Dashboards
from aliquot.client._endpoints import Endpoints
from aliquot.client._events import Events
from aliquot.client._fleet import Clusters, History, NodePools, Nodes
from aliquot.client._http import Http
from aliquot.client._invoices import Invoices, Reports
from aliquot.client._jobs import Arrays, Schedules
from aliquot.client._metrics import Metrics
from aliquot.client._notifications import Mail, Notifications, Outbox, Webhooks
from aliquot.client._people import Audit, Groups, Keys, Organizations, Users
from aliquot.client._policies import Policies
from aliquot.client._providers import Providers
from aliquot.client._recipes import Recipes
from aliquot.client._reservations import Reservations
from aliquot.client._rosters import Rosters
from aliquot.client._secrets import Secrets
from aliquot.client._sessions import Sessions
from aliquot.client._storage import StoragePools, Volumes
from aliquot.client._values import body
from aliquot.client._workspaces import Workspaces
from aliquot.client.credentials import Credentials, find_credentials
from aliquot.model.api.fleet import Check
from aliquot.model.api.people import LinkSignIn, NewKey, PasswordChange, SignIn, SignInLink, User
from aliquot.model.errors import UnavailableError


class Client:
    """A connection to one Aliquot server, as one user. Threads may share it.

    What is not given comes from ALIQUOT_URL, ALIQUOT_API_KEY and ALIQUOT_CA_FILE, else from what
    `aliquot login` saved, else from the `aliquot up` that runs on this machine. A call is tried
    again for `retry_seconds` while the server cannot be reached, and still takes effect only once.
    """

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
        self._http = http = Http(self.credentials, transport, timeout, retry_seconds)
        self.sessions = Sessions(http)
        self.arrays = Arrays(http)
        self.schedules = Schedules(http)
        self.recipes = Recipes(http)
        self.volumes = Volumes(http)
        self.workspaces = Workspaces(http)
        self.credits = Credits(http)
        self.allowances = Allowances(http)
        self.credit_requests = CreditRequests(http)
        self.expiries = Expiries(http)
        self.organizations = Organizations(http)
        self.groups = Groups(http)
        self.users = Users(http)
        self.rosters = Rosters(http)
        self.reservations = Reservations(http)
        self.endpoints = Endpoints(http)
        self.secrets = Secrets(http)
        self.keys = Keys(http)
        self.accounts = Accounts(http)
        self.two_factor = SecondFactor(http)
        self.devices = Devices(http)
        self.providers = Providers(http)
        self.sign_ups = SignUps(http)
        self.service_accounts = ServiceAccounts(http)
        self.roles = Roles(http)
        self.branding = Brand(http)
        self.ssh_keys = SshKeys(http)
        self.apps = Apps(http)
        self.audit = Audit(http)
        self.policies = Policies(http)
        self.offerings = Offerings(http)
        self.presets = Presets(http)
        self.images = Images(http)
        self.registries = Registries(http)
        self.clusters = Clusters(http)
        self.nodes = Nodes(http)
        self.node_pools = NodePools(http)
        self.storage_pools = StoragePools(http)
        self.metrics = Metrics(http)
        self.dashboards = Dashboards(http)
        self.advice = Advice(http)
        self.notifications = Notifications(http)
        self.mail = Mail(http)
        self.webhooks = Webhooks(http)
        self.outbox = Outbox(http)
        self.alerts = Alerts(http)
        self.alert_rules = AlertRules(http)
        self.silences = Silences(http)
        self.plans = Plans(http)
        self.packs = Packs(http)
        self.billing = Billing(http)
        self.invoices = Invoices(http)
        self.reports = Reports(http)
        self.events = Events(http)
        self.history = History(http)

    @property
    def url(self) -> str:
        return self.credentials.url

    def me(self) -> User:
        return self._http.get(User, "/me")

    def sign_in(self, email: str, password: str, *, code: str | None = None) -> NewKey:
        """A new key, to make another `Client` with. This call needs none."""
        request = body(SignIn, email=email, password=password, code=code)
        return self._http.call("POST", NewKey, "/sign-in", request)

    def sign_in_with_link(
        self, link: str, *, password: str | None = None, code: str | None = None
    ) -> NewKey:
        """Spends a one-time link, or its token, on a new key. `password` becomes the user's."""
        request = body(LinkSignIn, token=link.rpartition("#")[2], password=password, code=code)
        return self._http.call("POST", NewKey, "/sign-in/link", request)

    def console_link(self) -> str:
        """Signs a browser in to the console as you. It works once, within ten minutes."""
        return self._http.call("POST", SignInLink, "/me/sign-in-link").link

    def sign_out(self) -> None:
        """Revokes this client's key."""
        self._http.send("POST", "/sign-out")

    def change_password(self, password: str, *, current_password: str | None = None) -> None:
        request = body(PasswordChange, password=password, current_password=current_password)
        self._http.send("PUT", "/me/password", request)

    def check(self) -> Check:
        """Audits ledger, holds, capacity and what really runs against each other."""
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
