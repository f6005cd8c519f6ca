"""The Linux calls that Python's own library lacks."""

import ctypes
import os
from pathlib import Path

_PR_SET_CHILD_SUBREAPER = 36
_CLONE_NEWNS = 0x20000
_CLONE_NEWUSER = 0x10000000
_MS_BIND = 0x1000
_MS_REC = 0x4000
_MS_SLAVE = 0x80000
_SYS_MOUNT_SETATTR = 442  # on every architecture
_AT_FDCWD = -100
_AT_RECURSIVE = 0x8000
_MOUNT_ATTR_RDONLY = 1

_libc = ctypes.CDLL(None, use_errno=True)


def adopt_orphans() -> None:
    """From now on no descendant can leave this process's tree."""
    _check(_libc.prctl(_PR_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0))))


def make_read_only(folders: list[str]) -> None:
    """For this process and its descendants alone. Raises OSError where the kernel refuses."""
    user, group = os.geteuid(), os.getegid()
    if user == 0:
        _check(_libc.unshare(_CLONE_NEWNS))
    else:
        _check(_libc.unshare(_CLONE_NEWUSER | _CLONE_NEWNS))
        Path("/proc/self/setgroups").write_text("deny")
        Path("/proc/self/uid_map").write_text(f"{user} {user} 1")
        Path("/proc/self/gid_map").write_text(f"{group} {group} 1")
    # Without this, the mounts below would spread to the rest of the machine.
    _check(_libc.mount(None, b"/", None, ctypes.c_ulong(_MS_REC | _MS_SLAVE), None))
    attributes = (ctypes.c_uint64 * 4)(_MOUNT_ATTR_RDONLY)
    for folder in map(os.fsencode, folders):
        _check(_libc.mount(folder, folder, None, ctypes.c_ulong(_MS_BIND | _MS_REC), None))
        _check(
            _libc.syscall(
                ctypes.c_long(_SYS_MOUNT_SETATTR),
                ctypes.c_long(_AT_FDCWD),
                folder,
                ctypes.c_ulong(_AT_RECURSIVE),
                attributes,
                ctypes.c_size_t(ctypes.sizeof(attributes)),
            )
        )


def _check(result: int) -> None:
    if result != 0:
        number = ctypes.get_errno()
        raise OSError(number, os.strerror(number))
