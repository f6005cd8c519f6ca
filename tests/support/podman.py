"""The Podman that tests/cluster/podman.sh starts. Tests never talk to any other engine.

Mark a test `podman`, and run it as `tests/cluster/podman.sh .venv/bin/pytest -m podman`.
"""

import contextlib
import os
import subprocess
from pathlib import Path

import pytest

from aliquot.runtimes.settings import RuntimeSettings
from tests.support.installation import Installation
from tests.support.runtimes import Harness

IMAGE = "localhost/aliquot/python:test"
# Installations with one range share firewall rules, and tests would see each other's settings.
_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
_NETWORK = f"10.{100 + _WORKER}.0.0/16"

CONFINEMENT = """
id -un; id -u; touch ~/note && echo "$HOME"
grep -E 'CapEff|CapBnd|NoNewPrivs|Seccomp:' /proc/self/status | cut -f 2
df -m /dev/shm | awk 'END { print $2 }'
cd /sys/fs/cgroup
cat memory/memory.limit_in_bytes cpu/cpu.shares cpu/cpu.cfs_quota_us pids/pids.max
ls /sys/class/net | wc -l; grep -c eth0 /proc/net/if_inet6 || true
"""


def assert_confined(output):
    """`output` is that of `CONFINEMENT`, run with 300 MiB and a quarter of a CPU."""
    assert output.split() == [
        *("ada", "10000", "/home/user"),
        *("0" * 16, "0" * 16, "1", "2"),
        *("300", str(300 * 2**20), "256", "-1", "8192"),
        *("2", "0"),
    ]


def podman_folder():
    """Skips the test unless DOCKER_HOST is the script's."""
    folder = os.environ.get("PODMAN_TEST_DIR")
    if not folder or os.environ.get("DOCKER_HOST") != f"unix://{folder}/api.sock":
        reason = os.environ.get("PODMAN_MISSING", "run it through tests/cluster/podman.sh")
        pytest.skip(f"It needs a Podman of its own: {reason}.")
    return Path(folder)


def podman(*arguments, stdin=None):
    """What an admin would type on the machine. Returns the output."""
    address = f"unix://{podman_folder()}/api.sock"
    command = ["podman", "--remote", "--url", address, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, stdin=stdin, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout


class DockerHarness(Harness):
    async def __aexit__(self, *_):
        for report in await self.runtime.observe():
            await self.runtime.stop(report.id)
        for report in await self.runtime.observe():
            await self.ended(report)
            await self.runtime.forget(report.id)
        await self.close()


def docker_harness(state_dir, **settings):
    podman_folder()
    usual = {"simulate_gpus": "2xA100:80GiB", "default_image": IMAGE, "session_network": _NETWORK}
    settings = usual | settings
    return DockerHarness(RuntimeSettings(state_dir=state_dir, runtime="docker", **settings))


def remove_containers(state_dir):
    for run in Path(state_dir).glob("runs/*"):
        if found := podman("ps", "-aq", "--filter", f"label=dev.aliquot.run={run.name}").split():
            podman("rm", "--force", "--time", 0, *found)


@contextlib.contextmanager
def docker_installation(folder, *flags):
    """A started `aliquot up --runtime docker` with two simulated cards.

    Its image has `sh` and `python3` but no JupyterLab, so give every session a command.
    """
    podman_folder()
    made = Installation(
        folder, env={"ALIQUOT_DEFAULT_IMAGE": IMAGE, "ALIQUOT_SESSION_NETWORK": _NETWORK}
    )
    try:
        with made:
            yield made.start("--runtime", "docker", "--simulate-gpus", "2xA100:80GiB", *flags)
    finally:
        remove_containers(made.data_dir / "cluster")
