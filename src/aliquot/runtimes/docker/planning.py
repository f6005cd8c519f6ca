"""Turns a member into the settings of its container."""

import math
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from aliquot.model.quantities import MIB
from aliquot.model.sync import MemberSpec, RunSpec
from aliquot.runtimes import containers, slices
from aliquot.runtimes.docker.engine import RUN_LABEL, EngineFacts, Json
from aliquot.runtimes.docker.homes import LAST_WORD, Bind, session_user
from aliquot.runtimes.docker.networks import network_name
from aliquot.runtimes.docker.output import BEGAN, ENGINE_LOG_BYTES
from aliquot.runtimes.settings import RuntimeSettings

MAX_PROCESSES = 8192
"""Threads count too."""

_HAMI_LIBRARY = Path("/usr/local/vgpu/libvgpu.so")
_MPS_PIPES = Path("/tmp/nvidia-mps")

# It stays as process 1, so that a stop reaches every process and not just a wrapping shell, and so
# that they all get the grace period. A shell's background jobs ignore SIGINT unless it is restored.
_ENTRY = f"""\
exec 2>&1
fail() {{ echo "$1"; exit 127; }}
{containers.PRELUDE}{containers.START_CHECKS}\
if env --default-signal=INT true 2>/dev/null; then
  set -- env --default-signal=INT,QUIT /bin/sh -c 'exec "$@"' sh "$@"
fi
stopping=
trap 'stopping=1; echo signal >/.aliquot-{LAST_WORD}; kill -TERM -1 2>/dev/null' TERM
printf '{BEGAN.decode()}'
(trap - INT QUIT TERM; exec "$@") &
command=$!
exec 2>/dev/null
[ -z "$stopping" ] || kill -TERM "$command"
wait "$command"
code=$?
cd /sys/fs/cgroup
[ -z "$stopping" ] && grep -qs '^oom_kill [1-9]' memory.events memory/memory.oom_control &&
  echo memory >/.aliquot-{LAST_WORD}
[ -n "$stopping" ] || exit "$code"
while kill -0 "$command"; do wait "$command"; done
wait "$command"
last=$?
[ "$last" = 127 ] || code=$last
while left=; read -r left </proc/1/task/1/children; [ -n "$left" ]; do sleep 0.1 || sleep 1; done
exit "$code"
"""


