"""Keeps generated addresses, paths and commands from having any effect outside the test.

Python asks an audit hook before each of these calls, on every thread. A refusal looks like one
from the system, so the code under test takes the path that it would take then.
"""

import errno
import os
import socket
import sys
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest

_LOOK_UPS = {f"socket.get{what}" for what in ("addrinfo", "hostbyname", "hostbyaddr", "nameinfo")}
_CONNECTIONS = {"socket.connect", "socket.sendto", "socket.sendmsg", "socket.bind"}
_PROGRAMS = {"subprocess.Popen", "webbrowser.open"} | {
    f"os.{call}"
    for call in ("exec", "fork", "forkpty", "posix_spawn", "spawn", "system", "kill", "killpg")
}
# Which arguments are paths that would be changed.
_CHANGES = {
    **{f"os.{call}": (0,) for call in ("mkdir", "remove", "rmdir", "chmod", "chown", "truncate")},
    "os.rename": (0, 1),
    "os.link": (0, 1),
    "os.symlink": (1,),
    "os.utime": (0,),
    "shutil.rmtree": (0,),
    "open": (0,),
    "sqlite3.connect": (0,),
}
_WATCHED = frozenset({*_LOOK_UPS, *_CONNECTIONS, *_PROGRAMS, *_CHANGES})
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC

_seals: list[tuple[Path, bool]] = []


@contextmanager
def sealed(folder: Path, programs: bool = False):
    """Meanwhile this process reaches no address, runs no program and writes only in `folder`."""
    _install()
    with socket.create_server(("127.0.0.1", 0)) as ours, tempfile.NamedTemporaryFile() as outside:
        _seals.append((folder.resolve(), programs))
        try:
            _prove(ours.getsockname(), Path(outside.name))
            yield
        finally:
            _seals.pop()


def _prove(listening: tuple, outside: Path) -> None:
    """Each of these would succeed without the seal."""
    with socket.socket() as caller, pytest.raises(OSError, match="unreachable"):
        caller.connect(listening)
    with pytest.raises(socket.gaierror):
        socket.getaddrinfo(*listening)
    with pytest.raises(PermissionError):
        outside.write_text("")


@cache
def _install() -> None:
    sys.addaudithook(_judge)


def _judge(event: str, arguments: tuple) -> None:
    if not _seals or event not in _WATCHED:
        return
    if event in _LOOK_UPS:
        if isinstance(arguments[0], str):
            arguments[0].encode("idna")  # as the real call does, and may fail at
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
    if event in _CONNECTIONS:
        raise OSError(errno.ENETUNREACH, os.strerror(errno.ENETUNREACH))
    if event in _PROGRAMS:
        is_allowed = _seals[-1][1]
    else:
        is_allowed = not any(map(_is_outside, _changed(event, arguments)))
    if not is_allowed:
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))


def _changed(event: str, arguments: tuple) -> list:
    if event == "open" and not arguments[2] & _WRITING:
        return []
    return [arguments[at] for at in _CHANGES[event] if not isinstance(arguments[at], int)]


def _is_outside(path) -> bool:
    try:
        real = Path(os.path.realpath(os.fsdecode(path)))
    except ValueError:
        return False  # no file has such a name, and the call itself will say so
    return not real.is_relative_to(_seals[-1][0]) and real != Path(os.devnull)
