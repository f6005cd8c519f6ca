"""A data directory on a small file system that really fills up."""

import contextlib
import os
import sqlite3
import subprocess
from datetime import UTC, datetime
from decimal import Decimal

import pytest

from aliquot.client import AliquotError, UnavailableError
from aliquot.model.reserve import RESERVE_BYTES
from tests.e2e.actions import assert_books_agree, bill, finished, log_of, reaches, sh, started
from tests.support.installation import TWO_CARDS, Installation
from tests.support.waiting import wait_until


@pytest.fixture
def small(tmp_path):
    installation = Installation(tmp_path)
    installation.data_dir.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=128m,mode=700", "small", installation.data_dir]
    if (mounted := subprocess.run(mount, capture_output=True, text=True)).returncode:
        pytest.skip(f"Mounting a small file system takes root: {mounted.stderr.strip()}")
    try:
        with installation:
            yield installation
            print(installation.output)
            assert "Traceback" not in installation.output
    finally:
        subprocess.run(["umount", "--lazy", installation.data_dir], check=True)


def fill(file):
    with file.open("ab", buffering=0) as filler:
        for size in (2**20, 2**12, 2**9):
            with contextlib.suppress(OSError):
                while filler.write(bytes(size)):
                    os.fsync(filler.fileno())


def lose_the_reserve(small):
    """As if it had all been given up, and taken."""
    fill(small.data_dir / "filler")
    os.truncate(small.data_dir / "reserve", 0)
    fill(small.data_dir / "filler")


def assert_is_refused(call):
    with pytest.raises(UnavailableError, match=r"disk.* is full") as refusal:
        call()
    assert (refusal.value.status, refusal.value.code) == (507, "disk_full")


def refused_start(small):
    said = small.shell.refusal("up", "--data-dir", small.data_dir, "--port", small.port)
    assert said == f"Cannot use {small.data_dir} as the data directory: No space left on device."


def test_a_full_disk_loses_nothing_and_its_users_can_empty_it(small, tmp_path):
    """One story, since each start takes seconds."""
    fill(small.data_dir / "filler")
    refused_start(small)
    (small.data_dir / "filler").unlink()
    small.start(*TWO_CARDS).admin.offerings.update("A100", rate="90")
    desk = started(small.admin, preset="S")

    with_no_reserve_a_job_ends_and_is_billed_once_there_is_space(small, tmp_path)
    a_session_takes_all_that_is_given_up_and_can_still_be_stopped(small)
    up_starts_on_the_reserve_and_files_can_be_deleted(small, desk, tmp_path)

    carried_on = small.admin.sessions.get(desk)
    assert (carried_on.state, carried_on.runs) == ("running", 1)
    assert finished(small.admin, ["true"]).exit_code == 0
    assert_books_agree(small.admin)


def a_session_takes_all_that_is_given_up_and_can_still_be_stopped(small):
    admin, reserve = small.admin, small.data_dir / "reserve"
    hog = started(admin, ["sh", "-c", "while :; do cat /dev/zero >> big; sleep 0.3; done"])
    wait_until(lambda: reserve.stat().st_size <= RESERVE_BYTES // 2, "half the reserve to go")
    assert_is_refused(lambda: admin.sessions.run(["true"]))
    assert [session.state for session in admin.sessions.list()] == ["running"] * 2
    reaches(admin, admin.sessions.stop(hog), "terminated")


def up_starts_on_the_reserve_and_files_can_be_deleted(small, desk, tmp_path):
    small.kill()
    fill(small.data_dir / "filler")
    admin = small.start().admin
    assert_is_refused(lambda: admin.sessions.run(["true"]))

    (tmp_path / "large").write_bytes(bytes(8 * 2**20))
    with pytest.raises(AliquotError, match="No space left on device"):
        admin.sessions.streams(desk).upload(tmp_path / "large")
    assert sh(admin, desk, "ls -A | grep -e large -e aliquot-copy -e big; rm big") == "big"
    (small.data_dir / "filler").unlink()


def with_no_reserve_a_job_ends_and_is_billed_once_there_is_space(small, tmp_path):
    admin, flag, stored = small.admin, tmp_path / "end-now", set()
    script = f"echo began; until [ -e {flag} ]; do sleep 0.05; done; seq 99999; exit 42"
    job = reaches(admin, admin.sessions.run(["sh", "-c", script], preset="exclusive"), "running")
    wait_until(lambda: log_of(admin, job), "its first line")

    def outgrow_the_databases_files():
        for number in range(1000):
            stored.add(admin.secrets.set(f"SECRET_{number % 50}", "x" * 30_000).name)

    lose_the_reserve(small)
    assert_is_refused(outgrow_the_databases_files)
    flag.touch()
    logs = small.data_dir / "cluster" / "logs"
    wait_until(lambda: any(logs.glob("*/0/finished")), "the job to end")
    assert log_of(admin, job).startswith("began\n")
    assert_books_agree(admin)

    (small.data_dir / "filler").unlink()
    freed_at = datetime.now(UTC)
    job = reaches(admin, job, "terminated")
    assert (job.reason, job.exit_code) == ("failed", 42)
    assert Decimal(job.cost) == bill(90, 1, job.running_seconds) > 0
    assert sorted(secret.name for secret in admin.secrets.list()) == sorted(stored)

    def has_a_new_sample():
        with contextlib.closing(sqlite3.connect(small.data_dir / "metrics.db")) as metrics:
            (at,) = metrics.execute("SELECT sampled_at FROM metric_head").fetchone()
        return at > freed_at.timestamp() * 1000

    wait_until(has_a_new_sample, "sampling to go on")
    assert (small.data_dir / "reserve").stat().st_size == RESERVE_BYTES
