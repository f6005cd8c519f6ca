"""Turns a run's spec into what each member's supervisor needs: home, environment and command."""

import itertools
import os
import random
import shutil
import socket
import sys
from collections.abc import Iterable, Mapping, Sequence, Set
from pathlib import Path

from aliquot.model.errors import ConflictError, InvalidError
from aliquot.model.sync import MemberSpec, Mount, RunSpec
from aliquot.runtimes import ray, rendezvous, slices
from aliquot.runtimes.folders import FolderVolumes
from aliquot.runtimes.interface import Member
from aliquot.runtimes.jupyter import READY_PATH, jupyter_arguments, jupyter_environment
from aliquot.runtimes.layout import Layout, child_of
from aliquot.runtimes.process.python import OWN_PROGRAMS, prepare_python, wrap_programs
from aliquot.runtimes.process.supervisor.records import Plan
from aliquot.runtimes.settings import RuntimeSettings

# How this machine reaches its libraries and the network. Nothing else of ours is passed on.
_INHERITED = (
    *("TZ", "LD_LIBRARY_PATH", "CUDA_HOME"),
    *("http_proxy", "https_proxy", "no_proxy", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"),
    *("SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"),
    *("PIP_CONFIG_FILE", "PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL", "PIP_TRUSTED_HOST", "PIP_CERT"),
)
_SYSTEM_PATH = ("/usr/local/sbin", "/usr/local/bin", "/usr/sbin", "/usr/bin", "/sbin", "/bin")

# Left to itself, gloo listens on whatever the host's name resolves to.
_ON_LOOPBACK = {"GLOO_SOCKET_IFNAME": "lo", "NCCL_SOCKET_IFNAME": "lo"}

# Below the range that Linux takes outgoing ports from, so a port stays free until it is bound.
_PORTS = range(20000, 32000)


class Planner:
    def __init__(self, settings: RuntimeSettings, layout: Layout, volumes: FolderVolumes) -> None:
        self._settings = settings
        self._layout = layout
        self._volumes = volumes
        self._shell = shutil.which("bash") or "/bin/sh"
        folders = dict.fromkeys([*os.get_exec_path(), *_SYSTEM_PATH])
        self._path = ":".join(
            folder
            for folder in folders
            if folder in _SYSTEM_PATH or (folder.startswith("/") and Path(folder) != OWN_PROGRAMS)
        )
        wrap_programs(layout.programs)

    def plan(
        self,
        spec: RunSpec,
        member: MemberSpec,
        *,
        places: Sequence[rendezvous.Place],
        card_indexes: Mapping[str, int],
        neighbours: Iterable[RunSpec],
    ) -> Plan:
        """Prepares the member's home too. `neighbours` are the other live runs."""
        me = Member(spec.id, member.rank)
        folder, port = self._layout.member(me), places[member.rank].port
        shared = _mounts_sharing_home(spec, neighbours)
        home = self._prepare_home(spec, folder / "home", shared)
        env = {
            **{name: os.environ[name] for name in _INHERITED if name in os.environ},
            "LANG": "C.UTF-8",
            "USER": spec.user_name,
            "LOGNAME": spec.user_name,
            "SHELL": self._shell,
            "PYTHONUNBUFFERED": "1",
            **prepare_python(home, self._layout.programs, self._path),
            **rendezvous.environment(spec, member, places),
            **(_ON_LOOPBACK if len(places) > 1 else {}),
            **(ray.ON_LOOPBACK if spec.ray else {}),
            **spec.env,
            "HOME": str(home),
            "PORT": str(port),
            "ALIQUOT_SESSION_ID": spec.session_id,
            "ALIQUOT_SESSION_NAME": spec.session_name,
            **marks_of(me),
            **self._card_environment(member, card_indexes, folder),
        }
        argv, ready_request = spec.command and ray.around(spec.command, spec, "127.0.0.1"), None
        if argv is None:
            # Isolated, so that nothing in the user's home or variables can break JupyterLab.
            argv = [sys.executable, "-I", *jupyter_arguments("127.0.0.1", port, env["SHELL"])]
            env |= jupyter_environment(spec.app_secret, str(folder / "jupyter"))
            ready_request = (
                f"GET {READY_PATH} HTTP/1.0\r\nHost: localhost\r\n"
                f"Authorization: token {spec.app_secret}\r\n\r\n"
            )
        workdir = spec.workdir or "~"
        # Links that the neighbours need show in this member's home too.
        mounts = {mount.volume_id: mount for mount in (*shared, *spec.mounts)}.values()
        return Plan(
            argv=argv,
            env=env,
            workdir=str(home if workdir == "~" else home / workdir.removeprefix("~/")),
            port=port,
            ready_request=ready_request,
            read_only=[str(self._volumes.path(m).resolve()) for m in mounts if m.read_only],
            grace_ms=spec.grace_ms,
            start_deadline_ms=spec.start_deadline_ms,
            max_runtime_ms=spec.max_runtime_ms,
            log=str(self._layout.log(me)),
            doorbell=str(self._layout.doorbell),
        )

    def tidy_home(self, spec: RunSpec, neighbours: Iterable[RunSpec]) -> None:
        """Remove the links to volumes that only this run needed."""
        if (home := _home_of(spec)) and (folder := self._volumes.path(home)).is_dir():
            self._remove_links(folder, keep=_mounts_sharing_home(spec, neighbours))

    def _prepare_home(self, spec: RunSpec, scratch: Path, shared: list[Mount]) -> Path:
        for mount in spec.mounts:
            if not self._volumes.path(mount).is_dir():
                raise InvalidError(f"The folder of the volume {mount.name!r} is missing.")
        home_mount = _home_of(spec)
        home = self._volumes.path(home_mount) if home_mount else scratch
        home.mkdir(mode=0o700, exist_ok=True)
        self._remove_links(home, keep=shared)
        for mount in spec.mounts:
            if not mount.is_home:
                self._link(child_of(home, mount.name), self._volumes.path(mount))
        return home

    def _link(self, link: Path, target: Path) -> None:
        if not os.path.lexists(link):
            link.symlink_to(target)
        elif not self._is_our_link(link):
            raise ConflictError(
                f"The volume {link.name!r} cannot appear at ~/{link.name}, because your home "
                "already has something of that name: rename one of them."
            )
        elif link.readlink() != target:
            raise ConflictError(
                f"Another of your sessions has a different volume at ~/{link.name}: stop it first."
            )

    def _remove_links(self, home: Path, keep: list[Mount]) -> None:
        needed = {(mount.name, self._volumes.path(mount)) for mount in keep}
        for path in home.iterdir():
            if self._is_our_link(path) and (path.name, path.readlink()) not in needed:
                path.unlink()

    def _is_our_link(self, path: Path) -> bool:
        return path.is_symlink() and self._volumes.is_volume(path.readlink())

    def _card_environment(
        self, member: MemberSpec, indexes: Mapping[str, int], folder: Path
    ) -> dict[str, str]:
        settings = self._settings
        env = slices.visible_cards(member)
        match slices.find_enforcement(settings) if slices.is_slice(member) else "none":
            case "hami":
                slices.HAMI_LOCK_FOLDER.mkdir(exist_ok=True)
                cache = folder / "hami.cache"
                env |= slices.hami_limits(member, indexes, settings.hami_library, cache)
            case "mps":
                env |= slices.mps_limits(member, settings.mps_pipe_dir)
        return env


def marks_of(member: Member) -> dict[str, str]:
    """Variables that tell a member's processes from all others."""
    return {"ALIQUOT_RUN_ID": member.run_id, "ALIQUOT_RANK": str(member.rank)}


def free_port(promised: Set[int]) -> int:
    """`promised` have been given to members that may not have bound them yet."""
    first = random.randrange(len(_PORTS))
    for port in itertools.chain(_PORTS[first:], _PORTS[:first]):
        if port not in promised:
            with socket.socket() as probe:
                try:
                    probe.bind(("127.0.0.1", port))
                except OSError:
                    continue
            return port
    raise ConflictError("This machine has no free port left.")


def _home_of(spec: RunSpec) -> Mount | None:
    return next((mount for mount in spec.mounts if mount.is_home), None)


def _mounts_sharing_home(spec: RunSpec, neighbours: Iterable[RunSpec]) -> list[Mount]:
    home = _home_of(spec)
    return [
        mount
        for other in neighbours
        if home and (theirs := _home_of(other)) and theirs.volume_id == home.volume_id
        for mount in other.mounts
        if not mount.is_home
    ]
