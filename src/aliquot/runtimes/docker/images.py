"""Getting a run's image onto this machine."""

import re
import time
from collections.abc import Callable
from pathlib import Path

from aiodocker import DockerError

from aliquot.model.errors import InvalidError
from aliquot.model.sync import RegistryLogin
from aliquot.runtimes.containers import explain_pull_failure
from aliquot.runtimes.docker.engine import Engine, Json, is_refusal

_SAY_EVERY_SECONDS = 2

# Strict, since it becomes part of a URL, and Podman reads `oci:/PATH` and the like as local files.
_PART = r"[A-Za-z0-9][A-Za-z0-9._-]*"
_NAME = re.compile(
    rf"({_PART}(:\d+)?/)?{_PART}(/{_PART})*(:\w[\w.-]*)?(@sha256:[0-9a-f]{{64}})?", re.ASCII
)


class Images:
    def __init__(self, engine: Engine, private: Path) -> None:
        """`private` gets a file for each image that was pulled with a login."""
        self._images = engine.api.images
        self._private = private

    async def obtain(
        self, image: str, login: RegistryLogin | None, say: Callable[[str], None]
    ) -> str:
        """Returns its id."""
        if not _NAME.fullmatch(image):
            raise InvalidError(f"{image} is not a valid image name.")
        present = await self._find(image)
        # One organization's login must not open the image to all that know its name.
        is_open = present is not None and not self._mark(present).exists()
        if present and is_open and not _floats(image):
            return present
        try:
            await self._pull(image, login, say)
        except DockerError as error:
            if not is_refusal(error):
                raise
            if present and is_open:
                return present
            raise InvalidError(explain_pull_failure(image, error.message)[0]) from None
        pulled = await self._find(image)
        if pulled is None:
            raise InvalidError(f"The image {image} does not exist.")
        if login is None:
            self._mark(pulled).unlink(missing_ok=True)
        elif not (is_open and pulled == present):
            self._private.mkdir(mode=0o700, exist_ok=True)
            self._mark(pulled).touch()
        return pulled

    def _mark(self, image_id: str) -> Path:
        return self._private / image_id.rpartition(":")[2]

    async def _find(self, image: str) -> str | None:
        try:
            return str((await self._images.inspect(image))["Id"])
        except DockerError as error:
            if is_refusal(error):
                return None
            raise

    async def _pull(
        self, image: str, login: RegistryLogin | None, say: Callable[[str], None]
    ) -> None:
        say(f"Pulling the image {image}.")
        auth = {"username": login.username, "password": login.password} if login else None
        name = f"{login.host}/{image}" if login and not _names_registry(image) else image
        layers: dict[str, tuple[int, int]] = {}
        say_at = 0.0
        async for news in self._images.pull(name, auth=auth, stream=True):
            _note_progress(layers, news)
            if layers and time.monotonic() >= say_at:
                say_at = time.monotonic() + _SAY_EVERY_SECONDS
                done, total = (sum(sizes) / 1e6 for sizes in zip(*layers.values(), strict=True))
                say(f"Pulling the image {image}: {done:,.0f} of {total:,.0f} MB so far.")


def _note_progress(layers: dict[str, tuple[int, int]], news: Json) -> None:
    layer, detail = news.get("id", ""), news.get("progressDetail") or {}
    if news.get("status") == "Downloading" and detail.get("total", 0) > 0:
        layers[layer] = (detail.get("current", 0), detail["total"])
    elif news.get("status") == "Download complete" and layer in layers:
        layers[layer] = (layers[layer][1], layers[layer][1])


def _floats(image: str) -> bool:
    name = image.rpartition("/")[2]
    return ":" not in name or name.endswith(":latest")


def _names_registry(image: str) -> bool:
    first, slash, _ = image.partition("/")
    return bool(slash) and ("." in first or ":" in first or first == "localhost")
