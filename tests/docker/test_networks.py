"""Whom a session can reach. Every address here belongs to a server that the test has started."""

import json
import socket
import subprocess

import pytest

from aliquot.model.errors import UnavailableError
from aliquot.runtimes.docker import firewall
from tests.support.podman import IMAGE, docker_harness, podman, podman_folder
from tests.support.waiting import eventually

pytestmark = pytest.mark.podman

SERVE = "import socket, time; s = socket.create_server(('', 8888)); print('ready'); time.sleep(600)"
TRY = """
import socket, sys
for address in sys.argv[1:]:
    host, port = address.split(":")
    try:
        socket.create_connection((host, int(port)), 0.7)
        print("open")
    except OSError:
        print("closed")
"""


def iptables(*arguments):
    podman_folder()  # so that it is the script's network, never the machine's
    return subprocess.check_output(["iptables", *arguments], text=True)


def address_of(container):
    networks = json.loads(podman("inspect", container))[0]["NetworkSettings"]["Networks"]
    return next(iter(networks.values()))["IPAddress"]


async def reach(docker, spec, *addresses):
    return (await docker.execute(spec, "python3", "-c", TRY, *addresses))[1].decode().split()


async def server(docker, **fields):
    return await docker.shell('python3 -c "$SERVE"', env={"SERVE": SERVE}, **fields)


@pytest.fixture(scope="module")
def outsiders():
    """Servers at a private address and at one that stands for the internet, and on the host."""
    made = {"office": "192.168.77.0/24", "public": "203.0.113.0/24"}
    for name, subnet in made.items():
        podman("network", "create", "--subnet", subnet, name)
        podman("run", "-d", "--name", name, "--network", name, IMAGE, "python3", "-c", SERVE)
    # Stands for the route out of the machine, which the engine leaves open.
    rule = ("FORWARD", "-d", "192.168.77.0/24,203.0.113.0/24", "-j", "ACCEPT")
    iptables("-I", *rule)
    with socket.create_server(("192.168.77.1", 0)) as host:
        own = f"192.168.77.1:{host.getsockname()[1]}"
        yield [f"{address_of('public')}:8888", f"{address_of('office')}:8888", own]
    iptables("-D", *rule)
    podman("rm", "--force", "--time", 0, *made)
    podman("network", "rm", *made)


async def test_sessions_cannot_reach_each_other_but_members_of_one_can(tmp_path):
    # Even where the admin has opened all private addresses.
    settings = {"session_network": "10.214.0.0/24", "allowed_networks": "10.0.0.0/8"}
    async with docker_harness(tmp_path, **settings) as docker:
        gang = await server(docker, members=[docker.member(rank=0), docker.member(rank=1)])
        other = await server(docker)
        second, others = (
            f"{address_of(n)}:8888" for n in (f"aliquot-{gang.id}-1", f"aliquot-{other.id}-0")
        )

        async def second_member_listens():
            return await reach(docker, gang, second) == ["open"]

        await eventually(second_member_listens)
        assert await reach(docker, gang, others) == ["closed"]
        assert await reach(docker, other, others, second) == ["open", "closed"]


# The small range has two subnets, so the last job must take the one that the gang had.
@pytest.mark.parametrize("within", ["10.218.0.0/20", "10.218.16.0/25"])
async def test_a_second_installation_leaves_the_rule_of_a_gang_until_it_has_gone(tmp_path, within):
    def gang_rules():
        lines = iptables("-t", "mangle", "-S").splitlines()
        return [line for line in lines if "-s 10.218." in line and line.endswith("-j RETURN")]

    settings = {"session_network": within}
    async with docker_harness(tmp_path / "other", **settings) as other:
        async with docker_harness(tmp_path / "first", **settings) as first:
            await first.sleeper(members=[first.member(rank=0), first.member(rank=1)])
            (rule,) = gang_rules()
            await other.sleeper()
            assert gang_rules() == [rule]
        await other.job("true")
        assert gang_rules() == []


async def test_a_session_reaches_the_internet_but_not_the_host_or_private_addresses(
    docker, outsiders
):
    spec = await docker.sleeper()
    assert await reach(docker, spec, *outsiders) == ["open", "closed", "closed"]


async def test_an_admin_can_open_private_addresses(tmp_path, outsiders):
    settings = {"session_network": "10.215.0.0/24", "allowed_networks": "192.168.77.0/24"}
    async with docker_harness(tmp_path, **settings) as docker:
        assert await reach(docker, await docker.sleeper(), *outsiders) == ["open"] * 3


async def test_the_rules_come_back_once_and_cover_metadata_addresses(tmp_path):
    def rules():
        lines = iptables("-t", "mangle", "-S").splitlines()
        jumps = [line for line in lines if "10.216.0.0/24" in line and "-j ALIQUOT" in line]
        chains = {line.split()[-1] for line in jumps}
        return jumps, [line for line in lines if line.split()[1] in chains]

    async with docker_harness(tmp_path, session_network="10.216.0.0/24") as docker:
        jumps, inside = rules()
        assert any(rule.endswith("-d 169.254.0.0/16 -j DROP") for rule in inside)
        iptables("-t", "mangle", "-D", *jumps[0].split()[1:])
        await docker.job("true")
        assert rules() == (jumps, inside)


async def test_podman_is_refused_where_no_firewall_can_be_set(tmp_path, monkeypatch):
    monkeypatch.setattr(firewall, "_program", lambda name: None)
    with pytest.raises(UnavailableError, match=r"cannot be kept apart.*iptables is not installed"):
        await docker_harness(tmp_path).__aenter__()


async def test_a_start_says_so_when_no_subnet_is_left(tmp_path):
    async with docker_harness(tmp_path, session_network="10.217.0.0/26") as docker:
        await docker.sleeper()
        report = await docker.ended(await docker.start("true"))
        assert report.cause == "start_failed"
        assert "ALIQUOT_SESSION_NETWORK" in report.message
