"""`aliquot up`: from flags to a running installation."""

import asyncio
import contextlib
import logging
import shlex
import shutil
import ssl
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import uvloop

from aliquot.client import Client, discovery
from aliquot.local import banner, demo, hosts, ports, programs
from aliquot.local.certificates import RENEWAL_CHECK_SECONDS, Authority
from aliquot.local.children import Child
from aliquot.local.directory import DataDirectory, Remembered
from aliquot.local.ending import ending_signal, is_set_within
from aliquot.local.network import Network, NetworkFlags, open_network
from aliquot.local.pausing import Pauser
from aliquot.local.serving import Listener, serving
from aliquot.model.errors import AliquotError, ConflictError, InvalidError
from aliquot.server.app import Server

log = logging.getLogger(__name__)

_READY_POLL_SECONDS = 0.05

ShowReady = Callable[[banner.Ready, list[str]], None]


@dataclass(frozen=True)
class UpFlags:
    """As typed. None means not given."""

    data_dir: Path
    network: NetworkFlags
    simulate_gpus: str | None
    cards: str | None
    runtime: str | None
    database: str | None
    trust_users: bool
    demo: bool = False


def run_up(flags: UpFlags, show_ready: ShowReady, note: Callable[[str], None]) -> None:
    """Returns once a signal, or `aliquot down`, has ended it."""
    directory = DataDirectory(flags.data_dir)
    directory.refuse_if_running()
    before = directory.recall() or Remembered()
    chosen = _choose(flags, before)
    if chosen.demo:
        _check_demo(flags, directory, before)
    runtime = programs.runtime_settings(directory, chosen, trust_users=flags.trust_users)
    programs.check_runtime(runtime)

    with contextlib.ExitStack() as held:
        network = open_network(flags.network, before, held)
        is_first = not directory.path.exists()
        held.enter_context(directory.locked())
        try:
            server = programs.open_server(directory, chosen.database, network.url)
        except AliquotError:
            if is_first and not directory.admin_key_file.exists():
                shutil.rmtree(directory.path)
            raise
        held.callback(server.close)

        chosen.port, chosen.gateway_port = network.port, network.gateway_port
        chosen.ssh_port = network.ssh_port
        if network.session_ports and flags.network.session_ports is None:
            chosen.first_session_port = network.session_ports[0]
        directory.remember(chosen)
        for change in _changes(flags, before, chosen):
            note(change)
        installation = _Installation(directory, network, server, runtime, chosen.demo)
        note(uvloop.run(installation.run(show_ready)))


class _Installation:
    def __init__(
        self,
        directory: DataDirectory,
        network: Network,
        server: Server,
        runtime: Mapping[str, object],
        is_demo: bool,
    ) -> None:
        self._is_demo = is_demo
        self._directory = directory
        self._network = network
        self._server = server
        self._runtime = runtime
        self._certificate = network.given_certificate
        self._authority: Authority | None = None
        if network.uses_tls and self._certificate is None:
            self._authority = authority = Authority(directory.tls, datetime.now(UTC))
            authority.renew(network.certified_hosts(), datetime.now(UTC))
            self._certificate = authority.certificate
            server.settings.tls_ca = authority.ca_file

    async def run(self, show_ready: ShowReady) -> str:
        """Returns the parting words."""
        ending = ending_signal()
        tls = self._certificate.context() if self._certificate else None
        listeners = [Listener(self._network.listener, tls)]
        if tls:
            # A certificate need not name this machine's loopback address, so programs on the
            # machine get a way in of their own.
            listeners.append(Listener(ports.listen(hosts.LOOPBACK, 0)))
        local_url = hosts.make_url("http", *listeners[-1].socket.getsockname()[:2])
        ca_file = self._authority.ca_file if self._authority else None
        operator = programs.operator(self._server, local_url, self._runtime)
        gateway = programs.gateway(self._network, self._certificate, local_url, self._runtime)

        with (
            discovery.announce(local_url, self._directory.path, ca_file),
            self._directory.client(local_url) as client,
        ):
            async with serving(self._server, listeners), operator, gateway:
                self._directory.announce(local_url)
                if await _becomes_ready(client, [operator, gateway], ending):
                    await self._for_demo("filled", lambda: demo.fill(client, ending.is_set))
                    show_ready(
                        *await asyncio.to_thread(
                            banner.describe, client, self._directory, self._network, self._authority
                        )
                    )
                while not await is_set_within(ending, RENEWAL_CHECK_SECONDS):
                    await self._renew_certificate(tls, gateway)
                await self._for_demo("paused", Pauser(client, lambda _: None).finish)
                return await asyncio.to_thread(banner.parting, client, self._directory)

    async def _for_demo(self, done: str, action: Callable[[], object]) -> None:
        if self._is_demo:
            try:
                await asyncio.to_thread(action)
            except AliquotError as error:  # its user may have changed anything
                log.warning("The demo was not wholly %s: %s", done, error.message)

    async def _renew_certificate(self, tls: ssl.SSLContext | None, gateway: Child) -> None:
        if tls and self._authority:
            # Interfaces come and go, which is no reason to cut everyone's connections.
            now = datetime.now(UTC)
            if self._authority.nears_expiry(now):
                self._authority.renew(self._network.certified_hosts(), now)
                self._authority.certificate.load_into(tls)
                await gateway.end_process()


