"""The protocol between a gateway and the server. Calls carry the gateway's key as a bearer."""

from typing import Annotated

from pydantic import Field

from aliquot.model.errors import AliquotError, NotFoundError, UnavailableError
from aliquot.model.message import Message, Storable
from aliquot.model.serving import RouteEndpoint
from aliquot.model.sync import PREFIX, Feed

HELLO_PATH = f"{PREFIX}/gateway"  # PUT GatewayAddress -> 204
ROUTES_PATH = f"{PREFIX}/routes"  # GET ?epoch=&position=&wait=SECONDS -> Routes
USE_PATH = f"{PREFIX}/use"  # POST Use -> 204

GATEWAY_PREFIX = "/_aliquot"
"""The gateway's own paths, on every origin that it serves."""

OPEN_PATH = f"{GATEWAY_PREFIX}/open"
"""With `?ticket=`, on a session's origin: signs the browser in."""


class GatewayAddress(Message):
    """How users reach a gateway. Each session's origin comes from a domain or from the ports."""

    url: Storable
    session_domain: Storable | None = None
    """Sessions are at `ID.DOMAIN`, with the scheme and port of `url`."""
    session_ports: tuple[int, int] | None = None
    """First and last. Sessions are at the host of `url`, on a port each."""
    ssh_port: int | None = None
    ssh_host: Storable | None = None
    """If it is not the host of `url`."""
    ca: Annotated[str, Field(max_length=2**16)] | None = None
    """The CA of its certificate, as PEM, if users' systems do not know it."""


class RouteRun(Message):
    id: str
    members: int
    app_secret: str | None = None
    """Set if it runs JupyterLab."""


class RouteApp(Message):
    id: str
    name: str
    kind: str
    port: int | None = None
    folder: str | None = None
    origin: str | None = None
    public: bool = False
    shared_with: frozenset[str] = frozenset()
    """Users who may open it besides its owner."""


class Route(Message):
    session_id: str
    name: str
    owner_id: str
    state: str
    message: str | None = None
    warnings: list[str] = []
    """Of a pause or stop that is near, for those who are working in it."""
    run: RouteRun | None = None
    """Present from when it runs until it is gone."""
    ended_run_id: str | None = None
    """Its latest run, once that is gone."""
    apps: list[RouteApp] = []


class Routes(Feed):
    """A route is sent from a session's first run on, and once more as it terminates."""

    cluster_id: str
    ticket_key: str
    """The public key that signs tickets."""
    routes: list[Route] = []
    revoked: list[str] | None = None
    """All users and API keys whose tickets and connections are void; None if unchanged."""
    ssh_keys: dict[str, dict[str, str]] = {}
    """For each user whose SSH keys may have changed, the ids of all of them by fingerprint."""
    ssh_host_seed: str | None = None
    """The cluster's private Ed25519 host key, in hex. Only in a full feed."""
    console_url: str | None = None
    endpoints: list[RouteEndpoint] = []
    removed_endpoints: list[str] = []


class SshLogin(Message):
    session_id: Storable
    key_id: Storable
    address: Storable


class Use(Message):
    typed_in: list[Storable]
    """Runs in which someone has typed or sent files since the last call."""
    ssh_logins: list[SshLogin] = []


def not_running(route: Route | None) -> AliquotError:
    """Why a session cannot be entered, and what to do."""
    if route is None:
        return NotFoundError("This session has ended, or does not run here.", "session_ended")
    why = f" {route.message}" if route.message else ""
    if route.state in ("terminating", "terminated"):
        return NotFoundError(f"{route.name} has ended.{why}", "session_ended")
    if route.state in ("pausing", "paused"):
        return UnavailableError(
            f"{route.name} is paused: resume it with `aliquot resume {route.name}`.{why}",
            "session_paused",
        )
    return UnavailableError(
        f"{route.name} is {route.state}, and cannot be reached yet.{why}", "session_starting"
    )
