"""What stands behind an origin: the session's own app, one of its ports, or a program we start."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import NamedTuple

from aliquot.gateway import inside, keystrokes
from aliquot.gateway.inside import launcher
from aliquot.gateway.upstream import Streams
from aliquot.model.errors import UnavailableError
from aliquot.model.routing import RouteApp, RouteRun
from aliquot.runtimes.containers import dial_loopback
from aliquot.runtimes.interface import Access, Member, SharedNetwork

_ADDRESSES_KEPT = 10_000
_MAX_ANSWER_BYTES = 4096

_HOW_TO_GET = {
    "vscode": "This session has no code-server. Choose an image that has it, or run this in the "
    "session: `curl -fsSL https://code-server.dev/install.sh | sh -s -- --method standalone`",
    "tensorboard": "This session has no TensorBoard: run `pip install tensorboard` in it.",
}


class Site(NamedTuple):
    run_id: str
    key: Hashable
    """Equal for sites whose connections can stand in for each other."""
    dial: Callable[[], Awaitable[Streams]]
    jupyter_token: str | None = None
    is_typing: Callable[[bytes], bool] | None = None
    """Given the start of a WebSocket message."""
    counts_work: bool = True
    """Strangers must not keep a session running, at its owner's cost."""


class Sites:
    def __init__(self, access: Access) -> None:
        self._access = access
        self._dial_port = access.dial_own if isinstance(access, SharedNetwork) else access.dial
        self._addresses: dict[Hashable, str] = {}

    def of_session(self, run: RouteRun) -> Site:
        is_typing = keystrokes.is_jupyter_input if run.app_secret else None
        return Site(run.id, run.id, partial(self._dial_session, run.id), run.app_secret, is_typing)

    def of_app(self, run: RouteRun, app: RouteApp, *, for_stranger: bool) -> Site:
        key = (run.id, app.id, app.port, app.folder)
        dial = partial(self._dial_for_stranger if for_stranger else self._dial_app, key, run, app)
        is_typing = keystrokes.is_vscode_input if app.kind == "vscode" else None
        # TensorBoard's page polls with forms.
        counts_work = not for_stranger and app.kind != "tensorboard"
        return Site(run.id, key, dial, None, is_typing, counts_work)

    async def _dial_session(self, run_id: str) -> Streams:
        try:
            return await self._access.dial(Member(run_id))
        except (UnavailableError, OSError) as error:
            raise _unreachable(
                "Nothing in the session is listening: a web app must listen on `$PORT`."
            ) from error

    async def _dial_for_stranger(self, key: Hashable, run: RouteRun, app: RouteApp) -> Streams:
        try:
            return await self._dial_app(key, run, app)
        except UnavailableError as error:
            raise not_answering() from error

    async def _dial_app(self, key: Hashable, run: RouteRun, app: RouteApp) -> Streams:
        member = Member(run.id)
        if app.port:
            return await self._dial(member, str(app.port))
        if address := self._addresses.get(key):
            with contextlib.suppress(UnavailableError):
                return await self._dial(member, address)
        address = await self._launch(member, app)
        if len(self._addresses) >= _ADDRESSES_KEPT:
            self._addresses.clear()
        self._addresses[key] = address
        return await self._dial(member, address)

    async def _dial(self, member: Member, address: str) -> Streams:
        try:
            if address.isdigit():
                return await self._dial_port(member, int(address))
            return await dial_loopback(self._access, member, address)
        except (UnavailableError, OSError) as error:
            where = f"port {address}" if address.isdigit() else "the app's socket"
            raise _unreachable(f"Nothing in the session listens on {where}.") from error

    async def _launch(self, member: Member, app: RouteApp) -> str:
        if app.kind not in launcher.PROGRAMS:
            raise UnavailableError(f"This gateway is too old for apps of the kind {app.kind}.")
        argv = inside.command("launcher", app.kind, f"{member.run_id}-{app.id}", app.folder or "")
        command = await self._access.exec(member, argv)
        try:
            answer = b""
            while len(answer) < _MAX_ANSWER_BYTES and (data := await command.read_output()):
                answer += data
            code = await command.wait()
        finally:
            await asyncio.shield(command.close())
        said = "".join(filter(str.isprintable, answer.decode(errors="replace")))
        program = launcher.PROGRAMS[app.kind]
        if code == 0 and said.isascii() and (said.isdigit() or said.startswith("/")):
            return said
        if code == launcher.EXIT_NOT_INSTALLED:
            raise UnavailableError(_HOW_TO_GET[app.kind], "app_not_installed")
        if code == launcher.EXIT_STILL_STARTING:
            raise UnavailableError(f"{program} is still starting.", "app_starting")
        if code == inside.NO_PYTHON:
            said = "It needs python3 in the session's image."
        raise UnavailableError(f"{program} could not start. {said}".strip(), "app_failed")


def not_answering() -> UnavailableError:
    """All that a stranger is told."""
    return _unreachable("This app is not running at the moment.")


def _unreachable(message: str) -> UnavailableError:
    return UnavailableError(message, "app_unreachable")
