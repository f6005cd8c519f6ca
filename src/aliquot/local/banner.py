"""What `aliquot up` says when it is ready, and when it ends."""

import contextlib
import shlex
from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit

from aliquot.client import Card, Client, Cluster
from aliquot.client.discovery import default_data_dir, find_local_server
from aliquot.local import hosts
from aliquot.local.certificates import Authority
from aliquot.local.directory import DataDirectory
from aliquot.local.network import Network
from aliquot.local.programs import CLUSTER
from aliquot.model.errors import AliquotError
from aliquot.model.message import Message
from aliquot.model.quantities import format_size

_ENFORCEMENT = {
    "hami": "enforced by HAMi-core",
    "mps": "enforced by MPS",
    "none": "unenforced: a program can use more of a card than it booked",
}


class Ready(Message):
    """What `up --json` prints."""

    url: str
    gateway_url: str
    ssh_port: int
    data_dir: Path
    session_domain: str | None
    session_ports: tuple[int, int] | None
    ca_fingerprint: str | None
    sign_in_link: str | None
    """Signs the admin in to the console, once."""


def describe(
    client: Client, directory: DataDirectory, network: Network, authority: Authority | None
) -> tuple[Ready, list[str]]:
    facts: dict[str, str] = {}
    has_cards, link = True, None
    # The admin may have revoked the first key, which leaves less to say.
    with contextlib.suppress(AliquotError):
        (cluster,) = (found for found in client.clusters.list() if found.name == CLUSTER)
        cards = [card for node in client.nodes.list(cluster=CLUSTER) for card in node.cards]
        has_cards = bool(cards)
        facts |= _hardware(cluster, cards)
        link = client.users.sign_in_link(client.me().id).sign_in_link
    facts["Data"] = f"{directory.path} (the admin's API key is in admin.key)"
    if network.uses_tls:
        facts |= reach(network, authority)

    lines = [f"Aliquot is ready at {network.url}", ""]
    lines += [f"  {label:<12}{text}" for label, text in facts.items()]
    if link:
        lines += ["", "Open the console (the link works once; `aliquot console` makes another):"]
        lines += [f"  {link}"]
    lines += ["", "Next, in another shell:", *_next_steps(directory, has_cards)]
    if network.uses_tls:
        lines += ["On other machines:", f"  aliquot login {network.url}"]
    if (remembered := directory.recall()) and remembered.demo:
        lines += ["", "This is a demo, with placeholder users. Ctrl-C pauses its sessions."]
    else:
        lines += ["", f"Ctrl-C leaves sessions running; `{_down(directory)}` pauses them first."]
    ready = Ready(
        url=network.url,
        gateway_url=network.gateway_url,
        ssh_port=network.ssh_port,
        data_dir=directory.path,
        session_domain=network.session_domain,
        session_ports=network.session_ports,
        ca_fingerprint=authority.fingerprint if authority else None,
        sign_in_link=link,
    )
    return ready, lines


def parting(client: Client, directory: DataDirectory) -> str:
    which = "Sessions keep"
    with contextlib.suppress(AliquotError):
        sessions = client.sessions.list(all_users=True)
        live = sum(session.state not in ("paused", "queued") for session in sessions)
        if not live:
            return "Aliquot has stopped. No session was left running."
        which = "1 session keeps" if live == 1 else f"{live} sessions keep"
    return (
        f"Aliquot has stopped. {which} running and will be billed: `aliquot up` takes over "
        f"again, and `{_down(directory)}` pauses all."
    )


def _hardware(cluster: Cluster, cards: list[Card]) -> dict[str, str]:
    kinds = Counter((card.model, card.vram_mib, card.simulated) for card in cards)
    facts = {
        "Cards": ", ".join(
            f"{count} × {model} with {format_size(vram)}{' (simulated)' * simulated}"
            for (model, vram, simulated), count in kinds.items()
        )
        or "none found, so sessions are CPU-only; try --simulate-gpus 2xA100:80GiB"
    }
    if cards:
        facts["Slices"] = _ENFORCEMENT.get(cluster.enforcement or "none", "enforced")
    if cluster.admins_only:
        facts["Users"] = "only platform admins can start sessions, unless you give --trust-users"
    elif cluster.runtime == "process":
        facts["Users"] = "trusted: all sessions run as you, and can read each other's files"
    return facts


def reach(network: Network, authority: Authority | None) -> dict[str, str]:
    public_port = urlsplit(network.url).port or 443
    forwarded = "" if public_port == network.port else f", reached as {public_port}"
    opened = [f"{network.port} (server{forwarded})", f"{network.gateway_port} (gateway)"]
    if network.port == network.gateway_port:  # a machine with no server
        del opened[0]
    opened.append(f"{network.ssh_port} (SSH)")
    facts = {}
    if network.session_ports:
        opened.append("{}-{} (sessions)".format(*network.session_ports))
    elif not hosts.is_localhost(network.session_domain or ""):
        facts["DNS"] = f"*.{network.session_domain} must lead to this machine"
    facts["Open ports"] = "TCP " + ", ".join(opened)
    if authority:
        facts["CA"] = f"{network.url}/ca.pem"
        facts["SHA-256"] = authority.fingerprint
    return facts


def _next_steps(directory: DataDirectory, has_cards: bool) -> list[str]:
    found = find_local_server()
    steps = []
    if found is None or found.data_dir != directory.path:
        steps.append(f"  export ALIQUOT_DATA_DIR={shlex.quote(str(directory.path))}")
    start = "L     # JupyterLab on a quarter of a card" if has_cards else "cpu   # JupyterLab"
    return [
        *steps,
        f"  aliquot start --preset {start}",
        "  aliquot --help               # everything else",
    ]


def _down(directory: DataDirectory) -> str:
    if directory.path == default_data_dir().resolve():
        return "aliquot down"
    return f"aliquot down --data-dir {shlex.quote(str(directory.path))}"
