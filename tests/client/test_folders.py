"""Which files `--upload` takes. Git itself is the reference."""

import subprocess

import pytest

from aliquot.client._folders import select_files
from aliquot.model.errors import InvalidError

IGNORES = {
    ".gitignore": "\ufeff*.log\r\n!keep.log\r\n/build\r\ndata/\r\n!data/small.csv\r\n**/cache/*\r\n"
    "# a note\r\n!\r\n\\#draft\r\n",
    "src/.gitignore": "!debug.log\n*.tmp\n",
}
FILES = [
    *("a.py", "a.log", "keep.log", "#draft", "x.tmp", "Zürich 1.txt", "line\nbreak", ".env"),
    *("build/out", "src/build/in.py", "src/debug.log", "src/other.log", "src/x.tmp", "src/data"),
    *("data/small.csv", "deep/er/cache/blob", "deep/er/code.py"),
]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    root = tmp_path / "project"
    for name, text in {**dict.fromkeys(FILES, "x"), **IGNORES}.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text.encode())
    (root / "loop").symlink_to(".")
    (root / "outside").symlink_to(tmp_path)
    return root


def git(folder, *arguments):
    subprocess.run(["git", *arguments], cwd=folder, check=True, capture_output=True)


def test_outside_a_repository_the_same_files_are_taken_as_git_would_take(folder):
    without = select_files(folder)
    git(folder, "init")

    assert select_files(folder).paths == without.paths
    assert {"keep.log", "src/debug.log", "src/build/in.py", "src/data", "loop"} <= without.paths
    assert not without.paths & {"a.log", "build", "data", "#draft", "src/x.tmp", "loop/a.py"}
    assert without.links_out == ["outside"]


def test_in_a_repository_tracked_files_and_inner_repositories_go_too(folder):
    git(folder, "init")
    git(folder, "add", "--force", "a.log", "a.py")
    (folder / "a.py").unlink()
    (folder / ".git/info/exclude").write_text(".env\n")
    git(folder / "deep", "init")

    paths = select_files(folder).paths

    assert {"a.log", "deep/er/code.py"} <= paths
    assert not paths & {"a.py", ".env", ".git", "deep/.git"}
    assert "other.log" not in select_files(folder / "src").paths
    assert select_files(folder / "build").paths == {".", "out"}  # named, so wanted


def test_a_folder_with_nothing_to_send_is_refused(tmp_path):
    (tmp_path / ".gitignore").write_text("*")
    with pytest.raises(InvalidError, match="no file to upload"):
        select_files(tmp_path)
