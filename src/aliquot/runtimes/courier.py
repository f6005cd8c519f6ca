"""Carries files and loopback ports in and out of any image that has `python3`.

This file's own text is passed to `python3 -c` inside the session, so it must use only the standard
library and run on Python 3.8. Clients import it for their half of a copy.

    pack PATH      writes a tar of a file or folder to standard output
    unpack PATH    reads such a tar, and puts it at PATH as `docker cp` would
    send PATH      writes `SIZE` and a file's bytes; for a folder, a size of -1 and its tar
    list PATH      writes a folder's entries as JSON
    mkdir PATH     makes a folder
    remove PATH    deletes a file, a link, or a folder with all that is in it
    relay PORT     joins standard input and output to a loopback port, or to a socket's path

An archive has one top entry, which comes first. Named `.`, it stands for a folder's contents.
"""

from __future__ import annotations

import contextlib
import itertools
import json
import os
import shutil
import signal
import socket
import stat
import struct
import sys
import tarfile
import tempfile
import threading
import time
from pathlib import Path
from typing import IO, TYPE_CHECKING, cast

if TYPE_CHECKING:
    from collections.abc import Callable, Container, Iterator

EXIT_REFUSED = 3
EXIT_MISSING = 4
MAX_DEPTH = 200
MAX_LISTED = 10_000
SIZE = struct.Struct(">q")
_CHUNK = 256 * 1024
_LAST_TIME = 253_402_300_799  # the end of the year 9999
_VERBS = {"list": "list", "mkdir": "make", "remove": "delete"}


class CopyError(Exception):
    """Its text is a sentence for the user."""


def command(*arguments: str) -> list[str]:
    # -I -S: nothing in the session's folder, variables or packages can shadow our imports.
    return ["python3", "-I", "-S", "-c", Path(__file__).read_text(encoding="utf-8"), *arguments]


def explain(error: OSError, path: str, verb: str = "copy") -> str:
    return f"Cannot {verb} {error.filename or path}: {error.strerror or error}."


def top_name(path: str) -> str:
    """What `path` is called in its archive."""
    name = path.rstrip("/").rpartition("/")[2]
    return "." if name in ("", "..") or path.rstrip("/") == "~" else name


def pack(path: str, name: str, only: Container[str] | None = None) -> Iterator[bytes]:
    """Checks that everything can be read, so that most failures come before the first byte.

    `only` has the paths, from `path`, of all that is to be taken from inside it.
    """
    status = os.stat(path)  # noqa: PTH116 (Path would drop a trailing slash)
    if not (stat.S_ISDIR(status.st_mode) or stat.S_ISREG(status.st_mode)):
        raise CopyError(f"Cannot copy {path}: it is neither a file nor a folder.")
    for found, _, found_status in _walk(Path(path), name, status, only):
        if stat.S_ISREG(found_status.st_mode):
            found.open("rb").close()
    return _archive(_walk(Path(path), name, status, only))


def _walk(
    path: Path, name: str, status: os.stat_result, only: Container[str] | None
) -> Iterator[tuple[Path, str, os.stat_result]]:
    yield path, name, status
    if stat.S_ISDIR(status.st_mode):
        if name.count("/") >= MAX_DEPTH:
            raise CopyError(f"Cannot copy folders that are nested more than {MAX_DEPTH} deep.")
        for child in sorted(path.iterdir()):
            if only is not None and f"{name}/{child.name}".partition("/")[2] not in only:
                continue
            try:
                child_status = child.lstat()
            except FileNotFoundError:
                continue
            yield from _walk(child, f"{name}/{child.name}", child_status, only)


def _archive(found: Iterator[tuple[Path, str, os.stat_result]]) -> Iterator[bytes]:
    pending = bytearray()
    for path, entry_name, status in found:
        for piece in _entry(path, entry_name, status):
            pending += piece
            if len(pending) >= _CHUNK:
                yield bytes(pending)
                pending.clear()
    yield bytes(pending) + bytes(2 * tarfile.BLOCKSIZE)


