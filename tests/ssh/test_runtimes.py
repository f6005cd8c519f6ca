"""OpenSSH and apps on each runtime. The containers' image has neither sshd nor scp."""

import contextlib

import httpx2
import pytest

from tests.e2e.actions import started, stop_all
from tests.gateway.rig import _Loopback
from tests.ssh import journey
from tests.ssh.laptop import Laptop, needs_openssh
from tests.ssh.test_apps import TENSORBOARD
from tests.support.kubernetes_platform import SMALL, Platform
from tests.support.podman import docker_installation

pytestmark = needs_openssh

ON_KUBERNETES = [pytest.mark.kubernetes, pytest.mark.xdist_group("kubernetes-platform")]


@pytest.fixture(
    scope="module",
    params=[
        "process",
        pytest.param("docker", marks=pytest.mark.podman),
        pytest.param("kubernetes", marks=ON_KUBERNETES),
    ],
)
def user(request, tmp_path_factory):
    """Their client and their laptop. They have a session named `box`."""
    folder = tmp_path_factory.mktemp(request.param)
    opening = {
        "process": lambda _: contextlib.nullcontext(request.getfixturevalue("lab")),
        "docker": docker_installation,
        "kubernetes": Platform,
    }
    with opening[request.param](folder) as platform:
        client = platform.add_user("grace@example.org")
        laptop = Laptop(platform.shell_of(client))
        started(client, ["sleep", "3600"], name="box", preset="S", **SMALL)
        yield client, laptop
        stop_all(client)


@pytest.mark.parametrize("step", journey.STEPS, ids=lambda step: step.__name__)
def test_openssh_works_with_a_session(user, step):
    step(user[1], "box.aliquot")


def test_a_program_that_the_gateway_starts_stays_and_is_served(user):
    client, laptop = user
    program = ".local/bin/tensorboard"
    install = f"mkdir -p .local/bin && cat > {program} && chmod +x {program}"
    text = "#!/usr/bin/env python3\n" + TENSORBOARD.partition("\n")[2]
    laptop.run("ssh", "box.aliquot", install, stdin=text.encode())
    link = client.sessions.streams("box").link("tensorboard")

    with httpx2.Client(transport=_Loopback(), timeout=60) as browser:
        url = browser.get(link).next_request.url.join("/pid")
        pids = {browser.get(url).raise_for_status().text for _ in range(2)}

    assert pids == {laptop.text("ssh", "box.aliquot", "kill -0 $(cat pid) && cat pid")}
