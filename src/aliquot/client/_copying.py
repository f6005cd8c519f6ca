"""Copying a volume, also between clusters. The data passes through this machine."""

import contextlib
from collections.abc import Callable, Iterator

from aliquot.client._sessions import Sessions
from aliquot.client.streams import SessionStreams
from aliquot.model.api.storage import Volume
from aliquot.model.errors import AliquotError, ConflictError

# A helper that is left behind, as when this program is killed, ends by itself.
_LONGEST_COPY_SECONDS = 24 * 3600


def copy_files(
    sessions: Sessions, source: Volume, target: Volume, progress: Callable[[int], None] | None
) -> None:
    with _mounting(sessions, source) as reader, _mounting(sessions, target) as writer:
        reader.copy_to(writer, f"{_folder(source)}/.", _folder(target), progress=progress)


def _folder(volume: Volume) -> str:
    return "." if volume.home else volume.name


@contextlib.contextmanager
def _mounting(sessions: Sessions, volume: Volume) -> Iterator[SessionStreams]:
    wait = ["sleep", str(_LONGEST_COPY_SECONDS)]
    helper = sessions.run(wait, gpus=0, volumes=[volume.id], cluster=volume.cluster)
    try:
        helper = sessions.wait(helper)
        if helper.state != "running":
            raise ConflictError(f"Cannot mount {volume.name}: {helper.message}", "copy_failed")
        yield sessions.streams(helper)
    finally:
        with contextlib.suppress(AliquotError):
            sessions.wait(sessions.stop(helper), "terminated")
