"""Members find each other by their variables alone, in every runtime."""

import json
import secrets
import shlex

from tests.support.waiting import eventually

# Each member listens where it is told that it will be sought, and greets every other.
MEET = """
import json, os, socket, time
env = os.environ
server = socket.create_server(("", int(env["ALIQUOT_PEER_PORT"])))
peers = env["ALIQUOT_PEERS"].split(",")
for peer in peers:
    host, port = peer.rsplit(":", 1)
    while (line := socket.socket()).connect_ex((host, int(port))):
        time.sleep(0.05)
    line.sendall(f"{env['ALIQUOT_RUN_ID']}/{env['PET_NODE_RANK']}".encode())
    line.close()
heard = sorted(server.accept()[0].recv(99).decode() for _ in peers)
print(json.dumps({"heard": heard, **env}))
"""


async def test_the_members_of_two_gangs_on_one_node_each_find_their_own(harness):
    members = [harness.member(rank=rank, cpu_milli=100) for rank in range(2)]
    gangs = [await harness.start("python3", "-c", MEET, members=members) for _ in range(2)]

    for gang in gangs:
        report = await harness.ended(gang)
        logs = [await harness.log(gang, rank) for rank in range(2)]
        assert (report.cause, report.failed_member) == ("exited", None), (report, logs)
        for rank, told in enumerate(map(json.loads, logs)):
            peers = told["ALIQUOT_PEERS"].split(",")
            assert told["heard"] == [f"{gang.id}/0", f"{gang.id}/1"]
            assert (told["PET_NNODES"], told["PET_NODE_RANK"]) == ("2", str(rank))
            assert peers[rank] == f"{told['ALIQUOT_ADDRESS']}:{told['ALIQUOT_PEER_PORT']}"
            assert peers[0] == told["PET_RDZV_ENDPOINT"]
            assert peers[0] == f"{told['MASTER_ADDR']}:{told['MASTER_PORT']}"


async def test_a_users_variable_overrides_ours_and_a_command_inside_has_them_all(harness):
    members = [harness.member(rank=rank, cpu_milli=100) for rank in range(2)]
    gang = await harness.sleeper(members=members, env={"PET_NPROC_PER_NODE": "7"})

    show = "echo $PET_NPROC_PER_NODE $WORLD_SIZE ${MASTER_ADDR:+told}"
    assert await harness.execute(gang, "sh", "-c", show) == (0, b"7 2 told\n", b"")


async def test_a_lone_job_is_a_gang_of_one(harness):
    told = json.loads(await harness.job(shlex.join(["python3", "-c", MEET])))

    assert (told["PET_NNODES"], len(told["heard"])) == ("1", 1)
    assert "WORLD_SIZE" not in told


async def test_runs_of_one_circle_reach_each_other_at_the_reported_address(harness):
    serve = 'echo ready; exec python3 -m http.server "$ALIQUOT_PEER_PORT"'
    circle = f"cir-{secrets.token_hex(6)}"
    first = await harness.shell(serve, circle=circle)
    address = (await harness.report(first)).address
    second = await harness.sleeper(circle=circle)
    fetch = (
        f"import urllib.request as u; u.build_opener(u.ProxyHandler({{}})).open('http://{address}')"
    )

    async def is_reached():
        return (await harness.execute(second, "python3", "-c", fetch))[0] == 0

    await eventually(is_reached, "the second run to reach the first")
