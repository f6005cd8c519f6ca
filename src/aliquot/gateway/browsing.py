"""A session's files as a browser needs them: listed, and one at a time, with no tar around them."""

import hmac
import tarfile
from collections.abc import AsyncIterator
from urllib.parse import quote, urlencode

from aiohttp import web

from aliquot.gateway import calls
from aliquot.gateway.directory import Directory
from aliquot.gateway.files import Files, Place, outcome
from aliquot.model import streams
from aliquot.model.clock import MINUTE, SECOND, Clock
from aliquot.model.errors import InvalidError, UnauthenticatedError, UnavailableError
from aliquot.model.message import Message
from aliquot.runtimes import courier
from aliquot.runtimes.interface import Command

_LINK_LIFETIME_MS = MINUTE
# What a session wrote is never shown as a page of the gateway's.
_INERT = calls.HEADERS | {"Content-Security-Policy": "default-src 'none'; sandbox"}


class _Download(Message):
    place: Place
    expires_at: int


class Browsing:
    def __init__(
        self, directory: Directory, files: Files, secret: str, scheme: str, clock: Clock
    ) -> None:
        self._directory = directory
        self._files = files
        self._scheme = scheme
        self._clock = clock
        self.sign_with(secret)

    def sign_with(self, secret: str) -> None:
        self._key = hmac.digest(secret.encode(), b"download link", "sha256")

    async def list_folder(self, request: web.BaseRequest) -> web.StreamResponse:
        place = await self._files.place_of(request)
        return await self._files.send(request, place, "list", "application/json")

    async def make_folder(self, request: web.BaseRequest) -> web.StreamResponse:
        return await self._do(request, "mkdir")

    async def delete(self, request: web.BaseRequest) -> web.StreamResponse:
        return await self._do(request, "remove")

    async def upload(self, request: web.BaseRequest) -> web.StreamResponse:
        """It travels on as an archive of one file, and so appears whole or not at all."""
        place = await self._files.place_of(request)
        folder, slash, name = place.path.rpartition("/")
        if name in ("", ".", "..") or place.path == "~":
            raise InvalidError("`path` must end with the name of the file.")
        if request.content_length is None and request.can_read_body:
            raise InvalidError("An upload needs a Content-Length.")
        entry = tarfile.TarInfo(name)
        entry.size, entry.mtime = request.content_length or 0, self._clock() // SECOND
        into = place._replace(path=folder + slash or "./")
        return await self._files.receive(request, into, _archive_of(entry, request))

    async def make_link(self, request: web.BaseRequest) -> web.StreamResponse:
        """A browser's downloader sends no header, so it gets an address for this path alone."""
        place = await self._files.place_of(request)
        # A refusal reaches the page now; from the link, it would take the page's place.
        async with self._files.courier(place, "send") as (command, _):
            await _size_of(command)
        download = _Download(place=place, expires_at=self._clock() + _LINK_LIFETIME_MS)
        claim = download.model_dump_json()
        query = urlencode({"claim": claim, "signature": self._sign(claim)})
        url = f"{self._scheme}://{request.host}{streams.DOWNLOADS_PATH}?{query}"
        return web.json_response({"url": url}, headers=calls.HEADERS)

    async def follow_link(self, request: web.BaseRequest) -> web.StreamResponse:
        claim, signature = request.query.get("claim", ""), request.query.get("signature", "")
        if not (signature.isascii() and hmac.compare_digest(signature, self._sign(claim))):
            raise UnauthenticatedError("This download link is not valid.", "bad_link")
        download = _Download.model_validate_json(claim)
        if self._clock() >= download.expires_at:
            raise UnauthenticatedError("This download link has expired.", "link_expired")
        await self._directory.wait_until_informed()
        return await self._download(request, download.place)

    async def download(self, request: web.BaseRequest) -> web.StreamResponse:
        return await self._download(request, await self._files.place_of(request))

    async def _download(self, request: web.BaseRequest, place: Place) -> web.StreamResponse:
        async with self._files.courier(place, "send") as (command, note_use):
            size, data = await _size_of(command)
            name = courier.top_name(place.path)
            name = name if size is not None else f"{'files' if name == '.' else name}.tar"
            response = web.StreamResponse(headers=_INERT | _as_attachment(name))
            response.content_length = size
            await response.prepare(request)
            sent = 0
            while data or (data := await command.read_output()):
                note_use()
                await response.write(data)
                sent, data = sent + len(data), b""
            await outcome(command)
            if size is not None and sent != size:
                raise UnavailableError("The file changed while it was being sent.")
        return response

    async def _do(self, request: web.BaseRequest, verb: str) -> web.StreamResponse:
        async with self._files.courier(await self._files.place_of(request), verb) as (command, _):
            await outcome(command)
        return web.Response(status=204, headers=calls.HEADERS)

    def _sign(self, claim: str) -> str:
        return hmac.digest(self._key, claim.encode(errors="replace"), "sha256").hex()


def _as_attachment(name: str) -> dict[str, str]:
    return {
        "Content-Type": "application/octet-stream",
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}",
    }


async def _archive_of(entry: tarfile.TarInfo, request: web.BaseRequest) -> AsyncIterator[bytes]:
    yield entry.tobuf()
    async for data in request.content.iter_any():
        yield data
    if request.content.total_bytes == entry.size:
        yield bytes(-entry.size % tarfile.BLOCKSIZE + 2 * tarfile.BLOCKSIZE)


async def _size_of(command: Command) -> tuple[int | None, bytes]:
    """What the courier says first: None for a folder. With it, what has come of the content."""
    data = b""
    while len(data) < courier.SIZE.size:
        if not (more := await command.read_output()):
            await outcome(command)
            raise UnavailableError("The session sent nothing.")
        data += more
    (size,) = courier.SIZE.unpack_from(data)
    return None if size < 0 else size, data[courier.SIZE.size :]
