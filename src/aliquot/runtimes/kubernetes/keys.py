"""The cluster's keys are kept in Secrets, since a pod's files go with it.

The programs still read them from their state folder, which these keep the same as the Secrets.
"""

import base64
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path

from aliquot.model.errors import InvalidError
from aliquot.model.files import write_private
from aliquot.runtimes.kubernetes import names
from aliquot.runtimes.kubernetes.api import Api
from aliquot.runtimes.kubernetes.election import Election
from aliquot.runtimes.kubernetes.mirror import Key, Mirror
from aliquot.runtimes.kubernetes.names import Object
from aliquot.runtimes.kubernetes.settings import KubernetesSettings

OPERATOR_SECRET = "aliquot-operator-keys"
GATEWAY_SECRET = "aliquot-gateway-key"
"""Apart, so that a gateway cannot act as the operator."""

_GATEWAY_KEY = "gateway.key"


@contextlib.asynccontextmanager
async def leading(
    settings: KubernetesSettings, state_dir: Path
) -> AsyncIterator[Callable[[], Awaitable[None]]]:
    """Waits to be the leader, restores the keys, and gives a function that saves them."""

    async def save() -> None:
        files = {file.name: file.read_text() for file in state_dir.iterdir() if file.is_file()}
        gateways = {name: text for name, text in files.items() if name == _GATEWAY_KEY}
        for secret, texts in ((OPERATOR_SECRET, files), (GATEWAY_SECRET, gateways)):
            stale = dict.fromkeys(await read(secret))
            data = {name: base64.b64encode(text.encode()).decode() for name, text in texts.items()}
            await api.patch(
                names.path("secrets", settings.namespace, secret), {"data": stale | data}
            )

    async def read(secret: str) -> dict[str, str]:
        found = await api.get(names.path("secrets", settings.namespace, secret))
        if found is None:
            raise InvalidError(f"The Secret {secret} is missing: install the chart again.")
        return _files_in(found)

    api = await Api.connect(settings)
    try:
        async with Election(api, settings).leading():
            _write(state_dir, await read(OPERATOR_SECRET))
            yield save
    finally:
        await api.close()


@contextlib.asynccontextmanager
async def following_gateway_key(
    settings: KubernetesSettings, state_dir: Path
) -> AsyncIterator[None]:
    def changed(_: Key, old: dict[str, str] | None, new: dict[str, str] | None) -> None:
        _write(state_dir, new or {})

    async with contextlib.AsyncExitStack() as stack:
        api = await Api.connect(settings)
        stack.push_async_callback(api.close)
        mirror = Mirror(
            api,
            names.path("secrets", settings.namespace),
            _files_in,
            changed,
            fieldSelector=f"metadata.name={GATEWAY_SECRET}",
        )
        stack.push_async_callback(mirror.close)
        await mirror.open()
        yield


def _files_in(secret: Object) -> dict[str, str]:
    return {name: base64.b64decode(data).decode() for name, data in secret.get("data", {}).items()}


def _write(state_dir: Path, files: dict[str, str]) -> None:
    state_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    for name, text in files.items():
        write_private(state_dir / name, text)
