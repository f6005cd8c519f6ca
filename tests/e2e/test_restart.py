"""Sessions outlive the platform's programs, however those end."""

import signal
import time
from decimal import Decimal

import psutil
import pytest

from tests.e2e.actions import (
    SLEEP,
    assert_books_agree,
    bill,
    log_of,
    reaches,
    sh,
    started,
    waiting,
)
from tests.support.installation import TWO_CARDS, is_alive
from tests.support.waiting import wait_until


def process_of(admin, session):
    """The session's first process, which has printed its own number."""
    return psutil.Process(int(wait_until(lambda: log_of(admin, session), "its first line")))


def test_kill_9_of_the_platform_with_one_running_one_ending_and_one_queued_loses_nothing(
    installation, tmp_path
):
    admin = installation.start(*TWO_CARDS).admin
    admin.offerings.update("A100", rate="90")
    flag = tmp_path / "end-now"
    until_told = f"echo $$; until [ -e {flag} ]; do sleep 0.05; done; echo last words; exit 42"
    asked_at = time.monotonic()
    ending = admin.sessions.run(["sh", "-c", until_told], preset="exclusive")
    ending_process = process_of(admin, reaches(admin, ending, "running"))
    seen_running_at = time.monotonic()
    running = admin.sessions.run(["sh", "-c", "echo $$; exec sleep 3600"], preset="exclusive")
    running_process = process_of(admin, reaches(admin, running, "running"))
    queued = admin.sessions.run(["echo", "my turn"], preset="exclusive")
    assert waiting(admin, queued).reason == "no_capacity"

    installation.kill()
    told_at = time.monotonic()
    flag.touch()
    wait_until(lambda: not is_alive(ending_process), "the job to end")
    gone_at = time.monotonic()
    admin = installation.start(port=False).admin

    ended = reaches(admin, ending, "terminated")
    assert (ended.reason, ended.exit_code) == ("failed", 42)
    assert told_at - seen_running_at <= ended.running_seconds <= gone_at - asked_at + 0.5
    assert Decimal(ended.cost) == bill(90, 1, ended.running_seconds)
    assert log_of(admin, ended).endswith("last words\n")

    assert reaches(admin, queued, "terminated").exit_code == 0
    assert log_of(admin, queued) == "my turn\n"

    carried_on = admin.sessions.get(running)
    assert (carried_on.state, carried_on.runs) == ("running", 1)
    assert is_alive(running_process)
    assert sh(admin, running, "echo still here") == "still here"
    installation.shell.run("check")

    stopped = reaches(admin, admin.sessions.stop(running), "terminated")
    assert stopped.running_seconds <= time.monotonic() - seen_running_at
    assert Decimal(stopped.cost) == bill(90, 1, stopped.running_seconds)
    spent = sum(Decimal(session.cost) for session in admin.sessions.list(terminated=True))
    wallet = admin.credits.wallet()
    assert (Decimal(wallet.available), wallet.held) == (1000 - spent, "0")
    installation.shell.run("check")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGHUP])
def test_a_signal_ends_up_and_says_that_sessions_keep_running(installation, number):
    admin = installation.start(*TWO_CARDS).admin
    process = process_of(admin, started(admin, ["sh", "-c", "echo $$; exec sleep 3600"]))
    programs = installation.programs().values()

    assert installation.interrupt(number) == 0

    assert "1 session keeps running" in installation.output.splitlines()[-1]
    assert "Traceback" not in installation.output
    assert not any(map(is_alive, programs))
    assert is_alive(process)


@pytest.mark.parametrize("up_is_running", [True, False], ids=["while up runs", "after up has died"])
def test_down_pauses_every_session_and_leaves_no_process(installation, up_is_running):
    admin = installation.start(*TWO_CARDS, "--trust-users").admin
    member = installation.add_user("member@example.org")
    saves = ["sh", "-c", "trap 'echo saved > state; exit' TERM; echo ready; sleep 3600 & wait"]
    notebook = started(member, saves, preset="exclusive")
    wait_until(lambda: log_of(member, notebook), "its trap to be set")
    reaches(admin, admin.sessions.run(SLEEP, preset="exclusive"), "running")
    queued = admin.sessions.run(["touch", "ran"], preset="exclusive")
    waiting(admin, queued)
    if not up_is_running:
        installation.kill()

    # Whom the shell is signed in as makes no difference.
    as_member = {"ALIQUOT_API_KEY": member.credentials.key}
    down = ("down", "--data-dir", installation.data_dir)
    assert "Paused 3 sessions" in installation.shell.run(*down, env=as_member).stdout

    assert installation.process.wait(10) == (0 if up_is_running else -signal.SIGKILL)
    assert not installation.session_processes()
    assert "No session was running" in installation.shell.run(*down).stdout

    admin = installation.start("--trust-users").admin
    assert [session.state for session in admin.sessions.list(all_users=True)] == ["paused"] * 3
    assert admin.sessions.get(queued).runs == 0
    reaches(member, member.sessions.resume(notebook), "running")
    assert sh(member, notebook, "cat state") == "saved"
    assert_books_agree(admin)
