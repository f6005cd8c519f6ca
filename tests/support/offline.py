"""A network of the test's own, with no way out."""

import contextlib
import ctypes
import os
import subprocess

import pytest

_CLONE_NEWNET = 0x40000000


@contextlib.contextmanager
def own_network():
    """For this thread, and for the threads and processes that it starts meanwhile."""
    libc = ctypes.CDLL(None, use_errno=True)
    with open("/proc/thread-self/ns/net") as usual:  # noqa: PTH123
        if libc.unshare(_CLONE_NEWNET):
            pytest.skip(f"It needs a network namespace: {os.strerror(ctypes.get_errno())}.")
        try:
            _ip("link", "set", "lo", "up")
            assert _ip("route", "show") == ""
            yield
        finally:
            assert libc.setns(usual.fileno(), _CLONE_NEWNET) == 0


def _ip(*arguments):
    return subprocess.run(["ip", *arguments], check=True, capture_output=True, text=True).stdout
