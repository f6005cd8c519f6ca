"""How a recorded installation lies in the repository. Every key in it was made for it alone."""

import json
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path

BACKUP = "state.backup"
"""As `aliquot backup --volumes` wrote it."""
FILES = "files.tar.xz"
"""The folders `data`, a data directory without its databases, and `config`, a saved login."""
_FACTS = "facts.json"
"""What a test needs to know about the installation."""
_ANSWERS = "answers.jsonl"
"""A question and the API's answer on each line."""


def pack(scratch: Path, facts: dict, recording: Path) -> None:
    """Each database becomes a text of SQL."""
    for file in (scratch / "data").glob("*.db"):
        with closing(sqlite3.connect(file)) as db:
            _write_lines(recording / f"{file.stem}.sql", db.iterdump())
    with tarfile.open(recording / FILES, "w:xz") as tar:
        for part in ("data", "config"):
            tar.add(scratch / part, part, filter=_anonymous_unless_a_database)
    facts = dict(facts)
    _write_lines(recording / _ANSWERS, map(json.dumps, facts.pop("answers").items()))
    _write_lines(recording / _FACTS, [json.dumps(facts, indent=2)])


def unpack(recording: Path, scratch: Path) -> dict:
    """Returns the facts."""
    with tarfile.open(recording / FILES) as tar:
        tar.extraction_filter = getattr(tarfile, "tar_filter", None)  # new in Python 3.11.4
        tar.extractall(scratch)
    for file in recording.glob("*.sql"):
        with closing(sqlite3.connect(scratch / "data" / f"{file.stem}.db")) as db:
            db.executescript(file.read_bytes().decode())
    answers = dict(map(json.loads, (recording / _ANSWERS).read_bytes().splitlines()))
    return json.loads((recording / _FACTS).read_bytes()) | {"answers": answers}


def _write_lines(file, lines):
    file.write_bytes("".join(f"{line}\n" for line in lines).encode())


def _anonymous_unless_a_database(member):
    if member.name.endswith((".db", ".db-wal", ".db-shm")):
        return None
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member
