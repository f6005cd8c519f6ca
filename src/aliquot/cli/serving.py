"""`serve`, and changing an endpoint: the commands that wait for its replicas."""

from typing import Annotated, Any

import typer

from aliquot.cli import output, text
from aliquot.cli.common import NoWait, completing, connect
from aliquot.cli.options import (
    ends_with_session_and_command,
    session_options,
    size_options,
    with_options,
)
from aliquot.cli.progress import patiently, showing_progress
from aliquot.cli.recipes import recipe_options
from aliquot.client import AliquotError, Client, Endpoint, NewEndpoint
from aliquot.client._endpoints import EndpointOptions

EndpointArgument = Annotated[
    str,
    typer.Argument(
        metavar="ENDPOINT",
        help="An endpoint's name or id.",
        autocompletion=completing(lambda client: client.endpoints.list()),
    ),
]
Command = Annotated[
    list[str] | None,
    typer.Argument(metavar="-- CMD", help="Any OpenAI-compatible server that listens on $PORT."),
]


def _option(metavar: str, about: str) -> Any:
    return typer.Option(metavar=metavar, help=about)


def endpoint_options(
    replicas: Annotated[int | None, _option("N", "Exactly so many; by default, 1.")] = None,
    min_replicas: Annotated[int | None, _option("N", "With 0, it sleeps when unused.")] = None,
    max_replicas: Annotated[int | None, _option("N", "The most that it scales to.")] = None,
    prefill_replicas: Annotated[
        int | None, _option("N", "These only read prompts, and the others only decode.")
    ] = None,
    target_in_flight: Annotated[
        int | None, _option("N", "Requests at once for each replica; by default, 16.")
    ] = None,
    scale_down_after: Annotated[
        str | None, _option("DURATION", "Of lower demand; by default, 5m.")
    ] = None,
    request_wait: Annotated[
        str | None, _option("DURATION", "How long a request waits for a replica; by default, 10m.")
    ] = None,
    ready_timeout: Annotated[
        str | None, _option("DURATION", "How long a replica may load; by default, 30m.")
    ] = None,
    routing: Annotated[
        str | None, _option("HOW", "prefix (the default), least_loaded, round_robin or random.")
    ] = None,
    ready_path: Annotated[
        str | None, _option("PATH", "Answers 200 once ready; by default, /v1/models.")
    ] = None,
    handoff: Annotated[
        str | None, _option("HOW", "nixl or mooncake, for prefill replicas of your own CMD.")
    ] = None,
    cache_salt: Annotated[
        bool | None, typer.Option(help="Send each tenant's cache_salt.", show_default=False)
    ] = None,
) -> EndpointOptions:
    return EndpointOptions(
        replicas=replicas,
        min_replicas=min_replicas,
        max_replicas=max_replicas,
        prefill_replicas=prefill_replicas,
        target_in_flight=target_in_flight,
        scale_down_after=scale_down_after,
        request_wait=request_wait,
        ready_timeout=ready_timeout,
        routing=routing,
        ready_path=ready_path,
        handoff=handoff,
        cache_salt=cache_salt,
    )


@ends_with_session_and_command
@with_options(endpoint_options, recipe_options, size_options, session_options)
def serve(
    options: EndpointOptions,
    model: Annotated[
        str, typer.Argument(metavar="MODEL", help="A name on a model hub, or a path in a volume.")
    ],
    command: Command = None,
    no_wait: NoWait = False,
) -> None:
    """Put a model behind an OpenAI-compatible URL, and wait until its replicas are ready."""
    with connect() as client:
        made = client.endpoints.create(model, command or None, **options)
        now = made if no_wait else settled(client, made)
    print_endpoint(NewEndpoint(**dict(now) | {"key": made.key}))
    output.note("The key is shown only now: `aliquot endpoint key create` makes more.")


@ends_with_session_and_command
@with_options(endpoint_options, recipe_options, size_options, session_options)
def update(
    options: EndpointOptions,
    endpoint: EndpointArgument,
    command: Command = None,
    model: Annotated[str | None, typer.Option("--model", metavar="MODEL")] = None,
    no_wait: NoWait = False,
) -> None:
    """Scale an endpoint, or change what its replicas run. They are replaced in turn."""
    with connect() as client:
        changed = client.endpoints.update(endpoint, command or None, model=model, **options)
        print_endpoint(changed if no_wait else settled(client, changed))


def restart(endpoint: EndpointArgument, no_wait: NoWait = False) -> None:
    """Replace its replicas in turn, as for new weights."""
    with connect() as client:
        changed = client.endpoints.restart(endpoint)
        print_endpoint(changed if no_wait else settled(client, changed))


def resume(endpoint: EndpointArgument, no_wait: NoWait = False) -> None:
    """Start a paused or failed endpoint again."""
    with connect() as client:
        changed = client.endpoints.resume(endpoint)
        print_endpoint(changed if no_wait else settled(client, changed))


def settled(client: Client, asked: Endpoint) -> Endpoint:
    name = asked.name
    # Its first key is printed only with the result.
    keyless = f" `aliquot endpoint key create {name} NAME` makes a key."
    keyless = keyless if isinstance(asked, NewEndpoint) else ""
    advice = (
        f"{name} carries on: see it with `aliquot endpoint show {name}`, "
        f"and end it with `aliquot endpoint delete {name}`.{keyless}"
    )
    with patiently(client, advice) as patient, showing_progress() as show:
        for now in patient.endpoints.watch(asked):
            show([now.message] if now.message and now.state != "failed" else [])
    if now.state == "failed" or now.revision < asked.revision:
        log = f"`aliquot logs {now.failed_session_id}` has its output, and " * bool(
            now.failed_session_id
        )
        raise AliquotError(
            f"{text.sentence(now.message or '')} {log}"
            f"`aliquot endpoint update {name}` changes what it runs.{keyless}",
            "endpoint_failed",
        )
    return now


def print_endpoint(endpoint: Endpoint) -> None:
    output.details(
        endpoint,
        {
            "Endpoint": f"{endpoint.name} ({endpoint.id})",
            "State": f"{endpoint.state}. {endpoint.message or ''}".strip().removesuffix("."),
            "Model": endpoint.model,
            "URL": endpoint.url,
            "Key": getattr(endpoint, "key", None),
            "Replicas": replicas_of(endpoint),
            "Price": text.price(endpoint.price_per_hour),
        },
    )


def replicas_of(endpoint: Endpoint) -> str:
    least, most = endpoint.min_replicas, endpoint.max_replicas
    scales = "" if least == most else f", scaling from {least} to {most}"
    prefill = f", and {endpoint.prefill_replicas} for prefill" if endpoint.prefill_replicas else ""
    return f"{endpoint.ready_replicas} of {endpoint.wanted_replicas} ready{scales}{prefill}"
