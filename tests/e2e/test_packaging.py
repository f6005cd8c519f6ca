"""Aliquot as others install it: from a wheel, and from a git URL."""

import re
import shutil
import site
import subprocess
import sys
import venv
from pathlib import Path

import httpx2
import pytest

from tests.support.installation import TWO_CARDS, Installation

CHECKOUT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(
    not (shutil.which("git") and (CHECKOUT / ".git").exists()),
    reason="this needs git, and a git checkout",
)


def run(*command, cwd=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def repository(tmp_path):
    """The working tree as it would be committed."""
    folder = tmp_path / "repository"
    listed = run(
        "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=CHECKOUT
    )
    for name in listed.split("\0"):
        if (CHECKOUT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, folder / name)
    git = ("git", "-c", "user.name=t", "-c", "user.email=t@example.org", "-c", "commit.gpgsign=no")
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "Everything"]):
        run(*git, *step, cwd=folder)
    return folder


def new_environment(folder):
    """It borrows our dependencies, to save their download, but not our link to the checkout."""
    venv.create(folder, symlinks=True)
    (packages,) = folder.glob("lib/python*/site-packages")
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    return folder / "bin"


@pytest.mark.timeout(400)
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_runs_a_job_outside_the_checkout(repository, tmp_path, source):
    if source == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, repository)
        (requirement,) = tmp_path.glob("*.whl")
    else:
        requirement = f"git+{repository.as_uri()}"
    programs = new_environment(tmp_path / "environment")
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed")
    run(programs / "python", "-m", "pip", "install", *offline, requirement)
    shutil.rmtree(repository)

    with Installation(tmp_path / "elsewhere", command=[programs / "aliquot"]) as installation:
        shell = installation.start(*TWO_CARDS).shell
        where = "import aliquot; print(aliquot.__file__); raise SystemExit(5)"
        job = shell.run("run", "--preset", "L", "--", "python", "-c", where, expect=5)

        assert job.stdout.startswith(f"{tmp_path}/environment/")
        assert float(shell.json("wallet")["spent"]) > 0
        shell.run("check")

        page = httpx2.get(installation.url, trust_env=False).text
        script = re.search(r'src="(/assets/[^"]+)"', page)[1]
        assert httpx2.get(installation.url + script, trust_env=False).status_code == 200
