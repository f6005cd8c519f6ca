"""Backups whose checksum is right, whatever they hold."""

import gzip
import io
import tarfile
from functools import cache
from pathlib import Path

from aliquot.server.backups import archive

RECORDED = Path(__file__).parents[1] / "releases/0.1.0/installation/state.backup"


@cache
def recorded_files() -> dict[str, bytes]:
    """Those that make up the state: no volume, and no log."""
    with tarfile.open(RECORDED) as tar:
        return {
            it.name: tar.extractfile(it).read() for it in tar if it.isfile() and "/" not in it.name
        }


def tar_of(files: dict[str, bytes], members=()) -> bytes:
    """Each of `members` has the attributes of a header. Those that no tar can hold are left out."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", encoding="utf-8") as tar:
        for name, content in files.items():
            archive.add_bytes(tar, name, content)
    headers = b""
    for attributes in members:
        member = tarfile.TarInfo()
        try:
            for name, value in attributes.items():
                setattr(member, name, value.encode()[:1] if name == "type" else value)
            headers += member.tobuf()
        except (ValueError, TypeError, AttributeError, OverflowError):
            continue
    end = tar.offset - 2 * tarfile.BLOCKSIZE
    return packed.getvalue()[:end] + headers + bytes(2 * tarfile.BLOCKSIZE)


def backup_of(tar: bytes) -> bytes:
    raw = io.BytesIO()
    with gzip.GzipFile(archive._INNER_NAME, "wb", compresslevel=0, fileobj=raw, mtime=0) as packed:
        packed.write(tar)
    return raw.getvalue() + archive._trailer(archive._digest(raw, raw.tell()))
