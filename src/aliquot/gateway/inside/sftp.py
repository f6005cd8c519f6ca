"""An SFTP server (version 3, with OpenSSH's common extensions) on standard input and output."""

from __future__ import annotations

import errno
import itertools
import os
import stat
import struct
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

# Paths are the client's bytes, which Path would tidy.

_INIT, _VERSION = 1, 2
_STATUS, _HANDLE, _DATA, _NAME, _ATTRS, _EXTENDED_REPLY = 101, 102, 103, 104, 105, 201
_OK, _EOF, _NO_SUCH_FILE, _DENIED, _FAILURE, _BAD_MESSAGE, _UNSUPPORTED = 0, 1, 2, 3, 4, 5, 8
_HAS_SIZE, _HAS_OWNER, _HAS_MODE, _HAS_TIMES = 1, 2, 4, 8
_OPEN_FLAGS = {4: os.O_APPEND, 8: os.O_CREAT, 16: os.O_TRUNC, 32: os.O_EXCL}
_CODES = {
    errno.ENOENT: _NO_SUCH_FILE,
    errno.ENOTDIR: _NO_SUCH_FILE,
    errno.EACCES: _DENIED,
    errno.EPERM: _DENIED,
    errno.EROFS: _DENIED,
}

_MAX_PACKET = 256 * 1024
_MAX_DATA = _MAX_PACKET - 1024
_NAMES_PER_REPLY = 100
_HALF_A_YEAR = 183 * 86_400