async def _becomes_ready(client: Client, children: Sequence[Child], ending: asyncio.Event) -> bool:
    while not await asyncio.to_thread(client.is_ready):
        for child in children:
            child.check_starts()
        if await is_set_within(ending, _READY_POLL_SECONDS):
            return False
    return True


def _choose(flags: UpFlags, before: Remembered) -> Remembered:
    def unless_reset(given: str | None, remembered: str | None, reset: str) -> str | None:
        if given is None:
            return remembered
        return None if given.strip().lower() in ("", reset) else given

    return before.model_copy(
        update={
            "database": flags.database or before.database,
            "runtime": flags.runtime or before.runtime,
            "simulate_gpus": unless_reset(flags.simulate_gpus, before.simulate_gpus, "none"),
            "cards": unless_reset(flags.cards, before.cards, "all"),
            "sharing_flags": _sharing_flags(flags),
            "demo": flags.demo or before.demo,
        }
    )


def _check_demo(flags: UpFlags, directory: DataDirectory, before: Remembered) -> None:
    if directory.holds_installation() and not before.demo:
        raise ConflictError(
            f"{directory.path} holds a real installation: give the demo another --data-dir.",
            "not_a_demo",
        )
    for name in ("simulate_gpus", "cards", "runtime", "database"):
        if getattr(flags, name):
            flag = f"--{name.replace('_', '-')}"
            raise InvalidError(f"A demo has its own cards and database, so it takes no {flag}.")
    if (flags.network.listen or flags.network.public_url) and not flags.trust_users:
        raise InvalidError(
            "A demo runs everyone's sessions as you: to open it to others, give --trust-users too."
        )


def _sharing_flags(flags: UpFlags) -> str:
    words = ["--trust-users"] if flags.trust_users else []
    for name in ("listen", "public_url", "tls_cert", "tls_key", "session_domain", "session_ports"):
        if (value := getattr(flags.network, name)) is not None:
            words += [f"--{name.replace('_', '-')}", str(value)]
    return shlex.join(words)


def _changes(flags: UpFlags, before: Remembered, now: Remembered) -> list[str]:
    """What differs from the last start although the user did not ask for it."""
    changes = []
    if before.sharing_flags and not now.sharing_flags:
        changes.append(
            f"The last start had {before.sharing_flags}. Options that let others in are not "
            "remembered: give them again to keep them."
        )
    if flags.network.gateway_port is None and before.gateway_port not in (None, now.gateway_port):
        changes.append(
            f"Port {before.gateway_port} is taken, so the gateway moves to {now.gateway_port}: "
            "get new links with `aliquot open`."
        )
    if flags.network.ssh_port is None and before.ssh_port not in (None, now.ssh_port):
        changes.append(f"Port {before.ssh_port} is taken, so SSH moves to {now.ssh_port}.")
    if before.first_session_port not in (None, now.first_session_port):
        changes.append("Some of the usual session ports are taken, so sessions move to others.")
    return changes
