"""What the server and a gateway tell each other about model endpoints."""

from aliquot.model.message import Message
from aliquot.model.sync import PREFIX, Count, Label

SERVING_PATH = f"{PREFIX}/serving"  # POST ServingReport -> 204

ENDPOINTS_PATH = "/_aliquot/endpoints"
"""On a gateway. An endpoint's API is at `ENDPOINTS_PATH/ID/v1`."""

REPORT_EVERY_SECONDS = 5
KEY_PREFIX = "eky"


class RouteKey(Message):
    id: str
    digest: str
    """SHA-256 of the key, in hex."""
    user_id: str
    salt: str
    """The same for the keys of one tenant."""
    requests_per_minute: int | None = None
    tokens_per_minute: int | None = None
    expires_at: int | None = None


class RouteReplica(Message):
    """One that is running, ready or not."""

    run_id: str
    role: str
    """`prefill`, or `decode` for any that answers callers."""
    model: str
    ready_path: str
    cache_salt: bool = True
    handoff: str | None = None
    """Set if prefill and decode are apart."""
    address: str | None = None
    """`HOST:PORT`, where its peers reach it."""
    draining: bool = False
    """It gets no new request."""


class RouteEndpoint(Message):
    id: str
    name: str
    model: str
    created_at: int
    routing: str
    wait_seconds: int
    """How long a request waits for a replica."""
    closed: str | None = None
    """Why no replica is coming, so that waiting is of no use."""
    keys: list[RouteKey] = []
    replicas: list[RouteReplica] = []


class TokenUse(Message):
    requests: Count = 0
    prompt_tokens: Count = 0
    cached_tokens: Count = 0
    completion_tokens: Count = 0


class Traffic(Message):
    """One endpoint's, since the report before."""

    by_key: dict[Label, TokenUse] = {}
    most_in_flight: Count = 0
    """Those that wait for a replica too."""
    failures: Count = 0
    first_tokens: Count = 0
    first_token_ms: Count = 0
    """Summed over `first_tokens`."""


class ReplicaHealth(Message):
    ready: dict[Label, bool] = {}
    """By run, once it has been checked."""
    drained: list[Label] = []
    """Runs that are draining and have no request left."""
    in_flight: dict[Label, Count] = {}


class ServingReport(Message):
    """Sent again unchanged until it is acknowledged, so that no token is counted twice."""

    stream: Label
    """Random, and new each time the gateway starts."""
    sequence: Count
    health: ReplicaHealth | None
    """None as the gateway stops."""
    traffic: dict[Label, Traffic] = {}
