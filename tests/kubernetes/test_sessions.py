"""What a session gets inside its pod: a user, cards, volumes, and walls."""

import asyncio
import base64
import json
import secrets

import pytest

from aliquot.model.sync import RegistryLogin
from aliquot.runtimes.interface import Member
from tests.support.kubernetes import (
    IMAGE,
    NODE,
    KubernetesHarness,
    cluster_folder,
    create,
    get,
    kubectl,
    shared_release,
    tool,
)
from tests.support.runs import a_volume, mount_of
from tests.support.waiting import eventually

pytestmark = pytest.mark.kubernetes

LOOPBACK_SERVER = """
import socket
server = socket.create_server(("127.0.0.1", 6006))
print("ready")
with server.accept()[0] as caller:
    caller.sendall(caller.makefile("rb").read().upper())
server.accept()
"""

# JupyterLab is too large for the test image, so a few lines answer in its place.
SLOW_JUPYTER = """
import http.server, os, time
while not os.path.exists("go"):
    time.sleep(0.05)
open("api", "w").close()
http.server.test(http.server.SimpleHTTPRequestHandler, port=int(os.environ["PORT"]))
"""


async def test_an_image_built_for_root_runs_as_a_named_user_with_no_way_into_the_cluster(harness):
    script = """
        id -un; id -u; touch ~/note && echo writable; df -Pk /dev/shm | awk 'END { print $2 }'
        python3 -c 'import site; print(site.getusersitepackages())'; echo "${PATH%%:*}"
        test -e /var/run/secrets/kubernetes.io || echo no-token
        awk '/^(CapBnd|NoNewPrivs|Seccomp):/ { print $2 + 0 }' /proc/self/status
        python3 -c 'import signal; print(signal.getsignal(signal.SIGINT) == signal.SIG_IGN)'
        echo '$(HOME)$$'
    """
    assert (await harness.job(script, members=[harness.member(memory_mib=200)])).split() == [
        *("ada", "10000", "writable", str(200 * 1024)),
        *("/home/user/.local/lib/python3.11/site-packages", "/home/user/.local/bin", "no-token"),
        *("0", "1", "2", "False", "$(HOME)$$"),
    ]


async def test_secrets_are_only_in_a_secret_and_members_have_a_door_to_each_other(harness):
    login = RegistryLogin(host="registry.example.org", username="robot", password="hunter2")
    members = [harness.member(rank=0), harness.member(rank=1)]
    run = await harness.sleeper(env={"TOKEN": "hunter3"}, registry=login, members=members)
    tenant, selector = harness.release.tenant, f"aliquot.dev/run={run.id}"

    in_the_open = kubectl("get", "pods,aliquotsessions", "-n", tenant, "-l", selector, "-o", "json")
    assert "hunter" not in in_the_open
    assert await harness.execute(run, "sh", "-c", "echo $TOKEN") == (0, b"hunter3\n", b"")
    assert get(*harness.pod(run))["spec"]["imagePullSecrets"] == [{"name": run.id}]
    config = base64.b64decode(get("secret", run.id, "-n", tenant)["data"][".dockerconfigjson"])
    assert base64.b64decode(json.loads(config)["auths"][login.host]["auth"]) == b"robot:hunter2"
    door = get("networkpolicy", run.id, "-n", tenant)["spec"]
    itself = {"matchLabels": {"aliquot.dev/run": run.id}}
    assert (door["podSelector"], door["ingress"]) == (itself, [{"from": [{"podSelector": itself}]}])


async def test_an_organizations_namespace_refuses_an_unrestricted_pod(harness):
    await harness.volume()
    errors = kubectl(
        "run", "plain", f"--image={IMAGE}", "-n", harness.release.tenant, succeeds=False
    )
    assert 'violates PodSecurity "restricted' in errors


async def test_a_port_on_loopback_is_reached_through_the_courier(harness):
    run = await harness.start("python3", "-c", LOOPBACK_SERVER)
    await harness.printed(run, "ready")
    reader, writer = await harness.access.dial(Member(run.id), 6006)
    writer.write(b"hello" * 200_000)
    writer.write_eof()
    assert await reader.read() == b"HELLO" * 200_000
    writer.close()


