"""What people do with sessions, in a line each."""

import io
from decimal import Decimal

from tests.support.waiting import wait_until

SLEEP = ["sleep", "3600"]


def reaches(client, session, state, timeout="90s"):
    """The session once it is in `state`."""
    for now in client.sessions.watch(session, timeout=timeout):
        if now.state == state:
            return now
    raise AssertionError(f"{now.name} ended before it was {state}: {now.reason}: {now.message}")


def started(client, command=SLEEP, **options):
    return reaches(client, client.sessions.start(command, **options), "running")


def finished(client, command, **options):
    return reaches(client, client.sessions.run(command, **options), "terminated")


def waiting(client, session):
    """Why the session is queued, once the scheduler has looked at it."""
    return wait_until(lambda: client.sessions.get(session).wait, f"{session.name} to have a reason")


def paused_and_resumed(client, session):
    reaches(client, client.sessions.pause(session), "paused")
    return reaches(client, client.sessions.resume(session), "running")


def stop_all(admin):
    for session in [admin.sessions.stop(s) for s in admin.sessions.list(all_users=True)]:
        reaches(admin, session, "terminated")


def sh(client, session, script):
    """The output of a shell script that must succeed in the session."""
    said = io.BytesIO()
    code = client.sessions.streams(session).exec(["sh", "-ec", script], stdout=said, stderr=said)
    assert code == 0, said.getvalue().decode()
    return said.getvalue().decode().strip()


def log_of(client, session):
    return b"".join(client.sessions.streams(session).logs()).decode()


def bill(rate, share, running_seconds):
    """Rate times share times time, rounded down to a millionth of a credit."""
    exact = Decimal(rate) * Decimal(share) * Decimal(str(running_seconds)) / 3600
    return exact.quantize(Decimal("0.000001"), "ROUND_FLOOR")


def assert_books_agree(admin):
    check = admin.check()
    assert check.ok, [result for result in check.checks if result.problems]


def assert_an_upload_serves_an_array_and_its_retries(client, folder, **size):
    """Each index fails once, and then finds both the upload and what its first try left."""
    script = "mkdir tried$ALIQUOT_ARRAY_INDEX 2>/dev/null && exit 1; ls *.txt"
    for name, text in {
        "job": f"#!/bin/sh\n{script}\n",
        ".gitignore": "b.txt",
        "a.txt": "",
        "b.txt": "",
    }.items():
        (folder / name).write_text(text)
    (folder / "job").chmod(0o755)

    array = client.arrays.create(
        "0-1", ["./job"], upload=folder, retries=1, retry_delay="1s", **size
    )

    assert client.arrays.wait(array, timeout="3m").state == "completed"
    assert [(job.runs, log_of(client, job)) for job in client.arrays.jobs(array)] == [
        (2, "a.txt\n")
    ] * 2
