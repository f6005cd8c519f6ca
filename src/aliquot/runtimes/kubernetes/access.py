"""The gateway's side of the Kubernetes runtime. It needs no operator."""

import asyncio
import contextlib
import weakref
from collections.abc import AsyncGenerator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from aliquot.model.errors import NotFoundError, UnavailableError
from aliquot.runtimes import containers
from aliquot.runtimes.interface import Command, Member, TerminalSize
from aliquot.runtimes.kubernetes import names
from aliquot.runtimes.kubernetes.api import Api, ApiError
from aliquot.runtimes.kubernetes.command import PodCommand
from aliquot.runtimes.kubernetes.logs import Part, live_log, saved_log
from aliquot.runtimes.kubernetes.members import container_of
from aliquot.runtimes.kubernetes.mirror import Key, Mirror
from aliquot.runtimes.kubernetes.names import Object
from aliquot.runtimes.kubernetes.settings import KubernetesSettings

_NOT_RUNNING = "The session is not running."
_CONNECT_SECONDS = 3
_WATCH_LAG_SECONDS = 2
_LONGEST_PAUSE_SECONDS = 5


@dataclass(frozen=True)
class _Pod:
    namespace: str
    address: str | None
    state: str
    """Its container's: `waiting`, `running` or `terminated`."""

    @classmethod
    def read(cls, pod: Object) -> "_Pod":
        state = next(iter(container_of(pod).get("state", {})), "waiting")
        if state == "running" and pod["status"].get("phase") in ("Succeeded", "Failed"):
            state = "terminated"  # its node is gone, and its address may be another's by now
        return cls(pod["metadata"]["namespace"], pod["status"].get("podIP"), state)


class KubernetesAccess:
    def __init__(self, api: Api, settings: KubernetesSettings) -> None:
        self._api = api
        self._namespace = settings.namespace
        self._pods: dict[str, _Pod] = {}
        self._news: weakref.WeakValueDictionary[str, asyncio.Event] = weakref.WeakValueDictionary()
        self._mirror = Mirror(
            api,
            names.path("pods"),
            _Pod.read,
            self._pod_changed,
            labelSelector=names.ours(settings.namespace),
        )

    @classmethod
    async def open(cls, settings: KubernetesSettings) -> Self:
        access = cls(await Api.connect(settings), settings)
        try:
            await access._mirror.open()
        except BaseException:
            await access.close()
            raise
        return access

    async def close(self) -> None:
        await self._mirror.close()
        await self._api.close()

    async def exec(
        self,
        member: Member,
        argv: Sequence[str],
        *,
        terminal: TerminalSize | None = None,
        env: Mapping[str, str] | None = None,
    ) -> Command:
        pod = await self._running(member)
        address = names.path("pods", pod.namespace, names.pod_name(member))
        defaults = {"TERM": "xterm-256color"} if terminal else {}
        return await PodCommand.run(self._api, address, argv, terminal, {**defaults, **(env or {})})

    async def dial(
        self, member: Member, port: int | None = None
    ) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        pod = await self._running(member)
        port = containers.APP_PORT if port is None else port
        # A stale mirror could have an address that is now another session's.
        self._mirror.require_current()
        if pod.address:
            with contextlib.suppress(OSError, OverflowError):
                async with asyncio.timeout(_CONNECT_SECONDS):
                    return await asyncio.open_connection(pod.address, port, limit=2**18)
        return await containers.dial_loopback(self, member, port)

    async def logs(
        self, member: Member, *, offset: int = 0, follow: bool = False
    ) -> AsyncGenerator[Part, None]:
        name, pause = names.pod_name(member), 0.1
        offset = max(0, offset)
        while True:
            news, pod = self._news_of(name), self._pods.get(name)
            if pod and pod.state != "waiting":
                live = live_log(self._api, pod.namespace, name, follow=follow)
                try:
                    async with contextlib.aclosing(live):
                        async for part in live:
                            if new := _from(offset, part):
                                yield new
                                offset = new[0] + len(new[1])
                    # Following also ends when a connection does, so it takes a second look.
                    if not follow or pod.state == "terminated":
                        return
                except ApiError as error:
                    if not follow and error.answer not in (400, 404):
                        raise
            if (saved := await saved_log(self._api, self._namespace, name)) is not None:
                for part in saved:
                    if new := _from(offset, part):
                        yield new
                return
            if not follow:
                raise NotFoundError(
                    "This run has no log: it has not begun, or its log has expired."
                )
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(news.wait(), pause)
            pause = min(pause * 2, _LONGEST_PAUSE_SECONDS)

    async def _running(self, member: Member) -> _Pod:
        """The operator's watch may be ahead of ours."""
        name = names.pod_name(member)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_WATCH_LAG_SECONDS):
                while (pod := self._pods.get(name)) and pod.state == "waiting":
                    await self._news_of(name).wait()
        if pod is None or pod.state != "running":
            raise UnavailableError(_NOT_RUNNING)
        return pod

    def _news_of(self, name: str) -> asyncio.Event:
        return self._news.setdefault(name, asyncio.Event())

    def _pod_changed(self, key: Key, _: _Pod | None, pod: _Pod | None) -> None:
        namespace, name = key
        # Anyone who can make pods elsewhere in the cluster can copy our labels.
        if not namespace.startswith(names.namespace_of(self._namespace, "org-")):
            return
        if pod:
            self._pods[name] = pod
        else:
            self._pods.pop(name, None)
        if news := self._news.pop(name, None):
            news.set()


def _from(offset: int, part: Part) -> Part | None:
    at, data = part
    skipped = max(0, offset - at)
    return (at + skipped, data[skipped:]) if skipped < len(data) else None