def plan_container(
    spec: RunSpec,
    member: MemberSpec,
    *,
    image_id: str,
    addresses: Sequence[str],
    binds: list[Bind],
    card_indexes: Mapping[str, int],
    engine: EngineFacts,
    settings: RuntimeSettings,
) -> Json:
    limits, enforcer_binds = _slice_limits(member, card_indexes, settings)
    env = containers.environment_of(spec, member, addresses) | slices.visible_cards(member) | limits
    endpoint = {"IPAMConfig": {"IPv4Address": addresses[member.rank]}}
    memory = member.memory_mib * MIB
    return {
        "Image": image_id,
        "Entrypoint": ["/bin/sh", "-c", _ENTRY, "aliquot"],
        "Cmd": containers.command_of(spec),
        "Env": [f"{name}={value}" for name, value in env.items()],
        "User": f"{session_user()}:{session_user()}",
        "WorkingDir": containers.HOME,
        "Hostname": _host_name(spec, member),
        "Labels": {RUN_LABEL: spec.id, "dev.aliquot.session": spec.session_id},
        "StopSignal": "SIGTERM",
        "StopTimeout": math.ceil(spec.grace_ms / 1000),
        "Healthcheck": {"Test": ["NONE"]},
        "NetworkingConfig": {"EndpointsConfig": {network_name(spec): endpoint}},
        "HostConfig": {
            "Memory": memory,
            "MemorySwap": memory,
            "ShmSize": memory,
            "CpuShares": min(max(2, member.cpu_milli * 1024 // 1000), 2**18),
            "PidsLimit": MAX_PROCESSES,
            "CapDrop": ["ALL"],
            # Relabelling would change registered folders, and unlabelled ones could not be read.
            "SecurityOpt": ["no-new-privileges", *(["label=disable"] * engine.has_selinux)],
            "IpcMode": "private",
            "NetworkMode": network_name(spec),
            "Sysctls": _without_ipv6(engine),
            "Mounts": [_mount(bind) for bind in (*binds, *enforcer_binds)],
            "DeviceRequests": [] if settings.simulate_gpus else _device_requests(member, engine),
            "LogConfig": _log_settings(engine),
        },
    }


def cdi_name(uuid: str) -> str:
    return f"nvidia.com/gpu={uuid}"


def for_libpod(name: str, plan: Json) -> Json:
    """The same container in Podman's own terms: before 5.4 it ignores device requests."""
    host = plan["HostConfig"]
    return {
        "name": name,
        "image": plan["Image"],
        "entrypoint": plan["Entrypoint"],
        "command": plan["Cmd"],
        "env": dict(entry.split("=", 1) for entry in plan["Env"]),
        "user": plan["User"],
        "work_dir": plan["WorkingDir"],
        "hostname": plan["Hostname"],
        "labels": plan["Labels"],
        "stop_signal": 15,
        "stop_timeout": plan["StopTimeout"],
        "healthconfig": plan["Healthcheck"],
        "resource_limits": {
            "memory": {"limit": host["Memory"], "swap": host["MemorySwap"]},
            "cpu": {"shares": host["CpuShares"]},
            "pids": {"limit": host["PidsLimit"]},
        },
        "shm_size": host["ShmSize"],
        "cap_drop": host["CapDrop"],
        "no_new_privileges": True,
        "selinux_opts": ["disable"] * ("label=disable" in host["SecurityOpt"]),
        "netns": {"nsmode": "bridge"},
        "Networks": {
            network: {"static_ips": [endpoint["IPAMConfig"]["IPv4Address"]]}
            for network, endpoint in plan["NetworkingConfig"]["EndpointsConfig"].items()
        },
        "sysctl": host["Sysctls"],
        "mounts": [
            {
                "type": "bind",
                "source": mount["Source"],
                "destination": mount["Target"],
                "options": ["bind", "ro"] if mount["ReadOnly"] else ["rbind"],
            }
            for mount in host["Mounts"]
        ],
        "devices": [
            {"path": id_} for asked in host["DeviceRequests"] for id_ in asked["DeviceIDs"]
        ],
        "log_configuration": {"driver": "k8s-file", "size": ENGINE_LOG_BYTES},
    }


def _host_name(spec: RunSpec, member: MemberSpec) -> str:
    rank = f"-{member.rank}" if len(spec.members) > 1 else ""
    return re.sub(r"[^a-z0-9]+", "-", spec.session_name.lower())[: 63 - len(rank)].strip("-") + rank


def _mount(bind: Bind) -> Json:
    return {
        "Type": "bind",
        "Source": str(bind.source),
        "Target": bind.target,
        "ReadOnly": bind.read_only,
        # What is mounted further down would stay writable.
        "BindOptions": {"NonRecursive": bind.read_only},
    }


def _device_requests(member: MemberSpec, engine: EngineFacts) -> list[Json]:
    if not member.cards:
        return []
    names = [cdi_name(uuid) for uuid in member.cards]
    if engine.is_podman or engine.cdi_devices.issuperset(names):
        return [{"Driver": "cdi", "DeviceIDs": names}]
    return [{"Driver": "nvidia", "DeviceIDs": member.cards, "Capabilities": [["gpu"]]}]


def _slice_limits(
    member: MemberSpec, card_indexes: Mapping[str, int], settings: RuntimeSettings
) -> tuple[dict[str, str], list[Bind]]:
    match slices.find_enforcement(settings) if slices.is_slice(member) else "none":
        case "hami":
            locks = slices.HAMI_LOCK_FOLDER
            shared_locks = settings.state_dir / locks.name
            shared_locks.mkdir(exist_ok=True)
            shared_locks.chmod(0o1777)
            in_order = sorted(member.cards, key=card_indexes.__getitem__)
            inside = {uuid: index for index, uuid in enumerate(in_order)}
            return slices.hami_limits(member, inside, _HAMI_LIBRARY, Path("/tmp/hami.cache")), [
                Bind(settings.hami_library, str(_HAMI_LIBRARY), read_only=True),
                Bind(shared_locks, str(locks)),
            ]
        case "mps":
            pipes = Bind(settings.mps_pipe_dir, str(_MPS_PIPES), read_only=True)
            return slices.mps_limits(member, _MPS_PIPES), [pipes]
    return {}, []


def _without_ipv6(engine: EngineFacts) -> dict[str, str]:
    """A link-local address would lead past the firewall. Docker gives none by itself."""
    if engine.is_podman and Path("/proc/sys/net/ipv6").exists():
        return {"net.ipv6.conf.eth0.disable_ipv6": "1"}
    return {}


def _log_settings(engine: EngineFacts) -> Json:
    size = {"max-size": str(ENGINE_LOG_BYTES)}
    if engine.is_podman:
        return {"Type": "json-file", "Config": size}
    # Docker's json-file would spoil bytes that are not UTF-8.
    return {"Type": "local", "Config": {**size, "max-file": "2"}}
