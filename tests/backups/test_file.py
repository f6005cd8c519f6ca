"""The file: what it keeps, what is refused, and a restore that is cut short."""

import gzip
import os
import stat
import tarfile
from itertools import count
from pathlib import Path

import pytest

from aliquot.local.backing_up import back_up
from aliquot.local.restoring import RestoreFlags, restore
from aliquot.server.backups import archive
from tests.support.backups import back_up_world, restore_world
from tests.support.world import World, refused

VOLUME = "cluster/volumes/vol-000000000001"


@pytest.fixture
def lab(tmp_path):
    with World(tmp_path / "world", nodes=[]) as world:
        world.folder = world.settings.data_dir
        (world.folder / VOLUME).mkdir(parents=True)
        (world.folder / VOLUME / "result").write_text("first")
        yield world


def listing(folder):
    """All that a restore must keep of each entry."""
    found = {}
    for parent, folders, files in os.walk(folder):
        for path in (Path(parent, name) for name in folders + files):
            status = path.lstat()
            content = path.readlink() if path.is_symlink() else path.is_file() and path.read_bytes()
            links = status.st_nlink if stat.S_ISREG(status.st_mode) else None
            found[path.relative_to(folder)] = (status.st_mode, int(status.st_mtime), links, content)
    return found


def test_a_volume_keeps_its_modes_links_and_odd_names(lab, tmp_path):
    volume, outside = lab.folder / VOLUME, tmp_path / "outside"
    outside.write_text("not for the backup")
    odd = ["-rf", " a\nb\\ ", "王 é", os.fsdecode(b"\xff\xfe"), "x" * 255, "...", "CON:"]
    for mode, name in zip([0o755, 0o400, 0o640, 0o600, 0o666, 0o700, 0o444], odd, strict=True):
        (volume / name).write_bytes(os.fsencode(name))
        (volume / name).chmod(mode)
    (volume / "empty").mkdir()
    (volume / "locked/in").mkdir(parents=True)
    (volume / "locked").chmod(0o555)
    for name, target in {"out": outside, "up": "../../..", "broken": "\udcff" * 200}.items():
        (volume / name).symlink_to(target)
    (volume / "twin").hardlink_to(volume / "result")
    os.utime(volume / "result", (0, 86_400))
    expected = listing(volume)
    os.mkfifo(volume / "pipe")

    file = back_up_world(lab, tmp_path / "backup", volumes=True)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert b"not for the backup" not in gzip.decompress(file.read_bytes())
    restore_world(lab, file, into=tmp_path / "new")
    assert listing(tmp_path / "new" / VOLUME) == expected
    for private in ("", "aliquot.db", "server.key"):
        assert (tmp_path / "new" / private).stat().st_mode & 0o077 == 0


def test_a_volume_that_exists_is_replaced_only_if_asked_and_then_kept(lab, tmp_path):
    file = back_up_world(lab, tmp_path / "backup", volumes=True)
    result = lab.folder / VOLUME / "result"
    result.write_text("second")
    assert restore_world(lab, file).untouched_volumes == [result.parent.name]
    assert result.read_text() == "second"
    kept = restore_world(lab, file, volumes=True).kept
    assert result.read_text() == "first"
    assert [old.read_text() for folder in kept for old in folder.glob("*/result")] == ["second"]