def _entry(path: Path, name: str, status: os.stat_result) -> Iterator[bytes]:
    """Sockets, pipes and devices are left out."""
    entry = tarfile.TarInfo(name)
    entry.mode = status.st_mode & 0o777
    entry.mtime = int(status.st_mtime)
    if stat.S_ISDIR(status.st_mode):
        entry.type = tarfile.DIRTYPE
        yield entry.tobuf()
    elif stat.S_ISLNK(status.st_mode):
        entry.type = tarfile.SYMTYPE
        entry.linkname = os.readlink(path)  # noqa: PTH115 (Python 3.8)
        yield entry.tobuf()
    elif stat.S_ISREG(status.st_mode):
        entry.size = left = status.st_size
        with path.open("rb") as file:
            yield entry.tobuf()
            while left:
                data = file.read(min(left, _CHUNK))
                if not data:
                    raise CopyError(f"{path} became shorter while it was being copied.")
                left -= len(data)
                yield data
        yield bytes(-entry.size % tarfile.BLOCKSIZE)


class _WholeArchive:
    """`tarfile` takes a stream that ends between two entries for a complete one."""

    def __init__(self, read: Callable[[], bytes]) -> None:
        self._read = read

    def read(self, _size: int) -> bytes:
        data = self._read()
        if not data:
            raise CopyError("The copy was cut short: only the files that arrived whole were kept.")
        return data


def unpack(read: Callable[[], bytes], destination: str, expect: str | None = None) -> None:
    """Each file appears whole or not at all.

    Pass `expect`, the top entry's name, for an archive that is not trusted. Then it is never
    written through a link, even one that was there before.
    """
    folders: dict[str, Path] = {}
    made: list[tuple[Path, tarfile.TarInfo]] = []
    try:
        with tarfile.open(fileobj=cast("IO[bytes]", _WholeArchive(read)), mode="r|") as archive:
            for index, entry in enumerate(iter(archive.next, None)):
                archive.members.clear()  # type: ignore[attr-defined]
                if index == 0:
                    target = _top_target(entry, destination, expect)
                else:
                    target = _inner_target(entry, folders)
                if not entry.isdir():
                    _place(archive, entry, target)
                    continue
                if _make_folder(target, through_links=expect is None):
                    made.append((target, entry))
                folders[entry.name] = target
    except (tarfile.TarError, ValueError, OverflowError) as error:
        raise CopyError(f"What arrived is not a valid archive: {error}.") from error
    finally:
        # Last, because a folder may be read-only, and filling it changes its time.
        for folder, entry in reversed(made):
            with contextlib.suppress(OSError, ValueError, OverflowError):
                _stamp(folder, entry)


def _top_target(entry: tarfile.TarInfo, destination: str, expect: str | None) -> Path:
    name = entry.name
    if name != (expect or name) or "/" in name or name in ("", ".."):
        raise CopyError(f"The archive begins with {name!r}, which is not what was asked for.")
    if name == "." and not entry.isdir():
        raise CopyError("The archive should begin with a folder, and does not.")
    target = Path(os.path.realpath(destination))
    if target.is_dir():
        return target / name
    if destination.endswith("/") and not entry.isdir():
        raise CopyError(f"There is no folder {destination} to copy into.")
    if not target.parent.is_dir():
        raise CopyError(f"There is no folder {Path(destination).parent} to copy into.")
    return target


def _inner_target(entry: tarfile.TarInfo, folders: dict[str, Path]) -> Path:
    parent, _, name = entry.name.rpartition("/")
    if parent not in folders or name in ("", ".", "..") or Path(name).name != name:
        raise CopyError(f"The archive holds {entry.name!r}, which is outside its folder.")
    return folders[parent] / name


def _make_folder(target: Path, through_links: bool) -> bool:
    """Whether it is new."""
    if target.is_symlink() and not through_links:
        raise CopyError(f"Cannot copy a folder onto the link {str(target)!r}.")
    if target.is_dir():
        return False
    if os.path.lexists(target):
        raise CopyError(f"Cannot copy a folder onto the file {str(target)!r}.")
    target.mkdir(mode=0o700)
    return True


def _place(archive: tarfile.TarFile, entry: tarfile.TarInfo, target: Path) -> None:
    if not (entry.isreg() or entry.issym()):
        raise CopyError(f"The archive's {entry.name!r} is not a file, a folder or a symbolic link.")
    if target.exists() and not (target.is_file() or target.is_symlink()):
        raise CopyError(f"Cannot copy a file onto {str(target)!r}, which is not a file.")
    scratch = None
    try:
        descriptor, scratch_name = tempfile.mkstemp(dir=target.parent, prefix=".aliquot-copy-")
        scratch = Path(scratch_name)
        with os.fdopen(descriptor, "wb") as file:
            if entry.isreg():
                shutil.copyfileobj(cast("IO[bytes]", archive.extractfile(entry)), file, _CHUNK)
        if entry.issym():
            scratch.unlink()
            scratch.symlink_to(entry.linkname)
        else:
            _stamp(scratch, entry)
        scratch.replace(target)
    except OSError as error:
        error.filename = str(target)
        raise
    finally:
        if scratch is not None:
            scratch.unlink(missing_ok=True)


