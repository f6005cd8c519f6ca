"""What the routes about accounts need to exist. Each takes the route table's `Cast`."""

import socket
from functools import cache
from itertools import count

from aliquot.model.sync import FoundVolume, RunReport


@cache
def _deaf_socket() -> socket.socket:
    """Ours, and not listening, so that a provider there refuses every connection."""
    held = socket.socket()
    held.bind(("127.0.0.1", 0))
    return held


def deaf_issuer(_cast=None) -> str:
    return f"http://127.0.0.1:{_deaf_socket().getsockname()[1]}"


@cache
def provider(cast) -> str:
    providers = cast.world.admin.providers
    return providers.create("sso", issuer=deaf_issuer(), client_id="c", organization="acme").name


@cache
def device_code(cast) -> str:
    return cast.world.admin.devices.start().code


@cache
def service_account(cast) -> str:
    return cast.world.admin.service_accounts.create("ci", group="acme/vision").id


@cache
def service_key(cast) -> str:
    return cast.world.admin.service_accounts.create_key(service_account(cast)).id


@cache
def role(cast) -> str:
    return cast.world.admin.roles.create("acme-guest", organization="acme").id


def sign_up(cast) -> str:
    sign_ups, email = cast.world.admin.sign_ups, f"new{next(_numbers)}@example.test"
    sign_ups.configure("group", group="acme/vision")
    sign_ups.create(email)
    return next(one.id for one in sign_ups.list() if one.email == email)


_numbers = count()


def endpoint(cast):
    return cast.owner.endpoints.create("acme-model", ["engine"], preset="cpu").id


def endpoint_key(_cast):
    return "first"


def stray_run(cast) -> str:
    run = RunReport(id="run-000000000000", state="running")
    _report(cast.world.cluster, runs=[run])
    return run.id


def stray_volume(cast) -> str:
    volume = FoundVolume(id="vol-000000000000")
    _report(cast.world.cluster, stray_volumes=[volume])
    return volume.id


def _report(cluster, **parts) -> None:
    cluster.send(cluster.next_report().model_copy(update=parts))
