"""The calls with which a page lists, uploads, downloads and deletes."""

import io
import random
import socket
import tarfile
from urllib.parse import quote

import httpx2
import pytest

from aliquot.model import streams
from tests.gateway.rig import MIB
from tests.support.waiting import wait_until


@pytest.fixture
def call(rig, sleeper):
    headers = {"Authorization": f"Bearer {rig.ticket(sleeper, 'connect')}"}
    with httpx2.Client(base_url=rig.url, headers=headers, timeout=60, trust_env=False) as http:
        yield lambda method, route, path, **parts: http.request(
            method, route, params={"path": str(path)}, **parts
        )


def fetch(url):
    return httpx2.get(url, timeout=60, trust_env=False)


def test_files_go_in_are_listed_and_come_back_as_attachments(call, tmp_path):
    folder, name = tmp_path / "made", '王 "x";\n.html'
    data = random.Random(1).randbytes(3 * MIB + 1)
    assert call("PUT", streams.FOLDER_PATH, folder).status_code == 204
    assert call("PUT", streams.FILE_PATH, folder / name, content=data).status_code == 204
    assert call("PUT", streams.FILE_PATH, folder / "empty", content=b"").status_code == 204
    (folder / "link").symlink_to("/nowhere")
    assert (folder / name).read_bytes() == data

    listing = call("GET", streams.FOLDER_PATH, folder).json()
    assert [(it["name"], it["kind"], it["size"]) for it in listing["entries"]] == [
        ("empty", "file", 0),
        ("link", "link", 0),
        (name, "file", len(data)),
    ]
    assert not listing["truncated"]

    reply = fetch(call("POST", streams.DOWNLOADS_PATH, folder / name).json()["url"])
    assert reply.content == data
    assert reply.headers["Content-Type"] == "application/octet-stream"
    assert reply.headers["Content-Disposition"] == f"attachment; filename*=UTF-8''{quote(name)}"
    assert "sandbox" in reply.headers["Content-Security-Policy"]
    assert call("GET", streams.FILE_PATH, folder / "empty").content == b""

    reply = call("GET", streams.FILE_PATH, folder)
    assert reply.headers["Content-Disposition"].endswith("made.tar")
    with tarfile.open(fileobj=io.BytesIO(reply.content)) as archive:
        assert archive.extractfile(f"made/{name}").read() == data


def test_a_bare_name_and_a_tilde_are_in_the_home_folder(call):
    assert call("PUT", streams.FILE_PATH, "browsed.txt", content=b"one").status_code == 204
    assert call("PUT", streams.FILE_PATH, "~/browsed.txt", content=b"two").status_code == 204
    assert call("GET", streams.FILE_PATH, "browsed.txt").content == b"two"
    assert call("DELETE", streams.FILE_PATH, "~/browsed.txt").status_code == 204


def test_deleting_takes_a_folder_whole_but_never_follows_a_link(call, tmp_path):
    kept, doomed = tmp_path / "kept", tmp_path / "doomed"
    for folder in (kept, doomed):
        folder.mkdir()
        (folder / "file").touch()
    for link in (doomed / "link", tmp_path / "link"):
        link.symlink_to(kept)
    for path in (f"{tmp_path}/link/", doomed):
        assert call("DELETE", streams.FILE_PATH, path).status_code == 204
    assert sorted(tmp_path.rglob("*")) == [kept, kept / "file"]


def test_what_cannot_be_done_is_refused_with_its_cause_and_changes_nothing(call, tmp_path):
    (tmp_path / "folder").mkdir()
    for method, route, path, status, words in [
        ("GET", streams.FOLDER_PATH, tmp_path / "absent", 404, "Cannot list"),
        ("POST", streams.DOWNLOADS_PATH, tmp_path / "absent", 404, "No such file"),
        ("PUT", streams.FOLDER_PATH, tmp_path / "folder", 422, "exists"),
        ("PUT", streams.FILE_PATH, tmp_path / "folder", 422, "not a file"),
        ("PUT", streams.FILE_PATH, tmp_path / "absent/file", 422, "no folder"),
        ("PUT", streams.FILE_PATH, f"{tmp_path}/", 422, "name of the file"),
        ("DELETE", streams.FILE_PATH, "~", 422, "home folder"),
        ("DELETE", streams.FILE_PATH, tmp_path / "folder/..", 422, "`..`"),
    ]:
        reply = call(method, route, path)
        assert (reply.status_code, words in reply.json()["detail"]) == (status, True), reply.text
    assert list(tmp_path.rglob("*")) == [tmp_path / "folder"]


def test_an_upload_that_is_cut_short_leaves_the_old_file(rig, sleeper, tmp_path):
    (tmp_path / "file").write_text("old")
    with socket.create_connection(("127.0.0.1", rig.port)) as connection:
        connection.sendall(
            f"PUT {streams.FILE_PATH}?path={tmp_path}/file HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {rig.ticket(sleeper, 'connect')}\r\n"
            f"Content-Length: {2 * MIB}\r\n\r\n".encode()
            + bytes(MIB)
        )
        wait_until(lambda: len(list(tmp_path.iterdir())) == 2, "the upload to begin")
    wait_until(lambda: len(list(tmp_path.iterdir())) == 1, "its part to be removed")
    assert (tmp_path / "file").read_text() == "old"


def test_a_link_is_for_its_path_alone_and_dies_with_its_key(rig, sleeper, tmp_path):
    for name in ("asked", "other"):
        (tmp_path / name).write_text(name)
    ticket = rig.ticket(sleeper, "connect", key_id="key-111111111111")
    url = httpx2.post(
        rig.url + streams.DOWNLOADS_PATH,
        params={"path": str(tmp_path / "asked")},
        headers={"Authorization": f"Bearer {ticket}"},
        timeout=60,
        trust_env=False,
    ).json()["url"]
    assert ticket not in url
    assert fetch(url).text == "asked"
    assert fetch(url.replace("asked", "other")).status_code == 401
    rig.revoke("key-111111111111")
    wait_until(lambda: not fetch(url).is_success, "the link to stop working")
