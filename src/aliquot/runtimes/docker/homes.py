"""The folders and files of this machine that a member's container gets."""

import contextlib
import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from aliquot.model.errors import ConflictError, InvalidError
from aliquot.model.sync import Mount, RunSpec
from aliquot.runtimes import containers
from aliquot.runtimes.folders import FolderVolumes
from aliquot.runtimes.layout import child_of

LAST_WORD = "last-word"
"""A member's file, in which its container says `signal` or `memory` if that is why it ends."""


class Bind(NamedTuple):
    source: Path
    target: str
    read_only: bool = False


def session_user() -> int:
    """Only root can measure and delete another account's files, so anyone else lends their own."""
    return os.geteuid() or containers.USER_ID


def prepare_home(spec: RunSpec, folder: Path, volumes: FolderVolumes) -> list[Bind]:
    """`folder` is the member's own. It may block."""
    scratch = folder / "home"
    scratch.mkdir(mode=0o700, parents=True, exist_ok=True)
    home_mount = _home_of(spec)
    home = volumes.path(home_mount) if home_mount else scratch
    binds = [] if home_mount else [Bind(scratch, containers.HOME)]
    _hand_over(scratch)
    for mount in sorted(spec.mounts, key=lambda mount: not mount.is_home):
        path = volumes.path(mount)
        if not path.is_dir():
            raise InvalidError(f"The folder of the volume {mount.name!r} is missing.")
        if not mount.source:
            _hand_over(path)
        if not mount.is_home:
            _make_mount_point(child_of(home, mount.name), volumes)
        binds.append(Bind(path.resolve(), containers.path_of(mount), mount.read_only))
    for name, text in containers.account_files(spec.user_name, session_user()).items():
        (folder / name).write_text(text)
        (folder / name).chmod(0o644)
        binds.append(Bind(folder / name, f"/etc/{name}", read_only=True))
    (folder / LAST_WORD).touch(0o600)
    _hand_over(folder / LAST_WORD)
    return [*binds, Bind(folder / LAST_WORD, f"/.aliquot-{LAST_WORD}")]


def tidy_home(spec: RunSpec, neighbours: Iterable[RunSpec], volumes: FolderVolumes) -> None:
    """Removes the empty folders on which only this run had volumes."""
    if home := _home_of(spec):
        # Removing one that a neighbour uses would take the volume from under it.
        used = {m.name for other in neighbours if _home_of(other) == home for m in other.mounts}
        for mount in spec.mounts:
            if not mount.is_home and mount.name not in used:
                with contextlib.suppress(OSError, InvalidError):
                    child_of(volumes.path(home), mount.name).rmdir()


def _home_of(spec: RunSpec) -> Mount | None:
    return next((mount for mount in spec.mounts if mount.is_home), None)


def _hand_over(folder: Path) -> None:
    """Once, before any container has had it. The process runtime may have filled it."""
    user = session_user()
    if folder.stat().st_uid != user:
        for parent, folders, files in os.walk(folder):
            for name in (*folders, *files):
                os.lchown(Path(parent, name), user, user)
        os.lchown(folder, user, user)


def _make_mount_point(path: Path, volumes: FolderVolumes) -> None:
    if path.is_symlink() and volumes.is_volume(path.readlink()):  # the process runtime's
        path.unlink()
    try:
        path.mkdir()
    except FileExistsError:
        if path.is_symlink() or not path.is_dir() or any(path.iterdir()):
            raise ConflictError(
                f"The volume {path.name!r} cannot appear at ~/{path.name}, because your home "
                "already has something of that name: rename one of them."
            ) from None
