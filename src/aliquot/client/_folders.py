"""Which files of a folder are worth sending: all that git does not ignore."""

import os
import re
import stat
import subprocess
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from pathspec import GitIgnoreSpec

from aliquot.model.errors import InvalidError, NotFoundError, TooLargeError
from aliquot.model.quantities import MIB, format_size
from aliquot.tables.encoding import decode

MAX_FILES = 100_000

Rules = tuple[tuple[Path, GitIgnoreSpec], ...]


@dataclass
class Selection:
    root: Path
    paths: set[str] = field(default_factory=set)
    """From the root: the files and links, and the folders that hold them."""
    files: int = 0
    sizes: Counter[str] = field(default_factory=Counter)
    """Bytes under each entry of the root."""
    links_out: list[str] = field(default_factory=list)
    """Links to something outside the folder, which is not sent."""

    def largest(self) -> str:
        top = self.sizes.most_common(3)
        return ", ".join(f"{name} ({format_size(-(-size // MIB))})" for name, size in top)


def select_files(folder: str | os.PathLike[str]) -> Selection:
    root = Path(folder).expanduser().resolve()
    if not root.is_dir():
        raise NotFoundError(f"There is no folder {os.fspath(folder)!r} to upload.", "no_such_file")
    selection = Selection(root)
    for path in _known_to_git(root) or _walk(root, ()):
        try:
            status = path.lstat()
        except (FileNotFoundError, NotADirectoryError):  # tracked, but deleted
            continue
        name = PurePosixPath(path.relative_to(root))
        if stat.S_ISLNK(status.st_mode):
            target = path.readlink()
            if target.is_absolute() or not Path(os.path.realpath(path)).is_relative_to(root):
                selection.links_out.append(str(name))
        elif not stat.S_ISREG(status.st_mode):
            continue
        selection.paths.update(map(str, (name, *name.parents)))
        selection.sizes[name.parts[0]] += status.st_size
        selection.files += 1
        if selection.files > MAX_FILES:
            raise TooLargeError(
                f"{root} has more than {MAX_FILES:,} files to upload: list what the job does not "
                "need in .gitignore."
            )
    if not selection.files:
        raise InvalidError(f"{root} has no file to upload, other than those that git ignores.")
    return selection


def _known_to_git(folder: Path) -> list[Path]:
    """Nothing outside a repository, in a folder that is itself ignored, or without git."""
    # Only git knows of ignored files that are tracked all the same, and of the user's own rules.
    command = ["git", "-c", "core.fsmonitor=", "ls-files", "-z", "-co", "--exclude-standard"]
    try:
        listed = subprocess.run(command, cwd=folder, capture_output=True, stdin=subprocess.DEVNULL)
    except FileNotFoundError:
        return []
    found: list[Path] = []
    for name in dict.fromkeys(listed.stdout.split(b"\0")[:-1]):
        path = folder / os.fsdecode(name)
        if path.is_symlink() or not path.is_dir():
            found.append(path)
        elif path != folder:  # a submodule, or another repository inside this one
            found += _known_to_git(path) or _walk(path, ())
    return found


def _walk(folder: Path, rules: Rules) -> Iterator[Path]:
    """Applies each .gitignore as git would."""
    if (ignore := folder / ".gitignore").is_file():
        text, _ = decode(ignore.read_bytes(), str(ignore), save_as="UTF-8")
        rules = ((folder, _patterns(text)), *rules)
    for path in sorted(folder.iterdir()):
        is_folder = path.is_dir() and not path.is_symlink()
        if path.name == ".git" or _is_ignored(path, is_folder, rules):
            continue
        if is_folder:
            yield from ((path / ".git").exists() and _known_to_git(path)) or _walk(path, rules)
        else:
            yield path


def _patterns(text: str) -> GitIgnoreSpec:
    """Like git, it passes over a line that is no pattern."""
    good: list[Any] = []
    for line in text.splitlines():
        try:
            good += GitIgnoreSpec.from_lines([line]).patterns
        except (ValueError, re.error):
            continue
    return GitIgnoreSpec(good)


def _is_ignored(path: Path, is_folder: bool, rules: Rules) -> bool:
    for folder, spec in rules:  # the nearest file that has something to say decides
        verdict = spec.check_file(path.relative_to(folder).as_posix() + "/" * is_folder).include
        if verdict is not None:
            return verdict
    return False