def _stamp(path: Path, entry: tarfile.TarInfo) -> None:
    path.chmod(entry.mode & 0o777)
    os.utime(path, (entry.mtime, entry.mtime))


def send(path: str, name: str) -> Iterator[bytes]:
    if not Path(path).is_file():
        archive = pack(path, name)
        yield SIZE.pack(-1)
        yield from archive
        return
    with Path(path).open("rb") as file:
        left = os.fstat(file.fileno()).st_size
        yield SIZE.pack(left)
        while left and (data := file.read(min(left, _CHUNK))):
            left -= len(data)
            yield data


def listing(path: str) -> bytes:
    entries = []
    with os.scandir(path) as found:
        for entry in itertools.islice(found, MAX_LISTED):
            with contextlib.suppress(FileNotFoundError):
                entries.append(_listed(entry))
        truncated = next(found, None) is not None
    entries.sort(key=lambda entry: str(entry["name"]))
    return json.dumps({"entries": entries, "truncated": truncated}).encode()


def _listed(entry: os.DirEntry[str]) -> dict[str, object]:
    status = entry.stat(follow_symlinks=False)
    kinds = {stat.S_IFREG: "file", stat.S_IFDIR: "folder", stat.S_IFLNK: "link"}
    modified = time.gmtime(min(max(status.st_mtime, 0), _LAST_TIME))
    return {
        "name": entry.name,
        "kind": kinds.get(stat.S_IFMT(status.st_mode), "other"),
        "size": status.st_size if stat.S_ISREG(status.st_mode) else 0,
        "modified_at": time.strftime("%Y-%m-%dT%H:%M:%SZ", modified),
    }


def remove(path: str) -> None:
    """A link is removed, never what it leads to."""
    target = Path(path)
    if top_name(path) == "." or (target.is_dir() and target.samefile(Path.home())):
        raise CopyError("Name what to delete: it cannot be the home folder, `.` or `..`.")
    if target.is_symlink() or not target.is_dir():
        target.unlink()
    elif target.is_mount():
        raise CopyError(f"{path} is a volume: delete what is in it, or the volume itself.")
    else:
        shutil.rmtree(target)


def relay(port: str) -> None:
    """Writes one zero byte once it is connected, and from then on what the port sends."""
    try:
        if port.startswith("/"):
            peer = socket.socket(socket.AF_UNIX)
            peer.connect(port)
        else:
            peer = socket.create_connection(("localhost", int(port)))
            peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    except OSError as error:
        raise CopyError(f"Nothing in the session listens on port {port}.") from error

    def send() -> None:
        with contextlib.suppress(OSError):
            for data in iter(_read_input, b""):
                peer.sendall(data)
            peer.shutdown(socket.SHUT_WR)

    threading.Thread(target=send, daemon=True).start()
    _write_output(b"\0")
    for data in iter(lambda: peer.recv(_CHUNK), b""):
        _write_output(data)


def _read_input() -> bytes:
    return os.read(0, _CHUNK)


def _write_output(data: bytes) -> None:
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def _from_home(path: str) -> str:
    os.chdir(Path.home())
    return "." + path[1:] if path == "~" or path.startswith("~/") else path or "."


def main(verb: str, argument: str) -> int:
    for number in (signal.SIGHUP, signal.SIGTERM):
        signal.signal(number, lambda number, _: sys.exit(128 + number))  # runs the clean-up
    try:
        if verb in ("pack", "send"):
            source = pack if verb == "pack" else send
            for data in source(_from_home(argument), top_name(argument)):
                _write_output(data)
        elif verb == "list":
            _write_output(listing(_from_home(argument)))
        elif verb == "mkdir":
            Path(_from_home(argument)).mkdir()
        elif verb == "remove":
            remove(_from_home(argument))
        elif verb == "unpack":
            unpack(_read_input, _from_home(argument))
        else:
            relay(argument)
    except CopyError as error:
        print(error, file=sys.stderr)
        return EXIT_REFUSED
    except OSError as error:
        print(explain(error, argument, _VERBS.get(verb, "copy")), file=sys.stderr)
        return EXIT_MISSING if isinstance(error, FileNotFoundError) else EXIT_REFUSED
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
