"""What a session is like inside a container, whichever runtime starts it.

An image needs `/bin/sh`, and `python3` for files and loopback ports. Its own user and entry point
are not used.
"""

import asyncio
import contextlib
import json
import re
import shlex
import socket
from collections.abc import Sequence
from pathlib import PurePosixPath

from aliquot.model.environment import is_reserved
from aliquot.model.errors import UnavailableError
from aliquot.model.sync import MemberSpec, Mount, RunSpec
from aliquot.runtimes import courier, ray, rendezvous
from aliquot.runtimes.interface import Access, Command, Member
from aliquot.runtimes.jupyter import CONFIG_FILES, jupyter_arguments, jupyter_environment

DEFAULT_IMAGE = "quay.io/jupyter/minimal-notebook:2025-03-14"
"""It has JupyterLab, conda and git."""

USER_ID = 10_000
"""User and group. No image gives this one its Python, so pip and conda fall back to the home."""

HOME = "/home/user"
"""The same for everyone and for ever, since virtual environments record their own path."""

APP_PORT = 8888
PEER_PORT = 29500

_CHUNK_BYTES = 2**18

PRELUDE = """\
PATH=$HOME/.local/bin:$PATH
[ -n "$SHELL" ] || SHELL=$(command -v bash) || SHELL=/bin/sh
export PATH SHELL
"""
"""Shell text for what a container's settings cannot say, as they do not know the image's PATH."""

_CONFIGURE_JUPYTER = "".join(
    f'  mkdir -p "$config/{PurePosixPath(name).parent}" &&\n'
    f'    echo {shlex.quote(json.dumps(config))} >"$config/{name}"\n'
    for name, config in CONFIG_FILES.items()
)

START_CHECKS = f"""\
cd "$ALIQUOT_WORKDIR" 2>/dev/null ||
  fail "The working directory $ALIQUOT_WORKDIR does not exist."
command -v "$1" >/dev/null || fail "The image has no program named $1."
case $1 in */*) [ -f "$1" ] && [ -x "$1" ] || fail "$1 is not an executable file." ;; esac
if [ "$1 $2 $3 $4" = "python3 -I -m jupyterlab" ]; then
  has='import importlib.util as u; assert u.find_spec("jupyterlab")'
  if ! python3 -I -c "$has" 2>/dev/null; then
    python3 -c "$has" 2>/dev/null ||
      fail "The image has no JupyterLab: give a command, or choose an image that has it."
    shift 2
    set -- python3 "$@"
  fi
  config=${{JUPYTER_RUNTIME_DIR:-/tmp/jupyter}}-config
{_CONFIGURE_JUPYTER}\
  export JUPYTER_CONFIG_PATH="${{JUPYTER_CONFIG_PATH:+$JUPYTER_CONFIG_PATH:}}$config"
fi
"""
"""Follows `PRELUDE` before "$@" is run. It calls `fail SENTENCE`, which must exit."""


def command_of(spec: RunSpec) -> list[str]:
    if spec.command:
        return ray.around(spec.command, spec, "0.0.0.0")
    # Isolated, so that nothing in the user's home can break the image's JupyterLab.
    return ["python3", "-I", *jupyter_arguments("0.0.0.0", APP_PORT, "bash")]


def place_at(address: str) -> rendezvous.Place:
    return rendezvous.Place(address, APP_PORT, PEER_PORT)