def rewritten(file, members=(), **manifest):
    """A whole file with a good checksum, which `backup` would never write."""
    copy = file.with_name(f"rewritten-{len(list(file.parent.iterdir()))}")
    with archive.writing(copy, archive.verify(file)[0].model_copy(update=manifest)) as new:
        with tarfile.open(file) as old:
            for member in old.getmembers()[1:]:
                new.addfile(member, old.extractfile(member))
        for name, kind, target in members:
            member = tarfile.TarInfo(name)
            member.type, member.linkname = kind, str(target)
            new.addfile(member)
    return copy


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(lab, tmp_path):
    file = back_up_world(lab, tmp_path / "backup")
    good, outside = file.read_bytes(), tmp_path / "outside"
    outside.mkdir()
    (outside / "mine").touch()
    lab.server.close()
    restore(RestoreFlags(file, lab.folder))
    before = listing(lab.folder), listing(outside)

    def check(bad, code, saying):
        for folder in (lab.folder, tmp_path / "new"):
            with refused(code, saying):
                restore(RestoreFlags(bad, folder))
        assert not (tmp_path / "new").exists()

    def holding(content):
        (tmp_path / "bad").write_bytes(content)
        return tmp_path / "bad"

    for length in (40, len(good) // 2, len(good) - 102, len(good) - 1):
        check(holding(good[:length]), "damaged_backup", "cut short")
    for at in [*range(0, len(good), 997), *range(len(good) - 102, len(good))]:
        check(holding(good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :]), "damaged_backup", "")
    for foreign in (b"", b"name,email\n", gzip.compress(b"\0" * 10_240)):
        check(holding(foreign), "not_a_backup", "is not a backup")
    check(tmp_path / "missing", "invalid", "does not exist")
    check(outside, "invalid", "is not a file")
    check(rewritten(file, format=2), "newer_format", "Upgrade Aliquot")
    check(rewritten(file, revision="9999"), "newer_schema", "Upgrade Aliquot")
    other = "cluster/volumes/vol-000000000002"
    folder, link, plain = (other, tarfile.DIRTYPE, ""), tarfile.SYMTYPE, tarfile.REGTYPE
    for members in (
        [("../outside/new", plain, "")],
        [(f"{outside}/new", plain, "")],
        [(other, link, outside)],
        [folder, (f"{other}/../../../../../outside/new", plain, "")],
        [folder, (f"{other}/link", link, outside), (f"{other}/link/new", plain, "")],
        [folder, (f"{other}/link", link, outside / "mine"), (f"{other}/link", plain, "")],
        [folder, (f"{other}/twin", tarfile.LNKTYPE, outside / "mine")],
        [folder, (f"{other}/pipe", tarfile.FIFOTYPE, "")],
    ):
        check(rewritten(file, members), "damaged_backup", "")

    def contents(entries):
        return {path: entry[3] for path, entry in entries.items()}

    assert contents(listing(lab.folder)) == contents(before[0])
    assert listing(outside) == before[1]
    lab.server = lab.new_server()


def test_a_backup_replaces_only_a_backup_and_needs_the_right_key(lab, tmp_path):
    file = back_up_world(lab, tmp_path / "backup")
    first = back_up_world(lab, file).read_bytes()
    with refused("invalid", "is not a backup"):
        back_up_world(lab, lab.folder / "aliquot.db")
    with refused("unavailable", "No such file"):
        back_up_world(lab, tmp_path / "missing/backup")
    with refused("invalid", "standard output"):
        back_up(Path("-"), lab.folder, None, print)
    with refused("not_found", "no server's state"):
        back_up(file, tmp_path / "nothing", None, print)
    lab.settings.key_file.write_text("the key of some other installation\n")
    with refused("wrong_server_key"):
        back_up_world(lab, file)
    assert file.read_bytes() == first
    assert sorted(path.name for path in tmp_path.iterdir()) == ["backup", "world"]


def test_a_damaged_database_can_be_restored_over(lab, tmp_path):
    ada = lab.user("ada")
    file = back_up_world(lab, tmp_path / "backup")
    lab.server.close()
    for name in ("aliquot.db", "aliquot.db-wal", "up.json"):
        (lab.folder / name).write_bytes(b"noise" * 1000)
    (kept,) = restore_world(lab, file).kept
    assert (kept / "aliquot.db").read_bytes().startswith(b"noise")
    assert ada.me().email == ada.email


class Killed(BaseException):
    pass


def test_a_restore_cut_short_at_any_rename_is_finished_by_the_next(lab, tmp_path, monkeypatch):
    file = back_up_world(lab, tmp_path / "backup", volumes=True)
    flags, rename = RestoreFlags(file, lab.folder, volumes=True), Path.rename
    for survived in count():
        later = lab.user(f"later{survived}", "default/default")
        (lab.folder / VOLUME / "result").write_text(later.email)
        lab.server.close()
        renames = count()

        def dying(path, target, renames=renames, survived=survived):
            if next(renames) == survived:
                raise Killed
            return rename(path, target)

        try:
            with monkeypatch.context() as patch:
                patch.setattr(Path, "rename", dying)
                restore(flags)
            break
        except Killed:
            with refused("restore_interrupted", "again"):
                lab.new_server()
        volumes, state = restore_world(lab, file, volumes=True).kept
        assert len(lab.admin.users.list()) == 1
        assert (lab.folder / VOLUME / "result").read_text() == "first"
        assert next(volumes.glob("*/result")).read_text() == later.email
        assert later.email.encode() in (state / "aliquot.db").read_bytes()
    assert survived >= 6
    lab.server = lab.new_server()
