"""A place for examples that has no network but loopback, and one folder that can be written."""

import ctypes
import os
import struct
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

_CLONE_NEWNS, _CLONE_NEWNET = 0x20000, 0x40000000
_SYS_MOUNT_SETATTR = 442  # the same on every architecture
_AT_FDCWD, _AT_RECURSIVE = -100, 0x8000
_READ_ONLY = 1

_libc = ctypes.CDLL(None, use_errno=True)


class Sandbox:
    """Namespaces belong to a thread and what it starts, so pytest's own thread stays outside."""

    def __init__(self, folder):
        self._thread = ThreadPoolExecutor(1)
        self.call(_confine, folder)

    def call(self, function, *arguments):
        return self._thread.submit(function, *arguments).result()

    def close(self):
        self._thread.shutdown()


def _confine(folder):
    if _libc.unshare(_CLONE_NEWNS | _CLONE_NEWNET):
        pytest.skip(f"It needs root, for namespaces: {os.strerror(ctypes.get_errno())}.")
    for command in (
        ["mount", "--make-rprivate", "/"],
        ["mount", "--bind", folder, folder],
        ["mount", "-t", "tmpfs", "none", "/run"],  # hides the sockets of the machine's services
        ["ip", "link", "set", "lo", "up"],
    ):
        subprocess.run(command, check=True)
    _change_mounts("/", add=_READ_ONLY)
    _change_mounts(folder, remove=_READ_ONLY)


def _change_mounts(top, add=0, remove=0):
    change = struct.pack("4Q", add, remove, 0, 0)
    size = ctypes.c_size_t(len(change))
    if _libc.syscall(_SYS_MOUNT_SETATTR, _AT_FDCWD, os.fsencode(top), _AT_RECURSIVE, change, size):
        raise OSError(ctypes.get_errno(), "mount_setattr failed", top)
