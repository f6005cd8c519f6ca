"""Where things are in a cluster's state folder."""

import re
from pathlib import Path

from aliquot.model.errors import InvalidError
from aliquot.runtimes.interface import Member


def child_of(folder: Path, name: str) -> Path:
    """Ids and names come over the network, and must not lead out of their folder."""
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9._-]{0,200}", name):
        raise InvalidError(f"{name!r} is not a valid name.")
    return folder / name


class Layout:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.runs = root / "runs"
        self.logs = root / "logs"
        self.volumes = root / "volumes"
        self.sources = root / "sources"
        """A link to each registered folder, kept apart from all that is ever deleted."""
        self.trash = root / "trash"
        self.programs = root / "programs"
        self.doorbell = root / "doorbell"

    def create(self) -> None:
        for folder in (self.root, self.runs, self.logs, self.volumes, self.sources, self.trash):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)

    def run(self, run_id: str) -> Path:
        return child_of(self.runs, run_id)

    def member(self, member: Member) -> Path:
        return self.run(member.run_id) / str(member.rank)

    def log(self, member: Member) -> Path:
        return child_of(self.logs, member.run_id) / str(member.rank)
