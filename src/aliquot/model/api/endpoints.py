"""Model endpoints, their replicas and their keys."""

from datetime import date, datetime
from typing import Annotated, Literal

from pydantic import Field

from aliquot.model.api.common import Argument, Mebibytes, Name, Ref, Seconds, Text
from aliquot.model.api.recipes import RecipeParameter
from aliquot.model.api.sessions import Session, SessionCreate
from aliquot.model.message import Input, Message

MAX_REPLICAS = 256
MAX_KEYS = 1000

Routing = Literal["prefix", "least_loaded", "round_robin", "random"]
Replicas = Annotated[int, Field(ge=0, le=MAX_REPLICAS)]
PerMinute = Annotated[int, Field(ge=1, le=10**10)]


class Engine(Input):
    """What Aliquot must know of a model server. A recipe has it under `endpoint`."""

    ready_path: Annotated[str, Field(max_length=200, pattern=r"^/[!-~]*$")] = "/v1/models"
    """A replica gets requests while this answers 200."""
    cache_salt: bool = True
    """Whether requests carry one. Turn it off for a server that refuses unknown fields."""
    handoff: Literal["nixl", "mooncake"] | None = None
    """How prefill hands over to decode, if it can."""
    store: Annotated[list[Argument], Field(min_length=1, max_length=100)] | None = None
    """The command of a cache store that replicas share. It runs with no card."""
    store_memory_mib: Mebibytes = 2048


class EndpointUpdate(Input):
    """A change of model, recipe, parameters, replica or engine replaces the replicas in turn."""

    model: Ref | None = None
    """What the engine loads, and what callers ask for."""
    recipe: Ref | None = None
    """By default `llama-cpp` for GGUF and else `vllm`, unless `replica` has a command."""
    recipe_text: Annotated[str, Field(max_length=300_000)] | None = None
    """A recipe of one's own, as YAML."""
    parameters: Annotated[dict[Ref, Argument], Field(max_length=100)] | None = None
    replica: SessionCreate | None = None
    """What each replica asks for. It overrides the recipe."""
    engine: Engine | None = None
    min_replicas: Replicas | None = None
    max_replicas: Annotated[int, Field(ge=1, le=MAX_REPLICAS)] | None = None
    prefill_replicas: Replicas | None = None
    """With any, the other replicas only decode."""
    target_in_flight: Annotated[int, Field(ge=1, le=10_000)] | None = None
    """One more replica is started for each so many requests at once."""
    scale_down_after_seconds: Seconds | None = None
    request_wait_seconds: Annotated[int, Field(ge=1, le=3600)] | None = None
    """How long a request waits for a replica."""
    ready_timeout_seconds: Seconds | None = None
    """How long a replica may run before it is first ready."""
    routing: Routing | None = None


class EndpointCreate(EndpointUpdate):
    model: Ref
    name: Name | None = None
    """By default, the model's."""


class Scaling(Message):
    min_replicas: int = 1
    max_replicas: int = 1
    prefill_replicas: int = 0
    target_in_flight: int = 16
    scale_down_after_seconds: int = 300
    request_wait_seconds: int = 600
    ready_timeout_seconds: int = 1800
    routing: str = "prefix"


class Replica(Message):
    role: str
    """`both`, `prefill`, `decode` or `store`."""
    state: str
    """`queued`, `starting`, `loading`, `ready`, `unready`, `draining` or `stopping`."""
    revision: int
    in_flight: int
    session: Session


class Endpoint(Scaling):
    id: str
    name: str
    model: str
    url: str
    """The base URL for OpenAI's clients."""
    state: str
    """`starting`, `scaling`, `updating`, `ready`, `asleep`, `paused`, `failed` or `deleted`."""
    message: str | None
    """What it waits for, or what has gone wrong."""
    owner: str
    group: str
    cluster: str
    recipe: str | None
    recipe_parameters: list[RecipeParameter]
    parameters: dict[str, str]
    """Those that its owner has set. Only they see them."""
    revision: int
    wanted_replicas: int
    ready_replicas: int
    """Like `wanted_replicas`, without prefill and store."""
    in_flight: int
    price_per_hour: str
    """Of the replicas that hold cards now."""
    replicas: list[Replica]
    failed_session_id: str | None
    """The id of the replica that failed last, for its log."""
    created_at: datetime


class NewEndpoint(Endpoint):
    key: str
    """Its first key, which is shown only now."""


class EndpointKeyUpdate(Input):
    requests_per_minute: PerMinute | None = None
    tokens_per_minute: PerMinute | None = None


class EndpointKeyCreate(EndpointKeyUpdate):
    name: Name
    user: Ref | None = None
    """A colleague whom it is for. It stops working if they are disabled."""
    tenant: Text | None = None
    """Keys of different tenants share no cached prompts. By default, its user's group."""
    expires_in_seconds: Seconds | None = None


class Tokens(Message):
    requests: int
    prompt_tokens: int
    cached_tokens: int
    """Of `prompt_tokens`, as the engine counts them."""
    completion_tokens: int


class EndpointKey(Tokens):
    id: str
    name: str
    user: str
    tenant: str
    requests_per_minute: int | None
    tokens_per_minute: int | None
    created_at: datetime
    expires_at: datetime | None


class NewEndpointKey(EndpointKey):
    key: str
    """Shown only now."""


class EndpointUsage(Tokens):
    day: date
    """In UTC."""
    key_id: str
    key_name: str
    """Its name. It may have been revoked since."""