async def test_a_notebook_runs_from_when_it_answers(harness):
    mounts = [mount_of(await harness.volume())]
    install = 'mkdir -p "$(python3 -m site --user-site)"; cd "$(python3 -m site --user-site)"'
    await harness.job(
        f'{install}; echo "$CODE" > jupyterlab.py', env={"CODE": SLOW_JUPYTER}, mounts=mounts
    )
    run = await harness.start(mounts=mounts)

    async def is_waited_for():
        return (await harness.report(run)).message == "JupyterLab has not answered."

    await eventually(is_waited_for)
    assert (await harness.report(run)).state == "starting"
    await harness.execute(run, "touch", "go")
    await harness.running(run)
    _, token, _ = await harness.execute(run, "sh", "-c", "echo $JUPYTER_TOKEN")
    assert token.decode().strip() == run.app_secret
    assert (await harness.stop(run)).cause == "stopped"


async def test_on_a_plain_node_an_exclusive_run_gets_whole_cards_from_the_kubelet():
    async with KubernetesHarness(shared_release(), use_hami=False) as harness:
        assert (await harness.runtime.inventory()).facts.enforcement == "none"
        cards = [card.uuid for card in harness.node.cards[:2]]
        member = harness.member(cards=cards, exclusive=True)
        assert (await harness.job("echo $FAKE_GPU_IDS", members=[member])).count("GPU-fake") == 2


async def test_another_pods_share_is_counted_and_an_exporters_figures_reach_the_run(harness):
    run = await harness.sleeper(members=[harness.slice_of(2)])
    page = f'hami_container_device_utilization_ratio{{pod="{run.id}-0",device_uuid="GPU-2"}} 33'
    script = 'echo "$0" > /tmp/metrics; exec python3 -m http.server -d /tmp 9394'
    booked = {"hami.io/vgpu-node": NODE, "hami.io/vgpu-devices-allocated": "GPU-3,NVIDIA,4096,10:;"}
    labels = {"app.kubernetes.io/component": "hami-device-plugin"}

    async def percent():
        return (await harness.runtime.sample())[run.id].card_percent

    async def is_unknown():
        return await percent() is None

    assert await is_unknown()
    container = {"name": "monitor", "image": IMAGE, "command": ["sh", "-c", script, page]}
    metadata = {"name": "monitor", "annotations": booked, "labels": labels}
    create(
        {
            "apiVersion": "v1",
            "kind": "Pod",
            "metadata": metadata,
            # Else it may go to a node that another test has made up, where nothing runs.
            "spec": {"containers": [container], "nodeName": NODE},
        }
    )
    try:
        assert await eventually(percent) == 33
        assert (await harness.node_report(NODE)).cards[3].foreign_vram_mib == 4096
    finally:
        kubectl("delete", "pod", "monitor", "--force")
    await eventually(is_unknown)


def a_class(**fields):
    name = f"class-{secrets.token_hex(3)}"
    kind = {"apiVersion": "storage.k8s.io/v1", "kind": "StorageClass", "metadata": {"name": name}}
    create(kind | {"provisioner": "kubernetes.io/no-provisioner", **fields})
    return name


def a_disk(storage_class):
    """A new folder that belongs to root, and that only one node has."""
    folder = cluster_folder() / f"disk-{secrets.token_hex(3)}"
    folder.mkdir(mode=0o755)
    here = {"key": "kubernetes.io/hostname", "operator": "In", "values": [NODE]}
    spec = {
        "storageClassName": storage_class,
        "capacity": {"storage": "1Gi"},
        "accessModes": ["ReadWriteOnce"],
        "local": {"path": str(folder)},
        "nodeAffinity": {"required": {"nodeSelectorTerms": [{"matchExpressions": [here]}]}},
    }
    create(
        {
            "apiVersion": "v1",
            "kind": "PersistentVolume",
            "metadata": {"name": folder.name},
            "spec": spec,
        }
    )
    return folder