def _string(data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + data


class Request:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._at = 0

    def _take(self, size: int) -> bytes:
        self._at += size
        if self._at > len(self._data):
            raise ValueError("the request is cut short")
        return self._data[self._at - size : self._at]

    def number(self, size: int = 4) -> int:
        return int.from_bytes(self._take(size), "big")

    def string(self) -> bytes:
        return self._take(self.number())

    def path(self) -> bytes:
        return self.string() or b"."

    def attributes(self) -> dict[int, tuple[int, ...]]:
        flags = self.number()
        sizes = {_HAS_SIZE: [8], _HAS_OWNER: [4, 4], _HAS_MODE: [4], _HAS_TIMES: [4, 4]}
        return {flag: tuple(map(self.number, sizes[flag])) for flag in sizes if flags & flag}

    def mode(self, default: int) -> int:
        return self.attributes().get(_HAS_MODE, (default,))[0] & 0o7777


def _attributes(status: os.stat_result) -> bytes:
    times = [min(max(int(at), 0), 2**32 - 1) for at in (status.st_atime, status.st_mtime)]
    flags = _HAS_SIZE | _HAS_OWNER | _HAS_MODE | _HAS_TIMES
    owner = (status.st_uid, status.st_gid)
    return struct.pack(">IQ5I", flags, status.st_size, *owner, status.st_mode, *times)


def _set_attributes(target: bytes | int, request: Request) -> None:
    wanted = request.attributes()
    if _HAS_SIZE in wanted:
        os.truncate(target, *wanted[_HAS_SIZE])
    if _HAS_MODE in wanted:
        os.chmod(target, wanted[_HAS_MODE][0] & 0o7777)
    if _HAS_TIMES in wanted:
        accessed, modified = wanted[_HAS_TIMES]
        os.utime(target, (accessed, modified))
    if _HAS_OWNER in wanted:
        user, group = wanted[_HAS_OWNER]
        os.chown(target, user, group)


def _entry(name: bytes, status: os.stat_result) -> bytes:
    is_recent = abs(time.time() - status.st_mtime) < _HALF_A_YEAR
    when = time.strftime("%b %e %H:%M" if is_recent else "%b %e  %Y", time.gmtime(status.st_mtime))
    owner = f"{status.st_uid:<8} {status.st_gid:<8}"
    line = f"{stat.filemode(status.st_mode)} {status.st_nlink:4} {owner} {status.st_size:8} {when} "
    return _string(name) + _string(line.encode() + name) + _attributes(status)


def _entries(folder: bytes, names: list[bytes]) -> Iterator[bytes]:
    for name in [b".", b"..", *names]:
        try:
            yield _entry(name, os.lstat(os.path.join(folder, name)))
        except OSError:
            continue


def _one_name(name: bytes) -> tuple[int, bytes]:
    return _NAME, struct.pack(">I", 1) + _string(name) * 2 + bytes(4)


def _status(code: int, text: str) -> tuple[int, bytes]:
    return _STATUS, struct.pack(">I", code) + _string(text.encode()) + _string(b"")


def _rename(old: bytes, new: bytes) -> None:
    if os.path.lexists(new):
        raise OSError(errno.EEXIST, os.strerror(errno.EEXIST))
    os.rename(old, new)


def _space(path: bytes) -> tuple[int, bytes]:
    found = os.statvfs(path)
    numbers = (*found[:8], found.f_fsid, found.f_flag & 3, found.f_namemax)
    return _EXTENDED_REPLY, struct.pack(">11Q", *(number % 2**64 for number in numbers))


class Server:
    def __init__(self) -> None:
        self._files: dict[bytes, int] = {}
        self._folders: dict[bytes, Iterator[bytes]] = {}
        self._handles = (b"%d" % number for number in itertools.count())
        # Each returns its reply, or None for success.
        self._verbs: dict[int, Callable[[Request], tuple[int, bytes] | None]] = {
            3: self._open,
            4: self._close,
            5: self._read,
            6: self._write,
            7: lambda asked: (_ATTRS, _attributes(os.lstat(asked.path()))),
            8: lambda asked: (_ATTRS, _attributes(os.fstat(self._file(asked)))),
            9: lambda asked: _set_attributes(asked.path(), asked),
            10: lambda asked: _set_attributes(self._file(asked), asked),
            11: self._open_folder,
            12: self._read_folder,
            13: lambda asked: os.unlink(asked.path()),
            14: lambda asked: os.mkdir(asked.path(), asked.mode(0o777)),
            15: lambda asked: os.rmdir(asked.path()),
            16: lambda asked: _one_name(os.path.realpath(asked.path())),
            17: lambda asked: (_ATTRS, _attributes(os.stat(asked.path()))),
            18: lambda asked: _rename(asked.path(), asked.path()),
            19: lambda asked: _one_name(os.readlink(asked.path())),
            20: lambda asked: os.symlink(asked.string(), asked.path()),  # in OpenSSH's order
            200: lambda asked: self._extensions.get(asked.string(), self._unsupported)(asked),
        }
        self._extensions: dict[bytes, Callable[[Request], tuple[int, bytes] | None]] = {
            b"posix-rename@openssh.com": lambda asked: os.rename(asked.path(), asked.path()),
            b"hardlink@openssh.com": lambda asked: os.link(asked.path(), asked.path()),
            b"fsync@openssh.com": lambda asked: os.fsync(self._file(asked)),
            b"statvfs@openssh.com": lambda asked: _space(asked.path()),
            b"expand-path@openssh.com": lambda asked: _one_name(
                os.path.realpath(os.path.expanduser(asked.path()))
            ),
            b"limits@openssh.com": lambda _: (
                _EXTENDED_REPLY,
                struct.pack(">4Q", _MAX_PACKET, _MAX_DATA, _MAX_DATA, 0),
            ),
        }

    def answer(self, packet: bytes) -> bytes:
        verb, request_id = packet[0], packet[1:5]
        if verb == _INIT:
            offered = (
                _string(name) + _string(b"2" if name.startswith(b"statvfs") else b"1")
                for name in self._extensions
            )
            return struct.pack(">BI", _VERSION, 3) + b"".join(offered)
        try:
            reply = self._verbs.get(verb, self._unsupported)(Request(packet[5:]))
        except OSError as error:
            reply = _status(_CODES.get(error.errno or 0, _FAILURE), error.strerror or "Failure")
        except KeyError:
            reply = _status(_FAILURE, "No such handle")
        except (ValueError, OverflowError):
            reply = _status(_BAD_MESSAGE, "Bad message")
        kind, body = reply or _status(_OK, "Success")
        return bytes([kind]) + request_id + body

    def _unsupported(self, _: Request) -> tuple[int, bytes]:
        return _status(_UNSUPPORTED, "Operation unsupported")

    def _file(self, request: Request) -> int:
        return self._files[request.string()]

    def _open(self, request: Request) -> tuple[int, bytes]:
        path, asked = request.path(), request.number()
        flags = {2: os.O_WRONLY, 3: os.O_RDWR}.get(asked & 3, os.O_RDONLY)
        flags += sum(flag for bit, flag in _OPEN_FLAGS.items() if asked & bit)
        handle = next(self._handles)
        self._files[handle] = os.open(path, flags, request.mode(0o666))
        return _HANDLE, _string(handle)

    def _close(self, request: Request) -> None:
        handle = request.string()
        if self._folders.pop(handle, None) is None:
            os.close(self._files.pop(handle))

    def _read(self, request: Request) -> tuple[int, bytes]:
        file, offset, length = self._file(request), request.number(8), request.number()
        data = os.pread(file, min(length, _MAX_DATA), offset)
        return (_DATA, _string(data)) if data or not length else _status(_EOF, "End of file")

    def _write(self, request: Request) -> None:
        file, offset, data = self._file(request), request.number(8), memoryview(request.string())
        while data:
            written = os.pwrite(file, data, offset)
            offset, data = offset + written, data[written:]

    def _open_folder(self, request: Request) -> tuple[int, bytes]:
        folder, handle = request.path(), next(self._handles)
        self._folders[handle] = _entries(folder, os.listdir(folder))
        return _HANDLE, _string(handle)

    def _read_folder(self, request: Request) -> tuple[int, bytes]:
        entries = list(itertools.islice(self._folders[request.string()], _NAMES_PER_REPLY))
        if not entries:
            return _status(_EOF, "End of folder")
        return _NAME, struct.pack(">I", len(entries)) + b"".join(entries)


def main() -> int:
    os.chdir(Path.home())
    server, source, sink = Server(), sys.stdin.buffer, sys.stdout.buffer
    while header := source.read(4):
        length = int.from_bytes(header, "big")
        if not 5 <= length <= 2 * _MAX_PACKET or len(packet := source.read(length)) < length:
            return 1
        sink.write(_string(server.answer(packet)))
        sink.flush()
    return 0


if __name__ == "__main__":
    sys.exit(main())
