import ast
import io
import socket
import subprocess
import tarfile
from pathlib import Path

import pytest

from aliquot.runtimes import courier

FOLDER, FILE, LINK = tarfile.DIRTYPE, tarfile.REGTYPE, tarfile.SYMTYPE


def archive_of(*entries, mode=0o755):
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as writer:
        for name, kind, *target in entries:
            entry = tarfile.TarInfo(name)
            entry.type, entry.mode, entry.linkname = kind, mode, "".join(target)
            writer.addfile(entry)
    return archive.getvalue()


def unpack(archive, destination, expect="top"):
    stream = io.BytesIO(archive)
    courier.unpack(lambda: stream.read(700), str(destination), expect)


@pytest.mark.parametrize(
    "entries",
    [
        [(".bashrc", FILE)],
        [("../outside/x", FILE)],
        [("top", FOLDER), ("beside", FILE)],
        [("top", FOLDER), ("top/../../outside/x", FILE)],
        [("top", FOLDER), ("top/..", FOLDER), ("top/../beside", FILE)],
        [("top", FOLDER), ("OUTSIDE/x", FILE)],
        [("top", FOLDER), ("top/a", LINK, "OUTSIDE"), ("top/a/x", FILE)],
        [("top", FOLDER), ("top/a", LINK, "OUTSIDE"), ("top/a", FOLDER), ("top/a/x", FILE)],
        [("top", FOLDER), ("top/a", FOLDER), ("top/a", LINK, "OUTSIDE"), ("top/a/x", FILE)],
        [("top", LINK, "OUTSIDE"), ("top/x", FILE)],
        [("top", FOLDER), ("top/a", tarfile.LNKTYPE, "OUTSIDE/kept")],
        [("top", FOLDER), ("top/a", tarfile.CHRTYPE)],
    ],
)
def test_a_download_cannot_write_outside_its_destination(tmp_path, entries):
    outside, destination = tmp_path / "outside", tmp_path / "destination"
    outside.mkdir()
    destination.mkdir()
    entries = [
        [part.replace("OUTSIDE", str(outside)) if isinstance(part, str) else part for part in entry]
        for entry in entries
    ]
    with pytest.raises(courier.CopyError):
        unpack(archive_of(*entries), destination)
    assert not list(outside.iterdir())
    assert {path.name for path in destination.iterdir()} <= {"top"}


def test_a_link_left_by_an_earlier_download_is_replaced_not_written_through(tmp_path):
    (tmp_path / "kept").write_text("mine")
    unpack(archive_of(("top", FOLDER), ("top/a", LINK, "../kept")), tmp_path)
    unpack(archive_of(("top", FOLDER), ("top/a", FILE), mode=0o6755), tmp_path)
    assert (tmp_path / "kept").read_text() == "mine"
    assert (tmp_path / "top/a").lstat().st_mode == 0o100755


def test_an_upload_goes_through_the_link_that_a_volume_is(tmp_path):
    (tmp_path / "volume").mkdir()
    (tmp_path / "top").symlink_to("volume")
    unpack(archive_of(("top", FOLDER), ("top/a", FILE)), tmp_path, expect=None)
    assert (tmp_path / "volume/a").is_file()


def test_an_archive_cut_short_anywhere_is_noticed_and_leaves_no_half_file(tmp_path):
    source, destination = tmp_path / "top", tmp_path / "out"
    source.mkdir()
    destination.mkdir()
    for name in "ab":
        (source / name).write_text(name * 1000)
    whole = b"".join(courier.pack(str(source), "top"))
    for length in range(0, len(whole) - 512, 128):
        with pytest.raises(courier.CopyError, match="cut short"):
            unpack(whole[:length], destination)
        for path in destination.glob("top/*"):
            assert path.read_text() == path.name * 1000


def test_it_relays_a_loopback_port_and_says_when_nothing_listens():
    with socket.create_server(("127.0.0.1", 0)) as server:
        command = courier.command("relay", str(server.getsockname()[1]))
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as relay:
            relay.stdin.write(b"ping\xff")
            relay.stdin.close()
            peer, _ = server.accept()
            with peer, peer.makefile("rb") as sent:
                peer.sendall(sent.read().upper())
            assert relay.stdout.read() == b"\0PING\xff"
    refused = subprocess.run(command, capture_output=True, check=False)
    assert (refused.returncode, refused.stdout) == (courier.EXIT_REFUSED, b"")
    assert refused.stderr.startswith(b"Nothing in the session listens")


def test_it_is_written_in_the_syntax_of_python_3_8_and_imports_nothing_of_ours():
    tree = ast.parse(Path(courier.__file__).read_text(), feature_version=(3, 8))
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    assert "aliquot" not in "".join(map(ast.unparse, imports))
