"""A backup's file: a gzipped tar that opens with a manifest, and then its SHA-256.

The checksum is a second gzip member, so `tar` can read the file too.
"""

import gzip
import hashlib
import io
import os
import struct
import tarfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import BinaryIO

from pydantic import ValidationError

from aliquot.model.errors import InvalidError
from aliquot.model.formats import Stored
from aliquot.server.db.schema import refuse_newer_schema

_MANIFEST = "backup.json"
_MAX_MANIFEST_BYTES = 2**16
_INNER_NAME = "aliquot-backup.tar"
_NAME_OFFSET = 10
_MARK = b"aliquot sha256 "
_MARK_OFFSET = 15
_CHUNK = 2**20

UNREADABLE = (tarfile.TarError, gzip.BadGzipFile, zlib.error, EOFError)


class Manifest(Stored):
    noun = "This backup"

    version: str
    """Of the Aliquot that wrote it."""
    revision: str
    """Of the database's schema."""
    created_at: datetime
    volumes: bool


@contextmanager
def writing(file: Path, manifest: Manifest) -> Iterator[tarfile.TarFile]:
    """`file` is new, and is whole and on disk once the block has ended."""
    with open(file, "x+b", opener=lambda path, flags: os.open(path, flags, 0o600)) as raw:
        with (
            gzip.GzipFile(_INNER_NAME, "wb", compresslevel=1, fileobj=raw) as packed,
            tarfile.open(fileobj=packed, mode="w", encoding="utf-8") as tar,
        ):
            add_bytes(tar, _MANIFEST, manifest.model_dump_json(indent=2).encode())
            yield tar
        raw.write(_trailer(_digest(raw, raw.tell())))
        raw.flush()
        os.fsync(raw.fileno())


def add_bytes(tar: tarfile.TarFile, name: str, content: bytes) -> None:
    member = tarfile.TarInfo(name)
    member.size, member.mode = len(content), 0o600
    tar.addfile(member, io.BytesIO(content))


def is_backup(file: Path) -> bool:
    """Whether it begins as one does."""
    with file.open("rb") as raw:
        return raw.read(100).startswith(_INNER_NAME.encode(), _NAME_OFFSET)


def verify(file: Path) -> tuple[Manifest, str]:
    """Reads all of it. Returns its manifest and its checksum, or refuses with the cause."""
    if not file.is_file():
        cause = "is not a file" if file.exists() else "does not exist"
        raise InvalidError(f"{file} {cause}: name a file that `aliquot backup` wrote.")
    with file.open("rb") as raw:
        length = max(0, raw.seek(0, os.SEEK_END) - len(_trailer("0" * 64)))
        digest, trailer = _digest(raw, length), raw.read()
    is_whole = trailer.startswith(_MARK, _MARK_OFFSET)
    if is_whole and trailer != _trailer(digest):
        raise damaged(file, "its checksum does not match")
    if not is_backup(file):
        raise InvalidError(f"{file} is not a backup of Aliquot.", "not_a_backup")
    manifest = _manifest_of(file)  # a newer format may end differently
    if not is_whole:
        raise damaged(file, "it was cut short, or its end was changed")
    if manifest is None:
        raise damaged(file, "it has no manifest")
    refuse_newer_schema(manifest.revision, "This backup")
    return manifest, digest


@contextmanager
def reading(file: Path) -> Iterator[tarfile.TarFile]:
    """For one pass. Its first member is the manifest."""
    with (
        gzip.open(file) as packed,
        tarfile.open(fileobj=packed, mode="r|", encoding="utf-8") as tar,
    ):
        yield tar


def damaged(file: Path, cause: str) -> InvalidError:
    return InvalidError(f"{file} is damaged: {cause}.", "damaged_backup")


def _manifest_of(file: Path) -> Manifest | None:
    try:
        with reading(file) as tar:
            first = tar.next()
            if first and first.isfile() and (content := tar.extractfile(first)):
                return Manifest.model_validate_json(content.read(_MAX_MANIFEST_BYTES))
    except (*UNREADABLE, ValidationError):
        pass
    return None


def _digest(raw: BinaryIO, length: int) -> str:
    """Of the file's beginning, after which it leaves the file's position."""
    digest = hashlib.sha256()
    raw.seek(0)
    while chunk := raw.read(min(_CHUNK, length - raw.tell())):
        digest.update(chunk)
    return digest.hexdigest()


def _trailer(digest: str) -> bytes:
    # One stored block, by hand, so that no zlib can give it another length.
    content = _MARK + digest.encode()
    header = b"\x1f\x8b\x08\0\0\0\0\0\0\xff" + struct.pack(
        "<BHH", 1, len(content), 0xFFFF - len(content)
    )
    return header + content + struct.pack("<II", zlib.crc32(content), len(content))
