"""Folders into a backup and out of it, with their modes, times, links and names.

Sessions own what is in volumes, and may change it meanwhile. So no link is ever followed.
"""

import contextlib
import os
import shutil
import stat
import tarfile
from pathlib import Path
from typing import BinaryIO

_MAX_DEPTH = 200
_MAX_NAME_BYTES = 3000
_UNFOLLOWED = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK


class Packer:
    def __init__(self, tar: tarfile.TarFile, ignored: Path) -> None:
        """`ignored` is where the backup is being written."""
        self._tar = tar
        self._ignored = ignored.stat()
        self._linked: dict[tuple[int, int], str] = {}
        self.left_out: list[str] = []
        """What could not be read, each with the cause."""

    def pack(self, path: Path, name: str) -> None:
        self._linked = {}  # each folder can then be restored without the others
        parent = os.open(path.parent, os.O_RDONLY)
        try:
            self._add(parent, path.name, name)
        finally:
            os.close(parent)

    def _add(self, parent: int, entry: str, name: str) -> None:
        if name.count("/") > _MAX_DEPTH or len(os.fsencode(name)) > _MAX_NAME_BYTES:
            self.left_out.append(f"{name}: its path is too long")
            return
        member = tarfile.TarInfo(name)
        with contextlib.ExitStack() as opened:
            try:
                found = os.stat(entry, dir_fd=parent, follow_symlinks=False)
                if stat.S_ISLNK(found.st_mode):
                    member.type, member.linkname = (
                        tarfile.SYMTYPE,
                        os.readlink(entry, dir_fd=parent),
                    )
                elif stat.S_ISDIR(found.st_mode) or stat.S_ISREG(found.st_mode):
                    descriptor = os.open(entry, _UNFOLLOWED, dir_fd=parent)
                    opened.callback(os.close, descriptor)
                    found = os.fstat(descriptor)
                children = sorted(os.listdir(descriptor)) if stat.S_ISDIR(found.st_mode) else []  # noqa: PTH208
            except FileNotFoundError:
                return
            except OSError as error:
                self.left_out.append(f"{name}: {error.strerror}")
                return
            member.mode, member.mtime = stat.S_IMODE(found.st_mode), found.st_mtime
            member.uid, member.gid = found.st_uid, found.st_gid
            if member.issym():
                self._write(member)
            elif stat.S_ISREG(found.st_mode):
                self._add_file(member, descriptor, found)
            elif stat.S_ISDIR(found.st_mode) and not os.path.samestat(found, self._ignored):
                member.type = tarfile.DIRTYPE
                self._write(member)
                for child in children:
                    self._add(descriptor, child, f"{name}/{child}")

    def _add_file(self, member: tarfile.TarInfo, descriptor: int, found: os.stat_result) -> None:
        if found.st_nlink > 1:
            first = self._linked.setdefault((found.st_dev, found.st_ino), member.name)
            if first != member.name:
                member.type, member.linkname = tarfile.LNKTYPE, first
                self._write(member)
                return
        member.size = found.st_size
        with open(descriptor, "rb", closefd=False) as file:
            content = _Padded(file)
            self._write(member, content)
        if content.was_short:
            self.left_out.append(f"{member.name}: it shrank while it was read")

    def _write(self, member: tarfile.TarInfo, content: "_Padded | None" = None) -> None:
        self._tar.addfile(member, content)
        forget_members(self._tar)


class _Padded:
    """A member must have the size that its header has promised."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.was_short = False

    def read(self, size: int = 0, /) -> bytes:
        data = self._file.read(size)
        self.was_short |= len(data) < size
        return data.ljust(size, b"\0")


class Unpacker:
    """Writes only new entries, and only into folders that it has made itself."""

    def __init__(self, tar: tarfile.TarFile, name: str, path: Path) -> None:
        """The member `name` becomes `path`."""
        self._tar = tar
        self._name = name
        self._path = path
        self._folders: dict[Path, tarfile.TarInfo] = {}

    def unpack(self, member: tarfile.TarInfo) -> None:
        path = self._place_of(member.name)
        if os.path.lexists(path):
            raise tarfile.ExtractError(f"it has {member.name!r} twice")
        if member.isdir():
            path.mkdir(0o700)
            self._folders[path] = member
        elif member.isfile() and (content := self._tar.extractfile(member)):
            with path.open("xb") as file:
                shutil.copyfileobj(content, file)
            _describe(path, member)
        elif member.issym() and path != self._path and "\0" not in member.linkname:
            path.symlink_to(member.linkname)
            _describe(path, member)
        elif member.islnk():
            os.link(self._place_of(member.linkname), path, follow_symlinks=False)
        else:
            raise tarfile.ExtractError(f"{member.name!r} is not a file or folder")

    def finish(self) -> None:
        """Folders get their modes last, since some allow no writing."""
        for path, member in reversed(self._folders.items()):
            member.mode |= 0o700 * (path == self._path)  # or it could not be moved
            _describe(path, member)

    def _place_of(self, name: str) -> Path:
        if name == self._name:
            return self._path
        parts = name.removeprefix(f"{self._name}/").split("/")
        path = self._path.joinpath(*parts)
        is_plain = not ({"", ".", ".."} & {*parts}) and "\0" not in name
        if not (name.startswith(f"{self._name}/") and is_plain and path.parent in self._folders):
            raise tarfile.ExtractError(f"{name!r} lies outside its folder")
        return path


def forget_members(tar: tarfile.TarFile) -> None:
    """It would keep every member's header, and volumes hold millions."""
    tar.members.clear()  # type: ignore[attr-defined]


def _describe(path: Path, member: tarfile.TarInfo) -> None:
    if os.geteuid() == 0 and member.name.startswith("cluster/volumes/"):
        with contextlib.suppress(OSError, OverflowError):  # a user namespace has only some ids
            os.chown(path, member.uid, member.gid, follow_symlinks=False)
    if not member.issym():
        # A program must not come to run as whoever restores it.
        as_owner = member.isdir() or path.stat().st_uid == member.uid
        path.chmod(member.mode & (0o7777 if as_owner else 0o1777))
    with contextlib.suppress(OverflowError, ValueError):  # a time that this system does not have
        os.utime(path, (member.mtime, member.mtime), follow_symlinks=False)