async def test_a_root_owned_disk_that_binds_late_on_one_node_keeps_a_private_file_private(harness):
    storage_class = a_class(volumeBindingMode="WaitForFirstConsumer")
    volume = await harness.volume(storage_class=storage_class)
    mounts = [mount_of(volume)]
    first = asyncio.ensure_future(harness.job("umask 077; echo key > id", mounts=mounts))
    await asyncio.sleep(0)
    folder = await asyncio.to_thread(a_disk, storage_class)

    # A scheduler that tries the pod just as the disk appears waits for the next change of a disk.
    async def is_bound():
        touched = f"touched={secrets.token_hex(3)}"
        await asyncio.to_thread(kubectl, "annotate", "--overwrite", "pv", folder.name, touched)
        return get("pv", folder.name)["status"]["phase"] == "Bound"

    await eventually(is_bound, "the disk to be bound")
    await first

    assert await harness.job("cat id; stat -c '%a %U' id", mounts=mounts) == "key\n600 ada\n"
    assert not folder.stat().st_mode & 0o002
    assert (await harness.runtime.sync_volume(volume)).node == NODE


async def test_a_volume_waits_for_its_storage_and_grows_where_its_class_allows(harness):
    storage_class = a_class(allowVolumeExpansion=True)
    volume = a_volume(storage_class=storage_class)
    assert "waiting for its storage" in (await harness.volume_becomes(volume, "pending")).message
    a_disk(storage_class)
    await harness.volume_becomes(volume, "ready")

    await harness.runtime.sync_volume(volume.model_copy(update={"size_mib": 2048}))
    claim = get("pvc", volume.id, "-n", harness.release.tenant)
    assert claim["spec"]["resources"]["requests"]["storage"] == "2Gi"
    fixed = (await harness.volume()).model_copy(update={"size_mib": 2048})
    assert "It stays at 1 GiB" in (await harness.volume_becomes(fixed, "ready")).message


async def test_a_registered_claim_is_never_re_owned_written_when_read_only_or_deleted(harness):
    await harness.volume()
    storage_class, tenant = a_class(), harness.release.tenant
    (folder := a_disk(storage_class)).joinpath("data").write_text("theirs")
    volume = a_volume(source=f"claim:{storage_class}")
    assert "There is no claim" in (await harness.volume_becomes(volume, "failed")).message
    spec = {"storageClassName": storage_class, "accessModes": ["ReadWriteOnce"]}
    spec["resources"] = {"requests": {"storage": "1Gi"}}
    metadata = {"name": storage_class, "namespace": tenant}
    create(
        {"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": metadata, "spec": spec}
    )
    await harness.volume_becomes(volume, "ready")

    script = "cat set/data; grep ' /home/user/set ' /proc/mounts | cut -d' ' -f4 | cut -c1-2"
    for read_only, mode in ((False, "rw"), (True, "ro")):
        mounts = [mount_of(volume, "set", read_only=read_only)]
        assert await harness.job(script, mounts=mounts) == f"theirs{mode}\n"
    assert (folder / "data").stat().st_gid == 0
    await harness.volume_becomes(volume.model_copy(update={"want": "deleted"}), "deleted")
    assert "deletionTimestamp" not in get("pvc", storage_class, "-n", tenant)["metadata"]


async def test_an_nfs_export_is_bound_as_a_claim_and_let_go_of_with_its_files_kept(harness):
    volume = await harness.volume(source="nfs://files.example.org/exports/sets")
    name = f"{harness.release.tenant}-{volume.id}"
    spec = get("pv", name)["spec"]
    assert spec["nfs"] == {"server": "files.example.org", "path": "/exports/sets"}
    assert spec["persistentVolumeReclaimPolicy"] == "Retain"
    await harness.volume_becomes(volume.model_copy(update={"want": "deleted"}), "deleted")
    tool("kubectl", "wait", "pv", name, "--for=delete")


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"source": "/srv/data"}, "claim:NAME or nfs://"),
        ({"storage_class": "x"}, "no storage class"),
    ],
)
async def test_a_volume_that_cannot_be_made_says_why(harness, fields, words):
    assert words in (await harness.volume_becomes(a_volume(**fields), "failed")).message
