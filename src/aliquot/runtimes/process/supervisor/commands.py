"""Commands that the gateway runs inside the member. Their streams never pass through here."""

import contextlib
import json
import os
import selectors
import signal
import socket
from functools import partial
from pathlib import Path

from aliquot.runtimes.process.supervisor.children import Children, SpawnError
from aliquot.runtimes.process.supervisor.records import (
    ExecRequest,
    Plan,
    control_address,
    monotonic_ms,
)
from aliquot.runtimes.process.supervisor.tree import send_signal

_HANG_UP_GRACE_MS = 3000


class Commands:
    def __init__(
        self, folder: Path, plan: Plan, children: Children, selector: selectors.BaseSelector
    ) -> None:
        self._plan = plan
        self._children = children
        self._selector = selector
        self._running: dict[socket.socket, int] = {}
        self._on_terminals: set[int] = set()
        self._kill_at: dict[int, int] = {}
        self._accepting = True
        self._listener = socket.socket(socket.AF_UNIX)
        with control_address(folder) as address:
            self._listener.bind(address)
        self._listener.listen(socket.SOMAXCONN)
        selector.register(self._listener, selectors.EVENT_READ, self._accept)

    def wind_down(self) -> None:
        """Take no more, and hang up on terminals, since a shell there ignores SIGTERM."""
        self._accepting = False
        send_signal(self._on_terminals, signal.SIGHUP)

    def kill_overdue(self, now: int) -> int | None:
        """Kills what has ignored a hang-up. Returns when to call again."""
        for pid, due in list(self._kill_at.items()):
            if due <= now:
                send_signal([-pid], signal.SIGKILL)
                del self._kill_at[pid]
        return min(self._kill_at.values(), default=None)

    def _accept(self) -> None:
        with contextlib.suppress(OSError):
            caller, _ = self._listener.accept()
            self._selector.register(caller, selectors.EVENT_READ, partial(self._serve, caller))

    def _serve(self, caller: socket.socket) -> None:
        descriptors: list[int] = []
        try:
            _, descriptors, _, _ = socket.recv_fds(caller, 1, 4)
            if len(descriptors) == 4 and self._accepting and caller not in self._running:
                self._run(caller, descriptors[0], descriptors[1:])
                return
        except (OSError, ValueError):
            pass  # the caller has gone
        finally:
            for descriptor in descriptors:
                os.close(descriptor)
        self._hang_up(caller)

    def _run(self, caller: socket.socket, request_file: int, streams: list[int]) -> None:
        request: ExecRequest = json.loads(os.pread(request_file, os.fstat(request_file).st_size, 0))
        caller.sendall(b"\n")
        workdir = self._plan["workdir"]
        try:
            pid = self._children.spawn(
                request["argv"],
                {**self._plan["env"], **request["env"]},
                workdir if Path(workdir).is_dir() else self._plan["env"]["HOME"],
                streams,
                partial(self._exited, caller),
                terminal=request["terminal"],
            )
        except SpawnError as error:
            # Cut short, since nobody may be reading yet and this must not block.
            os.write(streams[2], str(error).encode(errors="replace")[:1000] + b"\n")
            caller.sendall(b"%d\n" % error.exit_code)
            return
        self._running[caller] = pid
        if request["terminal"]:
            self._on_terminals.add(pid)

    def _exited(self, caller: socket.socket, code: int) -> None:
        pid = self._running.pop(caller)
        self._on_terminals.discard(pid)
        self._kill_at.pop(pid, None)
        with contextlib.suppress(OSError):
            caller.sendall(b"%d\n" % code)

    def _hang_up(self, caller: socket.socket) -> None:
        self._selector.unregister(caller)
        caller.close()
        if pid := self._running.get(caller):
            send_signal([-pid], signal.SIGHUP)
            self._kill_at[pid] = monotonic_ms() + _HANG_UP_GRACE_MS