def environment_of(spec: RunSpec, member: MemberSpec, addresses: Sequence[str]) -> dict[str, str]:
    """All but the variables that give it its cards. The user's and JupyterLab's are secret."""
    workdir = spec.workdir or "~"
    notebook = {} if spec.command else jupyter_environment(spec.app_secret, "/tmp/jupyter")
    return {
        "LANG": "C.UTF-8",
        "USER": spec.user_name,
        "LOGNAME": spec.user_name,
        "PYTHONUNBUFFERED": "1",
        # Debian's and Ubuntu's pip would refuse even to install into the home.
        "PIP_BREAK_SYSTEM_PACKAGES": "1",
        **rendezvous.environment(spec, member, list(map(place_at, addresses))),
        **{name: value for name, value in spec.env.items() if not is_reserved(name)},
        **notebook,
        "HOME": HOME,
        "PORT": str(APP_PORT),
        "ALIQUOT_SESSION_ID": spec.session_id,
        "ALIQUOT_SESSION_NAME": spec.session_name,
        "ALIQUOT_RUN_ID": spec.id,
        "ALIQUOT_RANK": str(member.rank),
        "ALIQUOT_WORKDIR": (
            HOME if workdir == "~" else str(PurePosixPath(HOME, workdir.removeprefix("~/")))
        ),
    }


def path_of(mount: Mount) -> str:
    return HOME if mount.is_home else f"{HOME}/{mount.name}"


def account_files(user_name: str, user_id: int = USER_ID) -> dict[str, str]:
    """`passwd` and `group`, to mount over those in /etc: many programs fail without a name."""
    name = f"{user_name}_" if user_name in ("root", "nobody") else user_name
    return {
        "passwd": "root:x:0:0::/root:/bin/sh\nnobody:x:65534:65534::/:/bin/false\n"
        f"{name}:x:{user_id}:{user_id}::{HOME}:/bin/sh\n",
        "group": f"root:x:0:\nnogroup:x:65534:\n{name}:x:{user_id}:\n",
    }


def entering(argv: Sequence[str]) -> list[str]:
    """Runs `argv` in a container as the session's own command would be."""
    script = f'{PRELUDE}cd "$ALIQUOT_WORKDIR" 2>/dev/null\nexec "$@"'
    return ["/bin/sh", "-c", script, "sh", *argv]


_PULL_FAILURES = {
    r"invalid reference|invalid image name|couldn't parse image": "{} is not a valid image name.",
    r"not found|manifest unknown|name unknown|no such image": "The image {} does not exist.",
    r"denied|unauthorized|forbidden|authorization failed|authentication required": (
        "The image {} does not exist, or its registry needs a login that Aliquot does not have."
    ),
    r"no match for platform|no matching manifest": (
        "The image {} is not built for this kind of processor."
    ),
}


def explain_pull_failure(image: str, said: str) -> tuple[str, bool]:
    """A sentence for the user, and whether trying again could help."""
    for pattern, sentence in reversed(_PULL_FAILURES.items()):
        if re.search(pattern, said.replace(image, ""), re.IGNORECASE):
            return sentence.format(image), False
    cause = said.rpartition(": ")[2].strip().rstrip(".")[:200]
    return f"The image {image} cannot be pulled from its registry: {cause}.", True


_relays: set[asyncio.Task[None]] = set()


async def dial_loopback(
    access: Access, member: Member, port: int | str
) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
    """Reaches, through the courier, a port or a socket's path that is only inside the member."""
    command = await access.exec(member, courier.command("relay", str(port)))
    try:
        greeting = await command.read_output()
        if not greeting.startswith(b"\0"):
            raise UnavailableError(f"Nothing in the session listens on port {port}.")
        ours, theirs = socket.socketpair()
        inner = await asyncio.open_connection(sock=ours, limit=_CHUNK_BYTES)
        outer = await asyncio.open_connection(sock=theirs, limit=_CHUNK_BYTES)
    except BaseException:
        await command.close()
        raise
    relay = asyncio.create_task(_relay(command, greeting[1:], *inner))
    _relays.add(relay)
    relay.add_done_callback(_relays.discard)
    return outer


async def _relay(
    command: Command, first: bytes, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> None:
    async def inward() -> None:
        with contextlib.suppress(OSError):
            while data := await reader.read(_CHUNK_BYTES):
                await command.write(data)
        await command.close_input()

    sending = asyncio.create_task(inward())
    try:
        with contextlib.suppress(OSError):
            writer.write(first)
            while data := await command.read_output():
                writer.write(data)
                await writer.drain()
    finally:
        sending.cancel()
        writer.close()
        await command.close()
