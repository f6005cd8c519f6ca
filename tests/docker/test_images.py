"""Pulls, from a small registry on the address that tests/cluster/podman.sh sets aside."""

import asyncio
import base64
import hashlib
import io
import json
import platform
import random
import secrets
import tarfile

import pytest
from aiohttp import web

from aliquot.model.sync import RegistryLogin
from tests.support.podman import podman_folder
from tests.support.waiting import eventually

pytestmark = pytest.mark.podman

HOST = "127.0.0.1:5000"
LOGIN = RegistryLogin(host=HOST, username="lab", password="open sesame")
OCI = "application/vnd.oci.image"


class Registry:
    """Every image is private."""

    def __init__(self):
        self.flowing = asyncio.Event()
        self.flowing.set()
        self._files = {}

    def publish(self, *, shell=True, user=""):
        name = f"lab/{secrets.token_hex(4)}"
        layer = io.BytesIO()
        with tarfile.open(fileobj=layer, mode="w") as archive:
            for program in ("sh", "id") if shell else ():
                archive.add("/bin/busybox", f"bin/{program}")
            padding = tarfile.TarInfo("padding")
            padding.size = 4_000_000
            archive.addfile(padding, io.BytesIO(random.Random(name).randbytes(padding.size)))
        layer = self._blob(name, f"{OCI}.layer.v1.tar", layer.getvalue())
        config = {
            "os": "linux",
            "architecture": {"x86_64": "amd64", "aarch64": "arm64"}[platform.machine()],
            "rootfs": {"type": "layers", "diff_ids": [layer["digest"]]},
            "config": {
                "User": user,
                "Entrypoint": ["/not/used"],
                "Env": ["PATH=/bin", "NVIDIA_VISIBLE_DEVICES=all", "HOME=/root"],
            },
        }
        manifest = {
            "schemaVersion": 2,
            "config": self._blob(name, f"{OCI}.config.v1+json", json.dumps(config).encode()),
            "layers": [layer],
        }
        self._files[f"/v2/{name}/manifests/1"] = json.dumps(manifest).encode()
        return f"{HOST}/{name}:1"

    def _blob(self, name, kind, data):
        digest = f"sha256:{hashlib.sha256(data).hexdigest()}"
        self._files[f"/v2/{name}/blobs/{digest}"] = data
        return {"mediaType": kind, "digest": digest, "size": len(data)}

    async def answer(self, request):
        secret = base64.b64encode(f"{LOGIN.username}:{LOGIN.password}".encode()).decode()
        if request.headers.get("Authorization") != f"Basic {secret}":
            errors = [{"code": "UNAUTHORIZED", "message": "authentication required"}]
            challenge = {"WWW-Authenticate": 'Basic realm="lab"'}
            return web.json_response({"errors": errors}, status=401, headers=challenge)
        if (data := self._files.get(request.path)) is None:
            errors = [{"code": "MANIFEST_UNKNOWN", "message": "manifest unknown"}]
            return web.json_response({"errors": errors}, status=404)
        reply = web.StreamResponse(headers={"Content-Type": f"{OCI}.manifest.v1+json"})
        reply.content_length = len(data)
        await reply.prepare(request)
        for start in range(0, len(data), 100_000):
            if start and not self.flowing.is_set():
                await asyncio.sleep(0.5)
            await reply.write(data[start : start + 100_000])
        return reply


@pytest.fixture
async def registry():
    podman_folder()
    registry = Registry()
    runner = web.ServerRunner(web.Server(registry.answer), shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 5000).start()
    yield registry
    await runner.cleanup()


async def says(docker, spec, words):
    async def said():
        report = await docker.report(spec)
        assert report.state == "starting", report
        return words in (report.message or "")

    await eventually(said, repr(words))


async def test_a_private_image_is_pulled_with_its_login_and_stays_closed_to_others(
    docker, registry
):
    image = registry.publish(user="root")
    registry.flowing.clear()
    script = 'echo "$(id -un) $HOME $NVIDIA_VISIBLE_DEVICES"'
    spec = await docker.start("sh", "-c", script, image=image, registry=LOGIN)
    await says(docker, spec, " MB so far")
    registry.flowing.set()
    assert (await docker.ended(spec)).cause == "exited"
    assert await docker.log(spec) == "ada /home/user none\n"
    for file in docker.settings.state_dir.rglob("*.json"):
        assert LOGIN.password not in file.read_text()

    report = await docker.ended(await docker.start("id", image=image))
    assert (report.cause, report.running_ms) == ("start_failed", 0)
    assert "needs a login" in report.message


async def test_an_image_that_cannot_serve_ends_in_plain_words_at_no_cost(docker, registry):
    expected = {
        f"{HOST}/lab/absent:1": f"The image {HOST}/lab/absent:1 does not exist.",
        "two words": "two words is not a valid image name.",
        "oci:/srv/image": "oci:/srv/image is not a valid image name.",
        registry.publish(shell=False): "The image has no /bin/sh, which Aliquot needs.",
    }
    for image, sentence in expected.items():
        report = await docker.ended(await docker.start("id", image=image, registry=LOGIN))
        assert (report.cause, report.running_ms, report.message) == ("start_failed", 0, sentence)


async def test_a_slow_pull_ends_at_a_stop_or_at_the_deadline(docker, registry):
    registry.flowing.clear()
    slow = {"image": registry.publish(), "registry": LOGIN}
    stopped = await docker.start("id", **slow)
    late = await docker.start("id", start_deadline_ms=1000, **slow)
    await says(docker, stopped, "Pulling the image")
    assert (await docker.stop(stopped)).cause == "stopped"
    report = await docker.ended(late)
    assert (report.cause, report.running_ms) == ("start_failed", 0)
    assert report.message.startswith("It did not start within 1s. Pulling the image")
