"""The ProxyCommand behind `ssh NAME.aliquot`: finds the session's gateway, and carries the bytes.

    python -m aliquot.cli.ssh_proxy FOLDER HOST

It runs for each connection, so it keeps to the standard library, which loads quickly.
"""

import contextlib
import json
import os
import socket
import ssl
import sys
import threading
import urllib.error
import urllib.request
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urlsplit

from aliquot.model.errors import AliquotError, UnavailableError
from aliquot.model.ssh_preamble import preamble

SUFFIX = ".aliquot"
SERVER_FILE = "server.json"
KNOWN_HOSTS_FILE = "known_hosts"
HOST_KEY_ALIAS = "aliquot"

_TIMEOUT_SECONDS = 20
_CHUNK_BYTES = 256 * 1024


def trust_host_key(folder: Path, host_key: str) -> None:
    """The server vouches for it, so a cluster that joined later needs no question."""
    line = " ".join([HOST_KEY_ALIAS, *host_key.split()[:2]])
    file = folder / KNOWN_HOSTS_FILE
    if not file.exists() or line not in file.read_text().splitlines():
        with file.open("a") as known:
            known.write(line + "\n")


def _ask(server: dict[str, str], session: str) -> Any:
    url = _url_of(server)
    handlers: list[urllib.request.BaseHandler] = []
    if url.startswith("https:"):
        context = ssl.create_default_context(cadata=server.get("ca"))
        handlers.append(urllib.request.HTTPSHandler(context=context))
    if urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1"):
        handlers.append(urllib.request.ProxyHandler({}))
    request = urllib.request.Request(f"{url}/api/v1/ssh/route?{urlencode({'session': session})}")
    request.add_unredirected_header("Authorization", f"Bearer {server['locator']}")
    try:
        try:
            with urllib.request.build_opener(*handlers).open(request, None, _TIMEOUT_SECONDS) as it:
                return json.load(it)
        except urllib.error.HTTPError as refusal:
            raise AliquotError(json.load(refusal)["detail"]) from None
    except (OSError, HTTPException, ValueError, KeyError) as error:
        cause = getattr(error, "reason", error)
        raise UnavailableError(f"Cannot reach the Aliquot server at {url}: {cause}.") from None


def _url_of(server: dict[str, str]) -> str:
    """An `aliquot up` on this machine can come back on another port, which it then writes down."""
    if server.get("data_dir"):
        with contextlib.suppress(OSError, ValueError, KeyError):
            return str(json.loads(Path(server["data_dir"], "up.lock").read_bytes())["local_url"])
    return server["url"]


def _connect(folder: Path, host: str) -> socket.socket:
    try:
        server = json.loads((folder / SERVER_FILE).read_bytes())
    except (OSError, ValueError):
        raise AliquotError("These SSH settings are incomplete: run `aliquot ssh-config`.") from None
    route = _ask(server, host[: -len(SUFFIX)] if host.lower().endswith(SUFFIX) else host)
    gateway = route["gateway"]
    trust_host_key(folder, gateway["host_key"])
    try:
        peer = socket.create_connection((gateway["host"], gateway["port"]), _TIMEOUT_SECONDS)
    except OSError as error:
        raise UnavailableError(
            f"Cannot reach the gateway at {gateway['host']} on port {gateway['port']}: "
            f"{error.strerror or error}."
        ) from None
    peer.settimeout(None)
    peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    peer.sendall(preamble(route["session_id"]))
    return peer


def _carry(peer: socket.socket) -> None:
    def send() -> None:
        with contextlib.suppress(OSError):
            while data := os.read(0, _CHUNK_BYTES):
                peer.sendall(data)
            peer.shutdown(socket.SHUT_WR)

    threading.Thread(target=send, daemon=True).start()
    with contextlib.suppress(OSError):
        while data := peer.recv(_CHUNK_BYTES):
            while data:
                data = data[os.write(1, data) :]


def main(folder: str, host: str) -> int:
    try:
        _carry(_connect(Path(folder), host))
    except (AliquotError, OSError) as error:
        print("".join(filter(str.isprintable, str(error))), file=sys.stderr)
        return 1
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError):
        print(
            "These SSH settings, or the server's answer, cannot be read: run `aliquot ssh-config`.",
            file=sys.stderr,
        )
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
