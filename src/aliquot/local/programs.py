"""The three programs of an installation, set up to find each other."""

import asyncio
from collections.abc import Mapping
from typing import TYPE_CHECKING

from pydantic import ValidationError

from aliquot.local import demo
from aliquot.local.certificates import Certificate
from aliquot.local.children import Child
from aliquot.local.directory import DataDirectory, Remembered
from aliquot.local.network import Network
from aliquot.model.errors import ConflictError, InvalidError
from aliquot.model.files import write_private
from aliquot.model.formats import require_known_state
from aliquot.runtimes.cards.machine import open_cards
from aliquot.runtimes.settings import RuntimeSettings

if TYPE_CHECKING:
    from aliquot.server.app import Server

CLUSTER = "local"


def runtime_settings(
    directory: DataDirectory, chosen: Remembered, *, trust_users: bool
) -> dict[str, object]:
    """What the operator and the gateway share."""
    return {
        "state_dir": directory.cluster,
        "runtime": chosen.runtime,
        "simulate_gpus": chosen.simulate_gpus,
        "cards": chosen.cards,
        "trust_users": trust_users,
        **(demo.RUNTIME if chosen.demo else {}),
    }


def check_runtime(settings: Mapping[str, object]) -> None:
    """Refuse now what would make the operator fail later."""
    checked = read_settings(settings)
    require_known_state(checked.state_dir)
    if checked.cards:
        open_cards(checked).close()
    if checked.runtime == "docker":
        from aliquot.runtimes.docker.networks import require_usable_engine

        asyncio.run(require_usable_engine())


def read_settings(settings: Mapping[str, object]) -> RuntimeSettings:
    try:
        return RuntimeSettings(**settings)  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors()[0]
        cause = first.get("ctx", {}).get("error")
        name = str(first["loc"][0])
        spelt = f"--{name}" if name in settings else f"ALIQUOT_{name.upper()}"
        refusal = InvalidError(f"{spelt} cannot be {first['input']!r}: {first['msg'].lower()}.")
        raise cause if isinstance(cause, InvalidError) else refusal from None


def open_server(directory: DataDirectory, database: str | None, public_url: str) -> "Server":
    """Opens the installation's database, and at the first start fills it."""
    # Imported here, since a machine that has only joined runs no server.
    from aliquot.model.tokens import new_token
    from aliquot.server.app import Server
    from aliquot.server.settings import ServerSettings

    server = Server(
        ServerSettings(data_dir=directory.path, database_url=database, public_url=public_url)
    )
    if not server.is_new():
        return server
    if directory.holds_installation():
        server.close()
        raise ConflictError(
            f"{directory.path} holds an installation, but this database is empty: name its own "
            "with --database, or start afresh with another --data-dir.",
            "wrong_database",
        )
    # Saved first: a key that the database knows but nobody has would lock everyone out.
    key = new_token("aq")
    write_private(directory.admin_key_file, key + "\n")
    server.bootstrap(key)
    return server


def operator(server: "Server", local_url: str, runtime: Mapping[str, object]) -> Child:
    token = server.join_token(CLUSTER)
    return Child("operator", {**runtime, "server_url": local_url, "join_token": token})


def gateway(
    network: Network, certificate: Certificate | None, local_url: str, runtime: Mapping[str, object]
) -> Child:
    return Child(
        "gateway",
        {
            **runtime,
            "server_url": local_url,
            "gateway_listen": network.listen,
            "gateway_port": network.gateway_port,
            "gateway_url": network.gateway_url,
            "ssh_port": network.ssh_port,
            "session_domain": network.session_domain,
            "session_ports": network.session_ports and "{}-{}".format(*network.session_ports),
            "tls_cert": certificate and certificate.chain_file,
            "tls_key": certificate and certificate.key_file,
        },
    )
