"""Sending a job its folder, through the gateway of a session that mounts the user's home."""

import io
import os
import posixpath
from collections.abc import Callable
from contextlib import suppress

from aliquot.client._folders import Selection, select_files
from aliquot.client._http import Http
from aliquot.client._sessions import Sessions
from aliquot.client._values import body
from aliquot.client.streams import SessionStreams
from aliquot.model.api.jobs import Upload, UploadCreate
from aliquot.model.api.sessions import SessionCreate
from aliquot.model.errors import AliquotError, ConflictError, InvalidError, TooLargeError
from aliquot.model.quantities import MIB, format_size

Tell = Callable[[str], None]

_ATTEMPTS = 3
_MAKE = "import os, sys; os.makedirs(os.path.expanduser(sys.argv[1]))"
_REMOVE = "import os, shutil, sys; shutil.rmtree(os.path.expanduser(sys.argv[1]))"


def upload_for(
    http: Http, job: SessionCreate, folder: str | os.PathLike[str], tell: Tell
) -> SessionCreate:
    """The same job, but in a copy of `folder`. Its own `workdir` is taken to lie inside that."""
    inside = posixpath.normpath(job.workdir or ".")
    selection = select_files(folder)
    if inside not in selection.paths or not (selection.root / inside).is_dir():
        raise InvalidError(f"With an upload, the workdir is a folder in it, and {inside} is not.")
    if selection.links_out:
        names = ", ".join(selection.links_out[:3])
        tell(f"These links lead out of the folder, and what they point to is not sent: {names}.")
    sessions = Sessions(http)
    abandoned: list[str] = []
    while True:
        place = _place_for(http, job, selection)
        try:
            streams = _reach(sessions, place, tell)
            for half_a_copy in abandoned:
                _in_python(streams, _REMOVE, half_a_copy)
            _send(streams, place, selection, tell)
            break
        except AliquotError:
            # A session that was only borrowed may end at any moment.
            abandoned.append(place.folder)
            if place.started_for_it or len(abandoned) == _ATTEMPTS:
                raise
            tell(f"The upload through {place.session.name} was cut short, so it begins again.")
        finally:
            if place.started_for_it:
                with suppress(AliquotError):
                    sessions.stop(place.session)
    workdir = posixpath.normpath(posixpath.join(place.folder, inside))
    return job.model_copy(update={"workdir": workdir, "cluster": place.cluster})


def _place_for(http: Http, job: SessionCreate, selection: Selection) -> Upload:
    name = "".join(filter(str.isprintable, selection.root.name))
    request = body(UploadCreate, name=name, size_bytes=selection.sizes.total(), job=job)
    try:
        return http.post(Upload, "/uploads", request)
    except TooLargeError as error:
        raise TooLargeError(
            f"{error.message} Its largest parts are {selection.largest()}: list what the job does "
            "not need in .gitignore, and keep data on a volume."
        ) from None


def _reach(sessions: Sessions, place: Upload, tell: Tell) -> SessionStreams:
    told = None
    for carrier in sessions.watch(place.session):
        if carrier.state not in ("queued", "starting"):
            break
        if carrier.wait and carrier.wait.reason not in (told, "behind_others"):
            tell(f"The upload needs a small session, which is queued. {carrier.wait.message}")
            told = carrier.wait.reason
    if carrier.state != "running":
        raise ConflictError(f"The upload's session did not run. {carrier.message}", "upload_failed")
    return sessions.streams(carrier)


def _send(streams: SessionStreams, place: Upload, selection: Selection, tell: Tell) -> None:
    size = format_size(-(-selection.sizes.total() // MIB))
    files = f"{selection.files:,} file{'s' * (selection.files > 1)}"
    tell(f"Uploading {files} ({size}) to ~/{place.folder}.")
    if fault := _in_python(streams, _MAKE, place.folder):
        raise ConflictError(f"Cannot make ~/{place.folder}: {fault}", "upload_failed")
    try:
        streams.upload(f"{selection.root}/.", place.folder, only=selection.paths)
    except BaseException:
        with suppress(AliquotError):
            _in_python(streams, _REMOVE, place.folder)
        raise


def _in_python(streams: SessionStreams, script: str, folder: str) -> str | None:
    """Returns what went wrong. `python3` is all that copying needs of an image."""
    said = io.BytesIO()
    if not streams.exec(["python3", "-I", "-c", script, f"~/{folder}"], stdout=said, stderr=said):
        return None
    return said.getvalue().decode(errors="replace").strip().rpartition("\n")[2] or "it failed."
